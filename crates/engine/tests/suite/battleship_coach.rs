//! Hints, heat maps and grades, checked against the exact odds.

use quadrille_engine::battleship::{Draft, Fleet, GRID, Report, ShotResult};
use quadrille_engine::protocol::{Advice, Answer, Ask, Grade, Idea, Level, Mark, Verdict};

use crate::battleship_support::{
    ask, ask_json, belief, cells, fire, hunt, mean, mover, odds, question,
};

fn advise(shots: &[Report], touching: bool, count: Option<u32>) -> Advice {
    let mut question = question(Ask::Advise, shots, touching);
    question.count = count;
    let Answer::Advice(advice) = ask(&question) else { panic!("not advice") };
    advice
}

fn grade(shots: &[Report], touching: bool, known: usize, count: Option<u32>) -> Grade {
    let mut question = question(Ask::Grade, shots, touching);
    (question.known, question.count) = (Some(known as u32), count);
    let Answer::Grade(grade) = ask(&question) else { panic!("not a grade") };
    grade
}

fn game(level: Level, seed: u64, touching: bool) -> Vec<Report> {
    hunt(&mover(level, seed, touching), &Fleet::random(seed, touching), seed % 4 < 2)
}

fn reports(misses: &str, hits: &str) -> Vec<Report> {
    let all = |names, result| cells(names).into_iter().map(move |cell| Report { cell, result });
    all(misses, ShotResult::Miss).chain(all(hits, ShotResult::Hit)).collect()
}

#[test]
fn a_poor_shot_is_given_its_idea() {
    for (misses, hits, shot, idea, shown) in [
        ("", "E5", "A1", Idea::FinishShip, "E5"),
        ("J9 I10", "", "J10", Idea::NoRoom, "J10"),
        ("", "", "A1", Idea::OpenWater, ""),
        ("B2 D4 F6 H8 C7", "", "A2", Idea::Parity, "J10"),
    ] {
        let shots = [reports(misses, hits), reports(shot, "")].concat();
        let Grade { insight, best, .. } = grade(&shots, true, shots.len() - 1, None);
        let insight = insight.unwrap_or_else(|| panic!("{shot} after {misses} {hits}"));
        assert_eq!((insight.idea, insight.line), (idea, vec![best.cell]));
        let shown = cells(shown).pop().unwrap_or(best.cell);
        assert!(insight.bands.concat().contains(&shown), "{idea:?}");
    }
    assert_eq!(grade(&reports("E5", ""), true, 0, None).insight, None);
}

#[test]
fn a_hints_marks_and_reason_are_the_exact_odds() {
    for (seed, touching) in [(0, true), (1, false), (2, true)] {
        let shots = game(Level::Medium, seed, touching);
        for known in 8..shots.len() {
            let (advice, odds) =
                (advise(&shots[..known], touching, None), odds(&shots[..known], touching));
            assert_eq!(advice.marks.len(), 100 - known);
            for mark in &advice.marks {
                let covering = odds.cells[GRID.index(mark.cell)];
                let exact = 1000.0 * covering as f64 / odds.layouts as f64;
                assert!((f64::from(mark.per_mille) - exact).abs() < 1.0);
                assert_eq!(
                    (mark.per_mille == 0, mark.per_mille == 1000),
                    (covering == 0, covering == odds.layouts)
                );
            }
            let hint = advice.marks.iter().find(|mark| [mark.cell] == advice.best[..]).unwrap();
            let claim = match hint.per_mille {
                1000 => "every fleet".to_owned(),
                995.. => "over 99%".to_owned(),
                chance => format!("{}%", (chance + 5) / 10),
            };
            assert!(
                advice.reason.starts_with(&format!("{}: {claim}", hint.cell)),
                "{}",
                advice.reason
            );
            let best = advice.marks.iter().map(|mark| mark.per_mille).max().unwrap();
            assert!(advice.reason.contains("is likelier") || best < hint.per_mille + 10);
        }
    }
}

