// `dama web` with no browser: what it serves, to whom, and the relay's rooms and limits.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, utimesSync } from "node:fs";
import { type IncomingMessage, request, type RequestOptions } from "node:http";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { DAMA, Server } from "./hosts.ts";
import { timeout } from "./scene.ts";
import { newKey, Visitor } from "./visitor.ts";

const UPGRADE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": Buffer.alloc(16).toString("base64"),
};

function served(name: string, body: (server: Server) => Promise<void>) {
  void test(name, { timeout }, async (t) => {
    const server = new Server();
    t.after(() => server.close());
    await body(server);
  });
}

/** The path goes as it is written, which fetch() would not allow. */
function ask(server: Server, path: string, options: RequestOptions = {}) {
  return new Promise<IncomingMessage>((answered, failed) => {
    request(server.url, { path, agent: false, ...options }, answered)
      .on("upgrade", (response, socket) => {
        socket.destroy();
        answered(response);
      })
      .on("error", failed)
      .end();
  });
}

async function statusOf(...question: Parameters<typeof ask>) {
  return (await ask(...question)).resume().statusCode;
}

async function pair({ url }: Server, key = newKey()) {
  const host = await Visitor.knock(url, undefined, key);
  const { room } = await host.next("room");
  const guest = await Visitor.knock(url, room);
  assert.equal((await guest.next("room")).seat, 1);
  return { host, guest, room };
}

served("the link is on 127.0.0.1, and carries the game's flags", async (server) => {
  await server.start("--variant", "turkish", "--fen", "W:Wa2,b2:Ba7");
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+\/#variant=turkish&fen=W:Wa2,b2:Ba7$/);
});

served("it serves the site and the user's scripts, and no other file", async (server) => {
  server.write("config/dama/init.lua", "-- mine");
  server.write("config/dama/diary.txt", "private");
  await server.start();
  assert.match(await text(await ask(server, "/")), /<title>/);
  assert.equal(await text(await ask(server, "/own/configs/0/init.lua")), "-- mine");
  assert.match(await text(await ask(server, "/own/qr.svg?text=link")), /^<svg/);
  assert.equal(await statusOf(server, "/", { method: "POST" }), 405);

  // web.so lies beside the site's folder.
  for (const path of [
    ...["/../web.so", "/%2e%2e/web.so", "/engine/..%2f..%2fweb.so", "/engine", "/index.html%00"],
    ...["/own/configs/0/diary.txt", `/${server.home}/config/dama/diary.txt`, "/own/qr.svg"],
  ])
    assert.match(`${await statusOf(server, path)} for ${path}`, /^40[04] /);
});

served("an install has the page too", async (server) => {
  const options = ["-C", dirname(DAMA), "--no-rebuild", "--destdir", server.home];
  const log = execFileSync("meson", ["install", ...options]).toString();
  server.program = join(/^Installing dama to (.*)/m.exec(log)?.[1] ?? "", "dama");
  await server.start();
  for (const path of ["/", "/engine/dama.wasm", "/engine/turkish.weights", "/licences.txt"])
    assert.equal(await statusOf(server, path), 200, path);
});

served("another origin or host name is refused", async (server) => {
  await server.start("--host", "dama.example");
  const { host, port } = new URL(server.url);
  for (const [isAllowed, headers] of [
    [true, { origin: `http://${host}` }],
    [true, { host: `localhost:${port}`, origin: `http://localhost:${port}` }],
    [true, { host: "dama.example", origin: "https://dama.example" }],
    [false, { origin: "http://other.example" }],
    [false, { origin: "http://127.0.0.1:1" }],
    [false, { origin: "null" }],
    [false, { host: `other.example:${port}` }],
    [false, { host: "other.example", origin: "http://other.example" }],
  ] as const) {
    const statuses = [
      await statusOf(server, "/", { headers }),
      await statusOf(server, "/relay", { headers: { ...UPGRADE, ...headers } }),
    ];
    assert.deepEqual(statuses, isAllowed ? [200, 101] : [403, 403], JSON.stringify(headers));
  }
});

