// node benchmark.js SITE PROGRAM: how much a first visit downloads, and how fast Chromium searches
// beside the native PROGRAM. Both make the same searches in turn. CPU times are Linux's.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, Native, serve, Tab } from "./tests/bare.js";

const SEARCHES = 6;
const [site, program] = process.argv.slice(2);
if (!program) throw new Error("usage: node benchmark.js SITE PROGRAM");

const host = await serve(site);
const browser = await launch();
const devtools = await browser.newBrowserCDPSession();

// The network is held back, to show that the first move does not wait for it.
async function measureDownload() {
  for (const name of ["international", "turkish"]) host.files[`engine/${name}.weights`] = null;
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(host.url);
  for (const square of ["32", "28"]) await page.click(`[data-square="${square}"]`);
  await page.waitForSelector('[data-square="28"][aria-label*="man"]');
  await context.close();
  for (const name of ["international", "turkish"]) delete host.files[`engine/${name}.weights`];

  const size = (name) => gzipSync(readFileSync(join(site, name))).length;
  const show = (bytes, what) => console.log(`${(bytes / 1000).toFixed(0).padStart(6)} KB  ${what}`);
  const names = [...new Set(host.asked)];
  for (const name of names) show(size(name), name);
  show(names.map(size).reduce((a, b) => a + b), "gzipped, before the first move");
  show(size("engine/international.weights"), "afterwards, for the network");
}

// All of Chromium's processes count, since asking whether to stop involves more than one.
async function browserSeconds() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, process) => sum + process.cpuTime, 0);
}

function nativeSeconds({ process }) {
  const fields = readFileSync(`/proc/${process.pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

async function timeHint(session, cpuSeconds, total) {
  const [cpu, wall] = [await cpuSeconds(session), performance.now()];
  const { move } = (await session.act("hint")).events.at(-1);
  total.wall += (performance.now() - wall) / 1000;
  total.cpu += (await cpuSeconds(session)) - cpu;
  await session.act("move", move);
  return move;
}

async function measureSearch(variant) {
  const flags = { variant, opponent: "friend", seed: "1" };
  const home = mkdtempSync(join(tmpdir(), "dama-"));
  const native = await Native.start(resolve(program), home, flags);
  const context = await browser.newContext();
  const tab = await Tab.open(context, host);
  await tab.start({ flags });

  // The first search is not counted: the browser compiles during it.
  const [here, there, warmUp] = Array.from({ length: 3 }, () => ({ cpu: 0, wall: 0 }));
  for (let search = 0; search <= SEARCHES; search++) {
    const move = await timeHint(tab, browserSeconds, search ? here : warmUp);
    if (move !== (await timeHint(native, nativeSeconds, search ? there : warmUp)))
      throw new Error(`${variant}: the moves differ`);
  }
  const ratio = (kind) =>
    `${(there[kind] / here[kind]).toFixed(2)} (${there[kind].toFixed(2)} s / ${here[kind].toFixed(2)} s)`;
  console.log(`${variant}: of native speed, ${ratio("cpu")} by CPU, ${ratio("wall")} by the clock`);
  await Promise.all([context.close(), native.close()]);
  rmSync(home, { recursive: true });
}

try {
  for (const variant of ["international", "turkish", "english"]) await measureSearch(variant);
  host.asked.length = 0;
  await measureDownload();
} finally {
  await browser.close();
  host.close();
}
