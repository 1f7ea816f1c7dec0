//! What the user is doing, with no knowledge of the terminal.

pub mod recovery;
