// A worker that does one thing at a time.
//
// A page that is opened from a file shares no memory with its workers, so the only way to stop one
// is to end it. The next message then starts another.

import type { Word } from "./workers/messages.ts";

/** The work was cancelled, or later work took its place. */
export class Cancelled extends Error {}

/** The worker failed, as when the browser refuses it memory. */
export class Crashed extends Error {}

export type Progress = (share: number) => void;

export class Lane<Message, Result> {
  readonly #script: string;
  #worker: Worker | null = null;
  #abandon: ((reason: Error) => void) | null = null;

  /** `script` is the address of a Blob: such a page can start a worker from nothing else. */
  constructor(script: string) {
    this.#script = script;
  }

  /** Cancels whatever is under way. */
  send(message: Message, progress?: Progress): Promise<Result> {
    this.cancel();
    const worker = (this.#worker ??= new Worker(this.#script));
    return new Promise((resolve, reject) => {
      this.#abandon = reject;
      worker.onerror = (event) => {
        event.preventDefault();
        this.#end(new Crashed(event.message));
      };
      worker.onmessage = ({ data }: MessageEvent<Word<Result>>) => {
        if ("progress" in data) return progress?.(data.progress);
        if ("crash" in data) return this.#end(new Crashed(data.crash));
        this.#abandon = null;
        resolve(data.result);
      };
      worker.postMessage(message);
    });
  }

  cancel(): void {
    if (this.#abandon) this.#end(new Cancelled());
  }

  #end(reason: Error): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#abandon?.(reason);
    this.#worker = this.#abandon = null;
  }
}

export function addressOf(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}
