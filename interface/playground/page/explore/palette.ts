// The colours of cells. Any two kinds differ in lightness, so the picture reads in grey too.

import type { Cell } from "./patch.ts";

export type Colour = readonly [red: number, green: number, blue: number];

const zero: Colour = [14, 16, 24];
// From nim-value 1 to the greatest.
const ramp: Colour[] = [
  [52, 84, 160],
  [38, 134, 160],
  [92, 184, 134],
  [248, 230, 110],
];

export function css(colour: Colour): string {
  return `rgb(${colour.join(" ")})`;
}

export function inkOn([red, green, blue]: Colour): string {
  return 0.3 * red + 0.59 * green + 0.11 * blue > 125 ? "#000" : "#fff";
}

export function rampColour(share: number): Colour {
  const place = share * (ramp.length - 1);
  const below = Math.floor(place);
  const mix = (channel: 0 | 1 | 2): number => {
    const [from, to] = [ramp[below]![channel], ramp[Math.ceil(place)]![channel]];
    return Math.round(from + (to - from) * (place - below));
  };
  return [mix(0), mix(1), mix(2)];
}

/** The page's colours as they are now, light or dark. */
export class Palette {
  readonly #style = getComputedStyle(document.documentElement);

  /** The value of a variable of the stylesheets. */
  named(name: string): string {
    return this.#style.getPropertyValue(`--${name}`).trim();
  }

  /** Null for an undecided cell, which is hatched. */
  of(cell: Cell, greatest: number): Colour | null {
    if (cell === "?") return null;
    if (cell === 0) return zero;
    if (typeof cell === "number") return rampColour(greatest > 1 ? (cell - 1) / (greatest - 1) : 1);
    const name = { W: "explore-won", L: "explore-lost", D: "explore-drawn" }[cell];
    const [red = 0, green = 0, blue = 0] = this.named(name).split(/\s+/).map(Number);
    return [red, green, blue];
  }
}
