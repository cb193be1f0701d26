// Puts the page together: the work, the tabs of its four parts, and the button that shares it.

import "./style.css";
import { coinsPart } from "./coins/coins.ts";
import { element } from "./dom.ts";
import { explorePart } from "./explore/explore.ts";
import { openWork } from "./keeping.ts";
import { Notices } from "./notices.ts";
import { playPart } from "./play/play.ts";
import { shareButton } from "./share.ts";
import { sourceSection } from "./source.ts";
import { makeTabs } from "./tabs.ts";
import { writePart } from "./write/write.ts";

const notices = new Notices();
const work = await openWork(notices);
const tabs = makeTabs(
  { Write: writePart, Play: playPart, Explore: explorePart, Coins: coinsPart },
  { work, source: sourceSection(work) },
);
document.body.append(
  element("nav", { className: "shell-bar" }, tabs.list, shareButton(work, notices)),
  element("main", {}, notices.view, tabs.panel),
);
tabs.open();
