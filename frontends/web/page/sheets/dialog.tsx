import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app.ts";
import { IconButton } from "../controls.tsx";
import { _ } from "../words.ts";

interface DialogProps {
  app: App;
  title: string;
  /** As tall as it can be, so that it keeps its size as its contents arrive. */
  tall?: boolean;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every sheet. Escape, a phone's Back or a tap outside closes it. */
export function Dialog({ app, title, tall, footer, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const { remark } = app.state;
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector("h2")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={tall ? "tall" : undefined}
      aria-label={title}
      onCancel={() => app.show()}
      onPointerDown={(event) => (pressedOutside.current = event.target === element.current)}
      onClick={(event) => {
        if (pressedOutside.current && event.target === element.current) app.show();
      }}
    >
      <div class="heading">
        <h2 tabIndex={-1}>{title}</h2>
        <IconButton icon="close" label={_("Close")} onClick={() => app.show()} />
      </div>
      <div class="contents">{children}</div>
      <p class={remark?.refusal ? "advice fault" : "advice"} role="status">
        {remark?.text}
      </p>
      {footer && <div class="buttons">{footer}</div>}
    </dialog>
  );
}
