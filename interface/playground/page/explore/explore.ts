// Explore: the outcomes or nim-values of a game, over its first two coordinates.

import "./explore.css";
import { button, element } from "../dom.ts";
import type { Part, Surroundings } from "../part.ts";
import { Chart } from "./chart.ts";
import { subjectControls, viewControls } from "./controls.ts";
import { games, modes, sourceOf } from "./games.ts";
import { followGestures } from "./gestures.ts";
import { inWords } from "./legend.ts";
import { Rays } from "./rays.ts";
import { gameOf, modeOf, settingsIn } from "./settings.ts";
import { Steering } from "./steering.ts";
import { Survey } from "./survey.ts";

const help =
  "Drag to pan, and pinch or scroll to zoom. On the picture, the arrow keys pan, " +
  "Shift with an arrow moves the cursor, + and − zoom, and 0 resets the view. " +
  "In misère play, whoever cannot move wins. A nim-value is 0 just where the player to move loses. " +
  "Rays are the directions in which the pattern repeats.";

/** A screen reader speaks each change of a status, even to the same words. */
function say(place: HTMLElement, words: string): void {
  if (place.textContent !== words) place.textContent = words;
}

function aboutOtherCoordinates({ length }: string[]): string {
  if (length <= 2) return "";
  return `Of ${length} coordinates, all but the first two are 0 here. Only two heaps have rays.`;
}

export function explorePart({ work, source }: Surroundings): Part {
  const settings = settingsIn(work);
  const typed = work.section("exploreMoves", { moves: "(-1, 0) (0, -2) (-2, -1)" });
  const chart = new Chart(refresh);
  const survey = new Survey(refresh);
  const rays = new Rays(refresh);
  const steering = new Steering(settings, chart, refresh);
  const about = element("p", { className: "faint" });
  const reading = element("output", { className: "explore-reading", ariaLabel: "Position" });
  const message = element("pre", { className: "explore-message", role: "status" });
  const retry = button("Try again", () => survey.retry());

  function refresh(): void {
    const game = games[gameOf(settings)];
    const subject = {
      ...sourceOf(gameOf(settings), typed.value.moves, source.value),
      ...modes[modeOf(settings)].flags,
    };
    const { camera, pointedAt: cursor } = steering;
    const isShown = camera.size.width > 0;
    const findings = survey.cover(subject, isShown ? camera.block : null);
    if (!isShown) return;

    const { coordinates = [], patch, reply, request } = findings;
    const hasRays = settings.value.rays && coordinates.length === 2;
    chart.draw({ camera, coordinates, patch, cursor, rays: rays.of(hasRays ? subject : null) });
    chart.canvas.ariaBusy = String(request?.stage === "under way");
    say(
      about,
      `${game.about || `The game is ${subject.name}.`} ${aboutOtherCoordinates(coordinates)}`,
    );
    const trouble = reply && reply.status !== "done" ? [reply.text.trimEnd()] : [];
    // The lines of typed moves are counted from one that the page has put before them.
    const words = [...trouble, ...(reply?.remarks ?? [])].join("\n");
    say(message, gameOf(settings) === "typed" ? words.replace(/^moves:[\d:]* /gm, "") : words);
    retry.hidden = request?.stage !== "abandoned";
    if (!patch) say(reading, "");
    else if (!cursor) say(reading, "Point at a position, or tap one.");
    else say(reading, `(${cursor.x}, ${cursor.y}): ${inWords(patch.at(cursor))}`);
  }

  followGestures(chart.canvas, steering);
  settings.watch(refresh);
  typed.watch(refresh);
  source.watch(refresh);
  const picture = element(
    "section",
    { className: "card stack explore-picture", ariaLabel: "Picture" },
    subjectControls(settings, typed),
    about,
    message,
    element("div", { className: "explore-work in-sight" }, survey.activity.view, retry),
    reading,
    chart.view,
    viewControls(steering),
    chart.legend,
    element("p", { className: "faint" }, help),
  );
  return { view: element("div", { className: "stack" }, picture, rays.view), show: refresh };
}
