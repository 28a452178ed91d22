function move(question) {
  const safe = question.legal.filter((cell) => {
    const after = question.play(cell);
    // …
    return true;
  });
  return winningMove(question) ?? safe[0] ?? question.legal[0];
}

function winningMove(position) {
  return position.legal.find((cell) => position.play(cell).winner === position.turn);
}
