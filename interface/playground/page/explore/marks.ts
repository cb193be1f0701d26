// Paints what lies over the cells. Each mark has a pale or dark edge, so it shows on any of them.

import { type Camera, clamp, type Point } from "./camera.ts";
import type { Palette } from "./palette.ts";

type Pen = CanvasRenderingContext2D;

function strokeEdged(pen: Pen, path: Path2D, colour: string, palette: Palette): void {
  pen.strokeStyle = palette.named("card");
  pen.lineWidth = 4.5;
  pen.stroke(path);
  pen.strokeStyle = colour;
  pen.lineWidth = 2;
  pen.stroke(path);
}

/** The pixels where a ray from the middle of (0, 0) enters and leaves; null if it passes by. */
function crossing(camera: Camera, direction: Point): [Point, Point] | null {
  const origin = camera.pixelOf({ x: 0.5, y: 0.5 });
  const between = (start: number, step: number, length: number): [number, number] => {
    if (step > 0) return [-start / step, (length - start) / step];
    return start >= 0 ? [0, Infinity] : [Infinity, 0];
  };
  const across = between(origin.x, direction.x, camera.size.width);
  const up = between(origin.y, direction.y, camera.size.height);
  const [entry, exit] = [Math.max(0, across[0], up[0]), Math.min(across[1], up[1])];
  const pixel = (time: number): Point => ({
    x: origin.x + time * direction.x,
    y: camera.size.height - (origin.y + time * direction.y),
  });
  return entry < exit ? [pixel(entry), pixel(exit)] : null;
}

export function paintRays(pen: Pen, camera: Camera, directions: Point[], palette: Palette): void {
  const path = new Path2D();
  for (const direction of directions) {
    const ends = crossing(camera, direction);
    if (!ends) continue;
    path.moveTo(ends[0].x, ends[0].y);
    path.lineTo(ends[1].x, ends[1].y);
  }
  strokeEdged(pen, path, palette.named("warm"), palette);
}

/** Each where its ray leaves the view, unless another is there. */
export function paintRayNames(pen: Pen, camera: Camera, rays: Point[], palette: Palette): void {
  pen.font = "12px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const [height, gap] = [18, 4];
  const taken: DOMRect[] = [];
  for (const direction of rays) {
    const exit = crossing(camera, direction)?.[1];
    if (!exit) continue;
    const name = `(${direction.x}, ${direction.y})`;
    const width = pen.measureText(name).width + 2 * gap;
    const x = clamp(exit.x - width / 2, gap, camera.size.width - width - gap);
    const y = clamp(exit.y - height / 2, gap, camera.size.height - height - gap);
    if (taken.some((box) => x < box.right && box.x < x + width && Math.abs(y - box.y) < height))
      continue;
    taken.push(new DOMRect(x, y, width, height));
    pen.fillStyle = palette.named("card");
    pen.fillRect(x, y, width, height);
    pen.fillStyle = palette.named("warm");
    pen.fillText(name, x + width / 2, y + height / 2 + 1);
  }
}

export function paintCursor(pen: Pen, camera: Camera, { x, y }: Point, palette: Palette): void {
  const middle = camera.pixelOf({ x: x + 0.5, y: y + 0.5 });
  const side = Math.max(camera.scale + 2, 12);
  const path = new Path2D();
  path.rect(middle.x - side / 2, camera.size.height - middle.y - side / 2, side, side);
  strokeEdged(pen, path, palette.named("ink"), palette);
}
