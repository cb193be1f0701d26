// The card in which the text is written: the editor, ways to fill it, and the library's messages.

import examples from "embedded:examples";
import { button, element, field, fill, menu, row } from "../dom.ts";
import type { Surroundings } from "../part.ts";
import type { Reply } from "../protocol.ts";
import { encodings, tidyName } from "../source.ts";
import { Editor } from "./editor.ts";
import { messagesIn, type Message } from "./messages.ts";

// The text is copied at every key, and must fit the browser's storage.
const mostMegabytes = 2;

export interface TextCard {
  view: HTMLElement;
  /** Can be undone. */
  replace: (name: string, text: string) => void;
  /** Shows what the library says of the present text. */
  report(reply: Reply<"describe">): void;
}

/** Throws an Error whose message is for the visitor. */
async function readText(file: File): Promise<string> {
  if (file.size > mostMegabytes << 20) throw new Error(`it is larger than ${mostMegabytes} MB.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 text.");
  }
}

/** `reading` shows that the library is at work on the text. */
export function textCard(source: Surroundings["source"], reading: HTMLElement): TextCard {
  const editor = new Editor(source);
  const said = element("div", { className: "messages", ariaLive: "polite" });
  const aside = element("p", { className: "aside", role: "status" });
  const title = element("h2");
  const undo = button("Undo", () => editor.undo());
  const names = Object.keys(examples).map((name) => [name, name] as const);
  const example = menu([["", "Choose…"], ...names], "", (name) => {
    // An example with escape clauses takes no other.
    source.update({ encoding: "packed" });
    replace(name, examples[name]!);
  });
  example.options[0]!.disabled = true;
  const encoding = menu(
    encodings.map((name) => [name, name]),
    source.value.encoding,
    (encoding) => source.update({ encoding }),
  );

  const chooser = element("input", { type: "file", hidden: true });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      replace(tidyName(file.name), await readText(file));
    } catch (error) {
      fill(aside, `${file.name} was not opened: ${(error as Error).message}`);
    }
    chooser.value = "";
  };

  function isExample(): boolean {
    return examples[source.value.name] === source.value.text;
  }

  function replace(name: string, text: string): void {
    const wasEdited = !isExample();
    editor.replace(name, text);
    if (wasEdited) fill(aside, "Your text was replaced. Undo brings it back.");
  }

  function listed({ severity, words, place }: Message): HTMLElement {
    const label = severity === "error" ? "Error" : "Warning";
    const start = place
      ? button(`${label} in line ${place.line}`, () => editor.goTo(place), "link")
      : element("b", {}, label);
    return element("p", { className: severity }, start, `: ${words}`);
  }

  function refresh(): void {
    fill(title, source.value.name);
    fill(aside);
    fill(said);
    editor.mark([]);
    example.value = isExample() ? source.value.name : "";
    encoding.value = source.value.encoding;
    undo.disabled = !editor.canUndo;
  }

  function report(reply: Reply<"describe">): void {
    const messages = messagesIn(reply, source.value.name);
    editor.mark(messages);
    fill(said, reply.data && element("p", { className: "faint" }, reply.data.size));
    said.append(...messages.map(listed));
    encoding.disabled = reply.data?.kind === "tuples";
  }

  source.watch(refresh);
  refresh();
  const open = button("Open file", () => chooser.click());
  const view = element(
    "section",
    { className: "card stack text", ariaLabel: "Text" },
    element("div", { className: "heading" }, title, undo, open, chooser),
    row(field("Example", example), field("Encoding", encoding)),
    editor.view,
    element("div", { className: "under" }, aside, said, reading),
  );
  return { view, replace, report };
}
