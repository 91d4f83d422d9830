// The built site in Chromium, on a screen of 360x640.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { SITE } from "./hosts.ts";
import { Player } from "./player.ts";
import { scenario } from "./scene.ts";

const FRIEND = "#opponent=friend";

async function playHint(player: Player) {
  await player.press("Hint");
  const hint = await player.page.locator(".status[data-kind=hint] strong").innerText();
  const route = hint.replace("Hint: ", "").split(/[-x]/);
  const played = (await player.moves()).length;
  // A move is played as soon as no other fits, and one that could go on ends with a second tap.
  for (const square of [...route, ...route.slice(-1)])
    if ((await player.moves()).length === played) await player.tap(square);
  await player.rests();
}

for (const variant of ["international", "turkish"]) {
  scenario(`a whole game of ${variant} is won by tapping the hints`, {}, async ({ visit }) => {
    const player = await visit(`#variant=${variant}&level=easy&seed=1`);
    while (!(await player.page.locator(".status[data-kind=over]").count())) await playHint(player);
    await player.reads(".ending", "You win!");
    assert((await player.moves()).length > 20);
    await player.assertFits();
    await player.page.setViewportSize({ width: 640, height: 360 });
    await player.assertFits();
    await player.press("Play again");
    await player.hasPlayed();
  });
}

scenario(
  "a refusal has a reason, and a shared landing square asks for the route",
  { reducedMotion: "no-preference" },
  async ({ visit }) => {
    const player = await visit(`${FRIEND}&fen=W:WK13,46:B5,19,21,33,44`);
    await player.sees("13, white king, must capture");
    await player.square("46").tap();
    await player.reads(".status[data-kind=refusal]", /capture/);
    await player.tap("13", "16");
    await player.sees("24, empty, on the route");
    await player.tap("35");
    await player.hasPlayed("13x35x49x16");
    await player.sees("33, black man");
    await player.sees("44, empty");
    await player.reads(".strip[data-to-move=true]", "Black");
  },
);

scenario("undo takes a move back while the computer thinks", {}, async ({ host, visit }) => {
  host.files.set("own/index.json", '{ "configs": ["init.lua"], "files": [] }');
  host.files.set("own/init.lua", 'dama.level("endless", { time = 3600 })');
  const player = await visit("#level=endless");
  await player.drag("32", "28");
  await player.page.locator(".status[data-kind=thinking]").waitFor();
  await player.press("Undo");
  await player.hasPlayed();
  await player.rests();

  await player.page.getByRole("combobox", { name: "Level" }).selectOption("easy");
  await player.tap("31", "26");
  await player.rests();
  assert.match((await player.moves()).join(), /^31-26,\d+-\d+$/);
});

scenario(
  "each of two tabs keeps its game through a reload, and a closed one comes back",
  {},
  async ({ visit }) => {
    const first = await visit(FRIEND);
    await first.tap("32", "28");
    const second = await visit();
    await second.tap("31", "26", "20", "25");
    await first.tap("19", "23");

    await first.page.reload();
    await second.page.reload();
    await first.hasPlayed("32-28", "19-23");
    await second.hasPlayed("31-26", "20-25");

    await first.page.close();
    await second.press("Menu", "My Games");
    await second.page.locator(".list button").nth(1).waitFor();
    await second.page.locator(".list button").first().tap();
    await second.hasPlayed("32-28", "19-23");
  },
);

scenario("an update keeps the game, which then plays with no host", {}, async ({ host, visit }) => {
  const player = await visit("#level=easy");
  await player.tap("32", "28");
  await player.rests();
  const moves = await player.moves();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);

  const built = (name: string) => readFile(join(SITE, name), "utf8");
  host.files.set("index.html", (await built("index.html")).replace("<html", "<html data-newer"));
  host.files.set(
    "service-worker.js",
    (await built("service-worker.js")).replace('version:"', 'version:"2'),
  );
  await player.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await player.page.locator("[role=alert] .primary").tap();
  await player.page.locator("[data-newer]").waitFor();
  await player.hasPlayed(...moves);

  host.close();
  await player.page.reload();
  await player.hasPlayed(...moves);
  await playHint(player);
  assert.equal((await player.moves()).length, 4);
});

