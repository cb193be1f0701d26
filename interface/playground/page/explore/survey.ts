// Keeps a patch of the plane under the view, asking the library for another as the view moves.

import { Activity } from "../activity.ts";
import type { Progress } from "../lane.ts";
import { Library } from "../library.ts";
import type { Reply } from "../protocol.ts";
import { type Block, contains } from "./camera.ts";
import { isSameSubject, type Subject } from "./games.ts";
import { Patch } from "./patch.ts";

const longestSide = 1024;
const seconds = 20;
// A moving view waits for the answer under way. One that has come to rest does not.
const restMilliseconds = 250;

/** With a margin, so that a short move needs no request. */
function padded({ x, y, width, height }: Block): Block {
  const pad = (start: number, length: number): [number, number] => {
    const margin = Math.floor(Math.min(length / 4, (longestSide - length) / 2));
    const before = Math.min(start, margin);
    return [start - before, before + length + margin];
  };
  [x, width] = pad(x, width);
  [y, height] = pad(y, height);
  return { x, y, width, height };
}

/** A block far wider than the view is slow to come, and spends its shades on unseen values. */
function serves(block: Block, wanted: Block): boolean {
  const last = { x: wanted.x + wanted.width - 1, y: wanted.y + wanted.height - 1 };
  return contains(block, wanted) && contains(block, last) && block.width <= 4 * wanted.width;
}

/** All that is known of one subject. */
interface Findings {
  subject: Subject;
  coordinates?: string[];
  patch?: Patch;
  reply?: Reply<"plane" | "describe">;
  /** The view that the latest request was for, and how that went. */
  request?: { wanted: Block; stage: "under way" | "answered" | "abandoned" };
}

export class Survey {
  readonly #library = new Library();
  readonly activity = new Activity(() => this.#library.cancel());
  readonly #onchange: () => void;
  #findings: Findings | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onchange: () => void) {
    this.#onchange = onchange;
  }

  /** What is known so far; `onchange` tells of more. With nothing wanted, no work starts. */
  cover(subject: Subject, wanted: Block | null): Readonly<Findings> {
    clearTimeout(this.#timer);
    if (!this.#findings || !isSameSubject(subject, this.#findings.subject)) {
      this.#library.cancel();
      this.#findings = { subject };
    }
    const findings = this.#findings;
    // A refusal of the text is final, but one of a view is about that view alone.
    if (!wanted || (findings.reply && !findings.coordinates)) return findings;

    const { patch, request } = findings;
    const ask = (): void => void this.#ask(findings, wanted);
    if (request?.stage === "under way") {
      if (!serves(padded(request.wanted), wanted)) this.#timer = setTimeout(ask, restMilliseconds);
    } else if (!patch || patch.kinds.has("?") || !serves(patch.block, wanted)) {
      if (JSON.stringify(wanted) !== JSON.stringify(request?.wanted)) ask();
    }
    return findings;
  }

  /** Work that was cancelled or broke down is otherwise left until the view moves. */
  retry(): void {
    delete this.#findings?.request;
    this.#onchange();
  }

  async #ask(findings: Findings, wanted: Block): Promise<void> {
    const request: Findings["request"] = { wanted, stage: "under way" };
    findings.request = request;
    const reply = await this.activity.run("Solving", (progress) =>
      this.#solve(findings, padded(wanted), progress),
    );
    if (reply) findings.reply = reply;
    request.stage = reply ? "answered" : "abandoned";
    this.#onchange();
  }

  async #solve(findings: Findings, block: Block, progress: Progress): Promise<Findings["reply"]> {
    const { name, text, encoding } = findings.subject;
    if (!findings.coordinates) {
      const description = await this.#library.ask("describe", { name, text, encoding });
      if (!description.data) return description;
      findings.coordinates = description.data.coordinates;
    }
    const question = { ...findings.subject, ...block, seconds };
    const reply = await this.#library.ask("plane", question, progress);
    findings.patch = reply.status === "refused" ? undefined : new Patch(block, reply.data);
    return reply;
  }
}
