//! The best solution by each [`Objective`].
//!
//! Every search here has the same form. It is given an [`Optimum`] that holds a solution, offers it
//! better ones and tightens its bound. It returns once the two meet, or else says what stopped it.

mod army;
mod chain;
pub mod lengthen;
mod methods;
pub mod quickest;
pub mod reach;
pub mod stalemates;
pub mod sweep;
pub mod symmetric;
pub mod trails;

use super::exact::forward::ForwardSearch;
use super::solve::decide::{refereed, solve};
use super::solve::{legs, shortest};
use super::{Budget, Objective, Optimum, Stop, Verdict};
use crate::rules::{Problem, Solution, Start};
use crate::theory::Outline;

/// The states that the first beam keeps at each jump, where there are waypoints. Not tuned.
const FIRST_WIDTH: usize = 1 << 12;

/// The best solution by `objective`. The budget's progress shows the best so far and the bound.
pub fn optimize(problem: &Problem, objective: Objective, budget: &Budget) -> Optimum {
    improve(problem, objective, [], budget)
}

/// The best solution by `objective`, beginning with the best of the `known` solutions.
pub fn improve(
    problem: &Problem,
    objective: Objective,
    known: impl IntoIterator<Item = Solution>,
    budget: &Budget,
) -> Optimum {
    let mut optimum = Optimum::among(problem, objective, known);
    if optimum.solution().is_none() {
        optimum = Optimum::new(problem, objective, solve(problem, budget));
    }
    if optimum.solution().is_some() && !optimum.is_proved() {
        let searched = budget.on_own_thread(|| search(&mut optimum, budget));
        optimum.stop = searched.err().filter(|_| !optimum.is_proved());
    }
    if let Verdict::Solvable(game) = optimum.verdict {
        optimum.verdict = Verdict::Solvable(refereed(problem, game));
    }
    optimum
}

/// Runs the search that suits the objective and the problem.
fn search(optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
    let problem = &optimum.problem.clone();
    let needs_forward_search = legs::needs_forward_search(problem, &[]);
    match optimum.objective {
        Objective::Any => Ok(()),
        Objective::Moves if needs_forward_search => follow_every_game(problem, optimum, budget),
        Objective::Moves => shortest::search(problem, optimum, budget),
        Objective::Jumps if needs_forward_search || problem.start.is_open() => {
            follow_every_game(problem, optimum, budget)
        }
        Objective::Jumps => quickest::search(problem, optimum, budget),
        Objective::Pegs => army::search(problem, optimum, budget),
        Objective::Sweep => sweep::search(problem, optimum, budget),
        Objective::Chain => chain::search(problem, optimum, budget),
        Objective::LoneJumps if problem.start.is_open() => keep_the_start(problem, optimum, budget),
        Objective::LoneJumps => symmetric::search(problem, optimum, budget),
    }
}

/// Finds the fewest moves or jumps where there are waypoints or the start is open.
fn follow_every_game(
    problem: &Problem,
    optimum: &mut Optimum,
    budget: &Budget,
) -> Result<(), Stop> {
    if !Outline::of_start(problem).changes(&Outline::of_end(problem)).is_empty() {
        optimum.tighten(1);
    }
    if !problem.lists_starts() {
        return keep_the_start(problem, optimum, budget);
    }
    let (starts, guides) = (&problem.starts(), &legs::guides(problem, budget));
    let (games, mut width) = (ForwardSearch { problem, starts, played: &[], guides }, FIRST_WIDTH);
    // A beam that is wide enough to leave nothing out is a complete search.
    while !optimum.is_proved() && !games.walk(width, optimum, budget)?.is_complete {
        optimum.report(budget);
        width = width.saturating_mul(8);
    }
    Ok(())
}

/// Improves the solution without changing its choice of an open start. That says nothing of the
/// other choices, so the bound stays as it is.
fn keep_the_start(problem: &Problem, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
    if let Some(game) = optimum.solution().cloned() {
        let chosen = Problem { start: Start::Pegs(game.start), ..problem.clone() };
        let better = improve(&chosen, optimum.objective, [game], budget);
        better.solution().into_iter().for_each(|game| optimum.offer(game.clone()));
    }
    Err(Stop::Starts)
}
