import themes from "../../style/themes.json";
import type { Choices } from "./protocol.ts";

export interface Settings {
  scheme: "auto" | "light" | "dark";
  theme: keyof typeof themes;
  sound: boolean;
  coordinates: boolean;
  shortcuts: boolean;
  /** Whether a quick level takes a moment over its move. */
  paced: boolean;
  /** In place of the browser's. */
  language?: string;
  /** Those of the last game, for the next visit. */
  choices?: Choices;
}

const KEY = "dama.settings";
const usual: Settings = {
  scheme: "auto",
  theme: "walnut",
  sound: true,
  coordinates: true,
  shortcuts: true,
  paced: true,
};

export function loadSettings(): Settings {
  try {
    return { ...usual, ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<Settings>) };
  } catch {
    return usual;
  }
}

/** Stores only what changed, since another tab may have changed the rest. */
export function storeSettings(change: Partial<Settings>): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...loadSettings(), ...change }));
  } catch {
    // They last for this visit. The session tells the player that storage fails.
  }
}

export function themeStyle(theme: Settings["theme"]): Record<string, string> {
  const { light, dark } = themes[theme in themes ? theme : usual.theme];
  return { "--light": light, "--dark": dark };
}

export function applySettings({ scheme, theme }: Settings): void {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  const root = document.documentElement;
  root.dataset.scheme = scheme === "auto" ? (dark ? "dark" : "light") : scheme;
  for (const [name, value] of Object.entries(themeStyle(theme)))
    root.style.setProperty(name, value);
  const colour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
