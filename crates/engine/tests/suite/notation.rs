//! Lists of moves as people write them.

use quadrille_engine::notation::MoveList;

fn read(game: &str, text: &str) -> String {
    match MoveList::new(text).cells(game.parse().unwrap()) {
        Ok(cells) => format!("{cells:?}"),
        Err(fault) => fault.to_string(),
    }
}

#[test]
fn cells_read_however_they_are_written() {
    for text in [
        "h8i9j10",
        " H8 I9 J10\r\n",
        "h8,i9, j10.",
        "1. h8 i9 2. j10",
        "1) h8 2) i9 3) j10 4)",
        "1 h8 i9 2 j10 1/2-1/2",
        "1.h8\n2.i9\n\n3.j10 1-0",
        "H 8; I-9; Ｊ１０",
        "Renju: h8 i9 j10",
    ] {
        assert_eq!(read("gomoku", text), "[H8, I9, J10]", "{text:?}");
    }
}

#[test]
fn an_address_counts_rows_from_the_bottom() {
    for text in ["https://www.gomocalc.com/#/h8i9a1", "playok.com/p/?g=gm+h8i9a1#2"] {
        assert_eq!(read("renju", text), "[H8, I7, A15]");
        assert_eq!(read("ultimate", text), "these are moves of gomoku");
    }
}

#[test]
fn four_in_a_row_reads_by_columns_or_with_rows_from_either_end() {
    for text in [
        "4453",
        "4, 4, 5, 3.",
        "1. 4 4 2. 5 3",
        "4.4.5.3",
        "4. 4. 5. 3.",
        "445. 3",
        "D D E C",
        "ddec",
        "1. d d 2. e c 0-1",
        "d1 d2 e1 c1",
        "d d2 e c1",
        "d6 d5 e6 c6",
    ] {
        assert_eq!(read("four-in-a-row", text), "[D6, D5, E6, C6]", "{text:?}");
    }
}

#[test]
fn nothing_that_may_be_a_move_is_passed_over() {
    for (game, text, fault) in [
        ("gomoku", "h8 oops i9", "move 2, \"oops\""),
        ("gomoku", "h8 9 j10", "move 2, \"9\""),
        ("gomoku", "h8 i9 j", "move 3, \"j\""),
        ("gomoku", "h8 ж9", "move 2, \"ж9\""),
        ("gomoku", "h8 i0", "move 2, \"i0\""),
        ("gomoku", "h8 1-0 i9", "move 2, \"0\""),
        ("four-in-a-row", "4403", "move 3, \"4403\""),
        ("four-in-a-row", "d h", "move 2, \"h\""),
    ] {
        assert_eq!(read(game, text), format!("{fault}, is not a move"));
    }
}
