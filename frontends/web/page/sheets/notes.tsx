// The sheets for reading a game where the panel is small, and for its players, event and date.
import { useRef } from "preact/hooks";
import type { Props } from "../app.ts";
import { CommandButton } from "../commands.tsx";
import { Field } from "../controls.tsx";
import { Moves, TakenBack } from "../game/moves.tsx";
import { _ } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const TAGS = {
  White: _("White"),
  Black: _("Black"),
  Event: _("Event"),
  Site: _("Place"),
  Date: _("Date"),
  Round: _("Round"),
};

export const MovesAndNotes = ({ app, view }: Props) => (
  <Dialog app={app} title={_("Moves and notes")} tall>
    <Moves app={app} view={view} />
    <TakenBack app={app} view={view} />
    <div class="steps">
      {(["first", "back", "forward", "last"] as const).map((name) => (
        <CommandButton key={name} app={app} name={name} class="button" iconOnly />
      ))}
    </div>
  </Dialog>
);

export function Details({ app, view }: Props) {
  /** Only these are sent, so that a file's own "?" stays. */
  const changed = useRef<Record<string, string>>({}).current;
  async function apply() {
    if (!Object.keys(changed).length || (await app.act("tag", "", { tags: changed }))) app.show();
  }
  const footer = (
    <button class="button primary" onClick={() => void apply()}>
      {_("Apply")}
    </button>
  );
  return (
    <Dialog app={app} title={_("Game Details")} footer={footer}>
      {Object.entries(TAGS).map(([tag, label]) => (
        <Field key={tag} label={label}>
          <input
            aria-label={label}
            defaultValue={view.details[tag]}
            onInput={(event) => (changed[tag] = event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && void apply()}
          />
        </Field>
      ))}
    </Dialog>
  );
}
