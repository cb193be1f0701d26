// The legal moves, as buttons. Of a long list a part is shown, and a box narrows it.

import { button, element, field, fill, row, textBox } from "../dom.ts";
import { ButtonGrid } from "../grid.ts";
import type { Move, TupleTurn } from "../protocol.ts";

type Choice = NonNullable<TupleTurn["choice"]>;

const mostWithoutSearch = 12;
const batch = 120;
const doubleTapMilliseconds = 350;

function squeezed(text: string): string {
  return text.replace(/\s/g, "").replaceAll("−", "-").toLowerCase();
}

/** "(10, 6)" and "10 6" both give "10,6". Null unless the text is only numbers. */
function numbersIn(text: string): string | null {
  const list = text
    .replaceAll("−", "-")
    .replace(/[()[\]+]/g, "")
    .trim()
    .split(/[\s,]+/);
  return list.every((number) => /^-?\d+$/.test(number)) ? list.join() : null;
}

/** Numbers alone mean the move's own number, the position that it leads to, or its tuple. */
function fits({ answer, label, tuple, leadsTo, target }: Move, typed: string): boolean {
  const numbers = numbersIn(typed);
  if (numbers !== null) return [answer, target, numbersIn(tuple)].includes(numbers);
  return [label, tuple, leadsTo].some((text) => squeezed(text).includes(squeezed(typed)));
}

/** The first so many values of a range, which may be vast, and any of `others` that it holds. */
function valuesOf({ variable, least, most }: Choice, count: number, others: string[]): Move[] {
  const first = Array.from({ length: count }, (_, index) => BigInt(least) + BigInt(index));
  const named = others.filter((text) => /^\d+$/.test(text)).map(BigInt);
  const blank = { tuple: "", leadsTo: "", target: "", isCheat: false };
  return [...new Set([...first, ...named])]
    .filter((value) => value >= BigInt(least) && value <= BigInt(most))
    .map((value) => ({ ...blank, answer: `${value}`, label: `${variable} = ${value}` }));
}

export class MoveList {
  readonly #grid = new ButtonGrid("Legal moves", "moves");
  readonly #search = textBox("", () => this.#fill(), "input");
  readonly #count = element("span", { className: "faint" });
  readonly #more = button("Show more", () => this.#showMore());
  readonly #tools = row(field("Find a move", this.#search), this.#more, this.#count);
  readonly #play: (answer: string) => void;
  #turn: TupleTurn | null = null;
  #most = batch;

  readonly view = element("div", { className: "stack" }, this.#grid.view, this.#tools);

  constructor(play: (answer: string) => void) {
    this.#play = play;
    this.#search.onkeydown = ({ key }) => {
      if (key === "Enter" && this.#grid.buttons.length === 1) this.#grid.buttons[0]!.click();
    };
  }

  get hasFocus(): boolean {
    return this.#grid.hasFocus;
  }

  draw(turn: TupleTurn): void {
    this.#turn = turn;
    this.#most = batch;
    this.#search.value = "";
    this.#search.placeholder = turn.choice ? "a value" : "a number or a position";
    this.#grid.view.classList.toggle("values", turn.choice !== null);
    this.view.hidden = turn.ending !== null;
    this.#fill();
    this.view.querySelector<HTMLElement>(".hinted")?.focus();
  }

  #fill(): void {
    const { moves, choice, hinted } = this.#turn!;
    const text = this.#search.value.trim();
    // A value may be typed as "d = 1,000".
    const typed = choice ? text.replace(/^.*=|[\s,_]/g, "").replace(/^0+(?=\d)/, "") : text;
    const all = choice
      ? valuesOf(choice, this.#most + 1, [typed, hinted ?? ""])
      : [...moves].sort((one, other) => Number(one.isCheat) - Number(other.isCheat));
    const total = choice ? BigInt(choice.most) - BigInt(choice.least) + 1n : moves.length;
    const found = all.filter((move) => fits(move, typed));
    const shown = found.filter(({ answer }, index) => index < this.#most || answer === hinted);
    this.#grid.replace(shown.map((move) => this.#button(move)));
    this.#tools.hidden = total <= mostWithoutSearch;
    this.#more.hidden = shown.length === found.length;
    fill(this.#count, `${shown.length} of ${total} moves`);
  }

  #showMore(): void {
    const firstNew = this.#most;
    this.#most += batch;
    this.#fill();
    this.#grid.focus(firstNew);
  }

  #button({ answer, label, tuple, leadsTo, isCheat }: Move): HTMLButtonElement {
    const isHinted = answer === this.#turn?.hinted;
    const made = button("", () => undefined, isHinted ? "move hinted" : "move");
    made.onclick = () => {
      this.#grid.view.classList.add("settling");
      setTimeout(() => this.#grid.view.classList.remove("settling"), doubleTapMilliseconds);
      this.#play(answer);
    };
    if (this.#turn?.choice) {
      fill(made, label);
      return made;
    }
    fill(
      made,
      element("span", { className: "number faint" }, answer),
      element(
        "span",
        {},
        (isHinted || isCheat) && element("span", { className: "tag" }, isHinted ? "Hint" : "Cheat"),
        label !== "" && element("strong", {}, `${label} `),
        element("code", {}, tuple),
      ),
      element("span", { className: "faint" }, `→ ${leadsTo}`),
    );
    return made;
  }
}
