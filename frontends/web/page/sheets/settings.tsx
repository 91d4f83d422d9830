import type { Props } from "../app.ts";
import { Segments, Switch } from "../controls.tsx";
import type { Settings } from "../settings.ts";
import { words } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const swatches = () =>
  Object.fromEntries(
    Object.entries(words.themes).map(([theme, title]) => [
      theme,
      <>
        <i class="swatch" data-theme={theme} />
        {title}
      </>,
    ]),
  );

export function SettingsSheet({ app }: Props) {
  const { settings } = app.state;
  return (
    <Dialog app={app} title={words.commands.settings}>
      <Segments<Settings["scheme"]>
        label={words.appearance}
        options={words.schemes}
        value={settings.scheme}
        onChange={(scheme) => app.configure({ scheme })}
      />
      <Segments<string>
        class="swatches"
        label={words.boardTheme}
        options={swatches()}
        value={settings.theme}
        onChange={(theme) => app.configure({ theme: theme as Settings["theme"] })}
      />
      {(["sound", "coordinates", "shortcuts"] as const).map((name) => (
        <Switch
          key={name}
          label={words[name]}
          value={settings[name]}
          onChange={(on) => app.configure({ [name]: on })}
        />
      ))}
    </Dialog>
  );
}
