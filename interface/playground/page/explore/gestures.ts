// Turns the mouse, fingers and keys on the picture into what they ask for.

import type { Point } from "./camera.ts";

/** Points are pixels from the bottom left, and a direction is one step along an axis. */
export interface Wishes {
  /** Bring what is at one pixel to another, and enlarge the picture about it. */
  move(from: Point, to: Point, factor: number): void;
  hover(pixel: Point | null): void;
  tap(pixel: Point): void;
  pan(direction: Point): void;
  moveCursor(direction: Point): void;
  zoom(way: 1 | -1): void;
  reset(): void;
}

// A finger that taps also slips a little.
const tapPixels = 5;

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowUp: { x: 0, y: 1 },
};

function pixelOf(event: MouseEvent, canvas: HTMLElement): Point {
  const { left, bottom } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: bottom - event.clientY };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function followPointers(canvas: HTMLElement, wishes: Wishes): void {
  const pressed = new Map<number, Point>();
  let isTap = false;

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event, canvas));
    isTap = pressed.size === 1;
  };
  canvas.onpointermove = (event) => {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event, canvas)];
    if (!from) return wishes.hover(to);
    if (isTap && distance(from, to) < tapPixels) return;
    isTap = false;
    pressed.set(event.pointerId, to);
    const other = [...pressed.values()].find((pixel) => pixel !== to);
    if (!other) return wishes.move(from, to, 1);
    const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    wishes.move(midpoint(from, other), midpoint(to, other), factor);
  };
  canvas.onpointerup = (event) => {
    const start = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (start && isTap) wishes.tap(start);
  };
  canvas.onpointercancel = (event) => pressed.delete(event.pointerId);
  canvas.onpointerleave = () => wishes.hover(null);
}

function followWheel(canvas: HTMLElement, wishes: Wishes): void {
  const onwheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as short turns of the wheel, with Ctrl.
    const pixelsToDouble = event.ctrlKey ? 100 : 300;
    const pixel = pixelOf(event, canvas);
    wishes.move(pixel, pixel, 2 ** (-pixels / pixelsToDouble));
  };
  canvas.addEventListener("wheel", onwheel, { passive: false });
}

function followKeys(canvas: HTMLElement, wishes: Wishes): void {
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = arrows[event.key];
    if (direction && event.shiftKey) wishes.moveCursor(direction);
    else if (direction) wishes.pan(direction);
    else if (event.key === "+" || event.key === "=") wishes.zoom(1);
    else if (event.key === "-") wishes.zoom(-1);
    else if (event.key === "0" || event.key === "Home") wishes.reset();
    else return;
    event.preventDefault();
  };
}

export function followGestures(canvas: HTMLElement, wishes: Wishes): void {
  followPointers(canvas, wishes);
  followWheel(canvas, wishes);
  followKeys(canvas, wishes);
}
