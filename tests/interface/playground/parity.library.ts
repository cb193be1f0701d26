// The WebAssembly must say what the native command says, though its size_t has only 32 bits.

import { expect, test } from "@playwright/test";
import type { Ask } from "../../../interface/playground/page/protocol.ts";
import {
  askNative,
  askWebAssembly,
  example,
  examplePaths,
  type Fields,
  nativeName,
} from "./builds.ts";

// The command names the option that would help, and the page has no options.
const advice =
  / \(--(memory|timeout|max-positions)\)|; try --engine search|; see --base|; or give a claim with --expect/g;

/** Gives the status that they agree on. */
function compare(ask: Ask, text: string, fields: Fields = {}): string {
  const request = { name: nativeName, text, ...(ask !== "tuples" && { json: true }), ...fields };
  const native = askNative(ask, request);
  const reply = askWebAssembly(ask, request);
  const context = `${ask} ${JSON.stringify(fields)}`;
  expect.soft(reply.status, context).toBe(native.status);
  const said = native.text.replace(advice, "").replace(/^vecgame: |^--/, "");
  expect.soft(reply.text.trim(), context).toBe(said.trim());
  return native.status;
}

// Their play from such an input is too long to wait for, and no proof cuts it short.
const slowPast32Bits = [
  "primegame.vg",
  "primes_by_choice.vg",
  "two_squares.vg",
  "records/fewest_",
  "records/four_",
  "records/primes_two_",
  "subtract_a_square",
];
const openGames = ["nim.tuples", "subtract_a_square.tuples", "wythoff.tuples"];

test.describe("the example", () => {
  for (const path of examplePaths) {
    test(path, () => {
      const text = example(path);
      const isAmong = (starts: string[]): boolean => starts.some((one) => path.startsWith(one));
      const format = isAmong(openGames) ? "tuples" : "json";
      expect(compare("tuples", text, { format })).toBe("done");
      // Play in it can go on for ever, through ever new positions.
      const n = path === "rotating_as_posted.tuples" ? "1..2" : "1..24";
      expect(compare("solve", text, { n })).toBe("done");
      expect(compare("explain", text, { n: "1", why: true })).toBe("done");
      compare("verify", text, { n: "1..40" });
      compare("grundy", text, { n: "1..4", megabytes: 4 });
      compare("period", text, { megabytes: 4 });
      compare("prove", text);
      if (!isAmong(slowPast32Bits)) compare("solve", text, { n: "2^32-1..2^32+1", megabytes: 16 });
    });
  }
});

function agreeOn(title: string, text: string, requests: [Ask, Fields][]): void {
  test(title, () => {
    for (const [ask, fields] of requests)
      expect(compare(ask, text, fields), `${ask} ${JSON.stringify(fields)}`).toMatch(/done|fails/);
  });
}

agreeOn("inputs past 2^32 and 2^64", example("power_of_two.vg"), [
  ["solve", { n: "2^53-2..2^53+2" }],
  ["solve", { n: "2^64-2..2^64+2" }],
  ["solve", { n: "2^1000-1..2^1000+1" }],
  ["verify", { n: "1..10^18" }],
  ["verify", { n: "2^32-9..2^33+9" }],
  ["explain", { n: "2^32+1" }],
]);

agreeOn("the sweep, and each encoding", example("power_of_two.vg"), [
  ["verify", { n: "1..65536" }],
  ["solve", { n: "1..3000", encoding: "one-hot" }],
  ["solve", { n: "1..300", encoding: "minimal" }],
  ["tuples", { format: "json", encoding: "residue" }],
  ["solve", { n: "1..300", encoding: "residue" }],
  ["prove", { encoding: "residue" }],
]);

agreeOn("leaps past 2^32", example("collatz.vg"), [
  ["solve", { n: "2^40..2^40+9" }],
  ["explain", { n: "2^33+1", megabytes: 16 }],
]);

agreeOn("one heap past 2^32 and 2^64", example("subtract_1_3_4.tuples"), [
  ["solve", { n: "2^64..2^64+20" }],
  ["solve", { n: "2^40..2^40+20", misere: true }],
  ["grundy", { n: "2^32-9..2^32+9" }],
  ["period", { values: true }],
]);

agreeOn("two heaps past 2^32", "(-1, -2) (-2, -3) (-3, -1)", [
  ["solve", { position: "0..299,0..299" }],
  ["solve", { position: "2^32-9..2^32+9,2^32-9..2^32+9" }],
  ["solve", { position: "10^18,10^18-10^17", misere: true }],
  ["grundy", { position: "2^40..2^40+9,2^39..2^39+9" }],
  ["period", {}],
  ["period", { misere: true }],
  ["period", { values: true }],
]);

agreeOn("many moves on several heaps", example("wythoff.tuples"), [
  ["verify", { position: "0..200,0..200" }],
  ["grundy", { position: "190..200,190..200" }],
]);

// Cut to 32 bits, these would be (-1, 1), (0, -1) and (-3, 0).
const wide = "(-4294967297, 4294967297) (-4294967296, -1) (-8589934595, -4294967296)";
agreeOn("entries past 2^32", wide, [
  ["tuples", { format: "json" }],
  ["solve", { position: "2^35..2^35+20,0..9" }],
  ["solve", { position: "2^35..2^35+20,0..9", misere: true }],
  ["grundy", { position: "2^35..2^35+20,2^32-2..2^32+2" }],
  ["explain", { position: "2^35,7", why: true }],
]);

agreeOn("a counterexample past 2^32", "# expect: n % 2 == 1 and n < 2^32 + 7\n-1", [
  ["verify", { n: "1..2^40", megabytes: 16 }],
  ["prove", { megabytes: 16 }],
]);

agreeOn("a counterexample past 2^64", "# expect: n % 2 == 1 and n < 2^64 + 7\n-1", [
  ["prove", { megabytes: 16 }],
]);

test("coin games", () => {
  for (const rule of ["turning-turtles", "ruler", "mock-turtles", "grunt", "2-3,6C"])
    expect(compare("coinCheck", "", { rule, width: 11 })).toBe("done");
});
