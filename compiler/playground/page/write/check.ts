// The card that verifies, proves, repairs and explains, and shows the latest answer.

import { button, element, fill } from "../dom.ts";
import type { Reply, Source } from "../protocol.ts";
import type { Section } from "../work.ts";
import { questionForm } from "./form.ts";
import { Job } from "./job.ts";
import { card, stemOf, type Follower, type Game } from "./pane.ts";
import { actions, ask, obstacle, type Action, type Question } from "./question.ts";
import { report } from "./report.ts";

export interface CheckCard extends Follower {
  /** Explains an input in normal play, which is what the strip shows. */
  explain: (n: string) => void;
}

export function checkCard(
  question: Section<Question>,
  replaceText: (name: string, text: string) => void,
): CheckCard {
  const job = new Job();
  const answer = element("div", { role: "group", ariaLabel: "Answer", ariaLive: "polite" });
  Object.assign(answer, { className: "answer", tabIndex: -1 });
  const form = questionForm(question, run);
  let game: Game | null = null;
  /** Asked for while the text was still being read. */
  let waiting = Object.keys(actions).find((key) => key === question.value.answered) as
    Action | undefined;

  function clear(): void {
    job.drop();
    fill(answer);
  }

  function run(action: Action, then?: () => void): void {
    question.update({ answered: "" });
    const hindrance = obstacle(action, question.value);
    if (hindrance) return fill(answer, element("p", {}, hindrance));
    if (!game) {
      waiting = action;
      return fill(answer, element("p", {}, "The text is being read, or has errors to mend first."));
    }
    const { source } = game;
    const asked = question.value;
    job.start(
      actions[action].doing,
      (progress) => ask(job.library, action, source, asked, progress),
      (reply) => {
        question.update({ answered: action });
        const [verdict, ...rest] = report(reply, action === "verify" || action === "prove");
        fill(answer, verdict!, nextStep(reply, source), ...rest);
        then?.();
      },
    );
  }

  function nextStep({ data }: Reply<Action>, source: Source): HTMLElement | null {
    if (data && "mended" in data && data.mended !== null) {
      const { mended } = data;
      const apply = (): void => replaceText(`${stemOf(source)}.tuples`, mended);
      return button("Apply the first repair", apply, "primary");
    }
    if (data && "counterexample" in data && data.counterexample !== null) {
      const start = data.counterexample;
      return button(`Explain ${question.value.isOfPositions ? start : `n = ${start}`}`, () => {
        answer.focus();
        question.update({ start });
        run("explain");
      });
    }
    return null;
  }

  question.watch(() => {
    waiting = undefined;
    clear();
  });
  const outcome = element("div", {}, job.view, answer);
  const reveal = (): void => outcome.scrollIntoView({ block: "nearest" });
  return {
    view: card("Check", [], form.view, outcome),
    explain(start) {
      question.update({ start, isOfPositions: false, misere: false });
      run("explain", reveal);
      reveal();
    },
    follow(next) {
      game = next;
      if (!game) {
        waiting = undefined;
        if (question.value.answered) question.update({ answered: "" });
        return clear();
      }
      form.suit(game.description);
      if (waiting) run(waiting);
    },
  };
}
