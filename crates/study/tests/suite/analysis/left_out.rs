//! No move of a record is dropped unsaid.

use quadrille_engine::mnk::GOMOKU;
use quadrille_study::analysis::records::{self, BadRecord, LeftOut};

fn left_out(text: &str) -> Result<Vec<LeftOut>, BadRecord> {
    records::read(text, GOMOKU.default_variant()).map(|reading| reading.left_out)
}

#[test]
fn a_damaged_last_move_of_a_psq_is_no_note() {
    for last in ["10,", "1O,1O,0"] {
        let read = left_out(&format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n{last}"));
        assert!(matches!(read, Err(BadRecord::BadLine { line: 4, .. })), "{last}: {read:?}");
    }
}

#[test]
fn a_pass_in_a_variation_is_told_from_one_in_the_main_line() {
    let in_variation = left_out("(;SZ[15];B[hh](;W[ii];B[jj])(;W[];B[aa]))");
    assert_eq!(in_variation, Ok(vec![LeftOut::EndsOfVariations]));
    let in_main_line = left_out("(;SZ[15];B[hh];W[ii](;B[];W[aa])(;B[jj];W[kk]))");
    assert_eq!(in_main_line, Ok(vec![LeftOut::Pass(3), LeftOut::MainLine]));
}

#[test]
fn an_illegal_move_is_numbered_without_swap2s_choices() {
    let read = left_out("gomoku-swap2: h8 i9 j10 take-white g7 g7");
    assert!(matches!(read, Err(BadRecord::Illegal { number: 5, .. })), "{read:?}");
}
