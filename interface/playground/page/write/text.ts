// The card in which the text is written: the editor, ways to fill it, and the library's messages.

import examples from "embedded:examples";
import { button, element, field, fill, menu, row } from "../dom.ts";
import type { Surroundings } from "../part.ts";
import type { Reply } from "../protocol.ts";
import {
  encodings,
  exampleNamed,
  firstExample,
  isExample,
  nameAfter,
  tidyName,
} from "../source.ts";
import type { NamedText } from "../source.ts";
import type { Texts } from "../texts.ts";
import { Editor } from "./editor.ts";
import { messagesIn, type Message } from "./messages.ts";
import { newControls } from "./new.ts";

// The text is copied at every key, and must fit the browser's storage.
const mostMegabytes = 2;

export interface TextCard {
  view: HTMLElement;
  /** Puts a repaired text in the open one's place, under the same name. It can be undone. */
  repair: (text: string) => void;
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

/** `reading` shows that the library is at work on the text. `onopen` is told of another text. */
export function textCard(
  source: Surroundings["source"],
  texts: Texts,
  reading: HTMLElement,
  onopen: () => void,
): TextCard {
  const editor = new Editor(source, texts, onopen);
  const fresh = newControls((text, remark) => {
    open({ name: nameAfter(text), text, encoding: "packed" });
    if (remark) aside.append(` ${remark}`);
  });
  const said = element("div", { className: "messages", ariaLive: "polite" });
  const aside = element("p", { className: "aside", role: "status" });
  const title = element("h2");
  const undo = button("Undo", () => editor.undo());
  const names = Object.keys(examples).map((name) => [name, name] as const);
  const example = menu([["", "Choose…"], ...names], "", (name) => open(exampleNamed(name)));
  example.options[0]!.disabled = true;
  const own = element("select");
  own.onchange = () => open(ownTexts()[own.selectedIndex - 1]!);
  const discard = button("Delete", () => {
    const doomed = source.value;
    if (!confirm(`Delete ${doomed.name} from this browser?`)) return;
    editor.open(firstExample);
    texts.delete(doomed);
    fill(aside, `${doomed.name} was deleted. Undo brings it back.`);
  });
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
      open({ name: tidyName(file.name), text: await readText(file), encoding: "packed" });
    } catch (error) {
      fill(aside, `${file.name} was not opened: ${(error as Error).message}`);
    }
    chooser.value = "";
  };

  function ownTexts(): NamedText[] {
    return texts.all.sort((one, other) => one.name.localeCompare(other.name));
  }

  function open(text: NamedText): void {
    const left = texts.isOwnOpen ? source.value.name : null;
    editor.open(text);
    if (left !== null && left !== source.value.name)
      fill(aside, `${left} is kept under Your texts.`);
  }

  function repair(text: string): void {
    editor.amend(text);
    fill(aside, "The repair was applied. Undo takes it back.");
  }

  function listOwnTexts(): void {
    const names = ownTexts().map(({ name }) => name);
    fill(
      own,
      element("option", { disabled: true }, names.length > 0 ? "Choose…" : "None yet"),
      ...names.map((name) => element("option", { value: name }, name)),
    );
    own.selectedIndex = texts.isOwnOpen ? names.indexOf(source.value.name) + 1 : 0;
    own.disabled = names.length === 0;
    discard.disabled = !texts.isOwnOpen;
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
    example.value = isExample(source.value) ? source.value.name : "";
    encoding.value = source.value.encoding;
    undo.disabled = !editor.canUndo;
  }

  function report(reply: Reply<"describe">): void {
    const messages = messagesIn(reply, source.value.name);
    editor.mark(messages);
    fill(said, reply.data && element("p", { className: "faint" }, reply.data.size));
    said.append(...messages.map(listed));
    encoding.disabled = reply.data?.kind === "tuples" || reply.data?.hasEscape === true;
  }

  source.watch(refresh);
  texts.watch(listOwnTexts);
  refresh();
  listOwnTexts();
  const openFile = button("Open file", () => chooser.click());
  const view = element(
    "section",
    { className: "card stack text", ariaLabel: "Text" },
    element("div", { className: "heading" }, title, undo, openFile, chooser),
    row(fresh.menu, field("Example", example)),
    fresh.form,
    element("div", {}, editor.view, element("div", { className: "under" }, aside, said, reading)),
    row(field("Your texts", own), discard, field("Encoding", encoding)),
  );
  return { view, repair, report };
}
