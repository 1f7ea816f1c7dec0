//! Our own notation: the names of holes, and move lists with comments and side lines.
//!
//! Nothing here guesses. Other people's lists are read by `import::moves`.

mod error;
mod names;
mod read;
mod syntax;
mod tree;
mod write;

pub use error::{MoveError, explain_breach};
pub use names::{Names, Notation, letters};
pub use read::{MAX_LENGTH, MAX_NESTING, Reading, read_moves, read_unjumps};
pub use syntax::{MAX_NAME, is_dash, is_name, is_name_character, is_space};
pub use tree::{MoveTree, WrittenJump};
pub use write::{renamed, write_comment};
