// The numbers along one side of the picture.

import { element, fill } from "../dom.ts";
import type { Camera } from "./camera.ts";

const digitPixels = 8;
// Longer numbers beside the picture are turned to run along it.
const mostLevelDigits = 4;

/** 1, 2 or 5 times a power of ten. */
function roundStep(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export function numberAxis(axis: HTMLElement, camera: Camera, along: "x" | "y"): void {
  const side = along === "x" ? "width" : "height";
  const first = camera.block[along];
  const end = first + camera.block[side];
  const digits = String(end).length;
  const step = roundStep((digits * digitPixels + 24) / camera.scale);
  const isTurned = along === "y" && digits > mostLevelDigits;
  // A long number needs room on both sides of its place.
  const room = digits > mostLevelDigits ? (digits * digitPixels) / 2 : 0;
  const numbers: HTMLElement[] = [];
  for (let value = Math.ceil(first / step) * step; value < end; value += step) {
    const pixel = camera.pixelOf({ x: value + 0.5, y: value + 0.5 })[along];
    if (pixel < room || pixel > camera.size[side] - room) continue;
    const number = element("span", {}, element("span", {}, String(value)));
    number.style[along === "x" ? "left" : "bottom"] = `${pixel}px`;
    numbers.push(number);
  }
  axis.classList.toggle("turned", isTurned);
  fill(axis, ...numbers);
}
