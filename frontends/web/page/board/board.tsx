import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BoardView, Cell } from "../protocol.ts";
import { _ } from "../words.ts";
import { cellNamed, Diagram, type Point, translation } from "./diagram.tsx";
import { Piece, UNIT } from "./pieces.tsx";

/** How many pixels a pointer goes before a tap becomes a drag. */
const SLOP = 8;

const steps: Record<string, [columns: number, rows: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * The next cell in a direction. Where only every other square is in play, up and down zigzag
 * within a pair of columns, so that every cell can be reached.
 */
function neighbour(board: BoardView, from: Cell, [columns, rows]: [number, number]) {
  const distance = (cell: Cell) =>
    Math.abs(cell.row - from.row) * 100 +
    Math.abs(cell.column - from.column) * 2 +
    Number(cell.column >> 1 !== from.column >> 1);
  const isAhead = (cell: Cell) =>
    Math.sign(cell.row - from.row) === rows &&
    (rows !== 0 || Math.sign(cell.column - from.column) === columns);
  return board.cells.filter(isAhead).sort((a, b) => distance(a) - distance(b))[0];
}

interface Press {
  cell: Cell;
  start: Point;
  /** Set once the pointer has moved: whether the piece came along. */
  lifting?: Promise<boolean>;
  released?: boolean;
}

interface BoardProps {
  board: BoardView;
  coordinates: boolean;
  /** Shown in place of the board's own diagram. */
  picture?: ComponentChildren;
  onTap: (square: string) => void;
  /** A drag begins. Says whether the piece may be dragged. */
  onLift: (square: string) => Promise<boolean>;
  onDrop: (from: string, to: string) => Promise<unknown>;
  onCancel?: () => void;
  children?: ComponentChildren;
}

/** A diagram under a button for each square, for fingers, mice, keys and screen readers. */
export function Board(props: BoardProps) {
  const { board } = props;
  const element = useRef<HTMLDivElement>(null);
  const press = useRef<Press>();
  const [pointer, setPointer] = useState<Point>();
  const [lifted, setLifted] = useState<Cell>();
  const [focused, setFocused] = useState<string>();
  const tabStop =
    cellNamed(board, focused) ?? board.cells.find((cell) => cell.row > board.height / 2);

  function pointOf(event: PointerEvent): Point {
    const box = element.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: ((event.clientX - box.x) / box.width) * board.width * UNIT,
      y: ((event.clientY - box.y) / box.height) * board.height * UNIT,
    };
  }

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>, cell: Cell) {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { cell, start: { x: event.clientX, y: event.clientY } };
  }

  function onPointerMove(event: PointerEvent) {
    const held = press.current;
    if (!held || held.released || !event.isPrimary) return;
    const gone = Math.hypot(event.clientX - held.start.x, event.clientY - held.start.y);
    if (!held.lifting && gone < SLOP) return;
    setPointer(pointOf(event));
    held.lifting ??= (async () => {
      const comes = held.cell.side !== undefined && (await props.onLift(held.cell.name));
      if (comes && !held.released) setLifted(held.cell);
      return comes;
    })();
  }

  async function onRelease(event: PointerEvent) {
    const held = press.current;
    if (!held || held.released || !event.isPrimary) return;
    held.released = true;
    const { x, y } = pointOf(event);
    const [column, row] = [Math.floor(x / UNIT), Math.floor(y / UNIT)];
    const target = board.cells.find((cell) => cell.column === column && cell.row === row);
    if (held.lifting && target && event.type === "pointerup") {
      const from = held.cell.name;
      if (target.name === from && !held.cell.side) props.onTap(from);
      else if (target.name !== from && (await held.lifting)) await props.onDrop(from, target.name);
    }
    setLifted(undefined);
  }

  function onClick(event: MouseEvent, cell: Cell) {
    const endsDrag = event.detail > 0 && press.current?.lifting;
    press.current = undefined;
    if (!endsDrag) props.onTap(cell.name);
  }

  function onKeyDown(event: KeyboardEvent, cell: Cell) {
    const step = event.altKey ? undefined : steps[event.key];
    if (step) {
      const next = neighbour(board, cell, step);
      element.current?.querySelectorAll("button")[board.cells.indexOf(next ?? cell)]?.focus();
    } else if (props.onCancel && ["Escape", "Backspace"].includes(event.key)) {
      props.onCancel();
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div class="board" style={{ "--columns": board.width, "--rows": board.height }}>
      {props.picture ?? (
        <Diagram board={board} coordinates={props.coordinates} lifted={lifted?.name}>
          {lifted?.side && pointer && (
            <g style={{ transform: `${translation(pointer)} scale(1.35)` }}>
              <Piece side={lifted.side} king={lifted.king} />
            </g>
          )}
        </Diagram>
      )}
      <div
        class="squares"
        role="group"
        aria-label={_("Board")}
        ref={element}
        onPointerMove={onPointerMove}
        onPointerUp={(event) => void onRelease(event)}
        onPointerCancel={(event) => void onRelease(event)}
        onContextMenu={(event) => {
          event.preventDefault();
          if (event.button === 2) props.onCancel?.();
        }}
      >
        {board.cells.map((cell) => (
          <button
            key={cell.name}
            data-square={cell.name}
            aria-label={cell.label}
            tabIndex={cell === tabStop ? 0 : -1}
            style={{ gridArea: `${cell.row + 1} / ${cell.column + 1}` }}
            onFocus={() => setFocused(cell.name)}
            onPointerDown={(event) => onPointerDown(event, cell)}
            onClick={(event) => onClick(event, cell)}
            onKeyDown={(event) => onKeyDown(event, cell)}
          />
        ))}
      </div>
      {props.children}
    </div>
  );
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".squares [tabindex='0']")?.focus();
}