scenario(
  "a link carries a game, whose names and comments stay text",
  {},
  async ({ host, context, visit }) => {
    const player = await visit();
    const pdn = '[White "<img src=x>"]\n[GameType "20"]\n\n1. 32-28 19-23 {<b>bold</b> ğ} *\n';
    await player.press("Menu", "Open a game");
    await player.page
      .locator("[type=file]")
      .setInputFiles({ name: "game.pdn", mimeType: "text/plain", buffer: Buffer.from(pdn) });
    await player.hasPlayed("32-28", "19-23");
    await player.press("Menu", "Share or save");
    const field = player.page.getByRole("textbox", { name: "Link to this game" });
    await player.page.waitForFunction(() => document.querySelector("textarea")?.value);
    const link = await field.inputValue();

    const friend = await Player.visit(context, link);
    await friend.hasPlayed("32-28", "19-23");
    await friend.reads(".strip.bottom", "<img src=x>");
    await friend.reads(".book", "<b>bold</b> ğ");

    await friend.page.goto(link.slice(0, -9));
    await friend.reads("[role=alert]", "cut short");
    await friend.hasPlayed("32-28", "19-23");
    const lost = await Player.visit(context, `${host.url}#variant=turkish&fen=W:Wz9:Ba7`);
    await lost.reads("[role=alert]", /link could not be opened.*z9/);
  },
);

scenario(
  "with storage full, the game is offered as a file",
  {},
  async ({ host, context, visit }) => {
    const player = await visit(FRIEND);
    const tools = await context.newCDPSession(player.page);
    await tools.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(host.url).origin,
      quotaSize: 1,
    });
    await player.tap("32", "28");
    await player.reads("[role=alert]", "could not be saved");
    await player.press("Close", "New", "Play");
    await player.reads("dialog", "not saved");

    const [download] = await Promise.all([
      player.page.waitForEvent("download"),
      player.press("Download the game"),
    ]);
    assert.match(await readFile(await download.path(), "utf8"), /1\. 32-28/);
  },
);

scenario("a position from the editor is played to its end by keyboard", {}, async ({ visit }) => {
  const player = await visit("#variant=turkish");
  const { keyboard } = player.page;
  await player.press("Menu", "Set up position");
  await player.changes(() => player.press("Clear"));
  await player.tap("a2");
  await player.page.getByRole("radio", { name: "Black man" }).tap();
  await player.tap("a4");
  await player.press("Play…");
  await player.page.getByRole("dialog").getByRole("radio", { name: "Friend" }).tap();
  await player.press("Play");
  await player.reads(".status", "White to move");

  await player.page.getByRole("textbox", { name: "Type a move" }).focus();
  await keyboard.type("a2-a3\n");
  await player.sees("a4, black man, must capture");
  await player.square("b4").focus();
  for (const key of ["ArrowLeft", "Enter", "ArrowDown", "ArrowDown", "Space"])
    await keyboard.press(key);
  await player.reads("[role=log]", "Black wins");
  await keyboard.press("u");
  await player.hasPlayed("a2-a3");
});

for (const colorScheme of ["light", "dark"] as const) {
  scenario(`every screen passes axe, ${colorScheme}`, { colorScheme }, async ({ visit }) => {
    const player = await visit(`${FRIEND}&fen=W:W32,33:B17,18`);
    await player.tap("32", "27", "17", "21", "27", "16");
    await player.assertAccessible("the game");
    const sheets = [["New"], ["How to play"], ["Menu"]];
    for (const name of ["Moves and notes", "My Games", "Open a game", "Share or save", "Settings"])
      sheets.push(["Menu", name]);
    for (const buttons of [...sheets, ["International draughts: change variant"]]) {
      await player.press(...buttons);
      await player.page.locator("dialog").waitFor();
      await player.assertAccessible(buttons.join());
      await player.press("Close");
    }

    await player.press("Menu", "Resign");
    await player.reads(".ending", "White wins");
    await player.assertAccessible("the ending");
    await player.press("Review");
    await player.page.getByRole("slider").waitFor();
    await player.assertFits();
    await player.press("Analysis");
    await player.page.locator(".analysis").waitFor();
    await player.assertAccessible("review and analysis");
    await player.press("Menu", "Set up position");
    await player.page.locator(".editor").waitFor();
    await player.assertAccessible("the editor");
  });
}

scenario("a variant is found by searching, and drawn once in sight", {}, async ({ visit }) => {
  const player = await visit(FRIEND);
  const picture = (name: string) => player.page.locator(`.tiles button:has-text("${name}") svg`);
  await player.press("International draughts: change variant");
  await picture("Turkish").waitFor();
  assert.equal(await picture("Zamma").count(), 0);
  await player.page.getByRole("searchbox").fill("zam");
  await picture("Zamma").waitFor();
  await player.page.keyboard.press("Enter");
  await player.sees("e5, empty");
});
