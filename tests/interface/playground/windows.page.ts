// Two windows on the same saved work, and leaving work that is not saved.

import type { Page } from "@playwright/test";
import {
  answer,
  button,
  choose,
  editor,
  expect,
  openLink,
  openPart,
  ownTexts,
  region,
  test,
  write,
} from "./visitor.ts";

async function secondWindow(page: Page): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

function expectStored(page: Page, words: string): Promise<void> {
  return expect.poll(() => page.evaluate(() => localStorage.getItem("vecgame"))).toContain(words);
}

/** Tries to close the window, and stays when asked. */
async function expectAskedToStay(page: Page): Promise<void> {
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const dialog = await asked;
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
}

test("looking around in a second window is not newer work", async ({ page }) => {
  await write(page, "# expect: n % 2 == 1\n-1");
  await button(page, "Verify").click();
  await expectStored(page, '"answered":"verify"');
  const other = await secondWindow(page);
  await expect(answer(other)).toContainText("✓");
  await openPart(other, "Play");
  await expect(region(other, "Position")).toBeVisible();
  await openPart(other, "Explore");
  await button(other, "Zoom in").click();
  await openPart(other, "Coins");
  await expect(region(other, "Board")).toBeVisible();
  await expectStored(page, '"tab":"Coins"');

  await write(page, "-11");
  await expectStored(page, '"text":"-11"');
  await expect(page.getByRole("alert")).toHaveCount(0);
  await openPart(other, "Play");
  await other.close();
  await page.reload();
  await expect(editor(page)).toHaveText("-11");
});

test("an overtaken window warns in view, asks before closing, and can insist", async ({ page }) => {
  await region(page, "Download").scrollIntoViewIfNeeded();
  const other = await secondWindow(page);
  await write(other, "-7");
  await expect(page.getByRole("alert")).toContainText("Another tab has saved newer work");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await write(page, "-8");
  await expectAskedToStay(page);
  await other.reload();
  await expect(editor(other)).toHaveText("-7");
  await button(page, "Keep mine").click();
  await button(other, "Load it").click();
  await expect(editor(other)).toHaveText("-8");
  await choose(other, "Your texts", "untitled (2).tuples");
  await expect(editor(other)).toHaveText("-7");
});

test("loading the other window's work keeps what was typed here", async ({ page }) => {
  await write(await secondWindow(page), "-7");
  await expect(button(page, "Load it")).toBeVisible();
  await write(page, "-8");
  await button(page, "Load it").click();
  await expect(editor(page)).toHaveText("-7");
  await expect(ownTexts(page)).toHaveCount(2);
  await choose(page, "Your texts", "untitled (2).tuples");
  await expect(editor(page)).toHaveText("-8");
});

test("leaving asks only if an edit would be lost", async ({ page }) => {
  let dialogs = 0;
  const count = (dialog: { accept(): Promise<void> }): void => void (++dialogs, dialog.accept());
  page.on("dialog", count);
  await write(page, "-7");
  await openLink(page, { source: { name: "sent", text: "-2" } });
  await openPart(page, "Coins");
  await page.reload();
  await openPart(page, "Write");
  expect(dialogs).toBe(0);
  page.off("dialog", count);
  await write(page, "-3");
  await expectAskedToStay(page);
});

test("a browser that stores nothing says so in view, works on, and asks", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.reload();
  await write(page, "-1");
  await expect(button(page, "n = 2 loses")).toBeVisible();
  await region(page, "Download").scrollIntoViewIfNeeded();
  await expect(page.getByRole("alert")).toContainText("will not store your work");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expectAskedToStay(page);
});
