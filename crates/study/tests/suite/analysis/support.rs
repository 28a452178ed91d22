use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille_engine::GameId;
use quadrille_study::analysis::Analysis;

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

pub(crate) fn empty(game: &str) -> Analysis {
    Analysis::empty(game.parse().unwrap()).unwrap()
}

/// Plays each line from the start.
pub(crate) fn with_lines(game: &str, lines: &[&str]) -> Analysis {
    let mut analysis = empty(game);
    for line in lines {
        analysis.go_to(0);
        line.split(' ').for_each(|cell| analysis.play(cell.parse().unwrap()).unwrap());
    }
    analysis
}

/// The runs, each after a `>` for every variation that it lies in.
pub(crate) fn outline(analysis: &Analysis) -> String {
    let name = |&id: &usize| analysis.move_to(id).unwrap().1.to_string();
    let runs = analysis.runs().into_iter();
    runs.map(|run| {
        ">".repeat(run.level) + &run.nodes.iter().map(name).collect::<Vec<_>>().join(" ")
    })
    .collect::<Vec<_>>()
    .join(" | ")
}

/// Each game that has an analysis board, and some other rules.
pub(crate) fn every_kind() -> Vec<String> {
    let usual = GameId::ALL.iter().map(|game| game.default_variant());
    let names = usual.filter(|game| !game.has_secrets()).map(|game| game.to_string());
    names
        .chain(["misere", "renju", "gomoku-swap2", "dots-2-2", "dots-2-3"].map(Into::into))
        .collect()
}

pub(crate) fn trees<S: ToString>(games: &[S]) -> impl Strategy<Value = Analysis> + use<S> {
    let games: Vec<_> = games.iter().map(ToString::to_string).collect();
    let steps = prop::collection::vec((0..12_u8, any::<usize>()), 1..60);
    (prop::sample::select(games), steps).prop_map(|(game, steps)| {
        let mut analysis = empty(&game);
        for (kind, pick) in steps {
            let legal = analysis.record().legal_moves();
            match kind {
                0 | 1 => analysis.go_to(pick % (analysis.move_count() + 1)),
                2 => analysis.promote(),
                3 if pick % 3 == 0 => analysis.delete(),
                _ if legal.is_empty() => {}
                _ => analysis.play(legal[pick % legal.len()]).unwrap(),
            }
        }
        analysis
    })
}
