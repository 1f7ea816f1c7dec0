//! Solving, counting and surveying: a problem and a budget in, a verdict out.

mod arguments;
mod beam;
mod bits;
mod bounded;
mod budget;
mod chains;
mod closing;
mod coach;
mod compass;
mod course;
mod dense;
mod filter;
mod grouped;
mod levels;
mod merson;
mod portfolio;
mod records;
mod short_beam;
mod shortest;
mod sieve;
mod solve;
mod sorted;
mod space;
mod stepper;
mod survey;
mod symmetric;
mod task;
mod verdict;
mod ways;
mod winning;

#[cfg(test)]
pub mod reference;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod whole_games;

pub use budget::{Budget, Limits, Progress, Stop};
pub use coach::{Coach, Outlook};
pub use records::{Best, longest_sweep, quickest};
pub use shortest::shortest;
pub use solve::{decide, solve, solve_after};
pub use survey::{single_vacancy, survey_problems};
pub use symmetric::{Symmetric, symmetric};
pub use verdict::{Proof, Undecided, Verdict};
pub use ways::count;
pub use winning::{Tally, Winning, reachable};
