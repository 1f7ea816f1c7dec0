//! The last move, which is all that a watch, a dead ball or a sweep restricts.
//!
//! Before it, play is free but for the jumps that touch a marked peg. So a restricted problem is
//! a free one whose goals are the positions from which such a last move wins.

use rustc_hash::FxHashSet;

use super::task::Task;
use crate::rules::{Hole, Jump, Position, Problem};
use crate::search::{Budget, Stop};

/// Steps after which listing the last moves is given up, and each position is tested instead. Not tuned.
const MOST_STEPS: usize = 400_000;
/// The memory set aside for a step, so that the list leaves most of it to the search.
const STEP_BYTES: usize = 1024;

/// How much of a restricted last move a search leaves to [`LastMove`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Closing {
    /// The whole move, as a search that counts moves needs.
    WholeMove,
    /// Only as many of its last jumps as the rules restrict, so that each game splits in one way.
    RestrictedPart,
}

/// The chains that may end a game.
#[derive(Clone, Copy)]
pub struct LastMove<'a> {
    problem: &'a Problem,
    /// The fewest jumps in a closing chain. It is 0 where the last move is free.
    least: usize,
    /// The most jumps in a closing chain.
    most: usize,
    fewest_pegs: usize,
}

impl<'a> LastMove<'a> {
    /// The last moves of `task`, or the `closing` part of each.
    pub fn new(task: &Task<'a>, closing: Closing) -> Self {
        let Task { problem, fewest_pegs, .. } = *task;
        let rules = &problem.rules;
        let least = rules.sweep.unwrap_or(0).max(usize::from(!rules.marked().is_empty()));
        let open = least > 0 && (closing == Closing::WholeMove || rules.watch.is_some());
        Self { problem, least, most: if open { usize::MAX } else { least }, fewest_pegs }
    }

    /// Whether the last move is free, so that closing takes no jump.
    pub fn is_free(&self) -> bool {
        self.least == 0
    }

    /// The fewest jumps in a closing chain.
    pub fn least(&self) -> usize {
        self.least
    }

    /// Whether a chain can start with this many pegs on the board.
    pub fn fits(&self, pegs: usize) -> bool {
        let most = if self.problem.goal.survivors().is_some() { self.most } else { usize::MAX };
        pegs.checked_sub(self.fewest_pegs).is_some_and(|spare| (self.least..=most).contains(&spare))
    }

    /// Gives `visit` each chain that wins from `position`, until it returns false.
    pub fn each(
        &self,
        position: Position,
        budget: &Budget,
        visit: &mut dyn FnMut(&[Jump]) -> bool,
    ) -> Result<(), Stop> {
        if self.fits(position.count()) {
            if !self.is_free() {
                budget.check()?;
            }
            self.extend(position, &mut Vec::new(), &mut (0, budget), visit)?;
        }
        Ok(())
    }

    /// A chain that wins from `position`.
    pub fn find(&self, position: Position, budget: &Budget) -> Result<Option<Vec<Jump>>, Stop> {
        let mut found = None;
        self.each(position, budget, &mut |chain| found.replace(chain.to_vec()).is_some())?;
        Ok(found)
    }

    /// Gives `visit` each winning chain that begins with `chain`, and says whether to go on.
    fn extend(
        &self,
        position: Position,
        chain: &mut Vec<Jump>,
        clock: &mut (usize, &Budget),
        visit: &mut dyn FnMut(&[Jump]) -> bool,
    ) -> Result<bool, Stop> {
        let Problem { board, goal, rules, .. } = self.problem;
        clock.0 += 1;
        if clock.0.is_multiple_of(64) {
            clock.1.check()?;
        }
        let dead_taken = chain.last().is_some_and(|last| Some(last.over) == rules.dead);
        if chain.len() >= self.least
            && dead_taken == rules.dead.is_some()
            && goal.is_met(board, position)
            && !visit(chain)
        {
            return Ok(false);
        }
        if dead_taken || chain.len() == self.most || position.count() == self.fewest_pegs {
            return Ok(true);
        }
        let mover = chain.last().map(|last| last.to).or(rules.watch);
        for &jump in mover.map_or(board.jumps(), |hole| board.jumps_from(hole)) {
            if let Some(next) = jump.play(position).filter(|_| Some(jump.from) != rules.dead) {
                chain.push(jump);
                let go_on = self.extend(next, chain, clock, visit)?;
                chain.pop();
                if !go_on {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Every position of at most `most_pegs` from which a chain leads to one of `ends`, unless they are too many.
    pub fn openings(
        &self,
        ends: &[Position],
        most_pegs: usize,
        budget: &Budget,
    ) -> Option<Vec<Position>> {
        if self.is_free() {
            return Some(ends.to_vec());
        }
        let Problem { board, rules, .. } = self.problem;
        let most_steps = MOST_STEPS.min(budget.memory() / STEP_BYTES);
        if ends.iter().map(Position::count).sum::<usize>() > most_steps {
            return None;
        }
        let mut openings = Vec::new();
        let mut movers: FxHashSet<(Position, Hole)> =
            ends.iter().flat_map(|&end| end.pegs().map(move |hole| (end, hole))).collect();
        let mut steps = 0;
        for taken in 1..=self.most.min(most_pegs) {
            let mut earlier = FxHashSet::default();
            for (position, hole) in
                movers.into_iter().filter(|(position, _)| position.count() < most_pegs)
            {
                for back in board.jumps_from(hole) {
                    let jump = Jump { from: back.to, over: back.over, to: hole };
                    let dead_kept = rules.dead.is_none_or(|dead| taken > 1 || jump.over == dead);
                    earlier.extend(
                        jump.unplay(position)
                            .filter(|_| dead_kept)
                            .map(|before| (before, jump.from)),
                    );
                }
                if steps + earlier.len() > most_steps || budget.check().is_err() {
                    return None;
                }
            }
            steps += earlier.len();
            movers = earlier;
            let may_start =
                |hole: Hole| taken >= self.least && rules.watch.is_none_or(|watch| watch == hole);
            openings.extend(
                movers.iter().filter(|(_, hole)| may_start(*hole)).map(|(position, _)| *position),
            );
        }
        openings.retain(|&opening| rules.marked().without(opening).is_empty());
        openings.sort_unstable();
        openings.dedup();
        Some(openings)
    }
}
