// Puts a question to the bot's own functions, in the same way in the page and under Node.

const SHIPS = { carrier: 5, battleship: 4, cruiser: 3, submarine: 3, destroyer: 2 };
const KINDS = ["patrol-boat", "destroyer", "cruiser", "battleship", "carrier"];
const SEA = 10;

/** Makes `Math.random` follow a question's seed, so that a game can be played again. @param {number} seed */
function seedChance(seed) {
  // With only 32 bits of the seed, an opponent could try them all and find the fleet.
  const high = Math.imul(seed / 2 ** 32, 0x27d4eb2f);
  let state = seed | 0;
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b) ^ high;
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Any value as text. @param {unknown} value @returns {string} */
function show(value) {
  if (value instanceof Error) return value.toString();
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- It is no object.
  if (typeof value !== "object") return String(value);
  /** @param {string} _ @param {unknown} part */
  const listed = (_, part) => {
    if (part instanceof Map || part instanceof Set)
      return Array.from(/** @type {Iterable<unknown>} */ (part));
    return typeof part === "number" && !Number.isFinite(part) ? String(part) : part;
  };
  try {
    return JSON.stringify(value, listed);
  } catch {
    // It holds itself.
    return "{…}";
  }
}

/** Each ship's size by its name. @param {number[]} sizes */
function shipsOf(sizes) {
  /** @param {number} size @param {number} place */
  const name = (size, place) =>
    `${KINDS[size - 1] ?? ""}-${sizes.slice(0, place + 1).filter((it) => it === size).length}`;
  return Object.fromEntries(sizes.map((size, place) => [name(size, place), size]));
}

/** @param {Question} question */
function randomFleet({ touching = true, ships: sizes }) {
  const wanted = Object.entries(sizes ? shipsOf(sizes) : SHIPS);
  // Starting again at any clash makes all fleets equally likely, but a crowded one would never be found.
  const attempts = sizes ? 200 : 1;
  const gap = touching ? 1 : 2;
  /** @param {number} bound */
  const below = (bound) => Math.floor(Math.random() * bound);
  /** @param {number} length @param {{ x: number, y: number }[]} taken */
  const freeShip = (length, taken) => {
    for (let attempt = 0; attempt < attempts; attempt++) {
      const [along, across, isDown] = [below(SEA + 1 - length), below(SEA), below(2) === 1];
      const ship = Array.from({ length }, (_, step) =>
        isDown ? { x: across, y: along + step } : { x: along + step, y: across },
      );
      const isApart = ship.every((a) =>
        taken.every((b) => Math.abs(a.x - b.x) >= gap || Math.abs(a.y - b.y) >= gap),
      );
      if (isApart) return ship;
    }
    return [];
  };
  for (;;) {
    /** @type {{ x: number, y: number }[]} */
    const taken = [];
    const ships = wanted.map(([name, length]) => {
      const ship = freeShip(length, taken);
      taken.push(...ship);
      return /** @type {const} */ ([name, ship.map(({ x, y }) => cellName(x, y))]);
    });
    if (ships.every(([, cells]) => cells.length > 0)) return Object.fromEntries(ships);
  }
}

/**
 * The bot is called before anything is awaited, so that the browser knows the line of whatever it throws.
 * @param {Question} question
 * @returns {Promise<{ move?: string, fleet?: unknown, tries?: number }>}
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- The page's and Node's scripts use it.
function answer(question) {
  seedChance(question.seed ?? 0);
  if (question.ask === "fleet") {
    const hidden = typeof fleet === "function" ? fleet(question) : randomFleet(question);
    return Promise.resolve(hidden).then((ships) => ({ fleet: ships }));
  }
  addPlay(question);
  return Promise.resolve(move(question)).then((cell) => ({ move: show(cell), tries }));
}
