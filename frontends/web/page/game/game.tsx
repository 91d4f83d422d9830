import { useRef } from "preact/hooks";
import { useAnswer } from "../answer.ts";
import type { Props } from "../app.ts";
import { Board } from "../board/board.tsx";
import { Moving } from "../board/moving.tsx";
import { CollectionBar, Explorer } from "../collection/explorer.tsx";
import { CommandButton } from "../commands.tsx";
import { IconButton, Segments, Select } from "../controls.tsx";
import { Company } from "../elsewhere/company.tsx";
import { Icon } from "../icons.tsx";
import { ExerciseButtons, ExerciseHeading } from "../practice/practice.tsx";
import { _ } from "../words.ts";
import { Analysis } from "./analysis.tsx";
import { Cheer, Ending } from "./ending.tsx";
import { Moves, TakenBack } from "./moves.tsx";
import { Review } from "./review.tsx";
import { Status } from "./status.tsx";
import { Strip } from "./strip.tsx";
import { Writing } from "./writing.tsx";

/** Lets the eye finish with one move before the answer begins. */
const PAUSE_MS = 260;

const Header = ({ app, view }: Props) => (
  <header class="header">
    <h1>
      <button
        aria-label={_("%s: change variant", view.title)}
        onClick={() => app.show({ name: "variants" })}
      >
        <span>{view.title}</span>
        <Icon name="down" />
      </button>
    </h1>
    <IconButton icon="help" label={_("How to play")} onClick={() => app.show({ name: "rules" })} />
    <CommandButton
      app={app}
      name="annotate"
      class="icon-button"
      pressed={app.state.writing ?? false}
      iconOnly
    />
    <IconButton icon="menu" label={_("Menu")} onClick={() => app.show({ name: "menu" })} />
  </header>
);

function Seats({ app, view }: Props) {
  const levels = useAnswer(app, "choices", {}, `${view.variant} ${view.level}`)?.levels;
  const choose = (action: string) => (value: string) =>
    void app.act(action, value).then(() => app.remember());
  const { presence, canInvite } = app.state;
  if (presence) return <Company app={app} view={view} presence={presence} />;
  return (
    <div class="seats">
      <Segments<string>
        label={_("Opponent")}
        options={{ computer: _("Computer"), friend: _("Friend") }}
        value={view.opponent}
        onChange={choose("opponent")}
      />
      {view.opponent === "friend" && canInvite && (
        <button class="button" onClick={() => app.show({ name: "new", opponent: "remote" })}>
          <Icon name="share" />
          {_("Elsewhere")}
        </button>
      )}
      {view.opponent === "computer" && levels && (
        <Select label={_("Level")} options={levels} value={view.level} onChange={choose("level")} />
      )}
    </div>
  );
}

function GameBoard({ app, view }: Props) {
  const { frames, settings, ended } = app.state;
  const [frame] = frames;
  const Finale = view.practice ? Cheer : Ending;
  return (
    <Board
      board={view.board}
      coordinates={settings.coordinates}
      picture={
        frame && (
          <Moving
            key={frame}
            motion={frame.motion}
            pause={frame.queued ? PAUSE_MS : 0}
            coordinates={settings.coordinates}
            onLanding={(captured) => app.sound(captured ? "capture" : "move")}
            onEnd={() => app.nextFrame()}
          />
        )
      }
      pen={app.state.pen}
      onDraw={({ from, to, colour }) => app.send("shape", `${colour} ${from}-${to ?? from}`)}
      onStep={(action) => app.can(action) && app.send(action)}
      onTap={(square) => void app.tap(square)}
      onLift={async (square) => square === view.held || app.tap(square)}
      onDrop={(_, square) => app.tap(square, true)}
      onCancel={view.held === undefined ? undefined : () => app.send("untap")}
    >
      {ended && !frame && !view.variation && !view.review && <Finale app={app} view={view} />}
    </Board>
  );
}

/** It comes into sight with the focus. */
function TypedMove({ app, view }: Props) {
  const input = useRef<HTMLInputElement>(null);
  async function submit(event: Event) {
    event.preventDefault();
    const field = input.current;
    if (field && (await app.act("move", field.value.trim()))) field.value = "";
  }
  return (
    <form class="typed" onSubmit={(event) => void submit(event)}>
      <input
        ref={input}
        aria-label={_("Type a move")}
        placeholder={_("Type a move")}
        autocomplete="off"
        autocapitalize="none"
      />
      <div aria-live="polite">
        {view.question?.text}
        {view.question?.options?.map((option, i) => (
          <p key={option}>
            {i + 1}. {option}
          </p>
        ))}
      </div>
    </form>
  );
}

const Toolbar = ({ app, view }: Props) => (
  <nav class="toolbar" aria-label={_("Game controls")}>
    <CommandButton app={app} name="new" label={_("New")} />
    <CommandButton app={app} name="practice" />
    <CommandButton app={app} name="undo" />
    <CommandButton app={app} name="hint" />
    <CommandButton app={app} name="analyse" pressed={view.analysis !== undefined} />
    <CommandButton app={app} name="back" />
    <CommandButton app={app} name="forward" />
  </nav>
);

export function Game({ app, view }: Props) {
  // The words keep in step with the moving pieces.
  const told = app.state.frames[0]?.view ?? view;
  const { analysis, practice, review, explorer } = view;

  return (
    <main
      class="screen game"
      data-practising={practice?.kind}
      data-studying={
        app.state.writing || (analysis ?? practice ?? review ?? explorer) ? "" : undefined
      }
      data-busy={view.busy}
    >
      <Header app={app} view={view} />
      {practice ? <ExerciseHeading app={app} card={practice} /> : <Seats app={app} view={view} />}
      <Strip strip={told.strips[0]} place="top" />
      <div class="stage">
        <GameBoard app={app} view={view} />
      </div>
      <Strip strip={told.strips[1]} place="bottom" />
      <div class="panel">
        <TypedMove app={app} view={view} />
        <Status app={app} view={told} />
        {review && <Review app={app} review={review} />}
        {analysis && <Analysis app={app} analysis={analysis} />}
        {explorer && <Explorer app={app} explorer={explorer} />}
        <CollectionBar app={app} view={view} />
        <Moves app={app} view={view} />
        <TakenBack app={app} view={view} />
        {app.state.writing && <Writing app={app} view={view} />}
      </div>
      {practice ? <ExerciseButtons app={app} card={practice} /> : <Toolbar app={app} view={view} />}
    </main>
  );
}
