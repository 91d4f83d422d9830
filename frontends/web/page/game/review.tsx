import type { TargetedEvent } from "preact";
import type { App } from "../app.ts";
import { CommandButton } from "../commands.tsx";
import { IconButton } from "../controls.tsx";
import type { ReviewView } from "../protocol.ts";
import { _ } from "../words.ts";

interface ReviewProps {
  app: App;
  review: ReviewView;
}

/** White's chances through the game, under an unseen slider that goes to any move. */
function Graph({ app, review: { points = [], moves = [], ply = 0 } }: ReviewProps) {
  const last = Math.max(points.length - 1, 1);
  const x = (index: number) => (100 * index) / last;
  const y = (index: number) => 100 * (1 - (points[index]?.chances ?? 0.5));
  const go = (event: TargetedEvent<HTMLInputElement>) =>
    app.send("goto", points[event.currentTarget.valueAsNumber]?.node);
  return (
    <div class="graph">
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d={`M0 100${points.map((_, i) => `L${x(i)} ${y(i)}`).join("")}V100z`} />
        </svg>
        <line class="level" x2="100%" y1="50%" y2="50%" />
        <line class="cursor" x1={`${x(ply)}%`} x2={`${x(ply)}%`} y2="100%" />
        {moves.map(({ ply: at }) => (
          <circle key={at} class={points[at]?.verdict} cx={`${x(at)}%`} cy={`${y(at)}%`} r="4" />
        ))}
      </svg>
      <input
        type="range"
        aria-label={_("White's chances, move by move")}
        aria-valuetext={app.state.view?.place}
        max={last}
        value={ply}
        onInput={go}
      />
    </div>
  );
}

export function Review({ app, review }: ReviewProps) {
  return (
    <section class="card review" aria-label={_("Review")}>
      <div class="heading">
        <h2>{review.title}</h2>
        <IconButton
          icon="close"
          label={_("Close the review")}
          onClick={() => app.send("review", "off")}
        />
      </div>
      {review.points ? (
        <Graph app={app} review={review} />
      ) : (
        <progress aria-label={review.title} max={100} value={review.percent} />
      )}
      <p tabIndex={0}>{review.detail}</p>
      {review.points && (
        <div class="buttons">
          {(["retry", "better", "shot", "mistake"] as const).map((name) => (
            <CommandButton key={name} app={app} name={name} class="button" />
          ))}
        </div>
      )}
    </section>
  );
}
