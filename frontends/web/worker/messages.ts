// What passes between the page and the session's worker.

export interface Flags {
  variant?: string;
  rules?: string;
  level?: string;
  side?: string;
  opponent?: string;
  fen?: string;
  /** A whole number, as text. */
  seed?: string;
}

export interface Greeting {
  kind: "connect";
  flags: Flags;
  resume: boolean;
  languages: readonly string[];
  /** The stored game that this tab had before it was reloaded; "" for one that was not stored. */
  ownGame: string | undefined;
}

export type ToSession =
  Greeting | { kind: "request"; json: string; file: Blob | undefined } | { kind: "store-clocks" };

export type FromSession =
  | { kind: "reply" | "news"; json: string }
  | { kind: "save"; name: string; pdn: string }
  | { kind: "holding"; id: string }
  | { kind: "failure"; cause: string };
