// The page's door to the session, which runs in a worker. docs/frontends.md has the protocol.
import type { Message, Request } from "../page/protocol";
import type { Flags, FromSession, ToSession } from "./messages";

export interface Options {
  /** What the first game is, as on the command line. */
  flags?: Flags;
  /** Has `start` take up this tab's game, or else the last unfinished one that no tab has. */
  resume?: boolean;
  /** Those that the player reads, the best first. The browser's, unless given. */
  languages?: readonly string[];
  onNews(message: Message): void;
  /** The action `save` has made this file, for the page to offer. */
  onSave?(name: string, pdn: string): void;
  /** The session could not be loaded, or has crashed. Every request is rejected from then on. */
  onFailure?(error: Error): void;
}

export interface Connection {
  /** The first is `start`. Replies come in order. */
  send(request: Request): Promise<Message>;
  /** The action `open`, for a file or a text. News follows: `opened`, `games` or `failed`. */
  open(source: Blob | string, name: string, fields?: { force?: boolean }): Promise<Message>;
}

const OWN_GAME = "dama-game";

// Where storage is blocked, merely naming sessionStorage throws.
function withTabStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function connect(options: Options): Connection {
  const worker = new Worker(new URL("engine/worker.js", document.baseURI));
  const waiting: { resolve(reply: Message): void; reject(error: Error): void }[] = [];
  let failure: Error | undefined;

  const post = (message: ToSession) => worker.postMessage(message);

  function fail(cause: string) {
    if (failure) return;
    failure = new Error(cause);
    worker.terminate();
    options.onFailure?.(failure);
    for (const request of waiting.splice(0)) request.reject(failure);
  }

  function ask(request: object, file?: Blob) {
    return new Promise<Message>((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.push({ resolve, reject });
      post({ kind: "request", json: JSON.stringify(request), file });
    });
  }

  worker.onerror = (event) => fail(event.message || "the game could not be loaded");
  worker.onmessage = ({ data }: MessageEvent<FromSession>) => {
    switch (data.kind) {
      case "reply":
        waiting.shift()?.resolve(JSON.parse(data.json) as Message);
        break;
      case "news":
        options.onNews(JSON.parse(data.json) as Message);
        break;
      case "save":
        options.onSave?.(data.name, data.pdn);
        break;
      case "holding":
        withTabStorage((storage) => storage.setItem(OWN_GAME, data.id));
        break;
      case "failure":
        fail(data.cause);
    }
  };

  // A hidden tab may be closed with no further notice.
  document.addEventListener("visibilitychange", () => post({ kind: "store-clocks" }));
  post({
    kind: "connect",
    flags: options.flags ?? {},
    resume: options.resume ?? false,
    languages: options.languages ?? navigator.languages,
    ownGame: withTabStorage((storage) => storage.getItem(OWN_GAME)) ?? undefined,
  });

  return {
    send: (request) => ask(request),
    open: (source, name, fields) =>
      ask({ ...fields, action: "open", argument: name }, new Blob([source])),
  };
}

/**
 * Has the site kept for use offline. Call it once the board is on show. `onUpdate` is called when
 * a new version has arrived; `apply` reloads the page into it. It takes over anyway once every
 * tab has been closed.
 */
export async function install(onUpdate?: (apply: () => void) => void): Promise<void> {
  // There are no service workers on plain HTTP, or where storage is blocked.
  const registration = await Promise.resolve()
    .then(() => navigator.serviceWorker.register("service-worker.js"))
    .catch(() => undefined);
  if (!registration) return;

  const offer = () => {
    const next = registration.waiting;
    if (!next || !navigator.serviceWorker.controller) return;
    onUpdate?.(() => {
      if (next.state !== "installed") return location.reload();
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      next.postMessage("take over");
    });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  watch();
  offer();
}
