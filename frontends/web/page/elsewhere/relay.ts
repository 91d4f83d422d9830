// The line to the relay of `dama web`, which mends itself. It knows nothing of the game.
import type { Fields } from "../protocol.ts";

/** Something that a player has said, as the relay has logged it. */
export interface Entry {
  seat: number;
  time: number;
  says: Fields;
}

export interface Welcome {
  room: string;
  /** A watcher has none. */
  seat?: number;
  time: number;
  /** Of the log. */
  length: number;
}

export interface Attendance {
  /** By seat. */
  present: [boolean, boolean];
  /** Whether both seats have been taken. */
  full: boolean;
}

export interface Listener {
  /** The log is now whole, up to the time of this welcome. */
  onJoin(welcome: Welcome): void;
  onEntry(entry: Entry): void;
  onAttendance(attendance: Attendance): void;
  onDrop(): void;
  /** The relay has turned the page away, and the line is closed. */
  onRefusal(cause: string): void;
}

const KEY = "dama.seat";
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** A line can die without closing, so one that owes an answer for so long is given up. */
const PATIENCE_MS = 8000;

/** Whether the site is served by `dama web`. */
export const hasRelay: Promise<boolean> = fetch("own/index.json")
  .then(async (response) => ((await response.json()) as Fields).relay === true)
  .catch(() => false);

/** The secret that holds this browser's seats. Where storage is blocked, the tab keeps it. */
function seatKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const key = localStorage.getItem(KEY) ?? fresh;
    localStorage.setItem(KEY, key);
    return key;
  } catch {
    const { key = fresh } = (history.state ?? {}) as { key?: string };
    history.replaceState({ key }, "");
    return key;
  }
}

export class Relay {
  readonly log: Entry[] = [];
  private readonly key = seatKey();
  private socket?: WebSocket;
  /** Kept until the entries that it announces have come. */
  private welcome?: Welcome;
  private joined = false;
  /** The last thing said. It is said again on a new line, unless the log has grown since. */
  private unheard?: Fields;
  private retryMs = FIRST_RETRY_MS;
  private timer?: number;

  /** With no `room`, the relay makes one. */
  constructor(
    private room: string | undefined,
    private readonly listener: Listener,
  ) {
    this.dial();
  }

  say(says: Fields): void {
    if (this.joined) {
      this.socket?.send(JSON.stringify(says));
      if (!this.unheard) this.after(PATIENCE_MS, () => this.redial());
    }
    this.unheard = says;
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.welcome = undefined;
    this.joined = false;
  }

  private after(milliseconds: number, deed: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(deed, milliseconds);
  }

  private dial(): void {
    const { key, room, log } = this;
    const socket = new WebSocket(new URL("relay", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ key, room, from: log.length }));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.receive(data);
    socket.onclose = () => this.redial();
    this.socket = socket;
    this.after(PATIENCE_MS, () => this.redial());
  }

  private redial(): void {
    this.close();
    this.after(this.retryMs, () => this.dial());
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    this.listener.onDrop();
  }

  private receive(text: string): void {
    const message = JSON.parse(text) as Entry | Welcome | Attendance | { error: string };
    if ("error" in message) {
      this.close();
      this.listener.onRefusal(message.error);
    } else if ("present" in message) {
      this.listener.onAttendance(message);
    } else if ("room" in message) {
      this.welcome = message;
      this.room = message.room;
    } else {
      this.log.push(message);
      this.unheard = undefined;
      if (this.joined) {
        clearTimeout(this.timer);
        this.listener.onEntry(message);
      }
    }
    if (this.welcome && this.log.length >= this.welcome.length) this.join(this.welcome);
  }

  private join(welcome: Welcome): void {
    const { unheard } = this;
    clearTimeout(this.timer);
    this.welcome = this.unheard = undefined;
    this.joined = true;
    this.retryMs = FIRST_RETRY_MS;
    if (unheard) this.say(unheard);
    this.listener.onJoin(welcome);
  }
}
