import "./style.css";
import examples from "embedded:examples";
import { coinsPart } from "./coins/coins.ts";
import { button, fill } from "./dom.ts";
import { explorePart } from "./explore/explore.ts";
import type { Part, Surroundings } from "./part.ts";
import { playPart } from "./play/play.ts";
import type { Source } from "./protocol.ts";
import { Work } from "./work.ts";
import { writePart } from "./write/write.ts";

const work = new Work({}, () => undefined);
const name = "power_of_two.vg";
const source = work.section<Required<Source>>("source", {
  name,
  text: examples[name] ?? "",
  encoding: "packed",
});
const makers: Record<string, (surroundings: Surroundings) => Part> = {
  Write: writePart,
  Play: playPart,
  Explore: explorePart,
  Coins: coinsPart,
};
for (const [title, make] of Object.entries(makers)) {
  let part: Part | undefined;
  const tab = button(title, () => {
    part ??= make({ work, source });
    fill(document.querySelector("main")!, part.view);
    part.show();
  });
  tab.role = "tab";
  document.querySelector("nav")!.append(tab);
}
