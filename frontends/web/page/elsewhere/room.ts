// A game with a friend elsewhere: carries what the session says to the relay, and back.
import type { App } from "../app.ts";
import type { Fields, Message, Request } from "../protocol.ts";
import { _, sentence } from "../words.ts";
import {
  type Attendance,
  type Entry,
  hasRelay,
  type Listener,
  Relay,
  type Welcome,
} from "./relay.ts";

export interface Presence extends Partial<Attendance> {
  /** The address that invites others. */
  link?: string;
  seat?: number;
  line: "up" | "down" | "closed";
}

/** How long a piece stays where it was put, for the relay to confirm its move. */
const ECHO_MS = 500;
const TOLERATED_DRIFT_SECONDS = 1;

export class Room implements Listener {
  /** Settles when the move that was last entered has come back, or is late. */
  echo?: Promise<void>;
  private onEcho?: () => void;
  private relay?: Relay;
  private presence: Presence = { line: "down" };
  /** The relay's time less the page's, as the session has it. */
  private offset?: number;
  /** How many entries the session has been sent. */
  private heard = 0;
  /** The session hears one thing after another. */
  private steps = Promise.resolve();
  private replaying = false;
  /** How many legs of the player's own move have been shown as they were tapped. */
  private legsSeen = 0;

  /** `target` is the id of a room, or the fields of `new` for a game in a new one. */
  constructor(
    private readonly app: App,
    private readonly target: string | Fields,
  ) {}

  async enter(): Promise<void> {
    const { target } = this;
    if (!(await hasRelay)) {
      this.onRefusal(_("it leads to a friend elsewhere, which only `dama web` can do"));
      return;
    }
    if (this.app.room !== this) return;
    this.relay = new Relay(typeof target === "string" ? target : undefined, this);
    if (typeof target !== "string") this.relay.say({ ...target, action: "new" });
    this.report({});
  }

  /** The browser's Back leads to the room again. */
  leave(): void {
    this.relay?.close();
    this.app.room = undefined;
    this.app.set({ presence: undefined });
    if (location.href === this.presence.link)
      history.pushState(history.state, "", location.pathname);
  }

  /** Sees each of the session's messages first. Says whether it is to be kept off the screen. */
  intercept({ view, events = [] }: Message): boolean {
    if (view?.opponent !== "remote") {
      if (events.some(({ kind }) => kind === "started" || kind === "opened")) this.leave();
      return false;
    }
    if (this.replaying) return true;
    for (const { kind, motion, side, says } of events) {
      if (kind === "stepped") this.legsSeen = motion?.legs.length ?? 0;
      if (kind === "moved" && motion && side === view.side) motion.seen = this.legsSeen;
      if (says) this.relay?.say(says);
      if (says && this.presence.line !== "up")
        this.app.remark(_("That will be sent when the connection is back."));
      if (says?.action === "move") return this.awaitEcho();
    }
    if (!view.held) this.legsSeen = 0;
    return false;
  }

  onJoin({ room, seat, time }: Welcome): void {
    const offset = time - performance.now() / 1000;
    const log = [...(this.relay?.log ?? [])];
    this.report({ line: "up", seat, link: new URL(`#room=${room}`, location.href).href });
    this.inTurn(async () => {
      // A phone's time may stand still while it sleeps, and only `join` sets the session's.
      if (Math.abs(offset - (this.offset ?? Infinity)) > TOLERATED_DRIFT_SECONDS) {
        const now = offset + performance.now() / 1000;
        await this.ask({ action: "join", seat, time: now, force: true });
        this.offset = offset;
        this.heard = 0;
      }
      await this.replay(log.slice(this.heard));
    });
  }

  onEntry(entry: Entry): void {
    this.inTurn(async () => {
      if (!this.heard) return this.replay([entry]);
      this.app.take(await this.hear(entry));
      this.onEcho?.();
    });
  }

  onAttendance(attendance: Attendance): void {
    const arrives = attendance.full && this.presence.full === false;
    this.report(attendance);
    if (!arrives) return;
    if (this.app.state.sheet?.name === "invitation") this.app.show();
    this.app.sound("offer");
  }

  onDrop(): void {
    this.report({ line: "down" });
  }

  onRefusal(cause: string): void {
    const text = sentence(_(cause));
    if (this.app.state.view?.opponent === "remote" && this.heard) {
      const remedy = { label: _("Reload"), run: () => location.reload() };
      this.report({ line: "closed" });
      this.app.set({ alert: { title: _("Not connected"), text, remedy } });
    } else {
      const title =
        typeof this.target === "string"
          ? _("This link could not be opened")
          : _("The game could not start");
      history.replaceState(history.state, "", location.pathname);
      this.leave();
      this.app.set({ alert: { title, text }, sheet: undefined });
    }
  }

  private report(change: Partial<Presence>): void {
    this.presence = { ...this.presence, ...change };
    this.app.set({ presence: this.presence });
  }

  private inTurn(step: () => Promise<void>): void {
    this.steps = this.steps.then(step).catch((error: unknown) => {
      if (this.app.room === this) this.onRefusal((error as Error).message);
    });
  }

  private async ask(request: Request): Promise<Message> {
    const reply = this.app.room === this ? await this.app.session?.send(request) : undefined;
    if (!reply?.ok) throw new Error(reply?.error);
    return reply;
  }

  private async hear(entry: Entry): Promise<Message> {
    const reply = await this.ask({ ...entry, action: "hear" });
    this.heard++;
    return reply;
  }

  /** Shows only where the entries lead. */
  private async replay(entries: Entry[]): Promise<void> {
    const begins = !this.heard;
    const events = [{ kind: begins ? "started" : "jumped" }];
    let last: Message | undefined;
    this.replaying = true;
    for (const entry of entries) {
      last = await this.hear(entry);
      events.push(...(last.events ?? []).filter(({ kind }) => kind === "warning"));
    }
    this.replaying = false;
    if (!last || this.app.room !== this) return;
    this.app.take({ view: last.view, events });
    history.replaceState(history.state, "", this.presence.link);
    if (begins && this.presence.full === false) this.app.show({ name: "invitation" });
  }

  private awaitEcho(): true {
    this.echo = new Promise((settle) => {
      const late = setTimeout(() => void this.app.act("view").then(this.onEcho), ECHO_MS);
      this.onEcho = () => {
        clearTimeout(late);
        settle();
      };
    });
    return true;
  }
}
