// The games that are saved as they are played, in IndexedDB. Whoever plays one has a Web Lock on
// it, which ends with the tab however that ends.
import { causeOf } from "./engine";

export interface StoredGame {
  id: string;
  pdn: string;
  /** Milliseconds since 1970. */
  changed: number;
}

export interface Claim {
  id: string;
  unlock(): void;
  /** What was last read or written. */
  pdn?: string;
  /** The latest that was to be written. */
  wanted?: string;
  /** Why the last write failed. */
  failure?: string;
}

const DATABASE = "dama";
/** Each database has one store. */
const STORE = "games";
const PATIENCE_MILLISECONDS = 5000;

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Gives nothing if another tab has the game. Plain HTTP has no locks, and there all succeed. */
function lock(id: string, waitMilliseconds = 0): Promise<Claim | undefined> {
  const how = waitMilliseconds
    ? { signal: AbortSignal.timeout(waitMilliseconds) }
    : { ifAvailable: true };
  return new Promise<Claim | undefined>((resolve, reject) => {
    navigator.locks
      .request(`dama-game ${id}`, how, (granted) =>
        granted ? new Promise<void>((unlock) => resolve({ id, unlock })) : resolve(undefined),
      )
      .catch(reject);
  }).catch(() => (how.signal?.aborted ? undefined : { id, unlock: () => undefined }));
}

function openDatabase(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error ?? new Error("storage is blocked"));
  });
}

/** The connection is never kept, so it cannot go stale or hold up a later version. */
export async function transact<T>(
  mode: IDBTransactionMode,
  name: string,
  work: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const database = await openDatabase(name);
  return new Promise<T>((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = work(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error("storage is blocked"));
  }).finally(() => database.close());
}

export function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MILLISECONDS, new Error("storage does not answer"));
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** False, with nothing written, if someone else has changed the game. */
async function replace(claim: Claim, pdn: string): Promise<boolean> {
  const isIntact = (found?: StoredGame) => !found || found.pdn === claim.pdn;
  const before = await transact("readwrite", DATABASE, (games) => {
    const reading = games.get(claim.id) as IDBRequest<StoredGame | undefined>;
    reading.onsuccess = () => {
      if (isIntact(reading.result) && reading.result?.pdn !== pdn)
        games.put({ id: claim.id, pdn, changed: Date.now() } satisfies StoredGame);
    };
    return reading;
  });
  return isIntact(before);
}

export class Store {
  private held: Claim | undefined;
  private writes: Promise<unknown> = Promise.resolve();

  /**
   * `onHold` is told which game this tab has, or "". `onChange` is called when writes of that game
   * start to fail, and when they work again.
   */
  constructor(
    private readonly onHold: (id: string) => void,
    private readonly onChange: () => void,
  ) {}

  get heldId(): string | undefined {
    return this.held?.id;
  }

  /** Waits for the writes so far, unless they are known to be failing. */
  async settle() {
    if (!this.held?.failure) await this.writes;
  }

  /** Begins a write, and returns why the last one failed. */
  write(pdn: string): string | undefined {
    const claim = (this.held ??= { id: "", unlock: () => undefined });
    claim.wanted = pdn;
    this.writes = this.writes.then(async () => {
      if (claim.wanted !== pdn) return;
      const failed = claim.failure !== undefined;
      claim.failure = await inTime(this.put(claim, pdn)).then(
        () => undefined,
        (error: unknown) => causeOf(error),
      );
      if (claim === this.held && failed !== (claim.failure !== undefined)) this.onChange();
    });
    return claim.failure;
  }

  // If another tab has changed the game, what it did stands, and this one gets a new place.
  private async put(claim: Claim, pdn: string) {
    while (!claim.id || !(await replace(claim, pdn))) {
      claim.unlock();
      Object.assign(claim, await lock(newId()));
    }
    claim.pdn = pdn;
    if (claim === this.held) this.onHold(claim.id);
  }

  /** Lets go of the game in hand. Later writes go to `claim`, or else to a new game. */
  hold(claim?: Claim) {
    const last = this.held;
    this.held = claim;
    this.writes = this.writes.then(() => last?.unlock());
    this.onHold(claim?.id ?? "");
  }

  /** The last to be changed comes first. */
  async games(): Promise<StoredGame[]> {
    await this.settle();
    const all = transact(
      "readonly",
      DATABASE,
      (games) => games.getAll() as IDBRequest<StoredGame[]>,
    );
    return (await inTime(all)).sort((a, b) => b.changed - a.changed);
  }

  /** A game as it is now, with a claim unless it is being played. The lock comes first. */
  async take(id: string, waitMilliseconds = 0): Promise<{ game?: StoredGame; claim?: Claim }> {
    await this.settle();
    const claim = id === this.heldId ? undefined : await lock(id, waitMilliseconds);
    let game: StoredGame | undefined;
    try {
      game = await inTime(
        transact(
          "readonly",
          DATABASE,
          (games) => games.get(id) as IDBRequest<StoredGame | undefined>,
        ),
      );
    } finally {
      if (!game) claim?.unlock();
    }
    return { game, claim: game && claim && { ...claim, pdn: game.pdn } };
  }
}
