// The page's Graphviz is far newer than the command's, and must draw the same graphs.

import { expect, test } from "@playwright/test";
import { instance } from "@viz-js/viz";
import { askWebAssembly, example, examplePaths } from "./builds.ts";

test("the page's Graphviz draws every example", async () => {
  for (const name of examplePaths.filter((path) => path.endsWith(".vg"))) {
    const { text } = askWebAssembly("graph", { name, text: example(name), kind: "program" });
    expect((await instance()).renderString(text, { format: "svg" }), name).toContain("</svg>");
  }
});
