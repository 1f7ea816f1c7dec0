//! Every verdict gets a certificate that the checker accepts, and no false one gets past it.

mod conditions;
mod damage;
mod forgeries;
mod moves;

use std::collections::BTreeMap;

use fastrand::Rng;
use pegstudio_engine::proof::{Certificate, CheckLimits, Flaw, Step, check};
use pegstudio_engine::rules::{Motion, Pattern, Position, Problem, Rules, Start, Symmetry};
use pegstudio_engine::search::{Verdict, certify, solve};
use pegstudio_engine::testing::internals::closed_sets;
use serde::Deserialize;

use super::restricted::restricted;
use super::{Named, budget};

/// What the checker makes of `certificate` once it has been written and read again.
fn verify(problem: &Problem, certificate: &Certificate) -> Result<(), Flaw> {
    let read = Certificate::from_bytes(&certificate.to_bytes().unwrap()).unwrap();
    assert!(read == *certificate, "it reads as something else");
    check(problem, &read, &CheckLimits::NONE)
}

/// The certificate of a complete search, whether or not there is a simpler one.
fn by_search(problem: &Problem) -> Option<Certificate> {
    let search = closed_sets(problem, &budget()).unwrap()?;
    Some(Certificate::Refutation(vec![Step::Search(Box::new(search))]))
}

/// A small problem of any kind, half of the time in free play.
fn small(rng: &mut Rng) -> Problem {
    let problem = restricted(rng);
    if rng.bool() { problem } else { Problem { rules: Rules::default(), ..problem } }
}

/// The impossible problems in a file of cases.
fn impossible(lines: &str) -> Vec<Problem> {
    #[derive(Deserialize)]
    struct Known {
        board: String,
        start: Vec<String>,
        goal: Vec<String>,
        verdict: String,
    }
    let known = lines.lines().map(|line| serde_json::from_str::<Known>(line).unwrap());
    known
        .filter(|known| known.verdict == "impossible")
        .map(|it| Named::new(&it.board).problem(&it.start.join(" "), &it.goal.join(" ")))
        .collect()
}

fn is_certified(problem: &Problem) {
    let verdict = solve(problem, &budget());
    assert_eq!(verdict.word(), "impossible");
    let certificate = certify(problem, &verdict, &budget()).unwrap();
    assert_eq!(verify(problem, &certificate), Ok(()), "{:?}", problem.start);
}

#[test]
fn every_known_impossible_position_is_certified() {
    let problems = impossible(include_str!("../../data/positions.jsonl"));
    assert!(problems.len() > 80);
    problems.iter().for_each(is_certified);
}

#[test]
#[ignore = "slow"]
fn every_hard_impossible_position_is_certified() {
    let problems = impossible(include_str!("../../data/hard.jsonl"));
    assert!(problems.len() >= 10);
    problems.iter().for_each(is_certified);
}

#[test]
fn small_problems_of_every_kind_are_certified() {
    let mut kinds: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..1200 {
        let problem = small(&mut Rng::with_seed(seed));
        let verdict = solve(&problem, &budget());
        let kind = match &verdict {
            Verdict::Impossible(proof) => proof.kind(),
            other => other.word(),
        };
        *kinds.entry(kind).or_default() += 1;
        let certificate = certify(&problem, &verdict, &budget()).unwrap();
        assert_eq!(verify(&problem, &certificate), Ok(()), "seed {seed}");
        if let Some(certificate) = by_search(&problem) {
            assert_eq!(verify(&problem, &certificate), Ok(()), "seed {seed}");
        }
    }
    for kind in ["solvable", "class", "peg-count", "rules", "pagoda", "jump-count", "search"] {
        assert!(kinds.get(kind) > Some(&10), "{kinds:?}");
    }
}

/// With an open start, the classes can leave out the fullest starts, and with them some openings.
#[test]
fn every_problem_of_patterns_on_a_row_is_certified() {
    let board = Named::new("rectangle-3x1").board;
    let sets = || (0..8).map(|bits| Position::from_words(&[bits]));
    let pairs = sets().flat_map(|full| sets().map(move |free| (full, free)));
    let apart = pairs.filter(|&(full, free)| (full & free).is_empty());
    let patterns: Vec<_> = apart.map(|(full, free)| Pattern::new(&board, full, free)).collect();
    for (&start, &goal) in patterns.iter().flat_map(|a| patterns.iter().map(move |b| (a, b))) {
        for (watch, dead, sweep) in
            [(None, None, Some(1)), (Some(0), None, None), (None, Some(1), None)]
        {
            let rules = Rules { watch, dead, sweep, ..Rules::default() };
            let problem = Problem { board: board.clone(), start: Start::of(start), goal, rules };
            let simplest = certify(&problem, &solve(&problem, &budget()), &budget()).unwrap();
            for certificate in by_search(&problem).into_iter().chain([simplest]) {
                assert_eq!(verify(&problem, &certificate), Ok(()), "{problem:?}");
            }
        }
    }
}

#[test]
fn a_search_is_certified_with_its_symmetries_and_pagodas() {
    let english = Named::new("english");
    let (board, mut pruned) = (&english.board, 0);
    let is_mirror = |symmetry: &&Symmetry| symmetry.motion == Motion::Mirror(90);
    let mirror = board.symmetries().iter().find(is_mirror).unwrap();
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let half: Position = board.holes().filter(|_| rng.u8(..9) < 4).collect();
        let start = half | mirror.position(half);
        let problem = Problem::new(board.clone(), start, Pattern::exactly(english.pegs("44")));
        let Some(search) = closed_sets(&problem, &budget()).unwrap() else { continue };
        let meeting = search.meeting.as_ref().unwrap();
        assert!(search.symmetries.len() >= 2);
        pruned += usize::from(!meeting.too_light.is_empty() || !meeting.too_heavy.is_empty());
        let certificate = Certificate::Refutation(vec![Step::Search(Box::new(search))]);
        assert_eq!(verify(&problem, &certificate), Ok(()), "seed {seed}");
    }
    assert!(pruned > 0);
}

#[test]
fn searches_are_certified_on_boards_of_any_width() {
    for board in ["square-9", "square-12"] {
        let board = Named::new(board).board;
        let last = board.holes().len() - 1;
        let start = [0, 1, 2, 40, 41, last - 3, last - 2, last].into_iter().collect();
        for goal in [Pattern::anywhere(2), Pattern::anywhere(3)] {
            let problem = Problem::new(board.clone(), start, goal);
            assert_eq!(verify(&problem, &by_search(&problem).unwrap()), Ok(()));
        }
    }
}

#[test]
fn classes_alone_refute_an_open_start_and_goal() {
    let mut problem = Named::new("french").opening("44", Pattern::anywhere(1));
    for start in [problem.start, Start::AnyVacancy] {
        problem.start = start;
        let certificate = certify(&problem, &solve(&problem, &budget()), &budget()).unwrap();
        let Certificate::Refutation(steps) = &certificate else { panic!("solved") };
        assert!(matches!(steps[..], [Step::Classes(_)]), "{steps:?}");
        assert_eq!(verify(&problem, &certificate), Ok(()));
        problem.goal = Named::new("french").single("44", "44").goal;
    }
}
