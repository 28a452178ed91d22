function move(question) {
  const { legal, you } = question;
  const win = legal.find((cell) => question.play(cell).winner === you);
  const middle = legal.filter((cell) => "CDE".includes(cell[0]));
  return win ?? anyOf(middle.length > 0 ? middle : legal);
}

function anyOf(cells) {
  return cells[Math.floor(Math.random() * cells.length)];
}
