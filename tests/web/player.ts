// A player who uses the page as on a phone.
import axe from "axe-core";
import assert from "node:assert/strict";
import type { BrowserContext, Page } from "playwright-core";

/** Every method waits for what it expects to see, and never for a length of time. */
export class Player {
  constructor(readonly page: Page) {}

  static async visit(context: BrowserContext, url: string): Promise<Player> {
    const player = new Player(await context.newPage());
    await player.page.goto(url);
    await player.page.locator(".squares").waitFor();
    return player;
  }

  square(name: string) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** Waits for a square to have this accessible name, or one that goes on from it. */
  async sees(label: string) {
    await this.page.locator(`[data-square][aria-label^="${label}"]`).waitFor();
  }

  async reads(where: string, text: string | RegExp) {
    await this.page.locator(where).filter({ hasText: text }).waitFor();
  }

  async press(...names: string[]) {
    for (const name of names) {
      const sheet = this.page.locator("dialog");
      const scope = (await sheet.count()) ? sheet : this.page;
      await scope.getByRole("button", { name, exact: true }).tap();
    }
  }

  /** Does something, and waits for it to change the board. */
  async changes(deed: () => Promise<void>) {
    const before = await this.page.locator(".squares").innerHTML();
    await deed();
    await this.page.waitForFunction((html) => {
      const labels = (text = "") => text.match(/aria-label="[^"]*"/g)?.join();
      return labels(document.querySelector(".squares")?.innerHTML) !== labels(html);
    }, before);
  }

  async tap(...squares: string[]) {
    for (const name of squares) await this.changes(() => this.square(name).tap());
  }

  /** With a finger, for which Playwright has no call of its own. */
  async drag(from: string, to: string) {
    const touch = await this.page.context().newCDPSession(this.page);
    for (const [type, name] of [
      ["touchStart", from],
      ["touchMove", to],
    ] as const) {
      const box = await this.square(name).boundingBox();
      assert(box);
      const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    // A finger that leaves at speed is a fling, and the browser swallows the tap that follows.
    await this.page.waitForTimeout(200);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  moves() {
    return this.page.locator("main :is(.moves, .book) button:not(.undone)").allTextContents();
  }

  async hasPlayed(...moves: string[]) {
    await this.page.waitForFunction(
      (wanted) =>
        Array.from(
          document.querySelectorAll("main :is(.moves, .book) button:not(.undone)"),
          (move) => move.textContent,
        ).join() === wanted,
      moves.join(),
    );
  }

  async rests() {
    await this.page.locator("[data-busy=false]").waitFor();
  }

  /** Neither the page nor the panel has anything to scroll to, and the whole board is in sight. */
  async assertFits() {
    const overflowing = await this.page.evaluate(() =>
      Array.from(document.querySelectorAll("html, .screen, .panel, .toolbar"))
        .filter(
          (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
        )
        .map((box) => box.className || box.tagName),
    );
    assert.deepEqual(overflowing, []);
    const board = await this.page.locator(".squares").boundingBox();
    assert(board && board.x >= 0 && board.y >= 0 && board.width >= 340, JSON.stringify(board));
  }

  async assertAccessible(screen: string) {
    await this.page.evaluate(axe.source);
    const faults = await this.page.evaluate(async () => {
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    assert.deepEqual(faults, [], `${screen}: ${faults.join("\n")}`);
  }
}
