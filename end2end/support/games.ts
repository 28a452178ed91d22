export const GAMES = [
  "tic-tac-toe",
  "battleship",
  "ultimate",
  "gomoku",
  "four-in-a-row",
  "dots-and-boxes",
] as const;

/** The addresses of the other pages that need no code. */
export const OTHER_PAGES = [
  "puzzles",
  "puzzles/daily",
  "daily",
  "analysis",
  "learn",
  "statistics",
  "challenge",
  "invite/tic-tac-toe",
] as const;
