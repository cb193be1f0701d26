// The card that verifies, proves, repairs and explains, and shows the latest answer.

import { button, element, fill } from "../dom.ts";
import type { Reply } from "../protocol.ts";
import type { Texts } from "../texts.ts";
import type { Section } from "../work.ts";
import { questionForm } from "./form.ts";
import { Job } from "./job.ts";
import { card, type Follower, type Game } from "./pane.ts";
import {
  actions,
  limitsOf,
  misfit,
  obstacle,
  subjectOf,
  type Action,
  type Question,
} from "./question.ts";
import { report } from "./report.ts";

export interface CheckCard extends Follower {
  /** Explains an input of the strip. */
  explain: (n: string) => void;
}

/** What a newcomer needs to make sense of the answer. */
function aside(action: Action, { status, text }: Reply<Action>): HTMLElement | null {
  const words =
    action === "prove" && status === "undecided"
      ? "This does not mean that the game is wrong. Verify can still test a range, and Syntax says which claims can be proved."
      : /player +legal +win/.test(text)
        ? "Under legal is how many moves the player has, and under win how many of those win."
        : null;
  return words === null ? null : element("p", { className: "faint" }, words);
}

export function checkCard(
  question: Section<Question>,
  texts: Texts,
  applyRepair: (text: string) => void,
): CheckCard {
  const job = new Job();
  const answer = element("div", { role: "group", ariaLabel: "Answer", ariaLive: "polite" });
  Object.assign(answer, { className: "answer", tabIndex: -1 });
  const hint = element("p");
  const outcome = element("div", { className: "in-sight" }, job.view, answer);
  const form = questionForm(question, texts, ask);
  let game: Game | null = null;
  let isAwaited = false;
  /** Asked for while the text was still being read. */
  let waiting = Object.keys(actions).find((key) => key === question.value.answered) as
    Action | undefined;

  /** The action that is under way or answered, and what it is about. */
  let asked: { action: Action; subject: string } | null = null;

  const subject = (action: Action): string =>
    JSON.stringify(subjectOf(action, question.value, texts));

  function clear(): void {
    asked = null;
    waiting = undefined;
    job.drop();
    fill(answer);
    question.adjust({ answered: "" });
  }

  /** An answer that the visitor asks for is brought into view. One that is restored is not. */
  function ask(action: Action): void {
    isAwaited = true;
    run(action);
  }

  function show(...children: (HTMLElement | null)[]): void {
    fill(answer, ...children);
    if (isAwaited) answer.scrollIntoView({ block: "nearest" });
  }

  function run(action: Action): void {
    const hindrance =
      (game && misfit(action, question.value, game.description)) ??
      obstacle(action, question.value, texts);
    if (hindrance) {
      // Nothing new is asked, so work that is under way goes on.
      question.adjust({ answered: "" });
      fill(hint, hindrance);
      return show(hint);
    }
    clear();
    asked = { action, subject: subject(action) };
    if (!game) {
      waiting = action;
      return show(element("p", {}, "The text is being read, or has errors to mend first."));
    }
    const about = { ...game.source, ...subjectOf(action, question.value, texts) };
    job.start(
      actions[action].doing,
      (progress) => job.library.ask(action, { ...about, ...limitsOf(question.value) }, progress),
      (reply) => {
        question.adjust({ answered: action });
        const [verdict, ...rest] = report(reply, action !== "explain");
        show(verdict!, nextStep(reply), ...rest, aside(action, reply));
      },
    );
  }

  function nextStep({ data }: Reply<Action>): HTMLElement | null {
    if (data && "mended" in data) {
      const { mended, unmended } = data;
      if (typeof mended === "string")
        return button("Apply the repair", () => applyRepair(mended), "primary");
      return unmended ? element("p", {}, `The repair cannot be applied: ${unmended}.`) : null;
    }
    if (data && "counterexample" in data && data.counterexample !== null) {
      const start = String(data.counterexample);
      return button(`Explain ${question.value.isOfPositions ? start : `n = ${start}`}`, () => {
        answer.focus();
        question.update({ start });
        ask("explain");
      });
    }
    return null;
  }

  question.watch((isEdit) => {
    if (!isEdit) return;
    hint.remove();
    if (!asked || asked.subject !== subject(asked.action)) clear();
  });
  return {
    view: card("Check", [], form.view, outcome),
    explain(start) {
      question.update({ start, isOfPositions: false });
      ask("explain");
    },
    follow(next) {
      game = next;
      if (!game) return clear();
      form.suit(game.description);
      if (waiting) run(waiting);
    },
  };
}
