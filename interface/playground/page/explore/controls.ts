// The menus above the picture, and the buttons below it.

import { button, checkBox, element, field, fill, menu, row } from "../dom.ts";
import { Cancelled } from "../lane.ts";
import { Library } from "../library.ts";
import type { Section } from "../work.ts";
import { farthest } from "./camera.ts";
import { games, modes } from "./games.ts";
import { gameOf, modeOf, type Settings, startOf } from "./settings.ts";
import type { Steering } from "./steering.ts";

const pauseMilliseconds = 400;

function titlesOf<Key extends string>(choices: Record<Key, { title: string }>): [Key, string][] {
  return (Object.keys(choices) as Key[]).map((key) => [key, choices[key].title]);
}

function movesField(settings: Settings, typed: Section<{ moves: string }>): HTMLElement {
  const { moves: value } = typed.value;
  const box = element("textarea", { value, rows: 1, autocapitalize: "off", spellcheck: false });
  const view = field("Moves", box);
  view.classList.add("explore-moves");
  let timer: ReturnType<typeof setTimeout> | undefined;
  box.onchange = () => typed.update({ moves: box.value });
  box.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => typed.update({ moves: box.value }), pauseMilliseconds);
  };
  const show = (): void => void (view.hidden = gameOf(settings) !== "typed");
  settings.watchField("game", show);
  show();
  return view;
}

export function subjectControls(
  settings: Settings,
  typed: Section<{ moves: string }>,
): HTMLElement {
  const gameMenu = menu(titlesOf(games), gameOf(settings), (game) =>
    settings.update({ game, ...startOf(game, settings.value.mode) }),
  );
  const modeMenu = menu(titlesOf(modes), modeOf(settings), (mode) => {
    const game = gameOf(settings);
    settings.update({ mode, ...(games[game].valueSpan && startOf(game, mode)) });
  });
  return element(
    "div",
    { className: "row explore-subject" },
    field("Game", gameMenu),
    field("Show", modeMenu),
    checkBox("Rays", settings.value.rays, (rays) => settings.update({ rays })),
    movesField(settings, typed),
  );
}

function goToForm(steering: Steering): HTMLElement {
  const library = new Library();
  const box = element("input", {
    type: "text",
    ariaLabel: "Position to go to",
    placeholder: "300, 250",
    autocomplete: "off",
    enterKeyHint: "go",
  });
  const refusal = element("p", { className: "explore-refusal", role: "status" });
  const go = element("button", {}, "Go to");
  const form = element("form", { className: "explore-go" }, box, go, refusal);
  box.oninput = () => fill(refusal);
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const { data, text } = await library.ask("point", { position: box.value });
      const [x = Infinity, y = Infinity] = data?.point.map(Number) ?? [];
      if (x <= farthest && y <= farthest) return steering.goTo({ x, y });
      fill(refusal, data ? "The picture goes up to 10^12." : text);
      refusal.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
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
