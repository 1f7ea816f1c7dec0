//! Patterns, open starts and waypoints, against a list of every game.

use std::collections::BTreeMap;

use fastrand::Rng;
use pegstudio_engine::proof::{Certificate, CheckLimits, check};
use pegstudio_engine::rules::{Feats, Pattern, Position, Problem, Replay, Solution, Start};
use pegstudio_engine::search::{
    Coach, Objective, Optimum, Proof, Verdict, certify, count, optimize, solve,
};
use pegstudio_engine::testing::internals::decide_army;
use pegstudio_engine::testing::pattern_games::{
    every_game, pattern_round, wide_problem, winning_games, wins,
};

use super::{Named, budget};

fn problems(seeds: std::ops::Range<u64>) -> impl Iterator<Item = (u64, Problem)> {
    seeds.map(|seed| (seed, wide_problem(6, &mut Rng::with_seed(seed))))
}

#[test]
fn verdicts_counts_and_records_are_those_of_every_game() {
    let mut seen: BTreeMap<[bool; 4], usize> = BTreeMap::new();
    for (seed, problem) in problems(0..600) {
        let (won, budget) = (winning_games(&problem), &budget());
        let verdict = solve(&problem, budget);
        assert_eq!(
            verdict.word(),
            if won.is_empty() { "impossible" } else { "solvable" },
            "{seed}"
        );
        assert!(verdict.solution().is_none_or(|game| won.contains(game)), "seed {seed}");
        assert_eq!(count(&problem, budget), Ok(won.len().into()), "seed {seed}");
        let is_least = |what, best: Optimum, measure: fn(&Solution) -> usize| {
            let found = best.verdict.solution().map(measure);
            assert_eq!(found, won.iter().map(measure).min(), "{what}, seed {seed}");
            assert_eq!(best.is_proved(), found.is_some(), "{what}, seed {seed}");
        };
        is_least("moves", optimize(&problem, Objective::Moves, budget), Solution::moves);
        is_least("jumps", optimize(&problem, Objective::Jumps, budget), |game| game.jumps.len());
        is_least("pegs", optimize(&problem, Objective::Pegs, budget), |game| game.start.count());
        is_least("sweep", optimize(&problem, Objective::Sweep, budget), |game| {
            usize::MAX - Feats::of(&game.jumps).closing_sweep
        });
        assert_eq!(
            optimize(&problem, Objective::LoneJumps, budget).verdict.word(),
            verdict.word(),
            "seed {seed}"
        );
        let Problem { start, goal, rules, .. } = &problem;
        let kind =
            [won.is_empty(), start.is_open(), goal.may_be_passed(), rules.through.is_empty()];
        *seen.entry(kind).or_default() += 1;
    }
    assert!(seen.len() == 16 && seen.values().all(|&count| count >= 2), "{seen:?}");
}

#[test]
fn an_open_start_is_decided_without_a_list_of_its_starts() {
    let open = problems(1000..1400).filter(|(_, problem)| problem.start.is_open());
    for (seed, problem) in open {
        let won = winning_games(&problem);
        match decide_army(&problem, &[], &budget()).unwrap() {
            Ok(game) => assert!(won.contains(&game), "seed {seed}"),
            Err(proof) => assert!(won.is_empty(), "seed {seed}: {proof:?}"),
        }
    }
}

#[test]
fn the_referee_and_the_coach_judge_each_game_as_the_list_does() {
    for (seed, problem) in problems(2000..2300) {
        let (games, won) = (every_game(&problem), winning_games(&problem));
        let (coach, rng) = (Coach::new(problem.clone()), &mut Rng::with_seed(seed));
        for list in [&games, &won].repeat(4) {
            let Some(game) = rng.choice(list) else { continue };
            assert_eq!(problem.is_solved_by(game), wins(&problem, game), "seed {seed}");
            let played = &game.jumps[..rng.usize(..=game.jumps.len())];
            // The jumps alone must do, since a written game does not say where the pegs were placed.
            let is_won = won.iter().any(|it| it.jumps == played);
            if !played.is_empty() {
                assert_eq!(Replay::of(&problem, played).solved, is_won, "seed {seed}");
            }
            let verdict = coach.verdict(played, &budget());
            let goes_on = |it: &Solution| it.jumps.starts_with(played);
            assert_eq!(verdict.proof().is_none(), won.iter().any(goes_on), "seed {seed}");
            assert!(verdict.solution().is_none_or(|it| goes_on(it) && won.contains(it)), "{seed}");
        }
    }
}

