// Write: a text, and the cards that follow it. After each pause in typing the library reads the
// text, and only a text that it accepts reaches the cards.

import { element } from "../dom.ts";
import type { Part, Surroundings } from "../part.ts";
import { Texts } from "../texts.ts";
import { checkCard } from "./check.ts";
import { downloadsCard } from "./downloads.ts";
import { graphCard } from "./graph.ts";
import { Job } from "./job.ts";
import type { Game } from "./pane.ts";
import { blankQuestion, questionSection } from "./question.ts";
import { referenceCard } from "./reference.ts";
import { stripCard } from "./strip.ts";
import { textCard } from "./text.ts";
import { tuplesCard } from "./tuples.ts";
import "./write.css";

const pauseMilliseconds = 300;
const faulty = "This follows the text, once its errors are mended.";
const empty = "Nothing is written yet. Choose New or an example, or start typing.";

/** `onopen` is told when another text is opened, whose game the old starts may not suit. */
export function writePart({ work, source }: Surroundings, onopen: () => void): Part {
  const texts = new Texts(work);
  const reading = new Job();
  const question = questionSection(work);
  const text = textCard(source, texts, reading.view, () => {
    question.update(blankQuestion);
    strip.forgetStart();
    graph.forgetStart();
    onopen();
  });
  const check = checkCard(question, texts, text.repair);
  const strip = stripCard(work, question, check.explain);
  const graph = graphCard(work, question);
  const tuples = tuplesCard();
  const downloads = downloadsCard(source, question);
  const stack = (...cards: { view: HTMLElement }[]): HTMLElement =>
    element("div", { className: "stack" }, ...cards.map(({ view }) => view));
  const view = element(
    "div",
    { className: "stack write" },
    strip.view,
    element(
      "div",
      { className: "columns" },
      stack(text, check),
      stack(referenceCard(), graph, tuples, downloads),
    ),
  );

  let isRead = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pass(game: Game | null): void {
    for (const card of [strip, graph, tuples, check, downloads]) card.follow(game);
  }

  function expire(note: string): void {
    for (const card of [strip, graph, tuples]) card.pane.expire(note);
  }

  function read(): void {
    if (isRead || !view.isConnected) return;
    isRead = true;
    const { value } = source;
    if (value.text.trim() === "") return expire(empty);
    reading.start(
      "Reading",
      () => reading.library.ask("describe", value),
      (reply) => {
        text.report(reply);
        // A hidden part starts no work, so it reads again when it is shown.
        isRead = view.isConnected;
        if (!reply.data) expire(faulty);
        else if (isRead) pass({ source: value, description: reply.data });
      },
    );
  }

  source.watch(() => {
    isRead = false;
    reading.drop();
    pass(null);
    clearTimeout(timer);
    timer = setTimeout(read, pauseMilliseconds);
  });
  return { view, show: read };
}
