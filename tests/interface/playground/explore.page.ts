import type { Locator, Page } from "@playwright/test";
import { choose, expect, openLink, openPart, test } from "./visitor.ts";

const plane = (page: Page): Locator => page.getByRole("application");
const reading = (page: Page): Locator => page.getByRole("status", { name: "Position" });
const legend = (page: Page): Locator => page.getByRole("list", { name: "Legend" });
const rays = (page: Page): Locator => page.getByRole("region", { name: "Rays" });

async function expectAt(page: Page, position: string, words: string): Promise<void> {
  await page.getByLabel("Position to go to").fill(position);
  await page.keyboard.press("Enter");
  await expect(reading(page)).toContainText(`(${position}): ${words}`);
}

function openView(page: Page, explore: object, text = ""): Promise<void> {
  return openLink(page, {
    shell: { tab: "Explore" },
    source: { name: "<b>mine</b>", text },
    explore,
  });
}

/** The page's pixel for a point of a view that has its corner at the origin. */
async function pixels(
  page: Page,
  span: number,
): Promise<(x: number, y: number) => [number, number]> {
  await plane(page).scrollIntoViewIfNeeded();
  const box = (await plane(page).boundingBox())!;
  const scale = box.width / span;
  return (x, y) => [box.x + (x + 0.5) * scale, box.y + box.height - (y + 0.5) * scale];
}

/** The colours of the bottom left cells, by rows from the top: `#` is that of (0, 0). */
function cornerPattern(page: Page, span: number, side: number): Promise<string[]> {
  return plane(page)
    .evaluate(
      (canvas: HTMLCanvasElement, { span, side }) => {
        const scale = canvas.width / span;
        const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
        const red = (x: number, y: number) => {
          const row = Math.floor(canvas.height - (y + 0.85) * scale);
          return data[4 * (row * canvas.width + Math.floor((x + 0.15) * scale))];
        };
        const steps = [...Array(side).keys()];
        return steps.map((y) => steps.map((x) => (red(x, y) === red(0, 0) ? "#" : ".")).join(""));
      },
      { span, side },
    )
    .then((rows) => rows.reverse());
}

test("it opens on a game with rays, and reaches far positions @everywhere", async ({ page }) => {
  await openPart(page, "Explore");
  await expect(rays(page)).toContainText("along the rays (1, 0), (5, 4), (8, 9), (0, 1)");
  await expect(legend(page)).toHaveText(/W.*wins.*L.*loses/);
  await expectAt(page, "1, 2", "W, the player to move wins");
  // The knight loses just where both heaps are 0 or 1 modulo 4.
  await choose(page, "Game", "Knight");
  await expectAt(page, "999999999997, 4294967296", "L, the player to move loses");
  await expectAt(page, "999999999998, 4294967296", "W");
  await page.getByRole("checkbox", { name: "Rays" }).uncheck();
  await expect(rays(page)).toBeHidden();
});

test("Wythoff's game has its published positions in each mode", async ({ page }) => {
  await openView(page, { game: "wythoff", span: 10 });
  await expect.poll(() => cornerPattern(page, 10, 4)).toEqual(["....", ".#..", "..#.", "#..."]);
  await expect(rays(page)).toContainText("No period is proved");
  await expectAt(page, "61, 99", "L");
  await choose(page, "Show", "Misère outcomes");
  await expectAt(page, "2, 2", "L");
  await expectAt(page, "0, 0", "W");
  await choose(page, "Show", "Nim-values");
  await expectAt(page, "5, 6", "nim-value 10");
  await expectAt(page, "4, 4", "nim-value 7");
});

