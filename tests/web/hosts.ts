// The browser, the servers and the native program. tests/web/run says in the environment where things are.
import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const { ROOT = "", SITE = "", DAMA = "", CHROMIUM } = process.env;

const FOLDER = "/any/folder/";
const TYPES: Record<string, string | undefined> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A name for this machine, which a browser trusts no more than any host on plain HTTP. */
export const OTHER_NAME = "dama.test";

export const launch = () =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: [`--host-resolver-rules=MAP ${OTHER_NAME} 127.0.0.1`, "--no-proxy-server"],
  });

export interface Host {
  url: string;
  /** Served in place of the site's files of the same names. Null hides one. */
  files: Map<string, string | null>;
  /** The names of the files that have been served. */
  served: string[];
  close: () => void;
}

/** A static host for the built site, in a folder, with no headers but the type. */
export async function serve(): Promise<Host> {
  const files = new Map<string, string | null>();
  const served: string[] = [];
  async function read(path: string) {
    const name = path.slice(FOLDER.length);
    if (!path.startsWith(FOLDER) || files.get(name) === null) throw new Error("not here");
    const body = files.get(name) ?? (await readFile(join(SITE, name)));
    served.push(name);
    return body;
  }
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    read(pathname).then(
      (body) =>
        response
          .setHeader("Content-Type", TYPES[extname(pathname)] ?? "application/octet-stream")
          .end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}index.html`,
    files,
    served,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Someone with folders of their own, in which nothing has been kept yet. */
export class User {
  readonly home = mkdtempSync(join(tmpdir(), "dama-"));
  program = DAMA;

  /** `name` starts with config/, data/ or state/. Returns the file's path. */
  write(name: string, text: string): string {
    const path = join(this.home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  run(words: string[], variables: NodeJS.ProcessEnv = {}) {
    const env = {
      XDG_CONFIG_HOME: join(this.home, "config"),
      XDG_DATA_HOME: join(this.home, "data"),
      XDG_STATE_HOME: join(this.home, "state"),
      XDG_CONFIG_DIRS: this.home,
      XDG_DATA_DIRS: this.home,
      ...variables,
    };
    return spawn(this.program, words, { env, stdio: ["pipe", "pipe", "inherit"] });
  }

  remove(): void {
    rmSync(this.home, { recursive: true });
  }
}

/** `dama web`, on a free port. */
export class Server extends User {
  url = "";
  process?: ChildProcess;

  async start(...flags: string[]): Promise<void> {
    const process = this.run(["web", "--listen", "0", "--no-open", ...flags]);
    this.process = process;
    for await (const line of createInterface(process.stdout)) {
      this.url = line;
      return;
    }
    assert.fail("dama web printed no link");
  }

  /** As in a power cut. */
  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async close(): Promise<void> {
    await this.kill();
    this.remove();
  }
}
