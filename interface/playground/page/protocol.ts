// What the page may ask of the C++ library, and what comes back. `../answer.cpp` is the other side.
//
// A request says everything that its answer depends on, so a worker can be ended at any time and
// another take its place. In a request, numbers that may pass 2^53 travel as text.

/** In a reply, an integer beyond 2^53 is a string of decimal digits. */
export type Integer = number | string;

export type Encoding = "packed" | "one-hot" | "minimal" | "residue";

/** A program or a tuple file. Messages about it start with `name:line:column: `. */
export interface Source {
  name: string;
  text: string;
  /** Has no effect on a tuple file. */
  encoding?: Encoding;
}

export interface Limits {
  seconds?: number;
  /** For the solver's tables; 512 unless given. */
  megabytes?: number;
}

/** Where play starts, as typed: inputs such as `7` or `1..2^16`, or else a position. */
export interface Starts {
  n?: string;
  position?: string;
  misere?: boolean;
}

interface Question extends Source, Limits, Starts {
  /** A claim in place of the text's own, and whether it gives nim-values. */
  expect?: string;
  values?: boolean;
  /** The text of the reply is then what the command prints with `--json`. */
  json?: boolean;
}

export interface Description {
  kind: "states" | "structured" | "tuples";
  /** A program with escape clauses takes no encoding. */
  hasEscape: boolean;
  /** "k = 6, 23 tuples" */
  size: string;
  coordinates: string[];
  claim: string | null;
  /** The inputs to verify if none are named, such as `1..1024`. */
  inputs: string;
  /** The first 500, each with its label or "". */
  tuples: { label: string; entries: Integer[] }[];
  /** Null if the game is open; `tuples` then has those for small heaps. */
  tupleCount: number | null;
}

export interface Strip {
  first: Integer;
  /** W, L, D for a draw or ? for each input. */
  outcomes: string;
  /** W or L for each input, or a space where the claim says nothing. */
  claimed: string;
  /** Where an outcome is decided and is not the one claimed, counted from 0. */
  conflicts: number[];
}

export interface Repair {
  /** The text that was sent, with only the best repair's edit made. Null if there is none to give. */
  mended: string | null;
  /** If a repair was found but cannot be made in the text, the reason, as part of a sentence. */
  unmended?: string | null;
}

/** Cells run up each column, from the bottom left. Those past the end are undecided. */
export interface Plane {
  /** W, L, D or ? for each cell, unless nim-values were asked for. */
  outcomes: string;
  values: number[];
}

export interface Rays {
  /** Directions from the origin; null if no period is proved. The reply's text has the words. */
  rays: [Integer, Integer][] | null;
}

/** A match is named by its start and by what the person has played. To undo, drop the last. */
interface Sitting {
  youStart: boolean;
  played: string[];
  hint?: boolean;
}

interface Turn {
  /** Each move so far, in words. A slip is the move that lost the game. */
  history: { isYours: boolean; isForced: boolean; isSlip: boolean; text: string }[];
  /** How many of `played` were moves. If fewer than all, `message` says what is wrong. */
  accepted: number;
  /** Null while the person is to move. */
  ending: "won" | "lost" | "drawn" | "undecided" | null;
  /** The hint, the ending, a refusal, or that the game is a draw; else "". */
  message: string;
}

export interface Move {
  /** To play the move, add this to `played`. */
  answer: string;
  label: string;
  tuple: string;
  leadsTo: string;
  /** The numbers of that position, as in "10,6". */
  target: string;
  isCheat: boolean;
}

export interface TupleTurn extends Turn {
  /** What a move is: a tuple, one of a compiled program's, a rule of a state, or a chosen value. */
  terms: "tuples" | "referee" | "rules" | "choices";
  isProgram: boolean;
  /** The state or the line of a program, if the position has one. */
  place: string | null;
  /** As it can be typed. Null in a program's own terms. */
  position: string | null;
  /** The registers, the variables, or else every coordinate. */
  readings: { name: string; value: string }[];
  moves: Move[];
  /** In place of `moves`: any value of this range is an answer. */
  choice: { variable: string; least: string; most: string } | null;
  /** The text's claim, and what it says of the start if that is an input. */
  claim: { text: string; firstWins: boolean | null } | null;
  /** The answer that the hint gives. */
  hinted: string | null;
}

