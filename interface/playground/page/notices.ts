// What the page says above the chosen part. A notice replaces the last one on its topic.

import { button, element } from "./dom.ts";

type Topic = "link" | "share" | "storage";

export class Notices {
  readonly view = element("div", { ariaLive: "polite" });
  /** Notices that work is not being saved, which stay in view however far the page is scrolled. */
  readonly pinned = element("div", { className: "shell-pinned" });
  readonly #shown = new Map<Topic, HTMLElement>();

  tell(topic: Topic, words: string, ...controls: HTMLElement[]): HTMLElement {
    const text = element("span", {}, words);
    const notice = element("div", { className: "shell-notice" }, text, ...controls);
    this.withdraw(topic);
    this.#shown.set(topic, notice);
    (topic === "storage" ? this.pinned : this.view).append(notice);
    return notice;
  }

  warn(topic: Topic, words: string, ...controls: HTMLElement[]): void {
    const close = button("Close", () => this.withdraw(topic));
    this.tell(topic, words, ...controls, close).role = "alert";
  }

  withdraw(topic: Topic): void {
    this.#shown.get(topic)?.remove();
  }
}
