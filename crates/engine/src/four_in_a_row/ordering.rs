//! Guesses which move will settle a position soonest. The solver's speed depends on little else.

use super::bits::{
    self, ACROSS, COLUMNS, EVEN_ROWS, ODD_ROWS, SLANTS, fours, half_made_lines, spread,
};
use super::board::Board;

/// What each feature of a move is worth. The constants below are places in it, and a feature with
/// two places has the opener's first.
pub(super) type Weights = [i32; 32];

/// Four places, from the edge to the centre.
const COLUMN: usize = 0;
/// Six places for each side, from the bottom.
const ROW: usize = 4;
const MAKES_ODD_THREAT: usize = 16;
const MAKES_EVEN_THREAT: usize = 18;
const FORCES_BLOCK: usize = 20;
const STACKS_THREATS: usize = 21;
const THREATENS_ONE_UP: usize = 22;
/// Two places: a threat on the other side's rows, and one on the mover's.
const WASTES_THREAT: usize = 23;
const SPOILS_PAIR: usize = 25;
const UNDER_PAIR: usize = 26;
const NEARS_OWN_THREAT: usize = 27;
const NEARS_OTHER_THREAT: usize = 28;
const ON_OPEN_ROW: usize = 29;
const ON_OPEN_DIAGONAL: usize = 30;
const ON_OWN_DISC: usize = 31;

/// For a mover who need only hold on, and one who must win. From `bench-four-in-a-row tune-order`.
#[rustfmt::skip]
pub(super) const WEIGHTS: [Weights; 2] = [
    [-4, 9, 14, 22, -12, -6, 5, -3, 1, -4, -1, -2, 4, 10, -6, -6, 20, 19, 15, 26, 38, 36, 12, -28, -38, 8, -2, 6, 5, 10, 6, 6],
    [2, 11, 19, 24, -3, 3, 12, 3, 2, -6, -8, -4, 0, 6, -6, 5, 34, 10, 6, 31, 38, 20, 3, -25, -56, 7, -1, 17, -3, 11, 8, 9],
];

/// What the moves of one position share.
pub(super) struct Ordering<'a> {
    board: &'a Board,
    weights: &'a Weights,
    /// The cells that would give the opponent a threat.
    other_pairs: u64,
    /// The cells of the lines that the mover could still make, in each of [`SLANTS`].
    open_lines: [u64; 3],
}

impl<'a> Ordering<'a> {
    #[inline(always)]
    pub(super) fn new(board: &'a Board, weights: &'a Weights) -> Self {
        let [row, down, up] = SLANTS;
        let pairs = |step| half_made_lines(board.other(), board.empty(), step);
        let open = |step| spread(fours(board.own | board.empty(), step), step);
        let other_pairs = pairs(row) | pairs(down) | pairs(up);
        Self { board, weights, other_pairs, open_lines: [open(row), open(down), open(up)] }
    }

    /// Higher for a move that should be tried sooner. `next` is the position after it.
    #[inline(always)]
    pub(super) fn promise(&self, next: &Board) -> i32 {
        let Self { board, weights, other_pairs, open_lines } = *self;
        let worth = |feature: usize, cells: u64| weights[feature] * i32::from(cells != 0);
        let (landing, side) = (next.filled ^ board.filled, usize::from(board.discs % 2));
        let place = landing.trailing_zeros();
        let (column, row) = ((place / ACROSS) as usize, (place % ACROSS) as usize);
        let (threats, above) = (next.other_threats, landing << 1);

        let mut promise = weights[COLUMN + column.min(COLUMNS as usize - 1 - column)]
            + weights[ROW + side * usize::from(bits::ROWS) + row]
            + worth(WASTES_THREAT + usize::from(side != row % 2), above & board.own_threats)
            + worth(SPOILS_PAIR, landing & other_pairs)
            + worth(UNDER_PAIR, above & other_pairs)
            + worth(NEARS_OWN_THREAT, above << 1 & threats)
            + worth(NEARS_OTHER_THREAT, above << 1 & next.own_threats)
            + worth(ON_OPEN_ROW, landing & open_lines[0])
            + worth(ON_OPEN_DIAGONAL, landing & open_lines[1])
            + worth(ON_OPEN_DIAGONAL, landing & open_lines[2])
            + worth(ON_OWN_DISC, landing >> 1 & board.own);
        // A threat just over the opponent's can never be used.
        let made = threats & !board.own_threats & !(next.own_threats << 1);
        if made != 0 {
            let lasting = made & !next.moves();
            promise += worth(MAKES_ODD_THREAT + side, lasting & ODD_ROWS)
                + worth(MAKES_EVEN_THREAT + side, lasting & EVEN_ROWS)
                + worth(FORCES_BLOCK, made ^ lasting)
                + worth(STACKS_THREATS, made & (threats << 1 | threats >> 1))
                + worth(THREATENS_ONE_UP, lasting & next.moves() << 1);
        }
        promise
    }
}
