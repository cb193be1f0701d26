// A short reference to the syntax, which can be read beside the text.

import { element } from "../dom.ts";
import { scroller } from "./pane.ts";

const sections: Record<string, [code: string, meaning: string][]> = {
  "Every program": [
    ["game NAME", "names the program, on its first line"],
    ["expect CLAIM", "says for which n the first player should win"],
    ["# words", "is a comment"],
  ],
  "State programs": [
    ["registers a, b", "hold numbers; a starts at n, and the others at 0"],
    ["start in X", "lets the first player begin in the state X"],
    ["state X:", "is followed by its rules, one a line; the player to move picks one"],
    ["(a -2, b +1) and go to Y", "changes the registers, and the opponent moves next, in Y"],
    ["when a == 0 and b > 1: go to Y", "may be played only if its guard is true"],
    ["accept", "in place of go to: the first player wins"],
    ["reject", "the second player wins"],
    ["win", "the player who moves wins; a player with no rule to play loses"],
  ],
  "Structured programs": [
    ["main(n) { … }", "runs until accept (the first player wins) or reject (the second wins)"],
    ["let x = 0", "makes a variable; change it with = += -= *= /= %="],
    ["if x > 0 { … } else { … }", "branches"],
    ["while x > 0 { … }", "loops; so does for i in 1..n { … }"],
    ["first chooses x in 1..n", "lets the first player name x; so does second chooses"],
    ["fn f(x) { return x + 1 }", "defines a function"],
  ],
  Tuples: [
    ["-2 1", "is a move; so is (-2, 1). It is added, so what it takes is negative"],
    ["(-t, -t) for t in 1..", "is a move for each t; 1..9 has an end"],
    ["subtract {1, 3, 4}", "is a whole game on one heap"],
    ["# coordinates: a b", "names the coordinates"],
    ["# expect: CLAIM", "says for which n the first player should win"],
  ],
  Claims: [
    ["+ - * / % ^", "work on whole numbers; / rounds down, and - stops at 0"],
    ["== != < <= > >= and or not", "compare and combine"],
    ["is_pow2(n), is_power(n, 3), popcount(n), digit_sum(n, 10)", "look at digits"],
    ["is_prime(n), is_square(n)", "can be verified on a range, but not proved for every n"],
    ["n * k, n % 3^k", "likewise, since Prove multiplies and divides only by constants"],
    ["gcd(a, b), min(a, b), max(a, b), xor(a, b)", "give numbers"],
    ["exists k in 0..n: n == 3*k + 1", "is true if some k fits; forall needs every k"],
  ],
  "Words on this page": [
    ["k", "is the length of the tuples"],
    ["Encoding", "is how states are written into tuples; residue gives the least k"],
    ["Misère", "means that whoever cannot move wins"],
    ["nim-value", "is the least number that no position one move later has; 0 is a loss"],
    ["Blocked tuples", "makes Explain list the tuples that only just fail to be legal"],
  ],
};

export function referenceCard(): { view: HTMLElement } {
  const lists = Object.entries(sections).flatMap(([title, entries]) => [
    element("h3", {}, title),
    ...entries.map(([code, meaning]) =>
      element("p", {}, element("code", {}, code), ` ${meaning}.`),
    ),
  ]);
  const view = element(
    "details",
    { className: "card reference" },
    element("summary", {}, "Syntax"),
    scroller("Syntax", element("div", { className: "stack" }, ...lists)),
  );
  return { view };
}
