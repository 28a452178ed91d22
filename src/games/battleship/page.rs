//! The page of a battle, whoever the opponent is.

use leptos::prelude::*;
use quadrille_engine::{Cell, Seat};

use super::curtain::Curtain;
use super::guns::Guns;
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
    // These are as a `GamePage`'s.
    #[prop(into)] prompt: Signal<Headline>,
    #[prop(optional, into)] aside: ViewFn,
    #[prop(optional, into)] tools: ViewFn,
    #[prop(into)] folds: ViewFn,
) -> impl IntoView {
    let BattleStore { placing, guns, phase, .. } = battle;
    let Guns { can_fire, is_salvo, .. } = guns;

    // A narrow screen has room for one large grid, and a whole fleet may still be rearranged.
    let has_turned_to_enemy = RwSignal::new(false);
    let arrangement = Memo::new(move |_| (placing.draft.get(), placing.held()));
    Effect::watch(move || arrangement.get(), move |_, _, _| has_turned_to_enemy.set(false), false);
    let shows_own_grid =
        Memo::new(move |_| phase.get().is_hiding && !(has_turned_to_enemy.get() && can_fire.get()));
    let class = move || {
        let large = if shows_own_grid.get() { "own-grid-large" } else { "enemy-grid-large" };
        let placing = if phase.get().is_placing { " placing" } else { "" };
        format!("battle {large}{placing}{}", if is_salvo.get() { " salvo" } else { "" })
    };

    let to_battle = move || {
        has_turned_to_enemy.set(true);
        focus_board();
    };
    let is_aiming = move || {
        is_salvo.get() && can_fire.get() && (!shows_own_grid.get() || !guns.aimed.read().is_empty())
    };
    let actions = move || {
        view! {
            <Show when=move || phase.get().needs_done>
                <Button primary=move || placing.is_complete() on_press=on_done>{t!("done")}</Button>
            </Show>
            <Show when=move || shows_own_grid.get() && can_fire.get()>
                <Button primary=true class="narrow-only" on_press=to_battle>{t!("to-battle")}</Button>
            </Show>
            <Show when=is_aiming>
                <Button primary=true on_press=move || guns.fire_salvo()>{t!("fire-salvo")}</Button>
            </Show>
        }
    };
    let on_cells = move |cells: Vec<Cell>| guns.take_typed(&cells);
    let tools = move || {
        view! {
            {tools.run()}
            <Show when=move || phase.get().takes_typed_shots>
                <ShotForm
                    on_cells
                    most=guns.turn_length
                    only_aims=is_salvo
                    on_fire=move || guns.fire_salvo()
                />
            </Show>
        }
    };
    view! {
        <GamePage store class prompt actions aside tools rule_pictures=RULE_PICTURES folds>
            <Sides battle standing=store.standing() shows_own_grid has_turned_to_enemy />
        </GamePage>
    }
}
