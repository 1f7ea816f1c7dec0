//! The complete search for the fewest moves. It goes move by move from both ends, in ever larger
//! rounds. It follows the BFIDA* of Barker and Korf (2012), except that the two sides share out a
//! game's waste and not its moves.
//!
//! Each side gives a position a [key](Potential::key), which grows with the waste of reaching it,
//! and keeps every position whose key is below the side's *ceiling*.
//!
//! # Why the sides meet on every short game
//!
//! At each position of a game of N moves, the keys of the two directions add up to N units. Let the
//! two ceilings add up to more than N units. Take the game's first position that is not below the
//! forward ceiling. It is then below the backward ceiling, so the backward side holds it. It is also
//! a start, or one move from a position that the forward side holds. So the sides meet there.

use std::ops::RangeInclusive;

use super::growth::GrowthEstimate;
use super::move_layers::{BOUNDLESS, MoveLayers, OppositeFilter};
use crate::rules::Solution;
use crate::search::model::bits::Bits;
use crate::search::model::compiled::Compiled;
use crate::search::model::tables::Direction::{self, Backward, Forward};
use crate::search::prune::merson::Merson;
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::prune::potential::Potential;
use crate::search::prune::tuning::Tuning;
use crate::search::sets::bloom::Bloom;
use crate::search::sets::sorted;
use crate::search::{Activity, Budget, Charged, Stop};

/// The moves that each side should try in the first round. Not tuned.
const FIRST_EFFORT: f64 = 2000.0;
/// The cells of a linear program that take about as long as trying one move. At 200 the programs
/// took a third of the time on five problems of 33 to 41 holes; 60 was slower.
const CELLS_PER_MOVE: u64 = 200;
/// Rounds grow slowly while the potential is rough, and double once it has been tuned this many
/// times. A value of 60 was slower on the same problems.
const ROUGH_STEPS: f64 = 30.0;
/// Positions of each side on which the potential is tuned. Not tuned.
const SAMPLE: usize = 1024;

/// The search of one problem. What a round learns (a potential and pagodas) serves all later ones.
pub struct MoveSearch<'a, B> {
    compiled: &'a Compiled<'a, B>,
    tuning: Tuning<'a, B>,
    potential: Potential<B>,
    cuts_by_side: [PagodaCuts<'a, B>; 2],
    /// How each side grew in the last round.
    growths: [GrowthEstimate; 2],
    /// The moves that each side should try in the next round.
    effort: f64,
    /// What a step of tuning costs, in moves, if there is anything to tune.
    price: Option<u64>,
    /// The positions that all rounds have kept.
    pub positions: u64,
    /// The moves that all rounds have tried, with their other work counted as moves.
    pub tried: u64,
}

/// What one round has shown.
pub struct RoundResult {
    /// No solution has fewer moves.
    pub bound: usize,
    /// A solution within the limit, if the sides met.
    pub solution: Option<Solution>,
}

/// All that a round has seen, from which a certificate can be written.
pub struct FinishedRound<'a, B> {
    /// No solution has fewer moves, not counting a last move that the rules restrict.
    pub free_moves_needed: usize,
    /// For each direction, the positions that are first reached by 0, 1, 2 … moves.
    pub layers: [&'a [Charged<Vec<B>>]; 2],
    /// The backward layers hold every position that has a lower key than this.
    pub backward_reach: i32,
    pub potential: &'a Potential<B>,
    pub cuts_by_side: &'a [PagodaCuts<'a, B>; 2],
}

impl<'a, B: Bits> MoveSearch<'a, B> {
    /// A search that has played no round yet. `compiled` must leave whole last moves to its closing.
    pub fn new(
        compiled: &'a Compiled<'a, B>,
        merson: &[Merson<B>; 2],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let tuning = Tuning::new(compiled, merson, budget)?;
        Ok(Self {
            compiled,
            potential: tuning.potential(),
            price: tuning.work().map(|cells| cells / CELLS_PER_MOVE),
            tuning,
            cuts_by_side: compiled.cuts_by_side(),
            growths: [GrowthEstimate::UNKNOWN; 2],
            effort: FIRST_EFFORT,
            positions: 0,
            tried: 0,
        })
    }

