// The sheets for opening a game, and for the questions that opening or leaving one can raise.
import { useState } from "preact/hooks";
import { useAnswer } from "../answer.ts";
import type { Props } from "../app.ts";
import { Icon } from "../icons.tsx";
import type { Named } from "../protocol.ts";
import { _ } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const PAGE = 50;

export function Games({ app, view, title }: Props & { title: string }) {
  const [search, setSearch] = useState("");
  const [count, setCount] = useState(PAGE);
  const { percent, count: read } = view.collection ?? {};
  const list = useAnswer(app, "list", { argument: search, count }, `${title} ${read}`);
  return (
    <Dialog app={app} title={title} tall>
      <input
        type="search"
        aria-label={_("Search")}
        placeholder={_("Search")}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {percent !== undefined && (
        <progress class="reading" max={100} value={percent} aria-label={_("Reading the games…")} />
      )}
      {list?.games.length === 0 && percent === undefined && (
        <p class="empty">{_("No game matches.")}</p>
      )}
      <div class="list">
        {list?.games.map((game) => (
          <button
            key={game.number}
            aria-current={game.current}
            onClick={() => {
              app.pick(game.number);
            }}
          >
            <strong>
              {game.number}. {game.title}
            </strong>{" "}
            <small>{game.details}</small>
            {game.faulty && <small class="fault">{_("Cannot be read")}</small>}
          </button>
        ))}
      </div>
      {list?.more && (
        <button class="button" onClick={() => setCount(count + PAGE)}>
          {_("Show more")}
        </button>
      )}
    </Dialog>
  );
}

export function Open({ app }: Props) {
  const [text, setText] = useState("");
  return (
    <Dialog app={app} title={_("Open a game")}>
      <label class="button primary">
        <Icon name="folder" />
        {_("Choose a PDN file")}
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
        aria-label={_("Or paste a game, a position or a link")}
        placeholder={_("Or paste a game, a position or a link")}
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button class="button" disabled={!text.trim()} onClick={() => app.paste(text)}>
        {_("Open")}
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
    <Dialog app={app} title={_("Which variant is this game?")}>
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
    <Dialog app={app} title={_("This game is not saved")}>
      <p>{_("The browser's storage is full or blocked. Download the game to keep it.")}</p>
      <button class="button primary" onClick={() => go(true)}>
        <Icon name="download" />
        {_("Download the game")}
      </button>
      <button class="button" onClick={() => go(false)}>
        {_("Leave without saving")}
      </button>
    </Dialog>
  );
}
