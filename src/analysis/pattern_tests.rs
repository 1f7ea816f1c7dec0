//! Answers about patterns, open starts and waypoints are compared with a list of every game.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use pegstudio_engine::testing::pattern_games::{every_game, wide_problem, winning_games, wins};

use super::*;
use crate::notation::{Names, read_moves};
use crate::report::json::Answer;
use crate::report::proof::{Origin, why_not};
use crate::rules::{Board, Pattern, Position, Problem, Rules, Solution, Start};
use crate::search::{self, Budget, Limits, Stop};

fn budget() -> Budget {
    Budget::new(Limits { threads: 1, time: Duration::MAX, ..Limits::default() })
}

fn problems(seeds: std::ops::Range<u64>, pegs: usize) -> impl Iterator<Item = (u64, Problem)> {
    seeds.map(move |seed| (seed, wide_problem(pegs, &mut Rng::with_seed(seed))))
}

/// The chance that random play which has got as far as `game` wins. It stops when it does.
fn chance(problem: &Problem, game: &Solution) -> f64 {
    if wins(problem, game) {
        return 1.0;
    }
    let longer = |jump| Solution { jumps: [&game.jumps[..], &[jump]].concat(), ..*game };
    let jumps = problem.board.legal_jumps(game.end());
    let chances: Vec<f64> = jumps.map(|jump| chance(problem, &longer(jump))).collect();
    chances.iter().sum::<f64>() / chances.len().max(1) as f64
}

#[test]
fn ratings_are_those_of_every_game() {
    for (seed, problem) in problems(0..250, 6) {
        let (rating, won) = (rate(&problem, &budget(), |_| {}), winning_games(&problem));
        let sorted = |game: &Solution| {
            let mut jumps = game.jumps.clone();
            jumps.sort();
            jumps
        };
        let distinct: BTreeSet<_> = won.iter().map(sorted).collect();
        let openings: BTreeSet<_> = won.iter().filter_map(|game| game.jumps.first()).collect();
        let starts = problem.starts();
        let unplayed = starts.iter().map(|&start| Solution { start, jumps: Vec::new() });
        let odds = unplayed.map(|game| chance(&problem, &game)).sum::<f64>() / starts.len() as f64;
        assert_eq!(rating.solutions, Measure::Exact(won.len().into()), "seed {seed}");
        assert_eq!(rating.distinct, Measure::Exact(distinct.len()), "seed {seed}");
        assert_eq!(rating.winning_first_jumps, Measure::Exact(openings.len()), "seed {seed}");
        assert!((rating.chance.exact().unwrap() - odds).abs() < 1e-9, "seed {seed}");
        assert!(rating.is_settled() && rating.stop.is_none(), "seed {seed}");
    }
}

#[test]
fn counts_of_positions_are_those_of_every_game() {
    let all = Figures { solutions: true, winning: true, reachable: true, extras: false };
    for (seed, problem) in problems(1000..1250, 6) {
        let counts = count(&problem, all, &budget(), |_| {});
        assert_eq!(counts.solutions, Some(Ok(winning_games(&problem).len().into())), "seed {seed}");
        let free = Problem { rules: Rules::default(), ..problem };
        let mut winning = BTreeSet::new();
        for mut game in winning_games(&free) {
            winning.extend([game.start, game.end()]);
            while game.jumps.pop().is_some() {
                winning.insert(game.end());
            }
        }
        assert_eq!(counts.winning.unwrap().unwrap().positions, winning.len() as u64, "seed {seed}");
        let (least, most) = (free.goal.survivors().unwrap_or(0), free.opening().pegs(&free.board));
        let ends = every_game(&free).into_iter().map(|game| game.end());
        let reached: BTreeSet<_> =
            ends.filter(|end| end.count() >= least.min(*most.end())).collect();
        assert_eq!(counts.reachable.unwrap().unwrap().positions, reached.len() as u64, "{seed}");
    }
}

#[test]
fn solutions_are_read_back_and_refutations_are_told() {
    for (seed, problem) in problems(3000..3300, 6) {
        let (names, verdict) =
            (Names::fitting(&problem.board, None), search::solve(&problem, &budget()));
        if let Some(game) = verdict.solution().filter(|game| !game.jumps.is_empty()) {
            assert!(
                read_moves(&names.write(&game.jumps), &problem, &names).replay.solved,
                "{seed}"
            );
        } else if let Some(proof) = verdict.proof() {
            let passages =
                why_not(&problem, proof, Origin::of(&problem), &names, &budget()).passages;
            let words = || passages.iter().flat_map(|it| &it.steps).map(|it| &it.words);
            assert!(words().count() > 0 && words().all(|it| !it.is_empty()), "seed {seed}");
            assert!(
                !problem.start.is_open() || words().all(|it| !it.contains("vacancy")),
                "{seed}"
            );
        }
    }
}

#[test]
fn starts_too_many_to_list_leave_only_their_counts_open() {
    let board = Arc::new(Board::preset("square-5").unwrap());
    let mut problem = Problem::new(board.clone(), Position::EMPTY, Pattern::ANY);
    problem.start = Start::Open(Pattern::new(&board, Position::EMPTY, (5..25).collect()));
    problem.goal = Pattern::new(&board, Position::lone(2), board.full());
    let all = Figures { solutions: true, winning: true, reachable: true, extras: false };
    assert_eq!(count(&problem, all, &budget(), |_| {}).solutions, Some(Err(Stop::Starts)));
    let rating = rate(&problem, &budget(), |_| {});
    assert_eq!((rating.fewest_moves, rating.stop), (Measure::Exact(1), Some(Stop::Starts)));
    assert_eq!(rating.unique, Some(false));
    assert!(matches!(rating.longest_sweep, Measure::AtLeast(_)), "{rating:?}");
    assert!(matches!(rating.chance, Measure::Estimate(_)), "{rating:?}");
    assert!(transform(&problem).is_settled());
    assert_eq!(endings(&problem, &budget(), |_| {}).reached(), board.full());
}
