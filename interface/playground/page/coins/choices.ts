// The controls that choose a rule and a starting row. They follow what is saved, whoever sets it.

import { button, element, field, menu, row, textBox } from "../dom.ts";
import type { CoinGames } from "../protocol.ts";
import type { Section } from "../work.ts";
import { defaults, type Saved, type Start } from "./saved.ts";
import { classics, titleOf } from "./words.ts";

type Begin = (start: Partial<Start>) => void;

function follow(saved: Section<Saved>, show: (value: Saved) => void): void {
  show(saved.value);
  saved.watch(() => show(saved.value));
}

function firstCoins(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

function randomHeads(width: number): number[] {
  const heads = firstCoins(width).filter(() => Math.random() < 0.5);
  return heads.length > 0 ? heads : randomHeads(width);
}

export function widthMenu(
  widest: number,
  chosen: number,
  choose: (width: number) => void,
): HTMLSelectElement {
  const widths = firstCoins(widest).map((width) => [`${width}`, `${width}`] as const);
  return menu(widths, `${chosen}`, (width) => choose(Number(width)));
}

export function ruleChoices(
  { rules }: CoinGames,
  saved: Section<Saved>,
  begin: Begin,
): HTMLElement {
  const buttons = [...classics.keys()].map((name) => {
    const made = button(titleOf(name), () => begin({ rule: name }));
    follow(saved, ({ rule }) => (made.ariaPressed = String(rule === name)));
    return made;
  });
  const names = menu(
    rules.map(({ name }) => [name, titleOf(name)]),
    "",
    (rule) => begin({ rule }),
  );
  names.append(element("option", { value: "", hidden: true, disabled: true }, "Your own"));
  const code = textBox("", (typed) => {
    const text = typed.trim();
    begin({ rule: rules.find(({ code }) => code === text)?.name ?? text });
  });
  code.size = 8;
  const showRule = (): void => {
    const { rule } = saved.value;
    const named = rules.find(({ name }) => name === rule);
    names.value = named?.name ?? "";
    code.value = named?.code ?? rule;
  };
  // Saving a move must not wipe out a code that is half typed.
  saved.watchField("rule", showRule);
  showRule();
  return row(
    element("div", { className: "classics" }, ...buttons),
    field("All games", names),
    field("Rule code", code),
  );
}

export function rowChoices(
  { presets, widest }: CoinGames,
  saved: Section<Saved>,
  begin: Begin,
): Record<"width" | "random" | "presets", HTMLElement> {
  const widths = widthMenu(widest, saved.value.width, (width) =>
    begin({ width, heads: firstCoins(width).filter((coin) => saved.value.heads.includes(coin)) }),
  );
  follow(saved, ({ width }) => (widths.value = `${width}`));
  const random = button("Random", () => {
    // The menu is blank if a link gave a width that it does not have.
    const width = Number(widths.value) || defaults.width;
    begin({ width, heads: randomHeads(width) });
  });
  const buttons = presets.map(({ name, ...start }) => button(titleOf(name), () => begin(start)));
  return {
    width: field("Coins in the row", widths),
    random,
    presets: element(
      "div",
      { className: "field" },
      element("span", {}, "Presets"),
      row(...buttons),
    ),
  };
}
