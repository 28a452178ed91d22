//! What a player is told while the friend's device is silent past its time.

use leptos::prelude::*;
use quadrille_distant::{Correspondence, GRACE_MS, Invitation, Reach, Series};

use super::PostOffice;
use super::post_office::ROUND_MS;
use crate::browser::clock;
use crate::words::{clock_time, t};

/// A device that is there owns up within this long, so nothing is said of a claim before.
const LAG_MS: u32 = 3_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    InSeconds(u32),
    Due,
    /// The relays are being asked once more.
    Checking,
    Unreached,
}

impl Claim {
    pub fn words(self) -> String {
        match self {
            Self::InSeconds(seconds) => t!("claim-soon", time = clock_time(seconds)),
            Self::Due => t!("claim-due"),
            Self::Checking => t!("claim-checking"),
            Self::Unreached => t!("claim-unreached"),
        }
    }
}

pub(super) fn follow_claim(
    office: PostOffice,
    invitation: Invitation,
    game: Memo<Correspondence>,
    series: Memo<Series>,
) -> Memo<Option<Claim>> {
    let tick = Trigger::new();
    if invitation.clock.is_some() {
        clock::every(ROUND_MS, move || tick.notify());
    }
    Memo::new(move |_| {
        tick.track();
        let situation = office.situation(invitation);
        let wait = game.read().wait_to_claim(&series.read(), situation)?;
        (wait <= GRACE_MS - LAG_MS).then(|| match situation.reach {
            _ if office.is_claiming(invitation) => Claim::Checking,
            Reach::Unreached => Claim::Unreached,
            Reach::Trying | Reach::Reached if wait > 0 => Claim::InSeconds(wait.div_ceil(1000)),
            Reach::Trying => Claim::Checking,
            Reach::Reached => Claim::Due,
        })
    })
}
