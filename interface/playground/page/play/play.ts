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
import { claimWords, howToPlay, linesAround } from "./words.ts";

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
  const showStart = (): void => {
    const { n = "", position = "" } = startOf(saved.value);
    nBox.value = n;
    positionBox.value = position;
  };
  // Saving a move must not wipe out a start that is half typed.
  for (const key of ["n", "position"] as const) saved.watchField(key, showStart);
  showStart();
  const controls = row(
    field("Start from n", nBox),
    field("or a position", positionBox),
    match.sideField(),
  );
  controls.classList.add("start");
  return controls;
}

/** A change to any of these starts a new match, since the moves so far may mean something else. */
function option(
  label: string,
  key: "misere" | "showsPlies" | "playsForced",
  saved: Section<Saved>,
  match: Match<TupleTurn, Saved>,
): HTMLElement {
  const box = checkBox(label, saved.value[key], (checked) => match.begin({ [key]: checked }));
  saved.watchField(key, () => (box.querySelector("input")!.checked = saved.value[key]));
  return box;
}

function readingsOf({ terms, place, readings }: TupleTurn): HTMLElement[] {
  const reading = (name: string, value: string, className = ""): HTMLElement =>
    element(
      "div",
      { className },
      element("dt", { className: "faint" }, name),
      element("dd", {}, value),
    );
  const values = readings.map(({ name, value }) => reading(name, value));
  if (place === null) return values;
  return [reading(terms === "choices" ? "line" : "state", place, "state"), ...values];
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
  const goal = element("p", { className: "faint" });
  const program = element("pre", { className: "program" });
  const claim = element("p");
  const position = element("p", { className: "faint" });
  const registers = element("dl", { className: "readings" });
  const moves = new MoveList((answer) => match.play(answer));

  const match: Match<TupleTurn, Saved> = new Match(saved, matches.earlier, {
    ask(library, sitting, progress) {
      const { showsPlies, playsForced } = saved.value;
      const start = { ...startOf(saved.value), showsPlies, playsForced };
      return library.ask("play", { ...matches.text, ...start, ...sitting }, progress);
    },
    draw(turn) {
      showGame();
      table.hidden = turn === null;
      claim.hidden = !turn?.claim;
      if (!turn) return;
      if (turn.ending && moves.hasFocus) match.transcript.status.focus();
      const { n, misere, youStart } = saved.value;
      const stuck = `Whoever cannot move ${misere ? "wins" : "loses"}.`;
      fill(goal, `${howToPlay[turn.terms]} ${turn.terms === "choices" ? "" : stuck}`);
      fill(claim, ...claimWords(turn, n, youStart));
      referee.hidden = !turn.isProgram;
      fill(registers, ...readingsOf(turn));
      fill(position, "In full: ", element("code", {}, turn.position));
      position.hidden = turn.position === null;
      program.hidden = turn.terms !== "choices";
      if (!program.hidden) fill(program, ...linesAround(matches.text.text, Number(turn.place)));
      moves.draw(turn);
    },
  });

  const referee = option("Show the referee's tuples", "showsPlies", saved, match);
  const options = element(
    "div",
    { className: "row options" },
    option("Play forced moves for me", "playsForced", saved, match),
    referee,
    option("Misère", "misere", saved, match),
  );
  const table = card(
    "Position",
    row(...match.actions),
    registers,
    match.transcript.status,
    moves.view,
    goal,
    position,
    program,
  );
  table.hidden = true;
  const view = element(
    "div",
    { className: "stack play" },
    element("p", {}, "You and the solver play ", name, whence),
    claim,
    leave,
    startControls(saved, match),
    match.refusal,
    element(
      "div",
      { className: "columns" },
      element("div", { className: "stack" }, table, match.notices, options),
      element("div", { className: "stack" }, match.earlierCard, match.transcript.view),
    ),
  );

  function showGame(): void {
    const { text, isOfEarlierText } = matches;
    fill(name, text.name);
    fill(
      whence,
      isOfEarlierText ? ", as it was when this match began." : ", the game under Write.",
    );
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
