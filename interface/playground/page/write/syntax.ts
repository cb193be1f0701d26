// Colours for programs and tuple files. They are only a guess: the library reads the text.

import { StreamLanguage, syntaxHighlighting, type Language } from "@codemirror/language";
import { tagHighlighter, tags } from "@lezer/highlight";

/** The first pattern that matches gives the token's tag. Each must start with `^`. */
type Tokens = [pattern: RegExp, tag: keyof typeof tags | null][];

function words(list: string): RegExp {
  return new RegExp(`^(${list.replaceAll(" ", "|")})(?![\\w'])`, "i");
}

const expression: Tokens = [
  [/^#.*/, "comment"],
  [words("and or not true false exists forall sum in"), "keyword"],
  [/^([+−-]?\d[\d_]*)/, "number"],
  [/^[a-z_]\w*'*/i, null],
];

const program: Tokens = [
  [words("game registers define expect escape start lemma state fn main"), "definitionKeyword"],
  [words("win accept reject"), "atom"],
  [words("when go to first second chooses"), "keyword"],
  [words("let if else while for break continue return"), "keyword"],
  ...expression,
];

const tupleFile: Tokens = [
  [/^#\s*(coordinates|define|expect|range|symmetry)\s*:/i, "definitionKeyword"],
  [/^"(\\.|[^"\\])*"?/, "string"],
  [words("for if subtract"), "keyword"],
  ...expression,
];

function language(tokens: Tokens): Language {
  return StreamLanguage.define({
    token(stream) {
      const found = tokens.find(([pattern]) => stream.match(pattern));
      if (!found) stream.next();
      return found?.[1] ?? null;
    },
    languageData: { commentTokens: { line: "#" } },
  });
}

const languages = { program: language(program), tupleFile: language(tupleFile) };

export function languageOf(text: string): Language {
  return /^[ \t]*game[ \t]+[\w']+[ \t]*([.#\r]|$)/im.test(text)
    ? languages.program
    : languages.tupleFile;
}

export const colours = syntaxHighlighting(
  tagHighlighter([
    { tag: tags.comment, class: "token-comment" },
    { tag: tags.definitionKeyword, class: "token-heading" },
    { tag: tags.keyword, class: "token-keyword" },
    { tag: tags.atom, class: "token-ending" },
    { tag: [tags.number, tags.string], class: "token-value" },
  ]),
);
