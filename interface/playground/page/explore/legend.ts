// What the cells mean, in words.

import { element } from "../dom.ts";
import { css, inkOn, type Palette, rampColour } from "./palette.ts";
import type { Cell, Outcome, Patch } from "./patch.ts";

const mostSwatches = 10;

const outcomeWords: Record<Outcome, string> = {
  W: "the player to move wins",
  L: "the player to move loses",
  D: "a draw, by endless play",
  "?": "undecided",
};

export function inWords(cell: Cell | null): string {
  if (cell === null) return "not worked out yet";
  if (typeof cell === "number") return `nim-value ${cell}`;
  return cell === "?" ? outcomeWords[cell] : `${cell}, ${outcomeWords[cell]}`;
}

function scaleUpTo(greatest: number): HTMLElement {
  const bar = element("span", { className: "explore-scale", role: "img", ariaLabel: "to" });
  const stops = [0, 1, 2, 3].map((third) => css(rampColour(third / 3)));
  bar.style.background = `linear-gradient(to right, ${stops.join()})`;
  return element("li", {}, "1", bar, String(greatest));
}

export function legendOf({ kinds, greatest }: Patch, palette: Palette): HTMLElement[] {
  const entry = (cell: Cell): HTMLElement => {
    const swatch = element("span", { className: "explore-swatch" }, String(cell));
    const colour = palette.of(cell, greatest);
    if (colour) Object.assign(swatch.style, { background: css(colour), color: inkOn(colour) });
    return element("li", {}, swatch, typeof cell === "string" && outcomeWords[cell]);
  };
  const values = [...kinds].filter((cell) => typeof cell === "number");
  const outcomes = (Object.keys(outcomeWords) as Outcome[]).filter((cell) => kinds.has(cell));
  return [
    ...(values.length > 0 ? [element("li", {}, "Nim-values")] : []),
    ...(greatest < mostSwatches
      ? values.sort((a, b) => a - b).map(entry)
      : [entry(0), scaleUpTo(greatest)]),
    ...outcomes.map(entry),
  ];
}
