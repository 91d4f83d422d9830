import { useState } from "preact/hooks";
import { useAnswer } from "../answer.ts";
import type { Props } from "../app.ts";
import { PieceIcon } from "../board/pieces.tsx";
import { Field, Segments, Select } from "../controls.tsx";
import type { Answers, Choices, Named, Side } from "../protocol.ts";
import { _, sideNames } from "../words.ts";
import { Dialog } from "./dialog.tsx";

type Clock = Pick<Choices, "seconds" | "increment">;

const CLOCKS: Clock[] = [
  { seconds: 0, increment: 0 },
  { seconds: 60, increment: 1 },
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
  { seconds: 1800, increment: 20 },
];

const clockName = ({ seconds, increment }: Clock) =>
  seconds ? _("%s min + %s s a move", seconds / 60, increment) : _("None");

const sideOption = (side: Side) => (
  <>
    <PieceIcon side={side} />
    {sideNames[side]}
  </>
);

interface LevelProps {
  offered: Answers["choices"];
  level?: Named;
  onChange: (name: string) => void;
}

/** The numbered levels are one item, and a slider. */
function LevelField({ offered: { levels, ladder, nearest }, level, onChange }: LevelProps) {
  const numbered = {
    name: level?.numbered ? level.name : String(nearest),
    title: _("Levels 1 to %d", ladder.length),
  };
  const note = level?.numbered ? `${level.name}: ${level.description ?? ""}` : level?.description;
  return (
    <Field label={_("Level")} note={note}>
      <Select
        label={_("Level")}
        options={[...levels.filter((each) => !each.numbered), numbered]}
        value={level?.name ?? ""}
        onChange={onChange}
      />
      {level?.numbered && (
        <input
          class="ladder"
          type="range"
          aria-label={numbered.title}
          min={1}
          max={ladder.length}
          value={level.name}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** With a `fen`, the game starts from there, in the variant that is on the board. */
export function NewGame({ app, fen, opponent }: Props & { fen?: string; opponent?: string }) {
  const [changed, setChanged] = useState<Partial<Choices>>(opponent ? { opponent } : {});
  const offered = useAnswer(app, "choices", { argument: changed.variant });
  if (!offered) return null;

  const choose = (change: Partial<Choices>) => setChanged({ ...changed, ...change });
  const levels = [...offered.levels, ...offered.ladder];
  const level =
    levels.find(({ name }) => name === changed.level) ??
    levels.find(({ name }) => name === offered.next.level);
  const odds = offered.odds.find(
    ({ name }) => Number(name) === (changed.odds ?? offered.next.odds),
  );
  const next = { ...offered.next, ...changed, level: level?.name, odds: Number(odds?.name ?? 0) };
  const isRemote = next.opponent === "remote";
  const play = () =>
    isRemote
      ? void app.meet({ ...next, fen, level: undefined, odds: undefined, opponent: undefined })
      : app.send("new", undefined, { ...next, fen });
  return (
    <Dialog
      app={app}
      title={fen ? _("Play from here") : _("New game")}
      footer={
        <button class="button primary" onClick={play}>
          {isRemote ? _("Invite") : _("Play")}
        </button>
      }
    >
      {!fen && (
        <Field label={_("Variant")}>
          <Select
            label={_("Variant")}
            options={offered.groups}
            value={next.variant}
            onChange={(variant) => choose({ variant })}
          />
        </Field>
      )}
      <Field
        label={_("Opponent")}
        note={isRemote ? _("A friend elsewhere, who opens a link that you send.") : undefined}
      >
        <Segments<string>
          label={_("Opponent")}
          options={{
            computer: _("Computer"),
            friend: _("Friend"),
            ...(app.state.canInvite && { remote: _("Elsewhere") }),
          }}
          value={next.opponent}
          onChange={(opponent) => choose({ opponent })}
        />
      </Field>
      {next.opponent === "computer" && (
        <LevelField offered={offered} level={level} onChange={(name) => choose({ level: name })} />
      )}
      {next.opponent === "computer" && !fen && (
        <Field label={_("Odds")}>
          <Select
            label={_("Odds")}
            options={offered.odds}
            value={String(next.odds)}
            onChange={(name) => choose({ odds: Number(name) })}
          />
        </Field>
      )}
      {next.opponent !== "friend" && (
        <Field label={_("You play")}>
          <Segments<Side>
            label={_("You play")}
            options={{ white: sideOption("white"), black: sideOption("black") }}
            value={next.side}
            onChange={(side) => choose({ side })}
          />
        </Field>
      )}
      <Field label={_("Clock")}>
        <Select
          label={_("Clock")}
          options={[...new Set([...CLOCKS, next].map(clockName))].map((name) => ({
            name,
            title: name,
          }))}
          value={clockName(next)}
          onChange={(name) => choose(CLOCKS.find((clock) => clockName(clock) === name) ?? {})}
        />
      </Field>
      <Field label={_("Draw rules")}>
        <Segments<string>
          label={_("Draw rules")}
          options={{ standard: _("Standard"), tournament: _("Tournament") }}
          value={next.rules}
          onChange={(rules) => choose({ rules })}
        />
      </Field>
    </Dialog>
  );
}
