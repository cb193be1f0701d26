// Puts a request to either build: the WebAssembly, here in Node, or the native command.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Ask, LoadLibrary, Reply } from "../../../interface/playground/page/protocol.ts";
import { root } from "./visitor.ts";

export type Fields = Record<string, string | number | boolean>;

const programs = join(root, "programs");
export const example = (path: string): string => readFileSync(join(programs, path), "utf8");
export const examplePaths = readdirSync(programs, { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(vg|tuples)$/.test(path))
  .sort();

const library = join(root, "build/playground/vecgame");
const code = new WebAssembly.Module(readFileSync(`${library}.wasm`));
const loader = (await import(pathToFileURL(`${library}.mjs`).href)) as { default: LoadLibrary };
const { answer } = await loader.default({
  instantiateWasm(imports, receive) {
    receive(new WebAssembly.Instance(code, imports));
    return {};
  },
});

export function askWebAssembly<Kind extends Ask>(ask: Kind, fields: Fields): Reply<Kind> {
  return JSON.parse(answer(JSON.stringify({ ...fields, ask }), () => undefined)) as Reply<Kind>;
}

const statuses = ["done", "fails", "refused", "undecided"] as const;

function optionsFor(fields: Fields): string[] {
  return Object.entries(fields).map(([field, value]) => {
    if (field === "megabytes") return `--memory=${value}M`;
    if (field === "seconds") return `--timeout=${value}`;
    return value === true ? `--${field}` : `--${field}=${value}`;
  });
}

function argumentsFor(ask: Ask, fields: Fields): string[] {
  const { rule, ...others } = fields;
  delete others.name;
  delete others.text;
  if (ask === "coinCheck") return ["coins", "check", String(rule), ...optionsFor(others)];
  if (ask === "tuples") return ["compile", "-", ...optionsFor(others)];
  const limits = { megabytes: 512, ...(ask !== "period" && { threads: 1 }) }; // the library's own
  return [ask, "-", ...optionsFor({ ...limits, ...others })];
}

/** The text is read from standard input, and messages call it by this name. */
export const nativeName = "<stdin>";

export function askNative(ask: Ask, fields: Fields): Pick<Reply<Ask>, "status" | "text"> {
  const {
    status: exitStatus,
    stdout,
    stderr,
    error,
  } = spawnSync(join(root, "build/vecgame"), argumentsFor(ask, fields), {
    input: String(fields.text ?? ""),
    encoding: "utf8",
    maxBuffer: 1 << 30,
    timeout: 60_000,
  });
  const status = statuses[exitStatus ?? -1];
  if (!status) throw error ?? new Error(`vecgame broke down: ${stderr}`);
  return { status, text: status === "refused" ? stderr : stdout };
}
