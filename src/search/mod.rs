//! Solving, counting and surveying: a problem and a budget in, a verdict out.

mod budget;
mod pending;
mod verdict;

pub use budget::{Budget, Limits, Progress, Stop};
pub use pending::*;
pub use verdict::{Proof, Undecided, Verdict};
