// A question to the library about the text: its settings, and the request that they make.

import examples from "embedded:examples";
import type { Description, Limits, Request, Source, Starts } from "../protocol.ts";
import type { Texts } from "../texts.ts";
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

export const claimKinds = [
  ["own", "the text's own"],
  ["wins", "the player to move wins if…"],
  ["values", "the nim-value is…"],
  ["against", "the same outcomes as…"],
] as const;

export interface Question {
  /** One of `claimKinds`. The two fields after it hold the formula, or the other text's name. */
  claimKind: string;
  claim: string;
  against: string;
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

/** The part of a question that suits only one game. */
export const blankQuestion = {
  claimKind: "own",
  claim: "",
  against: "",
  isOfPositions: false,
  range: "",
  start: "",
  misere: false,
};

export function questionSection(work: Work): Section<Question> {
  const question = work.section<Question>("question", {
    ...blankQuestion,
    why: false,
    seconds: 60,
    megabytes: 512,
    answered: "",
  });
  if (!claimKinds.some(([kind]) => kind === question.value.claimKind))
    question.adjust({ claimKind: "own" });
  if (!secondsChoices.includes(question.value.seconds)) question.adjust({ seconds: 60 });
  if (!megabytesChoices.includes(question.value.megabytes)) question.adjust({ megabytes: 512 });
  return question;
}

export function limitsOf({ seconds, megabytes }: Question): Limits {
  return { seconds, megabytes };
}

/** The texts that the open one can be compared with. */
export function otherTexts(texts: Texts): Source[] {
  const shipped = Object.entries(examples).map(([name, text]) => ({
    name: `examples/${name}`,
    text,
  }));
  return [...texts.others, ...shipped];
}

/** Why the action cannot be taken, whatever is typed. Null if it can. */
export function misfit(action: Action, question: Question, game: Description): string | null {
  const { claimKind, isOfPositions } = question;
  if (action === "explain") return null;
  if (action !== "verify" && game.tupleCount === null)
    return "Prove and Repair need finitely many tuples, so give each range an end.";
  if (action !== "prove" && claimKind === "own" && game.claim === null)
    return "Verify and Repair need a claim. Add an expect line, or choose another claim above.";
  if (action !== "verify" && claimKind === "against") return "Only Verify compares two games.";
  if (action === "prove" && claimKind === "values" && game.kind !== "tuples")
    return "Nim-values are proved for tuples, not for programs.";
  if (action === "repair" && (isOfPositions || claimKind === "values"))
    return "Repair mends only claims about who wins from the inputs n.";
  return null;
}

/** What is still to be typed or chosen, or null. */
export function obstacle(action: Action, question: Question, texts: Texts): string | null {
  const { isOfPositions, range, start, claimKind, claim, against } = question;
  if (action === "explain")
    return start.trim() ? null : `Give ${isOfPositions ? "a position" : "an n"} to explain.`;
  if (claimKind === "against" && !otherTexts(texts).some(({ name }) => name === against))
    return "Choose the text to compare with.";
  if (["wins", "values"].includes(claimKind) && !claim.trim()) return "Give the claim's formula.";
  if (!isOfPositions) return null;
  return range.trim() ? null : "Give the positions, such as 0..20,0..20 or a=0..20,b=3.";
}

type Subject = Omit<Request<"verify"> & Request<"explain">, keyof Source>;

function claimOf({ claimKind, claim, against }: Question, texts: Texts): Subject {
  if (claimKind === "own") return {};
  if (claimKind !== "against") return { expect: claim, values: claimKind === "values" };
  const other = otherTexts(texts).find(({ name }) => name === against);
  return { otherName: other?.name, otherText: other?.text };
}

/** All of the question that the action's answer is about. The limits only say how hard to try. */
export function subjectOf(action: Action, question: Question, texts: Texts): Subject {
  const { isOfPositions, range, start, misere, why } = question;
  const typed = (action === "explain" ? start : range).trim();
  // A proof about inputs is about all of them.
  const isOfAll = !isOfPositions && (action === "prove" || typed === "");
  const starts: Starts = isOfAll ? {} : isOfPositions ? { position: typed } : { n: typed };
  return { ...starts, misere, ...(action === "explain" ? { why } : claimOf(question, texts)) };
}
