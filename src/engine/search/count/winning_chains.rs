//! The longest move between two winning positions.

use rustc_hash::FxHashSet;

use super::winning::levels;
use crate::rules::{Jump, Solution};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::chains::Chains;
use crate::search::model::compiled::{Compiled, Side};
use crate::search::model::last_move::Closing;
use crate::search::model::tables::Direction::Forward;
use crate::search::model::task::Task;
use crate::search::{Activity, Budget, Charged, Stop};

/// Chains shorter than this are so common that following them all costs less than looking each up.
const UNCHECKED: usize = 3;

/// A move, and the winning position from which it is played.
#[derive(Default)]
struct WinningMove<B> {
    from: B,
    jumps: Vec<Jump>,
    /// Whether it is the last move, which the rules restrict.
    closes: bool,
}

/// A solution of `task` with the longest chain, leaving aside any limit on moves. `None` if no
/// solution has a jump.
///
/// Whatever leads from a position on one solution to a position on another is part of a third.
pub fn longest(task: &Task, budget: &Budget) -> Result<Option<Solution>, Stop> {
    by_width!(task.board(), search(task, budget))
}

fn search<B: Bits>(task: &Task, budget: &Budget) -> Result<Option<Solution>, Stop> {
    let compiled = &Compiled::<B>::new(task, Closing::WholeMove, budget)?;

    let mut side = levels(compiled, budget)?;
    side.unpack(budget)?;
    let side = &side;
    let mut best = WinningMove::default();
    for (depth, level) in side.levels.iter().enumerate() {
        budget.stage(Activity::FollowingChains, depth, side.levels.len());
        let to_beat = best.jumps.len();
        let longer = |block| longest_from(compiled, side, &level.block(block)?, to_beat, budget);
        for chain in budget.map(level.blocks(), longer)? {
            if chain.jumps.len() > best.jumps.len() {
                best = chain;
            }
        }
    }
    if best.jumps.is_empty() {
        return Ok(None);
    }
    let (start, jumps) = compiled.path(best.from, &[side])?;
    let mut game = Solution { start: start.unpack(), jumps: [jumps, best.jumps].concat() };
    if best.closes {
        return Ok(Some(game));
    }
    let tables = &compiled.tables;
    while !compiled.closes(B::pack(game.end()), budget)? {
        let jump = tables.step_to(B::pack(game.end()), Forward, |next| side.contains(next))?;
        game.jumps.push(tables.jumps[jump.expect("a winning position closes or leads to another")]);
    }
    compiled.close(start, game.jumps, budget).map(Some)
}

/// The longest chain from any of these winning `positions` of one level, if it is longer than `to_beat`.
fn longest_from<B: Bits>(
    compiled: &Compiled<B>,
    side: &Side<B>,
    positions: &[B],
    to_beat: usize,
    budget: &Budget,
) -> Result<WinningMove<B>, Stop> {
    let Compiled { tables, last_move, .. } = compiled;
    let chains = Chains::new(tables, Forward);
    let (mut walk, mut best) = (chains.walk(), WinningMove::default());
    // Chains that reach one position with one peg have the same length and the same future.
    let mut seen = Charged::<FxHashSet<(B, usize)>>::new(budget);
    for (step, &from) in positions.iter().enumerate() {
        let mut state = budget.tick(step);
        chains.each_move(&mut walk, from, |images, jumps| {
            let is_longer = jumps.len() > to_beat.max(best.jumps.len());
            if jumps.len() < UNCHECKED && !is_longer {
                return true;
            }
            let mover = tables.jumps[jumps[jumps.len() - 1]].to;
            let is_new = seen.with_room(1).map(|seen| seen.insert((images.all()[0], mover)));
            state = state.and(is_new).and_then(|_| budget.tick(seen.len()));
            if state.is_err() || is_new == Ok(false) {
                return false;
            }
            let wins = side.contains(images.canonical()).unwrap_or_else(|stop| {
                state = Err(stop);
                false
            });
            if wins && is_longer {
                let jumps = jumps.iter().map(|&jump| tables.jumps[jump]).collect();
                best = WinningMove { from, jumps, closes: false };
            }
            wins
        });
        state?;
        if !last_move.is_free() {
            last_move.each(from.unpack(), budget, &mut |jumps| {
                if jumps.len() > to_beat.max(best.jumps.len()) {
                    best = WinningMove { from, jumps: jumps.to_vec(), closes: true };
                }
                true
            })?;
        }
    }
    Ok(best)
}
