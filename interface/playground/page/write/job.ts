// One line of work, with a worker of its own, whose result can go out of date.

import { Activity } from "../activity.ts";
import { button, element, fill } from "../dom.ts";
import type { Progress } from "../lane.ts";
import { Library } from "../library.ts";

export class Job {
  readonly library = new Library();
  readonly #activity = new Activity(() => this.#cancel());
  readonly #again = element("div");
  readonly view = element("div", { className: "job" }, this.#activity.view, this.#again);
  readonly #cancelOther: () => void;
  #latest = 0;

  /** `cancelOther` stops any part of the work that the library does not do. */
  constructor(cancelOther: () => void = () => undefined) {
    this.#cancelOther = cancelOther;
  }

  /** Calls `finish` unless the work is dropped, cancelled or overtaken, or breaks down. */
  start<Result extends object>(
    label: string,
    work: (progress: Progress) => Promise<Result>,
    finish: (result: Result) => void,
  ): void {
    this.drop();
    const turn = this.#latest;
    void this.#activity.run(label, work).then((result) => {
      if (turn !== this.#latest) return;
      const again = (): void => this.start(label, work, finish);
      if (result) finish(result);
      else fill(this.#again, button("Try again", again));
    });
  }

  /** Ends the work without a word. */
  drop(): void {
    ++this.#latest;
    fill(this.#again);
    // Once overtaken, the work does not say that it was cancelled.
    void this.#activity.run("", () => Promise.resolve());
    this.#cancel();
  }

  #cancel(): void {
    this.library.cancel();
    this.#cancelOther();
  }
}
