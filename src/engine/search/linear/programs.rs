//! The two sides of counting jumps: the counts that a game could have, and the weights that show
//! that there are none.

use super::simplex::{Simplex, Variable};
use crate::rules::{Hole, Jump, Position};
use crate::search::{Budget, Stop};
use crate::theory::Outline;

/// A start and an end.
pub type Pair = (Position, Position);

/// A row over the counts: these multiples of them add up to at least `needed`.
#[derive(Clone)]
pub struct Demand {
    /// By the index of the jump.
    pub shares: Vec<(usize, f64)>,
    pub needed: f64,
}

/// The pegs that each hole of `jump` loses by it.
pub fn losses(jump: Jump) -> [(Hole, f64); 3] {
    [(jump.from, 1.0), (jump.over, 1.0), (jump.to, -1.0)]
}

/// The linear programs for one set of jumps.
#[derive(Clone, Copy)]
pub struct Programs<'a> {
    pub holes: usize,
    pub jumps: &'a [Jump],
    pub budget: &'a Budget,
}

impl<'a> Programs<'a> {
    /// The counts that lead from `start` to `end`, and the row of the first hole; those of the
    /// others follow it. Each row is the pegs that its hole loses.
    ///
    /// The unknowns are how often each jump is played, at the given `cost`, then the peg on each
    /// free hole of the start, then those of the end.
    pub fn counts(
        &self,
        start: &Outline,
        end: &Outline,
        mut cost: impl FnMut() -> f64,
    ) -> Result<(Simplex<'a>, Variable), Stop> {
        let free = start.free.count() + end.free.count();
        let counts = self.jumps.iter().map(|_| 0.0..=f64::INFINITY);
        let unknowns = counts.chain(std::iter::repeat_n(0.0..=1.0, free));
        let mut program = Simplex::new(unknowns.map(|bounds| (cost(), bounds)), self.budget);
        let mut rows = vec![Vec::new(); self.holes];
        for (index, &jump) in self.jumps.iter().enumerate() {
            losses(jump).into_iter().for_each(|(hole, lost)| rows[hole].push((index, lost)));
        }
        let (mut next, mut first_row) = (self.jumps.len(), self.jumps.len() + free);
        for (outline, sign) in [(start, -1.0), (end, 1.0)] {
            let pegs = next..next + outline.free.count();
            next = pegs.end;
            outline.free.pegs().zip(pegs.clone()).for_each(|(at, peg)| rows[at].push((peg, sign)));
            if !pegs.is_empty() {
                let more = |total: usize| total as f64 - outline.full.count() as f64;
                let terms = pegs.map(|peg| (peg, 1.0));
                first_row = program.require(terms, more(outline.fewest)..=more(outline.most))? + 1;
            }
        }
        for (hole, row) in rows.into_iter().enumerate() {
            let lost = -gain((start.full, end.full), hole);
            program.require(row, lost..=lost)?;
        }
        Ok((program, first_row))
    }

    /// The smallest weights and prices under which each jump pays for its share in `demands`, and
    /// their cost is at least 1 more than any of `pairs` has to spare.
    ///
    /// The unknowns are the price of each demand, at the cost given with it, and then those of
    /// [`weight_terms`].
    pub fn weights(&self, pairs: &[Pair], demands: &[(f64, &Demand)]) -> Result<Simplex<'a>, Stop> {
        let costs = demands.iter().map(|(cost, _)| *cost).chain(vec![1.0; 2 * self.holes]);
        let mut program = Simplex::new(costs.map(|cost| (cost, 0.0..=f64::INFINITY)), self.budget);
        let terms = |(hole, times)| weight_terms(demands.len(), hole, times);
        let mut rows: Vec<Vec<_>> =
            self.jumps.iter().map(|&jump| losses(jump).map(terms).concat()).collect();
        for (price, (_, demand)) in demands.iter().enumerate() {
            demand.shares.iter().for_each(|&(jump, share)| rows[jump].push((price, -share)));
        }
        for row in rows {
            program.require(row, 0.0..=f64::INFINITY)?;
        }
        for &pair in pairs {
            let gains = (0..self.holes).flat_map(|hole| terms((hole, gain(pair, hole))));
            let costs = demands.iter().map(|(_, demand)| demand.needed).enumerate();
            program.require(gains.chain(costs), 1.0..=f64::INFINITY)?;
        }
        Ok(program)
    }

    /// The weights in a solved program of [`Self::weights`] that has this many `prices`.
    pub fn weights_in(&self, program: &Simplex, prices: usize) -> Vec<f64> {
        (0..self.holes).map(|hole| program.total(weight_terms(prices, hole, 1.0))).collect()
    }
}

/// A multiple of a hole's weight, in a program that has this many `prices`. The weight is the
/// difference of two unknowns, so that the least total keeps most weights 0.
pub fn weight_terms(prices: usize, hole: Hole, times: f64) -> [(Variable, f64); 2] {
    [(prices + 2 * hole, times), (prices + 2 * hole + 1, -times)]
}

fn gain((start, end): Pair, hole: Hole) -> f64 {
    f64::from(end.has(hole)) - f64::from(start.has(hole))
}

/// The least factor, up to `most`, that makes all of `values` whole.
pub fn whole_factor(values: &[f64], most: f64) -> Option<f64> {
    let is_whole = |value: f64| (value - value.round()).abs() < 1e-5;
    (1..=most as u32).map(f64::from).find(|factor| values.iter().all(|it| is_whole(it * factor)))
}

/// `values` times `factor`, rounded, unless totals of them could overflow.
pub fn rounded(values: &[f64], factor: f64) -> Option<Vec<i64>> {
    let scaled = values.iter().map(|value| (value * factor).round());
    scaled.map(|value| (value.abs() < 1e15).then_some(value as i64)).collect()
}
