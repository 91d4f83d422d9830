// The session with no page over it, in Chromium and natively, for the tests and the benchmark.
import { buildSync } from "esbuild";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath });
}

/** A static host on this machine. `files` stand in for the site's own, and may be changed. */
export async function serve(site, files = {}) {
  const client = buildSync({
    entryPoints: [fileURLToPath(new URL("../worker/client.ts", import.meta.url))],
    bundle: true,
    globalName: "client",
    write: false,
  }).outputFiles[0].text;
  files["bare.html"] = `<!doctype html><script>${client}</script>`;

  const asked = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    try {
      if (!path.startsWith(FOLDER) || files[name] === null) throw new Error("not here");
      const body = files[name] ?? readFileSync(join(site, name));
      asked.push(name);
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    files,
    asked,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** What both kinds of session share. `act` gives the reply, with all that happened until rest. */
class Talk {
  #events = [];
  #changed = () => {};

  hear(message) {
    this.#events.push(...message.events);
    this.view = message.view;
    this.#changed();
  }

  async until(test) {
    while (!test(this.#events)) await new Promise((changed) => (this.#changed = changed));
  }

  async settle(reply) {
    await this.until(() => !this.view?.busy);
    const events = this.#events.splice(0);
    return { ...reply, events, kinds: events.map((event) => event.kind), view: this.view };
  }

  async act(action, argument, fields) {
    return this.settle(await this.send({ action, argument, ...fields }));
  }
}

export class Tab extends Talk {
  /** With `page`, it stays where it is. */
  static async open(context, host, page) {
    const tab = new Tab();
    tab.page = page ?? (await context.newPage());
    await tab.page.exposeFunction("hear", (message) => tab.hear(message));
    if (!page) await tab.page.goto(`${host.url}bare.html`);
    return tab;
  }

  async start(options = {}) {
    await this.page.evaluate((given) => {
      const { client, hear } = globalThis;
      globalThis.session = client.connect({ languages: ["en"], ...given, onNews: hear });
      globalThis.heard = async (reply) => (await hear(reply), reply);
    }, options);
    return this.act("start");
  }

  send(request) {
    return this.page.evaluate((r) => globalThis.session.send(r).then(globalThis.heard), request);
  }

  async openFile(contents, name = "games.pdn") {
    const reply = await this.page.evaluate(
      ([bytes, name]) =>
        globalThis.session.open(new Blob([Uint8Array.from(bytes)]), name).then(globalThis.heard),
      [[...Buffer.from(contents)], name],
    );
    return this.settle(reply);
  }
}

export class Native extends Talk {
  #waiting = [];

  /** `home` is an empty folder. It has no data folder, and so no endgame tables. */
  static async start(program, home, flags) {
    const native = new Native();
    const words = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]);
    const env = { XDG_STATE_HOME: home, XDG_CONFIG_DIRS: home, XDG_DATA_DIRS: home };
    const stdio = ["pipe", "pipe", "inherit"];
    native.process = spawn(program, ["--frontend", "json", ...words], { env, stdio });
    createInterface(native.process.stdout).on("line", (line) => {
      const message = JSON.parse(line);
      native.hear(message);
      if ("ok" in message) native.#waiting.shift()(message);
    });
    await native.settle(await new Promise((replied) => native.#waiting.push(replied)));
    return native;
  }

  send(request) {
    this.process.stdin.write(`${JSON.stringify(request)}\n`);
    return new Promise((replied) => this.#waiting.push(replied));
  }

  close() {
    this.process.stdin.end();
    return new Promise((ended) => this.process.on("exit", ended));
  }
}
