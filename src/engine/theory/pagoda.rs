//! Pagoda functions: weights on the holes whose total no jump can raise.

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
