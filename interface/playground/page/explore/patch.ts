// A block of positions that the library has answered for.

import type { Plane } from "../protocol.ts";
import { type Block, contains, type Point } from "./camera.ts";

export type Outcome = "W" | "L" | "D" | "?";

/** An outcome or a nim-value. */
export type Cell = Outcome | number;

export class Patch {
  readonly block: Block;
  /** Each that occurs. */
  readonly kinds = new Set<Cell>();
  /** Of the nim-values; 0 if there are none. */
  readonly greatest: number = 0;
  readonly #cells: ArrayLike<string | number>;

  constructor(block: Block, plane: Plane | null) {
    this.block = block;
    this.#cells = plane ? plane.outcomes || plane.values : [];
    for (let i = 0; i < block.width * block.height; ++i) this.kinds.add(this.#cell(i));
    for (const cell of this.kinds) {
      if (typeof cell === "number") this.greatest = Math.max(this.greatest, cell);
    }
  }

  /** Null outside the block. */
  at(position: Point): Cell | null {
    const { x, y, height } = this.block;
    if (!contains(this.block, position)) return null;
    return this.#cell((position.x - x) * height + (position.y - y));
  }

  #cell(index: number): Cell {
    return (this.#cells[index] ?? "?") as Cell;
  }
}