test("the mouse points, drags and zooms", async ({ page }) => {
  await openView(page, { game: "knight", span: 20 });
  const at = await pixels(page, 20);
  await page.mouse.move(...at(9, 5));
  await expect(reading(page)).toContainText("(9, 5): L");
  await page.mouse.down();
  await page.mouse.move(...at(3, 2), { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(...at(0, 0));
  await expect(reading(page)).toContainText("(6, 3): W");
  await page.getByRole("button", { name: "Reset view" }).click();
  await page.getByRole("button", { name: "Zoom out" }).click();
  const wider = await pixels(page, 60);
  await page.mouse.move(...wider(20, 8));
  await expect(reading(page)).toContainText("(20, 8): L");
  // The greatest zoom leaves 4 positions across, and the one under the mouse stays there.
  await page.mouse.wheel(0, -3000);
  await expect(page.locator(".explore-across")).toHaveText("19202122");
  await expect(reading(page)).toContainText("(20, 8): L");
});

test("fingers tap and pinch", async ({ page, hasTouch }) => {
  test.skip(!hasTouch);
  await openView(page, { game: "knight", span: 20 });
  const at = await pixels(page, 20);
  await page.touchscreen.tap(...at(4, 6));
  await expect(reading(page)).toContainText("(4, 6): W");
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: [number, number][]) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await touch("touchStart", at(4, 4), at(8, 8));
  await touch("touchMove", at(4, 4), at(12, 12));
  await touch("touchEnd");
  await page.touchscreen.tap(...at(14, 12));
  await expect(reading(page)).toContainText("(9, 8): L");
});

test("keys steer, and a reload or a link keeps the view", async ({ page, context }) => {
  await openPart(page, "Explore");
  await choose(page, "Game", "Knight");
  await choose(page, "Show", "Nim-values");
  await expectAt(page, "0, 0", "nim-value 0");
  for (const key of ["Shift+ArrowLeft", "Shift+ArrowRight", "Shift+ArrowRight"])
    await plane(page).press(key);
  await expect(reading(page)).toHaveText("(2, 0): nim-value 1");
  await plane(page).press("ArrowRight");
  await expect(page.locator(".explore-across")).toHaveText(/^(5|6|10)/);
  await expectAt(page, "400, 301", "nim-value 0");
  const numbers = (): Promise<string | null> => page.locator(".explore-across").textContent();
  const before = await numbers();
  for (const key of ["+", "+", "+", "-"]) await plane(page).press(key);
  const after = await numbers();
  expect(after).not.toBe(before);

  await page.reload();
  await page.getByRole("button", { name: "Share" }).click();
  const other = await context.newPage();
  await other.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  for (const one of [page, other]) {
    await expect(reading(one)).toHaveText("(400, 301): nim-value 0");
    await expect(one.locator(".explore-across")).toHaveText(after!);
  }
});

test("the written text shows draws and undecided cells", async ({ page }) => {
  const text = '# coordinates: "<i>x</i>" y\n(1, -1) (-1, 1)';
  await openView(page, { game: "written", span: 8 }, text);
  await expectAt(page, "2, 3", "D, a draw");
  await expect(page.getByText("<i>x</i> →")).toBeVisible();
  await expect(page.getByText("The game is <b>mine</b>.")).toBeVisible();
  // A cycle leaves no nim-values, and the outcomes must not stay in their place.
  await choose(page, "Show", "Nim-values");
  await expect(page.getByText("there are no nim-values")).toBeVisible();
  await expect(legend(page)).toBeEmpty();
  expect(await cornerPattern(page, 8, 2)).toEqual(["##", "##"]);

  await openView(
    page,
    { game: "written", span: 8 },
    "(1000000000000000000, -1) (-1, 1000000000000000000)",
  );
  await expectAt(page, "1, 1", "undecided");
  await expect(legend(page)).toContainText("?undecided");
});

test("slow work can be cancelled and tried again", async ({ page }) => {
  await openView(page, { game: "wythoff", mode: "values", x: 3000, y: 3000, rays: false });
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await choose(page, "Game", "Knight");
  await expectAt(page, "2, 0", "nim-value 1");
});

test("absurd settings give a picture, and a bad text a message", async ({ page }) => {
  const absurd = { game: "constructor", mode: "?", x: 1e308, y: -5, span: 0, cursor: [0.5, 1e99] };
  await openView(page, absurd);
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("three");
  await expect(legend(page)).toContainText("loses");
  await expect(reading(page)).toContainText("Point at a position");
  await openView(page, { game: "written" }, "1 x");
  await expect(page.getByText("<b>mine</b>:1:3: error")).toBeVisible();
});

test("a view without nim-values does not spoil the next", async ({ page }) => {
  await openView(page, { game: "written" }, "(-1, 0) (0, -1) (-200, 200) (200, -200)");
  await choose(page, "Show", "Nim-values");
  await page.getByLabel("Position to go to").fill("300, 250");
  await page.keyboard.press("Enter");
  await expect(page.getByText("there are no nim-values")).toBeVisible();
  await expectAt(page, "3, 4", "nim-value 1");
});

test("moves are typed with their signs, and a tapped cell is read in view", async ({ page }) => {
  await openPart(page, "Explore");
  await expect(page.getByText("A move adds (−1, −2), (−2, −3) or (−3, −1)")).toBeVisible();
  await choose(page, "Game", "Your own moves");
  await page.getByRole("textbox", { name: "Moves" }).fill("(-1, 0) (0, -1) (-1, -1)");
  await expect(rays(page)).toContainText("not (y % 2 == 0 and x % 2 == 0)");
  await page.reload();
  await page.getByLabel("Position to go to").fill("10^12, 5");
  await page.keyboard.press("Enter");
  await expect(reading(page)).toContainText("(1000000000000, 5): W");
  await plane(page).click();
  await expect(reading(page)).toBeInViewport();
  await page.getByLabel("Position to go to").fill("1,000");
  await page.keyboard.press("Enter");
  await expect(page.getByText("write a thousand as 1000")).toBeInViewport();
});

test("the cyclic game opens where its nim-values are within reach", async ({ page }) => {
  await openView(page, { game: "cyclic" });
  await choose(page, "Show", "Nim-values");
  await expect(legend(page)).toContainText("Nim-values");
  await expect(legend(page)).not.toContainText("undecided");
});
