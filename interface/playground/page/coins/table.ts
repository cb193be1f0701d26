// The card where coins are turned: in play against the solver, or freely to set up a row.

import { button, element, fill, row } from "../dom.ts";
import { Action, card } from "../play/controls.ts";
import type { Earlier } from "../play/earlier.ts";
import { Match, type Sitting } from "../play/match.ts";
import type { CoinTurn } from "../protocol.ts";
import type { Section } from "../work.ts";
import { Board } from "./board.ts";
import type { Saved, Start } from "./saved.ts";

const howToPlay = "Select the coins to turn, then turn them. ↻ marks the latest move.";
const howToSetUp = "Press a coin to flip it, until the row is as you want it.";

export class CoinTable {
  readonly #saved: Section<Saved>;
  readonly #board = new Board(() => this.#showSelection());
  readonly #rule = element("p");
  readonly #help = element("p", { className: "faint" });
  readonly #turn = new Action(
    "Turn",
    () => this.match.play(this.#board.selected.join(" ")),
    "primary turn",
  );
  readonly #playing: HTMLElement;
  readonly #settingUp = row(
    button("Play from here", () => this.#setUp(false), "primary"),
    button("All tails", () => this.#setHeads([])),
  );

  readonly match: Match<CoinTurn, Saved>;
  readonly view: HTMLElement;
  readonly setUpButton = button("Set up your own", () =>
    this.#setUp(!this.#saved.value.showsSetUp),
  );

  constructor(
    saved: Section<Saved>,
    earlier: Earlier<Start & Sitting>,
    ondraw: (turn: CoinTurn | null) => void,
  ) {
    this.#saved = saved;
    this.match = new Match(saved, earlier, {
      ask(library, sitting, progress) {
        const { rule, width, heads, isSettingUp } = saved.value;
        const sat = isSettingUp ? { youStart: true, played: [] } : sitting;
        return library.ask("coinPlay", { rule, width, heads, ...sat }, progress);
      },
      draw: (turn) => {
        this.#draw(turn);
        ondraw(turn);
      },
    });
    this.#playing = element(
      "div",
      { className: "stack" },
      row(this.#turn.view, ...this.match.actions),
      this.match.transcript.status,
    );
    this.view = card(
      "Board",
      this.#rule,
      this.#board.view,
      this.#help,
      this.#playing,
      this.#settingUp,
    );
    this.view.hidden = true;
  }

  begin(start: Partial<Start>): void {
    const isSettingUp = this.#saved.value.showsSetUp && this.#saved.wouldChange(start);
    this.match.begin(isSettingUp ? { ...start, isSettingUp } : start);
  }

  #setUp(showsSetUp: boolean): void {
    this.#saved.adjust({ showsSetUp });
    if (this.#saved.value.isSettingUp) this.match.restart({ isSettingUp: false });
    else this.#draw(this.match.turn);
    this.#board.select([]);
    this.#board.focus();
  }

  /** Setting up starts from the row on show. */
  get #heads(): number[] {
    const { heads, isSettingUp } = this.#saved.value;
    return isSettingUp ? heads : (this.match.turn?.heads ?? heads);
  }

  #setHeads(heads: number[]): void {
    this.match.begin({ heads, isSettingUp: true });
  }

  #flip(coin: number): void {
    const heads = this.#heads;
    const others = heads.filter((head) => head !== coin);
    this.#setHeads(
      heads.includes(coin) ? others : [...others, coin].sort((left, right) => left - right),
    );
  }

  #draw(turn: CoinTurn | null): void {
    const { showsSetUp } = this.#saved.value;
    this.setUpButton.ariaPressed = String(showsSetUp);
    this.view.hidden = turn === null;
    if (!turn) return;
    this.#playing.hidden = showsSetUp;
    this.#settingUp.hidden = !showsSetUp;
    fill(this.#rule, turn.rule);
    fill(this.#help, showsSetUp ? howToSetUp : howToPlay);
    this.#board.onpress = showsSetUp ? (coin) => this.#flip(coin) : null;
    this.#board.draw(turn);
  }

  #showSelection(): void {
    const count = this.#board.selected.length;
    this.#turn.isEnabled = count > 0 && this.match.turn?.ending === null;
    fill(this.#turn.view, count === 0 ? "Turn" : `Turn ${count} coin${count === 1 ? "" : "s"}`);
  }
}
