//! Pagoda functions: weights on the holes whose total no jump can raise.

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
