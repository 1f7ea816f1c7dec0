//! The central game and its best-known solution, for tests that read move lists.

use std::sync::Arc;

use crate::notation::{Names, Reading, read_moves};
use crate::rules::{Board, Pattern, Position, Problem};

/// Bergholt's solution of the central game in 18 moves.
pub const BERGHOLT: &str = "46-44, 65-45, 57-55, 54-56, 52-54, 73-53, 43-63, 75-73-53, 35-55, 15-35, \
    23-43-63-65-45-25, 37-57-55-53, 31-33, 34-32, 51-31-33, 13-15-35, 36-34-32-52-54-34, 24-44";

/// The usual names of the holes.
pub fn names_of(problem: &Problem) -> Names {
    Names::fitting(&problem.board, None)
}

/// Pegs on the holes that `list` names.
pub fn pegs(problem: &Problem, list: &str) -> Position {
    let names = names_of(problem);
    list.split_whitespace().map(|name| names.find(name).unwrap()).collect()
}

/// The English board, from an empty centre to one peg in the centre.
pub fn central_game() -> Problem {
    let board = Arc::new(Board::preset("english").unwrap());
    let centre = Position::lone(16);
    Problem::new(board.clone(), board.complement(centre), Pattern::exactly(centre))
}

/// Reads a move list that uses the usual names.
pub fn read(text: &str, problem: &Problem) -> Reading {
    read_moves(text, problem, &names_of(problem))
}
