// The rules of the games that hide nothing, so that a bot can try moves. A test holds them to the engine's.
/* exported addPlay, tries */

/**
 * A grid is its cells' marks in reading order, and a move is a place among them.
 * @typedef {object} Rules
 * @property {(marks: string[], at: number, last: number) => boolean} allows
 * @property {(marks: string[], at: number, mover: string) => string} place gives whose turn is next
 * @property {(marks: string[], at: number, mover: string) => string | null} winner after that move
 * @property {(marks: string[]) => void} [prepare] adds whatever else the rules keep after the grid
 */

/**
 * @typedef {object} Grid
 * @property {number} width
 * @property {string[]} names
 * @property {Map<unknown, number>} places
 * @property {Map<string, State> | undefined} known every state so far, where there are few enough to keep
 */

/** @typedef {Rules & Grid} Game */

/**
 * What lies behind a position, out of the bot's reach.
 * @typedef {object} State
 * @property {string[]} marks
 * @property {number} last
 * @property {string} turn
 * @property {string | null} winner
 * @property {string[] | undefined} legal
 * @property {(State | undefined)[] | undefined} next where each move leads, in a state that is kept
 */

const EMPTY = ".";
const DIRECTIONS = /** @type {const} */ ([
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
]);
const THREES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  Array.from(line, Number),
);

/** How many moves have been tried for the latest question. */
let tries = 0;

/** @param {string} letter */
const other = (letter) => (letter === "X" ? "O" : "X");

/** @param {number} column @param {number} row */
const cellName = (column, row) => `${String.fromCharCode(65 + column)}${row + 1}`;

/** Whoever has more of some marks. @param {string[]} marks */
function leader(marks) {
  const lead = marks.reduce((sum, mark) => sum + Number(mark === "X") - Number(mark === "O"), 0);
  return lead === 0 ? null : lead > 0 ? "X" : "O";
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} length
 * @param {{ falls?: boolean, loses?: boolean, isExact?: boolean }} twist
 * @returns {Rules}
 */
function inARow(width, height, length, { falls, loses, isExact }) {
  /** The places from one to the edge. @param {number} at @param {number} right @param {number} down */
  const ray = (at, right, down) => {
    const places = [];
    let [x, y] = [(at % width) + right, Math.floor(at / width) + down];
    for (; x >= 0 && x < width && y >= 0 && y < height; x += right, y += down) {
      places.push(y * width + x);
    }
    return places;
  };
  const lines = Array.from({ length: width * height }, (_, at) =>
    DIRECTIONS.map(([x, y]) => ({ ahead: ray(at, x, y), behind: ray(at, -x, -y) })).filter(
      ({ ahead, behind }) => ahead.length + behind.length + 1 >= length,
    ),
  );
  /** @param {string[]} marks @param {number[]} places @param {string} mover */
  const run = (marks, places, mover) => {
    let count = 0;
    while (count < places.length && marks[places[count] ?? 0] === mover) count++;
    return count;
  };
  return {
    allows: (marks, at) =>
      marks[at] === EMPTY && (!falls || at + width >= marks.length || marks[at + width] !== EMPTY),
    place(marks, at, mover) {
      marks[at] = mover;
      return other(mover);
    },
    winner(marks, at, mover) {
      for (const { ahead, behind } of lines[at] ?? []) {
        const count = 1 + run(marks, ahead, mover) + run(marks, behind, mover);
        if (isExact ? count === length : count >= length) return loses ? other(mover) : mover;
      }
      return null;
    },
  };
}

/**
 * After the grid comes a mark for each small board: its winner's letter, or `#` if it is drawn.
 * @param {boolean} byMajority
 * @returns {Rules}
 */
function ultimate(byMajority) {
  const BOARDS = 81;
  /** @param {number} at */
  const boardOf = (at) => Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3);
  /** @param {number} at */
  const sentBy = (at) => (Math.floor(at / 9) % 3) * 3 + (at % 3);
  /** @param {string[]} nine */
  const lineIn = (nine) =>
    ["X", "O"].find((letter) => THREES.some((line) => line.every((at) => nine[at] === letter)));
  /** @param {string[]} marks @param {number} board */
  const settle = (marks, board) => {
    const corner = Math.floor(board / 3) * 27 + (board % 3) * 3;
    const nine = [0, 1, 2, 9, 10, 11, 18, 19, 20].map((step) => marks[corner + step] ?? EMPTY);
    marks[BOARDS + board] = lineIn(nine) ?? (nine.includes(EMPTY) ? EMPTY : "#");
  };
  return {
    prepare(marks) {
      for (let board = 0; board < 9; board++) settle(marks, board);
    },
    allows: (marks, at, last) =>
      marks[at] === EMPTY &&
      marks[BOARDS + boardOf(at)] === EMPTY &&
      (last < 0 || sentBy(last) === boardOf(at) || marks[BOARDS + sentBy(last)] !== EMPTY),
    place(marks, at, mover) {
      marks[at] = mover;
      settle(marks, boardOf(at));
      return other(mover);
    },
    winner(marks, at) {
      if (marks[BOARDS + boardOf(at)] === EMPTY) return null;
      const boards = marks.slice(BOARDS);
      return lineIn(boards) ?? (byMajority && !boards.includes(EMPTY) ? leader(boards) : null);
    },
  };
}

