/** The fields of a question that these scripts read. */
interface Question {
  ask: string;
  game: string;
  seed?: number;
  moves?: string[];
  board?: string[];
  legal?: string[];
  you?: string;
  touching?: boolean;
  ships?: number[];
  count?: number;
}

/** What the page hands to a frame: the worker's script, and how much it may say for one question. */
interface Orders {
  source: string;
  messages: number;
  length: number;
}

// The bot's own functions.
declare const move: (question: Question) => unknown;
declare const fleet: ((question: Question) => unknown) | undefined;

/** `preamble` counts the lines before the bot's own. */
declare const LIMITS: Record<"lines" | "line" | "message" | "preamble", number>;

// eslint-disable-next-line no-var -- Only a var is a property of globalThis.
declare var process: {
  stdin: { setEncoding(encoding: string): AsyncIterable<string> };
  stdout: { write(text: string): void };
};
