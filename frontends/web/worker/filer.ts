// The session's file tasks, over the stored games and the files that the page hands in.
import { decode } from "./decode";
import { downloadPuzzles } from "./downloads";
import { causeOf, type Engine, type Pointer } from "./engine";
import type { Claim, Store, StoredGame } from "./store";

/** In the order of file_task. */
export const TASKS = ["open", "pick", "again", "autosave", "resume", "save", "read"] as const;
export type Task = (typeof TASKS)[number];

/** As in game_source. */
const GAMES_OF_FILE = 0;

const MOST_MEGABYTES = 128;
const SLICE_MILLISECONDS = 20;
const REPORT_MILLISECONDS = 250;
/** A tab that is reloaded may start before its old self has let go of its game. */
const HANDOVER_MILLISECONDS = 1500;

interface Source {
  text: string;
  name: string;
  isStored?: boolean;
  remark?: string;
}

/** How far a text has been read. */
interface Reading {
  source: Source;
  at: number;
}

/** A game_place. */
type Place = Uint8Array;

/** Hands a task's answer to the session. */
type Answer = () => void;

function momentOf(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replaceAll("-", ".").replace("T", " ");
}

/** As a pdn_input must give it. */
function cleaned(text: string): string {
  return text.replace(/\r\n?/g, "\n").replaceAll("\0", "\x1a");
}

export class Filer {
  /** The file of the request `open` that is in hand. */
  offered: Blob | undefined;
  /** A few words on the game that `resume` would give, as of the start. */
  resumable: string | undefined;

  /** The last file that had several games. */
  private collection: Source | undefined;
  private origin: { source: Source; place: Place } | undefined;
  /** What the call to C that is under way reads. */
  private reading: Reading | undefined;
  /** By source, how many lists have been asked for. */
  private readonly listings: number[] = [];
  private first: { game: StoredGame; claim: Claim } | undefined;
  private sliceEnd = 0;

  constructor(
    private readonly engine: Engine,
    private readonly host: Pointer,
    private readonly store: Store,
  ) {}

  /** Returns whether there is a game for the first `resume`: the tab's own, or else the latest. */
  async prepare(resumes: boolean, ownGame: string | undefined): Promise<boolean> {
    try {
      if (resumes && ownGame) {
        const { game, claim } = await this.store.take(ownGame, HANDOVER_MILLISECONDS);
        this.first = game && claim && { game, claim };
        if (this.first) return true;
      }
      for (const { id } of await this.store.games()) {
        const { game, claim } = await this.store.take(id);
        if (!game || !claim) continue;
        const resumable = this.describeUnfinished(game);
        if (resumable && resumes && ownGame !== "") this.first = { game, claim };
        else claim.unlock();
        this.resumable = resumable;
        break;
      }
    } catch {
      // The player hears of it when there is a game to keep.
    }
    return this.first !== undefined;
  }

  async run(task: Task, path: string, place: Place, variant: Pointer): Promise<Answer> {
    try {
      switch (task) {
        case "open":
          return this.play(await this.offeredAs(path), place);
        case "pick":
          if (!this.collection) throw new Error("no games have been listed");
          return this.play(this.collection, place);
        case "again":
          if (!this.origin) throw new Error("no game has been opened");
          return this.play(this.origin.source, this.origin.place, variant);
        case "autosave":
          return this.playStored(await this.store.take(path), place);
        case "resume":
          return this.playStored(await this.takeUnfinished(), place);
        case "read": {
          const text = await downloadPuzzles(path);
          return () => this.engine.call("filed", this.host, null, path, text);
        }
        case "save":
          return () => this.engine.call("filed", this.host, null, path, null);
      }
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      return () => this.engine.call("filed", this.host, causeOf(error), null, null);
    }
  }

  /** Reads a list, until it is whole or another from that source is asked for. */
  async list(source: number, tell: (report: Answer, isWanted: () => boolean) => void) {
    const listing = (this.listings[source] = (this.listings[source] ?? 0) + 1);
    const isWanted = () => this.listings[source] === listing;
    const report = (done: boolean, error: string | null = null) =>
      tell(() => this.engine.call("listed", this.host, source, done, error), isWanted);
    try {
      if (source === GAMES_OF_FILE) await this.listFile(isWanted, () => report(false));
      else await this.listStored(isWanted);
      report(true);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      report(true, causeOf(error));
    }
  }

