import type { ComponentChildren } from "preact";
import type { BoardView, Cell, Mark, Shape } from "../protocol.ts";
import { Piece, UNIT } from "./pieces.tsx";

export interface Point {
  x: number;
  y: number;
}

export const centre = (cell: Cell): Point => ({
  x: (cell.column + 0.5) * UNIT,
  y: (cell.row + 0.5) * UNIT,
});

export const cellNamed = (board: BoardView, name?: string) =>
  board.cells.find((cell) => cell.name === name);

export const translation = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

function Ground({ board }: { board: BoardView }) {
  const squares = (shade: string) =>
    board.ground
      .flatMap((row, y) =>
        Array.from(row, (kind, x) =>
          kind === shade ? `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h-${UNIT}z` : "",
        ),
      )
      .join("");
  return (
    <g class={board.plain ? "ground plain" : "ground"}>
      <rect width="100%" height="100%" />
      <path class="dark" d={squares("d")} />
      <path class="hole" d={squares("h")} />
    </g>
  );
}

function Coordinates({ board }: { board: BoardView }) {
  const label = (text: string, column: number, row: number, x: number, y: number) => (
    <text
      class={board.plain ? "l" : board.ground[row]?.[column]}
      x={column * UNIT + x}
      y={row * UNIT + y}
    >
      {text}
    </text>
  );
  return (
    <g class="coordinates">
      {board.ranks?.map((rank, row) => label(rank, 0, row, 3, 19))}
      {board.files?.map((file, column) => label(file, column, board.height - 1, 85, 95))}
      {!board.ranks && board.cells.map((cell) => label(cell.name, cell.column, cell.row, 2, 18))}
    </g>
  );
}

function Square({ cell, lifted }: { cell: Cell; lifted: boolean }) {
  const has = (mark: Mark) => cell.marks?.includes(mark);
  const tint = has("chosen") ? "chosen" : has("from") || has("to") ? "last" : undefined;
  return (
    <g style={{ transform: translation(centre(cell)) }}>
      {tint && <rect class={tint} x="-50" y="-50" width={UNIT} height={UNIT} />}
      {has("victim") && !cell.side && <path class="victim" d="M-13-13 13 13M13-13-13 13" />}
      {has("must-capture") && <circle class="must-capture" r="45" />}
      {has("cause") && <circle class="must-capture cause" r="45" />}
      {cell.side && (
        <g class={lifted || has("ghost") ? "ghost" : undefined}>
          <Piece side={cell.side} king={cell.king} />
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
  const [from, to] = [shape.from, shape.to]
    .flatMap((name) => cellNamed(board, name) ?? [])
    .map(centre);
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
  const route = (board.arrow ?? []).flatMap((name) => cellNamed(board, name) ?? []).map(centre);
  return (
    <svg
      class="diagram"
      viewBox={`0 0 ${board.width * UNIT} ${board.height * UNIT}`}
      aria-hidden="true"
    >
      <Ground board={board} />
      {coordinates && <Coordinates board={board} />}
      {board.cells.map(
        (cell) =>
          (cell.side ?? cell.marks) && (
            <Square key={cell.name} cell={cell} lifted={cell.name === lifted} />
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
