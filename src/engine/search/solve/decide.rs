//! Verdicts. Every solution passes the referee here before anyone sees it.

use super::portfolio::ProofWanted;
use super::{legs, one_leg};
use crate::rules::{Jump, Problem, Solution};
use crate::search::{Budget, Verdict};

/// The verdict, with the simplest proof that a little more work finds.
pub fn solve(problem: &Problem, budget: &Budget) -> Verdict {
    solve_after(problem, &[], budget)
}

/// The verdict with whichever proof comes first, which suits bulk work.
pub fn decide(problem: &Problem, budget: &Budget) -> Verdict {
    decide_after(problem, &[], budget)
}

/// The verdict once `played` has been played, with whichever proof comes first.
pub fn decide_after(problem: &Problem, played: &[Jump], budget: &Budget) -> Verdict {
    verdict(problem, played, ProofWanted::Any, budget)
}

/// The verdict once `played` has been played. A solution is the whole game, beginning with `played`.
pub fn solve_after(problem: &Problem, played: &[Jump], budget: &Budget) -> Verdict {
    verdict(problem, played, ProofWanted::Simplest, budget)
}

/// The verdict once `played` has been played, with the kind of proof that is `wanted`.
pub fn verdict(
    problem: &Problem,
    played: &[Jump],
    wanted: ProofWanted,
    budget: &Budget,
) -> Verdict {
    let decision = if legs::needs_forward_search(problem, played) {
        legs::decide(problem, played, wanted, budget)
            .map_err(|stop| one_leg::undecided(stop, budget))
    } else {
        one_leg::decide(problem, played, wanted, budget)
    };
    match decision {
        Ok(Ok(solution)) => Verdict::Solvable(refereed(problem, solution)),
        Ok(Err(proof)) => Verdict::Impossible(proof),
        Err(undecided) => Verdict::Undecided(undecided),
    }
}

/// Passes a solution on if the referee agrees with it. Stopping is better than an untrue answer.
pub fn refereed(problem: &Problem, solution: Solution) -> Solution {
    assert!(problem.is_solved_by(&solution), "the search gave a false solution");
    solution
}
