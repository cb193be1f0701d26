// The text that is being written, which every part may read.

import examples from "embedded:examples";
import type { Encoding, Source } from "./protocol.ts";
import type { Section, Work } from "./work.ts";

export type NamedText = Required<Source>;

export const encodings: readonly Encoding[] = ["packed", "one-hot", "minimal", "residue"];

export const blankText: NamedText = { name: "", text: "", encoding: "packed" };

/** An example with escape clauses takes no encoding but the packed one. */
export function exampleNamed(name: string): NamedText {
  return { name, text: examples[name] ?? "", encoding: "packed" };
}

export const firstExample = exampleNamed("power_of_two.vg");

export function isExample({ name, text }: Source): boolean {
  return examples[name] === text;
}

/** The name of a text that has been given none: that of an example, or of its `game` line. */
export function nameAfter(text: string): string {
  const example = Object.keys(examples).find((name) => examples[name] === text);
  const game = /^[ \t]*game[ \t]+([\w']+)[ \t]*([.#\r]|$)/im.exec(text)?.[1];
  return example ?? (game ? tidyName(`${game}.vg`) : "untitled.tuples");
}

/** A name starts each line of a message, so it must be one short line itself. */
export function tidyName(name: string): string {
  return name.slice(-100).replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ");
}

export function sourceSection(work: Work): Section<NamedText> {
  const source = work.section("source", firstExample);
  const { name, encoding } = source.value;
  source.adjust({
    name: tidyName(name),
    encoding: encodings.includes(encoding) ? encoding : "packed",
  });
  return source;
}
