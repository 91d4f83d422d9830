// The gettext catalogues, which the page and the engine both read.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL("../po", import.meta.url));

/** Each has an address in engine/ that changes with its contents. */
export const catalogues = readdirSync(folder)
  .filter((name) => name.endsWith(".po"))
  .map((name) => {
    const language = basename(name, ".po");
    const options = ["--no-hash", "--endianness=little", "-o-"];
    const data = execFileSync("msgfmt", [...options, join(folder, name)]);
    const digest = createHash("sha256").update(data).digest("hex").slice(0, 12);
    return { language, data, address: `${language}.mo?${digest}` };
  });

export const addresses = Object.fromEntries(catalogues.map((one) => [one.language, one.address]));
