// Finds the work that the page opens on.
//
// A visitor's own work is in localStorage. What they do to a link's work is kept apart, in the
// browser tab's sessionStorage: it survives a reload, and replaces their own only if they ask.

import { button } from "./dom.ts";
import { BadLink, pageAddress, snapshotIn } from "./link.ts";
import type { Notices } from "./notices.ts";
import { newRevision, refusal, Saver } from "./saver.ts";
import { Shelf } from "./shelf.ts";
import { Texts } from "./texts.ts";
import { Work } from "./work.ts";

const ownShelf = new Shelf("localStorage", "vecgame");

export async function openWork(notices: Notices): Promise<Work> {
  const code = location.hash.slice(1);
  try {
    if (code) return await openLink(code, notices);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    history.replaceState(null, "", pageAddress());
    notices.warn("link", `${error.message} Here is your own work instead.`);
  }
  return new Saver(ownShelf.take() ?? {}, ownShelf, notices).work;
}

async function openLink(code: string, notices: Notices): Promise<Work> {
  const shelf = new Shelf("sessionStorage", `vecgame#${code}`);
  const kept = shelf.take();
  const saver = new Saver(kept ?? (await snapshotIn(code)), shelf, notices);
  const reset = (): void => {
    if (!confirm("Drop your changes, and show the link as it was sent?")) return;
    saver.close();
    if (shelf.take()) shelf.empty();
    location.reload();
  };
  const leave = (): void => location.assign(pageAddress());
  const adopt = (): void => {
    const own = ownShelf.take();
    const question =
      "Your texts are kept. Replace your settings, your matches and your moves under Explore?";
    if (own && !confirm(question)) return;
    const joined = new Work({ ...saver.work.snapshot, revision: newRevision() });
    new Texts(joined).add(new Texts(new Work(own ?? {})).all);
    if (!ownShelf.put(joined.snapshot)) return notices.warn("storage", refusal);
    saver.close();
    leave();
  };
  notices.tell(
    "link",
    `This came from a link${kept?.revision ? ", and you have changed it" : ""}. ` +
      "Changes last until you close the tab, and your own work is safe.",
    button("As it was sent", reset),
    button("Back to my work", leave),
    button("Keep as my work", adopt),
  );
  return saver.work;
}
