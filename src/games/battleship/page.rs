//! The page of a battle, whoever the opponent is.

use leptos::prelude::*;
use quadrille_engine::{Cell, Seat};

use super::curtain::Curtain;
use super::guns::Guns;
use super::options::FiringOptions;
use super::shot_form::ShotForm;
use super::sides::Sides;
use super::{Placing, RULE_PICTURES, Scene};
use crate::components::ui::Button;
use crate::components::{GamePage, PageParts, focus_board};
use crate::store::Headline;
use crate::words::t;

/// What the person looking may see and do. The table and a distant game each work that out.
#[derive(Clone, Copy)]
pub struct BattleStore {
    pub placing: Placing,
    pub guns: Guns,
    pub phase: Memo<Phase>,
    /// The seat whose grid is `Your waters`.
    pub near_seat: Memo<Seat>,
    pub own_scene: Memo<Scene>,
    pub enemy_scene: Memo<Scene>,
    pub shows_all_chances: RwSignal<bool>,
    pub curtain: Option<Curtain>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Phase {
    /// Someone at this device may still arrange a fleet.
    pub is_hiding: bool,
    /// And it is the person looking.
    pub is_placing: bool,
    /// And they must say when they have finished.
    pub needs_done: bool,
    pub takes_typed_shots: bool,
}

#[component]
pub fn BattlePage<S: PageParts>(
    store: S,
    battle: BattleStore,
    #[prop(into)] on_done: Callback<()>,
    /// What the coach's marks mean, while there are any.
    #[prop(optional, into)]
    legend: ViewFn,
    // These are as a `GamePage`'s.
    #[prop(into)] prompt: Signal<Headline>,
    #[prop(optional, into)] aside: ViewFn,
    #[prop(optional, into)] tools: ViewFn,
    #[prop(optional, into)] folds: ViewFn,
) -> impl IntoView {
    let BattleStore { placing, guns, phase, .. } = battle;
    let Guns { can_fire, is_salvo, .. } = guns;

    // An upright screen has room for one large grid, so the player turns from one to the other.
    let has_turned_to_own = RwSignal::new(false);
    Effect::new(move || has_turned_to_own.set(placing.is_by_hand.get()));
    let shows_own_grid =
        Memo::new(move |_| has_turned_to_own.get() || (phase.get().is_hiding && !can_fire.get()));
    let class = move || {
        let hiding = if phase.get().is_hiding { " hiding" } else { "" };
        format!("battle{hiding}{}", if is_salvo.get() { " salvo" } else { "" })
    };

    let step = Memo::new(move |_| {
        let Phase { is_placing, needs_done, .. } = phase.get();
        match (can_fire.get(), shows_own_grid.get()) {
            _ if needs_done => Some(Step::Done),
            (false, _) => None,
            _ if !guns.aimed.read().is_empty() => Some(Step::FireSalvo),
            (true, true) => Some(Step::ToBattle),
            (true, false) => is_placing.then_some(Step::MoveShips),
        }
    });
    let turn_to = move |own| {
        has_turned_to_own.set(own);
        focus_board();
    };
    let offers = move |wanted| move || step.get() == Some(wanted);
    let actions = move || {
        view! {
            <Show when=offers(Step::Done)>
                <Button primary=move || placing.is_complete() on_press=on_done>{t!("done")}</Button>
            </Show>
            <Show when=offers(Step::FireSalvo)>
                <Button primary=move || guns.shots_to_aim() == 0 on_press=move || guns.fire_salvo()>
                    {t!("fire-salvo")}
                </Button>
            </Show>
            <Show when=offers(Step::ToBattle)>
                <Button class="swaps-grids" primary=true on_press=move || turn_to(false)>
                    {t!("to-battle")}
                </Button>
            </Show>
            <Show when=offers(Step::MoveShips)>
                <Button class="swaps-grids quiet" on_press=move || turn_to(true)>
                    {t!("move-ships")}
                </Button>
            </Show>
        }
    };
    let on_cells = move |cells: Vec<Cell>| {
        has_turned_to_own.set(false);
        guns.take_typed(&cells)
    };
    let folds = move || view! { {folds.run()} <FiringOptions /> };
    view! {
        <GamePage store class prompt actions aside tools rule_pictures=RULE_PICTURES folds>
            <Sides battle standing=store.standing() shows_own_grid has_turned_to_own />
            <div class="aids">
                {legend.run()}
                <ShotForm
                    is_offered=move || phase.get().takes_typed_shots
                    on_cells
                    most=guns.turn_length
                    only_aims=is_salvo
                    on_fire=move || guns.fire_salvo()
                />
            </div>
        </GamePage>
    }
}

/// The turn line's one button.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Done,
    FireSalvo,
    ToBattle,
    MoveShips,
}
