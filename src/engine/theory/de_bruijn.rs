//! de Bruijn's two sums, his chart of 16 classes and his key pegs.

use std::fmt;

use super::Gf4;
use crate::rules::{Board, Grid, Hole, Position};

/// Over the pegs at (k, l), A = Σ p^(k+l) and B = Σ p^(k−l). No jump changes either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DeBruijn {
    /// The sum along falling diagonals.
    pub a: Gf4,
    /// The sum along rising diagonals.
    pub b: Gf4,
}

impl DeBruijn {
    /// The sums for `position`; `None` unless the board is a flat square grid without diagonals.
    pub fn of(board: &Board, position: Position) -> Option<Self> {
        let terms = Self::terms(board)?;
        Some(Self::total(position.pegs().map(|hole| terms[hole])))
    }

    /// What a peg in each hole adds to the sums.
    pub fn terms(board: &Board) -> Option<Vec<Self>> {
        board
            .shape()
            .filter(|shape| shape.grid == Grid::Square && !shape.diagonals && shape.depth == 1)?;
        let along = |hole, axis: usize| board.point(hole)[axis] as isize;
        // Rounding down puts the origin left of and below the middle of an even side.
        let middle = |axis| {
            let places = board.holes().map(|hole| along(hole, axis));
            Some((places.clone().min()? + places.max()?) / 2)
        };
        let (x, y) = (middle(0)?, middle(1)?);
        Some(board.holes().map(|hole| Self::term(along(hole, 0) - x, along(hole, 1) - y)).collect())
    }

    /// The chart: rows by A and columns by B, each in the order of [`Gf4::ALL`].
    pub fn chart() -> [[Self; 4]; 4] {
        Gf4::ALL.map(|a| Gf4::ALL.map(|b| Self { a, b }))
    }

    /// The one way to fill a block of four holes that has these sums, as two rows from the top.
    /// The origin is at the bottom left.
    pub fn block(self) -> [[bool; 2]; 2] {
        const PLACES: [(isize, isize); 4] = [(0, 1), (1, 1), (0, 0), (1, 0)];
        let sums = |filling: usize| {
            let filled = (0..4).filter(|place| filling >> place & 1 == 1);
            Self::total(filled.map(|place| Self::term(PLACES[place].0, PLACES[place].1)))
        };
        let filling = (0..16).find(|&filling| sums(filling) == self).unwrap_or_default();
        [[0, 1], [2, 3]].map(|row| row.map(|place| filling >> place & 1 == 1))
    }

    fn term(k: isize, l: isize) -> Self {
        Self { a: Gf4::power_of_p(k + l), b: Gf4::power_of_p(k - l) }
    }

    fn total(terms: impl Iterator<Item = Self>) -> Self {
        terms.fold(Self::default(), |sum, term| Self { a: sum.a + term.a, b: sum.b + term.b })
    }
}

impl fmt::Display for DeBruijn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.a, self.b)
    }
}

/// The holes from which a peg can travel to `finish`. Once they are all empty, no game ends there.
pub fn key_holes(board: &Board, finish: Hole) -> Position {
    let mut found = Position::lone(finish);
    let mut waiting = vec![finish];
    while let Some(hole) = waiting.pop() {
        // Every line can be jumped both ways.
        for jump in board.jumps_from(hole) {
            if !found.has(jump.to) {
                found.insert(jump.to);
                waiting.push(jump.to);
            }
        }
    }
    found
}
