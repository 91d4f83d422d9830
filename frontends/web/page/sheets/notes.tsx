import { useState } from "preact/hooks";
import type { Props } from "../app.ts";
import { CommandButton } from "../commands.tsx";
import { Field, Segments } from "../controls.tsx";
import { Moves, Notes } from "../game/moves.tsx";
import { _ } from "../words.ts";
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
        <p role="alert">
          {_("Delete this move and all that follow it? Undo cannot bring them back.")}
        </p>
        <button class="button" onClick={() => setDoomed(undefined)}>
          {_("Cancel")}
        </button>
        <CommandButton app={app} name="cut" class="button danger" />
      </>
    ) : (
      <>
        <CommandButton app={app} name="promote" class="button" />
        <button class="button" disabled={!app.can("cut")} onClick={() => setDoomed(view.node)}>
          {_("Delete from here")}
        </button>
      </>
    );
  return (
    <Dialog app={app} title={_("Moves and notes")} tall footer={footer}>
      <Moves app={app} view={view} />
      <Notes app={app} view={view} />
      <div class="steps">
        {(["first", "back", "forward", "last"] as const).map((name) => (
          <CommandButton key={name} app={app} name={name} class="button" />
        ))}
      </div>
      {current && (
        <Field label={_("Mark")}>
          <Segments<string>
            label={_("Mark")}
            options={MARKS}
            value={current.mark ?? ""}
            onChange={(mark) => app.send("mark", mark)}
          />
        </Field>
      )}
      <form class="row" onSubmit={(event) => void addComment(event)}>
        <input
          aria-label={_("Comment on this move")}
          placeholder={_("Comment on this move")}
          value={comment}
          onInput={(event) => setComment(event.currentTarget.value)}
        />
        <button class="button">{_("Add")}</button>
      </form>
    </Dialog>
  );
}
