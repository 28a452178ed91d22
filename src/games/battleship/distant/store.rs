use leptos::prelude::*;
use quadrille_distant::{Battle, Command, Invitation, Objection};
use quadrille_engine::battleship::{Draft, Turns};
use quadrille_engine::{Cell, Seat};

use super::narrator::BattleNarrator;
use crate::games::battleship::guns::Guns;
use crate::games::battleship::shot_check::ShotCheck;
use crate::games::battleship::{LastFleet, Placing, Scene, house_rules};
use crate::store::distant::DistantGame;
use crate::words::{explain, t};

#[derive(Clone, Copy)]
pub struct DistantBattle {
    pub game: DistantGame,
    pub battle: Memo<Battle>,
    pub placing: Placing,
    pub guns: Guns,
    /// The seat whose grid is `Your waters`.
    pub near_seat: Memo<Seat>,
    pub is_placing: Memo<bool>,
    pub can_fire: Memo<bool>,
    pub own_scene: Memo<Scene>,
    pub enemy_scene: Memo<Scene>,
}

impl DistantBattle {
    pub fn new(invitation: Invitation) -> Self {
        let game = DistantGame::new(invitation, BattleNarrator);
        let battle =
            Memo::new(move |_| game.series().round.battle().expect("it is Battleship").clone());
        let near_seat = Memo::new(move |_| game.seat.get().unwrap_or_default());
        let is_placing = Memo::new(move |_| {
            game.is_your_turn() && !battle.read().has_committed(near_seat.get())
        });
        let can_fire =
            Memo::new(move |_| game.is_your_turn() && battle.read().may_fire(near_seat.get()));
        let aimed = RwSignal::new(Vec::new());
        Effect::watch(move || can_fire.get(), move |_, _, _| aimed.write().clear(), false);

        let own_scene = Memo::new(move |_| {
            let mut scene = scene(&battle.read(), near_seat.get());
            if let Some(fleet) = game.correspondence().own_fleet(&game.series()) {
                scene.chart.ships = fleet.ships().to_vec();
            } else if is_placing.get() {
                scene.chart.ships = game.correspondence().draft().ships().collect();
            }
            scene
        });
        let enemy_scene = Memo::new(move |_| {
            let mut scene = scene(&battle.read(), near_seat.get().other());
            scene.aimed.extend(aimed.get().into_iter().filter(|_| can_fire.get()));
            scene
        });
        let guns = Guns {
            announcer: game.app.announcer,
            check: ShotCheck::new(enemy_scene, game.refused),
            refused: game.refused,
            is_salvo: (house_rules(invitation.rules).turns == Turns::Salvo).into(),
            turn_length: Signal::derive(move || battle.read().turn_length()),
            aimed: aimed.into(),
            on_aim: Callback::new(move |cells| aimed.set(cells)),
            on_fire: Callback::new(move |cells| game.play(cells)),
        };
        let placing = placing(game);
        Effect::watch(move || is_placing.get(), move |_, _, _| placing.start_over(), false);
        Self {
            game,
            battle,
            placing,
            guns,
            near_seat,
            is_placing,
            can_fire,
            own_scene,
            enemy_scene,
        }
    }

    /// Whether this seat's fleet was hidden in another browser, which alone can answer for it.
    pub fn lacks_fleet(&self) -> bool {
        let (series, game) = (self.game.series(), self.game.correspondence());
        let has_hidden = game.seat().is_some_and(|you| self.battle.read().has_committed(you));
        has_hidden && !series.round.is_over() && game.own_fleet(&series).is_none()
    }

    pub fn hide_fleet(&self) {
        match self.placing.draft.get().finish(self.placing.touching.get()) {
            Ok(fleet) => {
                self.game.app.announcer.forget_all();
                self.game.run(Command::Hide(fleet));
            }
            Err(fault) => {
                let reason = t!("objection-own-secret", reason = explain(&fault.why()));
                self.game.app.announcer.refuse(reason);
            }
        }
    }

    /// A cell of the enemy's grid was chosen. As at the table, a first shot settles the fleet.
    pub fn choose(&self, cell: Cell) {
        if self.is_placing.get() {
            self.hide_fleet();
        }
        if !self.is_placing.get() && !self.game.series().round.is_over() && self.allows_fire() {
            self.guns.choose(cell);
        }
    }

    /// If it does not, it says why.
    pub fn allows_fire(&self) -> bool {
        let can_fire = self.can_fire.get();
        if !can_fire && self.game.seat.get().is_some() && !self.battle.read().has_begun() {
            self.game.app.announcer.refuse(t!("objection-other-secret"));
        } else if !can_fire {
            self.game.refuse(Objection::OutOfTurn);
        }
        can_fire
    }
}

fn placing(game: DistantGame) -> Placing {
    let draft = Memo::new(move |_| game.correspondence().draft());
    let arrange = move |draft: Draft| game.run(Command::Arrange(draft));
    let last_fleet = move || game.correspondence().last_fleet();
    let last_fleet = LastFleet {
        exists: Signal::derive(move || last_fleet().ships().next().is_some()),
        restore: Callback::new(move |()| arrange(last_fleet())),
    };
    let touching = house_rules(game.invitation.rules).touching;
    Placing::new(draft.into(), touching.into(), Callback::new(arrange), last_fleet)
}

/// A seat's waters as anyone may see them. Shots that have had no answer yet show as aimed.
fn scene(battle: &Battle, owner: Seat) -> Scene {
    let is_under_fire = battle.shooter() != owner;
    Scene {
        latest: battle.latest_reports(owner).len(),
        aimed: battle.unanswered().iter().copied().filter(|_| is_under_fire).collect(),
        ..Scene::new(battle.chart(owner), battle.rules())
    }
}
