import { useEffect } from "preact/hooks";
import { fortune, type Props } from "../app.ts";
import { PieceIcon } from "../board/pieces.tsx";
import { CommandButton } from "../commands.tsx";
import { IconButton } from "../controls.tsx";
import { _ } from "../words.ts";

const SCRAPS = 70;
/** Its multiples, less their whole parts, are spread evenly but show no pattern. */
const spread = (i: number, irrational: number) => (i * irrational) % 1;

const Confetti = () => (
  <div class="confetti">
    {Array.from({ length: SCRAPS }, (_, i) => (
      <i
        style={{
          "--across": spread(i, Math.SQRT2) * 2 - 1,
          "--up": spread(i, Math.sqrt(3)),
          "--hue": spread(i, Math.sqrt(5)) * 360,
        }}
      />
    ))}
  </div>
);

/** Over the board of an exercise that has just been solved. A step of the lesson gets less. */
export function Cheer({ app, view }: Props) {
  const isSmall = (view.practice?.share ?? 1) < 1;
  useEffect(() => app.sound(isSmall ? "crown" : "win"), []);
  return <div class="cheer">{!isSmall && <Confetti />}</div>;
}

/** The card over the board of a game that has just ended. */
export function Ending({ app, view }: Props) {
  const went = fortune(view);
  const dismiss = () => app.set({ ended: false });
  useEffect(() => app.sound(went), []);
  const beatComputer = went === "win" && view.opponent !== "friend" && !view.watching;
  return (
    <div class={`ending ${went}`}>
      <section aria-labelledby="ending">
        <IconButton icon="close" label={_("Close")} onClick={dismiss} />
        <div class="medal">
          {view.result !== "black" && <PieceIcon side="white" king={went !== "draw"} />}
          {view.result !== "white" && <PieceIcon side="black" king={went !== "draw"} />}
        </div>
        <h2 id="ending">{beatComputer ? _("You win!") : view.status.title}</h2>
        <p>{view.status.detail}</p>
        <div class="buttons">
          <CommandButton app={app} name="review" class="button" onRun={dismiss} />
          <CommandButton app={app} name="rematch" class="button primary" />
        </div>
      </section>
      {went === "win" && <Confetti />}
    </div>
  );
}
