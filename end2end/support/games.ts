export const GAMES = ["tic-tac-toe", "battleship", "ultimate", "gomoku"] as const;
