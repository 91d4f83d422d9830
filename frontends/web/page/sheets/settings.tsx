import type { Props } from "../app.ts";
import { Field, Segments, Select, Switch } from "../controls.tsx";
import { themeStyle, type Settings } from "../settings.ts";
import { _, language, languages } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const schemes = {
  auto: _("Automatic"),
  light: _("Light"),
  dark: _("Dark"),
};
const themes = {
  walnut: _("Walnut"),
  meadow: _("Meadow"),
  ocean: _("Ocean"),
  slate: _("Slate"),
};
const switches = {
  sound: _("Sounds"),
  coordinates: _("Names of the squares"),
  shortcuts: _("Keyboard shortcuts"),
};

const swatches = () =>
  Object.fromEntries(
    Object.entries(themes).map(([theme, title]) => [
      theme,
      <>
        <i class="swatch" style={themeStyle(theme as Settings["theme"])} />
        {title}
      </>,
    ]),
  );

const ownName = (code: string) =>
  new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;

/** Words are looked up as the page loads, and the game is stored, so it just loads again. */
const Language = ({ app }: Pick<Props, "app">) => (
  <Field label={_("Language")} note={_("All but English are model-translated.")}>
    <Select
      label={_("Language")}
      options={languages.map((name) => ({ name, title: ownName(name) }))}
      value={language}
      onChange={(chosen) => {
        app.configure({ language: chosen });
        location.reload();
      }}
    />
  </Field>
);

export function SettingsSheet({ app }: Props) {
  const { settings } = app.state;
  return (
    <Dialog app={app} title={_("Settings")}>
      <Segments<Settings["scheme"]>
        label={_("Appearance")}
        options={schemes}
        value={settings.scheme}
        onChange={(scheme) => app.configure({ scheme })}
      />
      <Segments<string>
        class="swatches"
        label={_("Board")}
        options={swatches()}
        value={settings.theme}
        onChange={(theme) => app.configure({ theme: theme as Settings["theme"] })}
      />
      {(["sound", "coordinates", "shortcuts"] as const).map((name) => (
        <Switch
          key={name}
          label={switches[name]}
          value={settings[name]}
          onChange={(on) => app.configure({ [name]: on })}
        />
      ))}
      <Language app={app} />
    </Dialog>
  );
}
