// The library's reply, laid out to be read: sentences wrap, and so do the rows of tables.

import { element } from "../dom.ts";
import type { Ask, Reply } from "../protocol.ts";
import { scroller } from "./pane.ts";

const mostLetters = 200_000;
const marks = { done: "✓", fails: "✗", undecided: "?", refused: "!" };

/** Each cell keeps the spaces that align it. Those that do not fit go on to the next line. */
function table(lines: string[]): HTMLElement {
  const row = (line: string): HTMLElement => {
    const cells = line.split(/(?<=\S {2,})(?=\S)/);
    return element("div", {}, ...cells.map((cell) => element("code", {}, cell)));
  };
  return element("div", { className: "aligned" }, ...lines.map(row));
}

/** Runs of lines that are aligned with spaces become one table. */
function blocks(lines: string[]): HTMLElement[] {
  const runs: (string | string[])[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (!line.includes("  ")) runs.push(line);
    else if (Array.isArray(last)) last.push(line);
    else runs.push([line]);
  }
  return runs
    .filter((run) => run !== "")
    .map((run) => (Array.isArray(run) ? scroller("Table", table(run)) : element("p", {}, run)));
}

/** `isVerdict`: being done means that the claim holds, and earns a tick. */
export function report({ status, text, remarks }: Reply<Ask>, isVerdict: boolean): HTMLElement[] {
  const [first = "", ...rest] = text.slice(0, mostLetters).split("\n");
  const mark = status === "done" && !isVerdict ? "" : `${marks[status]} `;
  return [
    element("p", { className: `verdict ${status}` }, `${mark}${first}`),
    ...blocks(rest),
    ...(text.length > mostLetters ? ["The rest is too long to show."] : [])
      .concat(remarks)
      .map((remark) => element("p", { className: "remark" }, remark)),
  ];
}
