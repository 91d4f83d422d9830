// What buttons, the menu and keys can do. A command is the session's action of the same name,
// unless it has a `run` of its own.
import type { App } from "./app.ts";
import { focusBoard } from "./board/board.tsx";
import { Icon, type IconName } from "./icons.tsx";
import { _ } from "./words.ts";

interface Command {
  label: string;
  icon?: IconName;
  /** As KeyboardEvent.key has it, with no modifier but Shift. */
  key?: string;
  run?: (app: App) => void;
  /** An action of the session's that must be possible for `run`. */
  needs?: string;
}

const table = {
  new: { label: _("New game"), icon: "plus", key: "n", run: (app) => app.show({ name: "new" }) },
  undo: { label: _("Undo"), icon: "undo", key: "u" },
  redo: { label: _("Redo"), icon: "redo", key: "U" },
  hint: { label: _("Hint"), icon: "bulb", key: "h" },
  first: { label: _("First move"), icon: "first", key: "Home" },
  back: { label: _("Back"), icon: "back", key: "ArrowLeft" },
  forward: { label: _("Forward"), icon: "forward", key: "ArrowRight" },
  last: { label: _("Last move"), icon: "last", key: "End" },
  board: { label: _("Go to the board"), key: "b", run: focusBoard },
  flip: { label: _("Flip board"), icon: "flip", key: "f" },
  swap: { label: _("Swap sides"), icon: "swap", key: "w" },
  draw: { label: _("Offer a draw"), icon: "equal" },
  claim: { label: _("Claim a draw"), icon: "equal" },
  resign: { label: _("Resign"), icon: "flag" },
  analyse: { label: _("Analysis"), icon: "bars", key: "a" },
  review: { label: _("Review"), icon: "graph", key: "r" },
  mistake: { label: _("Next"), key: "x" },
  retry: { label: _("Retry"), key: "t" },
  return: { label: _("Back to game"), key: "Escape" },
  notes: {
    label: _("Moves and notes"),
    icon: "list",
    key: "m",
    run: (app) => app.show({ name: "notes" }),
  },
  explore: { label: _("Explorer"), icon: "branches", key: "d" },
  browse: { label: _("Games in the File"), icon: "list", key: "c" },
  previous: { label: _("Previous Game"), icon: "up", key: "PageUp" },
  next: { label: _("Next Game"), icon: "down", key: "PageDown" },
  games: { label: _("My Games"), icon: "stack", key: "g" },
  progress: { label: _("Progress"), icon: "graph", run: (app) => app.show({ name: "progress" }) },
  open: {
    label: _("Open a game"),
    icon: "folder",
    key: "o",
    run: (app) => app.show({ name: "open" }),
  },
  share: {
    label: _("Share or save"),
    icon: "share",
    key: "s",
    run: (app) => app.show({ name: "share" }),
  },
  edit: {
    label: _("Set up position"),
    icon: "pencil",
    key: "e",
    run: (app) => app.set({ editing: true }),
  },
  rules: {
    label: _("How to play"),
    icon: "help",
    key: "?",
    run: (app) => app.show({ name: "rules" }),
  },
  settings: { label: _("Settings"), icon: "sliders", run: (app) => app.show({ name: "settings" }) },
  practice: {
    label: _("Practice"),
    icon: "target",
    key: "p",
    run: (app) => app.show({ name: "practice" }),
  },
  lesson: { label: _("Learn to play"), icon: "cap" },
  puzzle: { label: _("Puzzles"), icon: "target" },
  mistakes: { label: _("My mistakes"), icon: "graph" },
  guess: { label: _("Guess the move"), icon: "help" },
  accept: { label: _("Accept") },
  decline: { label: _("Decline") },
  rematch: { label: _("Play again") },
  resume: { label: _("Continue") },
  annotate: {
    label: _("Write Notes"),
    icon: "note",
    key: "i",
    needs: "reword",
    run: (app) => app.set({ writing: !app.state.writing, pen: undefined }),
  },
  details: { label: _("Game Details"), icon: "card", run: (app) => app.show({ name: "details" }) },
  erase: { label: _("Rub Out the Drawing"), icon: "eraser" },
  promote: { label: _("Make main line"), icon: "top" },
  cut: { label: _("Delete from here"), icon: "bin", key: "Delete" },
  better: { label: _("Better") },
  shot: { label: _("Shot") },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof table;
export const commands: Record<CommandName, Command> = table;

function isOpen(app: App, name: CommandName): boolean {
  const { run, needs = run ? undefined : name } = commands[name];
  return needs === undefined || app.can(needs);
}

function run(app: App, name: CommandName): void {
  const own = commands[name].run;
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
  const name = (Object.keys(commands) as CommandName[]).find((each) => commands[each].key === key);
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
  iconOnly?: boolean;
  /** Called before the command runs. */
  onRun?: () => void;
}

/** It is never `disabled`, which would drop the keyboard's focus in the middle of a game. */
export function CommandButton({ app, name, label, pressed, onRun, ...rest }: ButtonProps) {
  const icon = commands[name].icon;
  return (
    <button
      class={rest.class}
      data-command={name}
      aria-disabled={!isOpen(app, name)}
      aria-pressed={pressed}
      title={rest.iconOnly ? commands[name].label : undefined}
      onClick={() => {
        if (!isOpen(app, name)) return;
        onRun?.();
        run(app, name);
      }}
    >
      {icon && <Icon name={icon} />}
      <span class={rest.iconOnly ? "unseen" : undefined}>{label ?? commands[name].label}</span>
    </button>
  );
}
