// The session in Chromium, under no page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Fields, View } from "../../frontends/web/page/protocol.ts";
import { Native, type Reply, Tab } from "./bare.ts";
import { ROOT, SITE } from "./hosts.ts";
import { scenario, type Scene } from "./scene.ts";

const FRIEND = { flags: { opponent: "friend" } };

type Files = Record<string, string | null>;

/** `files` stand in for the site's own. */
function bare(
  name: string,
  files: Files,
  body: (scene: Scene & { newTab: () => Promise<Tab> }) => Promise<void>,
) {
  scenario(name, {}, (scene) => {
    for (const [path, text] of Object.entries(files)) scene.host.files.set(path, text);
    return body({ ...scene, newTab: () => Tab.open(scene.context, scene.host) });
  });
}

function own(init: string, files: Files = {}): Files {
  const index = JSON.stringify({ configs: ["init.lua"], files: Object.keys(files) });
  const all = Object.entries({ ...files, "init.lua": init, "index.json": index });
  return Object.fromEntries(all.map(([name, text]) => [`own/${name}`, text]));
}

const built = (name: string) => readFileSync(join(SITE, name), "utf8");
const withWorker = (change: string) => ({ "engine/worker.js": change + built("engine/worker.js") });
const moves = (view: View) => view.line.map(({ move }) => move);
const textOf = ({ events }: Reply, kind: string) =>
  events.find((event) => event.kind === kind)?.text ?? "";
const anyMove = async (tab: Tab) => (await tab.ask("moves")).moves[0];

async function storedGames(tab: Tab) {
  await tab.act("games");
  return (await tab.ask("list", "", { count: 100 })).games;
}

bare("the same seed and nodes give the native moves", {}, async ({ t, newTab }) => {
  const flags = { seed: "7", level: "hard" };
  const [tab, native] = [await newTab(), await Native.start(flags)];
  t.after(() => native.close());
  await tab.start({ flags });
  async function both(...request: [string, string?, Fields?]) {
    const [here, there] = await Promise.all([tab.act(...request), native.act(...request)]);
    assert.ok(here.ok, here.error);
    assert.deepEqual(here.events, there.events);
    assert.deepEqual(here.view.analysis, there.view.analysis);
    assert.deepEqual(here.view.review, there.view.review);
    return here;
  }

  const { variants } = await tab.ask("choices");
  assert.deepEqual(variants, (await native.ask("choices")).variants);
  for (const { name } of variants) {
    await both("new", "", { variant: name, level: "medium" });
    for (let turn = 0; turn < 3; turn++) await both("move", await anyMove(tab));
  }
  for (const variant of ["international", "turkish"]) {
    await both("new", "", { variant, level: "hard" });
    assert.equal((await both("analyse", "on")).view.analysis?.lines.length, 3);
    await both("analyse", "off");
    await both("move", (await both("hint")).events.at(-1)?.move);
  }
  await both("new", "", { variant: "russian", fen: "W:WKa1,Kc1,Ke1:BKh6" });
  await both("hint");
  await both("new", "", { variant: "english", level: "easy" });
  await both("move", await anyMove(tab));
  assert.ok((await both("review")).kinds.includes("reviewed"));
});

bare("a network is fetched only for its variant", {}, async ({ host, newTab }) => {
  const tab = await newTab();
  const networks = () => host.served.filter((name) => name.endsWith(".weights"));
  await tab.start({ flags: { variant: "jamaican" } });
  assert.ok((await tab.act("hint")).kinds.includes("hint"));
  assert.deepEqual(networks(), ["engine/pool.weights"]);

  host.files.set("engine/turkish.weights", null);
  await tab.act("new", "", { variant: "turkish", level: "master" });
  assert.match(textOf(await tab.act("hint"), "error"), /turkish\.weights/);
  host.files.delete("engine/turkish.weights");
  assert.ok((await tab.act("hint")).kinds.includes("hint"));
  assert.deepEqual(networks(), ["engine/pool.weights", "engine/turkish.weights"]);
});

bare(
  "a search is cancelled, and hurried",
  own('dama.level("endless", { time = 3600 })'),
  async ({ newTab }) => {
    const tab = await newTab();
    await tab.start({ flags: { level: "endless" } });
    for (const interruption of ["undo", "hurry"]) {
      assert.ok((await tab.send({ action: "move", argument: "32-28" })).view?.thinking);
      await tab.page.waitForTimeout(300);
      await tab.act(interruption);
    }
    assert.equal(tab.view.ply, 2);
  },
);

