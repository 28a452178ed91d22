function move(question) {
  const { legal } = question;
  const dark = legal.filter(isDark);
  const cells = dark.length > 0 ? dark : legal;
  return cells[Math.floor(Math.random() * cells.length)];
}

function isDark(cell) {
  return (cell.charCodeAt(0) + Number(cell.slice(1))) % 2 === 0;
}
