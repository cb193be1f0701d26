// The games on offer, and what can be shown of one.

import examples from "embedded:examples";
import type { Source } from "../protocol.ts";

interface Game {
  title: string;
  about: string;
  /** Those of two heaps, unless the game has its text elsewhere. */
  moves?: string;
  /** How many positions across show it well, and how many have nim-values within reach. */
  span: number;
  valueSpan?: number;
}

const offered = {
  three: {
    title: "Three moves",
    about: "A move adds (−1, −2), (−2, −3) or (−3, −1) to the heaps (x, y).",
    moves: "(-1, -2) (-2, -3) (-3, -1)",
    span: 120,
  },
  knight: {
    title: "Knight",
    about: "A move adds (−2, 1), (−2, −1), (−1, −2) or (1, −2) to the heaps (x, y).",
    moves: "(-2, 1) (-2, -1) (-1, -2) (1, -2)",
    span: 40,
  },
  wythoff: {
    title: "Wythoff's game",
    about: "A move adds (−t, 0), (0, −t) or (−t, −t) to the heaps (x, y), for any t ≥ 1.",
    moves: "(-t, 0) (0, -t) (-t, -t) for t in 1..",
    span: 80,
  },
  cyclic: {
    title: "Cyclic counters",
    about:
      "Three counters halve into one another in turn. Nim-values are within reach only near 0.",
    span: 70,
    valueSpan: 6,
  },
  typed: {
    title: "Your own moves",
    about: "A move adds one of your tuples to the heaps (x, y), so what it takes is negative.",
    span: 60,
  },
  written: { title: "The text in Write", about: "", span: 40 },
};

export const games: Record<keyof typeof offered, Game> = offered;

export function sourceOf(game: keyof typeof games, typed: string, written: Source): Source {
  if (game === "written") return written;
  if (game === "cyclic") return { name: "cyclic.tuples", text: examples["cyclic.tuples"]! };
  return { name: "moves", text: `# coordinates: x y\n${games[game].moves ?? typed}\n` };
}

export const modes = {
  outcomes: { title: "Outcomes", flags: {} },
  misere: { title: "Misère outcomes", flags: { misere: true } },
  values: { title: "Nim-values", flags: { values: true } },
};

/** What a picture is of. */
export type Subject = Source & { misere?: boolean; values?: boolean };

export function isSameSubject(one: Subject | null, other: Subject | null): boolean {
  const keys = ["name", "text", "encoding", "misere", "values"] as const;
  return keys.every((key) => one?.[key] === other?.[key]);
}
