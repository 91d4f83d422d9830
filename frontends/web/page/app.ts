// Carries requests to the session, and turns its messages into the page's state.
import { connect, type Connection, install } from "../worker/client.ts";
import { hasRelay } from "./elsewhere/relay.ts";
import { Room } from "./elsewhere/room.ts";
import { forgetLink } from "./link.ts";
import type { Answers, Fields, Mark, Message, Motion, SessionEvent, View } from "./protocol.ts";
import { applySettings, prefersStillness, type Settings, storeSettings } from "./settings.ts";
import { playSound, type Sound } from "./sound.ts";
import { type Sheet, Store } from "./state.ts";
import { _, language, sentence } from "./words.ts";

const REMARK_MS = 7000;
const SPOKEN_KEPT = 6;

export function download(name: string, text: string, type = "application/x-pdn"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The piece in hand and where it can go, to be spoken. */
function routeLabels({ board }: View): string {
  const inRoute = (mark: Mark) => mark === "chosen" || mark === "end" || mark === "stop";
  return board.cells.flatMap((cell) => (cell.marks?.some(inRoute) ? cell.label : [])).join("; ");
}

/** How a finished game went for those at this screen. Between friends, one of them has won. */
export function fortune(view: View): "win" | "draw" | "loss" {
  if (view.result === "draw") return "draw";
  return view.opponent === "friend" || view.watching || view.result === view.side ? "win" : "loss";
}

export class App extends Store {
  session?: Connection;
  room?: Room;
  private remarkTimer?: number;
  /** Where the game that is on its way comes from. */
  private awaited?: "link" | "file";
  /** Whether the player's hand has already carried the piece to its square. */
  private dropped = false;

  async start(): Promise<void> {
    void hasRelay.then((canInvite) => this.set({ canInvite }));
    await this.connect(location.hash);
    addEventListener("hashchange", () => this.follow(location.hash));
    await install((apply) =>
      this.set({
        alert: this.state.alert ?? {
          title: _("A new version is ready"),
          remedy: { label: _("Update"), run: apply },
        },
      }),
    );
  }

  /** Says whether the action was carried out. If not, the player has been told why. */
  async act(action: string, argument?: string | number, fields?: Fields): Promise<boolean> {
    return this.attempt((session, force) => session.send({ action, argument, ...fields, force }));
  }

  /** The same, for a caller that does not care. */
  send(action: string, argument?: string | number, fields?: Fields): void {
    void this.act(action, argument, fields);
  }

  /** Undefined if the query was refused, and the player has been told why. */
  async ask<Q extends keyof Answers>(query: Q, fields?: Fields): Promise<Answers[Q] | undefined> {
    const reply = await this.exchange((session) => session.send({ action: query, ...fields }));
    if (reply.error) this.remark(sentence(reply.error), true);
    return reply.answer as Answers[Q] | undefined;
  }

  open(source: Blob | string, name: string): void {
    this.awaited = "file";
    void this.attempt((session, force) => session.open(source, name, { force }));
  }

  pick(number: number, action: "pick" | "visit" = "pick"): void {
    this.awaited = "file";
    this.show();
    this.send(action, number);
  }

  /** A game, a position or a link. A text with several games is listed, as a file would be. */
  paste(text: string): void {
    void this.attempt(async (session, force) => {
      const reply = await session.send({ action: "paste", argument: text, force });
      if (reply.several) this.open(text, _("pasted.pdn"));
      return reply.several ? {} : reply;
    });
  }

  /** Enters the room with that id, or makes one for a game with those choices. */
  async meet(target: string | Fields): Promise<void> {
    // The game in hand is left, which `quit` allows only if it is safe or the player insists.
    await this.attempt(async (session, force) => {
      const reply = await session.send({ action: "quit", force });
      if (!reply.ok) return reply;
      this.room?.leave();
      this.room = new Room(this, target);
      void this.room.enter();
      return reply;
    });
  }

  save(): void {
    const today = new Date().toLocaleDateString("sv"); // which is written as in ISO 8601
    this.send("save", `${this.state.view?.variant ?? "dama"}-${today}.pdn`);
  }

  /** Whatever is still moving jumps to its place, so that a tap lands on what is seen. */
  async tap(square: string, dropped = false): Promise<boolean> {
    this.set({ frames: [], remark: undefined });
    this.dropped = dropped;
    const done = await this.act("tap", square);
    await this.room?.echo;
    this.dropped = false;
    return done;
  }

  can(action: string): boolean {
    return this.state.view?.actions.includes(action) ?? false;
  }

  show(sheet?: Sheet): void {
    this.set({ sheet, remark: undefined });
  }

  configure(change: Partial<Settings>): void {
    storeSettings(change);
    this.set({ settings: { ...this.state.settings, ...change } });
    applySettings(this.state.settings);
  }

  sound(name: Sound): void {
    if (this.state.settings.sound) playSound(name);
  }

  remark(text: string, refusal = false): void {
    clearTimeout(this.remarkTimer);
    this.remarkTimer = setTimeout(() => this.set({ remark: undefined }), REMARK_MS);
    this.set({ remark: { text, refusal } });
    this.say(text);
    if (refusal) this.sound("refusal");
  }

  /** The first frame has been played. */
  nextFrame(): void {
    const [played, ...frames] = this.state.frames;
    this.set({ frames });
    if (played) this.soundCrowning(played.motion, played.view);
  }

  private say(text?: string): void {
    const { spoken } = this.state;
    const id = (spoken.at(-1)?.id ?? 0) + 1;
    if (text) this.set({ spoken: [...spoken, { id, text }].slice(-SPOKEN_KEPT) });
  }

  private fail(title: string, cause: string): void {
    const remedy = { label: _("Reload"), run: () => location.reload() };
    this.set({ alert: { title, text: sentence(cause), remedy }, sheet: undefined });
  }

  private async connect(link: string): Promise<void> {
    this.session = connect({
      resume: !link,
      languages: [language],
      onNews: (message) => this.take(message),
      onSave: download,
      onFailure: ({ message }) =>
        this.fail(
          this.state.view ? _("The game has stopped") : _("The game could not start"),
          message,
        ),
    });
    this.awaited = link ? "link" : undefined;
    const { choices: remembered, paced } = this.state.settings;
    const { error, view, room } = await this.exchange((session) =>
      session.send({ action: "start", paced, remembered, link }),
    );
    if (room !== undefined) await this.meet(room);
    else if (error && view) this.refuseLink(error);
    else if (error) this.fail(_("The game could not start"), error);
  }

  private follow(link: string): void {
    if (!link) return;
    this.awaited = "link";
    void this.attempt(
      (session, force) => session.send({ action: "paste", argument: link, force }),
      (cause) => this.refuseLink(cause),
    );
  }

  private refuseLink(cause: string): void {
    this.awaited = undefined;
    forgetLink();
    this.set({ alert: { title: _("This link could not be opened"), text: sentence(cause) } });
  }

  private refuseFile(text: string): void {
    if (this.awaited === "link") this.refuseLink(text);
    else if (this.awaited)
      this.set({ alert: { title: _("That game could not be opened"), text }, sheet: undefined });
    else this.remark(text);
    this.awaited = undefined;
  }

  private async exchange(request: (session: Connection) => Promise<Message>): Promise<Message> {
    // A session that rejects a request has already called onFailure.
    const reply = (this.session && (await request(this.session).catch(() => undefined))) ?? {};
    this.take(reply);
    return reply;
  }

  private async attempt(
    request: (session: Connection, force: boolean) => Promise<Message>,
    refuse = (cause: string) => this.remark(sentence(cause), true),
    force = false,
  ): Promise<boolean> {
    const reply = await this.exchange((session) => request(session, force));
    if (reply.unsaved) {
      this.show({ name: "unsaved", leave: () => void this.attempt(request, refuse, true) });
    } else if (reply.fits) {
      this.show({ name: "fits", variants: reply.fits });
    } else if (reply.room !== undefined) {
      await this.meet(reply.room);
    } else if (reply.error) {
      refuse(reply.error);
    }
    return reply.ok ?? false;
  }

  take({ view, events = [] }: Message): void {
    if (!view || this.room?.intercept({ view, events })) return;
    const before = this.state.view;
    // The first board to be seen is that of the game which is being resumed.
    if (before ?? !view.filing) this.set({ view });
    for (const event of events) this.hear(event, view);
    if (
      view.status.title !== before?.status.title &&
      view.status.kind === "prompt" &&
      !view.practice
    )
      this.say(view.status.title);
    if (view.held && view.held !== before?.held) this.say(routeLabels(view));
  }

  private hear(event: SessionEvent, view: View): void {
    const text = event.text && sentence(event.text);
    switch (event.kind) {
      case "started":
      case "opened":
        this.begin(event, view);
        break;
      case "moved":
      case "stepped":
        if (!this.room && (view.opponent === "friend" || event.side === view.side)) forgetLink();
        if (event.motion) this.animate(event.motion, view);
        this.say(text);
        break;
      case "jumped":
        this.set({ frames: [], ended: false, remark: undefined });
        this.say(view.place);
        break;
      case "ended":
        this.set({ ended: true, remark: undefined });
        this.say(text);
        break;
      case "exercise":
        this.set({ ended: event.solved, remark: undefined });
        if (event.begins)
          this.set({ editing: false, writing: false, pen: undefined, sheet: undefined });
        this.say(text);
        break;
      case "offer":
        this.sound("offer");
        this.say(text);
        break;
      case "reviewed":
        this.say(view.review?.detail);
        break;
      case "games":
        this.awaited = undefined;
        this.show({ name: "games", title: event.title ?? _("My Games") });
        break;
      case "failed":
        this.refuseFile(text ?? "");
        break;
      case "warning":
        this.set({
          alert: { text, remedy: { label: _("Download the game"), run: () => this.save() } },
        });
        break;
      case "error":
        this.set({ alert: { title: event.title, text } });
        break;
      case "recovered":
        this.set({ alert: undefined });
        break;
      case "message":
      case "reverted":
      case "saved":
      case "shown":
        if (text) this.remark(text);
        break;
      default:
        this.say(text);
    }
  }

  private begin(event: SessionEvent, view: View): void {
    if (this.awaited !== "link" && !this.room) forgetLink();
    this.awaited = undefined;
    this.set({ frames: [], ended: false, editing: false, sheet: undefined, remark: undefined });
    this.say(view.title);
    if (this.state.alert?.title === _("That game could not be opened"))
      this.set({ alert: undefined });
    if (event.kept) this.remark(_("The last game is in My Games."));
    if (event.kind === "started") this.remember();
  }

  /** Keeps the choices in the view for the next visit. */
  remember(): void {
    if (!this.state.view || this.room) return;
    const { variant, rules, level, side, opponent, seconds, increment } = this.state.view;
    storeSettings({ choices: { variant, rules, level, side, opponent, seconds, increment } });
  }

  private animate(motion: Motion, view: View): void {
    const { frames } = this.state;
    const isThere = this.dropped && motion.legs.length - motion.seen <= 1;
    if (isThere || prefersStillness() || document.hidden) {
      this.sound(motion.legs.at(-1)?.victim ? "capture" : "move");
      this.soundCrowning(motion, view);
    } else {
      this.set({ frames: [...frames, { motion, view, queued: frames.length > 0 }] });
    }
  }

  private soundCrowning(motion: Motion, view: View): void {
    const wasKing = motion.board.cells.some((cell) => cell.name === motion.from && cell.king);
    const end = motion.legs.at(-1)?.to;
    if (!wasKing && view.board.cells.some((cell) => cell.name === end && cell.king))
      this.sound("crown");
  }
}

/** What a component of a running game is given. */
export interface Props {
  app: App;
  view: View;
}
