import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { askNative, example } from "./builds.ts";
import {
  answer,
  button,
  choose,
  editor,
  enter,
  expect,
  openFile,
  openLink,
  region,
  test,
  write,
} from "./visitor.ts";

const strip = (page: Page): Locator => region(page, "Outcomes");
const outcomes = (page: Page): Locator => strip(page).getByRole("button").locator("b");

async function download(page: Page, group: string, label: string): Promise<[string, Buffer]> {
  const saved = page.waitForEvent("download");
  await button(page.getByRole("group", { name: group }), label).click();
  const file = await saved;
  return [file.suggestedFilename(), await readFile(await file.path())];
}

test("it opens on powers of two, solved, and verifies and proves them @everywhere", async ({
  page,
}) => {
  await expect(outcomes(page)).toHaveText([..."WWLWLLLWLLLLLLLWLLLLLLLLLLLLLLLW"]);
  await expect(strip(page)).toContainText("✓ All 32 agree with the claim");
  await expect(editor(page).locator(".token-heading").first()).toHaveText("game");
  await expect(region(page, "Graph").getByRole("img")).toHaveJSProperty("complete", true);
  await enter(page, "Range", "1..65536");
  await expect(answer(page)).toContainText(/^✓.*65,?536/);
  await button(page, "Prove").click();
  await expect(answer(page)).toContainText(/^✓.*every n/i);
  await page.getByRole("textbox", { name: "From n" }).fill("4294967295");
  await expect(button(page, "n = 4294967296 wins")).toBeVisible();
  await expect(button(page, "n = 4294967297 loses")).toBeVisible();
});

test("everything follows the text, and an error is marked in place", async ({ page }) => {
  await button(page, "Prove").click();
  await expect(answer(page)).toContainText("✓");
  await write(page, "# expect: n % 3 != 0\n-1\n-2");
  await expect(answer(page)).toBeEmpty();
  await expect(outcomes(page)).toHaveText([..."WWL".repeat(11).slice(0, 32)]);
  await expect(region(page, "Tuples").getByRole("cell")).toHaveText(["-1", "-2"]);
  await expect(region(page, "Graph").getByRole("img")).toHaveAccessibleName(/from n = 4/);
  expect((await download(page, "The text", "As written"))[0]).toBe("untitled.tuples");

  await write(page, "-1\n-2 oops");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("oops");
  await expect(button(page, "Error in line 2")).toBeVisible();
  await expect(outcomes(page).first()).toBeHidden();
  await button(page, "Verify").click();
  await expect(answer(page)).toContainText("has errors to mend first");
});

test("a wrong game is refuted, explained and repaired", async ({ page }) => {
  await write(page, "# expect: n % 3 != 0\n-1\n-3");
  await expect(strip(page)).toContainText("✗ The claim fails at n = 2 ");
  await button(page, "n = 3 wins, against the claim").click();
  await expect(answer(page)).toContainText("n = 3");
  await button(page, "Verify").click();
  await expect(answer(page)).toContainText(/^✗/);
  await button(page, "Explain n = 2").click();
  await expect(page.getByRole("textbox", { name: "One start" })).toHaveValue("2");
  await button(page, "Repair").click();
  await button(page, "Apply the repair").click();
  await expect(strip(page)).toContainText("✓ All 32 agree");
  await button(page, "Undo").click();
  await expect(strip(page)).toContainText("✗ The claim fails at n = 2 ");
});

test("examples and files are opened, and nothing is lost by it", async ({ page }) => {
  await choose(page, "Example", "subtract_1_3_4.tuples");
  await expect(outcomes(page)).toHaveText([..."WLWWWWL".repeat(5).slice(0, 32)]);
  await openFile(page, "mine.csv", "\uFEFFa;b\r\n-1;1\r\n\r\n0;-2\r\n");
  await expect(region(page, "Tuples").getByRole("cell")).toHaveText(["-1", "1", "0", "-2"]);
  await openFile(page, "picture.png", Buffer.from([0x89, 0x50, 0xff]));
  await expect(page.getByText("picture.png was not opened: it is not UTF-8 text")).toBeVisible();
  await openFile(page, "huge.tuples", "-1\n".repeat(1 << 20));
  await expect(page.getByText("huge.tuples was not opened: it is larger than 2 MB")).toBeVisible();
  await choose(page, "Example", "nim.tuples");
  await button(page, "Undo").click();
  await expect(page.getByRole("heading", { name: "mine.csv" })).toBeVisible();
  await expect(editor(page)).toContainText("0;-2");
});

