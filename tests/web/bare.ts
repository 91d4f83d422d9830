// The session with no page over it, in Chromium and natively.
import { buildSync } from "esbuild";
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { BrowserContext, Page } from "playwright-core";
import type {
  Answers,
  Fields,
  Message,
  Request,
  SessionEvent,
  View,
} from "../../frontends/web/page/protocol.ts";
import type * as Client from "../../frontends/web/worker/client.ts";
import { type Host, ROOT, User } from "./hosts.ts";

declare global {
  // What the bare page has.
  const client: typeof Client;
  function hear(message: Message): Promise<void>;
  var session: Client.Connection;
}

/** With all that happened until the session came to rest. */
export interface Reply extends Message {
  events: (SessionEvent & { move?: string; count?: number })[];
  kinds: string[];
  view: View;
}

type Queries = Answers & { moves: { moves: string[] } };

abstract class Talk {
  view!: View;
  private readonly events: SessionEvent[] = [];
  private readonly changes = new EventEmitter();

  /** Does not wait for what the request sets going. */
  abstract send(request: Request): Promise<Message>;

  async act(action: string, argument?: string, fields?: Fields): Promise<Reply> {
    return this.settle(await this.send({ action, argument, ...fields }));
  }

  async ask<Q extends keyof Queries>(query: Q, argument?: string, fields?: Fields) {
    const { answer, error } = await this.act(query, argument, fields);
    assert(answer, error);
    return answer as Queries[Q];
  }

  async until(isSo: (events: SessionEvent[]) => boolean): Promise<void> {
    while (!isSo(this.events)) await once(this.changes, "change");
  }

  protected hear({ events = [], view }: Message): void {
    this.events.push(...events);
    if (view) this.view = view;
    this.changes.emit("change");
  }

  protected async settle(reply: Message): Promise<Reply> {
    if (reply.view) await this.until(() => !this.view.busy);
    const events = this.events.splice(0);
    return { ...reply, events, kinds: events.map(({ kind }) => kind), view: this.view };
  }
}

export class Tab extends Talk {
  private constructor(readonly page: Page) {
    super();
  }

  /** Puts the bare page in the place of the site's own. */
  static async open(context: BrowserContext, host: Host): Promise<Tab> {
    const { outputFiles } = buildSync({
      entryPoints: [join(ROOT, "frontends/web/worker/client.ts")],
      bundle: true,
      globalName: "client",
      write: false,
    });
    host.files.set("index.html", `<!doctype html><script>${outputFiles[0]?.text ?? ""}</script>`);
    const tab = new Tab(await context.newPage());
    await tab.page.exposeFunction("hear", (message: Message) => tab.hear(message));
    await tab.page.goto(host.url);
    return tab;
  }

  async start(options: Partial<Client.Options> = {}): Promise<Reply> {
    await this.page.evaluate((given) => {
      const onNews = (message: Message) => void hear(message);
      globalThis.session = client.connect({ languages: ["en"], ...given, onNews });
    }, options);
    return this.act("start");
  }

  send(request: Request): Promise<Message> {
    return this.page.evaluate(async (given) => {
      const reply = await session.send(given);
      await hear(reply);
      return reply;
    }, request);
  }

  async openFile(contents: Buffer | string, name = "games.pdn"): Promise<Reply> {
    const file = { bytes: [...Buffer.from(contents)], name };
    return this.settle(
      await this.page.evaluate(async ({ bytes, name }) => {
        const reply = await session.open(new Blob([Uint8Array.from(bytes)]), name);
        await hear(reply);
        return reply;
      }, file),
    );
  }
}

/** It has no data folder, and so no endgame tables. */
export class Native extends Talk {
  readonly process;
  private readonly user = new User();
  private readonly waiting: ((reply: Message) => void)[] = [];

  private constructor(flags: Record<string, string>) {
    super();
    const words = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]);
    this.process = this.user.run(["--frontend", "json", ...words], { XDG_DATA_HOME: undefined });
    createInterface(this.process.stdout).on("line", (line) => {
      const message = JSON.parse(line) as Message;
      this.hear(message);
      if ("ok" in message) this.waiting.shift()?.(message);
    });
  }

  static async start(flags: Record<string, string>): Promise<Native> {
    const native = new Native(flags);
    await native.settle(await new Promise((replied) => native.waiting.push(replied)));
    return native;
  }

  send(request: Request): Promise<Message> {
    this.process.stdin.write(`${JSON.stringify(request)}\n`);
    return new Promise((replied) => this.waiting.push(replied));
  }

  async close(): Promise<void> {
    this.process.stdin.end();
    await once(this.process, "exit");
    this.user.remove();
  }
}
