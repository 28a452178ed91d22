function move(question) {
  const { legal, you, moves } = question;
  const win = legal.find((cell) => question.play(cell).winner === you);
  const last = moves.at(-1) ?? "H8";
  return win ?? legal.sort((a, b) => distance(a, last) - distance(b, last))[0];
}

function distance(a, b) {
  return Math.hypot(a.charCodeAt(0) - b.charCodeAt(0), a.slice(1) - b.slice(1));
}
