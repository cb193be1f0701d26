// The C++ library, as the page sees it.

import script from "embedded:library-worker";
import base64 from "embedded:vecgame.wasm";
import { addressOf, Lane, type Progress } from "./lane.ts";
import type { Ask, Reply, Request } from "./protocol.ts";
import type { LibraryMessage } from "./workers/library.ts";

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

const address = addressOf(script);
// Compiled once, so a worker that takes another's place starts in milliseconds.
let code: WebAssembly.Module;

/** Must end before anything is asked. Throws if the browser cannot run the library. */
export async function compileLibrary(): Promise<void> {
  const inflated = new Blob([bytesOf(base64)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  code = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

/** Each has a worker of its own. A request cancels the one before it. */
export class Library {
  readonly #lane = new Lane<LibraryMessage, string>(address);

  /** Throws Cancelled or Crashed. */
  async ask<Kind extends Ask>(
    ask: Kind,
    fields: Request<Kind>,
    progress?: Progress,
  ): Promise<Reply<Kind>> {
    const request = JSON.stringify({ ...fields, ask });
    return JSON.parse(await this.#lane.send({ code, request }, progress)) as Reply<Kind>;
  }

  cancel(): void {
    this.#lane.cancel();
  }
}