test("the downloads are what the command writes", async ({ page }) => {
  const text = example("power_of_two.vg");
  expect(await download(page, "The text", "As written")).toEqual([
    "power_of_two.vg",
    Buffer.from(text),
  ]);
  const contents = async (group: string, label: string): Promise<string> =>
    (await download(page, group, label))[1].toString("latin1");
  expect(await contents("A written solution", "LaTeX")).toContain("\\end{document}");
  expect(await contents("The picture", "SVG")).toMatch(/<svg[^]*F4/);
  expect(await contents("The picture", "PNG")).toMatch(/^\x89PNG/);
  expect(await contents("The picture", "DOT")).toMatch(/^digraph/);
  await choose(page, "Encoding", "minimal");
  const { text: csv } = askNative("tuples", { text, format: "csv", encoding: "minimal" });
  expect(await download(page, "The tuples", "CSV")).toEqual(["power_of_two.csv", Buffer.from(csv)]);
});

test("long work shows progress, leaves the page alive, and is cancelled", async ({ page }) => {
  await choose(page, "Example", "primes.vg");
  await enter(page, "Range", "1..100000000");
  const check = region(page, "Check");
  await expect(check.getByRole("progressbar")).toBeVisible();
  await page.getByRole("textbox", { name: "From n" }).fill("40");
  await expect(button(page, /^n = 40 /)).toBeVisible();
  await button(check, "Cancel").click();
  await expect(check).toContainText("Cancelled.");
  await expect(answer(page)).toBeEmpty();
  await enter(page, "Range", "1..20");
  await expect(answer(page)).toContainText(/^✓/);
});

test("exhausted memory is a message, and the text is kept", async ({ page }) => {
  await choose(page, "Example", "primegame.vg");
  await page.getByText("Limits").click();
  await choose(page, "Memory", "1 MB");
  await enter(page, "Range", "1..1000000");
  await expect(answer(page)).toContainText(/^\?.*memory/);
  await expect(page.getByRole("combobox", { name: "Example" })).toHaveValue("primegame.vg");
});

test("names and labels stay text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const text = `# coordinates: "${markup}"\n-1 # ${markup}`;
  await openLink(page, { source: { name: markup, text }, question: { start: markup } });
  await expect(page.getByRole("heading", { name: markup })).toBeVisible();
  await expect(region(page, "Tuples").getByRole("columnheader").last()).toHaveText(markup);
  await button(page, "Explain").click();
  await expect(answer(page)).toContainText(/^!/);
  await expect(region(page, "Graph").getByRole("img")).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("the keyboard crosses the strip and leaves the editor", async ({ page }) => {
  await button(page, "n = 1 wins").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(answer(page)).toContainText("n = 3");
  await page.keyboard.press("End");
  await expect(button(page, "n = 32 wins")).toBeFocused();
  await editor(page).press("Tab");
  await expect(editor(page)).not.toBeFocused();
});

test("the verdict leads a proof, before the lemmas", async ({ page }) => {
  const text = example("power_of_two.vg").replace("is_pow2(n)", "is_pow2(n) or n == 3");
  await write(page, `${text}\nlemma S1, F1: is_pow2(a + 2*b + 1)\nlemma S2: a == 0 and b == 0`);
  await expect(strip(page)).toContainText("fails at n = 3");
  await button(page, "Prove").click();
  await expect(answer(page)).toContainText(/^✗ fails at n = 3.*lemma S1/s);
});

test("a slip in a claim, or in a program's first word, is found in its line", async ({ page }) => {
  const messages = region(page, "Text").locator(".error");
  await write(page, "-1\n# expect: n %% 2\n-2");
  await expect(messages).toHaveText([/^Error in line 2: expected a value/]);
  await write(page, "gaem g\nstart in A\nstate A: win");
  await expect(messages.first()).toContainText("Error in line 1: expected 'game'");
});

test("an example opens in its own encoding", async ({ page }) => {
  await choose(page, "Encoding", "one-hot");
  await choose(page, "Example", "seven_state.vg");
  await expect(region(page, "Text")).toContainText("k = 9");
});