/** Coins are numbered from 1. To turn some, add "3 5" to `played`. */
export interface CoinTurn extends Turn {
  /** The rule, in words. */
  rule: string;
  heads: number[];
  /** Of each coin, from the first. */
  values: Integer[];
  /** The powers of two at the top of the XOR table, falling. */
  columns: Integer[];
  /** A row for each head, with a binary digit for each column. */
  rows: { coin: number; value: Integer; digits: string }[];
  xor: { value: Integer; digits: string };
  /** The coins of the latest move, and those that the hint names. */
  turned: number[];
  hinted: number[];
}

export interface CoinGames {
  rules: { name: string; code: string }[];
  presets: { name: string; rule: string; heads: number[]; width: number }[];
  /** The most coins in a match, and in a check. */
  widest: number;
  widestChecked: number;
}

/** For each kind of request, its fields and the data of its reply. Null: the text is all. */
export interface Requests {
  describe: [Source, Description];
  /** The text is the program. `whyStructured` is empty for a state program, which can be proved. */
  synthesize: [Limits & { claim: string }, { whyStructured: string }];
  tuples: [Source & { format: "tuples" | "csv" | "json" | "latex" }, null];
  /** DOT. A strategy takes one start, and is the only picture that a tuple file has. */
  graph: [Question & { kind: "program" | "machine" | "strategy" }, null];
  /** At most 4,096 inputs. */
  strip: [Source & Limits & { from: string; count: number; misere: boolean }, Strip];
  solve: [Question, null];
  /** The data has the least counterexample, as it can be typed. */
  verify: [
    Question & { otherName?: string; otherText?: string },
    { counterexample: Integer | null },
  ];
  prove: [Question, { counterexample: Integer | null }];
  explain: [Question & { why?: boolean; plies?: boolean }, null];
  repair: [Question, Repair];
  /** The text is the document if the status is done, and else why there is none. */
  solution: [Source & Limits & { markup: "latex" | "markdown" }, null];
  grundy: [Question, null];
  period: [Question, Rays];
  /** Reads a position of two heaps. */
  point: [{ position: string }, { point: [Integer, Integer] }];
  /** The first two coordinates, the others being 0. At most 1,024 by 1,024. */
  plane: [
    Source &
      Limits & { x: number; y: number; width: number; height: number } & {
        values?: boolean;
        misere?: boolean;
      },
    Plane,
  ];
  /** A forced move is then left out of `played`. */
  play: [
    Source & Limits & Starts & Sitting & { showsPlies: boolean; playsForced: boolean },
    TupleTurn,
  ];
  coinGames: [object, CoinGames];
  /** `rule` is a name or a code. */
  coinPlay: [Sitting & { rule: string; width: number; heads: number[] }, CoinTurn];
  coinCheck: [{ rule: string; width: number; json?: boolean }, null];
}

export type Ask = keyof Requests;
export type Request<Kind extends Ask> = Requests[Kind][0];

export interface Reply<Kind extends Ask> {
  /** Bad input is refused, and the text is the message. */
  status: "done" | "fails" | "undecided" | "refused";
  text: string;
  /** Warnings and notes beside the result. */
  remarks: string[];
  /** Null if the request was refused, or a limit came first. */
  data: Requests[Kind][1] | null;
}

/** The module that Emscripten makes, `build/playground/vecgame.mjs`, beside `vecgame.wasm`. */
export type LoadLibrary = (options: {
  instantiateWasm: (
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ) => object;
}) => Promise<{
  /** Takes a request as JSON, with its kind under "ask", and gives the reply as JSON. */
  answer: (request: string, progress: (done: number, total: number) => void) => string;
}>;
