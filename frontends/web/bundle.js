// node bundle.js DIR: writes the page, its static files and the workers into DIR.
import { build } from "esbuild";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";

const here = import.meta.dirname;
const outdir = process.argv[2];
if (!outdir) throw new Error("usage: node bundle.js DIR");

const workers = readdirSync(here, { recursive: false }).includes("worker")
  ? readdirSync(join(here, "worker")).filter((name) => name.endsWith(".worker.ts"))
  : [];

cpSync(join(here, "page/static"), outdir, { recursive: true });
await build({
  entryPoints: [
    { in: join(here, "page/main.tsx"), out: "page" },
    ...workers.map((name) => ({ in: join(here, "worker", name), out: name.replace(/\.ts$/, "") })),
  ],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  logLevel: "warning",
});
