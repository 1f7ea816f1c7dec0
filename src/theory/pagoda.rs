//! Pagoda functions: weights on the holes whose total no jump can raise.
//!
//! A linear program finds them in floating point. They are then made whole and checked exactly,
//! so a rounding error can lose a proof but never make a false one.

use std::time::Duration;

use microlp::{ComparisonOp, OptimizationDirection, Problem, Variable};

use crate::rules::{Jump, Position};

/// Weights under which a start is lighter than its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pagoda {
    /// By hole, with w(from) + w(over) ≥ w(to) for every jump.
    pub weights: Vec<i64>,
    /// The weight of the heaviest start that it refutes.
    pub start_weight: i64,
    /// The weight of the lightest end that it refutes.
    pub goal_weight: i64,
}

/// The total weight of the pegs.
pub fn weigh(weights: &[i64], position: Position) -> i64 {
    position.pegs().map(|hole| weights[hole]).sum()
}

/// Whether no jump raises the total.
pub fn is_pagoda(weights: &[i64], jumps: &[Jump]) -> bool {
    jumps.iter().all(|jump| weights[jump.from] + weights[jump.over] >= weights[jump.to])
}

/// The linear programs for one set of jumps.
#[derive(Clone, Copy)]
pub struct PagodaFinder<'a> {
    /// The number of holes.
    pub holes: usize,
    /// The jumps that must not raise the total.
    pub jumps: &'a [Jump],
    /// When to give up on one program.
    pub time: Duration,
}

impl PagodaFinder<'_> {
    /// Small weights under which each of `changes`, a number of pegs gained by hole, is a gain in weight.
    pub fn gaining(&self, changes: &[Vec<i64>]) -> Option<Vec<i64>> {
        let mut program = Problem::new(OptimizationDirection::Minimize);
        // Each weight is the difference of two parts, so that the least total keeps most of them 0.
        let mut part = || program.add_var(1.0, (0.0, f64::INFINITY));
        let parts: Vec<[Variable; 2]> = (0..self.holes).map(|_| [part(), part()]).collect();
        let terms = |hole: usize, times: f64| [(parts[hole][0], times), (parts[hole][1], -times)];
        for jump in self.jumps {
            let loss = [terms(jump.from, 1.0), terms(jump.over, 1.0), terms(jump.to, -1.0)];
            program.add_constraint(loss.as_flattened(), ComparisonOp::Ge, 0.0);
        }
        for change in changes {
            let changed = change.iter().enumerate().filter(|(_, gained)| **gained != 0);
            let gain: Vec<_> =
                changed.flat_map(|(hole, &gained)| terms(hole, gained as f64)).collect();
            program.add_constraint(&gain[..], ComparisonOp::Ge, 1.0);
        }
        let solution = self.solve(program)?;
        let weights: Vec<f64> = parts
            .iter()
            .map(|&[up, down]| solution.var_value(up) - solution.var_value(down))
            .collect();
        let gains = |weights: &[i64]| {
            changes.iter().all(|change| {
                change.iter().zip(weights).map(|(gained, weight)| gained * weight).sum::<i64>() > 0
            })
        };
        self.whole(&weights, 100.0 * self.holes as f64).filter(|weights| gains(weights))
    }

    /// Weights that put `stray` as far below all of `ends` as they can, for the weight that a game
    /// from `origin` has to spare. Those tend to rule out many other positions too.
    pub fn cutting(
        &self,
        origin: Position,
        stray: Position,
        ends: &[Position],
    ) -> Option<Vec<i64>> {
        let mut program = Problem::new(OptimizationDirection::Maximize);
        let weights: Vec<Variable> = (0..self.holes)
            .map(|hole| program.add_var(-f64::from(stray.has(hole)), (-2.0, 2.0)))
            .collect();
        let lightest = program.add_var(1.0, (-2.0 * self.holes as f64, 2.0 * self.holes as f64));
        for jump in self.jumps {
            let loss =
                [(weights[jump.from], 1.0), (weights[jump.over], 1.0), (weights[jump.to], -1.0)];
            program.add_constraint(loss, ComparisonOp::Ge, 0.0);
        }
        let spare = |position: Position| -> Vec<_> {
            position.pegs().map(|hole| (weights[hole], 1.0)).chain([(lightest, -1.0)]).collect()
        };
        ends.iter()
            .for_each(|&end| _ = program.add_constraint(&spare(end)[..], ComparisonOp::Ge, 0.0));
        program.add_constraint(&spare(origin)[..], ComparisonOp::Le, 1.0);
        let solution = self.solve(program).filter(|solution| solution.objective() > 1e-6)?;
        self.whole(
            &weights.iter().map(|&weight| solution.var_value(weight)).collect::<Vec<_>>(),
            400.0,
        )
    }

    fn solve(&self, mut program: Problem) -> Option<microlp::Solution> {
        program.set_time_limit(self.time.min(Duration::from_secs(86_400)));
        program.solve().ok()?.into_solution().ok()
    }

    /// A whole-number pagoda in proportion to `weights`: exactly, if a factor up to `scale` does it.
    fn whole(&self, weights: &[f64], scale: f64) -> Option<Vec<i64>> {
        let scaled = |factor: f64| weights.iter().map(move |weight| weight * factor);
        let exact =
            |&factor: &f64| scaled(factor).all(|weight| (weight - weight.round()).abs() < 1e-5);
        let whole: Vec<i64> = match (1..=scale as u32).map(f64::from).find(exact) {
            Some(factor) => scaled(factor).map(|weight| weight.round() as i64).collect(),
            // Every jump loses the 2 that is added here, which outweighs three roundings.
            None => scaled(scale).map(|weight| weight.round() as i64 + 2).collect(),
        };
        (whole.iter().all(|weight| weight.abs() < 1 << 50) && is_pagoda(&whole, self.jumps))
            .then_some(whole)
    }
}
