// The player's language. English is marked in place, as in the C code, and translated by the
// catalogue that the session reads too. frontends/po/extract finds strings in double quotes.
import { loadSettings } from "./settings.ts";

/** From bundle.js: the address of each language's catalogue. */
declare const CATALOGUES: Record<string, string>;

export const languages = ["en", ...Object.keys(CATALOGUES)];
export const language =
  [loadSettings().language, ...navigator.languages]
    .map((tag) => String(tag).replace(/-.*/, ""))
    .find((code) => languages.includes(code)) ?? "en";

/** Reads an MO file. A NUL separates the forms of a plural. */
async function fetchCatalogue(address: string) {
  const file = await (await fetch(`engine/${address}`)).arrayBuffer();
  const number = (at: number) => new DataView(file).getUint32(at, true);
  const forms = (at: number) =>
    new TextDecoder().decode(new Uint8Array(file, number(at + 4), number(at))).split("\0");
  const entry = (i: number) => [forms(number(12) + 8 * i)[0], forms(number(16) + 8 * i)] as const;
  return new Map([...Array(number(8)).keys()].map(entry));
}

// If it cannot be had, neither can the session start, and that says why.
const address = CATALOGUES[language];
const catalogue = address ? await fetchCatalogue(address).catch(() => undefined) : undefined;

type Values = (string | number)[];

function format(text: string, values: Values): string {
  let next = 0;
  return text.replace(/%(?:(\d)\$)?[sd]|%%/g, (found, place?: string) =>
    found === "%%" ? "%" : String(values[place ? Number(place) - 1 : next++] ?? found),
  );
}

/** The translation, with `values` in place of its %s and %d. */
export const _ = (english: string, ...values: Values) =>
  format(catalogue?.get(english)?.[0] ?? english, values);

/** `count` chooses the form. Give it again among the `values` to show it. */
export function plural(one: string, many: string, count: number, ...values: Values): string {
  const rules = new Intl.PluralRules(language);
  const forms = catalogue?.get(one) ?? [one, many];
  const form = (["zero", "one", "two", "few", "many", "other"] as const)
    .filter((category) => rules.resolvedOptions().pluralCategories.includes(category))
    .indexOf(rules.select(count));
  return format(forms[form] ?? forms.at(-1) ?? many, values);
}

export const sideNames = { white: _("White"), black: _("Black") };

export const capitalised = (text: string) =>
  text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

/** An error is worded as a clause. Those of the workers and the server come in English. */
export function sentence(cause: string): string {
  const clause = (cause && catalogue?.get(cause)?.[0]) ?? cause;
  return capitalised(/[.?!…]$/.test(clause) ? clause : `${clause}.`);
}
