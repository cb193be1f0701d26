// What the page says of coin games, beyond what the library works out.

import { element } from "../dom.ts";

/** The three games that have buttons of their own, and what to see in the ladder of each. */
export const classics = new Map([
  ["turning-turtles", "Coin k is worth k, so this is Nim with a heap for each head."],
  [
    "ruler",
    "Coin k is worth the largest power of two that divides k, so the bars look like the marks on a ruler.",
  ],
  ["mock-turtles", "The values are the odious numbers: those with an odd count of ones in binary."],
]);

/** "mock-turtles" gives "Mock Turtles". */
export function titleOf(name: string): string {
  return name.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** A code is left as it is. */
export function ruleName(rule: string): string {
  return /^[a-z]/.test(rule) ? titleOf(rule) : rule;
}

function aside(title: string, ...paragraphs: string[]): HTMLElement {
  return element(
    "details",
    {},
    element("summary", {}, title),
    ...paragraphs.map((text) => element("p", {}, text)),
  );
}

export function explanations(): HTMLElement[] {
  return [
    aside(
      "Why the XOR decides",
      "Read the row as a binary number, in which a coin with a higher number is a higher digit. Every move clears the highest digit that it touches, so the number falls and play must end.",
      "By the Sprague–Grundy theorem each row then has a nim-value: the least number that no row one move later has. Heads act as separate games, because two copies of a game cancel just as two flips of a coin do. So a row is worth the XOR of its heads.",
      "From 0, every move makes the XOR something else. From anything else, some move makes it 0. Keep handing over 0, and you will make the last move. That is how the solver plays.",
    ),
    aside(
      "Why the ladders differ",
      "A lone head is worth the least number that its moves cannot leave behind. In Turning Turtles it can leave nothing, or any one earlier coin, so each value is one more than the last.",
      "In Ruler it leaves a run of the coins just before it. An odd coin follows an even one, and no run that ends there is worth 1, so every odd coin is. That is why coins 1 and 3 cancel in Twin Ones, and why coin 6 is worth only 2 in One Coin.",
      "In Mock Turtles it can leave two earlier coins. Their XOR has an even count of ones, and every such number below the next odious one can be made, so the values skip them all, in the pattern of the Thue–Morse sequence. In Already Lost, 1, 2, 4 and 7 cancel.",
      "These games come from Winning Ways, by Berlekamp, Conway and Guy.",
    ),
    aside(
      "How to write a rule",
      "A code starts with how many coins a move turns: 2, 1-3, or 1+ for one or more. Letters then restrict them: C consecutive, C(5) within 5 places, E equally spaced, F including the first coin, S their own mirror image.",
      "Commas join alternatives: 2-3,6C turns any two or three coins, or six in a run.",
    ),
  ];
}
