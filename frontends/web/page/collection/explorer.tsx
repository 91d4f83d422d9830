// What was played from the position on the board, and the bar that steps through a file's games.
import type { App, Props } from "../app.ts";
import { CommandButton } from "../commands.tsx";
import { IconButton, Segments } from "../controls.tsx";
import type { ExploredMove, ExplorerView } from "../protocol.ts";
import { _ } from "../words.ts";

function Move({ app, move }: { app: App; move: ExploredMove }) {
  const { count, white, draw, black } = move;
  // Where the game is over, or the computer is to move, it can only be tried.
  const action = app.can("move") ? "move" : "try";
  return (
    <button title={move.text} onClick={() => app.send(action, move.move)}>
      <b>{move.move}</b> <span>{count}</span>{" "}
      <span class="results">
        {[white, draw, black].map((games, i) => (
          <i key={i} style={{ width: `${(100 * games) / (count || 1)}%` }} />
        ))}
      </span>
      <span>{move.score}</span>
    </button>
  );
}

export function Explorer({ app, explorer }: { app: App; explorer: ExplorerView }) {
  return (
    <section class="card explorer" aria-label={_("Explorer")}>
      <div class="heading">
        <Segments<string>
          label={_("Explorer")}
          options={Object.fromEntries(explorer.sources.map(({ name, title }) => [name, title]))}
          value={explorer.source}
          onChange={(source) => app.send("explore", source)}
        />
        <IconButton
          icon="close"
          label={_("Close the Explorer")}
          onClick={() => app.send("explore", "off")}
        />
      </div>
      {explorer.percent !== undefined && (
        <progress max={100} value={explorer.percent} aria-label={explorer.text} />
      )}
      <div class="found" key={explorer.source}>
        <div class="played">
          {explorer.moves.map((move) => (
            <Move key={move.move} app={app} move={move} />
          ))}
        </div>
        <small class="advice">{explorer.text}</small>
        {explorer.games?.map((game) => (
          <button key={game.number} class="listed" onClick={() => app.pick(game.number, "visit")}>
            <span>{game.title}</span> <small>{game.details}</small>
          </button>
        ))}
        {explorer.more && (
          <button class="all" onClick={() => app.send("browse", "here")}>
            {_("All These Games")}
          </button>
        )}
      </div>
    </section>
  );
}

export function CollectionBar({ app, view: { collection } }: Props) {
  if (!collection?.number) return null;
  return (
    <nav class="collection" aria-label={collection.title}>
      <CommandButton app={app} name="previous" />
      <CommandButton app={app} name="browse" label={collection.text} />
      <CommandButton app={app} name="next" />
    </nav>
  );
}
