// The graph of the text: a program's states, or the strategy from one input.

import { checkBox, element, field, menu, textBox } from "../dom.ts";
import type { Section, Work } from "../work.ts";
import { Job } from "./job.ts";
import { briefly, card, Pane, stemOf, type StartingCard, type Game } from "./pane.ts";
import { Layout, picture } from "./picture.ts";
import type { Question } from "./question.ts";
import "./graph.css";

const kinds = ["program", "machine", "strategy"] as const;
const defaults = { kind: "program", n: "4", isFullSize: false };

export function graphCard(work: Work, question: Section<Question>): StartingCard {
  const settings = work.view("graph", defaults);
  const layout = new Layout();
  const job = new Job(() => layout.cancel());
  const pane = new Pane(job.view);
  let game: Game | null = null;

  const kindMenu = menu(
    kinds.map((kind) => [kind, kind]),
    settings.value.kind,
    (kind) => change({ kind }),
  );
  const start = textBox(settings.value.n, (n) => change({ n }), "input");
  const startField = field("Start at n", start);
  const size = checkBox("Full size", settings.value.isFullSize, (isFullSize) => {
    settings.update({ isFullSize });
    pane.view.classList.toggle("full-size", isFullSize);
  });
  pane.view.classList.toggle("full-size", settings.value.isFullSize);
  startField.hidden = true;

  function change(fields: { kind?: string; n?: string }): void {
    settings.update(fields);
    draw();
  }

  function draw(): void {
    job.drop();
    pane.expire();
    if (!game) return;
    const { source, description } = game;
    const chosen = kinds.find((kind) => kind === settings.value.kind) ?? "program";
    const kind = description.kind === "tuples" ? "strategy" : chosen;
    const n = kind === "strategy" ? settings.value.n : undefined;
    const misere = kind === "strategy" && question.value.misere;
    kindMenu.value = kind;
    kindMenu.disabled = description.kind === "tuples";
    startField.hidden = n === undefined;
    if (n?.trim() === "") return pane.expire("Give an n to start at.");
    job.start(
      "Drawing",
      async () => {
        const reply = await job.library.ask("graph", { ...source, ...briefly, kind, n, misere });
        // A strategy that meets a limit is still drawn, with its undecided positions marked.
        const isDot = /^digraph\b/.test(reply.text) && reply.status !== "refused";
        return { reply, drawing: isDot && { dot: reply.text, svg: await layout.draw(reply.text) } };
      },
      ({ reply, drawing }) => {
        if (!drawing) return pane.expire(reply.text);
        const from = n === undefined ? "" : ` from n = ${n}`;
        const alt = `The ${kind} of ${source.name}${from}${misere ? ", in misère play" : ""}`;
        pane.show(
          misere && element("p", { className: "faint" }, "In misère play."),
          ...picture(drawing, `${stemOf(source)}_${kind}`, alt),
          ...reply.remarks.map((remark) => element("p", { className: "remark" }, remark)),
        );
      },
    );
  }

  question.watchField("misere", () => kindMenu.value === "strategy" && draw());
  const view = card("Graph", [field("Of the", kindMenu), startField, size], pane.view);
  view.classList.add("graph");
  return {
    pane,
    view,
    forgetStart: () => settings.update({ n: (start.value = defaults.n) }),
    follow(next) {
      game = next;
      draw();
    },
  };
}
