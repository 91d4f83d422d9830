import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { App } from "./app.ts";
import { PieceIcon, PieceShapes } from "./board/pieces.tsx";
import { runShortcut } from "./commands.tsx";
import { IconButton } from "./controls.tsx";
import { Editor } from "./editor.tsx";
import { Game } from "./game/game.tsx";
import { applySettings, loadSettings } from "./settings.ts";
import { Sheets } from "./sheets/sheets.tsx";
import type { Alert } from "./state.ts";
import { _, language } from "./words.ts";

function Banner({ alert, onClose }: { alert: Alert; onClose: () => void }) {
  return (
    <div class="banner" role="alert">
      <p>
        {alert.title && <strong>{alert.title}</strong>} {alert.text}
      </p>
      <IconButton icon="close" label={_("Close")} onClick={onClose} />
      {alert.remedy && (
        <button class="button primary" onClick={alert.remedy.run}>
          {alert.remedy.label}
        </button>
      )}
    </div>
  );
}

const Splash = ({ failed }: { failed: boolean }) => (
  <main class="splash">
    <PieceIcon side="black" king />
    <h1>{_("Dama")}</h1>
    {!failed && <p>{_("Setting up the board…")}</p>}
  </main>
);

function Page({ app }: { app: App }) {
  const [{ view, alert, editing, spoken }, setState] = useState(app.state);
  useLayoutEffect(() => app.subscribe(() => setState(app.state)), []);
  const Screen = editing ? Editor : Game;
  return (
    <>
      <PieceShapes />
      {alert && <Banner alert={alert} onClose={() => app.set({ alert: undefined })} />}
      {view ? <Screen app={app} view={view} /> : <Splash failed={alert !== undefined} />}
      {view && <Sheets app={app} view={view} />}
      <div class="unseen" role="log">
        {spoken.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

const app = new App({ settings: loadSettings(), frames: [], spoken: [] });
const restyle = () => applySettings(app.state.settings);

document.documentElement.lang = language;
restyle();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
addEventListener("keydown", (event) => runShortcut(app, event));
addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  const isTyping = target instanceof Element && target.matches("input, textarea");
  if (text && !isTyping && app.state.view && !app.state.editing) app.paste(text);
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  app.open(file, file.name);
});
render(<Page app={app} />, document.body);
void app.start();
