//! Searches that find solutions and never prove anything.

pub mod army;
pub mod by_jumps;
mod by_moves;
mod forecast;
pub mod grouped;
pub mod heuristic;
mod move_score;
pub mod quickest;
pub mod race;
mod shortener;
pub mod tight;
mod tuner;
