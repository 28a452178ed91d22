function move(question) {
  const { legal, you } = question;
  for (const cell of legal) {
    const after = question.play(cell);
    // …
  }
  return legal[Math.floor(Math.random() * legal.length)];
}
