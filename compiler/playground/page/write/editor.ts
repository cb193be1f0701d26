// CodeMirror, kept in step with the source. Tab is left to the browser, so it moves on.

import * as commands from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { Compartment, StateEffect, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import type { Surroundings } from "../part.ts";
import type { Message } from "./messages.ts";
import { colours, languageOf } from "./syntax.ts";
import "./editor.css";

// The name is part of the history, so undoing a replacement brings back the old name too.
const rename = StateEffect.define<{ from: string; to: string }>();
const undoableNames = commands.invertedEffects.of(({ effects }) =>
  effects
    .filter((effect) => effect.is(rename))
    .map(({ value }) => rename.of({ from: value.to, to: value.from })),
);

const fixtures: Extension = [
  lintGutter(),
  lineNumbers(),
  bracketMatching(),
  colours,
  commands.history(),
  undoableNames,
  keymap.of([...commands.defaultKeymap, ...commands.historyKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Program or tuples" }),
];

export class Editor {
  readonly #source: Surroundings["source"];
  readonly #language = new Compartment();
  readonly #codeMirror: EditorView;
  /** The name and text that the source last shared with the editor. */
  #held: { name: string; text: string };

  constructor(source: Surroundings["source"]) {
    this.#source = source;
    this.#held = source.value;
    this.#codeMirror = new EditorView({
      doc: source.value.text,
      extensions: [
        fixtures,
        this.#language.of(languageOf(source.value.text)),
        EditorView.updateListener.of((update) => this.#passOn(update)),
      ],
    });
    source.watch(() => {
      const { name, text } = source.value;
      if (name !== this.#held.name || text !== this.#held.text) this.replace(name, text);
    });
  }

  get view(): HTMLElement {
    return this.#codeMirror.dom;
  }

  get canUndo(): boolean {
    return commands.undoDepth(this.#codeMirror.state) > 0;
  }

  undo(): void {
    commands.undo(this.#codeMirror);
  }

  /** One step of the history. */
  replace(name: string, text: string): void {
    this.#codeMirror.dispatch({
      changes: { from: 0, to: this.#codeMirror.state.doc.length, insert: text },
      selection: { anchor: 0 },
      effects: rename.of({ from: this.#held.name, to: name }),
      annotations: commands.isolateHistory.of("full"),
    });
    this.#codeMirror.scrollDOM.scrollTop = 0;
  }

  mark(messages: Message[]): void {
    const marks = messages.flatMap(({ severity, words, place }): Diagnostic[] =>
      place ? [{ ...this.#wordAt(place), severity, message: words }] : [],
    );
    this.#codeMirror.dispatch(setDiagnostics(this.#codeMirror.state, marks));
  }

  goTo(place: NonNullable<Message["place"]>): void {
    const anchor = this.#wordAt(place).from;
    this.#codeMirror.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#codeMirror.focus();
  }

  #wordAt({ line, column }: NonNullable<Message["place"]>): { from: number; to: number } {
    const { doc } = this.#codeMirror.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const skipped = [...text].slice(0, column - 1).join("").length;
    const word = /^([\w']+|.?)/u.exec(text.slice(skipped))![0];
    return { from: from + skipped, to: from + skipped + word.length };
  }

  #passOn({ docChanged, state, transactions }: ViewUpdate): void {
    const renaming = transactions.flatMap(({ effects }) => effects).findLast((it) => it.is(rename));
    if (!docChanged && !renaming) return;
    this.#held = { name: renaming?.value.to ?? this.#held.name, text: state.doc.toString() };
    this.#source.update(this.#held);
    const language = languageOf(this.#held.text);
    if (language !== this.#language.get(state))
      this.#codeMirror.dispatch({ effects: this.#language.reconfigure(language) });
  }
}
