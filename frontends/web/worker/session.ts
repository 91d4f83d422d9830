// The session's worker: it does for the C host all that takes time, and talks to the page.
import { download, downloadOwn, Networks } from "./downloads";
import { causeOf, Engine, type HostImports, type Installation, type Pointer } from "./engine";
import { Filer, TASKS, type Task } from "./filer";
import { Lane, type Report } from "./jobs";
import type { FromSession, Greeting, ToSession } from "./messages";
import { Progress } from "./progress";
import { Store } from "./store";

function tell(message: FromSession) {
  postMessage(message);
}

function giveUp(error: unknown) {
  tell({ kind: "failure", cause: causeOf(error) });
}

class Session implements HostImports {
  private readonly host: Pointer;
  private readonly store: Store;
  private readonly filer: Filer;
  private readonly progress: Progress;
  private readonly lanes = new Map<number, Lane>();
  private steps: Promise<unknown> = Promise.resolve();
  private timer: number | undefined;
  private storageHasChanged = false;
  private variant: string | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly installation: Installation,
    private readonly networks: Networks,
    private readonly greeting: Greeting,
  ) {
    const random = Math.floor(Math.random() * 1e9);
    engine.serve(this);
    // Jansson refuses a NUL or half a character, and every flag would be lost with it.
    const flags = JSON.stringify({ ...greeting.flags, random }, (_, value: unknown) =>
      typeof value === "string" ? value.replace(/[\0\p{Cs}]/gu, "\ufffd") : value,
    );
    this.host = engine.call("open", flags);
    if (!this.host) throw new Error("the scripts could not be run");
    if (!engine.call("has_configs", this.host)) installation.configs = [];
    this.store = new Store(
      (id) => tell({ kind: "holding", id }),
      () => {
        this.storageHasChanged = true;
        this.inTurn(() => undefined);
      },
    );
    this.filer = new Filer(engine, this.host, this.store);
    this.progress = new Progress(engine, () => this.inTurn(() => this.syncProgress()));
    this.inTurn(async () => {
      const [resumes] = await Promise.all([
        this.filer.prepare(this.greeting.resume, this.greeting.ownGame),
        this.syncProgress(),
      ]);
      engine.call("resume_at_start", this.host, resumes);
    });
  }

  receive(message: ToSession) {
    if (message.kind === "request") this.inTurn(() => this.answer(message.json, message.file));
    else if (message.kind === "store-clocks")
      this.inTurn(() => {
        if (this.store.heldId) this.engine.call("autosave", this.host);
      });
  }

  // One step at a time, so that each finds the session knowing whether the game is safe.
  private inTurn(step: () => Promise<void> | undefined) {
    this.steps = this.steps
      .then(step)
      .then(async () => {
        await this.store.settle();
        if (!this.storageHasChanged) return;
        this.storageHasChanged = false;
        if (this.store.heldId === undefined) return;
        this.engine.call("autosave", this.host);
        await this.post("news", this.engine.call("news", this.host));
      })
      .catch(giveUp);
  }

  private withNews(change: () => void, isWanted = () => true) {
    this.inTurn(() => {
      if (!isWanted()) return undefined;
      change();
      return this.post("news", this.engine.call("news", this.host));
    });
  }

  // A move is stored before it is shown. Its variant's network comes once there is a board.
  private async post(kind: "reply" | "news", message: Pointer) {
    const json = this.engine.take(message);
    await this.store.settle();
    tell({ kind, json });

    const { view } = JSON.parse(json) as { view?: { variant: string; filing?: boolean } };
    if (!view || view.filing || view.variant === this.variant) return;
    this.variant = view.variant;
    this.networks.of(view.variant).catch(() => undefined);
  }

  private async answer(json: string, file: Blob | undefined) {
    const { seed = "0" } = this.greeting.flags;
    if (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n) {
      const refusal = { ok: false, error: "a seed is a whole number below 2^64", events: [] };
      tell({ kind: "reply", json: JSON.stringify(refusal) });
      return;
    }

    const reloads = (JSON.parse(json) as { action?: unknown } | null)?.action === "reload";
    const own = reloads ? await downloadOwn(this.networks).catch(() => undefined) : undefined;
    if (own) this.engine.install({ ...this.installation, ...own });

    this.filer.offered = file;
    const reply = this.engine.call("send", this.host, json);
    this.filer.offered = undefined;
    // The jobs that it has just started have yet to be sent to a worker.
    if (own && (JSON.parse(this.engine.text(reply)) as { ok: boolean }).ok) {
      Object.assign(this.installation, own);
      for (const lane of this.lanes.values()) lane.retire();
    }
    await this.post("reply", reply);
  }

  private async syncProgress() {
    const failure = await this.progress.sync();
    if (failure) this.withNews(() => this.engine.call("progress_failed", this.host, failure));
  }

  private hear(lane: number, report: Report) {
    if ("failure" in report) this.engine.call("job_failed", this.host, lane, report.failure);
    else this.engine.call("hear", this.host, lane, report.bytes, this.engine.give(report.review));
  }

  js_set_timer(seconds: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => this.withNews(() => this.engine.call("tick", this.host)),
      Math.ceil(seconds * 1000),
    );
  }

  js_start(which: number, job: Pointer, size: number, network: Pointer) {
    const lane =
      this.lanes.get(which) ??
      new Lane(this.installation, this.networks, (report, isWanted) =>
        this.withNews(() => this.hear(which, report), isWanted),
      );
    this.lanes.set(which, lane);
    lane.start(this.engine.bytes(job, size), this.engine.text(network));
  }

  js_hurry(which: number) {
    this.lanes.get(which)?.hurry();
  }

  js_cancel(which: number) {
    this.lanes.get(which)?.cancel();
  }

  js_autosave(pdn: Pointer) {
    return this.engine.give(this.store.write(this.engine.text(pdn)));
  }

  js_release() {
    this.store.hold();
  }

  js_file(
    index: number,
    path: Pointer,
    place: Pointer,
    placeSize: number,
    variant: Pointer,
    pdn: Pointer,
  ) {
    const task = TASKS[index] as Task;
    const name = this.engine.text(path);
    if (task === "save") tell({ kind: "save", name, pdn: this.engine.text(pdn) });
    this.filer
      .run(task, name, this.engine.bytes(place, placeSize), variant)
      .then((answer) => this.withNews(answer), giveUp);
  }

  js_list(source: number) {
    this.filer.list(source, (report, isWanted) => this.withNews(report, isWanted)).catch(giveUp);
  }

  js_fold(text: Pointer) {
    return this.engine.give(this.engine.text(text).normalize().replace(/[İı]/g, "i").toLowerCase());
  }

  js_read(_: Pointer, text: Pointer, room: number) {
    return this.filer.read(text, room);
  }

  js_resumable() {
    return this.engine.give(this.filer.resumable);
  }

  js_progress() {
    return this.engine.give(this.progress.text);
  }

  js_change_progress(text: Pointer, changes: Pointer) {
    this.progress.change(this.engine.text(text), this.engine.text(changes));
    this.inTurn(() => this.syncProgress());
  }
}

async function open(greeting: Greeting): Promise<Session> {
  const networks = new Networks();
  const installation = await download(greeting.languages, networks);
  return new Session(await Engine.start(installation), installation, networks, greeting);
}

/** The worker's whole life. Its first message is the greeting. */
export function runSession() {
  onmessage = ({ data: greeting }: MessageEvent<Greeting>) => {
    const session = open(greeting);
    session.catch(giveUp);
    onmessage = ({ data }: MessageEvent<ToSession>) => {
      session.then((opened) => opened.receive(data), giveUp);
    };
  };
}
