// Fetching the program, and the files that it reads.
import type { Files, Installation } from "./engine";

/** What assemble.js found. The addresses are beside this worker, and name their contents. */
declare const SHIPPED: {
  program: string;
  files: Record<string, string>;
  networks: Record<string, string | undefined>;
  puzzles: Record<string, string | undefined>;
  catalogues: Record<string, string | undefined>;
};

interface OwnIndex {
  configs?: string[];
  files?: string[];
}

async function fetchWhole(address: string, cache: RequestCache = "default"): Promise<Response> {
  const response = await fetch(address, { cache }).catch(() => undefined);
  if (!response?.ok) throw new Error(`${address.replace(/\?.*/, "")} could not be downloaded`);
  return response;
}

async function bytesOf(response: Promise<Response>) {
  return new Uint8Array(await (await response).arrayBuffer());
}

// The service worker fetches no network, puzzles or catalogue unasked: a player needs few of them.
async function fetchAndKeep(address: string): Promise<Response> {
  const kept = await Promise.resolve()
    .then(() => caches.open(`dama-networks ${location.pathname}`))
    .catch(() => undefined);
  const known = await kept?.match(address).catch(() => undefined);
  if (known) return known;

  const response = await fetchWhole(address);
  const copy = response.clone();
  void kept
    ?.delete(address, { ignoreSearch: true })
    .then(() => kept.put(address, copy))
    .catch(() => undefined);
  return response;
}

/** The text of a variant's puzzles, by the path that the session knows them by; "" for none. */
export async function downloadPuzzles(path: string): Promise<string> {
  const address = SHIPPED.puzzles[path];
  return address ? (await fetchAndKeep(address)).text() : "";
}

export class Networks {
  private readonly asked = new Map<string, Promise<Files>>();

  /** A shipped variant's network, which may be its base's. After a failure, it can be asked again. */
  of(variant: string): Promise<Files> {
    const address = SHIPPED.networks[variant];
    if (!address) return Promise.resolve({});
    let files = this.asked.get(address);
    if (!files) {
      files = bytesOf(fetchAndKeep(address)).then((bytes) => ({
        [`/dama/variants/${address.replace(/\?.*/, "")}`]: bytes,
      }));
      files.catch(() => this.asked.delete(address));
      this.asked.set(address, files);
    }
    return files;
  }
}

// There is no telling which networks a script or a variant of the user's will use.
export async function downloadOwn(networks: Networks) {
  const ownFile = (name: string) =>
    fetchWhole(`../own/${name.split("/").map(encodeURIComponent).join("/")}`, "no-cache");
  const index = (await (await ownFile("index.json")).json().catch(() => {
    throw new Error("own/index.json is not JSON");
  })) as OwnIndex;
  const { configs = [], files: others = [] } = index;
  const names = [...configs, ...others];
  const parts = await Promise.all([
    ...names.map(async (name) => ({ [`/own/dama/${name}`]: await bytesOf(ownFile(name)) })),
    ...(names.length ? Object.keys(SHIPPED.networks) : []).map((name) => networks.of(name)),
  ]);
  return {
    files: Object.assign({ ...SHIPPED.files }, ...parts) as Files,
    configs: configs.map((name) => `/own/dama/${name}`),
  };
}

export async function download(
  languages: readonly string[],
  networks: Networks,
): Promise<Installation> {
  const language =
    languages
      .map((tag) => tag.replace(/-.*/, "").toLowerCase())
      .find((code) => code === "en" || Object.hasOwn(SHIPPED.catalogues, code)) ?? "en";
  const address = SHIPPED.catalogues[language];
  // Compiling as it arrives would need the host to give the right media type.
  const [program, { files, configs }, catalogue] = await Promise.all([
    bytesOf(fetchWhole(SHIPPED.program)).then((bytes) => WebAssembly.compile(bytes)),
    downloadOwn(networks),
    address ? bytesOf(fetchAndKeep(address)) : undefined,
  ]);
  if (catalogue) files[`/dama/po/${language}/LC_MESSAGES/dama.mo`] = catalogue;
  return { program, files, configs, language };
}
