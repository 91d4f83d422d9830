import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../answer.ts";
import { download, type App, type Props } from "../app.ts";
import { Icon } from "../icons.tsx";
import { gameLink, positionLink } from "../link.ts";
import { _ } from "../words.ts";
import { Dialog } from "./dialog.tsx";

/** A text with a button that copies it. */
export function Copyable({ app, label, text }: { app: App; label: string; text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      app.remark(_("%s: copied.", label));
    } catch {
      field.current?.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no other way
      if (document.execCommand("copy")) app.remark(_("%s: copied.", label));
      else app.remark(_("The browser would not copy it. It is selected, so that you can."));
    }
  }
  return (
    <div class="row copyable">
      <label>
        <span>{label}</span>
        <textarea ref={field} rows={1} readOnly wrap="off" value={text} />
      </label>
      <button class="button" aria-label={_("Copy: %s", label)} onClick={() => void copy()}>
        {_("Copy")}
      </button>
    </div>
  );
}

export function Share({ app, view }: Props) {
  const pdn = useAnswer(app, "pdn", {}, `${view.node} ${view.result}`)?.text ?? "";
  const svg = useAnswer(app, "diagram", {}, view.fen)?.text ?? "";
  const [url, setUrl] = useState("");
  useEffect(() => {
    if (pdn) void gameLink(pdn).then(setUrl);
  }, [pdn]);
  // Closing the system's own sheet rejects its promise.
  const share = () => void navigator.share({ title: view.title, url }).catch(() => undefined);
  return (
    <Dialog
      app={app}
      title={_("Share or save")}
      footer={
        <>
          {"share" in navigator && (
            <button class="button" onClick={share}>
              {_("Send a link")}
            </button>
          )}
          <button class="button primary" onClick={() => app.save()}>
            <Icon name="download" />
            {_("Download the game")}
          </button>
        </>
      }
    >
      <Copyable app={app} label={_("Link to this game")} text={url} />
      <Copyable app={app} label={_("Link to this position")} text={positionLink(view)} />
      <Copyable app={app} label={_("Game as PDN")} text={pdn} />
      <Copyable app={app} label={_("Position as FEN")} text={view.fen} />
      <button class="button" onClick={() => download("diagram.svg", svg, "image/svg+xml")}>
        <Icon name="download" />
        {_("Export Diagram")}
      </button>
    </Dialog>
  );
}
