// What `bundle.ts` puts into the page.

declare module "embedded:examples" {
  /** The files of `programs/`, by their paths there. */
  const examples: Record<string, string>;
  export default examples;
}

declare module "embedded:library-worker" {
  const script: string;
  export default script;
}

declare module "embedded:layout-worker" {
  const script: string;
  export default script;
}

declare module "embedded:vecgame.wasm" {
  /** Deflated, which halves the page. */
  const base64: string;
  export default base64;
}

declare module "embedded:vecgame.js" {
  const load: import("./protocol.ts").LoadLibrary;
  export default load;
}
