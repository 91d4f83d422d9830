import { useState } from "preact/hooks";
import { useAnswer } from "../answer.ts";
import type { Props } from "../app.ts";
import { Diagram } from "../board/diagram.tsx";
import { PieceIcon } from "../board/pieces.tsx";
import { Field, Segments, Select } from "../controls.tsx";
import type { Choices, Named, Side } from "../protocol.ts";
import { words } from "../words.ts";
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
  seconds ? words.timeControl(seconds, increment) : words.noClock;

const sideOption = (side: Side) => (
  <>
    <PieceIcon side={side} />
    {words.sides[side]}
  </>
);

/** With a `fen`, the game starts from there, in the variant that is on the board. */
export function NewGame({ app, fen, opponent }: Props & { fen?: string; opponent?: string }) {
  const [changed, setChanged] = useState<Partial<Choices>>(opponent ? { opponent } : {});
  const offered = useAnswer(app, "choices", { argument: changed.variant });
  if (!offered) return null;

  const choose = (change: Partial<Choices>) => setChanged({ ...changed, ...change });
  const level =
    offered.levels.find(({ name }) => name === changed.level) ??
    offered.levels.find(({ name }) => name === offered.next.level);
  const next = { ...offered.next, ...changed, level: level?.name };
  const isRemote = next.opponent === "remote";
  const play = () =>
    isRemote
      ? void app.meet({ ...next, fen, level: undefined, opponent: undefined })
      : app.send("new", undefined, { ...next, fen });
  return (
    <Dialog
      app={app}
      title={fen ? words.editor.done : words.commands.new}
      footer={
        <button class="button primary" onClick={play}>
          {isRemote ? words.elsewhere.invite : words.play}
        </button>
      }
    >
      {!fen && (
        <Field label={words.variant}>
          <Select
            label={words.variant}
            options={offered.variants}
            value={next.variant}
            onChange={(variant) => choose({ variant })}
          />
        </Field>
      )}
      <Field label={words.opponent} note={isRemote ? words.elsewhere.note : undefined}>
        <Segments<string>
          label={words.opponent}
          options={{
            computer: words.computer,
            friend: words.friend,
            ...(app.state.canInvite && { remote: words.elsewhere.short }),
          }}
          value={next.opponent}
          onChange={(opponent) => choose({ opponent })}
        />
      </Field>
      {next.opponent === "computer" && (
        <Field label={words.level} note={level?.description}>
          <Select
            label={words.level}
            options={offered.levels}
            value={next.level ?? ""}
            onChange={(name) => choose({ level: name })}
          />
        </Field>
      )}
      {next.opponent !== "friend" && (
        <Field label={words.yourSide}>
          <Segments<Side>
            label={words.yourSide}
            options={{ white: sideOption("white"), black: sideOption("black") }}
            value={next.side}
            onChange={(side) => choose({ side })}
          />
        </Field>
      )}
      <Field label={words.clock}>
        <Select
          label={words.clock}
          options={[...new Set([...CLOCKS, next].map(clockName))].map((name) => ({
            name,
            title: name,
          }))}
          value={clockName(next)}
          onChange={(name) => choose(CLOCKS.find((clock) => clockName(clock) === name) ?? {})}
        />
      </Field>
      <Field label={words.ruleSet}>
        <Segments<string>
          label={words.ruleSet}
          options={{ standard: words.standard, tournament: words.tournament }}
          value={next.rules}
          onChange={(rules) => choose({ rules })}
        />
      </Field>
    </Dialog>
  );
}

const reveal = (tile: HTMLElement | null) => tile?.scrollIntoView({ block: "center" });

function VariantTile({ app, view, variant }: Props & { variant: Named }) {
  const rules = useAnswer(app, "rules", { argument: variant.name });
  const board = rules?.passages.find((passage) => passage.board)?.board;
  const isCurrent = variant.name === view.variant;
  return (
    <button
      ref={isCurrent ? reveal : undefined}
      aria-current={isCurrent}
      onClick={() =>
        isCurrent ? app.show() : app.send("new", undefined, { variant: variant.name })
      }
    >
      <span class="thumbnail">{board && <Diagram board={board} />}</span>
      {variant.title}
    </button>
  );
}

export function Variants({ app, view }: Props) {
  const variants = useAnswer(app, "choices")?.variants ?? [];
  return (
    <Dialog app={app} title={words.variant} tall>
      <div class="tiles">
        {variants.map((variant) => (
          <VariantTile key={variant.name} app={app} view={view} variant={variant} />
        ))}
      </div>
    </Dialog>
  );
}
