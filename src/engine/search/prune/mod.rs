//! Bounds that drop positions.

pub mod merson;
pub mod pagoda_cuts;
pub mod potential;
pub mod prices;
pub mod tuning;
