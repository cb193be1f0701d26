// What the page needs of a browser, so that it can say what is missing.

const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
// One function type, which takes a 128-bit vector.
const simdModule = [...header, 1, 5, 1, 0x60, 1, 0x7b, 0];
// One function type, and an exception tag of that type.
const exceptionsModule = [...header, 1, 4, 1, 0x60, 0, 0, 13, 3, 1, 0, 0];

/** Their names, for the visitor. */
export function missingFeatures(): string[] {
  if (typeof WebAssembly === "undefined") return ["WebAssembly"];
  const features = {
    "WebAssembly SIMD": WebAssembly.validate(Uint8Array.from(simdModule)),
    "WebAssembly exceptions": WebAssembly.validate(Uint8Array.from(exceptionsModule)),
    "Web Workers": typeof Worker !== "undefined",
    "compression streams": typeof DecompressionStream !== "undefined",
  };
  return Object.entries(features).flatMap(([name, isPresent]) => (isPresent ? [] : [name]));
}
