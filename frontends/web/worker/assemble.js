// node assemble.js BUILT SITE: adds the engine, from Meson's folder BUILT, and the service worker
// to a SITE that has the page.
import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { addresses, catalogues } from "../catalogues.js";

const here = dirname(fileURLToPath(import.meta.url));
const root = join(here, "../../..");
const [built, site] = process.argv.slice(2);
if (!site) throw new Error("usage: node assemble.js BUILT SITE");

const digestOf = (data, encoding) => createHash("sha256").update(data).digest(encoding);
const namesIn = (folder, suffix) =>
  readdirSync(join(root, folder)).filter((name) => name.endsWith(suffix));

function write(path, data) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), data);
}

/** The address that it returns changes with the contents, so that no cache gives an older file. */
function publish(name, data) {
  write(`engine/${name}`, data);
  return `${name}?${digestOf(data, "hex").slice(0, 12)}`;
}

function bundle(entry, constants) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options = { bundle: true, minify: true, format: "iife", target: "es2022", write: false };
  return buildSync({ entryPoints: [join(here, entry)], define, ...options }).outputFiles[0].text;
}

function gatherShipped() {
  const variants = JSON.parse(readFileSync(join(built, "variants.json"), "utf8"));
  const variantFile = (name, suffix) => readFileSync(join(root, "variants", name, name + suffix));
  const has = (name, suffix) => existsSync(join(root, "variants", name, name + suffix));
  const baseOf = (name) => /base = "(.+?)"/.exec(variantFile(name, ".lua").toString())[1];
  const program = publish("dama.wasm", readFileSync(join(built, "dama.wasm")));
  const files = {};
  const networks = {};
  const puzzles = {};

  for (const name of namesIn("scripts", ".lua"))
    files[`/dama/scripts/${name}`] = readFileSync(join(root, "scripts", name), "utf8");
  for (const name of variants.inC.split(" ")) files[`/dama/variants/${name}.so`] = "linked in";
  for (const name of variants.inLua.split(" "))
    files[`/dama/variants/${name}.lua`] = variantFile(name, ".lua").toString();
  for (const name of `${variants.inC} ${variants.inLua}`.split(" ")) {
    if (has(name, ".book"))
      files[`/dama/variants/${name}.book`] = variantFile(name, ".book").toString();
    const owner = has(name, ".weights") ? name : baseOf(name);
    networks[name] = publish(`${owner}.weights`, variantFile(owner, ".weights"));
  }
  for (const name of variants.withPuzzles.split(" ")) {
    const file = `${name}.puzzles.pdn`;
    puzzles[`/dama/variants/${file}`] = publish(file, variantFile(name, ".puzzles.pdn"));
  }
  for (const { language, data } of catalogues) write(`engine/${language}.mo`, data);
  return { program, files, networks, puzzles, catalogues: addresses };
}

function filesBelow(folder) {
  return readdirSync(join(site, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(`${folder}${entry.name}/`) : [folder + entry.name],
  );
}

const pageFiles = filesBelow("");
const shipped = gatherShipped();
const loader = readFileSync(join(built, "dama.js"), "utf8");
const script = bundle("main.ts", { SHIPPED: shipped });
write("engine/worker.js", `(function workerScript() {\n${loader}\n${script}})();\n`);
write("own/index.json", '{ "configs": [], "files": [] }\n');

const engineFiles = ["worker.js", shipped.program];
const files = Object.fromEntries(
  [...pageFiles, ...engineFiles.map((address) => `engine/${address}`)].map((address) => [
    address,
    digestOf(readFileSync(join(site, address.replace(/\?.*/, ""))), "base64"),
  ]),
);
const version = digestOf(JSON.stringify(files), "hex");
write("service-worker.js", bundle("service.ts", { SITE: { version, files } }));
