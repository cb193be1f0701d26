// The Check card beside the rest of Write: what stops its work, which play it is of, and repairs.

import {
  answer,
  button,
  choose,
  editor,
  enter,
  expect,
  openFile,
  openPart,
  region,
  test,
  write,
} from "./visitor.ts";

test("Verify goes on while other fields change, and stops when its own do", async ({ page }) => {
  await choose(page, "Example", "primes.vg");
  await enter(page, "Range", "1..100000000");
  const check = region(page, "Check");
  const bar = await check.getByRole("progressbar").elementHandle();
  await button(check, "Explain").click();
  await page.getByRole("textbox", { name: "One start" }).fill("6");
  await page.getByRole("checkbox", { name: "Blocked tuples" }).check();
  await page.getByText("Limits").click();
  await choose(page, "Time", "600 s");
  expect(await bar.evaluate((bar) => bar.isConnected)).toBe(true);
  await page.getByRole("textbox", { name: "Range" }).fill("1..9");
  await expect(check.getByRole("progressbar")).toBeHidden();
});

test("an answer stays until what it is about changes", async ({ page }) => {
  await write(page, "# expect: n % 2 == 1\n-1");
  await button(page, "Prove").click();
  await expect(answer(page)).toContainText(/^✓/);
  await page.getByRole("textbox", { name: "Range" }).fill("1..9");
  await page.getByRole("textbox", { name: "One start" }).fill("6");
  await expect(answer(page)).toContainText(/^✓/);
  await page.getByRole("checkbox", { name: "Misère" }).check();
  await expect(answer(page)).toBeEmpty();
});

test("the outcomes, the strategy and the verdict are of the same play", async ({ page }) => {
  const misere = page.getByRole("checkbox", { name: "Misère" });
  const outcomes = region(page, "Outcomes");
  await write(page, "# expect: n % 3 != 1\n-1\n-2");
  await expect(outcomes).toContainText("✗ The claim fails at n = 1 ");
  await misere.check();
  await button(page, "Verify").click();
  await expect(answer(page)).toContainText(/^✓/);
  await expect(outcomes).toContainText("✓ All 32 agree");
  await expect(outcomes.getByRole("heading")).toHaveAccessibleName("Outcomes in misère play");
  await expect(region(page, "Graph").getByRole("img")).toHaveAccessibleName(/in misère play/);
  await button(page, "n = 4 loses").click();
  await expect(answer(page)).toContainText("n = 4");
  await expect(misere).toBeChecked();
  await misere.uncheck();
  await expect(button(page, "n = 4 wins, against the claim")).toBeVisible();
  await expect(outcomes.getByRole("heading")).toHaveAccessibleName("Outcomes");
});

test("a repair keeps the text's name and comments, and is undone in one step", async ({ page }) => {
  const lines = ["# Mine.", "# expect: n % 3 != 0", "-1  # one", "-3  # two"];
  await openFile(page, "notes.txt", lines.join("\n"));
  await expect(editor(page)).toContainText("Mine.");
  await button(page, "Repair").click();
  await expect(answer(page)).toContainText(/^✓ A repair was found/);
  await button(page, "Apply the repair").click();
  await expect(region(page, "Outcomes")).toContainText("✓ All 32 agree");
  await expect(region(page, "Text").getByRole("heading")).toHaveText("notes.txt");
  await expect(editor(page).locator(".cm-line")).toHaveText([...lines.slice(0, 3), "-2  # two"]);
  await button(page, "Undo").click();
  await expect(editor(page).locator(".cm-line")).toHaveText(lines);
});

test("a repair that cannot be made in the text is not offered", async ({ page }) => {
  await write(
    page,
    "game odd\nregisters a\nexpect n % 2 == 1\nstart in S\nstate S: (-1) and go to S. (-2) and go to S",
  );
  await button(page, "Repair").click();
  await expect(answer(page)).toContainText("The repair cannot be applied: it is a program");
  await expect(button(page, "Apply the repair")).toHaveCount(0);
});

test("integers are shown exactly", async ({ page }) => {
  await write(page, "# expect: n > 2\n(-1, 0)\n(0, -9007199254740993)");
  const cells = region(page, "Tuples").getByRole("cell");
  await expect(cells).toHaveText(["-1", "0", "0", "-9007199254740993"]);
  await expect(cells.nth(1)).toHaveClass("zero");
  await button(page, "Verify").click();
  await button(page, "Explain n = 1").click();
  await expect(answer(page)).toContainText(/^n = 1/);
  await openPart(page, "Play");
  await page.getByRole("checkbox", { name: "Play forced moves for me" }).uncheck();
  await expect(region(page, "Position").locator("dd")).toHaveText(["8", "0"]);
  await openPart(page, "Coins");
  await enter(page, "Rule code", "2");
  await expect(page.locator(".ladder .bar").first()).toHaveJSProperty("hidden", true);
  await expect(page.locator(".xor tfoot td").first()).toHaveText(`${2 ^ 4 ^ 7}`);
});

test("another claim is about who wins, about nim-values, or another text", async ({ page }) => {
  await write(page, "-1\n-2");
  await expect(button(page, "Verify")).toBeDisabled();
  await choose(page, "Claim", "the player to move wins if…");
  await enter(page, "Formula", "n % 3 != 0");
  await expect(answer(page)).toContainText(/^✓ holds/);
  await choose(page, "Claim", "the nim-value is…");
  await enter(page, "Formula", "n % 2");
  await expect(answer(page)).toContainText(/^✗ fails at n = 2.*it is 2/);
  await enter(page, "Formula", "n % 3");
  await button(page, "Prove").click();
  await expect(answer(page)).toContainText(/^✓ proved.*the nim-value is n % 3/);
  await choose(page, "Claim", "the same outcomes as…");
  await expect(page.getByRole("combobox", { name: "Other text" })).not.toContainText("untitled");
  await choose(page, "Other text", "examples/subtract_1_3_4.tuples");
  await expect(button(page, "Prove")).toBeDisabled();
  await button(page, "Verify").click();
  await expect(answer(page)).toContainText(/^✗ fails at n = 2: in examples.subtract_1_3_4.tuples/);
});
