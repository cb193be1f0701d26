// Moves the view and the cursor as the visitor asks.

import { Camera, contains, type Point, type Size } from "./camera.ts";
import type { Wishes } from "./gestures.ts";
import { cursorOf, gameOf, type Settings, startOf } from "./settings.ts";

const zoomStep = 1.5;
const panShare = 1 / 8;

export class Steering implements Wishes {
  readonly #settings: Settings;
  readonly #picture: { size: Size };
  readonly #onhover: () => void;
  #hovered: Point | null = null;

  constructor(settings: Settings, picture: { size: Size }, onhover: () => void) {
    this.#settings = settings;
    this.#picture = picture;
    this.#onhover = onhover;
  }

  get camera(): Camera {
    return new Camera(this.#settings.value, this.#picture.size);
  }

  /** The position under the mouse, or else the cursor if that is in view. */
  get pointedAt(): Point | null {
    return this.#hovered ? this.camera.positionAt(this.#hovered) : this.#cursorInView;
  }

  get #cursorInView(): Point | null {
    const cursor = cursorOf(this.#settings);
    return cursor && contains(this.camera.block, cursor) ? cursor : null;
  }

  move(from: Point, to: Point, factor: number): void {
    this.#hovered &&= to;
    this.#show(this.camera.moved(from, to, factor));
  }

  hover(pixel: Point | null): void {
    this.#hovered = pixel;
    this.#onhover();
  }

  tap(pixel: Point): void {
    const { x, y } = this.camera.positionAt(pixel);
    this.#settings.update({ cursor: [x, y] });
  }

  pan({ x, y }: Point): void {
    const { camera } = this;
    const step = camera.size.width * panShare;
    this.#settings.update(camera.moved({ x: x * step, y: y * step }, { x: 0, y: 0 }));
  }

  /** A cursor that is not in view first appears in the middle. */
  moveCursor(direction: Point): void {
    const { camera } = this;
    const from = this.#cursorInView;
    const { x, y } = from
      ? { x: Math.max(0, from.x + direction.x), y: Math.max(0, from.y + direction.y) }
      : camera.positionAt(camera.middle);
    this.#hovered = null;
    this.#show({ ...camera.including({ x, y }), cursor: [x, y] });
  }

  /** About the cursor; without one, about the middle, but an axis in view stays there. */
  zoom(way: 1 | -1): void {
    const { camera } = this;
    const { view, middle } = camera;
    const cursor = this.#cursorInView;
    const pixel = cursor
      ? camera.pixelOf({ x: cursor.x + 0.5, y: cursor.y + 0.5 })
      : { x: view.x > 0 ? middle.x : 0, y: view.y > 0 ? middle.y : 0 };
    this.#settings.update(camera.moved(pixel, pixel, zoomStep ** way));
  }

  goTo({ x, y }: Point): void {
    this.#hovered = null;
    this.#show({ ...this.camera.centredOn({ x, y }), cursor: [x, y] });
  }

  reset(): void {
    this.#settings.update(startOf(gameOf(this.#settings), this.#settings.value.mode));
  }

  /** The position under the mouse may have changed even if the settings do not. */
  #show(change: Partial<Settings["value"]>): void {
    if (this.#settings.wouldChange(change)) this.#settings.update(change);
    else this.#onhover();
  }
}
