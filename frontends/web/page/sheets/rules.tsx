import { useAnswer } from "../answer.ts";
import type { Props } from "../app.ts";
import { Diagram } from "../board/diagram.tsx";
import { CommandButton, commands } from "../commands.tsx";
import { _ } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const keyNames: Record<string, string> = {
  U: "Shift+U",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
};

const Keys = () => (
  <section class="keys">
    <h3>{_("Keyboard shortcuts")}</h3>
    <p>
      {_(
        "On the board, the arrow keys go from square to square, Enter chooses one and Escape takes the choice back.",
      )}
    </p>
    <dl>
      {Object.entries(commands).map(
        ([name, { key, label }]) =>
          key && (
            <div key={name}>
              <dt>{label}</dt>
              <dd>
                <kbd>{keyNames[key] ?? key}</kbd>
              </dd>
            </div>
          ),
      )}
    </dl>
  </section>
);

export function Rules({ app, view }: Props) {
  const passages = useAnswer(app, "rules")?.passages ?? [];
  return (
    <Dialog
      app={app}
      title={_("How to play")}
      tall
      footer={<CommandButton app={app} name="lesson" class="button primary" />}
    >
      <article class="rules" aria-label={view.title} tabIndex={0}>
        <h3>{view.title}</h3>
        <p>
          {_(
            "Tap a piece and then a square, or drag it there. A red ring marks a piece that must capture. If several captures end on the same square, tap the stops of the one you want.",
          )}
        </p>
        {passages.map(({ heading, text, board, move }, i) => (
          <section key={i}>
            {heading && <h3>{heading}</h3>}
            <p>{text}</p>
            {board && (
              <figure>
                <Diagram board={board} coordinates />
                {move && <figcaption>{move}</figcaption>}
              </figure>
            )}
          </section>
        ))}
        <Keys />
      </article>
    </Dialog>
  );
}
