//! The searches behind composing, which judge many starts for one goal.

pub mod endgames;
pub mod reorder;
pub mod solutions;