/// `problem` with its start, its goal or a waypoint changed.
fn changed(problem: &Problem, rng: &mut Rng) -> Problem {
    let (board, mut other) = (&problem.board, problem.clone());
    let end = rng.choice(every_game(problem)).map_or(Position::EMPTY, |game| game.end());
    let (hole, through) = (rng.usize(board.holes()), &mut other.rules.through);
    match rng.u8(..4) {
        0 if problem.start != Start::AnyVacancy => {
            other.start = Start::of(problem.start.pattern(board).with(board, hole, None));
        }
        1 if !through.is_empty() => {
            let index = rng.usize(..through.len());
            through[index] = pattern_round(board, end, rng);
        }
        2 => other.goal = problem.goal.with(board, hole, None),
        _ => other.goal = pattern_round(board, end, rng),
    }
    other
}

#[test]
fn every_refutation_is_certified_and_holds_for_no_solvable_problem() {
    let (mut kinds, mut refused) = (BTreeMap::<&str, usize>::new(), 0);
    for (seed, problem) in problems(3000..3900) {
        let verdict = solve(&problem, &budget());
        let written = certify(&problem, &verdict, &budget()).unwrap().to_bytes().unwrap();
        let certificate = Certificate::from_bytes(&written).unwrap();
        assert_eq!(check(&problem, &certificate, &CheckLimits::NONE), Ok(()), "seed {seed}");
        let Some(proof) = verdict.proof() else { continue };
        *kinds.entry(proof.kind()).or_default() += 1;
        let rng = &mut Rng::with_seed(seed);
        for other in (0..6).map(|_| changed(&problem, rng)) {
            if !winning_games(&other).is_empty() {
                assert!(check(&other, &certificate, &CheckLimits::NONE).is_err(), "seed {seed}");
                refused += 1;
            }
        }
    }
    for kind in ["class", "pagoda", "search", "waypoint"] {
        assert!(kinds.get(kind) > Some(&3), "{kinds:?}");
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn a_waypoint_with_free_holes_is_the_open_start_of_the_rest_of_a_long_game() {
    let english = Named::new("english");
    let central = |through: Vec<Pattern>| {
        let mut problem = english.single("44", "44");
        problem.rules.through = through;
        problem
    };
    let free = |holes| Pattern::new(&english.board, Position::EMPTY, holes);
    for (through, end) in [
        (vec![free(english.board.complement(english.pegs("44 24 64 42 46")))], None),
        (vec![Pattern::anywhere(3), Pattern::anywhere(9)], Some(2)),
    ] {
        let problem = central(through);
        let verdict = solve(&problem, &budget());
        assert!(
            matches!(verdict.proof(), Some(&Proof::Leg { from: Some(1), to, .. }) if to == end)
        );
        let certificate = certify(&problem, &verdict, &budget()).unwrap();
        assert_eq!(check(&problem, &certificate, &CheckLimits::NONE), Ok(()));
    }
    let mut late = free(english.pegs("13 14 15 23 24 25 33 34 35"));
    late.count = Some(5);
    assert!(solve(&central(vec![late]), &budget()).solution().is_some());
}

/// Conway's soldiers: `behind` rows of `width` free holes, and a peg to be sent `rows` beyond them.
fn soldiers(width: usize, behind: usize, rows: usize) -> Problem {
    let board = Named::new(&format!("rectangle-{width}x{}", behind + rows)).board;
    let camp = board.holes().skip(width * rows).collect();
    Problem {
        start: Start::Open(Pattern::new(&board, Position::EMPTY, camp)),
        goal: Pattern::new(&board, Position::lone(width / 2), board.full()),
        ..Problem::new(board, Position::EMPTY, Pattern::ANY)
    }
}

#[test]
fn conways_armies_are_found_and_proved_least() {
    for (rows, pegs) in [(1, 2), (2, 4), (3, 8), (4, 20)] {
        let best = optimize(&soldiers(11, 6, rows), Objective::Pegs, &budget());
        let found = best.verdict.solution().map(|game| game.start.count());
        assert_eq!((found, best.bound.value(), best.is_proved()), (Some(pegs), pegs, true));
    }
}

#[test]
fn a_pagoda_keeps_an_army_from_the_fifth_row() {
    let problem = soldiers(11, 6, 5);
    let verdict = solve(&problem, &budget());
    assert!(matches!(&verdict, Verdict::Impossible(Proof::Pagoda(all)) if all.len() == 1));
    let certificate = certify(&problem, &verdict, &budget()).unwrap();
    assert_eq!(check(&problem, &certificate, &CheckLimits::NONE), Ok(()));
}
