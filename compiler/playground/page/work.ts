// All that a visitor has done, in named sections of plain data: what a reload or a link restores.

type Value = string | number | boolean | string[] | number[];
type Fields<Shape> = { [Key in keyof Shape]: Value };

export type Snapshot = Record<string, unknown>;

/** The type of the items of each field that is a list. */
type Items<Shape> = { [Key in keyof Shape]?: "string" | "number" };

export class Section<Shape extends Fields<Shape>> {
  #value: Shape;
  readonly #listeners: (() => void)[] = [];

  constructor(value: Shape) {
    this.#value = value;
  }

  get value(): Readonly<Shape> {
    return this.#value;
  }

  update(change: Partial<Shape>): void {
    this.#value = { ...this.#value, ...change };
    for (const listener of this.#listeners) listener();
  }

  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }
}

export class Work {
  readonly #snapshot: Snapshot;
  readonly #onchange: () => void;

  constructor(snapshot: Snapshot, onchange: () => void) {
    this.#snapshot = { ...snapshot };
    this.#onchange = onchange;
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  /** Anyone can write a link, so a field is restored only if it has the type of its default. */
  section<Shape extends Fields<Shape>>(
    name: string,
    defaults: Shape,
    items: Items<Shape> = {},
  ): Section<Shape> {
    const saved = Object(this.#snapshot[name]) as Record<keyof Shape, unknown>;
    const value = { ...defaults };
    for (const key in defaults) {
      const found = saved[key];
      const fits = Array.isArray(defaults[key])
        ? Array.isArray(found) && found.every((item) => typeof item === items[key])
        : typeof found === typeof defaults[key];
      if (fits) value[key] = found as Shape[typeof key];
    }
    const section = new Section(value);
    this.#snapshot[name] = value;
    section.watch(() => {
      this.#snapshot[name] = section.value;
      this.#onchange();
    });
    return section;
  }
}
