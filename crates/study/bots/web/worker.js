// Runs in a bot's worker, before the bot's own code. The page puts `LIMITS` in front of it.
// The bot shares this scope's built-ins and can bend them, so neither the frame nor the page trusts what is sent.
{
  const post = postMessage.bind(self);
  let linesLeft = LIMITS.lines;

  /** The page cannot read half an emoji. @param {string} _ @param {unknown} part */
  const wellFormed = (_, part) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part;

  /** @param {object} message */
  const send = (message) => {
    /** @type {unknown} */
    const text = JSON.stringify(message, wellFormed);
    // Merely receiving a huge message would hold up the frame, whose thread may be the page's.
    post(typeof text === "string" && text.length <= LIMITS.message ? text : null);
  };

  // The frame's policy and its lack of an origin already block most of these.
  const REMOVED =
    "postMessage Worker fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts BroadcastChannel";
  /** @type {unknown} */
  let scope = self;
  for (; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of REMOVED.split(" ")) Reflect.deleteProperty(scope, name);
  }

  /** @param {unknown[]} values */
  const log = (...values) => {
    if (linesLeft-- > 0) send({ log: values.map(show).join(" ").slice(0, LIMITS.line) });
    else if (linesLeft === -1) send({ log: "…" });
  };
  const PRINTERS = ["log", "info", "warn", "error", "debug", "table", "dir"];
  for (const name of Object.keys(console)) {
    Reflect.set(console, name, PRINTERS.includes(name) ? log : () => undefined);
  }

  /** @param {unknown} error @param {number} [line] */
  const fail = (error, line) => {
    const stack = error instanceof Error ? (error.stack ?? "") : "";
    const calls = Array.from(stack.matchAll(/:(\d+):\d+\)?$/gm), (call) => Number(call[1]));
    const message = show(error).slice(0, LIMITS.line);
    send({ threw: { message, line: calls.find((call) => call > LIMITS.preamble) ?? line } });
    close();
  };
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error ?? event.message, event.lineno);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });

  addEventListener("message", (/** @type {MessageEvent<string>} */ { data }) => {
    linesLeft = LIMITS.lines;
    /** @type {unknown} */
    const question = JSON.parse(data);
    if (typeof move !== "function") send({ lacks: "move" });
    else
      answer(/** @type {Question} */ (question)).then((reply) => {
        send({ reply });
      }, fail);
  });
  send({ started: true });
}
