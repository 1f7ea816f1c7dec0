//! The puzzle file.

mod board;
mod picture;
mod read;
mod write;

pub(super) use read::{line_of_moves, read};
pub(super) use write::write;

/// The newest version of the format, which is the one written.
const VERSION: usize = 1;
