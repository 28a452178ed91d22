function move(question) {
  const { legal, you } = question;
  const takesBox = (line) => question.play(line).turn === you;
  const takers = legal.filter(takesBox);
  return anyOf(takers.length > 0 ? takers : legal);
}

function anyOf(lines) {
  return lines[Math.floor(Math.random() * lines.length)];
}
