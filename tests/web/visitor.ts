// A client of the relay that is no page.
import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { Attendance, Entry, Welcome } from "../../frontends/web/page/elsewhere/relay.ts";

type Heard = Partial<Welcome & Attendance & Entry & { error: string; closed: number }>;
type Having<Key extends keyof Heard> = Heard & Required<Pick<Heard, Key>>;

export const newKey = () => randomBytes(16).toString("hex");

export class Visitor {
  private readonly heard: Heard[] = [];
  private readonly changes = new EventEmitter();

  private constructor(readonly socket: WebSocket) {
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data as string) as Heard);
    socket.onclose = ({ code }) => this.hear({ closed: code });
  }

  static async dial(link: string): Promise<Visitor> {
    const visitor = new Visitor(new WebSocket(new URL("relay", link.replace("http", "ws"))));
    await once(visitor.socket, "open");
    return visitor;
  }

  /** With no `room`, the relay makes one. */
  static async knock(link: string, room?: string, key = newKey(), from = 0): Promise<Visitor> {
    const visitor = await Visitor.dial(link);
    visitor.say({ room, key, from });
    return visitor;
  }

  say(message: unknown): void {
    this.socket.send(JSON.stringify(message));
  }

  /** The next message that has this key. Rejects if the connection closes first. */
  async next<Key extends keyof Heard>(key: Key): Promise<Having<Key>> {
    const passed: Heard[] = [];
    for (;;) {
      const message = this.heard.shift();
      if (!message) await once(this.changes, "change");
      else if (key in message) return message as Having<Key>;
      else if (message.closed) throw new Error(`closed after ${JSON.stringify(passed.at(-1))}`);
      else passed.push(message);
    }
  }

  private hear(message: Heard): void {
    this.heard.push(message);
    this.changes.emit("change");
  }
}
