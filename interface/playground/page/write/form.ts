// The controls that set a question and ask it.

import { button, checkBox, element, field, menu, row, textBox } from "../dom.ts";
import type { Description } from "../protocol.ts";
import type { Section } from "../work.ts";
import { actions, megabytesChoices, secondsChoices } from "./question.ts";
import type { Action, Question } from "./question.ts";

export interface Form {
  view: HTMLElement;
  /** Suggests ranges that suit the game. */
  suit(description: Description): void;
}

export function questionForm(question: Section<Question>, run: (action: Action) => void): Form {
  const change = (fields: Partial<Question>): void => question.update(fields);
  const act = (action: Action): HTMLElement =>
    button(actions[action].name, () => run(action), action === "verify" ? "primary" : "");
  const box = (key: "range" | "start", action: Action): HTMLInputElement => {
    const made = textBox("", (text) => change({ [key]: text }), "input");
    made.onkeydown = (event) => void (event.key === "Enter" && run(action));
    return made;
  };
  const limit = (key: "seconds" | "megabytes", choices: number[], unit: string): HTMLElement =>
    menu(
      choices.map((choice) => [String(choice), `${choice} ${unit}`]),
      String(question.value[key]),
      (choice) => change({ [key]: Number(choice) }),
    );

  const over = menu(
    [
      ["inputs", "inputs n"],
      ["positions", "positions"],
    ],
    "",
    (choice) => change({ isOfPositions: choice === "positions" }),
  );
  const range = box("range", "verify");
  const start = box("start", "explain");
  const misere = checkBox("Misère", false, (misere) => change({ misere }));
  const why = checkBox("Blocked tuples", question.value.why, (why) => change({ why }));
  let examples = { inputs: "", coordinates: 1 };

  function refresh(): void {
    const { value } = question;
    const position = (entry: string): string =>
      examples.coordinates === 1
        ? entry
        : `${entry},${entry}${examples.coordinates > 2 ? ",..." : ""}`;
    over.value = value.isOfPositions ? "positions" : "inputs";
    range.placeholder = value.isOfPositions ? `as in ${position("0..9")}` : examples.inputs;
    start.placeholder = `as in ${value.isOfPositions ? position("3") : "11"}`;
    if (range.value !== value.range) range.value = value.range;
    if (start.value !== value.start) start.value = value.start;
    misere.querySelector("input")!.checked = value.misere;
  }

  question.watch(refresh);
  refresh();
  const view = element(
    "div",
    { className: "stack form" },
    row(field("Over", over), field("Range", range), misere),
    row(act("verify"), act("prove"), act("repair")),
    row(field("One start", start), act("explain"), why),
    element(
      "details",
      {},
      element("summary", { className: "faint" }, "Limits"),
      row(
        field("Time", limit("seconds", secondsChoices, "s")),
        field("Memory", limit("megabytes", megabytesChoices, "MB")),
      ),
    ),
  );
  return {
    view,
    suit({ inputs, coordinates }) {
      examples = { inputs, coordinates: coordinates.length };
      refresh();
    },
  };
}
