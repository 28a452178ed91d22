export const GAMES = [
  "tic-tac-toe",
  "battleship",
  "ultimate",
  "gomoku",
  "four-in-a-row",
  "dots-and-boxes",
] as const;
