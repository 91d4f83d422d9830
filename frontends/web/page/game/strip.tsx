import { PieceIcon } from "../board/pieces.tsx";
import { opposite, type StripView } from "../protocol.ts";

const MOST_PILED = 5;

export function Strip({ strip, place }: { strip: StripView; place: "top" | "bottom" }) {
  return (
    <div class={`strip ${place}`} data-to-move={strip.to_move} role="img" aria-label={strip.text}>
      <PieceIcon side={strip.side} />
      <bdi class="player">{strip.player ?? strip.title}</bdi>
      {strip.player && <span class="colour">{strip.title}</span>}
      {strip.taken > 0 && (
        <span class="taken">
          {Array.from({ length: Math.min(strip.taken, MOST_PILED) }, () => (
            <PieceIcon side={opposite(strip.side)} />
          ))}
          <b>{strip.taken}</b>
        </span>
      )}
      {strip.clock && (
        <span class={strip.short_of_time ? "clock short" : "clock"}>{strip.clock}</span>
      )}
    </div>
  );
}
