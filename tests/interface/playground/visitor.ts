// A browser on the playground. Its test fails on any console error, any request but for the page,
// or a page that is left wider than its window.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const root = fileURLToPath(new URL("../../../", import.meta.url));
const file = new URL("../../../build/playground/index.html", import.meta.url);

export interface Options {
  from: "file" | "server";
}

export const test = base.extend<Options & { address: string }>({
  from: ["file", { option: true }],

  address: async ({ from }, use) => {
    if (from === "file") return use(file.href);
    const html = await readFile(file);
    const server = createServer((_, response) => {
      response.setHeader("Content-Type", "text/html").end(html);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    server.close().closeAllConnections();
  },

  page: async ({ page, context, address }, use) => {
    const faults: string[] = [];
    context.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const url = request.url().split("#")[0]!;
      if (url !== address && !/^(blob|data):/.test(url)) faults.push(`a request for ${url}`);
    });
    await page.goto(address);
    await use(page);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(page.viewportSize()!.width);
    expect(faults).toEqual([]);
  },
});

export async function openPart(page: Page, name: "Write" | "Play" | "Explore" | "Coins") {
  await page.getByRole("tab", { name }).click();
}

export function linkCode(work: object): string {
  return deflateSync(JSON.stringify(work)).toString("base64url");
}

/** Loads the page afresh, with `work` in its link. A string is what follows the `#` as it is. */
export async function openLink(page: Page, work: object | string): Promise<void> {
  const [address] = page.url().split("#");
  await page.goto("about:blank");
  await page.goto(`${address}#${typeof work === "string" ? work : linkCode(work)}`);
}

export function region(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function editor(page: Page): Locator {
  return page.getByRole("textbox", { name: "Program or tuples" });
}

export async function choose(page: Page, name: string, label: string): Promise<void> {
  await page.getByRole("combobox", { name }).selectOption({ label });
}

export function openFile(page: Page, name: string, contents: string | Buffer): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
  return page.locator("input[type=file]").setInputFiles(file);
}

export function answer(page: Page): Locator {
  return page.getByRole("group", { name: "Answer" });
}

export function movesSoFar(page: Page): Locator {
  return page.getByRole("list", { name: "Moves so far" }).getByRole("listitem");
}

export function moves(page: Page): Locator {
  return page.getByRole("toolbar", { name: "Legal moves" }).getByRole("button");
}

export function standing(page: Page): Locator {
  return page.getByRole("status", { name: "The match" });
}

/** The names of the visitor's own texts. */
export function ownTexts(page: Page): Locator {
  return page.getByRole("combobox", { name: "Your texts" }).locator("option[value]");
}

/** Presses Share, and gives what follows the `#` of the link. */
export async function share(page: Page): Promise<string> {
  await button(page, "Share").click();
  return (await page.getByRole("textbox", { name: "Link" }).inputValue()).split("#")[1]!;
}

/** By the keyboard, since `fill` selects behind the editor's back. */
export async function write(page: Page, text: string): Promise<void> {
  await editor(page).press("Control+a");
  await page.keyboard.insertText(text);
}

/** Types into a box, and leaves it. */
export async function enter(page: Page, name: string, text: string): Promise<void> {
  const box = page.getByRole("textbox", { name, exact: true });
  await box.fill(text);
  await box.press("Enter");
}

export { expect };
