use leptos::prelude::*;
use quadrille_table::GameId;

use super::line_layout::layout;
use crate::reactive::nothing;
use crate::store::GameStore;

pub(crate) fn page() -> AnyView {
    layout(GameStore::new(GameId::Gomoku), "Rules", nothing())
}
