import { useState } from "preact/hooks";
import { useAnswer } from "../answer.ts";
import { download, type Props } from "../app.ts";
import { Field } from "../controls.tsx";
import type { Answers } from "../protocol.ts";
import { _ } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const LEVELS_A_LINE = 5;
const MOST_DOTS = 60;

/** The rating after each result, in a band as wide as the doubt. */
function Chart({ top, results, summary }: Answers["progress"]) {
  const x = (index: number) => (100 * index) / Math.max(results.length - 1, 1);
  const y = (level: number) => (100 * (top - Math.min(Math.max(level, 1), top))) / (top - 1);
  const line = (deviations: number) =>
    results.map(({ rating, deviation }, i) => `${x(i)},${y(rating + deviations * deviation)}`);
  const levels = Array.from({ length: top / LEVELS_A_LINE + 1 }, (_, i) => i * LEVELS_A_LINE || 1);
  return (
    <svg class="chart" role="img" aria-label={summary}>
      {levels.map((level) => (
        <g key={level}>
          <line x2="100%" y1={`${y(level)}%`} y2={`${y(level)}%`} />
          <text x="-10" y={`${y(level)}%`}>
            {level}
          </text>
        </g>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points={[...line(1), ...line(-1).reverse()].join(" ")} />
        <polyline points={line(0).join(" ")} />
      </svg>
      {results.map(
        ({ rating }, i) =>
          (results.length <= MOST_DOTS || i === results.length - 1) && (
            <circle key={i} cx={`${x(i)}%`} cy={`${y(rating)}%`} r="3.5" />
          ),
      )}
    </svg>
  );
}

export function Progress({ app }: Props) {
  const [chosen, setChosen] = useState("");
  const progress = useAnswer(app, "progress", {}, chosen);
  if (!progress) return null;

  const choose = (name: string) => void app.act("player", name).then(() => setChosen(name));
  const save = async () => {
    const answer = await app.ask("export");
    if (answer) download("progress.json", answer.text, "application/json");
  };
  return (
    <Dialog
      app={app}
      title={_("Progress")}
      footer={
        <>
          <button class="button" onClick={() => void save()}>
            {_("Export")}
          </button>
          <button
            class="button primary"
            onClick={() => app.send("new", undefined, { level: "auto", odds: 0 })}
          >
            {_("Play an even game")}
          </button>
        </>
      }
    >
      <Field label={_("Player")}>
        <input
          type="text"
          aria-label={_("Player")}
          list="players"
          value={progress.player}
          onChange={(event) => choose(event.currentTarget.value)}
        />
        <datalist id="players">
          {progress.players.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </Field>
      <section class="progress">
        <p>{progress.title}</p>
        <h3>{progress.summary}</h3>
        <Chart {...progress} />
        {progress.totals.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </section>
    </Dialog>
  );
}
