// What a match of tuples and a match of coins share: who starts, hint, undo and the plies so far.
//
// A move is saved only once the library has accepted it. So the saved moves always lead to the
// turn on show, and work that is cancelled or refused changes nothing.

import "./match.css";
import { Activity } from "../activity.ts";
import { button, element, field, fill, menu } from "../dom.ts";
import type { Progress } from "../lane.ts";
import { Library } from "../library.ts";
import type { CoinTurn, Reply, TupleTurn } from "../protocol.ts";
import type { Section } from "../work.ts";
import { Action } from "./controls.ts";
import { Transcript } from "./transcript.ts";

export interface Sitting {
  youStart: boolean;
  played: string[];
}

type Answer<Turn> = Omit<Reply<"play">, "data"> & { data: Turn | null };

interface Game<Turn> {
  opponent: "Solver" | "Machine";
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

export class Match<Turn extends TupleTurn | CoinTurn> {
  readonly #library = new Library();
  readonly #activity = new Activity(() => this.#library.cancel());
  readonly #warning = element("pre", { className: "match-warning", role: "alert" });
  readonly #retry = button("Try again", () => this.resume());
  readonly #hint = new Action("Hint", () => this.#propose(this.#played, true));
  readonly #undo = new Action("Undo", () => this.#propose(this.#played.slice(0, -1)));
  readonly #restart = new Action("Restart", () => this.restart());
  readonly #sitting: Section<Sitting>;
  readonly #game: Game<Turn>;
  #turn: Turn | null = null;
  #latest = 0;

  readonly transcript: Transcript;
  readonly actions = [this.#hint.view, this.#undo.view, this.#restart.view];
  /** Progress, remarks, or why there is no answer. */
  readonly notices = element(
    "div",
    { className: "match-notices" },
    this.#activity.view,
    this.#warning,
    this.#retry,
  );

  constructor(sitting: Section<Sitting>, game: Game<Turn>) {
    this.#sitting = sitting;
    this.#game = game;
    this.transcript = new Transcript(game.opponent);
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
      ["opponent", this.#game.opponent],
    ] as const;
    const chosen = this.#sitting.value.youStart ? "you" : "opponent";
    const choose = (side: string): void => {
      this.#sitting.update({ youStart: side === "you" });
      this.restart();
    };
    return field("Who starts", menu(sides, chosen, choose));
  }

  play(move: string): void {
    this.#propose([...this.#played, move]);
  }

  restart(): void {
    this.#sitting.update({ played: [] });
    this.resume();
  }

  /** Takes up the saved moves, from the present start. */
  resume(): void {
    this.#turn = null;
    const blank = setTimeout(() => this.#turn ?? this.#draw(), graceMilliseconds);
    const focused = document.activeElement as HTMLElement | null;
    void this.#ask(this.#played, false).finally(() => {
      clearTimeout(blank);
      // A control that was blanked has dropped the focus.
      if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
    });
  }

  /** Stops any work, and shows nothing until the match is resumed. */
  suspend(): void {
    this.#library.cancel();
    this.#turn = null;
    this.#draw();
  }

  #propose(played: string[], hint = false): void {
    if (this.#turn) void this.#ask(played, hint);
  }

  async #ask(played: string[], hint: boolean): Promise<void> {
    const ticket = ++this.#latest;
    const sitting = { youStart: this.#sitting.value.youStart, played, hint };
    fill(this.#warning);
    this.#retry.hidden = true;
    const answer = await this.#activity.run("Thinking", (progress) =>
      this.#game.ask(this.#library, sitting, progress),
    );
    if (ticket !== this.#latest) return;
    if (answer?.data) {
      fill(this.#warning, answer.remarks.join("\n") || null);
      this.#turn = answer.data;
      this.#sitting.update({ played: played.slice(0, answer.data.accepted) });
      return this.#draw();
    }
    fill(this.#warning, answer?.text ?? null);
    if (this.#turn) return;
    this.#retry.hidden = answer !== null;
    this.#draw();
  }

  #draw(): void {
    this.#hint.isEnabled = this.#turn?.ending === null;
    this.#undo.isEnabled = this.#turn !== null && this.#played.length > 0;
    this.#restart.isEnabled = this.#played.length > 0;
    this.transcript.draw(this.#turn);
    this.#game.draw(this.#turn);
  }
}
