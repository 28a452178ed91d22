use leptos::prelude::*;

use crate::components::controls::paragraph;
use crate::components::game_tree::GameTree;
use crate::components::messages::MessageLine;
use crate::components::paper_adviser::PaperAdviser;

const MINIMAX: &str = "In tic-tac-toe nothing is hidden, so the computer can try every move, every reply, and so on to the \
    end. A position is worth the best of its moves, taking it that the opponent does the same. That is minimax.";
const ALPHA_BETA: &str = "Once one reply refutes a move, the other replies cannot matter, so they are skipped. That is \
    alpha-beta pruning. Play a few moves, then open a branch to see what was pruned.";
const COUNTING: &str = "In Battleship the ships are hidden, so the computer counts every way that five ships could lie, \
    given the reports so far. The share of those layouts that cover a cell is the chance of a hit there.";
const ADVISER: &str = "Mark some shots and watch the count fall. This grid is saved, so it can also advise you in a game \
    on paper: enter each of your shots, in order, with what you were told.";
const BIGGER: &str = "Gomoku and Ultimate have too many positions to search to the end. There the computer looks as far \
    as a second allows and estimates the rest. Choose “Show the computer's view” in any game to watch it.";

pub(crate) fn page() -> AnyView {
    view! {
        <div class="prose">
            <section class="sheet-of-paper">
                <h2>"Looking ahead"</h2>
                {paragraph("", MINIMAX)}
                {paragraph("", ALPHA_BETA)}
                <GameTree />
            </section>
            <section class="sheet-of-paper">
                <h2>"Counting what is hidden"</h2>
                {paragraph("", COUNTING)}
                {paragraph("", ADVISER)}
                <PaperAdviser />
                <MessageLine />
            </section>
            <section class="sheet-of-paper"><h2>"When the tree is too big"</h2> {paragraph("", BIGGER)}</section>
        </div>
    }
    .into_any()
}
