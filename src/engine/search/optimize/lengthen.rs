//! Finds longer closing sweeps by changing the beginning of the best one.
//!
//! On a large board the sweeps of one length are too many to list, and most follow positions that no
//! game reaches. A sweep that shares most of its jumps with one that is reached has a fair chance.

use fastrand::Rng;

use super::methods::Turn;
use super::reach::{Approach, Reached, Reacher};
use crate::rules::{Board, Jump, Position, Solution, moves};
use crate::search::{Activity, Budget, Optimum, Stop};

/// The changed sweeps from which one search plays back. Not tuned.
const SWEEPS: usize = 64;
/// The walks that are tried for each of them, since a walk may soon be stuck.
const WALKS: usize = 16;
/// The searches in the first turn. A turn with four times the effort makes twice as many searches,
/// and gives each of them twice the effort.
const FIRST_SEARCHES: usize = 4;
/// The most jumps by which one change lengthens a sweep.
const MOST_ADDED_JUMPS: usize = 4;

/// The method that lengthens the best game's closing sweep. Its draws are the same on every run.
pub fn lengthening(
    reacher: &Reacher,
    budget: &Budget,
) -> impl FnMut(&mut Optimum, usize) -> Result<Turn, Stop> {
    let mut rng = Rng::with_seed(0);
    move |optimum, effort| {
        lengthen(reacher, &mut rng, optimum, effort, budget).map(|()| Turn::Again)
    }
}

/// Plays back from sweeps that end as the best one does.
fn lengthen(
    reacher: &Reacher,
    rng: &mut Rng,
    optimum: &mut Optimum,
    effort: usize,
    budget: &Budget,
) -> Result<(), Stop> {
    for _ in 0..FIRST_SEARCHES * effort.isqrt() {
        let Some(best) = optimum.solution().filter(|_| !optimum.is_proved()) else { break };
        let Some(sweep) = moves(&best.jumps).next_back() else { break };
        budget.stage(Activity::PlayingBack, 0, 0);
        let (board, end) = (reacher.task.board(), best.end());
        let added_jumps = 1 + rng.u32(..MOST_ADDED_JUMPS as u32) as usize;
        let length = optimum.best().unwrap_or(0) + added_jumps;
        let walks =
            (0..SWEEPS * WALKS).filter_map(|_| changed_sweep(board, sweep, end, length, rng));
        let sweeps: Vec<Solution> = walks.take(SWEEPS).collect();
        let targets: Vec<Position> = sweeps.iter().map(|sweep| sweep.start).collect();
        if let Reached::By(mut game) =
            reacher.reach(&targets, Approach::Together, effort.isqrt(), budget)?
            && let Some(sweep) = sweeps.iter().find(|sweep| sweep.start == game.end())
        {
            game.jumps.extend(&sweep.jumps);
            optimum.offer_if_valid(game);
            optimum.report(budget);
        }
    }
    Ok(())
}

/// A sweep of `length` jumps to `end`, with the position before it. Its last jumps are those of
/// `sweep`, and its first are chosen at random. There is none if the peg gets stuck.
fn changed_sweep(
    board: &Board,
    sweep: &[Jump],
    end: Position,
    length: usize,
    rng: &mut Rng,
) -> Option<Solution> {
    // Small changes are the likeliest to be reached, so the least of two draws is taken.
    let mut draw = || rng.u32(..=sweep.len() as u32) as usize;
    let kept = &sweep[draw().min(draw())..];
    let mut mover = kept.first().map_or(sweep.last()?.to, |jump| jump.from);
    let (mut start, mut jumps) = (end.after(kept), Vec::from_iter(kept.iter().rev().copied()));
    while jumps.len() < length {
        let arrivals = board.jumps_from(mover).iter().map(|it| it.reversed());
        let possible = Vec::from_iter(arrivals.filter(|jump| jump.unplay(start).is_some()));
        let jump = *possible.get(rng.u32(..possible.len().max(1) as u32) as usize)?;
        (start, mover) = (start ^ jump.holes(), jump.from);
        jumps.push(jump);
    }
    jumps.reverse();
    Some(Solution { start, jumps })
}
