import { stat } from "node:fs/promises";
import { join } from "node:path";
import {
  answer,
  button,
  editor,
  expect,
  linkCode,
  openLink,
  region,
  root,
  share,
  test,
  write,
} from "./visitor.ts";

test("the page is at most 6 MB", async () => {
  expect((await stat(join(root, "build/playground/index.html"))).size).toBeLessThanOrEqual(6e6);
});

test("the arrow keys choose a part, which a reload keeps with the text", async ({ page }) => {
  await write(page, "-1\n-5");
  await page.getByRole("tab", { name: "Write" }).press("ArrowLeft");
  await page.reload();
  await expect(page.getByRole("tabpanel", { name: "Coins" })).toBeVisible();
  await page.getByRole("tab", { name: "Coins" }).press("Home");
  await expect(editor(page)).toHaveText("-1-5");
});

test("a link shows the same answer, and leaves its reader's work alone @everywhere", async ({
  page,
  from,
}) => {
  await write(page, "# expect: n % 2 == 1\n-1 # größer ✓");
  await button(page, "Prove").click();
  await expect(answer(page)).toContainText(/^✓/);
  const code = await share(page);
  await expect(page.getByText("only on this computer")).toHaveCount(from === "file" ? 1 : 0);
  await write(page, "-7");

  await openLink(page, code);
  await expect(editor(page)).toContainText("größer ✓");
  await expect(answer(page)).toContainText(/^✓/);
  await write(page, "-8");
  await page.reload();
  await expect(editor(page)).toHaveText("-8");
  await expect(page.getByText("from a link, and you have changed it")).toBeVisible();
  page.once("dialog", (dialog) => void dialog.accept());
  await button(page, "As it was sent").click();
  await expect(editor(page)).toContainText("größer ✓");
  await write(page, "-8");
  await page.reload();
  await button(page, "Back to my work").click();
  await expect(editor(page)).toHaveText("-7");

  await openLink(page, code);
  page.on("dialog", (dialog) => void dialog.accept());
  await button(page, "Keep as my work").click();
  await expect(button(page, "Keep as my work")).toBeHidden();
  await expect(editor(page)).toHaveText("-8");
});

test("a link cannot forge a verdict", async ({ page }) => {
  const source = { name: "wrong", text: "# expect: n % 2 == 0\n-1" };
  await openLink(page, { source, question: { answered: "prove", verdict: "✓ proved" } });
  await expect(answer(page)).toContainText(/^✗/);
});

test("a broken or swollen link is a message above one's own work", async ({ page }) => {
  await write(page, "-7");
  await openLink(page, linkCode({ source: { text: "-1\n-2\n-3" } }).slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("This link is broken");
  await openLink(page, { source: { text: " ".repeat(50e6) } });
  await expect(page.getByRole("alert")).toContainText("This link holds too much");
  await expect(editor(page)).toHaveText("-7");
});

test("a link with fields of the wrong kinds opens on the example", async ({ page }) => {
  await openLink(page, { shell: { tab: "toString" }, source: { text: 5 }, strip: [], graph: null });
  await expect(region(page, "Outcomes")).toContainText("✓ All 32 agree");
});
