//! A terminal studio for peg solitaire: design problems, replay solutions, prove what can be solved.
//!
//! The `pegstudio` program is the product. This library opens its puzzle files, solves them and
//! replays move lists, for programs that would rather call it than run it. A [`Study`] also finds
//! the fewest moves, counts, and writes and checks certificates.
//!
//! ```
//! use pegstudio::{Limits, Puzzle, Verdict};
//!
//! let puzzle = Puzzle::built_in("central-game").unwrap();
//! let Verdict::Solvable { moves, .. } = puzzle.solve(Limits::default()) else {
//!     panic!("the central game has solutions");
//! };
//! assert_eq!(puzzle.replay(&moves.join(", "))?.pegs(), ["44"]);
//! # Ok::<(), pegstudio::Error>(())
//! ```

use pegstudio_engine::{notation, proof, rules, search, sorting, text, theory};

// Each layer uses only the engine and the layers before it.
mod puzzle;

mod import;

mod analysis;

mod report;

mod config;

mod studio;

mod tui;

mod cli;

mod api;

pub use api::{
    AnnotatedAnswer, Certified, Counts, Error, Intent, Limits, LosingJump, Proof, Puzzle, Replay,
    Shortest, Solutions, StartShape, Study, Variant, Variants, Verdict,
};
pub use cli::run;
