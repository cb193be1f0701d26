// The cells of the strip: an input, its outcome, and under that the outcome that is claimed.

import { element } from "../dom.ts";
import { ButtonGrid } from "../grid.ts";
import type { Strip } from "../protocol.ts";

const looks: Record<string, { className: string; words: string }> = {
  W: { className: "won", words: "wins" },
  L: { className: "lost", words: "loses" },
  D: { className: "open", words: "draws" },
  "?": { className: "open", words: "is undecided" },
};

function cell(n: string, outcome: string, claimed: string, isConflict: boolean): HTMLButtonElement {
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

export function cells(first: bigint, strip: Strip, choose: (n: string) => void): HTMLElement {
  const conflicts = new Set(strip.conflicts);
  const input = (index: number): string => String(first + BigInt(index));
  const grid = new ButtonGrid("Inputs", "cells");
  grid.replace(
    [...strip.outcomes].map((outcome, index) => {
      const made = cell(input(index), outcome, strip.claimed[index] ?? "", conflicts.has(index));
      made.onclick = () => choose(input(index));
      return made;
    }),
  );
  grid.view.style.setProperty("--digits", String(input(strip.outcomes.length - 1).length));
  return grid.view;
}
