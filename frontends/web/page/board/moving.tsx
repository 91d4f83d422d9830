import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardView, Cell, Motion } from "../protocol.ts";
import { cellNamed, Diagram, translation } from "./diagram.tsx";
import { Column, UNIT } from "./pieces.tsx";

/** The board under the moving piece, once it has gone so many legs. */
function boardAfter(motion: Motion, legs: number): BoardView {
  const change = (cell: Cell): Cell => {
    const jump = motion.legs.slice(0, legs).find((leg) => leg.victim === cell.name);
    if (cell.name === motion.from || jump?.left)
      return { ...cell, side: undefined, king: undefined, stack: undefined, ...jump?.left };
    return jump ? { ...cell, marks: ["ghost"] } : cell;
  };
  return { ...motion.board, cells: motion.board.cells.map(change) };
}

interface MovingProps {
  motion: Motion;
  /** Milliseconds before the piece sets off. */
  pause: number;
  coordinates: boolean;
  onLanding: (captured: boolean) => void;
  onEnd: () => void;
}

/** A diagram in which one piece goes along its route. Give each motion its own key. */
export function Moving({ motion, pause, coordinates, onLanding, onEnd }: MovingProps) {
  const [leg, setLeg] = useState(motion.seen);
  const element = useRef<SVGGElement>(null);
  const mover = motion.legs[leg - 1]?.carried ?? cellNamed(motion.board, motion.from);
  const from = cellNamed(motion.board, motion.legs[leg - 1]?.to ?? motion.from);
  const to = cellNamed(motion.board, motion.legs[leg]?.to);

  useLayoutEffect(() => {
    if (!from || !to || !element.current) {
      onEnd();
      return undefined;
    }
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const jumps = motion.legs[leg]?.victim !== undefined;
    const animation = element.current.animate(
      {
        transform: [
          `${translation(from)} scale(1)`,
          `${translation(middle)} scale(${jumps ? 1.3 : 1.08})`,
          `${translation(to)} scale(1)`,
        ],
      },
      {
        duration: 130 + 70 * Math.sqrt(Math.hypot(to.x - from.x, to.y - from.y) / UNIT),
        delay: leg === motion.seen ? pause : 0,
        easing: "ease-in-out",
        fill: "both",
      },
    );
    animation.onfinish = () => {
      onLanding(jumps);
      setLeg(leg + 1);
    };
    return () => animation.cancel();
  }, [leg]);

  return (
    <Diagram board={boardAfter(motion, leg)} coordinates={coordinates}>
      {mover?.side && from && (
        <g ref={element} style={{ transform: translation(from) }}>
          <Column {...mover} />
        </g>
      )}
    </Diagram>
  );
}
