//! The fewest moves: beams bring the best solution down while complete searches raise the bound.

use std::cell::OnceCell;

use super::portfolio::Decision;
use crate::rules::{Problem, Solution};
use crate::search::beam::race::{Race, split_by_start};
use crate::search::exact::move_search::{MoveSearch, RoundResult};
use crate::search::linear::or_without;
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::compiled::Compiled;
use crate::search::model::last_move::Closing;
use crate::search::model::tables::Direction;
use crate::search::model::task::Task;
use crate::search::prune::merson::Merson;
use crate::search::{Activity, Budget, Objective, Optimum, Proof, RuleConflict, Stop};

/// The moves that the complete search may try before any beam has run. Small problems end here, in
/// less time than one round of beams takes.
const HEAD_START: u64 = 100_000;
/// The moves that it may try for each that the beams have tried, when the best is one, two or more
/// above the bound. Close to the bound a proof is likely, and far from it a shorter game.
const SHARES: [f64; 3] = [4.0, 1.0, 0.1];

/// Shortens the solution of a problem that lists its starts and has no waypoints.
pub fn search(problem: &Problem, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
    let task = Task::new(problem, problem.starts(), budget).expect("the problem has a solution");
    by_width!(problem.board, tighten(&task, optimum, None, budget)).map(drop)
}

/// A solution of at most `most` moves, given one of any length.
pub(super) fn within(
    task: &Task,
    solution: &Solution,
    most: usize,
    budget: &Budget,
) -> Result<Decision, Stop> {
    let mut optimum = Optimum::among(task.problem, Objective::Moves, [solution.clone()]);
    let mut positions = 0;
    if solution.moves() > most {
        positions = by_width!(task.board(), tighten(task, &mut optimum, Some(most), budget))?;
    }
    Ok(match optimum.solution().filter(|best| best.moves() <= most) {
        Some(best) => Ok(best.clone()),
        None if positions == 0 => Err(Proof::Rules(RuleConflict::TooFewMoves)),
        None => Err(Proof::Search(positions)),
    })
}

/// Brings the best solution and the bound together until they meet or, with `enough`, until one of
/// them passes that number of moves. Returns the positions that it took to prove the bound.
fn tighten<B: Bits>(
    task: &Task,
    optimum: &mut Optimum,
    enough: Option<usize>,
    budget: &Budget,
) -> Result<u64, Stop> {
    let compiled = Compiled::<B>::new(task, Closing::WholeMove, budget)?;

    let merson = Merson::both(task, budget)?;
    let closing = usize::from(!compiled.last_move.is_free());
    let least = |direction: Direction| {
        let mut least = None;
        for (step, seed) in compiled.all_seeds(direction).enumerate() {
            budget.tick(step)?;
            let bound = merson[direction as usize].bound(seed);
            least = Some(least.map_or(bound, |least| bound.min(least)));
        }
        Ok(least)
    };
    let at_goal = task.starts.iter().any(|&start| task.problem.goal.is_met(task.board(), start));
    optimum.tighten(closing.max(usize::from(!at_goal)));
    optimum.tighten(least(Direction::Forward)?.unwrap_or(0));
    optimum.tighten(least(Direction::Backward)?.map_or(0, |moves| moves + closing));

    // The beams are set up only when their first turn comes, which for most problems it never does.
    let (by_start, compiled_by_start) = (OnceCell::new(), OnceCell::new());
    let begin_race = || {
        let tasks = by_start.get_or_init(|| split_by_start(task, budget));
        let each = tasks.iter().map(|task| Compiled::new(task, Closing::WholeMove, budget));
        let each = each.collect::<Result<Vec<_>, Stop>>()?;
        Race::new(&compiled, compiled_by_start.get_or_init(|| each), budget)
    };
    let (mut race, mut can_race) = (None::<Race<B>>, true);
    let mut exact = MoveSearch::new(&compiled, &merson, budget).ok();
    let mut positions = 0;
    loop {
        optimum.report(budget);
        let (best, bound) = (optimum.best().unwrap_or(usize::MAX), optimum.bound.value());
        if bound >= best || enough.is_some_and(|enough| best <= enough || bound > enough) {
            return Ok(positions);
        }
        let most = enough.unwrap_or(best - 1);
        let share = SHARES[(most - bound).min(SHARES.len() - 1)];
        let allowance = HEAD_START + (race.as_ref().map_or(0, Race::tried) as f64 * share) as u64;
        if let Some(search) = &mut exact
            && (search.tried + search.next_effort() <= allowance || !can_race)
        {
            match search.round(enough.unwrap_or(bound)..=most, budget) {
                Ok(RoundResult { bound: raised, solution }) => {
                    solution.into_iter().for_each(|shorter| optimum.offer(shorter));
                    if raised > bound {
                        optimum.tighten(raised);
                        positions = search.positions.max(1);
                    }
                }
                Err(Stop::Memory) => exact = None,
                Err(stop) => return Err(stop),
            }
        } else if can_race {
            budget.stage(Activity::Shortening, 0, 0);
            let raced = race
                .take()
                .map_or_else(begin_race, Ok)
                .and_then(|mut beams| beams.round(optimum, budget).map(|()| beams));
            race = or_without(raced.map(Some))?;
            can_race = race.is_some();
        } else {
            return Err(Stop::Memory);
        }
    }
}
