// `npm run bundle` joins the page, the examples and the WebAssembly in build/playground/index.html.

import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build, type Format, type OnLoadResult, type Plugin } from "esbuild";

const page = "page";
const folder = "../../build/playground";
const programs = "../../programs";

async function readExamples(): Promise<string> {
  const examples: Record<string, string> = {};
  for (const path of (await readdir(programs, { recursive: true })).sort()) {
    if (/\.(vg|tuples)$/.test(path)) examples[path] = await readFile(join(programs, path), "utf8");
  }
  return JSON.stringify(examples);
}

async function worker(name: string): Promise<OnLoadResult> {
  return { loader: "text", contents: (await bundle(`workers/${name}.ts`, "iife")).script };
}

const embedded: Record<string, () => Promise<OnLoadResult>> = {
  examples: async () => ({ loader: "json", contents: await readExamples() }),
  "library-worker": () => worker("library"),
  "layout-worker": () => worker("layout"),
  "vecgame.js": async () => ({ contents: await readFile(join(folder, "vecgame.mjs")) }),
  "vecgame.wasm": async () => ({
    loader: "base64",
    contents: deflateSync(await readFile(join(folder, "vecgame.wasm"))),
  }),
};

const embedder: Plugin = {
  name: "embedded",
  setup(builder) {
    const namespace = "embedded";
    builder.onResolve({ filter: /^embedded:/ }, ({ path }) => ({
      namespace,
      path: path.slice("embedded:".length),
    }));
    builder.onLoad({ filter: /./, namespace }, ({ path }) => embedded[path]?.());
  },
};

async function bundle(entry: string, format: Format): Promise<{ script: string; style: string }> {
  const { outputFiles } = await build({
    entryPoints: [`./${page}/${entry}`],
    outdir: folder,
    plugins: [embedder],
    format,
    target: "es2022",
    // A browser that cannot read nested rules would drop them in silence.
    supported: { nesting: false },
    bundle: true,
    minify: true,
    // The loader needs its own address only to fetch the WebAssembly, which it is handed instead.
    define: { "import.meta.url": JSON.stringify("about:blank") },
    write: false,
  });
  const text = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: text(".js"), style: text(".css") };
}

const { script, style } = await bundle("main.ts", "esm");
const hash = createHash("sha256").update(script).digest("base64");
// Functions, since a replacement that is a string gives `$` a meaning.
const html = (await readFile(join(page, "index.html"), "utf8"))
  .replace("SCRIPT_HASH", `sha256-${hash}`)
  .replace("<!-- STYLE -->", () => `<style>${style}</style>`)
  .replace("<!-- SCRIPT -->", () => `<script type="module">${script}</script>`);
await writeFile(join(folder, "index.html"), html);
