//! Solutions and winning positions, counted.

pub mod bundled;
pub mod odds;
pub mod solutions;
mod ways;
pub mod winning;
pub mod winning_chains;