served("a room has two seats, and a third visitor can only listen", async (server) => {
  await server.start();
  const { host, guest, room } = await pair(server);
  assert.match(room, /^[0-9a-f]{32}$/);
  const watcher = await Visitor.knock(server.url, room);
  assert.equal((await watcher.next("room")).seat, undefined);

  guest.say({ word: "<ğ>", seat: 0 });
  for (const visitor of [host, guest, watcher]) {
    const { seat, says } = await visitor.next("says");
    assert.deepEqual({ seat, word: says.word }, { seat: 1, word: "<ğ>" });
  }
  watcher.say({ word: "mine" });
  await watcher.next("error");
  host.say({ word: "next" });
  assert.deepEqual((await guest.next("says")).says, { word: "next" });
  guest.socket.close();
  while ((await host.next("present")).present[1]);
});

served("seats and the log outlast the server, even with a line cut short", async (server) => {
  const key = newKey();
  await server.start();
  const { host, room } = await pair(server, key);
  for (const number of [1, 2]) {
    host.say({ number });
    await host.next("says");
  }
  await server.kill();
  appendFileSync(join(server.home, "state/dama/rooms", room), '\n{"seat":0,"ti');

  await server.start();
  assert.equal((await (await Visitor.knock(server.url, room)).next("room")).seat, undefined);
  const back = await Visitor.knock(server.url, room, key, 1);
  const { seat, length } = await back.next("room");
  assert.deepEqual({ seat, length }, { seat: 0, length: 2 });
  back.say({ number: 3 });
  for (const number of [2, 3]) assert.deepEqual((await back.next("says")).says, { number });
});

served("a bad knock is turned away with its cause", async (server) => {
  const later = newKey();
  server.write(`state/dama/rooms/${later}`, `\ndama room 2\n${newKey()}`);
  await server.start();
  for (const [knock, cause] of [
    [{ key: newKey(), room: newKey() }, /no such game/],
    [{ key: newKey(), room: "../rooms" }, /no such game/],
    [{ key: newKey(), room: later }, /later version/],
    [{ key: "short" }, /32 hexadecimal/],
    ["text", /JSON object/],
  ] as const) {
    const visitor = await Visitor.dial(server.url);
    visitor.say(knock);
    assert.match((await visitor.next("error")).error, cause);
    await visitor.next("closed");
  }
});

served("a message's size and the rate of messages are limited", async (server) => {
  await server.start();
  const { host, guest } = await pair(server);
  const ofSize = (bytes: number) => ({ a: "a".repeat(bytes - '{"a":""}'.length) });
  host.say(ofSize(2048));
  assert.deepEqual((await guest.next("says")).says, ofSize(2048));
  host.say(ofSize(2049));
  await host.next("closed");

  for (let number = 0; number < 4000; number++) guest.say({ number });
  for (let number = 0; number < 99; number++)
    assert.deepEqual((await guest.next("says")).says, { number });
  assert.match((await guest.next("error")).error, /20 messages a second/);
});

served("watchers, a room's log and the rooms are limited", async (server) => {
  const [key, room] = [newKey(), newKey()];
  const entries = '\n{"seat":0,"time":1,"says":{}}'.repeat(5000);
  const path = server.write(
    `state/dama/rooms/${room}`,
    `\ndama room 1\n${key}\n${newKey()}${entries}`,
  );
  for (let count = 1; count < 5000; count++) server.write(`state/dama/rooms/${newKey()}`, key);
  await server.start();
  const knock = (who?: string) => Visitor.knock(server.url, room, who, 5000);

  for (let count = 0; count < 32; count++) await (await knock()).next("room");
  assert.match((await (await knock()).next("error")).error, /full/);
  const player = await knock(key);
  player.say({});
  assert.match((await player.next("error")).error, /5000 messages/);
  assert.match((await (await Visitor.knock(server.url)).next("error")).error, /5000 rooms/);

  const monthAgo = Date.now() / 1000 - 31 * 24 * 60 * 60;
  utimesSync(path, monthAgo, monthAgo);
  await (await Visitor.knock(server.url)).next("room");
  assert(!existsSync(path));
});

served("it ends well when asked to", async (server) => {
  await server.start();
  await pair(server);
  assert(server.process);
  server.process.kill("SIGTERM");
  assert.deepEqual(await once(server.process, "exit"), [0, null]);
});
