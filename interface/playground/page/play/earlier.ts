// The matches that a change of start or of text has ended, so that each can be brought back.

import { button, element, fill } from "../dom.ts";
import type { List } from "../work.ts";
import { card } from "./controls.ts";

const mostMatches = 5;
// A match of tuples holds its text, and must leave room in the browser's storage.
const mostLetters = 1 << 20;

/** How one kind of match is put into an entry of the list, and taken out of one. */
interface Keeper<Entry> {
  capture(): Entry;
  restore(entry: Entry): void;
  /** Its start, in a few words. */
  describe(entry: Entry): string;
}

export class Earlier<Entry extends { played: string[] }> {
  readonly #list: List<Entry>;
  readonly #keeper: Keeper<Entry>;

  constructor(list: List<Entry>, keeper: Keeper<Entry>) {
    this.#list = list;
    this.#keeper = keeper;
  }

  /** The latest first. */
  get entries(): readonly Entry[] {
    return this.#list.value.entries;
  }

  /** Gives a way to undo this, or null if the match has no moves and so is not worth keeping. */
  setAside(entry: Entry = this.#keeper.capture()): (() => void) | null {
    if (entry.played.length === 0) return null;
    const before = this.#list.value;
    const entries = [entry, ...before.entries].slice(0, mostMatches);
    while (entries.length > 1 && JSON.stringify(entries).length > mostLetters) entries.pop();
    this.#list.update({ entries });
    return () => {
      this.#list.update(before);
      this.#keeper.restore(entry);
    };
  }

  /** The match that was on show is set aside in its turn. */
  bringBack(entry: Entry): void {
    this.#list.update({ entries: this.entries.filter((other) => other !== entry) });
    this.setAside();
    this.#keeper.restore(entry);
  }

  /** The card is hidden while the list is empty. */
  card(onreturn: () => void): HTMLElement {
    const lines = element("ul", { className: "earlier" });
    const view = card("Earlier matches", lines);
    const line = (entry: Entry): HTMLElement => {
      const { length } = entry.played;
      const words = `${this.#keeper.describe(entry)}, after ${length} of your moves`;
      const bring = button("Bring back", () => {
        this.bringBack(entry);
        onreturn();
      });
      bring.ariaLabel = `Bring back ${words}`;
      return element("li", {}, element("span", {}, words), bring);
    };
    const draw = (): void => {
      view.hidden = this.entries.length === 0;
      fill(lines, ...this.entries.map(line));
    };
    this.#list.watch(draw);
    draw();
    return view;
  }
}
