import { useLayoutEffect, useRef } from "preact/hooks";
import type { Props } from "../app.ts";
import { CommandButton } from "../commands.tsx";
import { Icon } from "../icons.tsx";
import type { Ink } from "../protocol.ts";
import { _ } from "../words.ts";

const MARKS = ["!!", "!", "!?", "?!", "?", "??"];
const PENS: Record<Ink, string> = {
  green: _("Draw in green"),
  red: _("Draw in red"),
  yellow: _("Draw in yellow"),
  blue: _("Draw in blue"),
};

const unspaced = (text: string) => text.replace(/\s/g, "");

/** Each key goes to the session as it is typed, so nothing waits to be saved. */
function Comment({ app, view, before }: Props & { before: boolean }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const unanswered = useRef(0);
  const shown = useRef<number>();
  const text = (before ? view.notes.before : view.notes.after) ?? "";
  const label = before ? _("Before the move") : _("Comment");

  useLayoutEffect(() => {
    if (!field.current) return;
    const differs = !unanswered.current && unspaced(field.current.value) !== unspaced(text);
    if (differs || shown.current !== view.node) field.current.value = text;
    shown.current = view.node;
  }, [view.node, text]);

  async function send(value: string) {
    unanswered.current++;
    await app.act("reword", value, { node: view.node, before, typing: true });
    unanswered.current--;
  }

  return (
    <textarea
      ref={field}
      class={before ? "before" : undefined}
      rows={1}
      aria-label={label}
      placeholder={label}
      onInput={(event) => void send(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
    />
  );
}

/** The card for writing in a game: marks, comments, and the pens that draw on the board. */
export function Writing({ app, view }: Props) {
  const { pen } = app.state;
  return (
    <section class="card writing" aria-label={_("Write Notes")}>
      <div class="tools">
        {MARKS.map((mark) => (
          <button
            key={mark}
            aria-pressed={mark === view.notes.mark}
            disabled={!app.can("mark")}
            onClick={() => app.send("mark", mark === view.notes.mark ? "" : mark)}
          >
            {mark}
          </button>
        ))}
        <CommandButton app={app} name="details" iconOnly />
      </div>
      {view.notes.before !== undefined && <Comment app={app} view={view} before />}
      <Comment key="after" app={app} view={view} before={false} />
      <div class="tools">
        {(Object.keys(PENS) as Ink[]).map((ink) => (
          <button
            key={ink}
            data-ink={ink}
            aria-label={PENS[ink]}
            title={PENS[ink]}
            aria-pressed={ink === pen}
            onClick={() => app.set({ pen: ink === pen ? undefined : ink })}
          >
            <Icon name="arrow" />
          </button>
        ))}
        {(["erase", "promote", "cut"] as const).map((name) => (
          <CommandButton key={name} app={app} name={name} iconOnly />
        ))}
      </div>
    </section>
  );
}
