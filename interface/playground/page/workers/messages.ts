// What a worker sends back for each message that it gets: any progress, and then one of the others.

export type Word<Result> =
  | { progress: number }
  | { result: Result }
  /** The worker is not to be used again. */
  | { crash: string };

export function say<Result>(word: Word<Result>): void {
  postMessage(word);
}

export function serve<Message, Result>(work: (message: Message) => Promise<Result>): void {
  onmessage = (event: MessageEvent<Message>) => {
    work(event.data).then(
      (result) => say({ result }),
      (error: unknown) => say({ crash: String(error) }),
    );
  };
}
