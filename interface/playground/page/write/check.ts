// The card that verifies, proves, repairs and explains, and shows the latest answer.

import { button, element, fill } from "../dom.ts";
import type { Reply } from "../protocol.ts";
import type { Section } from "../work.ts";
import { questionForm } from "./form.ts";
import { Job } from "./job.ts";
import { card, type Follower, type Game } from "./pane.ts";
import { actions, limitsOf, obstacle, subjectOf, type Action, type Question } from "./question.ts";
import { report } from "./report.ts";

export interface CheckCard extends Follower {
  /** Explains an input of the strip. */
  explain: (n: string) => void;
}

export function checkCard(
  question: Section<Question>,
  applyRepair: (text: string) => void,
): CheckCard {
  const job = new Job();
  const answer = element("div", { role: "group", ariaLabel: "Answer", ariaLive: "polite" });
  Object.assign(answer, { className: "answer", tabIndex: -1 });
  const hint = element("p");
  const form = questionForm(question, run);
  let game: Game | null = null;
  /** Asked for while the text was still being read. */
  let waiting = Object.keys(actions).find((key) => key === question.value.answered) as
    Action | undefined;

  /** The action that is under way or answered, and what it is about. */
  let asked: { action: Action; subject: string } | null = null;

  const subject = (action: Action): string => JSON.stringify(subjectOf(action, question.value));

  function clear(): void {
    asked = null;
    waiting = undefined;
    job.drop();
    fill(answer);
    question.adjust({ answered: "" });
  }

  function run(action: Action, then?: () => void): void {
    const hindrance = obstacle(action, question.value);
    if (hindrance) {
      // Nothing new is asked, so work that is under way goes on.
      question.adjust({ answered: "" });
      fill(hint, hindrance);
      return fill(answer, hint);
    }
    clear();
    asked = { action, subject: subject(action) };
    if (!game) {
      waiting = action;
      return fill(answer, element("p", {}, "The text is being read, or has errors to mend first."));
    }
    const about = { ...game.source, ...subjectOf(action, question.value) };
    job.start(
      actions[action].doing,
      (progress) => job.library.ask(action, { ...about, ...limitsOf(question.value) }, progress),
      (reply) => {
        question.adjust({ answered: action });
        const [verdict, ...rest] = report(reply, action === "verify" || action === "prove");
        fill(answer, verdict!, nextStep(reply), ...rest);
        then?.();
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
        run("explain");
      });
    }
    return null;
  }

  question.watch((isEdit) => {
    if (!isEdit) return;
    hint.remove();
    if (!asked || asked.subject !== subject(asked.action)) clear();
  });
  const outcome = element("div", {}, job.view, answer);
  const reveal = (): void => outcome.scrollIntoView({ block: "nearest" });
  return {
    view: card("Check", [], form.view, outcome),
    explain(start) {
      question.update({ start, isOfPositions: false });
      run("explain", reveal);
      reveal();
    },
    follow(next) {
      game = next;
      if (!game) return clear();
      form.suit(game.description);
      if (waiting) run(waiting);
    },
  };
}