bare("bad flags refuse the start", {}, async ({ newTab }) => {
  const tab = await newTab();
  for (const flags of [{ seed: "12x" }, { variant: "tur\0kish" }, { fen: "W:W99" }])
    assert.equal((await tab.start({ flags })).ok, false);
});

bare("the clock runs out", {}, async ({ newTab }) => {
  const tab = await newTab();
  await tab.start(FRIEND);
  await tab.act("new", "", { seconds: 1 });
  await tab.act("move", "32-28");
  await tab.until(() => tab.view.result !== "ongoing");
  assert.equal(tab.view.result, "white");
});

bare("each tab keeps its own game", {}, async ({ newTab }) => {
  const [first, second] = [await newTab(), await newTab()];
  await first.start({ ...FRIEND, resume: true });
  await first.act("move", "32-28");
  assert.deepEqual(moves((await second.start({ ...FRIEND, resume: true })).view), []);
  await second.act("move", "31-26");

  await first.page.reload();
  assert.deepEqual(moves((await first.start({ resume: true })).view), ["32-28"]);
  await first.act("move", "19-23");

  assert.equal((await storedGames(second)).length, 2);
  assert.match(textOf(await second.act("pick", "2"), "message"), /on the board/);
  assert.match(textOf(await second.act("pick", "1"), "message"), /copy/);
  await second.act("move", "28x19");
  await first.act("move", "28x19");
  await first.act("move", "14x23");
  assert.equal((await storedGames(second)).length, 3);

  await first.page.close();
  const third = await newTab();
  await third.start(FRIEND);
  await third.page.evaluate(async () => {
    while ((await navigator.locks.query()).held?.length !== 1);
  });
  await third.act("resume");
  assert.deepEqual(moves(third.view), ["32-28", "19-23", "28x19", "14x23"]);
});

bare(
  "with no locks, two tabs do not overwrite each other",
  withWorker("delete WorkerNavigator.prototype.locks;"),
  async ({ newTab }) => {
    const [first, second] = [await newTab(), await newTab()];
    await first.start(FRIEND);
    await first.act("move", "32-28");
    assert.equal((await second.start({ resume: true })).view.ply, 1);
    await first.act("move", "19-23");
    await second.act("move", "17-21");
    assert.equal((await storedGames(first)).length, 2);
  },
);

