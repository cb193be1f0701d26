// A match in words: how it stands, and the plies so far.

import { element, fill } from "../dom.ts";
import type { CoinTurn, TupleTurn } from "../protocol.ts";
import { card } from "./controls.ts";

type Turn = TupleTurn | CoinTurn;

const mostPlies = 500;

export class Transcript {
  readonly #opponent: string;
  readonly #list = element("ol", { className: "plies", ariaLabel: "Plies so far", tabIndex: 0 });
  readonly #note = element("p", { className: "faint" });

  readonly view = card("So far", this.#note, this.#list);
  /** The opponent's latest ply and any message. It takes the focus when no move is left to. */
  readonly status = element("div", {
    className: "match-standing",
    role: "status",
    ariaLabel: "The match",
    tabIndex: -1,
  });

  constructor(opponent: string) {
    this.#opponent = opponent;
    this.view.hidden = this.status.hidden = true;
  }

  draw(turn: Turn | null): void {
    this.view.hidden = this.status.hidden = turn === null;
    if (!turn) return;
    this.#drawPlies(turn.plies);
    const latest = turn.plies.at(-1);
    this.status.dataset.ending = turn.ending ?? "";
    fill(
      this.status,
      latest?.isYours === false && element("div", {}, ...this.#words(latest)),
      element("strong", {}, turn.message || "Your move."),
    );
  }

  #drawPlies(plies: Turn["plies"]): void {
    const skipped = Math.max(0, plies.length - mostPlies);
    fill(this.#note, plies.length === 0 ? "No one has moved yet." : `The last ${mostPlies} plies.`);
    this.#note.hidden = plies.length > 0 && skipped === 0;
    this.#list.hidden = plies.length === 0;
    this.#list.start = skipped + 1;
    fill(this.#list, ...plies.slice(skipped).map((ply) => element("li", {}, ...this.#words(ply))));
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #words({ isYours, text }: Turn["plies"][number]): (Node | string)[] {
    return [element("span", { className: "mover" }, isYours ? "You" : this.#opponent), " ", text];
  }
}
