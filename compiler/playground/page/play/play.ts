// Play: the game that is being written, against the solver.

import "./play.css";
import { checkBox, element, field, fill, row, textBox } from "../dom.ts";
import type { Part, Surroundings } from "../part.ts";
import type { Source, Starts, TupleTurn } from "../protocol.ts";
import type { Section } from "../work.ts";
import { card } from "./controls.ts";
import { Match, type Sitting } from "./match.ts";
import { MoveList } from "./moves.ts";

interface Saved extends Sitting, Required<Starts> {
  /** Of the source that `played` was played in. */
  fingerprint: number;
}

const defaults: Saved = {
  n: "8",
  position: "",
  misere: false,
  youStart: true,
  played: [],
  fingerprint: 0,
};

/** FNV-1a, so that a link need not hold the text twice. */
function fingerprintOf({ text, encoding }: Source): number {
  let hash = 0x811c9dc5;
  for (const letter of `${encoding} ${text}`)
    hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  return hash;
}

function startOf({ n, position, misere }: Saved): Starts {
  return position === "" ? { n, misere } : { position, misere };
}

function startControls(saved: Section<Saved>, match: Match<TupleTurn>): HTMLElement {
  const change = (start: Starts): void => {
    saved.update(start);
    showStart();
    match.restart();
  };
  const nBox = textBox("", (n) => change({ n: n.trim() || defaults.n, position: "" }));
  const positionBox = textBox("", (position) => change({ position: position.trim() }));
  const showStart = (): void => {
    const { n = "", position = "" } = startOf(saved.value);
    nBox.value = n;
    positionBox.value = position;
  };
  showStart();
  nBox.size = 8;
  positionBox.size = 12;
  return row(
    field("Start from n", nBox),
    field("or a position", positionBox),
    match.sideField(),
    checkBox("Misère", saved.value.misere, (misere) => change({ misere })),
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
  const values = registers.map(({ name, value }) => reading(name, value));
  return state === null ? values : [reading("state", state, "state"), ...values];
}

export function playPart({ work, source }: Surroundings): Part {
  const saved = work.section("play", defaults, { played: "string" });
  const name = element("strong");
  const goal = element("span");
  const position = element("code");
  const registers = element("dl", { className: "readings" });
  const moves = new MoveList((number) => match.play(`${number}`));

  const match: Match<TupleTurn> = new Match(saved, {
    opponent: "Solver",
    ask: (library, sitting, progress) =>
      library.ask("play", { ...source.value, ...startOf(saved.value), ...sitting }, progress),
    draw(turn) {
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
      ", the game under Write. A move adds a tuple to the position, and nothing may fall below 0. ",
      goal,
    ),
    startControls(saved, match),
    element("div", { className: "columns" }, table, match.transcript.view),
    match.notices,
  );

  function show(): void {
    fill(name, source.value.name);
    const fingerprint = fingerprintOf(source.value);
    if (fingerprint !== saved.value.fingerprint) saved.update({ fingerprint, played: [] });
    if (!match.turn) match.resume();
  }

  const showGoal = (): void =>
    fill(goal, `Whoever cannot move ${saved.value.misere ? "wins" : "loses"}.`);
  showGoal();
  saved.watch(showGoal);
  source.watch(() => {
    match.suspend();
    if (view.checkVisibility()) show();
  });
  return { view, show };
}
