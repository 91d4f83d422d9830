import type { ComponentChildren } from "preact";
import type { BoardView, Cell, Mark, Point, Shape } from "../protocol.ts";
import { Column } from "./pieces.tsx";

export const cellNamed = (board: BoardView, name?: string) =>
  board.cells.find((cell) => cell.name === name);

export const translation = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

/** The path round a tile. */
const outline = (board: BoardView, { x, y }: Point = { x: 0, y: 0 }) =>
  `M${board.outline.map((corner) => `${x + corner.x} ${y + corner.y}`).join(" ")}z`;

const paint = (shade: number) => (shade > 100 ? { class: "hole" } : { style: `--shade:${shade}%` });

function Ground({ board }: { board: BoardView }) {
  const at = (cell?: Point) => (cell ? `${cell.x} ${cell.y}` : "");
  const tiles = (shade: number) =>
    board.tiles.map((tile) => (tile.shade === shade ? outline(board, tile) : "")).join("");
  const lines = board.lines?.map(
    ({ from, to }) => `M${at(board.cells[from])} ${at(board.cells[to])}`,
  );
  return (
    <g class="ground">
      <rect width="100%" height="100%" {...paint(board.shade)} />
      {[...new Set(board.tiles.map((tile) => tile.shade))].map((shade) => (
        <path key={shade} d={tiles(shade)} {...paint(shade)} />
      ))}
      {lines && <path class="links" d={lines.join("")} />}
      {lines && (
        <path class="links dots" d={board.cells.map((cell) => `M${at(cell)}h0`).join("")} />
      )}
    </g>
  );
}

const Coordinates = ({ board }: { board: BoardView }) => (
  <g class={board.form === "squares" || board.numbered ? "coordinates" : "coordinates outside"}>
    {board.labels.map(({ text, x, y, corner = 0, shade = 0 }) => (
      <text
        class={shade > 70 ? "pale" : undefined}
        x={x - 3 * corner}
        y={y + 7 - 12 * corner}
        text-anchor={["start", "middle", "end"][corner + 1]}
      >
        {text}
      </text>
    ))}
  </g>
);

function Square({ cell, tile, lifted }: { cell: Cell; tile: string; lifted: boolean }) {
  const has = (mark: Mark) => cell.marks?.includes(mark);
  const tint = has("chosen") ? "chosen" : has("from") || has("to") ? "last" : undefined;
  return (
    <g style={{ transform: translation(cell) }}>
      {tint && <path class={tint} d={tile} />}
      {has("victim") && !cell.side && <path class="victim" d="M-13-13 13 13M13-13-13 13" />}
      {has("must-capture") && <circle class="must-capture" r="45" />}
      {has("cause") && <circle class="must-capture cause" r="45" />}
      {cell.side && (
        <g class={lifted || has("ghost") ? "ghost" : undefined}>
          <Column {...cell} />
        </g>
      )}
      {has("end") && <circle class="end" r="16" />}
      {has("stop") && <circle class="stop" r="16" />}
    </g>
  );
}

function Arrow({ route }: { route: Point[] }) {
  const [before, tip] = route.slice(-2);
  if (!before || !tip) return null;
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const neck = { x: tip.x - 30 * Math.cos(angle), y: tip.y - 30 * Math.sin(angle) };
  return (
    <g class="arrow">
      <polyline points={[...route.slice(0, -1), neck].map(({ x, y }) => `${x},${y}`).join(" ")} />
      <path d="M6 0-38 27V-27z" style={{ transform: `${translation(tip)} rotate(${angle}rad)` }} />
    </g>
  );
}

export function Drawing({ board, shape }: { board: BoardView; shape: Shape }) {
  const [from, to] = [shape.from, shape.to].flatMap((name) => cellNamed(board, name) ?? []);
  return (
    <g data-ink={shape.colour}>
      {from && (to ? <Arrow route={[from, to]} /> : <circle cx={from.x} cy={from.y} r="45" />)}
    </g>
  );
}

interface DiagramProps {
  board: BoardView;
  coordinates?: boolean;
  /** The square whose piece is being dragged. */
  lifted?: string;
  /** Drawn on top. */
  children?: ComponentChildren;
}

/** A picture of a board, which takes no input. */
export function Diagram({ board, coordinates, lifted, children }: DiagramProps) {
  const route = (board.arrow ?? []).flatMap((name) => cellNamed(board, name) ?? []);
  const tile = outline(board);
  return (
    <svg class="diagram" viewBox={`0 0 ${board.width} ${board.height}`} aria-hidden="true">
      <Ground board={board} />
      {coordinates && <Coordinates board={board} />}
      {board.cells.map(
        (cell) =>
          (cell.side ?? cell.marks) && (
            <Square key={cell.name} cell={cell} tile={tile} lifted={cell.name === lifted} />
          ),
      )}
      {board.shapes?.map((shape, i) => (
        <Drawing key={i} board={board} shape={shape} />
      ))}
      <Arrow route={route} />
      {children}
    </svg>
  );
}
