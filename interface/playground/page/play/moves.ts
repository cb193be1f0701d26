// The legal moves, as buttons. Of a long list a part is shown, and a box narrows it.

import { button, element, field, fill, row, textBox } from "../dom.ts";
import { ButtonGrid } from "../grid.ts";
import type { TupleTurn } from "../protocol.ts";

type Move = TupleTurn["moves"][number] & { number: number };

const mostWithoutSearch = 12;
const batch = 120;

function squeezed(text: string): string {
  return text.replace(/\s/g, "").replaceAll("−", "-").toLowerCase();
}

export class MoveList {
  readonly #grid = new ButtonGrid("Legal moves", "moves");
  readonly #search = textBox("", () => this.#fill(), "input");
  readonly #searchField = field("Find a move", this.#search);
  readonly #count = element("span", { className: "faint" });
  readonly #more = button("Show more", () => this.#showMore());
  readonly #tools = row(this.#searchField, this.#more, this.#count);
  readonly #play: (number: number) => void;
  #moves: Move[] = [];
  #hinted: number | null = null;
  #most = batch;

  readonly view = element("div", { className: "stack" }, this.#tools, this.#grid.view);

  constructor(play: (number: number) => void) {
    this.#play = play;
  }

  get hasFocus(): boolean {
    return this.#grid.hasFocus;
  }

  draw({ moves, hinted, ending }: TupleTurn): void {
    this.#moves = ending ? [] : moves.map((move, index) => ({ ...move, number: index + 1 }));
    this.#hinted = hinted;
    this.#most = batch;
    this.#search.value = "";
    this.view.hidden = this.#moves.length === 0;
    this.#tools.hidden = this.#moves.length <= mostWithoutSearch;
    this.#fill();
    this.view.querySelector<HTMLElement>(".hinted")?.focus();
  }

  #fill(): void {
    const wanted = squeezed(this.#search.value);
    const found = this.#moves.filter(({ label, tuple, leadsTo }) =>
      [label, tuple, leadsTo].some((text) => squeezed(text).includes(wanted)),
    );
    const shown = found.filter(
      ({ number }, index) => index < this.#most || number === this.#hinted,
    );
    this.#grid.replace(shown.map((move) => this.#button(move)));
    this.#more.hidden = shown.length === found.length;
    fill(this.#count, `${shown.length} of ${this.#moves.length} moves`);
  }

  #showMore(): void {
    const firstNew = this.#most;
    this.#most += batch;
    this.#fill();
    this.#grid.focus(firstNew);
  }

  #button({ number, label, tuple, leadsTo }: Move): HTMLButtonElement {
    const isHinted = number === this.#hinted;
    const made = button("", () => this.#play(number), isHinted ? "move hinted" : "move");
    fill(
      made,
      element("span", { className: "number faint" }, `${number}`),
      element(
        "span",
        {},
        isHinted && element("span", { className: "tag" }, "Hint"),
        label !== "" && element("strong", {}, `${label} `),
        element("code", {}, tuple),
      ),
      element("span", { className: "faint" }, `→ ${leadsTo}`),
    );
    return made;
  }
}
