// The library's errors and warnings about a text, taken apart so that they can be marked in it.

import type { Reply } from "../protocol.ts";

export interface Message {
  severity: "error" | "warning";
  words: string;
  /** Both count from 1, the column in code points. Null if it is about the whole text. */
  place: { line: number; column: number } | null;
}

function read(text: string, name: string, severity: Message["severity"]): Message[] {
  const messages: Message[] = [];
  for (const line of text.split("\n")) {
    // An indented line is the excerpt or its caret, which the editor shows better.
    if (line === "" || (line.startsWith("  ") && messages.at(-1)?.place)) continue;
    const rest = line.startsWith(`${name}:`) ? line.slice(name.length + 1) : ` ${line}`;
    const [start = "", row, column, kind] =
      /^(?:(\d+):(?:(\d+):)?)? (?:(error|warning): )?/.exec(rest) ?? [];
    messages.push({
      severity: (kind as Message["severity"] | undefined) ?? severity,
      words: rest.slice(start.length),
      place: row ? { line: Number(row), column: Number(column ?? 1) } : null,
    });
  }
  return messages;
}

export function messagesIn(reply: Reply<"describe">, name: string): Message[] {
  return [
    ...(reply.data ? [] : read(reply.text, name, "error")),
    ...reply.remarks.flatMap((remark) => read(remark, name, "warning")),
  ];
}
