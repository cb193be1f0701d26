// Coins: coin-turning games against the solver, beside the reasoning that solves them.

import "./coins.css";
import { Activity } from "../activity.ts";
import { element, fill, row } from "../dom.ts";
import { Library } from "../library.ts";
import type { Part, Surroundings } from "../part.ts";
import { card } from "../play/controls.ts";
import type { CoinGames } from "../protocol.ts";
import { checkCard } from "./check.ts";
import { rowChoices, ruleChoices } from "./choices.ts";
import { Reasoning } from "./reasoning.ts";
import { coinsSection, earlierMatches, type Start } from "./saved.ts";
import { CoinTable } from "./table.ts";
import { explanations } from "./words.ts";

export function coinsPart({ work }: Surroundings): Part {
  const saved = coinsSection(work);
  // The match has a library of its own, so play goes on during a check.
  const library = new Library();
  const opening = new Activity(() => library.cancel());
  const reasoning = new Reasoning(saved);
  const table = new CoinTable(saved, earlierMatches(work, saved), (turn) => reasoning.draw(turn));
  const view = element("div", { className: "stack coins" }, opening.view);
  let games: CoinGames | undefined;

  function lay(games: CoinGames): void {
    const begin = (start: Partial<Start>): void => table.begin(start);
    const { width, random, presets } = rowChoices(games, saved, begin);
    const { match } = table;
    fill(
      view,
      ruleChoices(games, saved, begin),
      match.refusal,
      table.view,
      match.notices,
      match.earlierCard,
      row(width, match.sideField(), random, table.setUpButton, presets),
      reasoning.view,
      element(
        "div",
        { className: "columns" },
        match.transcript.view,
        checkCard(library, games.widestChecked, saved),
      ),
      card("How it works", ...explanations()),
    );
  }

  async function open(): Promise<void> {
    const reply = await opening.run("Opening", () => library.ask("coinGames", {}));
    if (!reply?.data) return;
    lay((games = reply.data));
    await table.match.resume();
  }

  return { view, show: () => void (games ?? open()) };
}
