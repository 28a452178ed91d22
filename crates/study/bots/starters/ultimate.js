function move(question) {
  const { legal, you } = question;
  const win = legal.find((cell) => question.play(cell).winner === you);
  const tight = legal.filter((cell) => question.play(cell).legal.length <= 9);
  return win ?? anyOf(tight.length > 0 ? tight : legal);
}

function anyOf(cells) {
  return cells[Math.floor(Math.random() * cells.length)];
}
