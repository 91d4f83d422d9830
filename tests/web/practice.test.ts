// The lesson and puzzles, as a newcomer finds them on a phone.
import assert from "node:assert/strict";
import { scenario } from "./scene.ts";

scenario("the lesson is offered at once, and leaves the game as it was", {}, async ({ visit }) => {
  const player = await visit("#opponent=friend");
  await player.press("Learn to play");
  await player.reads(".exercise", "1 of 7");
  await player.tap("32", "28");
  await player.press("Next");
  await player.tap("32", "21");
  await player.reads(".status", "Well done!");
  await player.assertFits();
  await player.assertAccessible("the lesson");
  await player.press("Leave the exercise");
  await player.sees("32, white man");
  await player.hasPlayed();
});

scenario("puzzles are fetched when wanted, and then work offline", {}, async (scene) => {
  const player = await scene.visit();
  const fetches = () => scene.host.served.filter((name) => name.endsWith(".puzzles.pdn"));
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(fetches(), []);
  await player.press("Practice");
  await player.assertAccessible("the ways to practise");
  await player.page.locator("dialog [data-command=puzzle]").tap();
  await player.reads(".status", "to play and win");
  assert.deepEqual(fetches(), ["engine/international.puzzles.pdn"]);

  scene.host.close();
  await player.page.reload();
  await player.press("Practice");
  await player.page.locator("dialog [data-command=puzzle]").tap();
  await player.reads(".exercise", "Difficulty");
  await player.press("Solution");
  await player.reads(".status", "That is the solution");
  await player.assertFits();
});
