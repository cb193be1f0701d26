// Playwright drives only its own build of Firefox, so Puppeteer drives the one that people have.

import { execSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { root } from "./visitor.ts";

test("in Firefox the example is solved, drawn, proved and played", async () => {
  const found = (): string =>
    execSync("command -v firefox-esr || command -v firefox").toString().trim();
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? found(),
  });
  try {
    const page = await browser.newPage();
    const textOf = (selector: string): Promise<string> =>
      page
        .locator(selector)
        .map((one) => one.textContent)
        .wait();
    await page.goto(pathToFileURL(join(root, "build/playground/index.html")).href);
    expect(await textOf(".summary")).toContain("All 32 agree");
    await page.waitForSelector(".graph img");
    await page.locator("button::-p-text(Prove)").click();
    expect(await textOf(".verdict")).toMatch(/^✓ proved/);
    await page.locator("button::-p-text(Play)").click();
    expect(await textOf(".move")).toContain("F1: (-2, +1) and go to S1");
  } finally {
    await browser.close();
  }
});
