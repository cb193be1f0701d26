// CodeMirror, which passes each change on to the texts. Tab is left to the browser, so it moves on.

import * as commands from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { Compartment, StateEffect, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { nameAfter, type NamedText } from "../source.ts";
import { isNamedAfterText, type Texts } from "../texts.ts";
import type { Section } from "../work.ts";
import type { Message } from "./messages.ts";
import { colours, languageOf } from "./syntax.ts";
import "./editor.css";

type Label = Omit<NamedText, "text">;

// Opening a text is a step of the history, so undoing it opens the text that was there before.
const opening = StateEffect.define<{ from: Label; to: Label }>();
const undoableOpenings = commands.invertedEffects.of(({ effects }) =>
  effects
    .filter((effect) => effect.is(opening))
    .map(({ value }) => opening.of({ from: value.to, to: value.from })),
);

const fixtures: Extension = [
  lintGutter(),
  lineNumbers(),
  bracketMatching(),
  placeholder("Type a program or some tuples here, or choose New above."),
  colours,
  commands.history(),
  undoableOpenings,
  keymap.of([...commands.defaultKeymap, ...commands.historyKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Program or tuples" }),
];

export class Editor {
  readonly #source: Section<NamedText>;
  readonly #texts: Texts;
  readonly #language = new Compartment();
  readonly #codeMirror: EditorView;
  /** The name that the text was opened under, before it was given any number. */
  #name: string;
  readonly #onopen: () => void;

  /** `onopen` is told when another text takes the open one's place. */
  constructor(source: Section<NamedText>, texts: Texts, onopen: () => void) {
    this.#onopen = onopen;
    this.#source = source;
    this.#texts = texts;
    this.#name = source.value.name;
    this.#codeMirror = new EditorView({
      doc: source.value.text,
      extensions: [
        fixtures,
        this.#language.of(languageOf(source.value.text)),
        EditorView.updateListener.of((update) => this.#passOn(update)),
      ],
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

  /** Opens another text, in one step of the history. */
  open({ text, ...to }: NamedText): void {
    const from = { name: this.#name, encoding: this.#source.value.encoding };
    this.#codeMirror.dispatch({
      changes: { from: 0, to: this.#codeMirror.state.doc.length, insert: text },
      selection: { anchor: 0 },
      effects: opening.of({ from, to }),
      annotations: commands.isolateHistory.of("full"),
    });
    this.#codeMirror.scrollDOM.scrollTop = 0;
  }

  /** Changes the open text to `text`, in one step of the history. */
  amend(text: string): void {
    this.#codeMirror.dispatch({
      changes: { from: 0, to: this.#codeMirror.state.doc.length, insert: text },
      annotations: commands.isolateHistory.of("full"),
    });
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
    const opened = transactions.flatMap(({ effects }) => effects).find((it) => it.is(opening));
    if (!docChanged && !opened) return;
    const text = state.doc.toString();
    if (opened) {
      this.#name = opened.value.to.name;
      this.#texts.open({ ...opened.value.to, text });
      this.#onopen();
    } else {
      if (isNamedAfterText({ ...this.#source.value, name: this.#name }))
        this.#name = nameAfter(text);
      this.#texts.write({ ...this.#source.value, name: this.#name, text });
    }
    const language = languageOf(text);
    if (language !== this.#language.get(state))
      this.#codeMirror.dispatch({ effects: this.#language.reconfigure(language) });
  }
}
