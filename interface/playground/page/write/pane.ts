// The cards that follow the text.

import { element, fill } from "../dom.ts";
import type { Description, Source } from "../protocol.ts";

/** A text that the library has accepted, and what it says of it. */
export interface Game {
  source: Required<Source>;
  description: Description;
}

export interface Follower {
  view: HTMLElement;
  /** Null as soon as the text changes: whatever is shown must go, and whatever runs must end. */
  follow(game: Game | null): void;
}

export interface PaneCard extends Follower {
  pane: Pane;
}

export interface StartingCard extends PaneCard {
  /** Goes back to the start that suits any game. */
  forgetStart(): void;
}

/** For work that nobody asked for. */
export const briefly = { seconds: 3, megabytes: 256 };

/** Holds a result. One that is out of date is not seen, but keeps its room so that nothing jumps. */
export class Pane {
  readonly #result = element("div", { className: "result" });
  readonly #note = element("p", { className: "note" });
  readonly view: HTMLElement;

  constructor(activity: HTMLElement | null = null) {
    const over = element("div", { className: "over" }, this.#note, activity);
    this.view = element("div", { className: "pane" }, this.#result, over);
  }

  show(...children: Parameters<typeof fill>[1][]): void {
    fill(this.#result, ...children);
    fill(this.#note);
    this.#result.classList.remove("expired");
  }

  expire(note = ""): void {
    this.#result.classList.add("expired");
    fill(this.#note, note);
  }
}

export function card(title: string, controls: HTMLElement[], ...body: HTMLElement[]): HTMLElement {
  return element(
    "section",
    { className: "card stack", ariaLabel: title },
    element("div", { className: "heading" }, element("h2", {}, title), ...controls),
    ...body,
  );
}

/** A box that scrolls, also by the keyboard. */
export function scroller(label: string, content: HTMLElement): HTMLElement {
  const properties = { className: "scroller", role: "group", ariaLabel: label, tabIndex: 0 };
  return element("div", properties, content);
}

/** The buttons that save one thing in its several formats. */
export function saving(name: string, ...buttons: HTMLElement[]): HTMLElement {
  const label = element("span", { className: "faint" }, name);
  return element("div", { className: "saving", role: "group", ariaLabel: name }, label, ...buttons);
}

/** The name of the source's file, without its folder or its ending. */
export function stemOf({ name }: Source): string {
  return name.replace(/^.*\//, "").replace(/\.\w*$/, "") || "game";
}
