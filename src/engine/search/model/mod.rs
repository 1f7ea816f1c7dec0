//! The problem as it is compiled for search.

pub mod bits;
pub mod chains;
pub mod compiled;
pub mod last_move;
pub mod seeds;
pub mod state;
pub mod tables;
pub mod task;
