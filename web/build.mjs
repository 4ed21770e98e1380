// Writes the static site that chess-server embeds: `node web/build.mjs OUT_DIR`. Whatever is under assets/ has a hash
// of its contents in its name, so that browsers may keep it for ever.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = path.dirname(fileURLToPath(import.meta.url));
const readText = (...parts) => readFile(path.join(root, ...parts), "utf8");

// gchessboard puts its CSS in a <style> element, which the content security policy forbids. A <template> holds the
// same text harmlessly, and src/board/styles.ts adopts it from there.
const boardWithoutStyleElement = {
  name: "board-without-style-element",
  setup(bundler) {
    bundler.onLoad({ filter: /gchessboard.dist.index\.es\.js$/ }, async (file) => {
      const parts = (await readFile(file.path, "utf8")).split('createElement("style")');
      if (parts.length !== 2) throw new Error("gchessboard no longer makes exactly one <style> element");
      return { contents: parts.join('createElement("template")') };
    });
  },
};

/** The notices of the artwork, and of every package with code in the bundle. */
async function licences(inputs) {
  const folders = inputs.flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const notices = [await readText("static/credits.txt"), `Terminal Chess\n\n${await readText("../LICENSE")}`];
  for (const folder of [...new Set(folders)].sort()) {
    const { name, version } = JSON.parse(await readText(folder, "package.json"));
    notices.push(`${name} ${version}\n\n${await readText(folder, "LICENSE")}`);
  }
  return notices.map((notice) => `${notice.trim()}\n`).join(`\n${"-".repeat(80)}\n\n`);
}

/** What main.js shares with the part that is fetched later. The page names it, which saves a round trip. */
function sharedChunk({ outputs }) {
  const chunks = outputs["out/main.js"].imports.filter(({ kind }) => kind === "import-statement");
  if (chunks.length !== 1) throw new Error("index.html preloads exactly one chunk");
  return path.basename(chunks[0].path);
}

/** Maps each path of the site to its contents. */
async function site() {
  const bundle = await build({
    absWorkingDir: root,
    entryPoints: ["src/main.tsx"],
    outdir: "out",
    write: false,
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: ["chrome111", "firefox115", "safari16.4"],
    legalComments: "none",
    plugins: [boardWithoutStyleElement],
  });
  const outputs = new Map(bundle.outputFiles.map((file) => [path.basename(file.path), file.contents]));
  const assets = new Map(["main.js", "main.css"].map((name) => [name, outputs.get(name)]));
  for (const name of ["icon.svg", "icon-192.png", "icon-512.png"]) {
    assets.set(name, await readFile(path.join(root, "static", name)));
  }

  const files = new Map([["licences.txt", await licences(Object.keys(bundle.metafile.inputs))]]);
  // Chunks are imported by the hashed names that esbuild gave them. Their CSS is in main.css too.
  for (const [name, contents] of outputs) {
    if (name.endsWith(".js") && !assets.has(name)) files.set(`assets/${name}`, contents);
  }
  const addresses = new Map([["shared.js", `/assets/${sharedChunk(bundle.metafile)}`]]);
  for (const [name, contents] of assets) {
    const hash = createHash("sha256").update(contents).digest("hex").slice(0, 12);
    const hashed = `assets/${name.replace(".", `-${hash}.`)}`;
    files.set(hashed, contents);
    addresses.set(name, `/${hashed}`);
  }
  for (const name of ["index.html", "manifest.webmanifest"]) {
    const template = await readText("static", name);
    files.set(
      name,
      template.replace(/\{\{(.+?)\}\}/g, (_, asset) => addresses.get(asset)),
    );
  }
  return files;
}

if (process.argv.length !== 3) {
  process.stderr.write("Usage: node build.mjs OUT_DIR\nEmpties OUT_DIR, and writes the page there.\n");
  process.exit(2);
}
const out = path.resolve(process.argv[2]);
if (`${root}${path.sep}`.startsWith(path.join(out, path.sep))) {
  process.stderr.write(`${out} holds the page's sources, and would be emptied. Name another folder.\n`);
  process.exit(2);
}
const files = await site();
await rm(out, { recursive: true, force: true });
await mkdir(path.join(out, "assets"), { recursive: true });
for (const [name, contents] of files) await writeFile(path.join(out, name), contents);
