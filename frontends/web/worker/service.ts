// The service worker: it keeps one whole version of the site, and serves that with or without a
// network. A new version waits until every tab has been closed, or a page asks for it.

/** From assemble.js: a digest of the site, and each file's address with a digest of its own. */
declare const SITE: { version: string; files: Record<string, string> };
declare const self: ServiceWorkerGlobalScope;

const FAMILY = `dama-site ${self.registration.scope} `;
const CACHE = FAMILY + SITE.version;
const OWN = new URL("own/", self.registration.scope).href;
const PATIENCE_MILLISECONDS = 3000;

async function digestOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

// A site that is only half uploaded is not kept. Hosts may add to a page, so that goes unchecked.
async function keep(cache: Cache, address: string, digest?: string) {
  const response = await fetch(address, { cache: "no-cache" });
  const checks = digest !== undefined && !address.endsWith(".html");
  if (!response.ok || (checks && (await digestOf(response)) !== digest))
    throw new Error(`${address} is not of this version`);
  // A page cannot be given a response that was redirected.
  await cache.put(address, new Response(response.body, response));
}

async function keepSite() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(SITE.files).map(([file, digest]) => keep(cache, file, digest)));
  await keep(cache, `${OWN}index.json`);
  const index = (await (await cache.match(`${OWN}index.json`))?.json()) as Record<string, string[]>;
  const names = [...(index.configs ?? []), ...(index.files ?? [])];
  await Promise.all(
    names.map((name) => keep(cache, OWN + name.split("/").map(encodeURIComponent).join("/"))),
  );
}

async function dropOtherVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

// The user's own files may change at any time, so the network comes first for those.
async function serve(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const url = new URL(request.url);
  if (request.url.startsWith(OWN)) {
    const patience = new Promise((done) => setTimeout(done, PATIENCE_MILLISECONDS));
    await Promise.race([keep(cache, request.url).catch(() => undefined), patience]);
  }
  const address = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const kept = await cache.match(request.mode === "navigate" ? address : request.url);
  return kept ?? (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepSite()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(self.registration.scope))
    event.respondWith(serve(event.request).catch(() => fetch(event.request)));
});
// A running tab has all of the program that it needs, so it loses nothing by this.
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));

export {};
