function move(question) {
  const values = question.legal.map((cell) => value(question.play(cell), 6, -1, 1));
  return question.legal[values.indexOf(Math.max(...values))];
}

function value(position, depth, alpha, beta) {
  if (position.winner) return position.winner === position.you ? 1 : -1;
  if (depth === 0 || position.legal.length === 0) return 0;
  const isMine = position.turn === position.you;
  let best = isMine ? -1 : 1;
  for (const cell of position.legal) {
    const found = value(position.play(cell), depth - 1, alpha, beta);
    best = isMine ? Math.max(best, found) : Math.min(best, found);
    // …
  }
  return best;
}
