// Play: the game that is being written, against the solver.

import "./play.css";
import { button, checkBox, element, field, fill, row, textBox } from "../dom.ts";
import type { Part } from "../part.ts";
import type { Starts, TupleTurn } from "../protocol.ts";
import type { Section } from "../work.ts";
import { card } from "./controls.ts";
import { Match } from "./match.ts";
import { MoveList } from "./moves.ts";
import { defaults, type Saved, type SavedMatches } from "./saved.ts";

function startOf({ n, position, misere }: Saved): Starts {
  return position === "" ? { n, misere } : { position, misere };
}

function startControls(saved: Section<Saved>, match: Match<TupleTurn, Saved>): HTMLElement {
  const change = (start: Starts): void => {
    match.begin(start);
    showStart();
  };
  const nBox = textBox("", (n) => change({ n: n.trim() || defaults.n, position: "" }));
  const positionBox = textBox("", (position) => change({ position: position.trim() }));
  const misereBox = checkBox("Misère", false, (misere) => change({ misere }));
  const showStart = (): void => {
    const { n = "", position = "" } = startOf(saved.value);
    nBox.value = n;
    positionBox.value = position;
    misereBox.querySelector("input")!.checked = saved.value.misere;
  };
  // Saving a move must not wipe out a start that is half typed.
  for (const key of ["n", "position", "misere"] as const) saved.watchField(key, showStart);
  showStart();
  nBox.size = 8;
  positionBox.size = 12;
  return row(
    field("Start from n", nBox),
    field("or a position", positionBox),
    match.sideField(),
    misereBox,
  );
}

function readings({ state, registers }: TupleTurn): HTMLElement[] {
  const reading = (name: string, value: string, className = ""): HTMLElement =>
    element(
      "div",
      { className },
      element("dt", { className: "faint" }, name),
      element("dd", {}, value),
    );
  const values = registers.map(({ name, value }) => reading(name, `${value}`));
  return state === null ? values : [reading("state", state, "state"), ...values];
}

export function playPart(matches: SavedMatches): Part {
  const saved = matches.present;
  const name = element("strong");
  const whence = element("span");
  const leave = button("Play the text under Write", () => {
    matches.leaveText();
    match.suspend();
    show();
  });
  const goal = element("span");
  const position = element("code");
  const registers = element("dl", { className: "readings" });
  const moves = new MoveList((number) => match.play(`${number}`));

  const match: Match<TupleTurn, Saved> = new Match(saved, matches.earlier, {
    opponent: "Solver",
    ask: (library, sitting, progress) =>
      library.ask("play", { ...matches.text, ...startOf(saved.value), ...sitting }, progress),
    draw(turn) {
      showGame();
      table.hidden = turn === null;
      if (!turn) return;
      if (turn.ending && moves.hasFocus) match.transcript.status.focus();
      fill(registers, ...readings(turn));
      fill(position, turn.position);
      moves.draw(turn);
    },
  });

  const table = card(
    "Position",
    registers,
    element("p", { className: "faint" }, "In full: ", position),
    match.transcript.status,
    moves.view,
    row(...match.actions),
  );
  table.hidden = true;
  const view = element(
    "div",
    { className: "stack play" },
    element(
      "p",
      {},
      "You and the solver play ",
      name,
      whence,
      " A move adds a tuple to the position, and nothing may fall below 0. ",
      goal,
    ),
    leave,
    startControls(saved, match),
    match.refusal,
    element(
      "div",
      { className: "columns" },
      table,
      element("div", { className: "stack" }, match.earlierCard, match.transcript.view),
    ),
    match.notices,
  );

  function showGame(): void {
    const { text, isOfEarlierText } = matches;
    fill(name, text.name);
    fill(
      whence,
      isOfEarlierText ? ", as it was when this match began." : ", the game under Write.",
    );
    fill(goal, `Whoever cannot move ${saved.value.misere ? "wins" : "loses"}.`);
    leave.hidden = !isOfEarlierText;
  }

  function show(): void {
    matches.matchText();
    showGame();
    if (!match.turn) void match.resume();
  }

  matches.onedit = () => match.suspend();
  return { view, show };
}