    /// Begins with tiny rounds and tunes after each, so that small problems take every path.
    #[cfg(feature = "testing")]
    pub fn in_tiny_rounds(self) -> Self {
        Self { effort: 4.0, price: self.price.and(Some(0)), ..self }
    }

    /// About how many moves the next round will try.
    pub fn next_effort(&self) -> u64 {
        (2.0 * self.effort) as u64
    }

    /// A solution of at most `most` moves, if there is one.
    pub fn within(&mut self, most: usize, budget: &Budget) -> Result<Option<Solution>, Stop> {
        // No game has as many moves as the board has holes.
        let most = most.min(self.compiled.tables.holes);
        loop {
            let RoundResult { bound, solution } = self.round(most..=most, budget)?;
            if solution.is_some() || bound > most {
                return Ok(solution);
            }
        }
    }

    /// Plays one round, which looks for the shortest solution of at most `limits.end()` moves. It
    /// ends early on finding one of at most `limits.start()`.
    pub fn round(
        &mut self,
        limits: RangeInclusive<usize>,
        budget: &Budget,
    ) -> Result<RoundResult, Stop> {
        self.observed_round(limits, budget, &mut |_| Ok(()))
    }

    /// Runs a [round](Self::round), and shows it to `observe` unless a solution ends it early.
    pub fn observed_round(
        &mut self,
        limits: RangeInclusive<usize>,
        budget: &Budget,
        observe: &mut dyn FnMut(&FinishedRound<B>) -> Result<(), Stop>,
    ) -> Result<RoundResult, Stop> {
        let (compiled, potential, unit) = (self.compiled, &self.potential, self.potential.unit);
        budget.stage(Activity::SearchingMoves, 0, 0);

        // 1. Choose the ceilings. The layers leave out a restricted last move.
        let closing = usize::from(!compiled.last_move.is_free());
        let Some(most) = limits.end().checked_sub(closing) else {
            return Ok(RoundResult { bound: 1, solution: None });
        };
        let enough = limits.start().saturating_sub(closing).min(most);
        let [enough_sum, most_sum] = [enough, most].map(|moves| moves as i32 * unit + 1);
        // An unlisted end has the total 0, so a position one move before it has a unit at most.
        let [lowest_front, lowest_back] = Direction::BOTH.map(|direction| {
            let keys = compiled.all_seeds(direction).map(|seed| potential.key(direction, seed, 0));
            keys.min().unwrap_or(if compiled.two_way { BOUNDLESS } else { -unit * closing as i32 })
        });
        let ceilings = GrowthEstimate::ceilings(self.growths, self.effort, enough_sum..=most_sum);
        let side = |direction: Direction, other_reach: i32| {
            let ceiling = ceilings[direction as usize].min(most_sum - other_reach);
            let allowance = self.growths[direction as usize].allowance(self.effort);
            MoveLayers::new(compiled, potential, direction, ceiling, allowance, budget)
        };
        let [front_cuts, back_cuts] = &mut self.cuts_by_side;

        // 2. Make the whole backward side.
        let mut back = side(Backward, lowest_front)?;
        while !back.last().is_empty() && back.layers.len() <= most {
            let ends = back.step(back_cuts, None, budget)?;
            back.add(ends, back_cuts, budget)?;
        }
        let back_reach = if compiled.two_way { back.reach() } else { lowest_back };
        let members =
            Bloom::new(&Vec::from_iter(back.layers.iter().map(|layer| &layer[..])), budget)?;
        let opposite = OppositeFilter { members: &members, ceiling: most_sum - lowest_back };

        // 3. Make the forward side, and look each new layer up in the backward one.
        let mut front = side(Forward, back_reach)?;
        let (mut best, mut solution) = (most + 1, None);
        let mut ends = Charged::adopt(front.last().to_vec(), budget)?;
        for made in 0.. {
            if let Some((meeting, left)) = meeting(compiled, &ends, &back, best - made, budget)? {
                let (start, mut jumps) = front.way_back(meeting, made, budget)?;
                jumps.reverse();
                jumps.extend(back.way_back(meeting, left, budget)?.1);
                (best, solution) = (made + left, Some(compiled.close(start, jumps, budget)?));
                if best <= enough {
                    return Ok(RoundResult { bound: 0, solution });
                }
            }
            if made > 0 {
                front.add(ends, front_cuts, budget)?;
            }
            if front.last().is_empty() || made + 1 >= best {
                break;
            }
            ends = front.step(front_cuts, compiled.two_way.then_some(opposite), budget)?;
        }

        // 4. The sides would have met on any game of fewer moves than this.
        let covered = ((front.reach() + back_reach).max(0) as usize).div_ceil(unit as usize);
        observe(&FinishedRound {
            free_moves_needed: best.min(covered),
            layers: [&front.layers, &back.layers],
            backward_reach: back_reach,
            potential,
            cuts_by_side: &self.cuts_by_side,
        })?;

        // 5. Learn from this round for the next.
        self.positions += (front.keys.len() + back.keys.len()) as u64;
        self.tried += front.tried + back.tried;
        self.growths = [self.growths[0].after(&mut front), self.growths[1].after(&mut back)];
        let samples = [front.sample(SAMPLE), back.sample(SAMPLE)];
        drop((front, back, members));
        // What stops the tuning stops the next round too, and this one's findings stand.
        if covered < best {
            let _ = self.prepare(&samples, budget);
        }
        Ok(RoundResult { bound: best.min(covered) + closing, solution })
    }

