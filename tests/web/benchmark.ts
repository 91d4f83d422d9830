// The figures of docs/performance.md for the browser and the relay. CPU times are Linux's.
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { Native, Tab } from "./bare.ts";
import { type Host, launch, serve, Server, SITE } from "./hosts.ts";
import { Player } from "./player.ts";
import { Visitor } from "./visitor.ts";

const SEARCHES = 6;
const THINKING_SECONDS = 5;
const GAMES = 500;
const PLIES = 100;

const wallSeconds = () => performance.now() / 1000;
const about = (child: ChildProcess, what: string) =>
  readFileSync(`/proc/${child.pid ?? 0}/${what}`, "utf8");

function cpuSeconds(child: ChildProcess) {
  const fields = about(child, "stat").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

async function inBrowser(measure: (browser: Browser, host: Host) => Promise<void>) {
  const [browser, host] = [await launch(), await serve()];
  await measure(browser, host).finally(() => browser.close().then(host.close));
}

// The network is held back, to show that the first move does not wait for it.
async function size(browser: Browser, host: Host) {
  const network = "engine/international.weights";
  host.files.set(network, null);
  const context = await browser.newContext({ serviceWorkers: "block", hasTouch: true });
  await (await Player.visit(context, host.url)).tap("32", "28");

  const sizeOf = (name: string) => gzipSync(readFileSync(join(SITE, name))).length;
  const show = (bytes: number, what: string) =>
    console.log(`${(bytes / 1000).toFixed(0).padStart(6)} KB  ${what}`);
  let total = 0;
  for (const name of new Set(host.served)) {
    show(sizeOf(name), name);
    total += sizeOf(name);
  }
  show(total, "gzipped, before the first move");
  show(sizeOf(network), "afterwards, for the network");
}

class Stopwatch {
  cpu = 0;
  wall = 0;

  constructor(private readonly readCpu: () => Promise<number> | number) {}

  async playHint(session: Tab | Native, counts: boolean) {
    const [cpu, wall] = [await this.readCpu(), wallSeconds()];
    const move = (await session.act("hint")).events.at(-1)?.move;
    if (counts) {
      this.wall += wallSeconds() - wall;
      this.cpu += (await this.readCpu()) - cpu;
    }
    assert((await session.act("move", move)).ok);
    return move;
  }
}

// All of Chromium's processes count, since asking whether to stop involves more than one.
async function search(browser: Browser, host: Host) {
  const devtools = await browser.newBrowserCDPSession();
  async function browserSeconds() {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }

  for (const variant of ["international", "turkish", "english"]) {
    const flags = { variant, opponent: "friend", seed: "1" };
    const [native, context] = [await Native.start(flags), await browser.newContext()];
    const tab = await Tab.open(context, host);
    await tab.start({ flags });

    const here = new Stopwatch(browserSeconds);
    const there = new Stopwatch(() => cpuSeconds(native.process));
    // The first search is not counted: the browser compiles during it.
    for (let i = 0; i <= SEARCHES; i++)
      assert.equal(await here.playHint(tab, i > 0), await there.playHint(native, i > 0));
    const ratio = (kind: "cpu" | "wall") =>
      `${(there[kind] / here[kind]).toFixed(2)} (${there[kind].toFixed(2)} s / ${here[kind].toFixed(2)} s)`;
    console.log(
      `${variant}: of native speed, ${ratio("cpu")} by CPU, ${ratio("wall")} by the clock`,
    );
    await Promise.all([context.close(), native.close()]);
  }
}

async function frames(browser: Browser, host: Host) {
  host.files.set("own/index.json", '{ "configs": ["init.lua"], "files": [] }');
  host.files.set("own/init.lua", 'dama.level("endless", { time = 3600 })');
  const context = await browser.newContext();
  const { page } = await Player.visit(context, `${host.url}#level=endless&side=black`);
  await page.locator(".status[data-kind=thinking]").waitFor();
  const gaps = await page.evaluate(async (seconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    const times = [await frame()];
    while (Math.max(...times) - Math.min(...times) < seconds * 1000) times.push(await frame());
    return times.slice(1).map((time, i) => time - (times[i] ?? 0));
  }, THINKING_SECONDS);
  console.log(
    `while the computer thinks: ${(gaps.length / THINKING_SECONDS).toFixed(0)} frames a second, ` +
      `at most ${Math.max(...gaps).toFixed(0)} ms apart`,
  );
}

// Each player moves as soon as the other's move has come, and both must hear every move in order.
async function relay() {
  const server = new Server();
  try {
    await server.start();
    const { url, process: child } = server;
    assert(child);
    execFileSync("taskset", ["--all-tasks", "--pid", "1", String(child.pid)]);
    const games: Visitor[][] = [];
    while (games.length < GAMES) {
      const host = await Visitor.knock(url);
      const guest = await Visitor.knock(url, (await host.next("room")).room);
      await guest.next("room");
      games.push([host, guest]);
    }

    const [cpuBefore, wallBefore] = [cpuSeconds(child), wallSeconds()];
    let heard = 0;
    async function play(players: Visitor[]) {
      for (let ply = 0; ply < PLIES; ply++) {
        const move = { action: "move", argument: "32-28", ply };
        players[ply % 2]?.say(move);
        for (const player of players) assert.deepEqual((await player.next("says")).says, move);
        heard += players.length;
      }
    }
    await Promise.all(games.map(play));
    const [cpu, wall] = [cpuSeconds(child) - cpuBefore, wallSeconds() - wallBefore];
    const megabytes = Number(/VmHWM:\s*(\d+)/.exec(about(child, "status"))?.[1]) / 1000;
    console.log(
      `${GAMES} games at once: ${heard} of ${2 * GAMES * PLIES} messages heard, in order, in ` +
        `${wall.toFixed(1)} s; the server took ${cpu.toFixed(1)} s of CPU and ${megabytes.toFixed(0)} MB`,
    );
  } finally {
    await server.close();
  }
}

const parts: Record<string, (() => Promise<void>) | undefined> = {
  size: () => inBrowser(size),
  search: () => inBrowser(search),
  frames: () => inBrowser(frames),
  relay,
};
const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(parts)) {
  const measure = parts[name];
  assert(measure, `${name} is not one of: ${Object.keys(parts).join(", ")}`);
  await measure();
}
