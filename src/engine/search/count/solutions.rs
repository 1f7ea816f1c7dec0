//! Counting the solutions that keep a problem's rules.

use num_bigint::BigUint;

use super::ways::{Finish, Games, Ways};
use super::winning::{self, Winning};
use crate::rules::{Problem, Rules};
use crate::search::exact::forward::counts_by_state;
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::compiled::{Compiled, Side};
use crate::search::model::last_move::{Closing, LastMove};
use crate::search::model::state::{GameState, Moves, RuleHistory};
use crate::search::model::tables::Direction;
use crate::search::model::task::Task;
use crate::search::prune::merson::Merson;
use crate::search::sets::level::Level;
use crate::search::solve::legs;
use crate::search::{Activity, Budget, Stop};

/// The number of jump sequences that solve the problem under its rules.
pub fn count(problem: &Problem, budget: &Budget) -> Result<BigUint, Stop> {
    if legs::needs_forward_search(problem, &[]) || problem.start.is_open() {
        return legs::count(problem, budget);
    } else if Winning::counts(problem) {
        return Winning::find(problem, budget)?.solutions(budget);
    }
    match Task::new(problem, problem.starts(), budget) {
        Ok(task) => by_width!(problem.board, count_task(&task, budget)),
        Err(_) => Ok(BigUint::ZERO),
    }
}

fn count_task<B: Bits>(task: &Task, budget: &Budget) -> Result<BigUint, Stop> {
    let compiled = Compiled::<B>::new(task, Closing::RestrictedPart, budget)?;

    let side = winning::levels(&compiled, budget)?;
    if let Some(most) = task.problem.rules.max_moves {
        return within(&compiled, &side, most, budget);
    }
    let (tables, finish) = (&compiled.tables, &compiled.last_move);
    Ways { problem: task.problem, tables, side: &side, finish }.count(budget)
}

/// A game ends with any chain that the rules allow as its last.
impl<B: Bits> Finish<B> for LastMove<'_> {
    fn is_possible(&self, pegs: usize) -> bool {
        self.fits(pegs)
    }

    fn games(&self, position: B, budget: &Budget) -> Result<u64, Stop> {
        let mut chains = 0;
        self.each(position.unpack(), budget, &mut |_| {
            chains += 1;
            true
        })?;
        Ok(chains)
    }
}

/// The solutions of at most `most` moves, counted forwards through the winning positions of `side`.
fn within<B: Bits>(
    compiled: &Compiled<B>,
    side: &Side<B>,
    most: usize,
    budget: &Budget,
) -> Result<BigUint, Stop> {
    let (tables, [merson, _]) = (&compiled.tables, Merson::<B>::both(compiled.task, budget)?);
    let mut images = tables.images();
    // The compiled task keeps the other rules, so a state only has to remember the moves.
    let limit = &Rules { max_moves: Some(most), ..Rules::default() };
    let mut games = counts_by_state(budget);
    for &start in &compiled.task.starts {
        let root = GameState { pegs: B::pack(start), history: RuleHistory::default() };
        games.with_room(1)?.insert(root, 1_u8.into());
    }
    let (mut total, none) = (BigUint::ZERO, Level::empty(budget));
    for depth in 0..side.levels.len() {
        budget.stage(Activity::CountingSolutions, depth, side.levels.len());
        let winning = side.levels.get(depth + 1).unwrap_or(&none).to_vec(budget)?;
        let mut next = counts_by_state(budget);
        for (step, (&GameState { pegs, history }, ways)) in games.iter().enumerate() {
            budget.tick(step)?;
            compiled.last_move.each(pegs.unpack(), budget, &mut |chain| {
                if history.after_all(chain, limit, Moves::Always).is_some() {
                    total += ways;
                }
                true
            })?;
            images.of(pegs);
            for jump in tables.steps(pegs, Direction::Forward) {
                let pegs = pegs ^ tables.toggles[jump];
                // The bound may count the move that is under way.
                if let Some(history) = history.after(tables.jumps[jump], limit, Moves::Always)
                    && history.moves() + merson.bound(pegs).saturating_sub(1) <= most
                    && winning.binary_search(&images.after(jump)).is_ok()
                {
                    *next.with_room(1)?.entry(GameState { pegs, history }).or_default() += ways;
                }
            }
        }
        games = next;
    }
    Ok(total)
}
