// The only script of a bot's frame, which the site's policy allows by its digest. It keeps the bot
// in a worker, and passes on no more than a few short texts for each question.
onmessage = (/** @type {MessageEvent<string>} */ { data, ports: [page] }) => {
  if (!page) return;
  onmessage = null;
  /** @type {unknown} */
  const parsed = JSON.parse(data);
  const { source, messages, length } = /** @type {Orders} */ (parsed);
  // Safari refuses a blob from a frame with no origin. And a data: worker never has the site's.
  const worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
  let messagesLeft = messages;

  /** @param {object} reason */
  const end = (reason) => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    page.postMessage(JSON.stringify(reason));
  };
  worker.onmessage = (/** @type {MessageEvent<unknown>} */ { data: text }) => {
    const isAllowed = messagesLeft-- > 0 && typeof text === "string" && text.length <= length;
    if (isAllowed) page.postMessage(text);
    else end({ flooded: true });
  };
  // After a syntax error nothing in the worker runs, so only the frame hears of it.
  worker.onerror = (event) => {
    event.preventDefault();
    const error = /** @type {Partial<ErrorEvent>} */ (event);
    const message = (error.message ?? "SyntaxError").slice(0, length);
    end({ threw: { message, line: error.lineno } });
  };
  page.onmessage = ({ data: question }) => {
    messagesLeft = messages;
    worker.postMessage(question);
  };
};
