// The messages of the session, as docs/frontends.md describes them.

export type Side = "white" | "black";
export type Verdict = "inaccuracy" | "mistake" | "blunder";
export type Mark =
  "from" | "to" | "victim" | "must-capture" | "cause" | "chosen" | "ghost" | "end" | "stop";

export interface Point {
  x: number;
  y: number;
}

/** What stands on a cell. */
export interface Pieces {
  side?: Side;
  king?: boolean;
  stack?: { side: Side; king?: boolean; drop: number }[];
}

export interface Cell extends Point, Pieces {
  name: string;
  label: string;
  steps: [left: number, up: number, right: number, down: number];
  marks?: Mark[];
}

export type Ink = "green" | "red" | "yellow" | "blue";

/** An arrow, or with no `to` a circle. */
export interface Shape {
  from: string;
  to?: string;
  colour: Ink;
}

export interface BoardView {
  form: "squares" | "hexagons" | "points";
  width: number;
  height: number;
  pitch: number;
  shade: number;
  outline: Point[];
  tiles: (Point & { shade: number })[];
  lines?: { from: number; to: number }[];
  labels: (Point & { text: string; corner?: number; shade?: number })[];
  numbered?: boolean;
  arrow?: string[];
  shapes?: Shape[];
  cells: Cell[];
}

export interface Motion {
  board: BoardView;
  from: string;
  legs: { to: string; victim?: string; left?: Pieces; carried?: Pieces }[];
  seen: number;
}

export interface StripView {
  side: Side;
  title: string;
  player?: string;
  to_move: boolean;
  taken: number;
  clock?: string;
  short_of_time?: boolean;
  text: string;
}

export interface LineMove {
  node: number;
  move: string;
  side: Side;
  number: number;
  mark?: string;
  opens?: boolean;
  branches?: boolean;
  variation?: boolean;
  undone?: boolean;
  verdict?: Verdict;
}

/** A piece of a paragraph of the notation. */
export interface Run {
  kind: "move" | "comment" | "sign";
  text: string;
  node?: number;
  number?: string;
  joined?: boolean;
  verdict?: Verdict;
  aside?: boolean;
  undone?: boolean;
  drawn?: boolean;
}

export interface AnalysisView {
  running: boolean;
  depth?: number;
  verdict?: string;
  white?: number;
  lines: { score: string; moves: string }[];
}

export interface ReviewView {
  title: string;
  detail: string;
  percent?: number;
  points?: { node: number; chances: number; verdict?: Verdict }[];
  moves?: { ply: number }[];
  ply?: number;
}

export interface PracticeView {
  kind: "puzzle" | "problem" | "mistake" | "lesson" | "guess";
  done: boolean;
  title: string;
  note?: string;
  share?: number;
  tone?: "right" | "wrong";
  buttons: { action: string; label: string; main?: boolean }[];
}

/** The fields of `new`. */
export interface Choices {
  variant: string;
  rules: string;
  level: string;
  side: Side;
  opponent: string;
  seconds: number;
  increment: number;
  odds?: number;
}

export interface ListedGame {
  number: number;
  title?: string;
  details?: string;
  faulty?: boolean;
  current?: boolean;
}

export interface ExploredMove {
  move: string;
  count: number;
  white: number;
  draw: number;
  black: number;
  score?: string;
  text: string;
}

export interface ExplorerView {
  source: string;
  sources: Named[];
  text: string;
  percent?: number;
  moves: ExploredMove[];
  games?: ListedGame[];
  more?: boolean;
}

export interface View extends Choices {
  fen: string;
  turn: Side;
  ply: number;
  node: number;
  result: string;
  line: LineMove[];
  notes: { before?: string; after?: string; mark: string };
  details: Record<string, string | undefined>;
  annotated?: boolean;
  edition?: string;
  alternatives: { node: number; text: string; quiet?: boolean }[];
  variation?: boolean;
  watching?: boolean;
  thinking: boolean;
  busy: boolean;
  filing?: boolean;
  collection?: { title?: string; text: string; count: number; number?: number; percent?: number };
  explorer?: ExplorerView;
  actions: string[];
  board: BoardView;
  held?: string;
  strips: [StripView, StripView];
  title: string;
  status: {
    kind: "over" | "offer" | "resume" | "hint" | "thinking" | "prompt";
    title?: string;
    detail?: string;
  };
  place: string;
  question?: { text: string; options?: string[] };
  analysis?: AnalysisView;
  review?: ReviewView;
  practice?: PracticeView;
}

export interface SessionEvent {
  kind: string;
  text?: string;
  title?: string;
  side?: Side;
  kept?: boolean;
  begins?: boolean;
  solved?: boolean;
  motion?: Motion;
  says?: Fields;
}

export interface Named {
  name: string;
  title: string;
  description?: string;
  /** Of a level that is on the ladder. */
  numbered?: boolean;
}

export interface Group {
  title: string;
  variants: Named[];
}

export interface Passage {
  heading?: string;
  text?: string;
  board?: BoardView;
  move?: string;
}

/** What each query answers. */
export interface Answers {
  pdn: { text: string };
  notation: { paragraphs: { kind: string; depth: number; runs: Run[] }[] };
  diagram: { text: string };
  list: { games: ListedGame[]; more: boolean };
  preview: { board: BoardView };
  choices: {
    variants: Named[];
    groups: Group[];
    levels: Named[];
    ladder: Named[];
    nearest: number;
    odds: Named[];
    next: Choices;
  };
  progress: {
    player: string;
    players: string[];
    title: string;
    summary: string;
    totals: string[];
    top: number;
    results: { rating: number; deviation: number }[];
  };
  export: { text: string };
  rules: { title: string; passages: Passage[] };
  position: { fen: string; turn: Side; board: BoardView; fault?: string };
}

export type Fields = Record<string, unknown>;
export type Request = Fields & { action: string };

export interface Message {
  ok?: boolean;
  error?: string;
  answer?: unknown;
  events?: SessionEvent[];
  view?: View;
  unsaved?: string;
  room?: string;
  several?: boolean;
  fits?: Named[];
}

export const opposite = (side: Side): Side => (side === "white" ? "black" : "white");
