//! The solution of fewest jumps, which is mostly asked of a stalemate.
//!
//! The complete search raises the bound one jump at a time, a beam finds
//! quicker games, and on a crowded board the few stalemates are listed and played back from.

use std::time::Duration;

use super::methods::{Turn, alternate, timed};
use super::reach::{Approach, Reached, Reacher};
use super::stalemates;
use super::trails::Coverage;
use crate::rules::{Position, Problem, Solution};
use crate::search::beam;
use crate::search::exact::bfs::{Bfs, BfsStatus};
use crate::search::exact::move_search::MoveSearch;
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::compiled::Compiled;
use crate::search::model::last_move::Closing;
use crate::search::model::task::Task;
use crate::search::prune::merson::Merson;
use crate::search::{Activity, Budget, Optimum, Stop};

/// The first turn of the complete search.
const FIRST_TURN: Duration = Duration::from_millis(250);
/// The width of the beam in the first turn.
const FIRST_WIDTH: usize = 256;
/// The steps for each hole that listing the stalemates may take in the first turn.
const FIRST_STEPS: usize = 1 << 14;

/// Finds the fewest jumps of a problem whose starts all have the same number of pegs.
pub fn search(problem: &Problem, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
    // Every jump takes a peg, so all games to a fixed number of pegs are equally long.
    if problem.goal.survivors().is_some() {
        optimum.conclude();
        return Ok(());
    }
    let task = Task::new(problem, problem.starts(), budget).expect("the problem has a solution");
    let task = Task { ends: None, ..task };
    let is_least = |&start: &Position| task.group.iter().all(|by| start <= by.position(start));
    let unlike_starts: Vec<Position> = task.starts.iter().copied().filter(is_least).collect();

    let mut complete = |optimum: &mut Optimum, effort| {
        let turn = timed(FIRST_TURN, effort, budget);
        by_width!(problem.board, raise_bound(task.clone(), optimum, &turn)).map(|()| Turn::Last)
    };
    let mut find = |optimum: &mut Optimum, effort| {
        let (to_beat, width) = (optimum.best().unwrap_or(usize::MAX), FIRST_WIDTH * effort);
        let quicker = beam::quickest::search(problem, &unlike_starts, to_beat, width, budget)?;
        quicker.into_iter().for_each(|game| optimum.offer(game));
        Ok(Turn::Again)
    };
    let reacher = &Reacher::new(&task, budget);
    let [mut together, mut one_by_one] = [Approach::Together, Approach::OneByOne].map(|approach| {
        move |optimum: &mut Optimum, effort| {
            try_stalemates(reacher, approach, optimum, effort, budget)
        }
    });
    alternate(vec![&mut complete, &mut find, &mut together, &mut one_by_one], optimum, budget)
}

/// Plays back from the stalemates that are as many jumps from the start as the bound says. If no
/// game reaches one even without the rules, every solution has more jumps than that.
pub fn try_stalemates(
    reacher: &Reacher,
    approach: Approach,
    optimum: &mut Optimum,
    effort: usize,
    budget: &Budget,
) -> Result<Turn, Stop> {
    let (task, jumps) = (reacher.task, optimum.bound.value());
    let pegs = task.starts[0].count() - jumps;
    // The stalemates of a half-empty board are far too many.
    if !task.problem.goal.stalemate || 2 * pegs < task.board().holes().len() {
        return Ok(Turn::Last);
    }
    budget.stage(Activity::PlayingBack, 0, 0);
    let (stalemates, listing) = stalemates::list(task, pegs, FIRST_STEPS * effort, budget)?;
    match reacher.reach(&stalemates, approach, effort, budget)? {
        Reached::By(game) => {
            optimum.offer_if_valid(game);
            return Ok(Turn::Last);
        }
        Reached::Never if listing == Coverage::Whole => optimum.tighten(jumps + 1),
        Reached::Never | Reached::Unknown => {}
    }
    Ok(Turn::Again)
}

/// Raises the bound by complete searches until a solution meets it.
fn raise_bound<B: Bits>(
    mut task: Task,
    optimum: &mut Optimum,
    budget: &Budget,
) -> Result<(), Stop> {
    // The first position from which a last move wins settles it, unless that move can be of any
    // length or the moves are limited.
    if task.problem.rules.max_moves.is_none() {
        let compiled = Compiled::<B>::new(&task, Closing::RestrictedPart, budget)?;
        let (mut bfs, mut cuts) = (Bfs::new(&compiled, budget)?, compiled.cuts_by_side());
        while !optimum.is_proved() {
            // It pauses whenever a level has grown, so that the bound can be shown.
            let outcome = bfs.advance(bfs.sides[0].frontier().len(), &mut cuts, budget);
            optimum.tighten(bfs.sides[0].levels.len() - 1 + compiled.last_move.least());
            optimum.report(budget);
            match outcome? {
                BfsStatus::Solved(first) => optimum.offer(first),
                BfsStatus::Paused => continue,
                BfsStatus::Exhausted => {}
            }
            break;
        }
    }
    // A game of at most so many jumps is one that leaves enough pegs.
    while !optimum.is_proved() {
        let jumps = optimum.bound.value();
        task.fewest_pegs = task.starts[0].count() - jumps;
        match complete_search::<B>(&task, budget)? {
            Some(quicker) => optimum.offer(quicker),
            None => optimum.tighten(jumps + 1),
        }
    }
    Ok(())
}

/// A solution of `task` under all its rules, if there is one.
fn complete_search<B: Bits>(task: &Task, budget: &Budget) -> Result<Option<Solution>, Stop> {
    let max_moves = task.problem.rules.max_moves;
    let closing = if max_moves.is_some() { Closing::WholeMove } else { Closing::RestrictedPart };
    let compiled = Compiled::<B>::new(task, closing, budget)?;
    if let Some(most) = max_moves {
        return MoveSearch::new(&compiled, &Merson::both(task, budget)?, budget)?
            .within(most, budget);
    }
    let mut cuts = compiled.cuts_by_side();
    match Bfs::new(&compiled, budget)?.advance(usize::MAX, &mut cuts, budget)? {
        BfsStatus::Solved(solution) => Ok(Some(solution)),
        BfsStatus::Exhausted => Ok(None),
        BfsStatus::Paused => Err(Stop::Memory),
    }
}