bare("full storage is told of, and recovers", {}, async ({ host, context, newTab }) => {
  const tab = await newTab();
  const devtools = await context.newCDPSession(tab.page);
  const origin = new URL(host.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.start(FRIEND);
  await tab.send({ action: "move", argument: "32-28" });
  const refusal = await tab.act("new");
  assert.ok(refusal.kinds.includes("warning"));
  assert.match(refusal.unsaved ?? "", /32-28/);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.send({ action: "move", argument: "19-23" });
  await tab.until((events) => events.some(({ kind }) => kind === "recovered"));
  assert.ok((await tab.act("new")).ok);
  assert.equal((await tab.act("resume")).view.ply, 2);
});

bare(
  "blocked storage is told of, and a saved game may be left",
  withWorker('indexedDB.open = () => { throw new DOMException("denied", "SecurityError"); };'),
  async ({ newTab }) => {
    const tab = await newTab();
    assert.deepEqual((await tab.start({ ...FRIEND, resume: true })).kinds, ["started"]);
    await tab.act("move", "32-28");
    assert.match((await tab.act("new")).unsaved ?? "", /32-28/);
    assert.ok((await tab.act("games")).kinds.includes("failed"));
    assert.ok((await tab.act("save", "mine.pdn")).kinds.includes("saved"));
    assert.ok((await tab.act("new")).ok);
  },
);

bare("files are opened, listed and refused", {}, async ({ newTab }) => {
  const tab = await newTab();
  await tab.start();
  const game = (name: Buffer | string, text = "1. 32-28 19-23 *") =>
    Buffer.concat(
      ['[White "', name, `"]\r\n[GameType "20"]\r\n${text}\r\n`].map((part) => Buffer.from(part)),
    );
  const bytes = (hex: string) => Buffer.from(hex, "hex");
  const white = async () => /White "(.*)"/.exec((await tab.ask("pdn")).text)?.[1];

  for (const [name, contents] of [
    ["Şahin", game("Şahin")],
    ["Şahin", Buffer.from(`\ufeff${game("Şahin").toString()}`, "utf16le")],
    ["Şahin", Buffer.from(game("Şahin").toString(), "utf16le").swap16()],
    ["Şahin", game(bytes("de6168696e"))],
    ["André", game(bytes("416e6472e9"))],
    ["Иванов", game(bytes("c8e2e0edeee2"))],
    ["Иванов", game(bytes("88a2a0adaea2"))],
  ] as const) {
    assert.equal((await tab.openFile(contents)).view.line.length, 2);
    assert.equal(await white(), name);
  }

  const many = [game("Şahin"), game("Bad", "1. 32-23 *"), game(bytes("c8e2e0edeee2"))];
  assert.equal((await tab.openFile(Buffer.concat(many))).events[0]?.count, 3);
  const list = (words: string, from = 0) => tab.ask("list", words, { from, count: 1 });
  assert.equal((await list("ИВАН")).games[0]?.number, 3);
  assert.ok((await list("", 1)).games[0]?.faulty && (await list("", 1)).more);
  assert.deepEqual((await tab.act("pick", "2")).kinds, ["failed"]);
  for (const number of ["4", "0"]) assert.equal((await tab.act("pick", number)).ok, false);
  await tab.act("pick", "3");
  assert.equal(await white(), "Иванов");
  await tab.act("pick", "1");
  assert.equal(await white(), "Şahin");

  for (const contents of ["", "no game here", Buffer.alloc(5000, 1)])
    assert.match(textOf(await tab.openFile(contents, "bad.pdn"), "failed"), /bad\.pdn/);
  assert.deepEqual((await tab.act("open", "elsewhere.pdn")).kinds, ["failed"]);

  await tab.openFile("1. c3-d4 f6-e5 *");
  const second = (await tab.act("analyse", "0.1")).fits?.[1];
  assert(second);
  assert.equal((await tab.act("variant", second.name)).view.variant, second.name);
});

const MINE = 'dama.level("mine", { base = "easy" })';
const VARIANT = readFileSync(join(ROOT, "scripts/examples/variants/turkish10.lua"), "utf8");

bare(
  "the user's own scripts are run, and reloaded",
  own(MINE, { "variants/turkish10.lua": VARIANT }),
  async ({ host, newTab }) => {
    const tab = await newTab();
    await tab.start({ flags: { variant: "turkish10", level: "mine" } });
    const play = async () => (await tab.act("move", await anyMove(tab))).view.ply;
    function reload(init: string, more: Files = {}) {
      const files = own(init, { "variants/turkish10.lua": VARIANT, ...more });
      for (const [path, text] of Object.entries(files)) host.files.set(path, text);
      return tab.act("reload");
    }
    assert.equal(await play(), 2);

    assert.ok((await reload(MINE, { "variants/a.lua": VARIANT.replace('"turkish10"', '"a"') })).ok);
    assert.ok((await tab.act("rules", "a")).ok);
    assert.ok((await reload(`${MINE} dama.level("later", { base = "medium" })`)).ok);
    assert.ok(!(await tab.act("rules", "a")).ok);
    assert.ok((await tab.act("level", "later")).ok);
    assert.equal(await play(), 4);

    assert.match((await reload("while true do end")).error ?? "", /init\.lua/);
    assert.equal(await play(), 6);

    host.files.set("own/init.lua", "this is not Lua");
    const other = await newTab();
    assert.match(textOf(await other.start(), "error"), /init\.lua/);
    assert.equal((await other.act("move", "32-28")).view.ply, 2);
  },
);

bare("messages are in the player's language", {}, async ({ newTab }) => {
  const tab = await newTab();
  const { view } = await tab.start({ ...FRIEND, languages: ["xx", "tr-TR", "en"] });
  assert.ok(view.strips.some(({ title }) => title === "Beyaz"));
  await tab.act("move", "32-28");
  assert.match((await storedGames(tab))[0]?.details ?? "", /1 hamle/);
});

bare("a program that cannot be fetched fails", { "engine/dama.wasm": null }, async ({ newTab }) =>
  assert.rejects((await newTab()).start(), /dama\.wasm/),
);