#[test]
fn the_same_reports_give_the_same_hints_whatever_the_fleet_seed_or_history() {
    let fleets = [Fleet::random(1, true), Fleet::random(2, true)];
    let water =
        GRID.cells().filter(|&cell| fleets.iter().all(|fleet| fleet.ship_at(cell).is_none()));
    let water: Vec<_> = water.step_by(3).collect();
    let [first, second] = [0, 1].map(|index| {
        let mut question = question(Ask::Advise, &fire(&fleets[index], &water), true);
        question.seed = index as u64;
        question.history = crate::battleship_support::history([fleets[index]; 3]);
        ask(&question)
    });
    assert_eq!(first, second);
}

#[test]
fn a_hint_is_never_criticised() {
    for (seed, (touching, count)) in
        (0..).zip([(true, 1), (false, 1), (true, 5), (false, 5), (true, 2)])
    {
        let (fleet, mut fired) = (Fleet::random(seed, touching), cells("A1 C4 D8 F3 G6 I9"));
        while fire(&fleet, &fired).iter().filter_map(|shot| shot.sunk()).count() < 5 {
            let known = fired.len();
            fired.extend(advise(&fire(&fleet, &fired), touching, Some(count)).best);
            let shots = fire(&fleet, &fired);
            for last in known..shots.len() {
                let grade = grade(&shots[..=last], touching, known, Some(count));
                assert_eq!(grade.verdict, Verdict::Good, "{}", grade.comment);
            }
        }
    }
}

#[test]
fn a_grade_tells_wasted_from_poor_from_fair() {
    let before = reports("A2 B1 C3 G7 H2 B8", "E5");
    for (cell, verdict) in
        [("A1", Verdict::Wasted), ("J10", Verdict::Mistake), ("E4", Verdict::Good)]
    {
        let grade = grade(&[before.clone(), reports(cell, "")].concat(), true, before.len(), None);
        assert_eq!((grade.verdict, grade.played.cell), (verdict, cells(cell)[0]));
        assert!(grade.comment.starts_with(cell));
        assert_eq!(grade.marks, advise(&before, true, None).marks);
        assert!(grade.marks.contains(&grade.played));
        assert!(grade.marks.iter().all(|mark| mark.per_mille <= grade.best.per_mille));
    }
}

#[test]
fn a_salvo_is_judged_by_what_was_known_and_by_its_size() {
    let before = reports("C3 G7 H2 B8 D5", "E5 F5");
    let salvo = [before.clone(), reports("", "G5"), reports("F9", "")].concat();
    assert_eq!(grade(&salvo, true, before.len(), Some(5)).marks, advise(&before, true, None).marks);
    let alone = [before.clone(), reports("E8", "")].concat();
    let verdicts = [None, Some(5)].map(|count| grade(&alone, true, before.len(), count).verdict);
    assert_eq!(verdicts, [Verdict::Mistake, Verdict::Good]);
}

/// Grades a salvo at the cells of these ranks, and gives all cells from the likeliest down.
fn graded_salvo(ranks: [usize; 5]) -> (Vec<Grade>, Vec<Mark>) {
    let fleet = Fleet::random(3, true);
    let mut fired: Vec<_> = game(Level::Medium, 3, true)[..20].iter().map(|it| it.cell).collect();
    let mut ranked = advise(&fire(&fleet, &fired), true, None).marks;
    ranked.sort_by_key(|mark| 1000 - mark.per_mille);
    assert!(ranked[4].per_mille > ranked[5].per_mille, "the five likeliest cells stand out");
    fired.extend(ranks.map(|rank| ranked[rank].cell));
    let shots = fire(&fleet, &fired);
    ((20..25).map(|last| grade(&shots[..=last], true, 20, Some(5))).collect(), ranked)
}

#[test]
fn a_salvo_on_the_likeliest_cells_is_the_best_in_any_order() {
    for ranks in [[0, 1, 2, 3, 4], [4, 3, 2, 1, 0], [2, 4, 0, 3, 1]] {
        for grade in graded_salvo(ranks).0 {
            assert_eq!((grade.verdict, grade.best), (Verdict::Good, grade.played));
            assert!(!grade.comment.contains(';'), "{} names a rival", grade.comment);
        }
    }
}

