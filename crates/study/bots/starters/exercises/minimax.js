function move(question) {
  const values = question.legal.map((cell) => value(question.play(cell)));
  return question.legal[values.indexOf(Math.max(...values))];
}

function value(position) {
  if (position.winner) return position.winner === position.you ? 1 : -1;
  if (position.legal.length === 0) return 0;
  // …
  return 0;
}
