// node bundle.js DIR: writes the page into DIR, beside whatever is there.
import { build } from "esbuild";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { addresses } from "./catalogues.js";

const page = fileURLToPath(new URL("page", import.meta.url));
const outdir = process.argv[2];
if (!outdir) throw new Error("usage: node bundle.js DIR");

cpSync(join(page, "static"), outdir, { recursive: true });
await build({
  entryPoints: [
    { in: join(page, "main.tsx"), out: "page" },
    { in: join(page, "style/page.css"), out: "page" },
  ],
  outdir,
  define: { CATALOGUES: JSON.stringify(addresses) },
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox121", "safari16.4"],
  logLevel: "warning",
});
