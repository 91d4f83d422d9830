// The session in Chromium, under no page. SITE is a built site, and DAMA the native program.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launch, Native, serve, Tab } from "./bare.js";

const { SITE, DAMA } = process.env;
const FRIEND = { flags: { opponent: "friend" } };
const ENDLESS = 'dama.level("endless", { time = 3600 })';
let browser;

before(async () => (browser = await launch()));
after(() => browser.close());

/** Each test has a host and a browser profile of its own. */
function scenario(name, files, body) {
  test(name, { timeout: 120_000 }, async (t) => {
    const host = await serve(SITE, { ...files });
    const context = await browser.newContext();
    t.after(() => context.close().then(host.close));
    await body({ t, host, context, newTab: () => Tab.open(context, host) });
  });
}

function own(configs, files = {}) {
  const index = { configs: Object.keys(configs), files: Object.keys(files) };
  const all = { ...configs, ...files, "index.json": JSON.stringify(index) };
  return Object.fromEntries(Object.entries(all).map(([name, text]) => [`own/${name}`, text]));
}

const moves = (view) => (view.line ?? []).map((step) => step.move);
const textOf = (reply, kind) => reply.events.find((event) => event.kind === kind)?.text;

async function storedGames(tab) {
  await tab.act("games");
  return (await tab.act("list", "", { count: 100 })).answer.games;
}

scenario("the same seed and nodes give the native moves", {}, async ({ t, newTab }) => {
  const home = mkdtempSync(join(tmpdir(), "dama-"));
  const flags = { seed: "7", level: "hard" };
  const [tab, native] = [await newTab(), await Native.start(DAMA, home, flags)];
  t.after(() => native.close().then(() => rmSync(home, { recursive: true })));
  await tab.start({ flags });
  const both = async (...request) => {
    const [here, there] = await Promise.all([tab.act(...request), native.act(...request)]);
    assert.ok(here.ok, here.error);
    assert.deepEqual(here.events, there.events);
    assert.deepEqual(here.view.analysis, there.view.analysis);
    assert.deepEqual(here.view.review, there.view.review);
    return here;
  };

  const { variants } = (await both("choices")).answer;
  assert.deepEqual(variants, (await native.act("choices")).answer.variants);
  for (const { name } of variants) {
    await both("new", "", { variant: name, level: "medium" });
    for (let turn = 0; turn < 3; turn++) await both("move", (await both("moves")).answer.moves[0]);
  }
  for (const variant of ["international", "turkish"]) {
    await both("new", "", { variant, level: "hard" });
    await both("move", (await both("hint")).events.at(-1).move);
    assert.equal((await both("analyse", "on")).view.analysis.lines.length, 3);
    await both("analyse", "off");
  }
  await both("new", "", { variant: "russian", fen: "W:WKa1,Kc1,Ke1:BKh6" });
  await both("hint");
  await both("new", "", { variant: "english", level: "easy" });
  await both("move", (await both("moves")).answer.moves[0]);
  assert.ok((await both("review")).kinds.includes("reviewed"));
});

scenario("a network is fetched only for its variant", {}, async ({ host, newTab }) => {
  const tab = await newTab();
  const networks = () => host.asked.filter((name) => name.endsWith(".weights"));
  await tab.start({ flags: { variant: "english" } });
  assert.ok((await tab.act("hint")).kinds.includes("hint"));
  assert.deepEqual(networks(), []);

  host.files["engine/turkish.weights"] = null;
  await tab.act("new", "", { variant: "turkish", level: "master" });
  assert.match(textOf(await tab.act("hint"), "error"), /turkish\.weights/);
  delete host.files["engine/turkish.weights"];
  assert.ok((await tab.act("hint")).kinds.includes("hint"));
  assert.deepEqual(networks(), ["engine/turkish.weights"]);
});

scenario("a search is cancelled, and hurried", own({ "init.lua": ENDLESS }), async ({ newTab }) => {
  const tab = await newTab();
  await tab.start({ flags: { level: "endless" } });
  for (const interruption of ["undo", "hurry"]) {
    assert.ok((await tab.send({ action: "move", argument: "32-28" })).view.thinking);
    await tab.page.waitForTimeout(300);
    await tab.act(interruption);
  }
  assert.equal(tab.view.ply, 2);
});

