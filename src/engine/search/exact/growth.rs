//! Chooses the ceilings for a round of the search by moves. No proof rests on the choice.

use std::ops::RangeInclusive;

use super::move_layers::{BOUNDLESS, MoveLayers};
use crate::search::model::bits::Bits;

/// How many times its planned effort a side may spend. Not tuned.
const ALLOWANCE: f64 = 8.0;
/// How many times its planned effort a side may spend if it ran out in the last round. This is low
/// because on an open board a peg can unjump almost for ever.
const ALLOWANCE_IF_SPENT: f64 = 0.5;

/// How a side grew in the last round.
#[derive(Clone, Copy)]
pub struct GrowthEstimate {
    /// The key below which the side was complete.
    reach: i32,
    /// How much the ceiling must rise for twice as many positions to be below it.
    doubling: f64,
    /// About how many moves the side tried.
    effort: f64,
    /// Whether the side used up its allowance.
    spent: bool,
}

impl GrowthEstimate {
    /// The estimate before the first round, in which only the allowance brings the ceiling down.
    pub const UNKNOWN: Self = Self { reach: BOUNDLESS, doubling: 0.0, effort: 0.0, spent: false };

    /// The estimate once `side` is complete.
    pub fn after<B: Bits>(self, side: &mut MoveLayers<B>) -> Self {
        let (reach, positions) = (side.reach(), side.keys.len());
        let middle =
            (positions > 0).then(|| *side.keys.as_mut_slice().select_nth_unstable(positions / 2).1);
        let doubling = middle.filter(|_| reach < BOUNDLESS).map_or(0, |middle| reach - middle);
        let spent = if side.tried == 0 { self.spent } else { side.is_spent() };
        Self { reach, doubling: doubling.into(), effort: side.effort(), spent }
    }

    /// Allows for a new potential, under which the side's keys are higher by about `rise`.
    pub fn shift(&mut self, rise: i32) {
        self.reach += rise;
    }

    /// The most moves that the side may try, in a round in which it should try `effort`.
    pub fn allowance(self, effort: f64) -> u64 {
        (effort * if self.spent { ALLOWANCE_IF_SPENT } else { ALLOWANCE }) as u64
    }

    /// The ceilings under which each side should try about `effort` moves.
    ///
    /// A sum of ceilings within `sums` settles a number of moves. So the sum is raised to the start of
    /// that range if this at most doubles the effort, and is never let past its end.
    pub fn ceilings(sides: [Self; 2], effort: f64, sums: RangeInclusive<i32>) -> [i32; 2] {
        let [front, back] = sides.map(|side| {
            let doublings = (effort / (side.effort + 1.0)).log2().clamp(-1.0, 4.0);
            side.reach + 1 + (side.doubling * doublings) as i32
        });
        if front.max(back) >= BOUNDLESS / 2 {
            return [front, back];
        }
        let ([forwards, backwards], sum) = (sides.map(|side| side.doubling + 1.0), front + back);
        let near = f64::from(sums.start() - sum) < forwards + backwards;
        let change = if near { sum.max(*sums.start()).min(*sums.end()) - sum } else { 0 };
        let share = (f64::from(change) * backwards / (forwards + backwards)) as i32;
        // The forward side comes second, and comes down to what the backward one has left to do.
        [front + (change - share).max(0), back + share]
    }
}
