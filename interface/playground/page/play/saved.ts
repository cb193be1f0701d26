// What a reload restores of Play: the match, the text that it is played in, and earlier matches.
//
// A match is played in the open text, and an edit sets it aside. If it is brought back after that,
// it goes on in its own copy of the text, so the editor is never changed from here.

import type { Source, Starts } from "../protocol.ts";
import { blankText, type NamedText } from "../source.ts";
import type { List, Section, Work } from "../work.ts";
import { Earlier } from "./earlier.ts";
import type { Sitting } from "./match.ts";

export interface Saved extends Sitting, Required<Starts> {
  /** These two decide what the moves in `played` mean. */
  showsPlies: boolean;
  playsForced: boolean;
  /** Of the text that `played` was played in. */
  fingerprint: number;
}

interface Entry extends Saved, NamedText {
  /** It was ended by a change of text, and comes back by itself when that text does. */
  awaitsText: boolean;
}

export const defaults: Saved = {
  n: "8",
  position: "",
  misere: false,
  youStart: true,
  played: [],
  showsPlies: false,
  playsForced: true,
  fingerprint: 0,
};

/** What a match means that was saved without these fields: it lists every tuple that was played. */
const everyPly = { showsPlies: true, playsForced: false };

/** FNV-1a, so that a link need not hold the text twice. */
function fingerprintOf({ text, encoding }: Source): number {
  let hash = 0x811c9dc5;
  for (const letter of `${encoding} ${text}`)
    hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  return hash;
}

function isSameGame(one: Source, other: Source): boolean {
  return one.text === other.text && one.encoding === other.encoding;
}

function describe({ name, n, position, misere }: Entry): string {
  return `${name} from ${position || `n = ${n}`}${misere ? ", misère" : ""}`;
}

export class SavedMatches {
  readonly present: Section<Saved>;
  readonly earlier: Earlier<Entry>;
  /** Empty while the match is of the open text, and else the one text that it is of. */
  readonly #copy: List<NamedText>;
  #open: NamedText;
  /** Called when an edit has ended the match, or has brought another back. */
  onedit: () => void = () => undefined;

  constructor(work: Work, source: Section<NamedText>) {
    const { played } = Object(work.snapshot.play) as { played?: unknown };
    const hasMoves = Array.isArray(played) && played.length > 0;
    const unsaid = hasMoves ? { ...defaults, ...everyPly } : defaults;
    this.present = work.section("play", unsaid, { played: "string" });
    this.#copy = work.list("playedText", blankText);
    this.#open = source.value;
    const blank = { ...defaults, ...everyPly, ...blankText, awaitsText: false };
    this.earlier = new Earlier<Entry>(work.list("earlierPlay", blank, { played: "string" }), {
      capture: () => this.#capture(false),
      restore: (entry) => this.#restore(entry),
      describe,
    });
    this.matchText();
    source.watch(() => this.#follow(source.value));
  }

  /** The text that the match is played in. */
  get text(): NamedText {
    return this.#copy.value.entries[0] ?? this.#open;
  }

  get isOfEarlierText(): boolean {
    return this.#copy.value.entries.length > 0;
  }

  /** Must come before any move. Moves that were made in another text, as a link's may be, go. */
  matchText(): void {
    const fingerprint = fingerprintOf(this.text);
    if (fingerprint !== this.present.value.fingerprint)
      this.present.adjust({ fingerprint, played: [] });
  }

  /** Another text has been opened. Unless its own match has come back, that starts afresh. */
  forgetStart(): void {
    if (this.present.value.played.length > 0) return;
    this.present.update({ n: defaults.n, position: "", misere: false });
    this.onedit();
  }

  /** Sets the match aside, for a new one in the open text. */
  leaveText(awaitsText = false): void {
    this.earlier.setAside(this.#capture(awaitsText));
    this.#copy.update({ entries: [] });
    this.present.update({ played: [] });
  }

  #follow(next: NamedText): void {
    const isEdited = !isSameGame(next, this.#open);
    if (isEdited) this.leaveText(true);
    this.#open = next;
    if (!isEdited) return;
    const waiting = this.earlier.entries.find((one) => one.awaitsText && isSameGame(one, next));
    if (waiting) this.earlier.bringBack(waiting);
    this.onedit();
  }

  #capture(awaitsText: boolean): Entry {
    return { ...this.present.value, ...this.text, awaitsText };
  }

  #restore(entry: Entry): void {
    const { name, text, encoding } = entry;
    const keys = Object.keys(defaults) as (keyof Saved)[];
    this.#copy.update({ entries: isSameGame(entry, this.#open) ? [] : [{ name, text, encoding }] });
    this.present.update(Object.fromEntries(keys.map((key) => [key, entry[key]])));
  }
}
