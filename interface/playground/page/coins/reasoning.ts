// The two cards that show how a row is solved. Either can be hidden, to play without its help.

import { checkBox, element, fill } from "../dom.ts";
import { card } from "../play/controls.ts";
import type { CoinTurn } from "../protocol.ts";
import type { Section } from "../work.ts";
import type { Saved } from "./saved.ts";
import { ladder, xorTable } from "./tables.ts";
import { classics } from "./words.ts";

class Panel {
  readonly #table: HTMLElement;
  readonly #note = element("p", { className: "faint" });
  readonly view: HTMLElement;

  constructor(title: string, saved: Section<Saved>, key: "showsLadder" | "showsXor") {
    this.#table = element("div", { className: "scroller", tabIndex: 0 });
    const body = element(
      "div",
      { className: "stack", hidden: !saved.value[key] },
      this.#table,
      this.#note,
    );
    const box = checkBox("Show", saved.value[key], (shows) => {
      saved.adjust({ [key]: shows });
      body.hidden = !shows;
    });
    box.querySelector("input")!.ariaLabel = `Show ${title}`;
    this.view = card(title, box, body);
    this.view.classList.add("panel");
  }

  draw(table: HTMLElement, note: string): void {
    fill(this.#table, table);
    fill(this.#note, note);
  }
}

export class Reasoning {
  readonly #saved: Section<Saved>;
  readonly #ladder: Panel;
  readonly #xor: Panel;
  readonly view: HTMLElement;

  constructor(saved: Section<Saved>) {
    this.#saved = saved;
    this.#ladder = new Panel("Value ladder", saved, "showsLadder");
    this.#xor = new Panel("XOR table", saved, "showsXor");
    this.view = element(
      "div",
      { className: "columns", hidden: true },
      this.#xor.view,
      this.#ladder.view,
    );
  }

  draw(turn: CoinTurn | null): void {
    this.view.hidden = turn === null;
    if (!turn) return;
    const pattern = classics.get(this.#saved.value.rule) ?? "";
    this.#ladder.draw(ladder(turn), `What each coin is worth as the only head. ${pattern}`);
    this.#xor.draw(
      xorTable(turn),
      "The last row has a 1 under each odd count of ones. Win by leaving it all zeros.",
    );
  }
}
