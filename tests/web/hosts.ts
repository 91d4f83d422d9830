// The browser and the servers. tests/web/run says in the environment where things are.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

export const { ROOT = "", SITE = "", DAMA = "", CHROMIUM } = process.env;

const FOLDER = "/any/folder/";
const TYPES: Record<string, string | undefined> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const launch = () => chromium.launch({ executablePath: CHROMIUM });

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
