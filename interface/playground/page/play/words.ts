// What Play says of the game, beyond what the library works out.

import { element } from "../dom.ts";
import type { TupleTurn } from "../protocol.ts";

export const howToPlay: Record<TupleTurn["terms"], string> = {
  tuples: "A move adds a tuple to the position, and nothing may fall below 0.",
  rules: "On your turn you pick a rule of the current state. No register may fall below 0.",
  choices: "The program runs by itself, and stops where a player chooses a value.",
  referee:
    "A move adds one of the compiled tuples. The coordinates after the registers belong to the " +
    "referee: they spell the state, and in brackets whose turn it is. Over is the state in which " +
    "the game has ended. A cheat is a tuple that the program does not allow here, and in normal " +
    "play the opponent can punish it.",
};

/** `n` is the input as it was typed. */
export function claimWords({ claim }: TupleTurn, n: string, youStart: boolean): (Node | string)[] {
  if (!claim) return [];
  const words = [
    "The claim is that the first player wins exactly if ",
    element("code", {}, claim.text),
    ".",
  ];
  if (claim.firstWins === null) return words;
  return [
    ...words,
    ` If so, from n = ${n} ${claim.firstWins === youStart ? "you" : "the solver"} can force a win.`,
  ];
}

/** The line of a program at which play stands, marked, with a few before and after it. */
export function linesAround(text: string, line: number): HTMLElement[] {
  const first = Math.max(1, line - 2);
  return text
    .split("\n")
    .slice(first - 1, line + 5)
    .map((code, index) =>
      element(first + index === line ? "mark" : "span", {}, `${first + index}  ${code}\n`),
    );
}
