import { useState } from "preact/hooks";
import type { Props } from "../app.ts";
import { CommandButton } from "../commands.tsx";
import { Field, Segments } from "../controls.tsx";
import { Moves, Notes } from "../game/moves.tsx";
import { words } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const MARKS = { "": "–", "!": "!", "!!": "!!", "!?": "!?", "?!": "?!", "?": "?", "??": "??" };

export function MovesAndNotes({ app, view }: Props) {
  const [comment, setComment] = useState("");
  /** The node that the player is being asked about deleting. */
  const [doomed, setDoomed] = useState<number>();
  const current = view.line.find((move) => move.node === view.node);

  async function addComment(event: Event) {
    event.preventDefault();
    if (await app.act("comment", comment.trim())) setComment("");
  }

  const footer =
    doomed === view.node ? (
      <>
        <p role="alert">{words.cutQuestion}</p>
        <button class="button" onClick={() => setDoomed(undefined)}>
          {words.cancel}
        </button>
        <CommandButton app={app} name="cut" class="button danger" />
      </>
    ) : (
      <>
        <CommandButton app={app} name="promote" class="button" />
        <button class="button" disabled={!app.can("cut")} onClick={() => setDoomed(view.node)}>
          {words.commands.cut}
        </button>
      </>
    );
  return (
    <Dialog app={app} title={words.commands.notes} tall footer={footer}>
      <Moves app={app} view={view} />
      <Notes app={app} view={view} />
      <div class="steps">
        {(["first", "back", "forward", "last"] as const).map((name) => (
          <CommandButton key={name} app={app} name={name} class="button" />
        ))}
      </div>
      {current && (
        <Field label={words.mark}>
          <Segments<string>
            label={words.mark}
            options={MARKS}
            value={current.mark ?? ""}
            onChange={(mark) => app.send("mark", mark)}
          />
        </Field>
      )}
      <form class="row" onSubmit={(event) => void addComment(event)}>
        <input
          aria-label={words.comment}
          placeholder={words.comment}
          value={comment}
          onInput={(event) => setComment(event.currentTarget.value)}
        />
        <button class="button">{words.add}</button>
      </form>
    </Dialog>
  );
}
