// The worker that runs the C++ library.

import load from "embedded:vecgame.js";
import type { LoadLibrary } from "../protocol.ts";
import { say, serve } from "./messages.ts";

export interface LibraryMessage {
  code: WebAssembly.Module;
  request: string;
}

let library: ReturnType<LoadLibrary> | undefined;

async function start(code: WebAssembly.Module): ReturnType<LoadLibrary> {
  return new Promise((resolve, reject) => {
    load({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(code, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

serve(async ({ code, request }: LibraryMessage) => {
  const { answer } = await (library ??= start(code));
  return answer(request, (done, total) => say({ progress: done / total }));
});
