// The self-check: the library solves every board without the XOR, and compares.

import { Activity } from "../activity.ts";
import { button, element, field, fill, row } from "../dom.ts";
import type { Library } from "../library.ts";
import { card } from "../play/controls.ts";
import type { Reply } from "../protocol.ts";
import type { Section } from "../work.ts";
import { widthMenu } from "./choices.ts";
import { defaults, type Saved } from "./saved.ts";
import { classics, ruleName } from "./words.ts";

const headlines = {
  done: "✓ passes",
  fails: "✗ fails",
  undecided: "? undecided",
  refused: "not checked",
};

function finding(rule: string, width: number, { status, text }: Reply<"coinCheck">): HTMLElement {
  return element(
    "div",
    { className: "finding" },
    element("strong", {}, `${ruleName(rule)}, width ${width}: ${headlines[status]}`),
    element("p", { className: "faint" }, text),
  );
}

export function checkCard(library: Library, widest: number, saved: Section<Saved>): HTMLElement {
  const activity = new Activity(() => library.cancel());
  const findings = element("div", { className: "stack", role: "status" });

  /** Whether the latest check is of the chosen rule, and so goes when that does. */
  let isOfRule = false;

  async function check(rules: string[]): Promise<void> {
    isOfRule = rules.length === 1;
    const width = saved.value.checkedWidth;
    fill(findings);
    await activity.run("Checking", async (progress) => {
      for (const [done, rule] of rules.entries()) {
        const reply = await library.ask("coinCheck", { rule, width }, (share) =>
          progress((done + share) / rules.length),
        );
        findings.append(finding(rule, width, reply));
      }
    });
  }

  const { checkedWidth } = saved.value;
  if (!Number.isInteger(checkedWidth) || checkedWidth < 1 || checkedWidth > widest)
    saved.adjust({ checkedWidth: defaults.checkedWidth });
  const clear = (): void => {
    library.cancel();
    fill(findings);
  };
  saved.watchField("checkedWidth", clear);
  saved.watchField("rule", () => isOfRule && clear());

  return card(
    "Self-check",
    element(
      "p",
      { className: "faint" },
      "Solves every board of a width from the moves alone, and compares the answers with the XOR.",
    ),
    row(
      field(
        "Width",
        widthMenu(widest, saved.value.checkedWidth, (checkedWidth) =>
          saved.adjust({ checkedWidth }),
        ),
      ),
      button("Check this rule", () => check([saved.value.rule])),
      button("Check the three games", () => check([...classics.keys()])),
    ),
    activity.view,
    findings,
  );
}
