// Puts the page together: the work, the tabs of its four parts, and the button that shares it.

import "./style.css";
import { coinsPart } from "./coins/coins.ts";
import { element } from "./dom.ts";
import { explorePart } from "./explore/explore.ts";
import { openWork } from "./keeping.ts";
import { compileLibrary } from "./library.ts";
import { Notices } from "./notices.ts";
import { playPart } from "./play/play.ts";
import { SavedMatches } from "./play/saved.ts";
import { shareButton } from "./share.ts";
import { sourceSection } from "./source.ts";
import { missingFeatures } from "./support.ts";
import { makeTabs } from "./tabs.ts";
import { writePart } from "./write/write.ts";

async function start(): Promise<void> {
  const missing = missingFeatures();
  if (missing.length > 0) throw new Error(`it lacks ${missing.join(" and ")}`);
  await compileLibrary();
  const notices = new Notices();
  const work = await openWork(notices);
  const source = sourceSection(work);
  // An edit must set the match aside even if Play has not been opened.
  const matches = new SavedMatches(work, source);
  const tabs = makeTabs(
    {
      Write: (around) => writePart(around, () => matches.forgetStart()),
      Play: () => playPart(matches),
      Explore: explorePart,
      Coins: coinsPart,
    },
    { work, source },
  );
  const share = shareButton(work, notices, () => matches.isOfEarlierText);
  document.body.append(
    element("nav", { className: "shell-bar" }, tabs.list, share),
    element("main", {}, notices.pinned, notices.view, tabs.panel),
  );
  loading.hidden = true;
  tabs.open();
}

const loading = document.getElementById("loading")!;
try {
  await start();
} catch (error) {
  const reason = error instanceof Error ? error.message : String(error);
  Object.assign(loading, {
    hidden: false,
    className: "shell-notice",
    textContent:
      `The playground cannot run in this browser: ${reason}. ` +
      "Try a newer browser. Any work that is saved in this one is untouched.",
  });
  loading.setAttribute("role", "alert");
}
