import { useLayoutEffect, useRef } from "preact/hooks";
import type { Props } from "../app.ts";
import type { LineMove } from "../protocol.ts";
import { _ } from "../words.ts";
import { Book } from "./book.tsx";

const classOf = (move: LineMove) =>
  [
    move.verdict,
    move.undone && "undone",
    move.variation && "variation",
    move.branches && "branches",
  ]
    .filter(Boolean)
    .join(" ");

function pairsOf(line: LineMove[]): LineMove[][] {
  const pairs: LineMove[][] = [];
  for (const move of line) {
    if (move.opens || !pairs.length) pairs.push([]);
    pairs.at(-1)?.push(move);
  }
  return pairs;
}

function centreCurrent(box: HTMLElement): void {
  const current = box.querySelector<HTMLElement>("[aria-current=true]");
  box.scrollTo(
    current ? current.offsetLeft - (box.clientWidth - current.offsetWidth) / 2 : 0,
    current ? current.offsetTop - (box.clientHeight - current.offsetHeight) / 2 : 0,
  );
}

/** The line in view. It is one stop for the Tab key; the arrow keys step through it. */
function Line({ app, view }: Props) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return undefined;
    // It is also called once at the start.
    const observer = new ResizeObserver(() => centreCurrent(box));
    observer.observe(box);
    return () => observer.disconnect();
  }, [view.node, view.line.length]);

  return (
    <div class="moves" ref={list} role="group" aria-label={_("Moves")} tabIndex={0}>
      {!view.line.length && <p class="empty">{_("The moves will appear here.")}</p>}
      {pairsOf(view.line).map((pair) => (
        <div key={pair[0]?.node} class="pair">
          <span class="number">
            {pair[0]?.number}
            {pair[0]?.opens ? "." : "…"}
          </span>
          {pair.map((move) => (
            <button
              key={move.node}
              class={classOf(move)}
              data-opens={move.opens ?? false}
              tabIndex={-1}
              aria-current={move.node === view.node}
              title={move.undone ? _("taken back") : undefined}
              onClick={() => app.send("goto", move.node)}
            >
              {move.move}
              {move.mark}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** A plain game is a table, and an annotated one a book. */
export const Moves = (props: Props) =>
  props.view.annotated ? <Book {...props} /> : <Line {...props} />;

/** The lines from here that were only taken back, which the moves leave out. */
export function TakenBack({ app, view }: Props) {
  const lines = view.alternatives.filter((line) => line.quiet);
  if (!lines.length) return null;
  return (
    <div class="notes" role="group" aria-label={_("Lines Taken Back")} tabIndex={0}>
      {lines.map(({ node, text }) => (
        <button
          key={node}
          class="undone"
          title={_("Taken back")}
          onClick={() => app.send("goto", node)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
