import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BoardView, Cell, Ink, Point, Shape } from "../protocol.ts";
import { _ } from "../words.ts";
import { cellNamed, Diagram, Drawing, translation } from "./diagram.tsx";
import { Column, UNIT } from "./pieces.tsx";

/** How many pixels a pointer goes before a tap becomes a drag. */
const SLOP = 8;
/** How many the wheel goes for a step. A mouse gives more at each notch, and a touchpad fewer. */
const WHEEL_STEP = 40;
/** For the second button: alone, with Shift, with Ctrl or Alt, and with both. */
const INKS = ["green", "red", "blue", "yellow"] as const;

/** In the order of a cell's steps. */
const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];

interface Press {
  cell: Cell;
  start: Point;
  /** Set once the pointer has moved: whether the piece came along. */
  lifting?: Promise<boolean>;
  released?: boolean;
  /** Set if it draws, and moves no piece. */
  ink?: Ink;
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
  /** With a pen, a tap or a drag draws, as the second button always does. */
  pen?: Ink;
  onDraw?: (shape: Shape) => void;
  onStep?: (action: "back" | "forward") => void;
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
  const [sketch, setSketch] = useState<Shape>();
  /** After a click, Left and Right step through the game until another key wakes the cursor. */
  const [cursorRests, setCursorRests] = useState(false);
  const wheel = useRef(0);
  const tabStop =
    cellNamed(board, focused) ?? board.cells.find((cell) => cell.y > board.height / 2 + UNIT / 2);

  function pointOf(event: PointerEvent): Point {
    const box = element.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: ((event.clientX - box.x) / box.width) * board.width,
      y: ((event.clientY - box.y) / box.height) * board.height,
    };
  }

  function cellUnder(event: PointerEvent): Cell | undefined {
    const { x, y } = pointOf(event);
    return board.cells.find(
      (cell) => Math.abs(cell.x - x) <= board.pitch / 2 && Math.abs(cell.y - y) <= UNIT / 2,
    );
  }

  function shapeOf(event: PointerEvent, { cell, ink }: Press): Shape | undefined {
    const to = cellUnder(event)?.name;
    return ink && to
      ? { from: cell.name, to: to === cell.name ? undefined : to, colour: ink }
      : undefined;
  }

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>, cell: Cell) {
    const draws = event.button === 2 && props.onDraw && !props.onCancel;
    const keys = Number(event.shiftKey) + 2 * Number(event.ctrlKey || event.altKey);
    if (event.button === 2) props.onCancel?.();
    if (!event.isPrimary || (event.button !== 0 && !draws)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const ink = draws && (keys || !props.pen) ? INKS[keys] : props.pen;
    press.current = { cell, start: { x: event.clientX, y: event.clientY }, ink };
    setCursorRests(true);
  }

  function onWheel(event: WheelEvent) {
    if (!props.onStep || event.ctrlKey) return;
    event.preventDefault();
    wheel.current += event.deltaY;
    if (Math.abs(wheel.current) < WHEEL_STEP) return;
    props.onStep(wheel.current > 0 ? "forward" : "back");
    wheel.current = 0;
  }

  function onPointerMove(event: PointerEvent) {
    const held = press.current;
    if (!held || held.released || !event.isPrimary) return;
    setSketch(shapeOf(event, held));
    if (held.ink) return;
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
    const [target, shape] = [cellUnder(event), shapeOf(event, held)];
    setSketch(undefined);
    if (shape && event.type === "pointerup") props.onDraw?.(shape);
    if (held.lifting && target && event.type === "pointerup") {
      const from = held.cell.name;
      if (target.name === from && !held.cell.side) props.onTap(from);
      else if (target.name !== from && (await held.lifting)) await props.onDrop(from, target.name);
    }
    setLifted(undefined);
  }

  function onClick(event: MouseEvent, cell: Cell) {
    const endsDrag = event.detail > 0 && (press.current?.lifting ?? press.current?.ink);
    press.current = undefined;
    if (endsDrag) return;
    if (props.pen) props.onDraw?.({ from: cell.name, colour: props.pen });
    else props.onTap(cell.name);
  }

  function onKeyDown(event: KeyboardEvent, cell: Cell) {
    const next = event.altKey ? undefined : cell.steps[ARROWS.indexOf(event.key)];
    if (props.onStep && cursorRests && ["ArrowLeft", "ArrowRight"].includes(event.key)) return;
    if (next !== undefined || ["Enter", " "].includes(event.key)) setCursorRests(false);
    if (event.key === "Escape" && !props.onCancel) setCursorRests(true);
    if (next !== undefined) {
      element.current?.querySelectorAll("button")[next]?.focus();
    } else if (props.onCancel && ["Escape", "Backspace"].includes(event.key)) {
      props.onCancel();
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div
      class="board"
      style={{ "--columns": board.width, "--rows": board.height, "--pitch": board.pitch }}
    >
      {props.picture ?? (
        <Diagram board={board} coordinates={props.coordinates} lifted={lifted?.name}>
          {sketch && <Drawing board={board} shape={sketch} />}
          {lifted?.side && pointer && (
            <g style={{ transform: `${translation(pointer)} scale(1.35)` }}>
              <Column {...lifted} />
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
        onContextMenu={(event) => event.preventDefault()}
        onWheel={onWheel}
        onKeyUp={(event) => ["Tab", "b"].includes(event.key) && setCursorRests(false)}
        data-pen={props.pen}
        data-resting={cursorRests}
      >
        {board.cells.map((cell) => (
          <button
            key={cell.name}
            data-square={cell.name}
            aria-label={cell.label}
            tabIndex={cell === tabStop ? 0 : -1}
            style={{ "--x": cell.x, "--y": cell.y }}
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
