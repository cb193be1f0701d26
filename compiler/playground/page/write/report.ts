// The library's reply, laid out to be read: sentences wrap, and tables scroll.

import { element } from "../dom.ts";
import type { Ask, Reply } from "../protocol.ts";
import { scroller } from "./pane.ts";

const mostLetters = 200_000;
const marks = { done: "✓", fails: "✗", undecided: "?", refused: "!" };

/** Runs of lines that are aligned with spaces become one table. */
function blocks(lines: string[]): HTMLElement[] {
  const made: HTMLElement[] = [];
  let table: HTMLElement | null = null;
  for (const line of lines) {
    if (!line.includes("  ")) {
      table = null;
      if (line !== "") made.push(element("p", {}, line));
    } else if (table) table.append(`\n${line}`);
    else made.push(scroller("Table", (table = element("pre", {}, line))));
  }
  return made;
}

/** `isVerdict`: being done means that the claim holds, and earns a tick. */
export function report({ standing, text, remarks }: Reply<Ask>, isVerdict: boolean): HTMLElement[] {
  const [first = "", ...rest] = text.slice(0, mostLetters).split("\n");
  const mark = standing === "done" && !isVerdict ? "" : `${marks[standing]} `;
  return [
    element("p", { className: `verdict ${standing}` }, `${mark}${first}`),
    ...blocks(rest),
    ...(text.length > mostLetters ? ["The rest is too long to show."] : [])
      .concat(remarks)
      .map((remark) => element("p", { className: "remark" }, remark)),
  ];
}
