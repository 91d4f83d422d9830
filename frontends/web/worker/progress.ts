// The players' progress in IndexedDB. The session cannot wait, so it reads a copy; its changes are
// applied once more, inside a transaction, to whatever another tab may have stored meanwhile.
import { causeOf, type Engine } from "./engine";
import { inTime, transact } from "./store";

const DATABASE = "dama-progress";
const id = "progress";

export class Progress {
  /** As last stored, with the changes that have yet to be. */
  text = "";
  private unwritten: string[] = [];
  private readonly otherTabs = new BroadcastChannel(DATABASE);

  /** `onStale` is called when another tab has stored something. */
  constructor(
    private readonly engine: Engine,
    onStale: () => void,
  ) {
    this.otherTabs.onmessage = onStale;
  }

  change(text: string, changes: string) {
    this.text = text;
    this.unwritten.push(changes);
  }

  /** Reads, and writes any changes. Returns why that failed; they then wait for the next time. */
  async sync(): Promise<string | undefined> {
    const writes = this.unwritten.length > 0;
    let text = "";
    try {
      await inTime(
        transact(writes ? "readwrite" : "readonly", DATABASE, (store) => {
          const reading = store.get(id) as IDBRequest<{ text: string } | undefined>;
          reading.onsuccess = () => {
            const stored = reading.result?.text ?? "";
            text = this.merged(stored);
            if (text !== stored) store.put({ id, text });
          };
          return reading;
        }),
      );
    } catch (error) {
      return writes ? causeOf(error) : undefined;
    }
    this.text = text;
    this.unwritten = [];
    if (writes) this.otherTabs.postMessage(null);
    return undefined;
  }

  // A damaged or newer document stays as it is, and the session says so when it next reads it.
  private merged(stored: string): string {
    return this.unwritten.reduce(
      (text, changes) =>
        this.engine.take(this.engine.call("merge_progress", text, changes)) || text,
      stored,
    );
  }
}
