// The controls that set a question and ask it.

import { button, checkBox, element, field, fill, menu, row, textBox } from "../dom.ts";
import type { Description } from "../protocol.ts";
import type { Texts } from "../texts.ts";
import type { Section } from "../work.ts";
import {
  actions,
  claimKinds,
  megabytesChoices,
  misfit,
  otherTexts,
  secondsChoices,
} from "./question.ts";
import type { Action, Question } from "./question.ts";

export interface Form {
  view: HTMLElement;
  /** Suggests ranges that suit the game, and offers only the actions that do. */
  suit(description: Description): void;
}

export function questionForm(
  question: Section<Question>,
  texts: Texts,
  run: (action: Action) => void,
): Form {
  const change = (fields: Partial<Question>): void => question.update(fields);
  const act = (action: Action): HTMLButtonElement =>
    button(actions[action].name, () => run(action), action === "verify" ? "primary" : "");
  const box = (key: "range" | "start" | "claim", action: Action): HTMLInputElement => {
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
  const claimKind = menu(claimKinds, "", (claimKind) => change({ claimKind }));
  const claim = box("claim", "verify");
  const against = menu([], "", (against) => change({ against }));
  const claimField = field("Formula", claim);
  const againstField = field("Other text", against);
  const checks = (["verify", "prove", "repair"] as const).map((name) => [name, act(name)] as const);
  const misfits = element("p", { className: "faint" });
  let game: Description | null = null;

  function refreshClaim({ value } = question): void {
    claimKind.value = value.claimKind;
    if (claim.value !== value.claim) claim.value = value.claim;
    claim.placeholder = `as in n % 3${value.claimKind === "values" ? "" : " != 0"}`;
    againstField.hidden = value.claimKind !== "against";
    claimField.hidden = value.claimKind === "own" || !againstField.hidden;
    if (!againstField.hidden)
      fill(
        against,
        ...otherTexts(texts).map(({ name }) => element("option", { value: name }, name)),
      );
    against.value = value.against;
    const reasons = checks.map(([action, made]) => {
      const reason = game && misfit(action, value, game);
      made.disabled = reason !== null;
      return reason;
    });
    fill(misfits, [...new Set(reasons)].join(" ").trim());
    misfits.hidden = reasons.every((reason) => reason === null);
  }

  function refresh(): void {
    const { value } = question;
    const k = game?.coordinates.length ?? 1;
    const position = (entry: string): string =>
      k === 1 ? entry : `${entry},${entry}${k > 2 ? ",..." : ""}`;
    over.value = value.isOfPositions ? "positions" : "inputs";
    range.placeholder = value.isOfPositions ? `as in ${position("0..9")}` : (game?.inputs ?? "");
    start.placeholder = `as in ${value.isOfPositions ? position("3") : "11"}`;
    if (range.value !== value.range) range.value = value.range;
    if (start.value !== value.start) start.value = value.start;
    misere.querySelector("input")!.checked = value.misere;
    refreshClaim();
  }

  question.watch(refresh);
  refresh();
  const view = element(
    "div",
    { className: "stack form" },
    element("p", { className: "faint" }, "Verify tries the range. Prove settles every n."),
    row(field("Claim", claimKind), claimField, againstField),
    row(field("Over", over), field("Range", range), misere),
    row(...checks.map(([, made]) => made)),
    misfits,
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
    suit(description) {
      game = description;
      refresh();
    },
  };
}
