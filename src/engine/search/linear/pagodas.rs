//! Finds pagodas. Their weights are made whole and checked exactly, so a rounding error can lose
//! one but never make a false one.

use super::programs::{Pair, Programs, losses, rounded, whole_factor};
use super::simplex::{ProgramStatus, Simplex, TOLERANCE};
use crate::rules::Position;
use crate::search::Stop;
use crate::theory::{Outline, is_pagoda, weigh};

impl Programs<'_> {
    /// Small weights under which the end of each of `pairs` outweighs its start.
    pub fn refuting(&self, pairs: &[Pair]) -> Result<Option<Vec<i64>>, Stop> {
        // The counts are the smaller program, and mostly show that there is no need for the other.
        let exactly = |pegs| Outline::exactly((0..self.holes).collect(), pegs);
        let (mut program, _) = self.counts(&exactly(pairs[0].0), &exactly(pairs[0].1), || 0.0)?;
        if let ProgramStatus::Optimal = program.solve(&mut 0)? {
            return Ok(None);
        }
        program = self.weights(pairs, &[])?;
        let ProgramStatus::Optimal = program.solve(&mut 0)? else { return Ok(None) };
        Ok(self.whole(&self.weights_in(&program, 0), 100.0 * self.holes as f64).filter(|weights| {
            pairs.iter().all(|&(start, end)| weigh(weights, start) < weigh(weights, end))
        }))
    }

    /// Weights that put `stray` as far below all of `ends` as they can, for the weight that a game
    /// from `origin` has to spare. Those tend to rule out many other positions too.
    pub fn cutting(
        &self,
        origin: Position,
        stray: Position,
        ends: &[Position],
    ) -> Result<Option<Vec<i64>>, Stop> {
        let (lightest, most) = (self.holes, 2.0 * self.holes as f64);
        let weights = (0..self.holes).map(|hole| (f64::from(stray.has(hole)), -2.0..=2.0));
        let mut program = Simplex::new(weights.chain([(-1.0, -most..=most)]), self.budget);
        for &jump in self.jumps {
            program.require(losses(jump), 0.0..=f64::INFINITY)?;
        }
        let spare = |pegs: Position| pegs.pegs().map(|hole| (hole, 1.0)).chain([(lightest, -1.0)]);
        for &end in ends {
            program.require(spare(end), 0.0..=f64::INFINITY)?;
        }
        program.require(spare(origin), f64::NEG_INFINITY..=1.0)?;
        let ProgramStatus::Optimal = program.solve(&mut 0)? else { return Ok(None) };
        let weights: Vec<f64> = (0..self.holes).map(|hole| program.value(hole)).collect();
        let margin = program.value(lightest) - stray.pegs().map(|hole| weights[hole]).sum::<f64>();
        Ok((margin > TOLERANCE).then(|| self.whole(&weights, 400.0)).flatten())
    }

    /// A whole-number pagoda in proportion to `weights`: exactly, if a factor up to `scale` does it.
    fn whole(&self, weights: &[f64], scale: f64) -> Option<Vec<i64>> {
        let whole = match whole_factor(weights, scale) {
            Some(factor) => rounded(weights, factor)?,
            // Every jump loses the 2 that is added here, which outweighs three roundings.
            None => rounded(weights, scale)?.into_iter().map(|weight| weight + 2).collect(),
        };
        is_pagoda(&whole, self.jumps).then_some(whole)
    }
}
