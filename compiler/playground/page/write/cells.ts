// The cells of the strip: an input, its outcome, and under that the outcome that is claimed.

import { element } from "../dom.ts";
import type { Strip } from "../protocol.ts";

const looks: Record<string, { className: string; words: string }> = {
  W: { className: "won", words: "wins" },
  L: { className: "lost", words: "loses" },
  D: { className: "open", words: "draws" },
  "?": { className: "open", words: "is undecided" },
};

function cell(n: string, outcome: string, claimed: string, isConflict: boolean): HTMLElement {
  const { className, words } = looks[outcome]!;
  const ariaLabel = `n = ${n} ${words}${isConflict ? ", against the claim" : ""}`;
  return element(
    "button",
    { type: "button", className: isConflict ? `${className} conflict` : className, ariaLabel },
    element("small", {}, n),
    element("b", {}, outcome),
    element("small", {}, isConflict ? `≠ ${claimed}` : claimed),
  );
}

/** The cells are one stop for Tab, and the arrow keys move among them. */
export function cells(first: bigint, strip: Strip, choose: (n: string) => void): HTMLElement {
  const conflicts = new Set(strip.conflicts);
  const input = (index: number): string => String(first + BigInt(index));
  const all = [...strip.outcomes].map((outcome, index) => {
    const made = cell(input(index), outcome, strip.claimed[index] ?? "", conflicts.has(index));
    made.tabIndex = index === 0 ? 0 : -1;
    made.onfocus = () => moveStop(index);
    made.onclick = () => choose(input(index));
    return made;
  });

  let stop = 0;
  function moveStop(index: number): void {
    all[stop]!.tabIndex = -1;
    all[(stop = index)]!.tabIndex = 0;
  }

  const grid = element("div", { className: "cells", role: "toolbar", ariaLabel: "Inputs" }, ...all);
  grid.style.setProperty("--digits", String(input(all.length - 1).length));
  grid.onkeydown = (event) => {
    const row = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const targets: Record<string, number> = {
      ArrowLeft: stop - 1,
      ArrowRight: stop + 1,
      ArrowUp: stop - row,
      ArrowDown: stop + row,
      Home: 0,
      End: all.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    all[target]?.focus();
  };
  return grid;
}
