function move(question) {
  const { legal, shots } = question;
  const hits = shots.filter((shot) => shot.result === "hit").map((shot) => shot.cell);
  // …
  return legal[Math.floor(Math.random() * legal.length)];
}

function areNeighbours(a, b) {
  return Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) + Math.abs(a.slice(1) - b.slice(1)) === 1;
}
