// What a match of tuples and a match of coins share: who starts, hint, undo and the moves so far.
//
// A move is saved only once the library has accepted it. So the saved moves always lead to the
// turn on show, and work that is cancelled or refused changes nothing. A new start sets the match
// aside, and if the library refuses that start, the match comes straight back.

import "./match.css";
import { Activity } from "../activity.ts";
import { button, element, field, fill, menu } from "../dom.ts";
import type { Progress } from "../lane.ts";
import { Library } from "../library.ts";
import type { CoinTurn, Reply, TupleTurn } from "../protocol.ts";
import type { Section } from "../work.ts";
import { Action } from "./controls.ts";
import type { Earlier } from "./earlier.ts";
import { Transcript } from "./transcript.ts";

export interface Sitting {
  youStart: boolean;
  played: string[];
}

type Answer<Turn> = Omit<Reply<"play">, "data"> & { data: Turn | null };

type EarlierMatches = Pick<Earlier<Sitting>, "card"> & { setAside(): (() => void) | null };

interface Game<Turn> {
  ask(
    library: Library,
    sitting: Sitting & { hint: boolean },
    progress: Progress,
  ): Promise<Answer<Turn>>;
  /** Null if there is no turn to show. */
  draw(turn: Turn | null): void;
}

// A new start that is answered sooner replaces the old one with no blank between them.
const graceMilliseconds = 100;

export class Match<Turn extends TupleTurn | CoinTurn, Saved extends Sitting> {
  readonly #library = new Library();
  readonly #activity = new Activity(() => this.#library.cancel());
  readonly #warning = element("pre", { className: "match-warning", role: "alert" });
  readonly #retry = button("Try again", () => this.resume());
  readonly #hint = new Action("Hint", () => this.#propose(this.#played, true));
  readonly #undo = new Action("Undo", () => this.#propose(this.#played.slice(0, -1)));
  readonly #restart = new Action("Restart", () => this.restart({}));
  readonly #sitting: Section<Saved>;
  readonly #earlier: EarlierMatches;
  readonly #game: Game<Turn>;
  #turn: Turn | null = null;
  #latest = 0;

  readonly transcript = new Transcript();
  readonly earlierCard: HTMLElement;
  readonly actions = [this.#hint.view, this.#undo.view, this.#restart.view];
  /** Why a new start was not taken. It belongs beside the controls that set one. */
  readonly refusal = element("pre", { className: "match-warning match-refusal", role: "alert" });
  /** Progress, remarks, or why there is no answer. */
  readonly notices = element(
    "div",
    { className: "in-sight" },
    this.#activity.view,
    this.#warning,
    this.#retry,
  );

  constructor(sitting: Section<Saved>, earlier: EarlierMatches, game: Game<Turn>) {
    this.#sitting = sitting;
    this.#earlier = earlier;
    this.#game = game;
    this.earlierCard = earlier.card(() => this.#showReturned());
    this.#retry.hidden = true;
  }

  /** Null until the library has answered for the present start. */
  get turn(): Turn | null {
    return this.#turn;
  }

  get #played(): string[] {
    return this.#sitting.value.played;
  }

  sideField(): HTMLElement {
    const sides = [
      ["you", "You"],
      ["opponent", "Solver"],
    ] as const;
    const side = (): string => (this.#sitting.value.youStart ? "you" : "opponent");
    const select = menu(sides, side(), (side) =>
      this.restart({ youStart: side === "you" } as Partial<Saved>),
    );
    this.#sitting.watchField("youStart", () => (select.value = side()));
    return field("Who starts", select);
  }

  play(move: string): void {
    this.#propose([...this.#played, move]);
  }

  /** Starts a new match, unless `start` is how the present one started. */
  begin(start: Partial<Saved>): void {
    if (this.#sitting.wouldChange(start)) this.restart(start);
    else fill(this.refusal);
  }

  restart(start: Partial<Saved>): void {
    const takeBack = this.#earlier.setAside();
    this.#sitting.update({ ...start, played: [] });
    void this.resume().then(async (answer) => {
      if (!takeBack || answer?.status !== "refused") return;
      takeBack();
      if (await this.resume()) fill(this.refusal, `${answer.text.trimEnd()}\nThe match goes on.`);
    });
  }

  /** Takes up the saved moves, from the present start. Null if that was cancelled or overtaken. */
  async resume(): Promise<Answer<Turn> | null> {
    this.#turn = null;
    const blank = setTimeout(() => this.#turn ?? this.#draw(), graceMilliseconds);
    const focused = document.activeElement as HTMLElement | null;
    try {
      return await this.#ask(this.#played, false);
    } finally {
      clearTimeout(blank);
      // A control that was blanked has dropped the focus.
      if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
    }
  }

  /** Stops any work, and shows nothing until the match is resumed. */
  suspend(): void {
    this.#library.cancel();
    this.#turn = null;
    this.#draw();
  }

  /** The button that was pressed is gone, so the focus moves to the match. */
  #showReturned(): void {
    void this.resume().then((answer) => answer && this.transcript.status.focus());
  }

  #propose(played: string[], hint = false): void {
    if (this.#turn) void this.#ask(played, hint);
  }

  async #ask(played: string[], hint: boolean): Promise<Answer<Turn> | null> {
    const ticket = ++this.#latest;
    const sitting = { youStart: this.#sitting.value.youStart, played, hint };
    fill(this.#warning);
    fill(this.refusal);
    this.#retry.hidden = true;
    const answer = await this.#activity.run("Thinking", (progress) =>
      this.#game.ask(this.#library, sitting, progress),
    );
    if (ticket !== this.#latest) return null;
    if (answer?.data) {
      fill(this.#warning, answer.remarks.join("\n") || null);
      this.#turn = answer.data;
      this.#sitting.update({ played: played.slice(0, answer.data.accepted) } as Partial<Saved>);
      this.#draw();
    } else {
      fill(this.#warning, answer?.text ?? null);
      if (answer) this.#warning.scrollIntoView({ block: "nearest" });
      if (this.#turn) return answer;
      this.#retry.hidden = answer !== null;
      this.#draw();
    }
    return answer;
  }

  #draw(): void {
    this.#hint.isEnabled = this.#turn?.ending === null;
    this.#undo.isEnabled = this.#turn !== null && this.#played.length > 0;
    this.#restart.isEnabled = this.#played.length > 0;
    this.transcript.draw(this.#turn);
    this.#game.draw(this.#turn);
  }
}
