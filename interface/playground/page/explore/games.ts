// The games on offer, and what can be shown of one.

import examples from "embedded:examples";
import type { Source } from "../protocol.ts";

interface Game {
  title: string;
  about: string;
  /** Null for the text that is being written. */
  source: Source | null;
  /** How many positions across show it well. */
  span: number;
}

function shipped(name: string): Source {
  return { name, text: examples[name] ?? "" };
}

function twoHeaps(name: string, tuples: string): Source {
  return { name, text: `# coordinates: x y\n${tuples}\n` };
}

export const games = {
  three: {
    title: "Three moves",
    about: "A move takes (1, 2), (2, 3) or (3, 1) from the heaps x and y.",
    source: twoHeaps("three.tuples", "(-1, -2) (-2, -3) (-3, -1)"),
    span: 120,
  },
  knight: {
    title: "Knight",
    about: "A move takes 2 from one heap, and takes 1 from the other or adds 1 to it.",
    source: twoHeaps("knight.tuples", "(-2, 1) (-2, -1) (-1, -2) (1, -2)"),
    span: 40,
  },
  wythoff: {
    title: "Wythoff's game",
    about: "A move takes any number from one heap, or the same number from both.",
    source: shipped("wythoff.tuples"),
    span: 80,
  },
  cyclic: {
    title: "Cyclic counters",
    about: "Three counters halve into one another in turn.",
    source: shipped("cyclic.tuples"),
    span: 70,
  },
  written: { title: "The text in Write", about: "", source: null, span: 40 },
} satisfies Record<string, Game>;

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