/**
 * The lattice's width is odd, so the lines are at the odd places.
 * @param {number} width
 * @returns {Rules}
 */
function dotsAndBoxes(width) {
  /** @param {number} at */
  const isInRowOfBoxes = (at) => Math.floor(at / width) % 2 === 1;
  /** @param {number} at */
  const sides = (at) => [at - 1, at + 1, at - width, at + width];
  return {
    allows: (marks, at) => at % 2 === 1 && marks[at] === EMPTY,
    place(marks, at, mover) {
      marks[at] = isInRowOfBoxes(at) ? "|" : "-";
      const won = sides(at).filter(
        (box) => marks[box] === EMPTY && sides(box).every((line) => marks[line] !== EMPTY),
      );
      for (const box of won) marks[box] = mover;
      return won.length > 0 ? mover : other(mover);
    },
    winner: (marks) => (marks.includes(EMPTY) ? null : leader(marks)),
  };
}

/** @param {string} game @param {number} width @param {number} height */
function rulesOf(game, width, height) {
  if (game === "tic-tac-toe") return inARow(width, height, 3, {});
  if (game === "misere") return inARow(width, height, 3, { loses: true });
  if (game === "four-in-a-row") return inARow(width, height, 4, { falls: true });
  if (game.startsWith("mnk-")) return inARow(width, height, Number(game.split("-")[3]), {});
  if (game.startsWith("ultimate")) return ultimate(game.endsWith("majority"));
  if (game.startsWith("dots-")) return dotsAndBoxes(width);
  if (!/^gomoku(-exact)?(-\d+)?$/.test(game)) return undefined;
  return inARow(width, height, 5, { isExact: game.includes("exact") });
}

/** @type {Map<string, Game | undefined>} */
const games = new Map();

/** @param {string} name @param {number} width @param {number} height */
function gameCalled(name, width, height) {
  if (!games.has(name)) {
    const rules = rulesOf(name, width, height);
    const names = Array.from({ length: width * height }, (_, at) =>
      cellName(at % width, Math.floor(at / width)),
    );
    const places = new Map(names.map((cell, at) => [cell, at]));
    /** @type {Grid["known"]} */
    const known = names.length <= 9 ? new Map() : undefined;
    games.set(name, rules && { ...rules, width, names, places, known });
  }
  return games.get(name);
}

/** @param {Game} game @param {State} state @param {number} at */
function stateAfter(game, { marks: before, turn: mover, next }, at) {
  const marks = before.slice();
  const turn = game.place(marks, at, mover);
  const winner = game.winner(marks, at, mover);
  /** @type {State} */
  const state = { marks, last: at, turn, winner, legal: undefined, next: game.known && [] };
  if (!game.known) return state;
  // Plain minimax meets each of tic-tac-toe's positions a hundred times over.
  const key = marks.join("") + turn;
  const kept = game.known.get(key) ?? state;
  game.known.set(key, kept);
  if (next) next[at] = kept;
  return kept;
}

/** @param {Game} game @param {State} state */
function legalIn({ names, allows }, { marks, last, winner }) {
  return winner ? [] : names.filter((_, at) => allows(marks, at, last));
}

/** A move makes a new position, so a search has nothing to undo. Its lists are made when first read. */
class Position {
  #game;
  #state;
  /** @type {string[] | undefined} */
  #legal;
  /** @type {string[] | undefined} */
  #board;

  /** @param {Game} game @param {State} state @param {string} you */
  constructor(game, state, you) {
    this.#game = game;
    this.#state = state;
    this.you = you;
    this.turn = state.turn;
    this.winner = state.winner;
  }

  get legal() {
    return (this.#legal ??= (this.#state.legal ??= legalIn(this.#game, this.#state)).slice());
  }

  get board() {
    const { names, width } = this.#game;
    return (this.#board ??= Array.from({ length: names.length / width }, (_, row) =>
      this.#state.marks.slice(row * width, (row + 1) * width).join(""),
    ));
  }

  /** @param {unknown} cell */
  play(cell) {
    const game = this.#game;
    const state = this.#state;
    const at = game.places.get(cell);
    if (at === undefined || state.winner || !game.allows(state.marks, at, state.last)) {
      throw new RangeError(`play(): ${String(cell)} is not in legal`);
    }
    tries++;
    return new Position(game, state.next?.[at] ?? stateAfter(game, state, at), this.you);
  }

  toJSON() {
    const { board, legal, you, turn, winner } = this;
    return { board, legal, you, turn, winner };
  }
}

/**
 * Makes a question serve as a position. What is added is not listed, so it still prints as it was sent.
 * @param {Question} question
 */
function addPlay(question) {
  const { board, you, moves } = question;
  if (!board || !you) return;
  const game = gameCalled(question.game, board[0]?.length ?? 0, board.length);
  const marks = Array.from(board.join(""));
  game?.prepare?.(marks);
  const last = game?.places.get(moves?.at(-1)) ?? -1;
  const state = { marks, last, turn: you, winner: null, legal: undefined, next: undefined };
  const position = game && new Position(game, state, you);
  /** @param {unknown} cell */
  const play = (cell) => {
    if (!position) throw new RangeError(`play() does not know the rules of ${question.game}`);
    return position.play(cell);
  };
  tries = 0;
  for (const [name, value] of Object.entries({ play, turn: you, winner: null })) {
    Object.defineProperty(question, name, { value, writable: true });
  }
}
