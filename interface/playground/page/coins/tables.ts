// The value ladder and the XOR table.

import { element } from "../dom.ts";
import type { CoinTurn } from "../protocol.ts";

function heading(...titles: string[]): HTMLElement {
  const cells = titles.map((title) => element("th", { scope: "col" }, title));
  return element("thead", {}, element("tr", {}, ...cells));
}

function line(title: string, ...cells: (Node | string)[]): HTMLElement {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, title),
    ...cells.map((cell) => element("td", {}, cell)),
  );
}

export function ladder({ values, heads }: CoinTurn): HTMLElement {
  const tallest = Math.max(1, ...values.map(Number));
  const rungs = values.map((value, index) => {
    const isHead = heads.includes(index + 1);
    const bar = element("div", { className: "bar", hidden: Number(value) === 0 });
    bar.style.width = `${(100 * Number(value)) / tallest}%`;
    const rung = line(`${index + 1}`, isHead ? "H" : "", `${value}`, bar);
    rung.classList.toggle("head", isHead);
    return rung;
  });
  return element(
    "table",
    { className: "ladder" },
    heading("coin", "face", "value"),
    element("tbody", {}, ...rungs),
  );
}

export function xorTable({ columns, rows, xor }: CoinTurn): HTMLElement {
  const binary = (title: string, { value, digits }: CoinTurn["xor"]): HTMLElement =>
    line(
      title,
      `${value}`,
      ...[...digits].map((digit) =>
        element("span", { className: digit === "1" ? "one" : "zero" }, digit),
      ),
    );
  return element(
    "table",
    { className: "xor" },
    heading("head", "value", ...columns.map(String)),
    element("tbody", {}, ...rows.map((row) => binary(`${row.coin}`, row))),
    element("tfoot", {}, binary("XOR", xor)),
  );
}
