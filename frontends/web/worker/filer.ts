// The session's file tasks, over the stored games and the files that the page hands in.
import { decode } from "./decode";
import { causeOf, type Engine, type Pointer } from "./engine";
import type { Claim, Store, StoredGame } from "./store";

/** In the order of file_task. */
export const TASKS = ["open", "pick", "again", "games", "resume", "save"] as const;
export type Task = (typeof TASKS)[number];

const MOST_MEGABYTES = 64;
const SLICE_MILLISECONDS = 20;
/** A tab that is reloaded may start before its old self has let go of its game. */
const HANDOVER_MILLISECONDS = 1500;

interface Source {
  text: string;
  name: string;
  /** Only for a stored game: when it was written. */
  moment?: string;
  remark?: string;
}

interface Row {
  title: string;
  details: string;
  faulty?: true;
  /** A few words, if it is a stored game that is not over. */
  resumable?: string;
}

interface Place {
  source: Source;
  number: number;
}

/** Hands a task's answer to the session. */
type Answer = () => void;

function momentOf(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replaceAll("-", ".").replace("T", " ");
}

// Every kind of letter i is one, since languages differ on which is the capital of which.
function folded(text: string): string {
  return text.normalize().replace(/[İı]/g, "i").toLowerCase();
}

export class Filer {
  /** The file of the request `open` that is in hand. */
  offered: Blob | undefined;
  /** A few words on the game that `resume` would give, as of the start. */
  resumable: string | undefined;

  private listed: { row: Row; place: Place | string }[] | undefined;
  private origin: Place | undefined;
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
        const { resumable } = await this.rowOf(game);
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

  async run(task: Task, path: string, number: number, variant: Pointer): Promise<Answer> {
    try {
      switch (task) {
        case "open":
          return await this.open(path);
        case "pick":
          return await this.pick(number);
        case "again":
          if (!this.origin) throw new Error("no game has been opened");
          return await this.play(this.origin, variant);
        case "games":
          return await this.listStored();
        case "resume":
          return await this.resume();
        case "save":
          return () => this.engine.call("filed", this.host, null, path, 1);
      }
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      return () => this.engine.call("filed", this.host, causeOf(error), null, 0);
    }
  }

  /** The answer to the query `list`. */
  list(words: string, from: number, count: number): object {
    const sought = folded(words).split(" ");
    const games = (this.listed ?? [])
      .map(({ row: { title, details, faulty } }, i) => ({ number: i + 1, title, details, faulty }))
      .filter(({ number, title, details }) => {
        const line = words && folded(`${number}. ${title} ${details}`);
        return sought.every((word) => line.includes(word));
      });
    return { games: games.slice(from, from + count), more: games.length > from + count };
  }

  private begin({ text, name }: Source, variant: Pointer, whole: boolean): Pointer {
    const bytes = new TextEncoder().encode(text);
    return this.engine.call("reading_open", this.host, bytes, bytes.length, name, variant, whole);
  }

  /** Nothing after the last game. Now and then it lets the game on the board go on. */
  private async next(reading: Pointer, source: Source): Promise<Row | undefined> {
    if (performance.now() > this.sliceEnd) {
      await new Promise((resume) => setTimeout(resume));
      this.sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    const json = this.engine.take(this.engine.call("reading_next", reading, source.moment ?? null));
    const found = JSON.parse(json) as Row | { error?: string };
    if ("title" in found) return found;
    if (found.error) throw new Error(found.error);
    return undefined;
  }

  private async rowsOf(source: Source): Promise<Row[]> {
    const reading = this.begin(source, 0, false);
    try {
      const rows = [];
      for (let row; (row = await this.next(reading, source)); ) rows.push(row);
      return rows;
    } finally {
      this.engine.call("reading_close", reading);
    }
  }

  private sourceOf(game: StoredGame): Source {
    return { text: game.pdn, name: this.engine.say("My Games"), moment: momentOf(game.changed) };
  }

  private async rowOf(game: StoredGame): Promise<Row> {
    try {
      return (await this.rowsOf(this.sourceOf(game)))[0] as Row;
    } catch (error) {
      return { title: "? – ?", details: causeOf(error), faulty: true };
    }
  }

  private async play(place: Place, variant: Pointer, claim?: Claim, onBoard = false) {
    const { source } = place;
    const reading = this.begin(source, variant, true);
    try {
      let row;
      for (let number = 0; number < place.number; number++) row = await this.next(reading, source);
      if (!row || row.faulty) throw new Error(row?.details);
    } catch (error) {
      this.engine.call("reading_close", reading);
      claim?.unlock();
      throw error;
    }
    return () => {
      const path = source.moment ? null : source.name;
      const remark = source.remark ?? null;
      if (this.engine.call("reading_play", reading, path, remark, !!claim, onBoard)) {
        this.origin = place;
        if (claim) this.store.hold(claim);
      } else {
        claim?.unlock();
      }
      this.engine.call("reading_close", reading);
    };
  }

  private playStored(game: StoredGame, claim: Claim | undefined): Promise<Answer> {
    const source = this.sourceOf(game);
    if (!claim) source.remark = this.engine.say("That game is open already, so this is a copy of it.");
    return this.play({ source, number: 1 }, 0, claim, game.id === this.store.heldId);
  }

  private show(listed: NonNullable<Filer["listed"]>, name: string | null): Answer {
    return () => {
      this.listed = listed;
      this.engine.call("filed", this.host, null, name, listed.length);
    };
  }

  private async open(name: string): Promise<Answer> {
    const file = this.offered;
    if (!file) throw new Error(`${name}: a page cannot open a file by its name`);
    if (file.size > MOST_MEGABYTES << 20)
      throw new Error(`${name}: a browser opens files of up to ${MOST_MEGABYTES} MB`);
    const { text, guessed } = decode(new Uint8Array(await file.arrayBuffer()));
    const remark = guessed && this.engine.say("Its text is not UTF-8, and was read as %s.", guessed);
    const source = { text, name, remark };

    const rows = await this.rowsOf(source);
    if (rows.length === 1) return this.play({ source, number: 1 }, 0);
    return this.show(
      rows.map((row, index) => ({ row, place: { source, number: index + 1 } })),
      name,
    );
  }

  private async pick(number: number): Promise<Answer> {
    if (!this.listed) throw new Error("no games have been listed");
    const place = this.listed[number - 1]?.place;
    if (place === undefined)
      throw new Error(
        this.engine.say("there is no game %zu; the last is %zu", number, this.listed.length),
      );
    if (typeof place !== "string") return this.play(place, 0);

    const { game, claim } = await this.store.take(place);
    if (!game) throw new Error("that game is no longer stored");
    return this.playStored(game, claim);
  }

  private async listStored(): Promise<Answer> {
    const listed = [];
    for (const game of await this.store.games())
      listed.push({ row: await this.rowOf(game), place: game.id });
    if (!listed.length) throw new Error(this.engine.say("no game has been kept yet"));
    return this.show(listed, null);
  }

  private async resume(): Promise<Answer> {
    const first = this.first;
    this.first = undefined;
    if (first) return this.playStored(first.game, first.claim);

    for (const known of await this.store.games()) {
      if (!(await this.rowOf(known)).resumable) continue;
      const { game, claim } = await this.store.take(known.id);
      if (game && claim) return this.playStored(game, claim);
    }
    throw new Error(this.engine.say("no game is waiting to be resumed"));
  }
}
