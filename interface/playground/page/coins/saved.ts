// What a reload or a link restores of the coins. Only a reload restores earlier matches.

import { Earlier } from "../play/earlier.ts";
import type { Sitting } from "../play/match.ts";
import type { Section, Work } from "../work.ts";
import { ruleName } from "./words.ts";

export interface Start {
  /** A name or a code. */
  rule: string;
  width: number;
  heads: number[];
}

export interface Saved extends Sitting, Start {
  /** A coin is then flipped at a touch. The match stays as it is until one has been. */
  showsSetUp: boolean;
  /** A new row is being made in `heads`, so no one moves. */
  isSettingUp: boolean;
  showsLadder: boolean;
  showsXor: boolean;
  checkedWidth: number;
}

export const defaults: Saved = {
  rule: "turning-turtles",
  width: 12,
  heads: [3, 5, 8],
  youStart: true,
  played: [],
  showsSetUp: false,
  isSettingUp: false,
  showsLadder: true,
  showsXor: true,
  checkedWidth: 10,
};

const items = { heads: "number", played: "string" } as const;

export function coinsSection(work: Work): Section<Saved> {
  const saved = work.section("coins", defaults, items);
  // The first version of saved work has only `isSettingUp`.
  if (saved.value.isSettingUp) saved.adjust({ showsSetUp: true });
  return saved;
}

type Entry = Start & Sitting;

function entryOf({ rule, width, heads, youStart, played }: Entry): Entry {
  return { rule, width, heads, youStart, played };
}

export function earlierMatches(work: Work, saved: Section<Saved>): Earlier<Entry> {
  return new Earlier(work.list("earlierCoins", entryOf(defaults), items), {
    capture: () => entryOf(saved.value),
    restore: (entry) => saved.update({ ...entry, showsSetUp: false, isSettingUp: false }),
    describe: ({ rule, width }) => `${ruleName(rule)} on ${width} coins`,
  });
}
