// The page as `dama web` serves it: the user's own scripts, and a game with a friend elsewhere.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { OTHER_NAME, ROOT, Server } from "./hosts.ts";
import { Player } from "./player.ts";
import { profile, timeout } from "./scene.ts";

const visit = async (t: TestContext, url: string) => Player.visit(await profile(t, url), url);
const stands = (player: Player, standing: string) =>
  player.page.locator(`[data-standing=${standing}]`).waitFor();

/** A way to the server that can be cut, and that stays the same when the server's port changes. */
async function cable(t: TestContext, server: Server) {
  const ends = new Set<Socket>();
  let isCut = false;
  const listener = createServer((near) => {
    const far = connect(Number(new URL(server.url).port), "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const end of [near, far]) ends.add(end.on("error", () => near.destroy()));
    if (isCut) cut();
  });
  function cut() {
    isCut = true;
    for (const end of ends) end.destroy();
  }
  t.after(() => {
    listener.close();
    cut();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`;
  return { url, cut, mend: () => (isCut = false) };
}

void test("the page has the user's own scripts, and a stored room", { timeout }, async (t) => {
  const server = new Server();
  t.after(() => server.close());
  const own = readFileSync(join(ROOT, "scripts/examples/variants/turkish10.lua"), "utf8");
  server.write("data/dama/variants/turkish10.lua", own);
  server.write("config/dama/init.lua", 'dama.level("mine", { base = "easy" })');
  const config = server.write("more.lua", 'dama.level("more", { base = "mine" })');
  await server.start(
    "--config",
    config,
    ...["--variant=turkish10", "--level=more", "--side=black"],
  );

  const player = await visit(t, server.url);
  await player.reads("h1", /10x10/);
  await player.reads(".strip.top", /more/i);
  await player.page.locator("main .moves button").waitFor();

  await player.page.goto(new URL(`#room=${"0".repeat(32)}`, server.url).href);
  await player.reads("[role=alert]", "no such game");
  assert.equal((await player.moves()).length, 1);

  const frozen = readFileSync(join(ROOT, "tests/frozen/2/room"), "utf8");
  server.write(`state/dama/rooms/${"1".repeat(32)}`, frozen);
  await player.page.goto(new URL(`#room=${"1".repeat(32)}`, server.url).href);
  await player.hasPlayed("e3-e4", "d6-d5");
  await player.reads(".status", "White wins");
});

void test("two friends play over the relay, and a third watches", { timeout }, async (t) => {
  const server = new Server();
  t.after(() => server.close());
  await server.start("--host", OTHER_NAME);
  const [near, far] = [await cable(t, server), await cable(t, server)];

  const host = await visit(t, near.url);
  await host.press("New");
  await host.page.getByRole("radio", { name: "Elsewhere" }).tap();
  await host.page.getByRole("combobox", { name: "Clock" }).selectOption("30 min + 20 s a move");
  await host.press("Invite");
  await host.page.waitForFunction(() => document.querySelector("img")?.naturalWidth);
  await host.assertAccessible("the invitation");
  const { hash } = new URL(await host.page.getByRole("textbox", { name: /Link/ }).inputValue());

  const guest = await visit(t, far.url.replace("127.0.0.1", OTHER_NAME) + hash);
  const everyone = [host, guest];
  const allSee = (...moves: string[]) => Promise.all(everyone.map((p) => p.hasPlayed(...moves)));
  await stands(host, "here");
  await stands(guest, "here");
  await host.tap("32", "28");
  await allSee("32-28");
  await guest.tap("19", "23");
  await allSee("32-28", "19-23");
  await guest.reads(".strip.top .clock", /^(?!30:20)/);
  await guest.assertFits();

  // A take-back and a draw need the other's consent.
  await guest.press("Undo");
  await host.assertAccessible("a question");
  await host.press("Accept");
  await allSee("32-28");
  await host.press("Menu", "Offer a draw");
  await guest.press("Decline");
  await host.reads(".status", "declines");

  const watcher = await visit(t, near.url + hash);
  everyone.push(watcher);
  await stands(watcher, "watching");
  await allSee("32-28");
  await watcher.square("18").tap();
  await watcher.page.locator(".status[data-kind=refusal]").waitFor();

  // A move that is made while the line is down arrives when it is up again.
  far.cut();
  await stands(host, "away");
  await stands(guest, "connecting");
  await guest.tap("17", "21");
  far.mend();
  await allSee("32-28", "17-21");

  await server.kill();
  await stands(host, "connecting");
  await server.start("--host", OTHER_NAME);
  await stands(host, "here");
  await host.tap("37", "32");
  await guest.page.reload();
  await allSee("32-28", "17-21", "37-32");

  await guest.press("Menu", "Offer a draw");
  await host.press("Accept");
  for (const player of everyone) await player.reads(".ending", "Draw");
  await host.press("Play again");
  await guest.press("Play again");
  await allSee();
  await guest.tap("31", "26");
  await allSee("31-26");
});
