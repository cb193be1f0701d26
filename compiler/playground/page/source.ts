// The text that is being written, which every part may read.

import examples from "embedded:examples";
import type { Encoding, Source } from "./protocol.ts";
import type { Section, Work } from "./work.ts";

export const encodings: readonly Encoding[] = ["packed", "one-hot", "minimal"];

const firstExample = "power_of_two.vg";

/** A name starts each line of a message, so it must be one short line itself. */
export function tidyName(name: string): string {
  return name.slice(-100).replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ");
}

export function sourceSection(work: Work): Section<Required<Source>> {
  const source = work.section<Required<Source>>("source", {
    name: firstExample,
    text: examples[firstExample] ?? "",
    encoding: "packed",
  });
  const { name, encoding } = source.value;
  if (name !== tidyName(name)) source.update({ name: tidyName(name) });
  if (!encodings.includes(encoding)) source.update({ encoding: "packed" });
  return source;
}
