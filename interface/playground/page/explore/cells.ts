// Paints the positions of a patch.

import { element } from "../dom.ts";
import type { Camera } from "./camera.ts";
import { inkOn, type Palette } from "./palette.ts";
import type { Patch } from "./patch.ts";

type Pen = CanvasRenderingContext2D;

const leastLetteredScale = 15;

/** A pixel for each position. Undecided ones are clear, for the hatching to show through. */
export function bitmapOf(patch: Patch, palette: Palette): HTMLCanvasElement {
  const { x, y, width, height } = patch.block;
  const words = new Map(
    [...patch.kinds].map((cell) => {
      const colour = palette.of(cell, patch.greatest);
      return [cell, colour ? new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0] : 0];
    }),
  );
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let column = 0; column < width; ++column) {
    for (let row = 0; row < height; ++row) {
      const cell = patch.at({ x: x + column, y: y + row })!;
      pixels[(height - 1 - row) * width + column] = words.get(cell)!;
    }
  }
  const bitmap = element("canvas", { width, height });
  bitmap.getContext("2d")!.putImageData(image, 0, 0);
  return bitmap;
}

function hatching(pen: Pen, palette: Palette): CanvasPattern {
  const side = 8;
  const tile = element("canvas", { width: side, height: side }).getContext("2d")!;
  tile.fillStyle = palette.named("card");
  tile.fillRect(0, 0, side, side);
  tile.fillStyle = palette.named("explore-hatch");
  for (let x = 0; x < side; ++x) tile.fillRect(x, side - 1 - x, 1, 1);
  return pen.createPattern(tile.canvas, "repeat")!;
}

export function paintCells(
  pen: Pen,
  camera: Camera,
  patch: Patch,
  bitmap: HTMLCanvasElement,
  palette: Palette,
): void {
  const corner = camera.pixelOf(patch.block);
  const [width, height] = [patch.block.width * camera.scale, patch.block.height * camera.scale];
  const top = camera.size.height - corner.y - height;
  if (patch.kinds.has("?")) {
    pen.fillStyle = hatching(pen, palette);
    pen.fillRect(corner.x, top, width, height);
  }
  // Where cells are hardly larger than pixels, sharp edges would make stripes that are not there.
  pen.imageSmoothingEnabled = camera.scale * devicePixelRatio < 2;
  pen.drawImage(bitmap, corner.x, top, width, height);
}

/** Rules the cells and writes in each, if there is room. */
export function paintLetters(pen: Pen, camera: Camera, patch: Patch, palette: Palette): void {
  const { scale, block, size } = camera;
  if (scale < leastLetteredScale) return;
  const corner = camera.pixelOf(block);
  pen.fillStyle = "rgb(128 128 128 / 30%)";
  for (let x = corner.x; x < size.width; x += scale) pen.fillRect(x - 0.5, 0, 1, size.height);
  for (let y = size.height - corner.y; y > 0; y -= scale) pen.fillRect(0, y - 0.5, size.width, 1);

  const digits = String(patch.greatest).length;
  const fontSize = Math.min(22, scale * Math.min(0.6, 1.3 / digits));
  if (fontSize < 9) return;
  pen.font = `${fontSize}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const inks = new Map<string | number, string>();
  for (let x = block.x; x < block.x + block.width; ++x) {
    for (let y = block.y; y < block.y + block.height; ++y) {
      const cell = patch.at({ x, y });
      if (cell === null) continue;
      if (!inks.has(cell)) {
        const colour = palette.of(cell, patch.greatest);
        inks.set(cell, colour ? inkOn(colour) : palette.named("ink"));
      }
      const middle = camera.pixelOf({ x: x + 0.5, y: y + 0.5 });
      pen.fillStyle = inks.get(cell)!;
      pen.fillText(String(cell), middle.x, size.height - middle.y + fontSize / 16);
    }
  }
}
