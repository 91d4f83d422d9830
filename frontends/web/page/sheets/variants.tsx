// Choosing a variant: a search, and a small picture of each board, in groups.
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../answer.ts";
import type { Props } from "../app.ts";
import { Diagram } from "../board/diagram.tsx";
import type { BoardView, Named } from "../protocol.ts";
import { _, capitalised } from "../words.ts";
import { Dialog } from "./dialog.tsx";

/** Asks for its board when it first comes into sight. */
function Thumbnail({ app, name }: Pick<Props, "app"> & { name: string }) {
  const element = useRef<HTMLSpanElement>(null);
  const [board, setBoard] = useState<BoardView>();
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      void app.ask("preview", { argument: name }).then((answer) => setBoard(answer?.board));
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={element} class="thumbnail">
      {board && <Diagram board={board} />}
    </span>
  );
}

export function Variants({ app, view }: Props) {
  const [search, setSearch] = useState("");
  const groups = useAnswer(app, "choices", { search })?.groups;
  const choose = ({ name }: Named) =>
    name === view.variant ? app.show() : app.send("new", undefined, { variant: name });
  const chooseFirst = async () => {
    const first = (await app.ask("choices", { search }))?.groups[0]?.variants[0];
    if (first) choose(first);
  };
  return (
    <Dialog app={app} title={_("Variant")} tall>
      <input
        type="search"
        aria-label={_("Search")}
        placeholder={_("Search")}
        onInput={(event) => setSearch(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && void chooseFirst()}
      />
      {groups?.length === 0 && <p class="empty">{_("No variant matches.")}</p>}
      {groups?.map(({ title, variants }) => (
        <section key={title} class="tiles">
          <h3>{title}</h3>
          {variants.map((variant) => (
            <button
              key={variant.name}
              aria-current={variant.name === view.variant}
              onClick={() => choose(variant)}
            >
              <Thumbnail app={app} name={variant.name} />
              {capitalised(variant.title)}
            </button>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
