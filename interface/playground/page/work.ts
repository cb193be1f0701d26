// All that a visitor has done, in named sections of plain data: what a reload or a link restores.
//
// A change is either an edit, which the visitor would miss if it were lost, or an adjustment of the
// view. Both are saved, but only an edit makes one window's work newer than another's.

type Value = string | number | boolean | string[] | number[];
type Fields<Shape> = { [Key in keyof Shape]: Value };

export type Snapshot = Record<string, unknown>;

/** The type of the items of each field that is a list. */
type Items<Shape> = { [Key in keyof Shape]?: "string" | "number" };

type Listener = (isEdit: boolean) => void;

export type List<Entry> = Section<{ entries: Entry[] }>;

function isSame(one: unknown, other: unknown): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

/** Anyone can write a link, so a field is restored only if it has the type of its default. */
function restored<Shape extends Fields<Shape>>(
  saved: unknown,
  defaults: Shape,
  items: Items<Shape>,
): Shape {
  const value = { ...defaults };
  for (const key in defaults) {
    const found = (Object(saved) as Record<keyof Shape, unknown>)[key];
    const fits = Array.isArray(defaults[key])
      ? Array.isArray(found) && found.every((item) => typeof item === items[key])
      : typeof found === typeof defaults[key];
    if (fits) value[key] = found as Shape[typeof key];
  }
  return value;
}

export class Section<Shape extends object> {
  #value: Shape;
  readonly #listeners: Listener[] = [];

  constructor(value: Shape) {
    this.#value = value;
  }

  get value(): Readonly<Shape> {
    return this.#value;
  }

  wouldChange(change: Partial<Shape>): boolean {
    const keys = Object.keys(change) as (keyof Shape)[];
    return keys.some((key) => !isSame(change[key], this.#value[key]));
  }

  /** Makes an edit. Listeners hear of it only if some field changes. */
  update(change: Partial<Shape>): void {
    this.#apply(change, true);
  }

  /** Makes a change that is no edit. */
  adjust(change: Partial<Shape>): void {
    this.#apply(change, false);
  }

  watch(listener: Listener): void {
    this.#listeners.push(listener);
  }

  watchField(key: keyof Shape, listener: () => void): void {
    let last = this.#value[key];
    this.watch(() => {
      if (isSame(last, this.#value[key])) return;
      last = this.#value[key];
      listener();
    });
  }

  #apply(change: Partial<Shape>, isEdit: boolean): void {
    if (!this.wouldChange(change)) return;
    this.#value = { ...this.#value, ...change };
    for (const listener of this.#listeners) listener(isEdit);
  }
}

/** Asking twice for a name gives the same section. */
export class Work {
  readonly #snapshot: Snapshot;
  readonly #onchange: Listener;
  readonly #sections = new Map<string, unknown>();

  constructor(snapshot: Snapshot, onchange: Listener = () => undefined) {
    this.#snapshot = { ...snapshot };
    this.#onchange = onchange;
  }

  get snapshot(): Snapshot {
    return { ...this.#snapshot };
  }

  section<Shape extends Fields<Shape>>(
    name: string,
    defaults: Shape,
    items: Items<Shape> = {},
  ): Section<Shape> {
    return this.#open(name, restored(this.#snapshot[name], defaults, items), true);
  }

  /** A section that only says what is on view, so that no change to it is an edit. */
  view<Shape extends Fields<Shape>>(
    name: string,
    defaults: Shape,
    items: Items<Shape> = {},
  ): Section<Shape> {
    return this.#open(name, restored(this.#snapshot[name], defaults, items), false);
  }

  /** A section that holds any number of entries of one shape. */
  list<Entry extends Fields<Entry>>(
    name: string,
    defaults: Entry,
    items: Items<Entry> = {},
  ): List<Entry> {
    const { entries } = Object(this.#snapshot[name]) as { entries: unknown };
    const saved: unknown[] = Array.isArray(entries) ? entries : [];
    return this.#open(name, { entries: saved.map((one) => restored(one, defaults, items)) }, true);
  }

  #open<Shape extends object>(name: string, value: Shape, takesEdits: boolean): Section<Shape> {
    if (this.#sections.has(name)) return this.#sections.get(name) as Section<Shape>;
    const section = new Section(value);
    this.#sections.set(name, section);
    this.#snapshot[name] = value;
    section.watch((isEdit) => {
      this.#snapshot[name] = section.value;
      this.#onchange(isEdit && takesEdits);
    });
    return section;
  }
}
