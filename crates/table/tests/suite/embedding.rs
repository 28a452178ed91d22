use quadrille_engine::GameId;
use quadrille_engine::mnk::{GOMOKU, TIC_TAC_TOE};
use quadrille_table::{BadEmbedding, Controller, Embedding};

#[test]
fn every_game_can_be_embedded_at_every_strength() {
    for &game in GameId::ALL {
        for strength in Controller::ladder(game.default_variant()) {
            let address = Embedding { game, strength }.address("en");
            let fragment = &address[address.find('#').unwrap()..];
            assert_eq!(Embedding::parse(fragment), Some(Ok(Embedding { game, strength })));
        }
    }
    let full = Embedding { game: GOMOKU, strength: Controller::CLEVER };
    assert_eq!(full.address("ru"), "ru/gomoku/#/embed/gomoku/full");
}

#[test]
fn an_address_that_is_typed_by_hand_is_read_or_its_fault_is_named() {
    let gomoku = |strength| Some(Ok(Embedding { game: GOMOKU, strength }));
    for (fragment, read) in [
        ("#/embed/gomoku", gomoku(Controller::FIRST_RUNG)),
        ("#/embed/Gomoku/Full/", gomoku(Controller::CLEVER)),
        ("#/embed/gomoku/clever", gomoku(Controller::CLEVER)),
        ("#/embed/gomoku/full?from=blog", gomoku(Controller::CLEVER)),
        ("#/embed", Some(Err(BadEmbedding::Game))),
        ("#/embed/chess/hard", Some(Err(BadEmbedding::Game))),
        ("#/embed/gomoku/human", Some(Err(BadEmbedding::Strength(GOMOKU)))),
        ("#/embed/gomoku/hard/ru", Some(Err(BadEmbedding::Strength(GOMOKU)))),
        ("#/embed/tic-tac-toe/master", Some(Err(BadEmbedding::Strength(TIC_TAC_TOE)))),
        ("#/embedded", None),
        ("#/gomoku", None),
    ] {
        assert_eq!(Embedding::parse(fragment), read, "{fragment}");
    }
}
