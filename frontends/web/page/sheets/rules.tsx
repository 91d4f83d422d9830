import { useAnswer } from "../answer.ts";
import type { Props } from "../app.ts";
import { Diagram } from "../board/diagram.tsx";
import { commands, type CommandName } from "../commands.tsx";
import { words } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const Keys = () => (
  <section class="keys">
    <h3>{words.shortcuts}</h3>
    <p>{words.boardKeys}</p>
    <dl>
      {Object.entries(commands).map(
        ([name, { key }]) =>
          key && (
            <div key={name}>
              <dt>{words.commands[name as CommandName]}</dt>
              <dd>
                <kbd>{words.keys[key] ?? key}</kbd>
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
    <Dialog app={app} title={words.commands.rules} tall>
      <article class="rules" aria-label={view.title} tabIndex={0}>
        <h3>{view.title}</h3>
        <p>{words.howToMove}</p>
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
