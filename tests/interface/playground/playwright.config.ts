import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import type { Options } from "./visitor.ts";

const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const desktop = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const page = { testMatch: "*.page.ts" };
// Every test runs on the phone, where least is in view. The editor's also run on the desktop, and one
// of each part meets every pair of a width and an origin.
const sample = { ...page, grep: /@everywhere/ };

export default defineConfig<Options>({
  outputDir: "../../../build/playground/test-results",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: chromium, args: ["--disable-quic", "--disable-sync"] },
  },
  projects: [
    { name: "library", testMatch: "*.library.ts" },
    {
      ...page,
      grep: /@everywhere|write\.page/,
      name: "desktop, file",
      use: { ...desktop, from: "file" },
    },
    {
      ...sample,
      name: "desktop, server",
      use: { ...desktop, from: "server", colorScheme: "dark" },
    },
    { ...sample, name: "phone, file", use: { ...phone, from: "file", colorScheme: "dark" } },
    { ...page, name: "phone, server", use: { ...phone, from: "server" } },
  ],
});
