// Boards that are not of squares, and columns of pieces.
import assert from "node:assert/strict";
import { scenario } from "./scene.ts";

scenario("hexagons are dragged on, and walked with the keys", {}, async ({ visit }) => {
  const player = await visit("#variant=hexdame&level=easy");
  await player.square("a1").focus();
  await player.page.keyboard.press("ArrowUp");
  await player.page.locator("[data-square=b2]:focus").waitFor();
  await player.drag("d4", "e4");
  await player.sees("d4, empty");
  assert.equal((await player.moves())[0], "d4-e4");
});

scenario("a column takes a prisoner, and frees the piece under it", {}, async ({ visit }) => {
  const player = await visit("#variant=lasca&level=easy&fen=W:W9:B13,25:S9=b,13=W");
  await player.drag("9", "17");
  await player.sees("17, white man on black man on black man");
  await player.sees("13, white king");
});
