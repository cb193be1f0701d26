import type { Locator, Page } from "@playwright/test";
import {
  button,
  choose,
  enter,
  expect,
  openLink,
  openPart,
  movesSoFar,
  region,
  standing,
  test,
} from "./visitor.ts";

const coin = (page: Page, place: number): Locator => button(page, new RegExp(`^Coin ${place},`));
const heads = (page: Page): Locator => button(page, /heads$/).locator(".faint");
const ladder = (page: Page): Locator => page.locator(".ladder tbody td:nth-child(3)");
const xor = (page: Page): Locator => page.locator(".xor tfoot td").first();

async function turn(page: Page, ...places: number[]): Promise<void> {
  for (const place of places) await coin(page, place).click();
  await button(page, /^Turn \d/).click();
}

test.beforeEach(({ page }) => openPart(page, "Coins"));

test("the ladders are those of Winning Ways", async ({ page }) => {
  const expectLadder = (values: string): Promise<void> =>
    expect(ladder(page)).toHaveText(values.split(" "));
  await expectLadder("1 2 3 4 5 6 7 8 9 10 11 12");
  await button(page, "Ruler").click();
  await expectLadder("1 2 1 4 1 2 1 8 1 2 1 4");
  await button(page, "Mock Turtles").click();
  await expectLadder("1 2 4 7 8 11 13 14 16 19 21 22");
  await enter(page, "Rule code", "2");
  await expectLadder("0 1 2 3 4 5 6 7 8 9 10 11");
  await enter(page, "Rule code", "2Q");
  await expect(page.getByRole("alert")).toContainText("Q");
  await expect(ladder(page).first()).toBeHidden();
});

test("a match is refused a bad move, and won by keeping the XOR at 0 @everywhere", async ({
  page,
}) => {
  await expect(xor(page)).toHaveText(`${3 ^ 5 ^ 8}`);
  await turn(page, 3, 4);
  await expect(standing(page)).toContainText("the highest coin that you turn must be a head");
  await turn(page, 5);
  await expect(standing(page)).toContainText("Not a move: a move turns over");
  await expect(heads(page)).toHaveText(["3", "5", "8"]);
  await coin(page, 1).press("Escape");
  await turn(page, 6, 8);
  await expect(movesSoFar(page)).toHaveCount(2);
  while ((await standing(page).getAttribute("data-ending")) === "") {
    const count = await movesSoFar(page).count();
    await button(page, "Hint").click();
    await button(page, /^Turn \d/).click();
    await expect(movesSoFar(page)).not.toHaveCount(count);
  }
  await expect(standing(page)).toContainText(/you win/i);
  await expect(heads(page)).toHaveCount(0);
  await button(page, "Restart").click();
  await choose(page, "Who starts", "Solver");
  await expect(heads(page)).toHaveText(["3", "5", "6"]);
  await expect(xor(page)).toHaveText("0");
});

test("presets and a row of one's own, with the table hidden", async ({ page }) => {
  await button(page, "Twin Ones").click();
  await expect(button(page, "Ruler")).toHaveAttribute("aria-pressed", "true");
  await expect(xor(page)).toHaveText("0");
  await button(page, "One Coin").click();
  await expect(heads(page)).toHaveText(["6"]);
  await expect(xor(page)).toHaveText("2");
  await button(page, "Already Lost").click();
  await expect(heads(page)).toHaveText(["1", "2", "3", "4"]);
  await button(page, "Set up your own").click();
  await coin(page, 4).click();
  await expect(xor(page)).toHaveText("7");
  await button(page, "Play from here").click();
  await page.getByRole("checkbox", { name: "Show XOR table" }).uncheck();
  await page.reload();
  await expect(heads(page)).toHaveText(["1", "2", "3"]);
  await expect(xor(page)).toBeHidden();
  await expect(ladder(page).first()).toBeVisible();
});

test("the self-check passes the three games, and a new rule clears only its own", async ({
  page,
}) => {
  const findings = region(page, "Self-check").locator(".finding");
  await button(page, "Check the three games").click();
  await expect(findings).toHaveText([/Turning Turtles.*✓/, /Ruler.*✓/, /Mock Turtles.*✓/]);
  await enter(page, "Rule code", "2-3,6C");
  await expect(findings).toHaveCount(3);
  await button(page, "Check this rule").click();
  await expect(findings).toContainText("2-3,6C, width 10: ✓ passes");
  await button(page, "Ruler").click();
  await expect(findings).toHaveCount(0);
});

test("an absurd row in a link is a message", async ({ page }) => {
  await openLink(page, { shell: { tab: "Coins" }, coins: { width: 1e9, heads: [0.5] } });
  await expect(page.getByRole("alert")).toContainText("width must be a whole number");
  await button(page, "Random").click();
  await expect(heads(page).first()).toBeVisible();
});

test("a press that changes nothing leaves the match", async ({ page }) => {
  await choose(page, "Who starts", "Solver");
  await expect(movesSoFar(page)).toHaveCount(1);
  await turn(page, 3);
  await expect(movesSoFar(page)).toHaveCount(3);
  const before = await movesSoFar(page).allTextContents();
  await button(page, "Turning Turtles").click();
  await button(page, "Set up your own").click();
  await button(page, "Set up your own").click();
  await button(page, "Set up your own").click();
  await button(page, "Play from here").click();
  await enter(page, "Rule code", "1-2Z");
  await expect(page.getByRole("alert").first()).toContainText(/Z.*The match goes on/s);
  await expect(button(page, "Turning Turtles")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(movesSoFar(page)).toHaveText(before);
  await expect(region(page, "Earlier matches")).toBeHidden();
});

test("a match that is ended by a new rule or row can be brought back", async ({ page }) => {
  await turn(page, 6, 8);
  await expect(movesSoFar(page)).toHaveCount(2);
  const before = await heads(page).allTextContents();
  const flip = async (): Promise<void> => {
    await button(page, "Set up your own").click();
    await coin(page, 12).click();
    await expect(heads(page)).toHaveText([...before, "12"]);
  };
  const press = (name: string) => () => button(page, name).click();
  for (const end of [press("Ruler"), press("Random"), press("Restart"), flip]) {
    await end();
    await expect(movesSoFar(page)).toHaveCount(0);
    await button(page, /^Bring back Turning Turtles on 12 coins/).click();
    await expect(movesSoFar(page)).toHaveCount(2);
    await expect(heads(page)).toHaveText(before);
    await expect(button(page, "Hint")).toBeVisible();
  }
});
