// The card from which the text, its tuples and its written solution are saved.

import { button, download, element, fill } from "../dom.ts";
import type { Progress } from "../lane.ts";
import type { Surroundings } from "../part.ts";
import type { Reply } from "../protocol.ts";
import type { Section } from "../work.ts";
import { Job } from "./job.ts";
import { card, saving, stemOf, type Follower } from "./pane.ts";
import { limitsOf, type Question } from "./question.ts";
import { report } from "./report.ts";

const formats = [
  ["tuples", "Plain", ".tuples"],
  ["csv", "CSV", ".csv"],
  ["json", "JSON", ".json"],
  ["latex", "LaTeX", ".tex"],
] as const;

const markups = [
  ["latex", "LaTeX", "_solution.tex"],
  ["markdown", "Markdown", "_solution.md"],
] as const;

export function downloadsCard(
  source: Surroundings["source"],
  question: Section<Question>,
): Follower {
  const job = new Job();
  const said = element("div", { className: "answer", ariaLive: "polite" });
  let holdsTuples = false;

  function save(
    ending: string,
    write: (progress: Progress) => Promise<Reply<"tuples" | "solution">>,
  ): void {
    fill(said);
    job.start("Writing", write, (reply) => {
      if (reply.status === "done")
        return download(stemOf(source.value) + ending, new Blob([reply.text]));
      fill(said, ...report(reply, false));
      said.scrollIntoView({ block: "nearest" });
    });
  }

  const text = button("As written", () => {
    const { name, text } = source.value;
    // The command takes any `.vg` file for a program.
    const fitting = holdsTuples ? name.replace(/\.vg$/i, ".tuples") : name;
    download(fitting.replace(/^.*\//, "") || "game", new Blob([text]));
  });
  const tuples = formats.map(([format, label, ending]) =>
    button(label, () => save(ending, () => job.library.ask("tuples", { ...source.value, format }))),
  );
  const solutions = markups.map(([markup, label, ending]) =>
    button(label, () =>
      save(ending, (progress) =>
        job.library.ask(
          "solution",
          { ...source.value, ...limitsOf(question.value), markup },
          progress,
        ),
      ),
    ),
  );
  const play = element("p", { className: "faint" }, "The solution is of normal play, not misère.");
  const solution = saving("A written solution", ...solutions);
  const noSolution = element(
    "p",
    { className: "faint", hidden: true },
    "A written solution is for a state program with a claim, in any encoding but residue.",
  );
  const showPlay = (): void => void (play.hidden = !question.value.misere || solution.hidden);
  question.watchField("misere", showPlay);
  showPlay();
  return {
    view: card(
      "Download",
      [],
      saving("The text", text),
      saving("The tuples", ...tuples),
      solution,
      noSolution,
      play,
      element("div", { className: "in-sight" }, job.view, said),
    ),
    follow(game) {
      holdsTuples = game?.description.kind === "tuples";
      for (const made of [...tuples, ...solutions]) made.disabled = !game;
      if (!game) {
        job.drop();
        return fill(said);
      }
      const { kind, claim, tupleCount } = game.description;
      // Only the plain format can hold an open family.
      for (const made of tuples.slice(1)) made.hidden = tupleCount === null;
      noSolution.hidden = kind === "states" && claim !== null && game.source.encoding !== "residue";
      solution.hidden = !noSolution.hidden;
      showPlay();
    },
  };
}