  read(start: Pointer, room: number): number {
    if (!this.reading) return 0;
    const { source, at } = this.reading;
    const { read, written } = this.engine.fill(start, room, source.text.slice(at, at + room));
    this.reading.at += read;
    return written;
  }

  private withText<T>(reading: Reading, call: () => T): T {
    this.reading = reading;
    const result = call();
    this.reading = undefined;
    return result;
  }

  /** Now and then it lets the game on the board go on. */
  private async breathe() {
    if (performance.now() < this.sliceEnd) return;
    await new Promise((resume) => setTimeout(resume));
    this.sliceEnd = performance.now() + SLICE_MILLISECONDS;
  }

  private async listFile(isWanted: () => boolean, report: () => void) {
    const source = (this.collection = this.reading?.source);
    if (!source) throw new Error("no file has been opened");
    const reading = { source, at: 0 };
    const more = () => this.engine.call("list_more", this.host, source.name, source.text.length);
    await this.breathe();
    for (let due = 0; isWanted() && this.withText(reading, more);) {
      if (performance.now() >= due) {
        report();
        due = performance.now() + REPORT_MILLISECONDS;
      }
      await this.breathe();
    }
  }

  private async listStored(isWanted: () => boolean) {
    for (const game of await this.store.games()) {
      await this.breathe();
      if (!isWanted()) return;
      const source = this.sourceOf(game);
      this.withText({ source, at: 0 }, () =>
        this.engine.call("list_stored", this.host, source.name, game.id, momentOf(game.changed)),
      );
    }
  }

  private sourceOf(game: StoredGame): Source {
    return { text: cleaned(game.pdn), name: this.engine.say("My Games"), isStored: true };
  }

  private describeUnfinished(game: StoredGame): string | undefined {
    const describe = () => this.engine.call("describe_unfinished", this.host);
    return (
      this.engine.take(this.withText({ source: this.sourceOf(game), at: 0 }, describe)) || undefined
    );
  }

  private play(source: Source, place: Place, variant = 0, claim?: Claim, onBoard = false): Answer {
    const { name, remark = null, isStored = false } = source;
    const play = () =>
      this.engine.call("play", this.host, name, place, variant, remark, isStored, !!claim, onBoard);
    return () => {
      if (!this.withText({ source, at: 0 }, play)) return claim?.unlock();
      this.origin = { source, place };
      if (claim) this.store.hold(claim);
    };
  }

  private playStored({ game, claim }: { game?: StoredGame; claim?: Claim }, place: Place): Answer {
    if (!game) throw new Error("that game is no longer stored");
    const source = this.sourceOf(game);
    if (!claim)
      source.remark = this.engine.say("That game is open already, so this is a copy of it.");
    return this.play(source, place, 0, claim, game.id === this.store.heldId);
  }

  private async offeredAs(name: string): Promise<Source> {
    const file = this.offered;
    if (!file) throw new Error(`${name}: a page cannot open a file by its name`);
    if (file.size > MOST_MEGABYTES << 20)
      throw new Error(
        this.engine.say("%s: a browser opens files of up to %zu MB", name, MOST_MEGABYTES),
      );
    const { text, guessed } = decode(new Uint8Array(await file.arrayBuffer()));
    const remark =
      guessed && this.engine.say("Its text is not UTF-8, and was read as %s.", guessed);
    return { text: cleaned(text), name, remark };
  }

  private async takeUnfinished(): Promise<{ game: StoredGame; claim: Claim }> {
    const first = this.first;
    this.first = undefined;
    if (first) return first;

    for (const known of await this.store.games()) {
      await this.breathe();
      if (!this.describeUnfinished(known)) continue;
      const { game, claim } = await this.store.take(known.id);
      if (game && claim) return { game, claim };
    }
    throw new Error(this.engine.say("no game is waiting to be resumed"));
  }
}
