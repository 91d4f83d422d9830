// The page's own words, in the first of the browser's languages that it has. The session is asked
// for the same language, and its words come translated.
import { en } from "./languages/en.ts";
import { tr } from "./languages/tr.ts";

const languages = new Map(Object.entries({ en, tr }));

export const language =
  navigator.languages.map((tag) => tag.replace(/-.*/, "")).find((code) => languages.has(code)) ??
  "en";

export const words = languages.get(language) ?? en;

export const capitalised = (text: string) =>
  text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

/** The session words an error as a clause. */
export const sentence = (clause: string) =>
  capitalised(/[.?!…]$/.test(clause) ? clause : `${clause}.`);
