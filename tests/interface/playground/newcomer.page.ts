// What a newcomer meets under Write: how to begin, and whether what matters is in view.

import {
  answer,
  button,
  choose,
  editor,
  enter,
  expect,
  openPart,
  region,
  test,
  write,
} from "./visitor.ts";

test("an empty editor says how to begin, and each template is right", async ({ page }) => {
  await editor(page).press("Control+a");
  await editor(page).press("Delete");
  await expect(region(page, "Outcomes")).toContainText("Choose New or an example");
  await expect(region(page, "Text").locator(".error")).toHaveCount(0);
  for (const [kind, name] of [
    ["A state program", "even.vg"],
    ["A structured program", "fives.vg"],
    ["Tuples", "untitled.tuples"],
  ] as const) {
    await choose(page, "New", kind);
    await expect(region(page, "Text").getByRole("heading")).toHaveText(name);
    await button(page, "Prove").click();
    await expect(answer(page)).toContainText(/^✓ proved/);
  }
  await page.getByText("Syntax", { exact: true }).click();
  await expect(page.getByText("first chooses x in 1..n")).toBeVisible();
});

test("a claim becomes a proved game with two coordinates", async ({ page }) => {
  await choose(page, "New", "A program from a claim");
  await enter(page, "The first player should win if", "n %% 3");
  await expect(page.getByRole("form", { name: "From a claim" })).toContainText("expected a value");
  await enter(page, "The first player should win if", "is_pow2(n + 1)");
  await expect(editor(page)).toContainText("expect is_pow2(n + 1)");
  await choose(page, "Encoding", "residue");
  await expect(region(page, "Text")).toContainText("k = 2");
  await button(page, "Prove").click();
  await expect(answer(page)).toContainText(/^✓ proved/);
});

test("a text is named after its game, and another text starts with a fresh question", async ({
  page,
}) => {
  await write(page, "game mine\nstart in S\nstate S: (-1) and go to S. (-2) and go to S");
  await expect(region(page, "Text").getByRole("heading")).toHaveText("mine.vg");
  await choose(page, "Example", "wythoff.tuples");
  await choose(page, "Over", "positions");
  await enter(page, "Range", "0..9,0..9");
  await enter(page, "One start", "3,5");
  await page.getByRole("textbox", { name: "From n" }).fill("0");
  await openPart(page, "Play");
  await enter(page, "or a position", "3,5");
  await openPart(page, "Write");
  await choose(page, "Example", "odious.vg");
  await expect(region(page, "Outcomes")).toContainText("✓ All 32 agree");
  await expect(page.getByRole("textbox", { name: "One start" })).toBeEmpty();
  await button(page, "Verify").click();
  await expect(answer(page)).toContainText(/^✓ holds/);
  await openPart(page, "Play");
  await expect(page.getByRole("textbox", { name: "Start from n" })).toHaveValue("8");
});

test("what would be refused is not offered", async ({ page }) => {
  await choose(page, "Example", "wythoff.tuples");
  await expect(region(page, "Check")).toContainText("Prove and Repair need finitely many tuples");
  await expect(button(page, "Prove")).toBeDisabled();
  await expect(region(page, "Download").getByRole("button")).toHaveText(["As written", "Plain"]);
  await choose(page, "Example", "seven_state.vg");
  await expect(page.getByRole("combobox", { name: "Encoding" })).toBeDisabled();
  await expect(page.getByRole("group", { name: "A written solution" })).toBeVisible();
  await page.getByRole("checkbox", { name: "Misère" }).check();
  await expect(page.getByText("The solution is of normal play")).toBeVisible();
});

test("errors, progress, verdicts and whole rules are in view @everywhere", async ({ page }) => {
  await button(page, "n = 11 loses").click();
  await expect(answer(page).locator(".verdict")).toBeInViewport({ ratio: 1 });
  const isCut = (box: Element): boolean => box.scrollWidth > box.clientWidth;
  expect(await answer(page).locator(".scroller").first().evaluate(isCut)).toBe(false);
  await expect(page.getByRole("cell", { name: "F1: go to S2" })).toBeVisible();

  await choose(page, "Example", "primes.vg");
  await enter(page, "Range", "1..10^8");
  await expect(region(page, "Check").getByRole("progressbar")).toBeInViewport();
  await enter(page, "Range", "1..20");
  await expect(answer(page).locator(".verdict")).toBeInViewport({ ratio: 1 });

  await write(page, "-1\n-2 oops");
  const showTop = (box: Element): void =>
    scrollBy(0, box.getBoundingClientRect().top + 150 - innerHeight);
  await page.locator(".cm-editor").evaluate(showTop);
  await expect(button(page, "Error in line 2")).toBeInViewport();
});

test("every control is high enough for a finger", async ({ page }) => {
  for (const [part, ready] of [
    ["Write", ".cells"],
    ["Play", ".move"],
    ["Explore", ".explore-swatch"],
    ["Coins", ".coin"],
  ] as const) {
    await openPart(page, part);
    await page.locator(ready).first().waitFor();
    const low = await page
      .locator("button, select, summary, input[type=text], .check")
      .evaluateAll((all) =>
        all
          .filter((one) => one.checkVisibility() && one.getBoundingClientRect().height < 43.5)
          .map((one) => one.textContent),
      );
    expect(low).toEqual([]);
  }
});

test("every field reads numbers as people type them", async ({ page }) => {
  for (const [typed, said] of [
    ["1,000", /^✓.*n = 1000 /],
    ["1–100", /^✓.*n = 1\.\.100 /],
    ["2^10", /^✓.*n = 1024 /],
    ["10^12, 5", /^! n: '10\^12, 5' is not one number; several coordinates make a position$/],
  ] as const) {
    await enter(page, "Range", typed);
    await expect(answer(page)).toContainText(said);
  }
  await page.getByRole("textbox", { name: "From n" }).fill("2^10");
  await expect(button(page, "n = 1024 wins")).toBeVisible();
  await page.getByRole("textbox", { name: "From n" }).fill("2,047");
  await expect(button(page, "n = 2048 wins")).toBeVisible();
});
