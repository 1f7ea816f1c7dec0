//! The closing chain: the end of a game, which the watch, the dead ball and the sweep restrict.
//!
//! Every solution is some free jumps, which touch no marked peg, and then a closing chain. With a
//! watch that chain is the whole last move. Otherwise it need only be the last `sweep` jumps, or the
//! one that takes the dead ball, or no jump at all.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::case::Case;
use super::flaw::{Flaw, at_most};
use super::limits::{CheckLimits, MOST_LISTED};
use super::words::{JumpMask, PegWords, PlayDirection};
use crate::rules::{Hole, Jump, MAX_HOLES, Position, Problem};

/// Chains of up to this many jumps seldom end alike, so they are not worth remembering.
const LONGEST_UNREMEMBERED: usize = 3;
/// The steps that are followed between two looks at the clock.
const STEPS_PER_CHECK: usize = 1 << 8;

/// The jumps of `case` that can come before the closing chain.
pub fn free_jumps(case: &Case) -> Vec<Jump> {
    let mut jumps = case.jumps();
    jumps.retain(|jump| (jump.holes() & case.problem.rules.marked()).is_empty());
    jumps
}

/// The closing chains of one case.
pub struct ClosingChains<'a, const N: usize> {
    problem: &'a Problem,
    /// The numbers of jumps that a chain may have.
    lengths: RangeInclusive<usize>,
    /// The numbers of pegs that a position in a chain may have.
    pegs: RangeInclusive<usize>,
    /// The numbers of pegs that meet the goal.
    survivors: RangeInclusive<usize>,
    /// For each direction and each hole, the jumps that a peg there can play or take back.
    jumps_at: [Vec<Vec<(Jump, JumpMask<N>)>>; 2],
    limits: CheckLimits<'a>,
}

/// A chain that is partly played, or partly taken back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PartChain<const N: usize> {
    pegs: PegWords<N>,
    /// The hole of the moving peg.
    mover: Hole,
    length: usize,
    /// The waypoints that have been met.
    met: usize,
}

/// The state of a search along closing chains.
struct ChainSearch<const N: usize> {
    direction: PlayDirection,
    far_ends: Vec<PegWords<N>>,
    followed: FxHashSet<PartChain<N>>,
    steps: usize,
}

impl<'a, const N: usize> ClosingChains<'a, N> {
    /// The chains that are no longer than the rules need.
    pub fn shortest(case: &Case<'a>, limits: CheckLimits<'a>) -> Self {
        let Problem { board, goal, rules, .. } = case.problem;
        let least = rules.sweep.unwrap_or(0).max(usize::from(!rules.marked().is_empty()));
        let jumps_at = [PlayDirection::ToGoal, PlayDirection::ToStart].map(|direction| {
            let mut jumps_at = vec![Vec::new(); board.holes().len()];
            for &jump in board.jumps() {
                jumps_at[direction.path(jump).0].push((jump, JumpMask::new(jump, direction)));
            }
            jumps_at
        });
        Self {
            problem: case.problem,
            lengths: least..=if rules.watch.is_some() { MAX_HOLES } else { least },
            pegs: case.end.fewest..=case.start.most,
            survivors: goal.pegs(board),
            jumps_at,
            limits,
        }
    }

    /// The chains that are whole last moves, where the rules restrict the last move at all.
    pub fn whole_moves(case: &Case<'a>, limits: CheckLimits<'a>) -> Self {
        let mut chains = Self::shortest(case, limits);
        if chains.takes_a_move() {
            chains.lengths = *chains.lengths.start()..=MAX_HOLES;
        }
        chains
    }

    /// Whether a closing chain has any jumps.
    pub fn takes_a_move(&self) -> bool {
        *self.lengths.start() > 0
    }

    /// Whether a chain from `pegs` meets the waypoints after the first `met`, and then the goal.
    pub fn wins(&self, pegs: PegWords<N>, met: usize) -> Result<bool, Flaw> {
        let Problem { board, goal, .. } = self.problem;
        let fewest = self.survivors.start().saturating_add(*self.lengths.start());
        let most = self.survivors.end().saturating_add(*self.lengths.end());
        if !(fewest..=most).contains(&pegs.count()) {
            return Ok(false);
        }
        let ends = self.far_ends(&[pegs], met, PlayDirection::ToGoal)?;
        Ok(ends.into_iter().any(|end| goal.is_met(board, end.position())))
    }

    /// The positions from which a chain leads to one of `ends`, whatever the waypoints say.
    pub fn openings(&self, ends: &[Position]) -> Result<Vec<Position>, Flaw> {
        let rules = &self.problem.rules;
        let ends: Vec<PegWords<N>> = ends.iter().copied().map(PegWords::of).collect();
        let far_ends = self.far_ends(&ends, rules.through.len(), PlayDirection::ToStart)?;
        let openings = far_ends.into_iter().map(PegWords::position);
        Ok(openings.filter(|&opening| rules.marked().without(opening).is_empty()).collect())
    }

    /// The other ends of the chains that have one end in `origins`, and that meet the waypoints
    /// after the first `met`.
    pub fn far_ends(
        &self,
        origins: &[PegWords<N>],
        met: usize,
        direction: PlayDirection,
    ) -> Result<Vec<PegWords<N>>, Flaw> {
        if !self.takes_a_move() {
            let has_met_all = met == self.problem.rules.through.len();
            return Ok(if has_met_all { origins.to_vec() } else { Vec::new() });
        }
        let mut search = ChainSearch {
            direction,
            far_ends: Vec::new(),
            followed: FxHashSet::default(),
            steps: 0,
        };
        for &pegs in origins.iter().filter(|origin| self.pegs.contains(&origin.count())) {
            for mover in pegs.position().pegs() {
                self.go_on(PartChain { pegs, mover, length: 0, met }, &mut search)?;
            }
        }
        Ok(search.far_ends)
    }

    /// Follows each jump with which `chain` can go on.
    fn go_on(&self, chain: PartChain<N>, search: &mut ChainSearch<N>) -> Result<(), Flaw> {
        let Problem { board, rules, .. } = self.problem;
        for &(jump, mask) in &self.jumps_at[search.direction as usize][chain.mover] {
            let Some(pegs) = mask.apply(chain.pegs) else { continue };
            let may_be_first = rules.watch.is_none_or(|watch| jump.from == watch);
            let may_be_last = rules.dead.is_none_or(|dead| jump.over == dead);
            let (may_begin, may_end) = match search.direction {
                PlayDirection::ToGoal => (may_be_first, may_be_last),
                PlayDirection::ToStart => (may_be_last, may_be_first),
            };
            if (chain.length == 0 && !may_begin) || !self.pegs.contains(&pegs.count()) {
                continue;
            }
            let (length, met) =
                (chain.length + 1, rules.advance(board, chain.met, pegs.position()));
            // A loop and its reverse end alike, but take different pegs last. So each chain is
            // judged here, before it is compared with those that have been followed.
            if may_end && self.lengths.contains(&length) && met == rules.through.len() {
                search.far_ends.push(pegs);
            }
            search.steps += 1;
            at_most(2 * MOST_LISTED, search.steps, "steps of closing chains")?;
            if search.steps.is_multiple_of(STEPS_PER_CHECK) {
                self.limits.check()?;
            }
            let longer = PartChain { pegs, mover: search.direction.path(jump).1, length, met };
            if length < *self.lengths.end()
                && (length <= LONGEST_UNREMEMBERED || search.followed.insert(longer))
            {
                self.go_on(longer, search)?;
            }
        }
        Ok(())
    }
}
