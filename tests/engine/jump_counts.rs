//! Counting jumps. Small problems are decided before it has a turn, so it is also called directly.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use pegstudio_engine::proof::Condition;
use pegstudio_engine::rules::{Pattern, Position, Problem, Replay, Start};
use pegstudio_engine::search::{Argument, Coach, Proof, Verdict, solve, solve_after};
use pegstudio_engine::testing::internals::{Decision, JumpCounts, Task};
use pegstudio_engine::testing::reference::explore;
use pegstudio_engine::testing::whole_games::accepted_games;

use super::restricted::restricted;
use super::{Named, budget, cases, random};

fn argument(verdict: Verdict) -> Arc<Argument> {
    match verdict {
        Verdict::Impossible(Proof::JumpCount(argument)) => argument,
        other => panic!("{other:?}"),
    }
}

/// What the counts alone make of `problem` in this much work. A proof is also simplified.
fn counted(problem: &Problem, work: usize) -> Option<Decision> {
    let mut counts = JumpCounts::new(&Task::new(problem, problem.starts(), &budget()).ok()?, None);
    let answer = counts.advance(work, &budget()).unwrap()?;
    Some(answer.map_err(|_| counts.simplest(&budget()).unwrap().expect("the proof still holds")))
}

/// Compares the counts with `is_solvable` on random problems, and says how many they solved and refuted.
fn tally(
    seeds: u64,
    problem: impl Fn(&mut Rng) -> Problem,
    is_solvable: impl Fn(&Problem) -> bool,
) -> [usize; 2] {
    let mut tally = [0; 2];
    for seed in 0..seeds {
        let problem = problem(&mut Rng::with_seed(seed));
        let Some(answer) = counted(&problem, 1 << 22) else { continue };
        assert_eq!(answer.is_ok(), is_solvable(&problem), "seed {seed}");
        if let Ok(solution) = &answer {
            assert!(problem.starts().contains(&solution.start), "seed {seed}");
            assert!(Replay::from(&problem, solution.start, &solution.jumps).solved, "seed {seed}");
        }
        tally[usize::from(answer.is_err())] += 1;
    }
    tally
}

#[test]
fn no_solvable_problem_is_refuted() {
    let problem = |rng: &mut Rng| {
        let board = random::board(rng, 16);
        random::problem(rng, board)
    };
    let is_solvable = |problem: &Problem| {
        let mut met = false;
        for start in problem.starts() {
            explore(&random::lines(&problem.board), start.word(0), &mut |pegs, _| {
                met |= problem.goal.is_met(&problem.board, Position::from_words(&[pegs]));
            });
        }
        met
    };
    let [solved, refuted] = tally(1000, problem, is_solvable);
    assert!(solved > 300 && refuted > 80, "{solved} solved, {refuted} refuted");
}

#[test]
fn no_problem_that_its_rules_allow_is_refuted() {
    let problem = |rng: &mut Rng| {
        let mut problem = restricted(rng);
        problem.rules.max_moves = None;
        problem
    };
    let [solved, refuted] = tally(500, problem, |problem| !accepted_games(problem).is_empty());
    assert!(solved > 50 && refuted > 15, "{solved} solved, {refuted} refuted");
}

#[test]
fn the_five_classics_are_refuted() {
    let diamond = Named::new("diamond-41");
    for (vacancy, finish) in [("15", "62"), ("15", "95"), ("24", "59"), ("24", "86")] {
        let argument = argument(solve(&diamond.single(vacancy, finish), &budget()));
        let leaves: Vec<_> = argument.leaves().collect();
        assert_eq!(leaves.len(), 1, "{vacancy} to {finish}");
        let account = leaves[0].account().unwrap();
        assert!((0..account.cost).contains(&account.slack) && account.cost < 30, "{account:?}");
    }
    let argument = argument(solve(&Named::new("wiegleb").single("15", "15"), &budget()));
    assert!(argument.leaves().count() < 40);
    for leaf in argument.leaves() {
        assert_eq!(leaf.ledger().unwrap().check(&leaf.case), Ok(()));
    }
}

#[test]
fn all_but_one_of_the_hard_positions_need_no_search() {
    let mut left = 0;
    for (case, problem) in cases::read(include_str!("../data/hard.jsonl")) {
        let mut counts =
            JumpCounts::new(&Task::new(&problem, problem.starts(), &budget()).unwrap(), None);
        match counts.advance(1 << 30, &budget()).unwrap() {
            Some(Ok(_)) => assert_ne!(case.verdict, "impossible"),
            Some(Err(_)) => assert_ne!(case.verdict, "solvable"),
            None => left += 1,
        }
    }
    assert!(left <= 1, "{left}");
}

#[test]
fn an_account_lists_each_region_with_its_exits() {
    let argument = argument(solve(&Named::new("diamond-41").single("24", "86"), &budget()));
    let leaf = argument.leaves().next().unwrap();
    let (ledger, account) = (leaf.ledger().unwrap(), leaf.account().unwrap());
    assert!(account.items.iter().any(|item| matches!(item.condition, Condition::Exits(_))));
    for item in &account.items {
        assert!(item.jumps.iter().all(|&jump| ledger.loss(jump) >= item.price.into()));
    }
    assert_eq!(account.cost, ledger.cost(&leaf.case));
}

#[test]
fn a_free_finish_and_the_rest_of_a_game_are_refuted() {
    let triangle = Named::new("triangle-5");
    let mut refuted = 0;
    for vacancy in triangle.board.holes() {
        let start = triangle.board.full().toggled(vacancy);
        let problem = Problem::new(triangle.board.clone(), start, Pattern::anywhere(1));
        for first in triangle.board.legal_jumps(start) {
            for second in triangle.board.legal_jumps(start ^ first.holes()) {
                let verdict = solve_after(&problem, &[first, second], &budget());
                if let Verdict::Impossible(Proof::JumpCount(argument)) = verdict {
                    let reached = start ^ first.holes() ^ second.holes();
                    assert_eq!(argument.problem().start, Start::Pegs(reached));
                    refuted += 1;
                }
            }
        }
    }
    assert!(refuted > 0);
}

#[test]
fn an_argument_about_an_earlier_position_says_so() {
    let problem = Named::new("diamond-41").single("15", "62");
    let first = problem.board.legal_jumps(problem.starts()[0]).next().unwrap();
    let coach = Coach::new(problem);
    let at_start = argument(coach.verdict(&[], &budget()));
    let later = argument(coach.verdict(&[first], &budget().at_most(Duration::ZERO)));
    assert_eq!(later.problem(), at_start.problem());
    assert!(later.is_of_earlier_position() && !at_start.is_of_earlier_position());
}
