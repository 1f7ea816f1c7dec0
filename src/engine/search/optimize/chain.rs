//! The longest chain anywhere in a game.
//!
//! A long chain needs many empty holes, so it comes late. It is then the closing sweep of a slightly
//! shorter game, and the [search for sweeps](super::sweep) finds it. The longest trail on the board
//! is a bound, and on small boards a complete search settles the question.

use std::time::Duration;

use super::lengthen::lengthening;
use super::methods::{Method, Turn, alternate, timed};
use super::reach::{Approach, Reacher};
use super::sweep::{ask_for_longer, try_listed_sweeps, without_rules};
use super::trails::{Coverage, Lines};
use crate::rules::{Board, Feats, Position, Problem};
use crate::search::count::winning_chains;
use crate::search::exact::forward_chains;
use crate::search::model::task::Task;
use crate::search::solve::legs;
use crate::search::{Budget, Optimum, Stop};
use crate::theory::chain_bound;

/// The first turn of the complete searches.
const FIRST_TURN: Duration = Duration::from_secs(2);
/// The steps that the first turn may take to show that a board has no trail of some length.
const FIRST_STEPS: usize = 1 << 16;

/// Improves the longest chain of a solution.
pub fn search(problem: &Problem, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
    optimum.tighten(chain_bound(&problem.board));
    let free = &without_rules(optimum);
    let task = Task::new(free, free.starts(), budget).expect("the problem has a solution");
    let reacher = &Reacher::new(&task, budget);
    let [mut together, mut one_by_one] = [Approach::Together, Approach::OneByOne].map(|approach| {
        move |optimum: &mut Optimum, effort| {
            while !optimum.is_proved()
                && has_no_trail(
                    &problem.board,
                    optimum.bound.value(),
                    FIRST_STEPS * effort,
                    budget,
                )?
            {
                optimum.tighten(optimum.bound.value() - 1);
            }
            // The first turn is for closing sweeps alone.
            try_listed_sweeps(reacher, approach, effort - 1, optimum, effort, budget)?;
            Ok(Turn::Again)
        }
    });
    let mut complete = |optimum: &mut Optimum, effort| {
        search_completely(problem, optimum, &timed(FIRST_TURN, effort, budget)).map(|()| Turn::Last)
    };
    let mut ask = |optimum: &mut Optimum, effort| {
        ask_for_longer(problem, optimum, effort, budget).map(|()| Turn::Last)
    };
    let mut change_the_best = lengthening(reacher, budget);
    let methods: Vec<Method> =
        vec![&mut together, &mut complete, &mut one_by_one, &mut ask, &mut change_the_best];
    alternate(methods, optimum, budget)
}

/// Whether so many `steps` show that no peg could sweep `length` lines of `board`.
fn has_no_trail(
    board: &Board,
    length: usize,
    mut steps: usize,
    budget: &Budget,
) -> Result<bool, Stop> {
    for last in board.holes() {
        let lines = Lines::towards(board, last, Position::EMPTY);
        if lines.each_trail(length, &mut steps, budget, |_| Ok(false))? == Coverage::Partial {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Follows every game, which settles the question unless the budget ends.
fn search_completely(
    problem: &Problem,
    optimum: &mut Optimum,
    budget: &Budget,
) -> Result<(), Stop> {
    // With fewer rules no chain gets shorter, so the longest chain without these two is a bound.
    let plain = problem.with_rules(|rules| (rules.through, rules.max_moves) = (vec![], None));
    if problem.lists_starts() {
        let task = Task::new(&plain, plain.starts(), budget).expect("the problem has a solution");
        let is_whole_problem = plain.rules == problem.rules;
        let share = budget.at_most(budget.time_left() / if is_whole_problem { 1 } else { 3 });
        match winning_chains::longest(&task, &share) {
            Ok(game) => {
                optimum.tighten(game.as_ref().map_or(0, |it| Feats::of(&it.jumps).longest_chain));
                game.into_iter().for_each(|game| optimum.offer_if_valid(game));
            }
            Err(stop) if is_whole_problem => return Err(stop),
            Err(_) => {}
        }
    }
    if !optimum.is_proved() {
        let guides = if problem.lists_starts() { legs::guides(problem, budget) } else { vec![] };
        let mut found = |game| {
            optimum.offer(game);
            !optimum.is_proved()
        };
        forward_chains::longest(problem, &guides, &mut found, budget)?;
        optimum.conclude();
    }
    Ok(())
}
