// The sheets for opening a game, and for the questions that opening or leaving one can raise.
import { useState } from "preact/hooks";
import { useAnswer } from "../answer.ts";
import type { Props } from "../app.ts";
import { Icon } from "../icons.tsx";
import type { Named } from "../protocol.ts";
import { words } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const PAGE = 50;

export function Games({ app, title }: Props & { title: string }) {
  const [search, setSearch] = useState("");
  const [count, setCount] = useState(PAGE);
  const list = useAnswer(app, "list", { argument: search, count }, title);
  return (
    <Dialog app={app} title={title} tall>
      <input
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {list?.games.length === 0 && <p class="empty">{words.noMatches}</p>}
      <div class="list">
        {list?.games.map((game) => (
          <button
            key={game.number}
            onClick={() => {
              app.pick(game.number);
            }}
          >
            <strong>{game.title}</strong> <small>{game.details}</small>
            {game.faulty && <small class="fault">{words.faulty}</small>}
          </button>
        ))}
      </div>
      {list?.more && (
        <button class="button" onClick={() => setCount(count + PAGE)}>
          {words.more}
        </button>
      )}
    </Dialog>
  );
}

export function Open({ app }: Props) {
  const [text, setText] = useState("");
  return (
    <Dialog app={app} title={words.commands.open}>
      <label class="button primary">
        <Icon name="folder" />
        {words.chooseFile}
        <input
          class="unseen"
          type="file"
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) app.open(file, file.name);
          }}
        />
      </label>
      <textarea
        rows={6}
        aria-label={words.paste}
        placeholder={words.paste}
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button
        class="button"
        disabled={!text.trim()}
        onClick={() => app.open(text, words.pastedName)}
      >
        {words.open}
      </button>
    </Dialog>
  );
}

export function Fits({ app, variants }: Props & { variants: Named[] }) {
  function settle(variant: string) {
    app.show();
    app.send("variant", variant);
  }
  return (
    <Dialog app={app} title={words.whichVariant}>
      <div class="list">
        {variants.map(({ name, title }) => (
          <button key={name} onClick={() => settle(name)}>
            <strong>{title}</strong>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function Unsaved({ app, leave }: Props & { leave: () => void }) {
  function go(save: boolean) {
    if (save) app.save();
    else leave();
    app.show();
  }
  return (
    <Dialog app={app} title={words.unsaved}>
      <p>{words.unsavedDetail}</p>
      <button class="button primary" onClick={() => go(true)}>
        <Icon name="download" />
        {words.download}
      </button>
      <button class="button" onClick={() => go(false)}>
        {words.leave}
      </button>
    </Dialog>
  );
}
