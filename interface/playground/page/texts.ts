// The visitor's own texts, each under a name of its own. The one that is open is the source, and
// the others are in a list, so that no text is stored twice.

import type { Source } from "./protocol.ts";
import { blankText, isExample, nameAfter, sourceSection, type NamedText } from "./source.ts";
import type { List, Section, Work } from "./work.ts";

function isOwn(text: NamedText): boolean {
  return !isExample(text) && text.text.trim() !== "";
}

/** "nim.tuples" and "nim (2).tuples" both give "nim (3).tuples" for 3. */
function numbered(name: string, number: number): string {
  return name.replace(/( \(\d+\))?(\.\w*)?$/, ` (${number})$2`);
}

/** Whether the name only follows from the text, and so should change with it. */
export function isNamedAfterText({ name, text }: Source): boolean {
  return numbered(name, 0) === numbered(nameAfter(text), 0);
}

/** The text keeps its name unless that belongs to a different one of `others`. */
function namedAmong(others: readonly NamedText[], text: NamedText): NamedText {
  const isTaken = (name: string): boolean =>
    others.some((other) => other.name === name && other.text !== text.text);
  if (!isOwn(text)) return text;
  let { name } = text;
  for (let number = 2; isTaken(name); ++number) name = numbered(text.name, number);
  return { ...text, name };
}

function without(texts: readonly NamedText[], { name, text }: NamedText): NamedText[] {
  return texts.filter((other) => other.name !== name || other.text !== text);
}

function including(texts: NamedText[], text: NamedText): NamedText[] {
  const named = namedAmong(texts, text);
  return isOwn(named) ? [...without(texts, named), named] : texts;
}

export class Texts {
  readonly #source: Section<NamedText>;
  readonly #others: List<NamedText>;

  constructor(work: Work) {
    this.#source = sourceSection(work);
    this.#others = work.list("texts", blankText);
  }

  /** The open text is among them, unless it is an example or is blank. */
  get all(): NamedText[] {
    return including(this.#others.value.entries, this.#source.value);
  }

  /** Those that are not open. */
  get others(): readonly NamedText[] {
    return this.#others.value.entries;
  }

  get isOwnOpen(): boolean {
    return isOwn(this.#source.value);
  }

  watch(listener: () => void): void {
    this.#source.watch(listener);
    this.#others.watch(listener);
  }

  /** Changes the open text. An example becomes one's own by this, and may need a number. */
  write(text: NamedText): void {
    this.#source.update(namedAmong(this.#others.value.entries, text));
  }

  /** Opens another text, and keeps the one that was open. */
  open(text: NamedText): void {
    const { all } = this;
    const named = namedAmong(all, text);
    this.#others.update({ entries: without(all, named) });
    this.#source.update(named);
  }

  /** Keeps these too, and leaves the open text open. */
  add(texts: NamedText[]): void {
    this.#others.update({
      entries: without(texts.reduce(including, this.all), this.#source.value),
    });
  }

  /** The text must not be open. */
  delete(text: NamedText): void {
    this.#others.update({ entries: without(this.#others.value.entries, text) });
  }

  /** Those that are new or changed, compared with an earlier state of the same work. */
  since(earlier: Texts): NamedText[] {
    return earlier.all.reduce(without, this.all);
  }
}
