// The table of the game's tuples.

import { element } from "../dom.ts";
import type { Description } from "../protocol.ts";
import { card, Pane, scroller, type PaneCard } from "./pane.ts";
import "./tuples.css";

// A larger table takes the browser longer to lay out than a pause in typing lasts.
const mostCells = 5000;
const mostColumns = 100;

/** A long name may break after each underscore, which keeps its column narrow. */
function breakable(name: string): (string | HTMLElement)[] {
  return name.split(/(?<=_)/).flatMap((part) => [part, element("wbr")]);
}

function table({ coordinates, tuples, tupleCount }: Description): (HTMLElement | false)[] {
  const names = coordinates.slice(0, mostColumns);
  const shown = tuples.slice(0, mostCells / (names.length + 1));
  const hasLabels = shown.some(({ label }) => label !== "");
  const head = element(
    "tr",
    {},
    hasLabels && element("th", { scope: "col", className: "label" }, "label"),
    ...names.map((name) => element("th", { scope: "col" }, ...breakable(name))),
  );
  const rows = shown.map(({ label, entries }) =>
    element(
      "tr",
      {},
      hasLabels && element("td", { className: "label" }, label),
      ...entries
        .slice(0, mostColumns)
        .map(String)
        .map((entry) => element("td", { className: entry === "0" ? "zero" : "" }, entry)),
    ),
  );
  const cut = (count: number, total: number, things: string): HTMLElement | false =>
    count < total &&
    element("p", { className: "faint" }, `The first ${count} of ${total} ${things} are shown.`);
  return [
    scroller(
      "Table of tuples",
      element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)),
    ),
    tupleCount === null
      ? element("p", { className: "faint" }, "The open families go on past these tuples.")
      : cut(shown.length, tupleCount, "tuples"),
    cut(names.length, coordinates.length, "coordinates"),
  ];
}

export function tuplesCard(): PaneCard {
  const pane = new Pane();
  return {
    pane,
    view: card("Tuples", [], pane.view),
    follow: (game) => (game ? pane.show(...table(game.description)) : pane.expire()),
  };
}
