//! The checker: walks a certificate's tree of cases, and judges each leaf against the problem.

use std::cell::LazyCell;

use super::case::{Case, Split, SplitSide};
use super::certificate::{Certificate, Step};
use super::classes::check_classes;
use super::flaw::{Flaw, at_most, require};
use super::limits::CheckLimits;
use super::stages::check_stages;
use crate::rules::{Problem, Solution};

/// The most splits above one case.
const MOST_DEPTH: usize = 10_000;

/// Checks that `certificate` holds for `problem`.
pub fn check(
    problem: &Problem,
    certificate: &Certificate,
    limits: &CheckLimits,
) -> Result<(), Flaw> {
    match certificate {
        Certificate::Solution(solution) => check_solution(problem, solution),
        Certificate::Refutation(steps) => check_tree(problem, steps, limits),
        Certificate::LowerBound { solution, lower_bound, refutation } => {
            check_solution(problem, solution)?;
            require!(*lower_bound <= solution.moves(), "its own game beats its lower bound");
            let Some(fewer) = lower_bound.checked_sub(1) else {
                require!(refutation.is_empty(), "a lower bound of 0 takes no steps");
                return Ok(());
            };
            let hurried = problem.with_rules(|rules| rules.max_moves = Some(fewer));
            check_tree(&hurried, refutation, limits)
        }
    }
}

/// Checks that `steps` show that `problem` has no solution.
pub fn check_refutation(problem: &Problem, steps: &[Step]) -> Result<(), Flaw> {
    check_tree(problem, steps, &CheckLimits::NONE)
}

fn check_solution(problem: &Problem, solution: &Solution) -> Result<(), Flaw> {
    require!(problem.is_start(solution.start), "its game has another start");
    require!(problem.is_solved_by(solution), "its game is not a solution");
    Ok(())
}

fn check_tree(problem: &Problem, steps: &[Step], limits: &CheckLimits) -> Result<(), Flaw> {
    let leg = match steps.first() {
        Some(&Step::Leg { from, to }) => {
            require!(from < to && to <= problem.rules.through.len() + 1, "it has no such leg");
            // A part of a game has no more moves than the whole.
            Some(problem.leg(from, to).with_rules(|it| it.max_moves = problem.rules.max_moves))
        }
        _ => None,
    };
    let problem = leg.as_ref().unwrap_or(problem);
    // The splits above the case in hand, each with the side on which that case lies.
    let mut path: Vec<(&Split, SplitSide)> = Vec::new();
    for (number, step) in (1..).zip(steps).skip(leg.iter().len()) {
        limits.check()?;
        check_step(problem, &path, step, *limits).map_err(|flaw| match flaw {
            Flaw::Untrue(why) => Flaw::Untrue(format!("step {number}: {why}")),
            Flaw::Limit(why) => Flaw::Limit(format!("step {number}: {why}")),
        })?;
        if let Step::Split(split) = step {
            path.push((split, SplitSide::First));
        } else if let Some(open) = path.iter().rposition(|&(_, side)| side == SplitSide::First) {
            path.truncate(open + 1);
            path[open].1 = SplitSide::Second;
        } else {
            require!(number == steps.len(), "steps follow its last case");
            return Ok(());
        }
    }
    Err(Flaw::Untrue("it leaves a case open".into()))
}

fn check_step(
    problem: &Problem,
    path: &[(&Split, SplitSide)],
    step: &Step,
    limits: CheckLimits,
) -> Result<(), Flaw> {
    require!(step.lies_on(&problem.board), "it names a hole or a jump that the board lacks");
    let case = LazyCell::new(|| {
        let narrow = |case, &(split, side)| Case::given(case, split, side);
        path.iter().fold(Case::of(problem), narrow)
    });
    match step {
        Step::Split(_) => at_most(MOST_DEPTH, path.len() + 1, "splits above one case"),
        Step::Leg { .. } => Err(Flaw::Untrue("only the first step can be a leg".into())),
        _ if case.is_void() => Ok(()),
        Step::Void => Err(Flaw::Untrue("the case does not contradict itself".into())),
        Step::Classes(sets) => check_classes(&case, sets),
        Step::Ledger(ledger) => ledger.check(&case),
        Step::Search(sets) => sets.check(&case, limits),
        Step::Stages(lists) => check_stages(&case, lists, limits),
        Step::Moves(lists) => lists.check(&case, limits),
    }
}
