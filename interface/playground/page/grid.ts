// A grid of buttons that is one stop for Tab. The arrows, Home and End move within it.

import { element } from "./dom.ts";

export class ButtonGrid {
  readonly view: HTMLElement;
  #buttons: HTMLButtonElement[] = [];
  #current = 0;

  constructor(label: string, className: string) {
    this.view = element("div", { className, role: "toolbar", ariaLabel: label });
    this.view.addEventListener("focusin", ({ target }) =>
      this.#stopAt(this.#buttons.indexOf(target as HTMLButtonElement)),
    );
    this.view.onkeydown = (event) => {
      const index = event.altKey ? undefined : this.#destinations()[event.key];
      if (index === undefined) return;
      event.preventDefault();
      this.focus(index);
    };
  }

  get buttons(): readonly HTMLButtonElement[] {
    return this.#buttons;
  }

  get hasFocus(): boolean {
    return this.view.contains(document.activeElement);
  }

  /** If the grid has the focus, it passes to the first of the new buttons. */
  replace(buttons: HTMLButtonElement[]): void {
    const hadFocus = this.hasFocus;
    this.#buttons = buttons;
    this.view.replaceChildren(...buttons);
    this.view.scrollTop = 0;
    this.#stopAt(0);
    if (hadFocus) buttons[0]?.focus({ preventScroll: true });
  }

  focus(index: number): void {
    this.#buttons[index]?.focus();
  }

  #stopAt(current: number): void {
    this.#current = current;
    this.#buttons.forEach((button, index) => (button.tabIndex = index === current ? 0 : -1));
  }

  #destinations(): Record<string, number> {
    const columns = getComputedStyle(this.view).gridTemplateColumns.split(" ").length;
    return {
      ArrowLeft: this.#current - 1,
      ArrowRight: this.#current + 1,
      ArrowUp: this.#current - columns,
      ArrowDown: this.#current + columns,
      Home: 0,
      End: this.#buttons.length - 1,
    };
  }
}
