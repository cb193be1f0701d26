// The menus above the picture, and the buttons below it.

import { button, checkBox, element, field, menu, row } from "../dom.ts";
import { farthest } from "./camera.ts";
import { games, modes } from "./games.ts";
import { gameOf, modeOf, type Settings, startOf } from "./settings.ts";
import type { Steering } from "./steering.ts";

function titlesOf<Key extends string>(choices: Record<Key, { title: string }>): [Key, string][] {
  return (Object.keys(choices) as Key[]).map((key) => [key, choices[key].title]);
}

export function subjectControls(settings: Settings): HTMLElement {
  const gameMenu = menu(titlesOf(games), gameOf(settings), (game) =>
    settings.update({ game, ...startOf(game) }),
  );
  const modeMenu = menu(titlesOf(modes), modeOf(settings), (mode) => settings.update({ mode }));
  return element(
    "div",
    { className: "row explore-subject" },
    field("Game", gameMenu),
    field("Show", modeMenu),
    checkBox("Rays", settings.value.rays, (rays) => settings.update({ rays })),
  );
}

function goToForm(steering: Steering): HTMLElement {
  const box = element("input", {
    type: "text",
    ariaLabel: "Position to go to",
    placeholder: "300, 250",
    autocomplete: "off",
    enterKeyHint: "go",
  });
  box.oninput = () => box.setCustomValidity("");
  const form = element("form", { className: "explore-go" }, box, element("button", {}, "Go to"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const heaps = /^\(? ?(\d+)[, ]+(\d+) ?\)?$/.exec(box.value.trim());
    const [x, y] = [Number(heaps?.[1]), Number(heaps?.[2])];
    if (x <= farthest && y <= farthest) return steering.goTo({ x, y });
    box.setCustomValidity("Give two whole numbers up to 10^12, in digits, such as 300, 250.");
    box.reportValidity();
  };
  return form;
}

export function viewControls(steering: Steering): HTMLElement {
  const zoomButton = (sign: string, ariaLabel: string, way: 1 | -1): HTMLElement =>
    Object.assign(
      button(sign, () => steering.zoom(way), "explore-zoom"),
      { ariaLabel },
    );
  return row(
    zoomButton("−", "Zoom out", -1),
    zoomButton("+", "Zoom in", 1),
    button("Reset view", () => steering.reset()),
    goToForm(steering),
  );
}
