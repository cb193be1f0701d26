// Asks the library to prove how a game repeats, and shows its words.

import { Activity } from "../activity.ts";
import { element } from "../dom.ts";
import { Library } from "../library.ts";
import type { Point } from "./camera.ts";
import { isSameSubject, type Subject } from "./games.ts";

// Most games that have a period show it in milliseconds, and the others would run without end.
const limits = { seconds: 5, megabytes: 128 };

export class Rays {
  readonly #library = new Library();
  readonly #activity = new Activity(() => this.#library.cancel());
  readonly #meaning = element("p", { className: "faint" });
  readonly #words = element("pre");
  readonly view = element(
    "section",
    { className: "card explore-rays", ariaLabel: "Rays", hidden: true },
    element("h2", {}, "Rays"),
    this.#meaning,
    this.#activity.view,
    this.#words,
  );
  readonly #onchange: () => void;
  #subject: Subject | null = null;
  #directions: Point[] = [];

  constructor(onchange: () => void) {
    this.#onchange = onchange;
  }

  /** The directions that are proved so far; `onchange` tells of more. Null puts the rays away. */
  of(subject: Subject | null): Point[] {
    if (!isSameSubject(subject, this.#subject)) {
      this.#library.cancel();
      this.#subject = subject;
      this.#directions = [];
      this.#meaning.textContent = this.#words.textContent = "";
      this.view.hidden = !subject;
      if (subject) void this.#prove(subject);
    }
    return this.#directions;
  }

  async #prove(subject: Subject): Promise<void> {
    const reply = await this.#activity.run("Looking for a period", (progress) =>
      this.#library.ask("period", { ...subject, ...limits }, progress),
    );
    if (!reply) return;
    this.#directions = (reply.data?.rays ?? []).map(([x, y]) => ({ x: Number(x), y: Number(y) }));
    this.#meaning.textContent = reply.data?.rays
      ? "Far enough from two rays, what lies between repeats along both. Here x is across, and y up."
      : "No period is proved, so no rays are drawn. Not every game has them.";
    this.#words.textContent = reply.text;
    this.#onchange();
  }
}
