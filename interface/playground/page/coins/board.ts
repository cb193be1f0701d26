// The row of coins, and which of them are selected.

import { button, element, fill } from "../dom.ts";
import { ButtonGrid } from "../grid.ts";
import type { CoinTurn } from "../protocol.ts";

export class Board {
  readonly #grid = new ButtonGrid("Coins", "board");
  readonly #onselect: () => void;
  #selected = new Set<number>();
  #anchor = 1;
  #shown = "";

  readonly view = this.#grid.view;
  /** If set, it is told of a coin that is pressed, and the coin is not selected. */
  onpress: ((coin: number) => void) | null = null;

  constructor(onselect: () => void) {
    this.#onselect = onselect;
    this.view.addEventListener("keydown", ({ key }) => key === "Escape" && this.select([]));
  }

  /** Ascending. */
  get selected(): number[] {
    return [...this.#selected].sort((left, right) => left - right);
  }

  /** The selection outlasts a refused move, so that it can be mended. A hint replaces it. */
  draw({ rule, heads, values, turned, hinted }: CoinTurn): void {
    if (values.length !== this.#grid.buttons.length)
      this.#grid.replace(values.map((_, index) => this.#button(index + 1)));
    this.#grid.buttons.forEach((made, index) => {
      const coin = index + 1;
      const isHead = heads.includes(coin);
      const isTurned = turned.includes(coin);
      made.ariaLabel = `Coin ${coin}, ${isHead ? "heads" : "tails"}`;
      made.title = isTurned ? "Just turned" : "";
      made.classList.toggle("head", isHead);
      made.classList.toggle("turned", isTurned);
      fill(made.firstElementChild!, isHead ? "H" : "T");
    });
    const shown = JSON.stringify([rule, values.length, heads]);
    this.select(hinted.length > 0 || shown !== this.#shown ? hinted : this.selected);
    this.#shown = shown;
  }

  focus(): void {
    this.#grid.focus(0);
  }

  select(coins: number[]): void {
    this.#selected = new Set(coins);
    this.#grid.buttons.forEach((made, index) => {
      made.ariaPressed = this.onpress ? null : String(this.#selected.has(index + 1));
    });
    this.#onselect();
  }

  #press(coin: number, extendsRun: boolean): void {
    if (this.onpress) return this.onpress(coin);
    if (extendsRun && this.#selected.has(this.#anchor)) {
      const last = Math.max(coin, this.#anchor);
      for (let next = Math.min(coin, this.#anchor); next <= last; ++next) this.#selected.add(next);
    } else if (!this.#selected.delete(coin)) {
      this.#selected.add(coin);
    }
    this.#anchor = coin;
    this.select(this.selected);
  }

  #button(coin: number): HTMLButtonElement {
    const made = button("", () => undefined, "coin");
    made.onclick = ({ shiftKey }) => this.#press(coin, shiftKey);
    fill(
      made,
      element("span", { className: "face" }),
      element("span", { className: "faint" }, `${coin}`),
    );
    return made;
  }
}
