// A link is the page's address, `#`, and base64url(deflate(JSON)) of a snapshot. The format's
// checksum tells a link that was cut short or mistyped.

import type { Snapshot } from "./work.ts";

// A short link can inflate a thousandfold, so inflating stops here.
const mostBytes = 2 << 20;
// Half of the longest address that Chromium opens.
const mostLetters = 1 << 20;

// The visitor's other texts and earlier matches are private, as is any section not named here.
const sharedSections = [
  "source",
  "shell",
  "question",
  "strip",
  "graph",
  "explore",
  "exploreMoves",
  "coins",
  "play",
];

/** Its message is for the visitor. */
export class BadLink extends Error {}

export function pageAddress(): string {
  return location.href.split("#")[0]!;
}

/** Throws unless the text is JSON for an object, and shallow enough to be written again. */
export function parseSnapshot(json: string): Snapshot {
  const parsed: unknown = JSON.parse(json);
  if (!JSON.stringify(parsed).startsWith("{")) throw new TypeError("not a snapshot");
  return parsed as Snapshot;
}

function sharedPart(snapshot: Snapshot): Snapshot {
  return Object.fromEntries(sharedSections.map((name) => [name, snapshot[name]]));
}

/** Throws BadLink. */
export async function linkTo(snapshot: Snapshot): Promise<string> {
  const json = new Blob([JSON.stringify(sharedPart(snapshot))]);
  const deflated = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (json.size > mostBytes || base64.length > mostLetters)
    throw new BadLink("This is too large for a link. Download the text, and send that instead.");
  return `${pageAddress()}#${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** `code` is what follows the `#`. Throws BadLink. */
export async function snapshotIn(code: string): Promise<Snapshot> {
  try {
    const letters = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const json = await inflate(Uint8Array.from(letters, (one) => one.charCodeAt(0)));
    return sharedPart(parseSnapshot(json));
  } catch (error) {
    if (error instanceof BadLink) throw error;
    throw new BadLink("This link is broken; perhaps a part of it was lost.");
  }
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // A chunk is inflated whole, so only small chunks let the limit act in time.
  const chunkBytes = 1024;
  let read = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull(controller) {
      if (read >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(read, (read += chunkBytes)));
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let size = 0; size <= mostBytes;) {
    const { done, value } = await reader.read();
    if (done) return text;
    size += value.length;
    text += decoder.decode(value, { stream: true });
  }
  await reader.cancel();
  throw new BadLink("This link holds too much to be opened.");
}
