// Levels that choose their moves in Lua, in the page's workers.
import assert from "node:assert/strict";
import { scenario } from "./scene.ts";

const CONFIG = `dama.level("edge", { base = "easy", choose = function() return "16-21" end })
dama.level("runaway", { base = "easy", choose = function() while true do end end })`;

scenario(
  "a level's function chooses, and a runaway names its line",
  {},
  async ({ host, visit }) => {
    host.files.set("own/index.json", '{ "configs": ["init.lua"], "files": [] }');
    host.files.set("own/init.lua", CONFIG);
    const player = await visit("#level=edge");
    const levels = player.page.getByRole("combobox", { name: "Level" });
    await player.tap("35", "30");
    await player.hasPlayed("35-30", "16-21");

    await levels.selectOption("trapper");
    await player.tap("40", "35");
    await player.page.locator("main .moves button").nth(3).waitFor();
    await player.rests();

    await player.press("Undo");
    await player.hasPlayed("35-30", "16-21");
    await levels.selectOption("runaway");
    await player.tap("40", "35");
    await player.page
      .getByText(/init\.lua:2: stopped/)
      .first()
      .waitFor();
    assert.equal((await player.moves()).length, 4);
  },
);
