import type { Presence } from "./elsewhere/room.ts";
import type { Ink, Motion, Named, View } from "./protocol.ts";
import type { Settings } from "./settings.ts";

/** What lies over the game. sheets/sheets.tsx has the component for each. */
export type Sheet =
  | { name: "menu" | "variants" | "rules" | "notes" | "open" | "share" | "settings" | "invitation" }
  | { name: "details" }
  | { name: "progress" }
  | { name: "new"; fen?: string; opponent?: string }
  | { name: "practice" }
  | { name: "games"; title: string }
  | { name: "fits"; variants: Named[] }
  | { name: "unsaved"; leave: () => void };

/** Stays until it is dismissed. */
export interface Alert {
  title?: string;
  text?: string;
  remedy?: { label: string; run: () => void };
}

/** A move that is still to be animated, and the view that it led to. */
export interface Frame {
  motion: Motion;
  view: View;
  /** Whether it follows another at once. */
  queued: boolean;
}

export interface State {
  settings: Settings;
  view?: View;
  frames: Frame[];
  editing?: boolean;
  /** Whether the card for notes is open, and the pen that has been taken from it. */
  writing?: boolean;
  pen?: Ink;
  sheet?: Sheet;
  alert?: Alert;
  /** A passing remark, or why a request was refused. */
  remark?: { text: string; refusal: boolean };
  /** The last few things for a screen reader to say. */
  spoken: { id: number; text: string }[];
  /** The game has just ended, as against being shown at its end. */
  ended?: boolean;
  /** Whether a friend elsewhere can be played, and how things stand while one is. */
  canInvite?: boolean;
  presence?: Presence;
}

export class Store {
  private readonly listeners = new Set<() => void>();

  constructor(public state: State) {}

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  subscribe(listener: () => void): void {
    this.listeners.add(listener);
  }
}
