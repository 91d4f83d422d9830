import type { Props } from "../app.ts";
import { CommandButton, type CommandName } from "../commands.tsx";
import { Invitation } from "../elsewhere/company.tsx";
import { PracticeSheet } from "../practice/practice.tsx";
import { _ } from "../words.ts";
import { Dialog } from "./dialog.tsx";
import { Fits, Games, Open, Unsaved } from "./files.tsx";
import { NewGame } from "./new-game.tsx";
import { Details, MovesAndNotes } from "./notes.tsx";
import { Progress } from "./progress.tsx";
import { Rules } from "./rules.tsx";
import { SettingsSheet } from "./settings.tsx";
import { Share } from "./share.tsx";
import { Variants } from "./variants.tsx";

function Menu({ app }: Props) {
  const groups: CommandName[][] = [
    [
      app.can("claim") ? "claim" : "draw",
      "resign",
      "swap",
      "flip",
      "redo",
      "review",
      "explore",
      "notes",
      "edit",
    ],
    ["new", "practice", "games", "progress", "open", "browse", "share", "rules", "settings"],
  ];
  return (
    <Dialog app={app} title={_("Menu")}>
      {groups.map((group, i) => (
        <div key={i} class="menu">
          {group.map((name) => (
            <CommandButton key={name} app={app} name={name} onRun={() => app.show()} />
          ))}
        </div>
      ))}
    </Dialog>
  );
}

/** The sheet that is open, if any. */
export function Sheets(props: Props) {
  const { sheet } = props.app.state;
  switch (sheet?.name) {
    case undefined:
      return null;
    case "menu":
      return <Menu {...props} />;
    case "new":
      return <NewGame {...props} fen={sheet.fen} opponent={sheet.opponent} />;
    case "variants":
      return <Variants {...props} />;
    case "progress":
      return <Progress {...props} />;
    case "practice":
      return <PracticeSheet {...props} />;
    case "rules":
      return <Rules {...props} />;
    case "notes":
      return <MovesAndNotes {...props} />;
    case "details":
      return <Details {...props} />;
    case "games":
      return <Games {...props} title={sheet.title} />;
    case "open":
      return <Open {...props} />;
    case "fits":
      return <Fits {...props} variants={sheet.variants} />;
    case "unsaved":
      return <Unsaved {...props} leave={sheet.leave} />;
    case "share":
      return <Share {...props} />;
    case "invitation":
      return <Invitation {...props} />;
    case "settings":
      return <SettingsSheet {...props} />;
  }
}
