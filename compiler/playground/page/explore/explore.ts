import { element } from "../dom.ts";
import type { Part, Surroundings } from "../part.ts";

export function explorePart({ source }: Surroundings): Part {
  return { view: element("div", {}, source.value.name), show: () => undefined };
}