    /// Sets the next round's effort, and tunes the potential if that round is worth it.
    fn prepare(&mut self, samples: &[Vec<B>; 2], budget: &Budget) -> Result<(), Stop> {
        let Some(price) = self.price.filter(|&price| price <= self.next_effort()) else {
            self.effort *= 3.0;
            return Ok(());
        };
        self.effort *= (1.0 + f64::from(self.tuning.steps + 1) / ROUGH_STEPS).min(2.0);
        self.tried += price;
        self.tuning.step([&samples[0], &samples[1]], budget)?;
        let tuned = self.tuning.potential();
        for (direction, sample) in Direction::BOTH.into_iter().zip(samples) {
            let rise = |&it| tuned.key(direction, it, 0) - self.potential.key(direction, it, 0);
            let rise = sample.iter().map(rise).map(i64::from).sum::<i64>();
            self.growths[direction as usize].shift((rise / sample.len().max(1) as i64) as i32);
        }
        self.potential = tuned;
        Ok(())
    }
}

/// The position among the sorted `ends` from which the fewest moves reach the goal, with that number
/// of moves, if it is below `limit`.
fn meeting<B: Bits>(
    compiled: &Compiled<B>,
    ends: &[B],
    back: &MoveLayers<B>,
    limit: usize,
    budget: &Budget,
) -> Result<Option<(B, usize)>, Stop> {
    if compiled.two_way {
        for (left, layer) in back.layers.iter().enumerate().take(limit) {
            budget.check()?;
            let _common = budget.reserve(ends.len().min(layer.len()) * size_of::<B>())?;
            if let Some(&meeting) = sorted::common(ends, layer).first() {
                return Ok(Some((meeting, left)));
            }
        }
    } else {
        for (step, &position) in ends.iter().enumerate() {
            budget.tick(step)?;
            if compiled.closes(position, budget)? {
                return Ok(Some((position, 0)));
            }
        }
    }
    Ok(None)
}
