// The page has four parts, of which one is shown at a time.

import type { Source } from "./protocol.ts";
import type { Section, Work } from "./work.ts";

export interface Surroundings {
  work: Work;
  /** The text that is being written. */
  source: Section<Required<Source>>;
}

export interface Part {
  view: HTMLElement;
  /** Called each time that the part comes into view. A hidden part starts no work. */
  show(): void;
}
