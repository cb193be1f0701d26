// A browser that lacks a feature either works, or says what is missing.

import { expect, openPart, region, test, write } from "./visitor.ts";

const lacks: Record<string, () => void> = {
  "it lacks WebAssembly.": () => void Reflect.deleteProperty(window, "WebAssembly"),
  "it lacks WebAssembly SIMD and WebAssembly exceptions.": () => {
    WebAssembly.validate = () => false;
  },
  "it lacks Web Workers.": () => void Reflect.deleteProperty(window, "Worker"),
  "it lacks compression streams.": () => void Reflect.deleteProperty(window, "DecompressionStream"),
  "unknown opcode": () => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("unknown opcode"));
  },
};

for (const [reason, remove] of Object.entries(lacks)) {
  test(`the page says "${reason}", and leaves saved work alone`, async ({ page }) => {
    await write(page, "-13");
    await page.addInitScript(remove);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(`cannot run in this browser: ${reason}`);
    expect(await page.evaluate(() => localStorage.getItem("vecgame"))).toContain("-13");
  });
}

test("it works without checkVisibility or OffscreenCanvas", async ({ page }) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(Element.prototype, "checkVisibility");
    Reflect.deleteProperty(window, "OffscreenCanvas");
  });
  await page.reload();
  await openPart(page, "Play");
  await openPart(page, "Write");
  await write(page, "-5/-6");
  await openPart(page, "Play");
  await expect(region(page, "Position").locator(".move")).toContainText(["-5", "-6"]);
  await openPart(page, "Explore");
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("wins");
  await expect(page.getByText("The playground is loading")).toBeHidden();
});
