import type { Locator, Page } from "@playwright/test";
import { example } from "./builds.ts";
import {
  button,
  choose,
  editor,
  enter,
  expect,
  openLink,
  openPart,
  movesSoFar,
  share,
  moves,
  region,
  standing,
  test,
  write,
} from "./visitor.ts";

const readings = (page: Page): Locator => region(page, "Position").locator("dd");

function openGame(page: Page, text: string, play: object): Promise<void> {
  return openLink(page, { shell: { tab: "Play" }, source: { name: "mine", text }, play });
}

test("following the hints wins a power of two @everywhere", async ({ page }) => {
  await openPart(page, "Play");
  await expect(moves(page).first()).toBeInViewport({ ratio: 1 });
  await enter(page, "Start from n", "2");
  await expect(page.getByText("is_pow2(n). If so, from n = 2 you can force a win.")).toBeVisible();
  await expect(readings(page)).toHaveText(["F1", "1", "0"]);
  await expect(moves(page)).toContainText(["F1: go to S2", "F1: (-1, 0) and go to S3"]);
  while ((await standing(page).getAttribute("data-ending")) === "") {
    const count = await movesSoFar(page).count();
    await button(page, "Hint").click();
    await page.locator(".hinted").click();
    await expect(movesSoFar(page)).not.toHaveCount(count);
  }
  await expect(standing(page)).toContainText(/you win/i);
  await expect(moves(page)).toHaveCount(0);
  await button(page, "Restart").click();
  await moves(page).first().click();
  await expect(standing(page)).toContainText(
    "You lost the game at move 3, with F1: go to S2 (line 12). Instead, F1: (-1, 0) and go to S3",
  );
  await expect(movesSoFar(page).nth(0)).toContainText("(forced)");
  await expect(movesSoFar(page).nth(2)).toContainText("This move lost the game.");
  await expect(page.getByRole("tabpanel")).not.toContainText(/restart:|Over|second_/);
});

test("the referee's tuples are explained to those who ask, and cheats come last", async ({
  page,
}) => {
  await openPart(page, "Play");
  await page.getByRole("checkbox", { name: "Show the referee's tuples" }).check();
  await expect(page.getByText("Over is the state in which the game has ended")).toBeVisible();
  await expect(moves(page).last()).toContainText(/Cheat.*restart/);
  await expect(moves(page).first()).not.toContainText("Cheat");
});

test("a structured program asks only for choices", async ({ page }) => {
  await openGame(page, example("primes.vg"), { n: "7" });
  await expect(standing(page)).toHaveText(/^Nobody had a choice.*accepts at line 16. You win.$/);
  await openGame(page, example("primes_by_choice.vg"), { n: "1,000,001", youStart: false });
  await expect(readings(page)).toHaveText(["7", "1000001"]);
  await button(page, "d = 3").click();
  await expect(standing(page)).toContainText("Instead, d = 101 (line 7) would have won.");
  await button(page, "Undo").click();
  await page.getByRole("textbox", { name: "Find a move" }).fill("d=9,901");
  await expect(page.locator("mark")).toContainText("second chooses d in 2..n - 1");
  await page.keyboard.press("Enter");
  await expect(standing(page)).toContainText("The program rejects at line 8. You win.");
});

test("a draw says so, and a double tap plays one move in a place that stays", async ({ page }) => {
  await openGame(page, "(-1, 1) (1, -1) (-2, 2) (2, -2)", { position: "5,5" });
  const places = () =>
    Promise.all([button(page, "Undo"), moves(page).first()].map((it) => it.boundingBox()));
  await moves(page).first().scrollIntoViewIfNeeded();
  const before = await places();
  await moves(page).first().dblclick({ delay: 60 });
  await expect(standing(page)).toContainText("This is a draw");
  await expect(page.locator(".settling")).toHaveCount(0);
  await expect(movesSoFar(page)).toHaveCount(2);
  expect((await places()).map((box) => box!.y)).toEqual(before.map((box) => box!.y));
});

test("the solver punishes a slip, which can be undone, also after a reload", async ({ page }) => {
  await openGame(page, "-1\n-2", { n: "7" });
  await moves(page).filter({ hasText: "-2" }).click();
  await expect(readings(page)).toHaveText(["3"]);
  await page.reload();
  await expect(movesSoFar(page)).toHaveCount(2);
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
  for (const typed of ["a=10 b=6", "(10, 6)", "0 -14", "24"]) {
    await page.getByRole("textbox", { name: "Find a move" }).fill(typed);
    await expect(moves(page)).toHaveText([/→ a=10 b=6$/]);
  }
  await moves(page).click();
  await expect(movesSoFar(page)).toHaveCount(2);
  await openPart(page, "Write");
  await write(page, "(-1, -1) (0, -1)");
  await openPart(page, "Play");
  await expect(moves(page)).toHaveCount(2);
  await expect(readings(page)).toHaveText(["10", "20"]);
  await expect(movesSoFar(page)).toHaveCount(0);
});

async function playOneMove(page: Page): Promise<void> {
  await write(page, "-1\n-4");
  await openPart(page, "Play");
  await enter(page, "Start from n", "30");
  await expect(readings(page)).toHaveText(["30"]);
  await moves(page).last().click();
  await expect(movesSoFar(page)).toHaveCount(2);
}

test("a match that a new start ends can be brought back @everywhere", async ({ page }) => {
  await playOneMove(page);
  const before = await movesSoFar(page).allTextContents();
  const misere = page.getByRole("checkbox", { name: "Misère" });
  for (const end of [
    () => button(page, "Restart").click(),
    () => misere.check(),
    () => enter(page, "Start from n", "12"),
    () => choose(page, "Who starts", "Solver"),
  ]) {
    await end();
    await expect(movesSoFar(page)).not.toHaveCount(2);
    await page.reload();
    await button(page, /^Bring back .* from n = 30, after 1 /).click();
    await expect(movesSoFar(page)).toHaveText(before);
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
  await expect(movesSoFar(page)).toHaveCount(2);
  await expect(region(page, "Earlier matches")).toBeHidden();
});

test("a match comes back after an edit, and the edit stays", async ({ page }) => {
  await playOneMove(page);
  await openPart(page, "Write");
  await page.reload();
  await write(page, "-2");
  await button(page, "Undo").click();
  await openPart(page, "Play");
  await expect(movesSoFar(page)).toHaveCount(2);

  await openPart(page, "Write");
  await write(page, "-3/-5");
  await page.reload();
  await openPart(page, "Play");
  await expect(moves(page)).toHaveCount(2);
  await button(page, /^Bring back/).click();
  await expect(movesSoFar(page)).toHaveCount(2);
  await page.reload();
  await expect(page.getByText("as it was when this match began")).toBeVisible();
  await moves(page).filter({ hasText: "-4" }).click();
  await expect(movesSoFar(page)).toHaveCount(4);
  await share(page);
  await expect(page.getByText("the match in Play, of an earlier text, is left out")).toBeVisible();
  await button(page, "Play the text under Write").click();
  await expect(moves(page)).toContainText(["-3", "-5"]);
  await expect(button(page, /^Bring back .* after 2 /)).toBeVisible();
  await openPart(page, "Write");
  await expect(editor(page)).toHaveText("-3/-5");
});
