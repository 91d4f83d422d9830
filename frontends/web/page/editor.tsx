import { useEffect, useRef, useState } from "preact/hooks";
import type { Props } from "./app.ts";
import { Board, focusBoard } from "./board/board.tsx";
import { PieceIcon } from "./board/pieces.tsx";
import { Field, IconButton, Segments } from "./controls.tsx";
import type { Answers, Fields, Side } from "./protocol.ts";
import { sentence, words } from "./words.ts";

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
      <span role="img" aria-label={words.editor.pieces[name]}>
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
        <h1>{words.commands.edit}</h1>
        <IconButton
          icon="close"
          label={words.cancel}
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
          label={words.editor.piece}
          options={brushPictures()}
          value={brush}
          onChange={(name) => setBrush(name as Brush)}
        />
        <Field label={words.editor.turn}>
          <Segments<Side>
            label={words.editor.turn}
            options={words.sides}
            value={position.turn}
            onChange={(turn) => void edit({ turn })}
          />
        </Field>
        <Field label={words.editor.fen}>
          <input
            key={position.fen}
            aria-label={words.editor.fen}
            defaultValue={position.fen}
            spellcheck={false}
            onChange={(event) => void edit({ fen: event.currentTarget.value.trim() })}
          />
        </Field>
        <p class={fault ? "advice fault" : "advice"} role="status">
          {fault ?? words.editor.help}
        </p>
      </div>
      <div class="toolbar buttons">
        <button class="button" onClick={() => void edit({ preset: "empty" })}>
          {words.editor.empty}
        </button>
        <button class="button" onClick={() => void edit({ preset: "start" })}>
          {words.editor.start}
        </button>
        <button
          class="button primary"
          disabled={position.fault !== undefined}
          onClick={() => void fen.current.then((last) => app.show({ name: "new", fen: last }))}
        >
          {words.play}…
        </button>
      </div>
    </main>
  );
}
