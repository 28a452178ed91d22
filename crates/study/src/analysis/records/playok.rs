//! PlayOK's records: tags as in chess, and numbered moves whose rows count from the bottom.

use quadrille_engine::Variant;
use quadrille_engine::mnk::Rules;
use quadrille_engine::notation::{MoveList, from_the_bottom};

use super::{BadRecord, LeftOut, Reading, excerpt, move_list, replay, rules_on};

/// Each choice of a side in Swap2 is one of these, and `--` is a turn with no stone.
const SIDES: [&str; 2] = ["black", "white"];

/// Its moves are often copied without the tags.
pub(super) fn is_one(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    text.contains("[gametype") || words.first() == Some(&"1.") && words.iter().any(is_side)
}

fn is_side(word: &&str) -> bool {
    SIDES.contains(word)
}

pub(super) fn read(text: &str) -> Result<Reading, BadRecord> {
    let (mut rest, mut left_out) = (text.trim_start(), Vec::new());
    let mut rules = Rules::GOMOKU_EXACT;
    while let Some((tag, after)) = rest.strip_prefix('[').and_then(|it| it.split_once("\"]")) {
        let size = tag.strip_prefix("gametype").and_then(|it| it.split(',').nth(1)).map(excerpt);
        if let Some(size) = size {
            rules = rules_on(&format!("{size}×{size}"), None, rules)?;
        }
        left_out.push(LeftOut::Details);
        rest = after.trim_start();
    }
    let (first, further) = rest.split_once('[').unwrap_or((rest, ""));
    let (sides, stones): (Vec<&str>, Vec<&str>) = first.split_whitespace().partition(is_side);
    left_out.extend((!sides.is_empty()).then_some(LeftOut::Sides));
    left_out.extend((!further.is_empty()).then_some(LeftOut::FurtherGames));
    let game = Variant::Mnk(rules);
    let moves = move_list::cells(&MoveList::new(&stones.join(" ")), game)?;
    let moves: Vec<_> = moves.into_iter().map(|cell| from_the_bottom(cell, rules.size())).collect();
    let mut reading = replay(game, &moves)?;
    left_out.into_iter().for_each(|part| reading.leave_out(part));
    Ok(reading)
}
