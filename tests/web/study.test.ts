// Reading and writing a game's notes.
import assert from "node:assert/strict";
import type { Player } from "./player.ts";
import { scenario } from "./scene.ts";

const LESSON = '[GameType "20"] 1. 32-28 $1 {The centre.} ({Or} 1. 31-27 19-23) 18-23 *';

async function paste(player: Player, text: string) {
  await player.page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

scenario("a lesson is pasted, read, written in and undone", {}, async ({ visit }) => {
  const player = await visit();
  const { page } = player;
  await paste(player, LESSON);
  await player.reads("main .book [aria-current]", "18-23");
  await page.keyboard.press("ArrowLeft");
  await player.reads("main .book [aria-current]", "32-28!");
  await player.square("1").click();
  await page.keyboard.press("ArrowRight");
  await player.reads("main .book [aria-current]", "18-23");
  await page.mouse.wheel(0, -100);
  await player.reads("main .book [aria-current]", "32-28!");

  await player.square("19").click({ button: "right", modifiers: ["Shift"] });
  await player.press("Write Notes", "?!", "Draw in blue");
  await player.drag("28", "23");
  await page.locator(".diagram [data-ink=blue]").waitFor();
  await page.getByRole("textbox", { name: "Comment" }).fill("Bold.");
  await player.assertAccessible("the card for notes");
  await player.press("Game Details");
  await page.getByRole("textbox", { name: "White" }).fill("Eda");
  await player.press("Apply");
  await player.reads(".strip.bottom", "Eda");
  await player.changes(() => player.press("Delete from here"));
  await player.changes(() => player.press("Undo"));

  await player.press("Menu", "Share or save");
  await page.waitForFunction(
    () => document.querySelector<HTMLInputElement>("dialog textarea")?.value,
  );
  const [link = "", , pdn = ""] = await page
    .locator("dialog textarea")
    .evaluateAll((fields) => fields.map((field) => (field as HTMLTextAreaElement).value));
  assert.match(pdn, /32-28\?! \{\[%csl R19]} \{\[%cal B2823]} \{Bold\.} \(\{Or} 1\. 31-27/);

  await player.press("Close", "Write Notes");
  await paste(player, "W:W28:B1");
  await player.sees("46, empty");
  await paste(player, link);
  await player.reads("main .book", "Bold.");
  await paste(player, `${LESSON}\n${LESSON}`);
  await page.locator("dialog [type=search]").waitFor();
});

scenario("on a phone, notes share the room with the explorer and the lesson", {}, async (scene) => {
  const player = await scene.visit();
  await player.press("Menu", "Explorer", "Write Notes", "Draw in red", "Practice");
  await player.page.locator("dialog [data-command=lesson]").tap();
  await player.reads(".exercise", "1 of 7");
  await player.tap("32", "28");
  await player.reads(".status", "Well done!");
});
