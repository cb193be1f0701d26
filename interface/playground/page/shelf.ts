// A place in the browser's storage for one snapshot. The browser may refuse any use of it.

import { parseSnapshot } from "./link.ts";
import type { Snapshot } from "./work.ts";

export class Shelf {
  readonly #storage: "localStorage" | "sessionStorage";
  readonly key: string;

  constructor(storage: "localStorage" | "sessionStorage", key: string) {
    this.#storage = storage;
    this.key = key;
  }

  get outlastsTab(): boolean {
    return this.#storage === "localStorage";
  }

  /** Null if there is none that can be read. */
  take(): Snapshot | null {
    try {
      return parseSnapshot(window[this.#storage].getItem(this.key) ?? "");
    } catch {
      return null;
    }
  }

  empty(): void {
    window[this.#storage].removeItem(this.key);
  }

  /** Whether it was stored. */
  put(snapshot: Snapshot): boolean {
    try {
      window[this.#storage].setItem(this.key, JSON.stringify(snapshot));
      return true;
    } catch {
      return false;
    }
  }
}
