import type { Locator, Page } from "@playwright/test";
import {
  button,
  choose,
  editor,
  enter,
  expect,
  openLink,
  openPart,
  plies,
  share,
  region,
  test,
  write,
} from "./visitor.ts";

const moves = (page: Page): Locator =>
  page.getByRole("toolbar", { name: "Legal moves" }).getByRole("button");
const standing = (page: Page): Locator => page.getByRole("status", { name: "The match" });
const readings = (page: Page): Locator => region(page, "Position").locator("dd");

function openGame(page: Page, text: string, play: object): Promise<void> {
  return openLink(page, { shell: { tab: "Play" }, source: { name: "mine", text }, play });
}

test("following the hints wins a power of two @everywhere", async ({ page }) => {
  await openPart(page, "Play");
  await enter(page, "Start from n", "2");
  await expect(readings(page)).toContainText(["2", "0"]);
  while ((await standing(page).getAttribute("data-ending")) === "") {
    const count = await plies(page).count();
    await button(page, "Hint").click();
    await page.locator(".hinted").click();
    await expect(plies(page)).not.toHaveCount(count);
  }
  await expect(standing(page)).toContainText(/you win/i);
  await expect(moves(page)).toHaveCount(0);
  await button(page, "Restart").click();
  await moves(page).first().click();
  await expect(readings(page).first()).toHaveText("F1");
});

test("the solver punishes a slip, which can be undone, also after a reload", async ({ page }) => {
  await openGame(page, "-1\n-2", { n: "7" });
  await moves(page).filter({ hasText: "-2" }).click();
  await expect(readings(page)).toHaveText(["3"]);
  await page.reload();
  await expect(plies(page)).toHaveCount(2);
  await moves(page).first().press("Enter");
  await expect(standing(page)).toContainText("The solver wins");
  await button(page, "Undo").click();
  await expect(readings(page)).toHaveText(["3"]);
  await button(page, "Undo").click();
  await expect(readings(page)).toHaveText(["7"]);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("the solver starts, in normal or misère play, from far away", async ({ page }) => {
  await openGame(page, "-1\n-2", { n: "100001" });
  await choose(page, "Who starts", "Solver");
  // It leaves a multiple of 3, and in misère play one more than that.
  await expect(readings(page)).toHaveText(["99999"]);
  await page.getByRole("checkbox", { name: "Misère" }).check();
  await expect(readings(page)).toHaveText(["100000"]);
  await enter(page, "Start from n", "many");
  await expect(page.getByRole("alert")).toContainText("many");
  await expect(moves(page)).toHaveCount(0);
});

test("a long list of moves is searched, and a new text starts a new match", async ({ page }) => {
  await page.getByRole("combobox", { name: "Example" }).selectOption("wythoff.tuples");
  await openPart(page, "Play");
  await enter(page, "or a position", "10,20");
  await expect(moves(page)).toHaveCount(40);
  await page.getByRole("textbox", { name: "Find a move" }).fill("a=10 b=6");
  await moves(page).click();
  await expect(plies(page)).toHaveCount(2);
  await openPart(page, "Write");
  await write(page, "(-1, -1)");
  await openPart(page, "Play");
  await expect(moves(page)).toHaveCount(1);
  await expect(readings(page)).toHaveText(["10", "20"]);
  await expect(plies(page)).toHaveCount(0);
});

async function playOneMove(page: Page): Promise<void> {
  await write(page, "-1\n-4");
  await openPart(page, "Play");
  await enter(page, "Start from n", "30");
  await expect(readings(page)).toHaveText(["30"]);
  await moves(page).last().click();
  await expect(plies(page)).toHaveCount(2);
}

test("a match that a new start ends can be brought back @everywhere", async ({ page }) => {
  await playOneMove(page);
  const before = await plies(page).allTextContents();
  const misere = page.getByRole("checkbox", { name: "Misère" });
  for (const end of [
    () => button(page, "Restart").click(),
    () => misere.check(),
    () => enter(page, "Start from n", "12"),
    () => choose(page, "Who starts", "Solver"),
  ]) {
    await end();
    await expect(plies(page)).not.toHaveCount(2);
    await page.reload();
    await button(page, /^Bring back .* from n = 30, after 1 /).click();
    await expect(plies(page)).toHaveText(before);
    await expect(misere).not.toBeChecked();
    await expect(page.getByRole("textbox", { name: "Start from n" })).toHaveValue("30");
    await expect(page.getByRole("combobox", { name: "Who starts" })).toHaveValue("you");
    await expect(region(page, "Earlier matches")).toBeHidden();
  }
});

test("a mistyped or unchanged start leaves the match", async ({ page }) => {
  await playOneMove(page);
  await enter(page, "Start from n", "3o");
  await expect(page.getByRole("alert").first()).toContainText(/3o.*The match goes on/s);
  await enter(page, "Start from n", " 30");
  await expect(plies(page)).toHaveCount(2);
  await expect(region(page, "Earlier matches")).toBeHidden();
});

test("a match comes back after an edit, and the edit stays", async ({ page }) => {
  await playOneMove(page);
  await openPart(page, "Write");
  await page.reload();
  await write(page, "-2");
  await button(page, "Undo").click();
  await openPart(page, "Play");
  await expect(plies(page)).toHaveCount(2);

  await openPart(page, "Write");
  await write(page, "-3");
  await page.reload();
  await openPart(page, "Play");
  await expect(moves(page)).toHaveCount(1);
  await button(page, /^Bring back/).click();
  await expect(plies(page)).toHaveCount(2);
  await page.reload();
  await expect(page.getByText("as it was when this match began")).toBeVisible();
  await moves(page).filter({ hasText: "-4" }).click();
  await expect(plies(page)).toHaveCount(4);
  await share(page);
  await expect(page.getByText("the match in Play, of an earlier text, is left out")).toBeVisible();
  await button(page, "Play the text under Write").click();
  await expect(moves(page)).toContainText(["-3"]);
  await expect(button(page, /^Bring back .* after 2 /)).toBeVisible();
  await openPart(page, "Write");
  await expect(editor(page)).toHaveText("-3");
});
