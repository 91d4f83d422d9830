import { useLayoutEffect, useRef } from "preact/hooks";
import type { Props } from "../app.ts";
import type { LineMove } from "../protocol.ts";
import { _ } from "../words.ts";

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
export function Moves({ app, view }: Props) {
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

/** The comment on the move in view, and the other lines from there. */
export function Notes({ app, view }: Props) {
  if (!view.comment && !view.alternatives.length) return null;
  return (
    <div class="notes" role="group" aria-label={_("Comment and other lines")} tabIndex={0}>
      {view.comment && <p>{view.comment}</p>}
      {view.alternatives.map(({ node, text, quiet }, i) => (
        <button
          key={node}
          class={quiet ? "undone" : undefined}
          title={quiet ? _("taken back") : undefined}
          onClick={() => app.send("follow", i + 1)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
