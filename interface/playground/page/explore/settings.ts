// What a reload or a link restores of Explore. Whatever is stored, what is read here makes sense.

import type { Section, Work } from "../work.ts";
import { farthest, greatestSpan, type Point, type View } from "./camera.ts";
import { games, modes } from "./games.ts";

interface Stored extends View {
  game: string;
  mode: string;
  rays: boolean;
  /** Empty, or x and y. */
  cursor: number[];
}

export type Settings = Section<Stored>;

function keyOr<Choices extends object>(
  choices: Choices,
  key: string,
  otherwise: keyof Choices,
): keyof Choices {
  return Object.hasOwn(choices, key) ? (key as keyof Choices) : otherwise;
}

export function startOf(game: keyof typeof games, mode = ""): View & { cursor: number[] } {
  const { span, valueSpan = span } = games[game];
  return { x: 0, y: 0, span: mode === "values" ? valueSpan : span, cursor: [] };
}

export function settingsIn(work: Work): Settings {
  const defaults = { game: "three", mode: "outcomes", rays: true, ...startOf("three") };
  return work.view<Stored>("explore", defaults, { cursor: "number" });
}

export function gameOf({ value }: Settings): keyof typeof games {
  return keyOr(games, value.game, "three");
}

export function modeOf({ value }: Settings): keyof typeof modes {
  return keyOr(modes, value.mode, "outcomes");
}

export function cursorOf({ value }: Settings): Point | null {
  const [x = -1, y = -1] = value.cursor;
  const fits = (heap: number): boolean =>
    Number.isInteger(heap) && heap >= 0 && heap <= farthest + greatestSpan;
  return fits(x) && fits(y) ? { x, y } : null;
}
