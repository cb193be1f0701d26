// Times the playground in Chromium, from the file, and prints seconds as JSON for bench.py.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "@playwright/test";

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();

/** From the start of the page's loading until the strip is on it. */
async function open(page: Page): Promise<number> {
  await page.goto(pathToFileURL("build/playground/index.html").href, { waitUntil: "commit" });
  const isSolved = (): false | number => !!document.querySelector(".summary") && performance.now();
  return Number(await (await page.waitForFunction(isSolved)).jsonValue()) / 1000;
}

/** From the press of Verify until the verdict is on the page. */
async function verify(page: Page, range: string): Promise<number> {
  await page.getByRole("textbox", { name: "Range" }).fill(range);
  return page.getByRole("button", { name: "Verify" }).evaluate(
    (button: HTMLElement) =>
      new Promise<number>((resolve, reject) => {
        const answer = document.querySelector("[aria-label=Answer]")!;
        const start = performance.now();
        new MutationObserver(() => {
          if (answer.querySelector(".verdict.done")) resolve((performance.now() - start) / 1000);
          else if (answer.querySelector(".verdict")) reject(new Error(answer.textContent));
        }).observe(answer, { childList: true });
        button.click();
      }),
  );
}

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
const opening = await open(page);
const verifying: number[] = [];
for (const task of process.argv.slice(2)) {
  const [name = "", range = ""] = task.split(" ");
  await page.getByRole("combobox", { name: "Example" }).selectOption(name);
  await page.getByRole("region", { name: "Graph" }).getByRole("img").waitFor();
  await page.locator(".summary").waitFor();
  verifying.push(await verify(page, range));
}
await browser.close();
console.log(JSON.stringify({ opening, verifying }));
