function move(question) {
  const isFree = (cell) => question.legal.includes(cell);
  if (isFree("B2")) return "B2";
  const corners = ["A1", "C1", "A3", "C3"].filter(isFree);
  return anyOf(corners.length > 0 ? corners : question.legal);
}

function anyOf(cells) {
  return cells[Math.floor(Math.random() * cells.length)];
}
