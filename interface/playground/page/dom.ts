// Elements are only ever made here, from text nodes, so no name, label or link can become markup.

type Child = Node | string | null | false;
type Properties<Element> = Partial<Omit<Element, "innerHTML" | "outerHTML" | "style">>;

function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== null && child !== false);
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...present(children));
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...present(children));
}

export function button(label: string, onclick: () => unknown, className = ""): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, label);
}

export function row(...children: Child[]): HTMLElement {
  return element("div", { className: "row" }, ...children);
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return element("label", { className: "field" }, element("span", {}, label), control);
}

/** Tells of its text when it is left, or at each key if `when` is "input". */
export function textBox(
  value: string,
  tell: (value: string) => void,
  when: "change" | "input" = "change",
): HTMLInputElement {
  const box = element("input", { type: "text", value, autocapitalize: "off", spellcheck: false });
  box.addEventListener(when, () => tell(box.value));
  return box;
}

export function checkBox(
  label: string,
  checked: boolean,
  onchange: (checked: boolean) => void,
): HTMLLabelElement {
  const box = element("input", { type: "checkbox", checked });
  box.onchange = () => onchange(box.checked);
  return element("label", { className: "check" }, box, label);
}

export function menu<Value extends string>(
  choices: readonly (readonly [value: Value, label: string])[],
  chosen: string,
  onchange: (value: Value) => void,
): HTMLSelectElement {
  const options = choices.map(([value, label]) =>
    element("option", { value, selected: value === chosen }, label),
  );
  const select = element("select", {}, ...options);
  select.onchange = () => onchange(select.value as Value);
  return select;
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
