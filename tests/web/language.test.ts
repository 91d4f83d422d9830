// The page in other languages than English.
import assert from "node:assert/strict";
import { scenario } from "./scene.ts";

const MAJORITY = "#opponent=friend&fen=W:W32,40:B28,18,34,6";

scenario("a language is chosen, kept and fetched alone", { locale: "nl-BE" }, async (scene) => {
  const fetched = new Set<string>();
  scene.context.on("request", (request) => fetched.add(new URL(request.url()).pathname));
  const player = await scene.visit(MAJORITY);
  await player.tap("40");
  await player.reads(".status", "2 stukken");
  assert.equal(await player.page.locator(".diagram .cause").count(), 2);
  await player.tap("32", "12");
  await player.hasPlayed("32x12");

  await player.press("Menu", "Instellingen");
  await player.page.getByRole("combobox", { name: "Taal" }).selectOption("ru");
  await player.sees("12, белая простая, последний ход");
  await player.hasPlayed("32x12");
  await player.assertFits();
  assert.equal(await player.page.getAttribute("html", "lang"), "ru");
  const catalogues = [...fetched].flatMap((path) => /(\w+)\.mo$/.exec(path)?.[1] ?? []);
  assert.deepEqual(catalogues, ["nl", "ru"]);
});
