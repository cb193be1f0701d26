// The button that gives a link to what is on screen.

import { button, element } from "./dom.ts";
import { BadLink, linkTo } from "./link.ts";
import type { Notices } from "./notices.ts";
import type { Work } from "./work.ts";

const onlyHere =
  " It works only on this computer, since the page was opened from a file." +
  " Others can add the part from # on to the address of their own copy.";

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** `omitsMatch`: the match in Play is of a text that the link does not hold. */
export function shareButton(
  work: Work,
  notices: Notices,
  omitsMatch: () => boolean,
): HTMLButtonElement {
  const share = button("Share", async () => {
    try {
      const value = await linkTo(work.snapshot);
      const box = element("input", { type: "text", value, readOnly: true, ariaLabel: "Link" });
      const close = button("Close", () => {
        notices.withdraw("share");
        share.focus();
      });
      const words = (await copy(value)) ? "The link is copied." : "Copy this link.";
      const holds = "It holds the open text and your work in all four parts, but no other text.";
      const omits = omitsMatch() ? " So the match in Play, of an earlier text, is left out." : "";
      const reach = location.protocol === "file:" ? onlyHere : "";
      notices.tell("share", `${words}${reach} ${holds}${omits}`, box, close);
      box.focus();
      box.select();
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      notices.warn("share", error.message);
    }
  });
  return share;
}
