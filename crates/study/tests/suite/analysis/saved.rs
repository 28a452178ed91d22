use quadrille_engine::Seat;
use quadrille_study::analysis::{Analyses, Analysis};
use quadrille_table::format::Stored;
use quadrille_table::format::{self, Reading, migration};

use crate::analysis::support::*;

/// Each is different.
fn studies(count: usize) -> Vec<Analysis> {
    let cells = empty("gomoku").record().legal_moves();
    cells[..count].iter().map(|cell| with_lines("gomoku", &[&cell.to_string()])).collect()
}

fn opened(studies: &[Analysis]) -> Analyses {
    let mut saved = Analyses::default();
    studies.iter().for_each(|study| saved.open(study.clone()));
    saved
}

fn reloaded(saved: &Analyses) -> Analyses {
    let reading = format::read(Analyses::NAME, &format::write(saved));
    assert_eq!(reading, Reading::Whole(saved.clone()));
    reading.value().unwrap()
}

fn set_up_a_stone(saved: &mut Analyses) {
    saved.begin_set_up();
    let cell = "O15".parse().unwrap();
    saved.edit(|it| *it = it.rearranged(|tokens| tokens.set(cell, Some(Seat::First))).unwrap());
}

#[test]
fn opening_an_analysis_keeps_the_one_before_it_once() {
    let all = studies(2);
    let saved = opened(&[0, 1, 0, 0].map(|at| all[at].clone()));
    assert_eq!((saved.shown(), saved.earlier()), (&all[0], &all[1..]));
}

#[test]
fn edits_are_undone_after_a_reload_and_leave_the_studies_alone() {
    let study = studies(1).remove(0);
    let game = with_lines("gomoku", &["A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 K1 L1 M1 N1"]);
    let mut saved = opened(&[study.clone(), game.clone()]);
    for at in (1..=13).rev() {
        saved.edit(|board| board.go_to(at));
        saved.edit(Analysis::delete);
    }
    assert_eq!((saved.shown().move_count(), saved.earlier()), (0, &[study][..]));
    let mut saved = reloaded(&saved);
    (0..13).for_each(|_| saved.undo());
    assert_eq!(outline(saved.shown()), outline(&game));
    saved.redo();
    assert_eq!(saved.shown().move_count(), 12);
    saved.edit(|board| board.play("H8".parse().unwrap())).unwrap();
    assert!(!saved.can_redo());
}

#[test]
fn undoing_the_opening_of_a_study_keeps_it() {
    let all = studies(2);
    let mut saved = opened(&all);
    saved.undo();
    assert_eq!((saved.shown(), saved.earlier()), (&all[0], &all[1..]));
}

#[test]
fn a_full_list_drops_nothing_until_a_study_is_deleted() {
    let all = studies(Analyses::MOST_EARLIER + 2);
    let mut saved = reloaded(&opened(&all));
    assert_eq!(saved.earlier().len(), all.len() - 1);
    assert!(!saved.has_room());
    all[..2].iter().for_each(|study| saved.delete(study));
    assert!(saved.has_room());
}

#[test]
fn setting_up_leaves_the_board_until_a_changed_position_is_done() {
    let before = opened(&studies(1));
    let mut saved = before.clone();
    saved.begin_set_up();
    assert!(!saved.finish_set_up());
    set_up_a_stone(&mut saved);
    saved.cancel_set_up();
    assert_eq!(saved, before);

    set_up_a_stone(&mut saved);
    let mut saved = reloaded(&saved);
    assert!(saved.finish_set_up());
    assert_eq!((saved.shown().start().tokens().len(), saved.earlier()), (2, &studies(1)[..]));
}

#[test]
fn merging_keeps_the_board_and_every_study_once() {
    let all = studies(80);
    let (mut ours, mut theirs) = (opened(&all[..45]), opened(&all[40..]));
    set_up_a_stone(&mut theirs);
    ours.merge(theirs.clone());
    assert_eq!((ours.shown(), ours.earlier().len()), (&all[44], all.len()));
    let mut others = all.iter().chain([theirs.shown()]).filter(|&study| *study != all[44]);
    assert!(others.all(|study| ours.earlier().contains(study)));

    let once = ours.clone();
    ours.merge(theirs.clone());
    ours.merge(once.clone());
    assert_eq!(ours, once);
}

#[test]
fn merging_fills_a_blank_board() {
    let all = studies(3);
    let (mut ours, theirs) = (opened(&[0, 2].map(|at| all[at].clone())), opened(&all[1..]));
    ours.open(empty("ultimate"));
    for _ in 0..2 {
        ours.merge(theirs.clone());
        assert_eq!((ours.shown(), ours.earlier()), (&all[2], &all[..2]));
    }
}

/// Never edit this: it is as a release wrote it.
#[test]
fn a_released_save_opens_whole() {
    let code = "2137206c0q00qf0s00y20p02y300adnh/6";
    let text = format!(r#"{{"version":1,"data":{{"board":"{code}","earlier":["{code}"]}}}}"#);
    let text =
        migration::current_text(Analyses::NAME, |key| (key == "analysis").then(|| text.clone()));
    let saved = format::read::<Analyses>(Analyses::NAME, &text.unwrap());
    let studies = saved.map(|saved| [saved.shown(), &saved.earlier()[0]].map(Analysis::to_code));
    assert_eq!(studies, Reading::Whole([code; 2].map(String::from)));
}

#[test]
fn undo_takes_no_move_out_of_a_study_that_was_put_away() {
    let mut saved = Analyses::default();
    for cell in ["H8", "I9"] {
        saved.edit(|board| board.play(cell.parse().unwrap())).unwrap();
    }
    let study = saved.shown().clone();
    saved.open(empty("gomoku"));
    (0..3).for_each(|_| saved.undo());
    assert_eq!(saved.shown(), &study);
}

#[test]
fn a_study_that_is_deleted_for_good_does_not_come_back() {
    let all = studies(2);
    let mut saved = opened(&all);
    saved.delete(&all[0]);
    saved.undo();
    assert_eq!((saved.shown().is_blank(), saved.earlier()), (true, &all[1..]));
    saved.delete(&all[1]);
    assert!(!saved.can_redo());
}
