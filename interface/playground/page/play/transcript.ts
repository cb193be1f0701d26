// A match in words: how it stands, and the moves so far.

import { element, fill } from "../dom.ts";
import type { CoinTurn, TupleTurn } from "../protocol.ts";
import { card } from "./controls.ts";

type Turn = TupleTurn | CoinTurn;

const mostMoves = 500;

export class Transcript {
  readonly #list = element("ol", { className: "history", ariaLabel: "Moves so far", tabIndex: 0 });
  readonly #note = element("p", { className: "faint" });

  readonly view = card("So far", this.#note, this.#list);
  /** The opponent's latest move and any message. It takes the focus when no move is left to. */
  readonly status = element("div", {
    className: "match-standing",
    role: "status",
    ariaLabel: "The match",
    tabIndex: -1,
  });

  constructor() {
    this.view.hidden = this.status.hidden = true;
  }

  draw(turn: Turn | null): void {
    this.view.hidden = this.status.hidden = turn === null;
    if (!turn) return;
    this.#drawHistory(turn.history);
    const latest = turn.history.at(-1);
    const yours = turn.history.filter(({ isYours }) => isYours);
    const wasAllForced =
      !!turn.ending && yours.length > 0 && yours.every(({ isForced }) => isForced);
    this.status.dataset.ending = turn.ending ?? "";
    fill(
      this.status,
      latest?.isYours === false && element("div", {}, ...this.#words(latest)),
      element("strong", {}, turn.message || "Your move."),
      wasAllForced && element("div", {}, "All your moves were forced, and were played for you."),
    );
  }

  #drawHistory(history: Turn["history"]): void {
    const skipped = Math.max(0, history.length - mostMoves);
    fill(this.#note, history.length === 0 ? "No one has moved." : `The last ${mostMoves} moves.`);
    this.#note.hidden = history.length > 0 && skipped === 0;
    this.#list.hidden = history.length === 0;
    this.#list.start = skipped + 1;
    const items = history
      .slice(skipped)
      .map((move) => element("li", { className: move.isSlip ? "slip" : "" }, ...this.#words(move)));
    fill(this.#list, ...items);
    const slip = this.#list.querySelector<HTMLElement>(".slip");
    this.#list.scrollTop = slip?.offsetTop ?? this.#list.scrollHeight;
  }

  #words({ isYours, isForced, isSlip, text }: Turn["history"][number]): (Node | string)[] {
    const remark = isSlip ? " This move lost the game." : isForced ? " (forced)" : "";
    return [
      element("span", { className: "mover" }, isYours ? "You" : "Solver"),
      ` ${text}`,
      element("span", { className: "faint" }, remark),
    ];
  }
}