#[test]
fn any_salvo_is_measured_against_each_of_the_likeliest_cells_once() {
    for ranks in [[70, 0, 1, 2, 3], [70, 4, 3, 2, 1], [0, 60, 1, 30, 9], [10, 20, 30, 40, 50]] {
        let (grades, ranked) = graded_salvo(ranks);
        let best: u32 = grades.iter().map(|grade| grade.best.per_mille).sum();
        assert_eq!(best, ranked[..5].iter().map(|mark| mark.per_mille).sum::<u32>());
        for (index, grade) in grades.iter().enumerate() {
            assert!(grade.best.per_mille >= grade.played.per_mille);
            assert!(grades[..index].iter().all(|earlier| earlier.played != grade.best));
            assert!(grade.comment.contains(&grade.best.cell.to_string()), "{}", grade.comment);
        }
    }
}

#[test]
fn luck_averages_zero_on_uniform_fleets() {
    // The opening is left out only because its odds take longest.
    let lucks = (0..80).map(|seed| {
        let (touching, level) =
            (seed % 2 == 0, if seed % 3 == 0 { Level::Easy } else { Level::Clever });
        let shots = game(level, seed, touching);
        let luck = |last: usize| {
            let chance = grade(&shots[..=last], touching, last, None).played.per_mille;
            f64::from(shots[last].is_hit()) - f64::from(chance) / 1000.0
        };
        (10..shots.len()).map(luck).sum()
    });
    let (luck, error) = mean(lucks);
    assert!(luck.abs() < 3.0 * error && error < 0.35, "{luck} ± {error}");
}

#[test]
fn without_history_clevers_belief_is_close_to_the_exact_odds() {
    let mut errors = Vec::new();
    for seed in 0..8 {
        let touching = seed % 2 == 0;
        let shots = game(Level::Clever, seed, touching);
        for known in 8..shots.len() {
            let exact = advise(&shots[..known], touching, None).marks;
            for (believed, exact) in belief(&shots[..known], touching, &[]).iter().zip(exact) {
                assert_eq!(believed.cell, exact.cell);
                for extreme in [0, 1000] {
                    assert_eq!(believed.per_mille == extreme, exact.per_mille == extreme);
                }
                let error = believed.per_mille.abs_diff(exact.per_mille);
                assert!(error < 100, "{believed:?} for {exact:?} after {:?}", &shots[..known]);
                errors.push(f64::from(error));
            }
        }
    }
    let (usual, _) = mean(errors);
    assert!(usual < 2.0, "{usual} thousandths out on average");
}

#[test]
fn par_is_the_length_of_clevers_own_game() {
    for (seed, touching) in [(1, true), (2, false)] {
        let fleet = Fleet::random(seed, touching);
        let mut question = question(Ask::Par, &[], touching);
        (question.fleet, question.seed) = (Some(fleet.into()), seed);
        let shots = hunt(&mover(Level::Clever, seed, touching), &fleet, true).len() as u32;
        assert_eq!(ask(&question), Answer::Par { shots });
    }
}

#[test]
fn par_fires_the_salvos_that_it_is_given_and_repeats_the_last() {
    let fleet = Fleet::random(5, true);
    for counts in [vec![5], vec![5, 5, 4, 2], vec![1, 500]] {
        let (mut mover, mut fired) = (mover(Level::Clever, 5, true), Vec::new());
        let mut sizes = counts.iter().chain(counts.last().into_iter().cycle());
        while mover.shots.iter().filter_map(|shot| shot.sunk()).count() < 5 {
            mover.count = sizes.next().map(|&size| size.min(100 - fired.len() as u32));
            let Answer::Salvo { moves } = ask(&mover) else { panic!("not a salvo") };
            fired.extend(moves);
            mover.shots = fire(&fleet, &fired);
        }
        let mut question = question(Ask::Par, &[], true);
        (question.fleet, question.seed, question.counts) = (Some(fleet.into()), 5, counts);
        assert_eq!(ask(&question), Answer::Par { shots: mover.shots.len() as u32 });
    }
    let fleet = serde_json::json!(Draft::from(fleet));
    let answer = ask_json(&format!(r#""ask": "par", "fleet": {fleet}, "counts": [2, 0]"#));
    assert_eq!(answer["error"], "each of \"counts\" must be at least 1");
}
