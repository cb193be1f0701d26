// Saves the work as it changes, and asks before the visitor leaves an edit that would be lost.
//
// Each edit gives the work a new revision, which is stored with it. So a stored revision that this
// window has never had is another window's edit, and nothing is saved over it without asking.

import { button } from "./dom.ts";
import type { Notices } from "./notices.ts";
import type { Shelf } from "./shelf.ts";
import { Texts } from "./texts.ts";
import { Work, type Snapshot } from "./work.ts";

const saveMilliseconds = 250;
const overtaken =
  "Another tab has saved newer work. Nothing here is saved until you choose. " +
  "Either way, the texts of both are kept.";

export const refusal =
  "This browser will not store your work. To keep it, use Share or download it.";

export function newRevision(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Work that has never been edited has none, and nor has the first version of saved work. */
function revisionOf({ revision }: Snapshot): string {
  return typeof revision === "string" ? revision : "";
}

export class Saver {
  readonly work: Work;
  readonly #shelf: Shelf;
  readonly #notices: Notices;
  /** What this window last read or stored. */
  #stored: Snapshot;
  readonly #openedJson: string;
  #revision: string;
  readonly #pastRevisions = new Set<string>();
  #isSaved = true;
  #trouble: "refused" | "overtaken" | null = null;
  #isClosed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(snapshot: Snapshot, shelf: Shelf, notices: Notices) {
    this.#openedJson = JSON.stringify(snapshot);
    this.work = new Work(snapshot, (isEdit) => this.#noteChange(isEdit));
    this.#shelf = shelf;
    this.#notices = notices;
    this.#stored = snapshot;
    this.#revision = revisionOf(snapshot);
    this.#pastRevisions.add(this.#revision);

    addEventListener("storage", ({ key }) => key === shelf.key && this.#save());
    // A phone may end a hidden page without another word.
    document.addEventListener("visibilitychange", () => this.#save());
    addEventListener("pagehide", () => this.#save());
    addEventListener("beforeunload", (event) => {
      if (this.#wouldLoseEdits()) event.preventDefault();
    });
    // Another link is opened by loading the page afresh.
    addEventListener("hashchange", ({ oldURL }) => {
      if (!this.#wouldLoseEdits() || confirm("Your changes are not saved. Open the link anyway?"))
        this.#reload();
      else history.replaceState(null, "", oldURL);
    });
  }

  /** The page is about to be left on purpose, so it saves and asks no more. */
  close(): void {
    this.#isClosed = true;
  }

  #reload(): void {
    this.close();
    document.body.hidden = true;
    location.reload();
  }

  #noteChange(isEdit: boolean): void {
    if (isEdit) this.#revision = newRevision();
    this.#isSaved = false;
    // The link that is on show no longer leads to what is on screen.
    this.#notices.withdraw("share");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), saveMilliseconds);
  }

  #wouldLoseEdits(): boolean {
    this.#save();
    const lasting = this.#shelf.outlastsTab ? revisionOf(this.#stored) : "";
    return !this.#isClosed && this.#revision !== lasting;
  }

  /** A window with the first version of the page stores no revision, so its work is compared. */
  #isNews(found: Snapshot): boolean {
    if (!("revision" in found)) return JSON.stringify(found) !== this.#openedJson;
    return !this.#pastRevisions.has(revisionOf(found));
  }

  /** The shelf is read each time, since a window that was asleep may have missed an event. */
  #save(): void {
    if (this.#isClosed) return;
    const found = this.#shelf.take();
    if (found && this.#isNews(found)) return this.#offerChoice();
    // Two windows can write at the same moment, and the one with the older work may come last.
    const wasUndone = found !== null && revisionOf(found) !== revisionOf(this.#stored);
    if (!this.#isSaved || wasUndone) this.#store();
  }

  #store(): void {
    const snapshot = { ...this.work.snapshot, revision: this.#revision };
    this.#isSaved = this.#shelf.put(snapshot);
    if (this.#isSaved) {
      this.#stored = snapshot;
      this.#pastRevisions.add(this.#revision);
      this.#notices.withdraw("storage");
    } else if (this.#trouble !== "refused") {
      this.#notices.warn("storage", refusal);
    }
    this.#trouble = this.#isSaved ? null : "refused";
  }

  #offerChoice(): void {
    if (this.#trouble === "overtaken") return;
    this.#trouble = "overtaken";
    const load = button("Load it", () => this.#loadTheirs());
    const keep = button("Keep mine", () => this.#keepMine());
    this.#notices.tell("storage", overtaken, load, keep).role = "alert";
  }

  #newTextsIn(work: Work): Texts["all"] {
    return new Texts(work).since(new Texts(new Work(this.#stored)));
  }

  #loadTheirs(): void {
    const mine = this.#newTextsIn(this.work);
    if (mine.length > 0) {
      const theirs = new Work({ ...this.#shelf.take(), revision: newRevision() });
      new Texts(theirs).add(mine);
      const question = "There is no room to store your text here as well. Lose it?";
      if (!this.#shelf.put(theirs.snapshot) && !confirm(question)) return;
    }
    this.#reload();
  }

  #keepMine(): void {
    const theirs = this.#shelf.take() ?? {};
    new Texts(this.work).add(this.#newTextsIn(new Work(theirs)));
    // The other window may be storing that work again just now, and it is no longer news.
    this.#pastRevisions.add(revisionOf(theirs));
    this.#revision = newRevision();
    this.#store();
  }
}
