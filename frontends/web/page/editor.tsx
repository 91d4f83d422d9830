import { useEffect, useRef, useState } from "preact/hooks";
import type { Props } from "./app.ts";
import { Board, focusBoard } from "./board/board.tsx";
import { PieceIcon } from "./board/pieces.tsx";
import { Field, IconButton, Segments } from "./controls.tsx";
import type { Answers, Fields, Side } from "./protocol.ts";
import { _, sentence, sideNames } from "./words.ts";

const pieceNames = {
  "white man": _("White man"),
  "white king": _("White king"),
  "black man": _("Black man"),
  "black king": _("Black king"),
};

const brushes = {
  "white man": { side: "white", king: false },
  "white king": { side: "white", king: true },
  "black man": { side: "black", king: false },
  "black king": { side: "black", king: true },
} as const;
type Brush = keyof typeof brushes;

const brushPictures = () =>
  Object.fromEntries(
    (Object.keys(brushes) as Brush[]).map((name) => [
      name,
      <span role="img" aria-label={pieceNames[name]}>
        <PieceIcon {...brushes[name]} />
      </span>,
    ]),
  );

export function Editor({ app }: Props) {
  const [position, setPosition] = useState<Answers["position"]>();
  const [brush, setBrush] = useState<Brush>("white man");
  // Each edit waits for the FEN that the one before it gives.
  const fen = useRef<Promise<string | undefined>>(Promise.resolve(undefined));

  function edit(change: Fields) {
    fen.current = fen.current.then(async (before) => {
      app.set({ remark: undefined });
      const after = await app.ask("position", { fen: before, ...change });
      if (after) setPosition(after);
      return after?.fen ?? before;
    });
    return fen.current;
  }

  useEffect(() => void edit({}), []);
  useEffect(focusBoard, [position === undefined]);
  if (!position) return null;

  const { remark, settings } = app.state;
  const fault = remark?.refusal ? remark.text : position.fault && sentence(position.fault);
  return (
    <main class="screen editor">
      <header class="header">
        <h1>{_("Set up position")}</h1>
        <IconButton
          icon="close"
          label={_("Cancel")}
          onClick={() => app.set({ editing: false, remark: undefined })}
        />
      </header>
      <div class="stage">
        <Board
          board={position.board}
          coordinates={settings.coordinates}
          onTap={(square) => void edit({ square, ...brushes[brush] })}
          onLift={() => Promise.resolve(true)}
          onDrop={(from, square) => edit({ from, square })}
        />
      </div>
      <div class="panel">
        <Segments<string>
          class="brushes"
          label={_("Piece")}
          options={brushPictures()}
          value={brush}
          onChange={(name) => setBrush(name as Brush)}
        />
        <Field label={_("To move")}>
          <Segments<Side>
            label={_("To move")}
            options={sideNames}
            value={position.turn}
            onChange={(turn) => void edit({ turn })}
          />
        </Field>
        <Field label={_("FEN")}>
          <input
            key={position.fen}
            aria-label={_("FEN")}
            defaultValue={position.fen}
            spellcheck={false}
            onChange={(event) => void edit({ fen: event.currentTarget.value.trim() })}
          />
        </Field>
        <p class={fault ? "advice fault" : "advice"} role="status">
          {fault ?? _("Choose a piece and tap squares to place or remove it. Drag to move one.")}
        </p>
      </div>
      <div class="toolbar buttons">
        <button class="button" onClick={() => void edit({ preset: "empty" })}>
          {_("Clear")}
        </button>
        <button class="button" onClick={() => void edit({ preset: "start" })}>
          {_("Reset")}
        </button>
        <button
          class="button primary"
          disabled={position.fault !== undefined}
          onClick={() => void fen.current.then((last) => app.show({ name: "new", fen: last }))}
        >
          {_("Play")}…
        </button>
      </div>
    </main>
  );
}
