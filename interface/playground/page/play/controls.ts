// The buttons and cards of a match.

import { button, element } from "../dom.ts";

/** A button that can be disabled without dropping the focus. */
export class Action {
  readonly view: HTMLButtonElement;

  constructor(label: string, act: () => void, className = "") {
    this.view = button(
      label,
      () => this.view.ariaDisabled === "false" && act(),
      `match-action ${className}`,
    );
    this.isEnabled = false;
  }

  set isEnabled(isEnabled: boolean) {
    this.view.ariaDisabled = String(!isEnabled);
  }
}

export function card(title: string, ...children: Node[]): HTMLElement {
  return element(
    "section",
    { className: "card stack match-card", ariaLabel: title },
    element("h2", {}, title),
    ...children,
  );
}
