// An exercise's card: its heading takes the place of the seats, and its buttons that of the toolbar.
import type { App, Props } from "../app.ts";
import { CommandButton, type CommandName, commands } from "../commands.tsx";
import { IconButton } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import type { PracticeView } from "../protocol.ts";
import { Dialog } from "../sheets/dialog.tsx";
import { _ } from "../words.ts";

interface CardProps {
  app: App;
  card: PracticeView;
}

export const ExerciseHeading = ({ app, card }: CardProps) => (
  <div class="exercise">
    <p>
      <strong>{card.title}</strong> <span>{card.note}</span>
    </p>
    <IconButton icon="close" label={_("Leave the exercise")} onClick={() => app.send("leave")} />
    {card.share !== undefined && <progress aria-label={card.title} value={card.share} />}
  </div>
);

export const ExerciseButtons = ({ app, card }: CardProps) => (
  <nav class="toolbar exercise-buttons" aria-label={card.title}>
    {card.done &&
      card.kind !== "lesson" &&
      (["analyse", "back", "forward"] as const).map((name) => (
        <CommandButton key={name} app={app} name={name} />
      ))}
    {card.buttons.map(({ action, label, main }) => (
      <button
        key={action}
        class={main ? "button primary" : "button"}
        aria-disabled={!app.can(action)}
        onClick={() => app.can(action) && app.send(action)}
      >
        {label}
      </button>
    ))}
  </nav>
);

const ways: [CommandName, string][] = [
  ["lesson", _("The rules in a few moves, played on the board")],
  ["puzzle", _("Find the winning moves, at your own level")],
  ["mistakes", _("Mend the moves that your reviews marked")],
  ["guess", _("Replay this game for one side, and score points")],
];

/** One that cannot start says why, and the sheet stays. */
export const PracticeSheet = ({ app }: Props) => (
  <Dialog app={app} title={_("Practice")}>
    <div class="ways">
      {ways.map(([name, description]) => (
        <button key={name} data-command={name} onClick={() => app.send(name)}>
          <Icon name={commands[name].icon ?? "target"} />
          <strong>{commands[name].label}</strong>
          <span>{description}</span>
        </button>
      ))}
    </div>
  </Dialog>
);
