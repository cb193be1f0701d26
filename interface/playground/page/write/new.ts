// The ways to begin a text: from a template, or from a claim.

import { element, field, fill, menu, textBox } from "../dom.ts";
import { Job } from "./job.ts";

const templates = {
  states: `# Both players take 2 from a while they can. What is left decides.
game even
# The first register starts at n.
registers a
# The claim says when the first player should win.
expect n % 2 == 0

start in Reduce

# The player to move picks one rule of the state.
state Reduce:
  (a -2) and go to Reduce
  when a == 0: accept  # the first player wins
  when a == 1: reject  # the second player wins
`,
  structured: `# The first player wins at accept, and the second at reject.
game fives
# The claim says when the first player should win.
expect n % 5 == 0

main(n) {
  while n >= 5 { n -= 5 }
  if n == 0 { accept }
  reject
}
`,
  tuples: `# One move a line. A move adds its tuple, so what it takes is negative.
# coordinates: heap
# expect: n % 3 != 0
-1  # take one
-2  # take two
`,
};

const choices = [
  ["", "Choose…"],
  ["states", "A state program"],
  ["structured", "A structured program"],
  ["tuples", "Tuples"],
  ["claim", "A program from a claim"],
] as const;

/** `open` is given the new text, and any words to say of it. */
export function newControls(open: (text: string, remark?: string) => void): {
  menu: HTMLElement;
  form: HTMLElement;
} {
  const job = new Job();
  const refusal = element("pre", { className: "refused", role: "status" });
  const claim = textBox("", () => fill(refusal), "input");
  claim.placeholder = "as in n % 3 == 1 or is_pow2(n)";
  const form = element(
    "form",
    { className: "row in-sight", hidden: true, ariaLabel: "From a claim" },
    field("The first player should win if", claim),
    element("button", { className: "primary" }, "Write the program"),
    job.view,
    refusal,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!claim.value.trim()) return fill(refusal, "Give a claim about n first.");
    job.start(
      "Writing",
      () => job.library.ask("synthesize", { claim: claim.value, seconds: 60 }),
      ({ data, text }) => {
        if (!data) return fill(refusal, text);
        form.hidden = true;
        open(
          text,
          data.whyStructured
            ? `Verify can test this program. Prove cannot settle it, because ${data.whyStructured}.`
            : "Prove, under Check, settles this program for every n.",
        );
      },
    );
  };
  const select = menu(choices, "", (choice) => {
    select.value = "";
    job.drop();
    form.hidden = choice !== "claim";
    if (choice === "claim") claim.focus();
    else if (choice !== "") open(templates[choice]);
  });
  select.options[0]!.disabled = true;
  return { menu: field("New", select), form };
}
