// Finds the work that the page opens on, and saves it as it changes.
//
// A visitor's own work is in localStorage. What they do to a link's work is kept apart, in the
// browser tab's sessionStorage: it survives a reload, and replaces their own only if they ask.

import { button } from "./dom.ts";
import { BadLink, pageAddress, snapshotIn } from "./link.ts";
import type { Notices } from "./notices.ts";
import { Shelf } from "./shelf.ts";
import { Work, type Snapshot } from "./work.ts";

const saveMilliseconds = 250;
const ownShelf = new Shelf("localStorage", "vecgame");
const refusal = "This browser will not store your work. To keep it, use Share or download it.";

export async function openWork(notices: Notices): Promise<Work> {
  const code = location.hash.slice(1);
  try {
    if (code) return await openLink(code, notices);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    history.replaceState(null, "", pageAddress());
    notices.warn("link", `${error.message} Here is your own work instead.`);
  }
  return keep(ownShelf.take() ?? {}, ownShelf, notices);
}

async function openLink(code: string, notices: Notices): Promise<Work> {
  const shelf = new Shelf("sessionStorage", `vecgame#${code}`);
  const work = keep(shelf.take() ?? (await snapshotIn(code)), shelf, notices);
  const leave = (): void => location.assign(pageAddress());
  const adopt = (): void => {
    if (ownShelf.take() && !confirm("Replace your own saved work with this?")) return;
    if (ownShelf.put(work.snapshot)) leave();
    else notices.warn("storage", refusal);
  };
  notices.tell(
    "link",
    "This came from a link. Changes to it last until you close the tab, and your own work is safe.",
    button("Back to my work", leave),
    button("Keep as my work", adopt),
  );
  return work;
}

function keep(snapshot: Snapshot, shelf: Shelf, notices: Notices): Work {
  let isSaved = true;
  let wasRefused = false;
  let isOvertaken = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const work = new Work(snapshot, () => {
    isSaved = false;
    // The link that is on show no longer leads to what is on screen.
    notices.withdraw("share");
    clearTimeout(timer);
    timer = setTimeout(save, saveMilliseconds);
  });

  function save(): void {
    if (isSaved || isOvertaken) return;
    isSaved = shelf.put(work.snapshot);
    if (isSaved) notices.withdraw("storage");
    else if (!wasRefused) notices.warn("storage", refusal);
    wasRefused = !isSaved;
  }

  addEventListener("storage", ({ key }) => {
    if (key !== shelf.key) return;
    isOvertaken = true;
    const load = button("Load it", () => location.reload());
    const insist = button("Keep mine", () => {
      isSaved = isOvertaken = false;
      save();
    });
    const words = "Another tab has saved newer work. Nothing here is saved until you choose.";
    notices.tell("storage", words, load, insist).role = "alert";
  });
  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);
  // Another link is opened by loading the page afresh, which would lose work that is not stored.
  addEventListener("hashchange", ({ oldURL }) => {
    save();
    if (isSaved || confirm("Your work could not be stored. Open the link, and lose it?")) {
      document.body.hidden = true;
      location.reload();
    } else history.replaceState(null, "", oldURL);
  });
  return work;
}
