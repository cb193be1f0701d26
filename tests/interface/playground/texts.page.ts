// The visitor's own texts are kept, whatever else is opened.

import { inflateSync } from "node:zlib";
import {
  button,
  choose,
  editor,
  expect,
  openFile,
  openLink,
  openPart,
  ownTexts,
  movesSoFar,
  region,
  share,
  test,
  write,
} from "./visitor.ts";

test("own texts outlast an example, a file and a reload @everywhere", async ({ page }) => {
  await write(page, "-2 # typed");
  await openFile(page, "sheet.csv", "-3,1");
  await expect(editor(page)).toHaveText("-3,1");
  await choose(page, "Example", "nim.tuples");
  await expect(region(page, "Text")).toContainText("sheet.csv is kept under Your texts");
  await page.reload();
  await expect(ownTexts(page)).toHaveText(["sheet.csv", "untitled.tuples"]);
  await choose(page, "Your texts", "untitled.tuples");
  await expect(editor(page)).toHaveText("-2 # typed");
  await choose(page, "Your texts", "sheet.csv");
  await expect(editor(page)).toHaveText("-3,1");
  await expect(ownTexts(page)).toHaveCount(2);
});

test("a different text of the same name gets a number, and the same one does not", async ({
  page,
}) => {
  for (const text of ["-4", "-5", "-4"]) {
    await openFile(page, "take.tuples", text);
    await expect(editor(page)).toHaveText(text);
  }
  for (const text of ["-6", "-7"]) {
    await choose(page, "Example", "nim.tuples");
    await write(page, text);
  }
  await expect(page.getByRole("heading", { name: "untitled (2).tuples" })).toBeVisible();
  await page.reload();
  const kept = {
    "untitled.tuples": "-6",
    "untitled (2).tuples": "-7",
    "take.tuples": "-4",
    "take (2).tuples": "-5",
  };
  await expect(ownTexts(page)).toHaveCount(4);
  for (const [name, text] of Object.entries(kept)) {
    await choose(page, "Your texts", name);
    await expect(editor(page)).toHaveText(text);
  }
});

test("a text keeps its encoding", async ({ page }) => {
  await choose(page, "Encoding", "minimal");
  await editor(page).press("Enter");
  await choose(page, "Example", "seven_state.vg");
  await choose(page, "Your texts", "power_of_two.vg");
  await expect(page.getByRole("combobox", { name: "Encoding" })).toHaveValue("minimal");
});

test("a text is deleted only on request, and Undo brings it back", async ({ page }) => {
  await expect(button(page, "Delete")).toBeDisabled();
  await openFile(page, "doomed.tuples", "-9");
  page.once("dialog", (dialog) => void dialog.dismiss());
  await button(page, "Delete").click();
  await expect(ownTexts(page)).toHaveText(["doomed.tuples"]);
  page.once("dialog", (dialog) => void dialog.accept());
  await button(page, "Delete").click();
  await expect(ownTexts(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(editor(page)).toHaveText("-9");
  await expect(ownTexts(page)).toHaveText(["doomed.tuples"]);
});

test("a link holds no other text, and keeping a link's work loses none", async ({ page }) => {
  await openFile(page, "private.tuples", "-1/-2 # secret");
  await expect(editor(page)).toContainText("secret");
  await openPart(page, "Play");
  await page.locator(".move").first().click();
  await expect(movesSoFar(page)).toHaveCount(2);
  await openPart(page, "Write");
  await openFile(page, "public.tuples", "-2");
  await expect(editor(page)).toHaveText("-2");
  const json = inflateSync(Buffer.from(await share(page), "base64url")).toString();
  expect(json).toContain("public.tuples");
  expect(json).not.toMatch(/private|secret/);

  const texts = { entries: [{ name: "smuggled", text: "-4" }] };
  await openLink(page, { source: { name: "public.tuples", text: "-3" }, texts });
  page.once("dialog", (dialog) => void dialog.accept());
  await button(page, "Keep as my work").click();
  await expect(button(page, "Keep as my work")).toBeHidden();
  await expect(editor(page)).toHaveText("-3");
  await expect(ownTexts(page)).toHaveText(["private.tuples", "public (2).tuples", "public.tuples"]);
});
