//! Problems and plain reference searches that the tests of both crates share.

pub mod internals;
pub mod move_lists;
pub mod pattern_games;
pub mod reference;
pub mod whole_games;
