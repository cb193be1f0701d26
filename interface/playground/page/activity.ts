// Shows that work is under way, with a bar and a way to cancel it, and says so if it breaks down.

import { button, element, fill } from "./dom.ts";
import { Cancelled, Crashed, type Progress } from "./lane.ts";

// Quicker work shows nothing, so the page does not flicker.
const quietMilliseconds = 200;

export class Activity {
  readonly view = element("div", { className: "activity", role: "status" });
  readonly #cancel: () => void;
  #latest = 0;

  /** `cancel` must make the work throw Cancelled. */
  constructor(cancel: () => void) {
    this.#cancel = cancel;
  }

  /** Null if the work was cancelled, broke down or was overtaken by later work. */
  async run<Result>(
    label: string,
    work: (progress: Progress) => Promise<Result>,
  ): Promise<Result | null> {
    const turn = ++this.#latest;
    const show = (...children: (Node | string)[]): void => {
      if (turn === this.#latest) fill(this.view, ...children);
    };
    const bar = element("progress", { ariaLabel: label });
    const timer = setTimeout(
      () => show(`${label}…`, bar, button("Cancel", this.#cancel)),
      quietMilliseconds,
    );
    show();
    try {
      const result = await work((share) => (bar.value = share));
      show();
      return turn === this.#latest ? result : null;
    } catch (error) {
      if (error instanceof Cancelled) show("Cancelled.");
      else if (error instanceof Crashed)
        show(`This broke down, perhaps for lack of memory, so it is undecided. (${error.message})`);
      else throw error;
      return null;
    } finally {
      clearTimeout(timer);
    }
  }
}
