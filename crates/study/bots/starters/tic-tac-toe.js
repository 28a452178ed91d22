function move(question) {
  const { legal } = question;
  if (legal.includes("B2")) return "B2";
  const corners = legal.filter((cell) => ["A1", "C1", "A3", "C3"].includes(cell));
  return anyOf(corners.length > 0 ? corners : legal);
}

function anyOf(cells) {
  return cells[Math.floor(Math.random() * cells.length)];
}
