// Which part of the plane is in view.
//
// The position (x, y) is the unit square whose bottom left corner is that point. Pixels are counted
// from the bottom left of the canvas too.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle of positions. */
export type Block = Point & Size;

/** The bottom left corner and the positions across, so a link shows the same on any screen. */
export type View = Point & { span: number };

/** Up to here a double still tells the pixels of a position apart. */
export const farthest = 1e12;
export const leastSpan = 4;
/** One request takes 1,024 positions each way. */
export const greatestSpan = 1000;

export function clamp(value: number, least: number, greatest: number): number {
  return value > least ? Math.min(value, greatest) : least;
}

export function contains(block: Block, { x, y }: Point): boolean {
  return x >= block.x && x < block.x + block.width && y >= block.y && y < block.y + block.height;
}

export class Camera {
  readonly view: View;
  readonly size: Size;
  /** Pixels along the side of a position. */
  readonly scale: number;

  /** Any numbers make a view. */
  constructor({ x, y, span }: View, size: Size) {
    this.view = {
      x: clamp(x, 0, farthest),
      y: clamp(y, 0, farthest),
      span: clamp(span, leastSpan, greatestSpan),
    };
    this.size = size;
    this.scale = Math.max(size.width / this.view.span, size.height / greatestSpan);
  }

  get middle(): Point {
    return { x: this.size.width / 2, y: this.size.height / 2 };
  }

  /** The positions of which any part shows. */
  get block(): Block {
    const { x, y } = this.positionAt({ x: 0, y: 0 });
    const end = this.pointAt({ x: this.size.width, y: this.size.height });
    return { x, y, width: Math.ceil(end.x) - x, height: Math.ceil(end.y) - y };
  }

  pixelOf({ x, y }: Point): Point {
    return { x: (x - this.view.x) * this.scale, y: (y - this.view.y) * this.scale };
  }

  pointAt({ x, y }: Point): Point {
    return { x: this.view.x + x / this.scale, y: this.view.y + y / this.scale };
  }

  positionAt(pixel: Point): Point {
    const { x, y } = this.pointAt(pixel);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Brings what is at one pixel to another, and enlarges the picture about it. */
  moved(from: Point, to: Point, factor = 1): View {
    const span = clamp(this.view.span / factor, leastSpan, greatestSpan);
    return this.#placing(this.pointAt(from), to, span);
  }

  centredOn({ x, y }: Point): View {
    return this.#placing({ x: x + 0.5, y: y + 0.5 }, this.middle, this.view.span);
  }

  /** The nearest view that has all of the position. */
  including(position: Point): View {
    const { x, y } = this.pixelOf(position);
    const inside = {
      x: clamp(x, 0, this.size.width - this.scale),
      y: clamp(y, 0, this.size.height - this.scale),
    };
    return this.#placing(position, inside, this.view.span);
  }

  #placing(point: Point, pixel: Point, span: number): View {
    const { scale } = new Camera({ ...point, span }, this.size);
    const corner = { x: point.x - pixel.x / scale, y: point.y - pixel.y / scale };
    return new Camera({ ...corner, span }, this.size).view;
  }
}
