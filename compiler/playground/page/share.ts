// The button that gives a link to what is on screen.

import { button, element } from "./dom.ts";
import { BadLink, linkTo } from "./link.ts";
import type { Notices } from "./notices.ts";
import type { Work } from "./work.ts";

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function shareButton(work: Work, notices: Notices): HTMLButtonElement {
  const share = button("Share", async () => {
    try {
      const value = await linkTo(work.snapshot);
      const box = element("input", { type: "text", value, readOnly: true, ariaLabel: "Link" });
      const close = button("Close", () => {
        notices.withdraw("share");
        share.focus();
      });
      const words = (await copy(value)) ? "The link is copied." : "Copy this link.";
      notices.tell("share", `${words} It holds your work in all four parts.`, box, close);
      box.focus();
      box.select();
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      notices.warn("share", error.message);
    }
  });
  return share;
}
