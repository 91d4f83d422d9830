import type { TargetedMouseEvent } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAnswer } from "../answer.ts";
import type { Props } from "../app.ts";
import type { Run } from "../protocol.ts";
import { _ } from "../words.ts";

/** Of the current move, from the top, so that its comment shows too. */
const PLACE_IN_VIEW = 0.25;
/** The book waits for such a pause in typing, so that a long game keeps up. */
const PAUSE_MS = 200;

function setRun({ kind, text, node, number, joined, verdict, ...flags }: Run) {
  const styles = [verdict, ...Object.keys(flags)].join(" ");
  return [
    joined ? "" : " ",
    kind === "move" ? (
      <span class="ply">
        {number && <small>{number}</small>}
        <button class={styles} data-node={node} tabIndex={-1}>
          {text}
        </button>
      </span>
    ) : (
      <span class={styles} data-node={node}>
        {text}
      </span>
    ),
  ];
}

/** The game with its comments and variations. A step through it changes one attribute. */
export function Book({ app, view }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const clicked = useRef<number>();
  const [edition, setEdition] = useState(view.edition);
  useEffect(() => {
    const isTyping = document.activeElement instanceof HTMLTextAreaElement;
    const timer = setTimeout(() => setEdition(view.edition), isTyping ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [view.edition]);
  const notation = useAnswer(app, "notation", {}, edition);
  const paragraphs = useMemo(
    () => (
      <div>
        {notation?.paragraphs.map(({ kind, depth, runs }, i) => (
          <p key={i} data-kind={kind} style={{ "--depth": depth }}>
            {runs.flatMap(setRun)}
          </p>
        ))}
      </div>
    ),
    [notation],
  );

  useLayoutEffect(() => {
    const book = box.current;
    const move = book?.querySelector<HTMLElement>(`button[data-node="${view.node}"]`);
    if (!book) return undefined;
    move?.setAttribute("aria-current", "true");
    if (clicked.current !== view.node) clicked.current = undefined;
    // It is also called once at the start.
    const observer = new ResizeObserver(() => {
      const margin = (book.clientHeight - 2 * (move?.offsetHeight ?? 0)) * PLACE_IN_VIEW;
      if (clicked.current === undefined && (move ?? !view.node))
        book.scrollTo(0, (move?.offsetTop ?? 0) - Math.max(0, margin));
    });
    observer.observe(book);
    return () => {
      observer.disconnect();
      move?.removeAttribute("aria-current");
    };
  }, [view.node, notation]);

  function onClick({ target }: TargetedMouseEvent<HTMLElement>) {
    const node = target instanceof HTMLElement ? target.dataset.node : undefined;
    if (node === undefined) return;
    clicked.current = Number(node);
    app.send("goto", node);
  }

  return (
    <div class="book" ref={box} role="group" aria-label={_("Moves")} tabIndex={0} onClick={onClick}>
      {paragraphs}
    </div>
  );
}
