// What a test in Chromium stands on: the browser, a static host, and a profile of its own.
import assert from "node:assert/strict";
import { after, test, type TestContext } from "node:test";
import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { type Host, launch, serve } from "./hosts.ts";
import { Player } from "./player.ts";

/** These only end a test that hangs, so they are long enough for the busiest machine. */
const PATIENCE_MS = Number(process.env.PATIENCE ?? 120) * 1000;
export const timeout = 600_000;

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** A phone's, unless `options` differ. The test fails on any error or request to another host. */
export async function profile(t: TestContext, url: string, options: BrowserContextOptions = {}) {
  browser ??= launch();
  const context = await (
    await browser
  ).newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    locale: "en",
    reducedMotion: "reduce",
    ...options,
  });
  // The computer's pause would only slow the tests down.
  await context.addInitScript(`try {
    const stored = JSON.parse(localStorage.getItem("dama.settings") ?? "{}");
    localStorage.setItem("dama.settings", JSON.stringify({ paced: false, ...stored }));
  } catch {}`);
  const faults: string[] = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

export interface Scene {
  t: TestContext;
  host: Host;
  context: BrowserContext;
  /** Opens a tab. `link` is what follows the page's address, such as "#level=easy". */
  visit: (link?: string) => Promise<Player>;
}

export function scenario(
  name: string,
  options: BrowserContextOptions,
  body: (scene: Scene) => Promise<void>,
) {
  void test(name, { timeout }, async (t) => {
    const host = await serve();
    t.after(host.close);
    const context = await profile(t, host.url, options);
    await body({ t, host, context, visit: (link = "") => Player.visit(context, host.url + link) });
  });
}
