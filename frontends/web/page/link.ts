// Making links. The session reads them: shared/session/link.h has their form.
import type { View } from "./protocol.ts";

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
