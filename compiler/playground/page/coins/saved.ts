// What a reload or a link restores of the coins.

import type { Sitting } from "../play/match.ts";

export interface Start {
  /** A name or a code. */
  rule: string;
  width: number;
  heads: number[];
}

export interface Saved extends Sitting, Start {
  /** A coin is then flipped at a touch, and no one moves. */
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
  isSettingUp: false,
  showsLadder: true,
  showsXor: true,
  checkedWidth: 10,
};
