//! The engine against known answers, the reference search and brute force.
//!
//! These tests are outside the engine so that they share its one optimised build.

mod boards;
mod bundles;
mod cases;
mod certificates;
mod checker;
mod disk;
mod drawing;
mod facts;
mod graphs;
mod jump_counts;
mod legs;
mod lengthen;
mod limits;
mod longest_chain;
mod memory;
mod nine_by_nine;
mod notation;
mod objectives;
mod patterns;
mod potentials;
mod random;
mod restricted;
mod sets;
mod sorting;
mod symmetric;
mod text;
mod theory;
mod tight_beams;

use std::sync::Arc;
use std::time::Duration;

use pegstudio_engine::notation::Names;
use pegstudio_engine::rules::{Board, Hole, Pattern, Position, Problem};
use pegstudio_engine::search::{Budget, Limits};

/// The default limits but for time, so that a slow machine cannot fail a test.
fn budget() -> Budget {
    Budget::new(Limits { time: Duration::MAX, ..Limits::default() })
}

/// A preset, with its holes under their usual names.
struct Named {
    board: Arc<Board>,
    names: Names,
}

impl Named {
    fn new(preset: &str) -> Self {
        let board = Arc::new(Board::preset(preset).unwrap());
        Self { names: Names::new(&board, None).unwrap(), board }
    }

    fn hole(&self, name: &str) -> Hole {
        self.names.find(name).unwrap_or_else(|| panic!("no hole {name}"))
    }

    fn pegs(&self, names: &str) -> Position {
        names.split_whitespace().map(|name| self.hole(name)).collect()
    }

    fn problem(&self, start: &str, goal: &str) -> Problem {
        Problem::new(self.board.clone(), self.pegs(start), Pattern::exactly(self.pegs(goal)))
    }

    /// From a full board but for `vacant`.
    fn opening(&self, vacant: &str, goal: Pattern) -> Problem {
        Problem::new(self.board.clone(), self.board.complement(self.pegs(vacant)), goal)
    }

    fn single(&self, vacant: &str, goal: &str) -> Problem {
        self.opening(vacant, Pattern::exactly(self.pegs(goal)))
    }
}
