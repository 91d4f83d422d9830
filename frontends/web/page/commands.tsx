// What buttons, the menu and keys can do. A command is the session's action of the same name,
// unless it has a `run` of its own.
import type { App } from "./app.ts";
import { focusBoard } from "./board/board.tsx";
import { Icon, type IconName } from "./icons.tsx";
import { words } from "./words.ts";

export type CommandName = keyof typeof words.commands;

interface Command {
  icon?: IconName;
  /** As KeyboardEvent.key has it, with no modifier but Shift. */
  key?: string;
  run?: (app: App) => void;
}

export const commands: Partial<Record<CommandName, Command>> = {
  new: { icon: "plus", key: "n", run: (app) => app.show({ name: "new" }) },
  undo: { icon: "undo", key: "u" },
  redo: { icon: "redo", key: "U" },
  hint: { icon: "bulb", key: "h" },
  first: { icon: "first", key: "Home" },
  back: { icon: "back", key: "ArrowLeft" },
  forward: { icon: "forward", key: "ArrowRight" },
  last: { icon: "last", key: "End" },
  board: { key: "b", run: focusBoard },
  flip: { icon: "flip", key: "f" },
  swap: { icon: "swap", key: "w" },
  draw: { icon: "equal" },
  claim: { icon: "equal" },
  resign: { icon: "flag" },
  analyse: { icon: "bars", key: "a" },
  review: { icon: "graph", key: "r" },
  mistake: { key: "x" },
  retry: { key: "t" },
  return: { key: "Escape" },
  notes: { icon: "list", key: "m", run: (app) => app.show({ name: "notes" }) },
  games: { icon: "stack", key: "g" },
  open: { icon: "folder", key: "o", run: (app) => app.show({ name: "open" }) },
  share: { icon: "share", key: "s", run: (app) => app.show({ name: "share" }) },
  edit: { icon: "pencil", key: "e", run: (app) => app.set({ editing: true }) },
  rules: { icon: "help", key: "?", run: (app) => app.show({ name: "rules" }) },
  settings: { icon: "sliders", run: (app) => app.show({ name: "settings" }) },
};

const isOpen = (app: App, name: CommandName) => commands[name]?.run !== undefined || app.can(name);

function run(app: App, name: CommandName): void {
  const own = commands[name]?.run;
  if (own) own(app);
  else app.send(name);
}

export function runShortcut(app: App, event: KeyboardEvent): void {
  const { settings, sheet, editing, view } = app.state;
  const isTaken =
    event.target instanceof Element && event.target.matches("input, select, textarea");
  if (!view || !settings.shortcuts || sheet || editing || isTaken || event.defaultPrevented) return;
  if (event.altKey) return;

  const isUndo = event.key.toLowerCase() === "z" && (event.shiftKey ? "U" : "u");
  const key = event.ctrlKey || event.metaKey ? isUndo : event.key;
  const name = (Object.keys(commands) as CommandName[]).find((each) => commands[each]?.key === key);
  if (!name || !isOpen(app, name)) return;
  event.preventDefault();
  run(app, name);
}

interface ButtonProps {
  app: App;
  name: CommandName;
  class?: string;
  /** In place of the command's own. */
  label?: string;
  pressed?: boolean;
  /** Called before the command runs. */
  onRun?: () => void;
}

/** It is never `disabled`, which would drop the keyboard's focus in the middle of a game. */
export function CommandButton({ app, name, label, pressed, onRun, ...rest }: ButtonProps) {
  const icon = commands[name]?.icon;
  return (
    <button
      class={rest.class}
      data-command={name}
      aria-disabled={!isOpen(app, name)}
      aria-pressed={pressed}
      onClick={() => {
        if (!isOpen(app, name)) return;
        onRun?.();
        run(app, name);
      }}
    >
      {icon && <Icon name={icon} />}
      <span>{label ?? words.commands[name]}</span>
    </button>
  );
}
