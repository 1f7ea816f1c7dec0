//! The smallest army: the solution whose open start has the fewest pegs.
//!
//! [Prices](Prices) give a first bound and guide a beam. Beside it, the ordinary search is asked for
//! armies of one size: the size of the bound, and one less than the best.

use std::time::Duration;

use super::methods::{Turn, alternate, timed};
use crate::rules::{Problem, Start};
use crate::search::beam::army::{ArmyBeam, CROWDINGS};
use crate::search::linear::or_without;
use crate::search::prune::prices::Prices;
use crate::search::{Budget, Optimum, Stop, Verdict, decide};

/// The first turn of the ordinary search.
const FIRST_TURN: Duration = Duration::from_millis(500);
/// The width of the beams in the first turn.
const FIRST_WIDTH: usize = 64;

/// Improves the size of a solution's open start.
pub fn search(problem: &Problem, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
    let prices = or_without(Prices::best(problem, budget))?;
    optimum.tighten(prices.as_ref().map_or(0, Prices::fewest_pegs));
    let beam = prices.as_ref().map(|prices| ArmyBeam::new(&problem.board, prices, budget));
    let beam = or_without(beam.transpose())?;

    let mut find = |optimum: &mut Optimum, effort| {
        let Some(beam) = &beam else { return Ok(Turn::Last) };
        let search = |crowding| beam.search(FIRST_WIDTH * effort, crowding, budget);
        let games = budget.map(CROWDINGS, search)?;
        games.into_iter().flatten().for_each(|game| optimum.offer_if_valid(game));
        Ok(Turn::Again)
    };
    // A larger army can fail where a smaller one wins, so each size needs its own proof.
    let mut ask_from_below = |optimum: &mut Optimum, effort| {
        let turn = timed(FIRST_TURN, effort, budget);
        while !optimum.is_proved() {
            let size = optimum.bound.value();
            if !has_army_of(size, optimum, &turn)? {
                optimum.tighten(size + 1);
            }
        }
        Ok(Turn::Last)
    };
    let mut refuted = usize::MAX;
    let mut ask_from_above = |optimum: &mut Optimum, effort| {
        let size = optimum.best().map_or(refuted, |best| best.min(refuted)) - 1;
        if size <= optimum.bound.value() {
            return Ok(Turn::Last);
        } else if !has_army_of(size, optimum, &timed(FIRST_TURN, effort, budget))? {
            refuted = size;
        }
        Ok(Turn::Again)
    };
    alternate(vec![&mut find, &mut ask_from_below, &mut ask_from_above], optimum, budget)
}

/// Whether some start of exactly `size` pegs wins. If one does, its game is offered.
fn has_army_of(size: usize, optimum: &mut Optimum, budget: &Budget) -> Result<bool, Stop> {
    let mut opening = optimum.problem.opening();
    opening.count = Some(size);
    match decide(&Problem { start: Start::Open(opening), ..optimum.problem.clone() }, budget) {
        Verdict::Solvable(game) => optimum.offer(game),
        Verdict::Impossible(_) => return Ok(false),
        Verdict::Undecided(undecided) => return Err(undecided.stop),
    }
    Ok(true)
}
