// A question to the library about the text: its settings, and the request that they make.

import type { Limits, Starts } from "../protocol.ts";
import type { Section, Work } from "../work.ts";

export const actions = {
  verify: { name: "Verify", doing: "Verifying" },
  prove: { name: "Prove", doing: "Proving" },
  repair: { name: "Repair", doing: "Looking for a repair" },
  explain: { name: "Explain", doing: "Explaining" },
};
export type Action = keyof typeof actions;

export const secondsChoices = [5, 60, 600];
export const megabytesChoices = [1, 16, 128, 512, 1024];

export interface Question {
  /** Whether `range` and `start` are of positions, and not of inputs. */
  isOfPositions: boolean;
  range: string;
  start: string;
  misere: boolean;
  why: boolean;
  seconds: number;
  megabytes: number;
  /** The action whose answer is shown, or "". It is asked afresh, so a link cannot forge one. */
  answered: string;
}

export function questionSection(work: Work): Section<Question> {
  const question = work.section<Question>("question", {
    isOfPositions: false,
    range: "",
    start: "",
    misere: false,
    why: false,
    seconds: 60,
    megabytes: 512,
    answered: "",
  });
  if (!secondsChoices.includes(question.value.seconds)) question.adjust({ seconds: 60 });
  if (!megabytesChoices.includes(question.value.megabytes)) question.adjust({ megabytes: 512 });
  return question;
}

export function limitsOf({ seconds, megabytes }: Question): Limits {
  return { seconds, megabytes };
}

/** What stands in the way of asking, or null. */
export function obstacle(action: Action, question: Question): string | null {
  const { isOfPositions, range, start } = question;
  if (action === "explain")
    return start.trim() ? null : `Give ${isOfPositions ? "a position" : "an n"} to explain.`;
  if (!isOfPositions) return null;
  if (action === "repair") return "A repair is checked on inputs, not on positions.";
  return range.trim() ? null : "Give the positions, such as 0..20,0..20 or a=0..20,b=3.";
}

/** All of the question that the action's answer is about. The limits only say how hard to try. */
export function subjectOf(action: Action, question: Question): Starts & { why?: boolean } {
  const { isOfPositions, range, start, misere, why } = question;
  const typed = (action === "explain" ? start : range).trim();
  // A proof about inputs is about all of them.
  const isOfAll = !isOfPositions && (action === "prove" || typed === "");
  const starts: Starts = isOfAll ? {} : isOfPositions ? { position: typed } : { n: typed };
  return { ...starts, misere, ...(action === "explain" && { why }) };
}
