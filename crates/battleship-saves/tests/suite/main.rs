#[path = "../../../table/tests/common/battles.rs"]
mod battles;
mod challenges;
mod daily;
mod fixtures;
mod memory;
mod paper_game;
#[path = "../../../table/tests/common/released.rs"]
mod released;
