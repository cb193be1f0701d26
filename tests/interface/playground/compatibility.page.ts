// Saved work and a link from the first release open whole.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  answer,
  button,
  choose,
  editor,
  expect,
  openLink,
  openPart,
  movesSoFar,
  region,
  root,
  test,
} from "./visitor.ts";

const stored = (name: string): string =>
  readFileSync(join(root, "tests/compatibility", name), "utf8").trim();

/** Each by its label: what a box or a menu holds, or whether it is ticked. */
async function expectFields(page: Page, fields: Record<string, string | boolean>): Promise<void> {
  for (const [name, value] of Object.entries(fields)) {
    const named = (role: "checkbox" | "textbox" | "combobox") =>
      page.getByRole(role, { name, exact: true });
    if (typeof value === "boolean") await expect(named("checkbox")).toBeChecked({ checked: value });
    else await expect(named("textbox").or(named("combobox"))).toHaveValue(value);
  }
}

/** What both files hold. */
async function expectTheRest(page: Page): Promise<void> {
  await page.getByText("Limits").click();
  await expectFields(page, { Range: "1..500", Time: "600", Memory: "128", Over: "inputs" });
  await expectFields(page, { "From n": "17", Count: "64", "Full size": true });
  await openPart(page, "Explore");
  await expectFields(page, { Game: "knight", Show: "values", Rays: false });
  await page.mouse.move(0, 0);
  await expect(page.getByRole("status", { name: "Position" })).toContainText("(30, 25): nim-value");
  await openPart(page, "Coins");
  await expectFields(page, { "All games": "ruler", "Coins in the row": "14", Width: "8" });
  await expectFields(page, { "Show Value ladder": false, "Show XOR table": true });
  await expect(movesSoFar(page)).toHaveText([/^You.*7.*8/, /^Solver/]);
  await button(page, "Undo").click();
  await expect(button(page, /heads$/).locator(".faint")).toHaveText(["3", "5", "8", "13"]);
}

test("saved work of version 1", async ({ page }) => {
  const json = stored("playground_saved_1.json");
  const { source } = JSON.parse(json) as { source: { text: string } };
  await page.evaluate((json) => localStorage.setItem("vecgame", json), json);
  await page.reload();
  await expectFields(page, { "Start from n": "23", Misère: true, "Who starts": "you" });
  await expect(movesSoFar(page)).toHaveText([/^You.*-2/, /^Solver/, /^You.*-3/, /^Solver/]);
  await openPart(page, "Write");
  await expect(editor(page).locator(".cm-line")).toHaveText(source.text.split("\n"));
  await expect(answer(page)).toContainText(/^✓.*500/);
  await expectFields(page, { "Your texts": "größe.tuples", "One start": "9", "Start at n": "6" });
  await expectFields(page, { Misère: true, "Blocked tuples": false });
  await expectTheRest(page);

  await openPart(page, "Write");
  await choose(page, "Example", "nim.tuples");
  await page.reload();
  await choose(page, "Your texts", "größe.tuples");
  await expect(editor(page).locator(".cm-line")).toHaveText(source.text.split("\n"));
  await openPart(page, "Play");
  await expect(movesSoFar(page)).toHaveCount(4);
});

test("what a window of version 1 saves meanwhile is not saved over", async ({ page }) => {
  await expect(editor(page)).toBeVisible();
  const json = stored("playground_saved_1.json");
  await page.evaluate((json) => localStorage.setItem("vecgame", json), json);
  await openPart(page, "Coins");
  await button(page, "Load it").click();
  await expectFields(page, { "Start from n": "23" });
});

test("a link of version 1", async ({ page }) => {
  await openLink(page, stored("playground_link_1.txt").slice(1));
  await expect(region(page, "Text").getByRole("heading")).toHaveText("even.vg");
  await expect(editor(page)).toHaveText(/^# Wins on even numbers\.game even.*when a == 1: reject$/);
  await expect(answer(page)).toContainText("n = 4");
  await expectFields(page, { Encoding: "one-hot", "Of the": "machine", "One start": "4" });
  await expectFields(page, { Misère: false, "Blocked tuples": true });
  await expectTheRest(page);
  await openPart(page, "Play");
  await expectFields(page, { "Start from n": "6", Misère: false });
  await expect(movesSoFar(page).filter({ hasText: /^You/ })).toHaveCount(2);
});

test("a row that was being set up in version 1 still is", async ({ page }) => {
  const coins = { heads: [2, 9], youStart: false, isSettingUp: true };
  await openLink(page, { shell: { tab: "Coins" }, coins });
  await expect(button(page, /heads$/).locator(".faint")).toHaveText(["2", "9"]);
  await button(page, "Play from here").click();
  await expect(movesSoFar(page)).toHaveText([/^Solver/]);
});
