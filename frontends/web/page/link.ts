// A link says what to play after its #, which no server sees: the choices for a new game, as in
// #variant=turkish&level=easy&fen=..., or a whole game as #game=, its PDN deflated, in base64url.
// Under `dama web`, #room= leads to a friend elsewhere.
import type { View } from "./protocol.ts";
import { _ } from "./words.ts";

const CHOICES = ["variant", "rules", "level", "side", "opponent", "fen", "seed"];
const LONGEST_GAME = 1 << 22; // bytes, since a short link can inflate a thousandfold

export type Link = { choices: Record<string, string> } | { game: Blob } | { room: string };

async function inflate(code: string): Promise<Blob> {
  const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > LONGEST_GAME) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  return new Response(
    packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).blob();
}

/** Undefined if there is nothing after the #. Throws an Error worded for the player. */
export async function readLink(hash: string): Promise<Link | undefined> {
  const choices = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const keys = Object.keys(choices);
  if (choices.room !== undefined) return { room: choices.room };
  if (choices.game !== undefined) {
    const game = await inflate(choices.game).catch(() => undefined);
    if (!game) throw new Error(_("it is damaged, or was cut short"));
    return { game };
  }
  const unknown = keys.find((key) => !CHOICES.includes(key));
  if (unknown !== undefined)
    throw new Error(_("it asks for '%s', which means nothing here", unknown));
  return keys.length ? { choices } : undefined;
}

const linkTo = (fragment: string) => new URL(`#${fragment}`, location.href).href;

export function positionLink({ variant, rules, level, turn, fen }: View): string {
  const fields = new URLSearchParams({ variant, rules, level, side: turn, fen });
  return linkTo(fields.toString().replaceAll("%3A", ":").replaceAll("%2C", ","));
}

export async function gameLink(pdn: string): Promise<string> {
  const packed = new Blob([pdn]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return linkTo(`game=${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`);
}

/** From then on a reload brings back the game, and not the link. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}
