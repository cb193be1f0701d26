// The picture, with its axes and its legend.

import { element, fill } from "../dom.ts";
import { numberAxis } from "./axis.ts";
import type { Camera, Point, Size } from "./camera.ts";
import { bitmapOf, paintCells, paintLetters } from "./cells.ts";
import { legendOf } from "./legend.ts";
import { paintCursor, paintRayNames, paintRays } from "./marks.ts";
import { Palette } from "./palette.ts";
import type { Patch } from "./patch.ts";

export interface Scene {
  camera: Camera;
  coordinates: string[];
  patch: Patch | undefined;
  rays: Point[];
  cursor: Point | null;
}

export class Chart {
  readonly canvas = element("canvas", {
    tabIndex: 0,
    role: "application",
    ariaLabel: "The positions",
  });
  readonly legend = element("ul", { className: "explore-legend", ariaLabel: "Legend" });
  readonly #across = element("div", { className: "explore-across", ariaHidden: "true" });
  readonly #up = element("div", { className: "explore-up", ariaHidden: "true" });
  readonly #acrossName = element("div", { className: "explore-across-name" });
  readonly #upName = element("div", { className: "explore-up-name" });
  readonly view = element(
    "div",
    { className: "explore-chart" },
    this.#upName,
    this.#up,
    this.canvas,
    this.#across,
    this.#acrossName,
  );
  #coloured: { patch: Patch; bitmap: HTMLCanvasElement } | null = null;

  /** `onstale` is called when the picture must be drawn again. */
  constructor(onstale: () => void) {
    new ResizeObserver(onstale).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.#coloured = null;
      onstale();
    });
  }

  /** 0 by 0 while the part is hidden. */
  get size(): Size {
    const { width, height } = this.canvas.getBoundingClientRect();
    return { width, height };
  }

  draw({ camera, coordinates, patch, rays, cursor }: Scene): void {
    const palette = new Palette();
    if (!patch) {
      this.#coloured = null;
      fill(this.legend);
    } else if (patch !== this.#coloured?.patch) {
      this.#coloured = { patch, bitmap: bitmapOf(patch, palette) };
      fill(this.legend, ...legendOf(patch, palette));
    }
    const [across, up] = coordinates;
    fill(this.#acrossName, up !== undefined && `${across} →`);
    fill(this.#upName, up !== undefined && `↑ ${up}`);
    numberAxis(this.#across, camera, "x");
    numberAxis(this.#up, camera, "y");

    const pen = this.#clearedPen(camera.size);
    if (this.#coloured)
      paintCells(pen, camera, this.#coloured.patch, this.#coloured.bitmap, palette);
    paintRays(pen, camera, rays, palette);
    if (patch) paintLetters(pen, camera, patch, palette);
    paintRayNames(pen, camera, rays, palette);
    if (cursor) paintCursor(pen, camera, cursor, palette);
  }

  /** It draws in the page's pixels, at the sharpness of the screen's. */
  #clearedPen({ width, height }: Size): CanvasRenderingContext2D {
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    const pen = this.canvas.getContext("2d")!;
    pen.scale(this.canvas.width / width, this.canvas.height / height);
    return pen;
  }
}