scenario("bad flags refuse the start", {}, async ({ newTab }) => {
  const tab = await newTab();
  for (const flags of [{ seed: "12x" }, { variant: "tur\0kish" }, { fen: "W:W99" }])
    assert.equal((await tab.start({ flags })).ok, false);
});

scenario("the clock runs out", {}, async ({ newTab }) => {
  const tab = await newTab();
  await tab.start(FRIEND);
  await tab.act("new", "", { seconds: 1 });
  await tab.act("move", "32-28");
  await tab.until(() => tab.view.outcome);
  assert.equal(tab.view.result, "white");
});

scenario("each tab keeps its own game", {}, async ({ newTab }) => {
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
  await third.page.waitForFunction(async () => (await navigator.locks.query()).held.length === 1);
  await third.act("resume");
  assert.deepEqual(moves(third.view), ["32-28", "19-23", "28x19", "14x23"]);
});

function withWorker(change) {
  return { "engine/worker.js": change + readFileSync(join(SITE, "engine/worker.js"), "utf8") };
}

scenario(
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

scenario("full storage is told of, and recovers", {}, async ({ host, context, newTab }) => {
  const tab = await newTab();
  const devtools = await context.newCDPSession(tab.page);
  const origin = new URL(host.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.start(FRIEND);
  await tab.send({ action: "move", argument: "32-28" });
  const refusal = await tab.act("new");
  assert.ok(refusal.kinds.includes("warning"));
  assert.match(refusal.unsaved, /32-28/);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.send({ action: "move", argument: "19-23" });
  await tab.until((events) => events.some((event) => event.kind === "recovered"));
  assert.ok((await tab.act("new")).ok);
  assert.equal((await tab.act("resume")).view.ply, 2);
});

scenario(
  "blocked storage is told of, and a saved game may be left",
  withWorker('indexedDB.open = () => { throw new DOMException("denied", "SecurityError"); };'),
  async ({ newTab }) => {
    const tab = await newTab();
    assert.deepEqual((await tab.start({ ...FRIEND, resume: true })).kinds, ["started"]);
    await tab.act("move", "32-28");
    assert.match((await tab.act("new")).unsaved, /32-28/);
    assert.ok((await tab.act("games")).kinds.includes("failed"));
    assert.ok((await tab.act("save", "mine.pdn")).kinds.includes("saved"));
    assert.ok((await tab.act("new")).ok);
  },
);

scenario("files are opened, listed and refused", {}, async ({ newTab }) => {
  const tab = await newTab();
  await tab.start();
  const game = (name, text = "1. 32-28 19-23 *") =>
    Buffer.concat(['[White "', name, `"]\r\n[GameType "20"]\r\n${text}\r\n`].map((part) => Buffer.from(part)));
  const bytes = (hex) => Buffer.from(hex, "hex");
  const white = async () => (await tab.act("pdn")).answer.text.match(/White "(.*)"/)[1];

  for (const [name, contents] of [
    ["Şahin", game("Şahin")],
    ["Şahin", Buffer.from(`\ufeff${game("Şahin")}`, "utf16le")],
    ["Şahin", Buffer.from(`${game("Şahin")}`, "utf16le").swap16()],
    ["Şahin", game(bytes("de6168696e"))],
    ["André", game(bytes("416e6472e9"))],
    ["Иванов", game(bytes("c8e2e0edeee2"))],
    ["Иванов", game(bytes("88a2a0adaea2"))],
  ]) {
    assert.equal((await tab.openFile(contents)).view.line.length, 2);
    assert.equal(await white(), name);
  }

  const many = [game("Şahin"), game("Bad", "1. 32-23 *"), game(bytes("c8e2e0edeee2"))];
  assert.equal((await tab.openFile(Buffer.concat(many))).events[0].count, 3);
  const list = async (words, from = 0) => (await tab.act("list", words, { from, count: 1 })).answer;
  assert.equal((await list("ИВАН")).games[0].number, 3);
  assert.ok((await list("", 1)).games[0].faulty && (await list("", 1)).more);
  for (const number of ["2", "4", "0"]) assert.deepEqual((await tab.act("pick", number)).kinds, ["failed"]);
  await tab.act("pick", "1");
  assert.equal(await white(), "Şahin");

  for (const contents of ["", "no game here", Buffer.alloc(5000, 1)])
    assert.match(textOf(await tab.openFile(contents, "bad.pdn"), "failed"), /bad\.pdn/);
  assert.deepEqual((await tab.act("open", "elsewhere.pdn")).kinds, ["failed"]);

  await tab.openFile("1. c3-d4 f6-e5 *");
  const { fits } = await tab.act("analyse", "0.1");
  assert.equal((await tab.act("variant", fits[1].name)).view.variant, fits[1].name);
});

scenario(
  "the user's own scripts are run, and reloaded",
  own(
    { "init.lua": 'dama.level("mine", { base = "easy" })' },
    { "variants/gothic.lua": readFileSync(new URL("../../../scripts/examples/variants/gothic.lua", import.meta.url), "utf8") },
  ),
  async ({ host, newTab }) => {
    const tab = await newTab();
    await tab.start({ flags: { variant: "gothic", level: "mine" } });
    const play = async () => tab.act("move", (await tab.act("moves")).answer.moves[0]);
    assert.equal((await play()).view.ply, 2);

    host.files["own/init.lua"] += '\ndama.level("later", { base = "medium" })';
    const index = JSON.parse(host.files["own/index.json"]);
    host.files["own/variants/a.lua"] = host.files["own/variants/gothic.lua"].replace('"gothic"', '"a"');
    for (const files of [[...index.files, "variants/a.lua"], index.files]) {
      host.files["own/index.json"] = JSON.stringify({ ...index, files });
      assert.ok((await tab.act("reload")).ok);
      assert.equal((await tab.act("rules", "a")).ok, files.length === 2);
    }
    assert.ok((await tab.act("level", "later")).ok);
    assert.equal((await play()).view.ply, 4);

    host.files["own/init.lua"] = "while true do end";
    assert.match((await tab.act("reload")).error, /init\.lua/);
    assert.equal((await play()).view.ply, 6);

    host.files["own/init.lua"] = "this is not Lua";
    const other = await newTab();
    assert.match(textOf(await other.start(), "error"), /init\.lua/);
    assert.equal((await other.act("move", "32-28")).view.ply, 2);
  },
);

scenario("messages are in the player's language", {}, async ({ newTab }) => {
  const tab = await newTab();
  const { view } = await tab.start({ ...FRIEND, languages: ["xx", "tr-TR", "en"] });
  assert.ok(view.strips.some((strip) => strip.title === "Beyaz"));
  await tab.act("move", "32-28");
  assert.match((await storedGames(tab))[0].details, /1 hamle/);
});

scenario("a program that cannot be fetched fails", { "engine/dama.wasm": null }, async ({ newTab }) =>
  assert.rejects((await newTab()).start(), /dama\.wasm/),
);

scenario("it plays offline, and takes an update", {}, async ({ host, newTab }) => {
  const tab = await newTab();
  const install = () =>
    tab.page.evaluate(async () => {
      globalThis.update = new Promise((offered) => globalThis.client.install(offered));
      await navigator.serviceWorker.ready;
    });
  // The site's own page is what is kept, so the bare one takes its place.
  host.files["index.html"] = host.files["bare.html"];
  await tab.page.goto(host.url);
  await tab.start();
  await tab.act("hint");
  await install();
  await tab.act("move", "32-28");

  await tab.page.reload();
  await tab.start({ resume: true });
  host.files["index.html"] += "<title>Newer</title>";
  host.files["service-worker.js"] = readFileSync(join(SITE, "service-worker.js"), "utf8").replace(
    'version:"',
    'version:"2',
  );
  await install();
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then((kept) => void kept.update()));
  const reloaded = tab.page.waitForEvent("load");
  await tab.page.evaluate(() => void globalThis.update.then((apply) => apply()));
  await reloaded;
  assert.equal(await tab.page.title(), "Newer");

  host.close();
  await tab.page.reload();
  assert.equal((await tab.start({ resume: true })).view.ply, 2);
  assert.ok((await tab.act("hint")).kinds.includes("hint"));
});
