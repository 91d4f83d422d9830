import assert from "node:assert/strict";
import { scenario } from "./scene.ts";

const game = (white: string, moves: string) =>
  `[White "${white}"]\r\n[Black "Émile"]\r\n[GameType "20"]\r\n${moves}\r\n`;

// Enough for several reports, with two games at the end that transpose.
const FILE = [
  ...Array.from({ length: 450 }, (_, i) => game(`Player ${i + 1}`, "1. 32-28 19-23 2-0")),
  game("Cem", "1. 33-28 *"),
  game("Şahin", "1. 31-27 17-21 2. 33-28 18-23 0-2"),
  game("Иванов", "1. 33-28 18-23 2. 31-27 17-21 3. 39-33 1-1"),
].join("");

scenario("a collection is searched, stepped through and explored", {}, async ({ visit }) => {
  const player = await visit("#opponent=friend");
  const { page } = player;
  await player.press("Menu");
  await page.locator("[data-command=open]").tap();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(FILE) });
  await page.getByRole("searchbox").fill("émile şAH");
  await page.getByRole("button", { name: /^452\. Şahin/ }).tap();
  await player.reads(".collection", "Game 452 of 453");

  await player.press("Menu", "Explorer");
  await player.reads(".explorer .played", "39-33");
  await player.reads(".explorer", "2 games");
  await player.assertAccessible("the explorer");
  await player.assertFits();
  await page.locator(".explorer .listed", { hasText: "Иванов" }).tap();
  await page.locator(".collection", { hasText: "Game 453" }).waitFor({ state: "attached" });
  await player.reads(".explorer", "2 games");
  await page
    .getByRole("button", { name: /^39-33/ })
    .first()
    .tap();
  await player.sees("39, empty");

  await page.keyboard.press("PageUp");
  await player.sees("39, white man");
  await page.keyboard.press("Home");
  await player.reads(".explorer", "453 games");
  assert.deepEqual(await page.locator(".played b").allTextContents(), ["32-28", "33-28", "31-27"]);
});
