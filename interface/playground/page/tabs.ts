// The row of tabs, and the panel that holds the chosen part. A part is made when it is first chosen.

import { button, element, fill } from "./dom.ts";
import type { Part, Surroundings } from "./part.ts";

type Makers = Record<string, (surroundings: Surroundings) => Part>;

export interface Tabs {
  list: HTMLElement;
  panel: HTMLElement;
  /** Shows the part that was last chosen. The panel must be in the page by then. */
  open(): void;
}

export function makeTabs(makers: Makers, surroundings: Surroundings): Tabs {
  const titles = Object.keys(makers);
  const shell = surroundings.work.view("shell", { tab: titles[0]! });
  const parts: Part[] = [];
  const panel = element("div", { id: "part", role: "tabpanel" });
  const tabs = titles.map((title, index) => {
    const tab = button(title, () => choose(index));
    tab.role = "tab";
    tab.setAttribute("aria-controls", panel.id);
    tab.onkeydown = (event) => {
      const steps = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
      if (!(event.key in steps) || event.altKey) return;
      event.preventDefault();
      const next = (steps[event.key as keyof typeof steps] + titles.length) % titles.length;
      tabs[next]!.focus();
      choose(next);
    };
    return tab;
  });

  function choose(index: number): void {
    shell.update({ tab: titles[index] });
    if (tabs[index]!.ariaSelected !== "true") open();
    // On a phone the masthead would push the part's own controls out of view.
    if (matchMedia("(width < 40rem)").matches) tabs[index]!.scrollIntoView();
  }

  function open(): void {
    const chosen = Math.max(titles.indexOf(shell.value.tab), 0);
    const title = titles[chosen]!;
    tabs.forEach((tab, index) => {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
    });
    const part = (parts[chosen] ??= makers[title]!(surroundings));
    panel.ariaLabel = title;
    fill(panel, part.view);
    part.show();
  }

  return { list: element("div", { role: "tablist", ariaLabel: "Parts" }, ...tabs), panel, open };
}
