// The ladder in the page, and progress in the browser's storage.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Player } from "./player.ts";
import { scenario } from "./scene.ts";

async function lose(player: Player) {
  await player.tap("32", "28");
  await player.reads(".strip.bottom[data-to-move=true]", "You");
  await player.press("Menu", "Resign");
  await player.page.locator(".ending").waitFor();
}

scenario("two tabs add to one rating, which lasts and is exported", {}, async ({ visit }) => {
  const first = await visit("#level=auto");
  const second = await visit("#level=auto");
  await lose(first);
  await lose(second);

  const later = await visit("#level=easy&odds=2");
  await later.sees("16, empty");
  await later.press("Menu", "Progress");
  await later.reads(".progress p", "2 lost");
  const saving = later.page.waitForEvent("download");
  await later.press("Export");
  const text = await readFile(await (await saving).path(), "utf8");
  assert.equal(text.match(/"kind": "game"/g)?.length, 2);

  await later.press("Play an even game");
  await later.reads(".strip.top", "level 2");
  await later.press("Menu", "New game");
  await later.page
    .locator("dialog select[aria-label=Level]")
    .selectOption({ label: "Levels 1 to 20" });
  await later.page.locator(".ladder").fill("13");
  await later.press("Play");
  await later.reads(".strip.top", "level 13");
});
