// Speaks the arena's protocol on standard input and output.
{
  const { stdin, stdout } = globalThis.process;

  /** For a salvo the bot is asked once for each shot. @param {string} line */
  const reply = async (line) => {
    /** @type {unknown} */
    const parsed = JSON.parse(line);
    const question = /** @type {Question} */ (parsed);
    if (!question.count) return answer(question);
    /** @type {(string | undefined)[]} */
    const moves = [];
    while (moves.length < question.count) {
      const legal = question.legal?.filter((cell) => !moves.includes(cell));
      const seed = (question.seed ?? 0) - moves.length;
      moves.push((await answer({ ...structuredClone(question), legal, seed })).move);
    }
    return { moves };
  };

  const serve = async () => {
    let unfinished = "";
    for await (const text of stdin.setEncoding("utf8")) {
      const lines = (unfinished + text).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines.filter((line) => line.trim())) {
        const written = await reply(line).catch((/** @type {unknown} */ error) => {
          console.error(error);
          return { error: show(error) };
        });
        stdout.write(`${JSON.stringify(written)}\n`);
      }
    }
  };
  void serve();
}
