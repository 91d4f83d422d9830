import type { Pieces, Side } from "../protocol.ts";

/** The side of a square, in the units of every drawing. */
export const UNIT = 100;

function Disc({ side }: { side: Side }) {
  return (
    <g class={`disc ${side}`}>
      <radialGradient id={`${side}-face`} cx="0.38" cy="0.28" r="0.85">
        <stop class="lit" />
        <stop class="shaded" offset="1" />
      </radialGradient>
      <g id={side} class={`disc ${side}`}>
        <circle cy="6" r="41" opacity="0.22" />
        <circle class="edge" cy="3" r="39" />
        <circle class="face" cy="-3" r="39" fill={`url(#${side}-face)`} />
        <circle class="groove" cy="-3" r="29" />
      </g>
    </g>
  );
}

/** The shapes that every Piece refers to. The page holds them once. */
export const PieceShapes = () => (
  <svg class="unseen" aria-hidden="true">
    <defs>
      <Disc side="white" />
      <Disc side="black" />
      <path id="crown" d="M-17 9-22-15-9-5 0-22 9-5 22-15 17 9zM-16 15h32" />
    </defs>
  </svg>
);

/** Centred on the origin. */
export const Piece = ({ side, king }: { side: Side; king?: boolean }) => (
  <>
    <use href={`#${side}`} />
    {king ? (
      <use class={`crown ${side}`} href="#crown" />
    ) : (
      <circle class={`boss ${side}`} cy="-3" r="17" />
    )}
  </>
);

/** One piece, or a column, in which a dot on its rim tells a buried king. */
export function Column({ side, king, stack }: Pieces) {
  if (!stack) return side ? <Piece side={side} king={king} /> : null;
  const discs = stack.map((piece, depth) => (
    <g transform={`translate(0 ${piece.drop}) scale(0.84)`}>
      <Piece side={piece.side} king={piece.king} />
      {depth > 0 && piece.king && <circle class={`crown ${piece.side}`} cy="35" r="4" />}
    </g>
  ));
  return <>{discs.reverse()}</>;
}

export const PieceIcon = (props: { side: Side; king?: boolean }) => (
  <svg class="piece-icon" viewBox="-48 -48 96 96" aria-hidden="true">
    <Piece {...props} />
  </svg>
);
