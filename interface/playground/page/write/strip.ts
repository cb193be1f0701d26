// The strip: who wins for a run of inputs, against the claim, in the play that Check asks about.

import { element, field, menu, textBox } from "../dom.ts";
import type { Reply, Strip } from "../protocol.ts";
import type { Section, Work } from "../work.ts";
import { cells } from "./cells.ts";
import { Job } from "./job.ts";
import { briefly, card, Pane, type StartingCard, type Game } from "./pane.ts";
import type { Question } from "./question.ts";
import "./strip.css";

const counts = ["32", "64", "256", "1024", "4096"];
const legend = "W: the first player wins. L: loses. D: a draw. ?: undecided.";

function summary(first: bigint, strip: Strip, claim: string | null): HTMLElement {
  const said = (...children: (Node | string)[]): HTMLElement =>
    element("p", { className: "summary" }, ...children);
  if (claim === null) return said("The text makes no claim.");
  const formula = element("code", {}, claim);
  const [conflict] = strip.conflicts;
  if (conflict !== undefined) {
    const more = strip.conflicts.length > 1 ? ` and ${strip.conflicts.length - 1} more here` : "";
    const fault = `✗ The claim fails at n = ${first + BigInt(conflict)}${more}: `;
    return said(element("b", { className: "fails" }, fault), formula);
  }
  const compared = [...strip.outcomes].filter(
    (outcome, index) => outcome === strip.claimed[index],
  ).length;
  if (compared === 0) return said("None of these could be compared with the claim ", formula);
  return compared === strip.outcomes.length
    ? said(element("b", { className: "done" }, `✓ All ${compared} agree with the claim `), formula)
    : said(`${compared} of ${strip.outcomes.length} could be compared, and agree with `, formula);
}

export function stripCard(
  work: Work,
  question: Section<Question>,
  explain: (n: string) => void,
): StartingCard {
  const settings = work.view("strip", { from: "1", count: "32" });
  if (!counts.includes(settings.value.count)) settings.update({ count: "32" });
  const job = new Job();
  const pane = new Pane(job.view);
  const play = element("span", {}, " in misère play");
  let game: Game | null = null;

  function solve(): void {
    job.drop();
    pane.expire();
    const { misere } = question.value;
    play.hidden = !misere;
    if (!game) return;
    const { source, description } = game;
    const inputs = { from: settings.value.from.trim() || "1", count: Number(settings.value.count) };
    job.start(
      "Solving",
      (progress) =>
        job.library.ask("strip", { ...source, ...briefly, ...inputs, misere }, progress),
      (reply) => show(reply, description.claim),
    );
  }

  function show(reply: Reply<"strip">, claim: string | null): void {
    const { data, status, text, remarks } = reply;
    if (!data) return pane.expire(text);
    const first = BigInt(data.first);
    const below = claim === null ? "" : " Under each is what the claim says.";
    pane.show(
      cells(first, data, explain),
      summary(first, data, claim),
      ...[status === "undecided" ? text : "", ...remarks].map(
        (remark) => remark !== "" && element("p", { className: "remark" }, remark),
      ),
      element("p", { className: "faint" }, `${legend}${below} Choose an n to see why.`),
    );
  }

  settings.watch(solve);
  question.watchField("misere", solve);
  play.hidden = !question.value.misere;
  const from = textBox(settings.value.from, (from) => settings.update({ from }), "input");
  const count = menu(
    counts.map((count) => [count, count]),
    settings.value.count,
    (count) => settings.update({ count }),
  );
  const view = card("Outcomes", [field("From n", from), field("Count", count)], pane.view);
  view.classList.add("strip");
  view.querySelector("h2")!.append(play);
  return {
    pane,
    view,
    forgetStart: () => settings.update({ from: (from.value = "1") }),
    follow(next) {
      game = next;
      solve();
    },
  };
}
