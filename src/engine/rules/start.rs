//! Where play begins.

use super::{Board, Pattern, Position};

/// Where play begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Start {
    /// Play begins with exactly these pegs.
    Pegs(Position),
    /// A full board with one vacancy of the player's choice.
    AnyVacancy,
    /// The player places pegs on any of the pattern's free holes. It never asks for a stalemate.
    Open(Pattern),
}

impl Start {
    /// The start with the holes and the count of `pattern`, which is open if that leaves a choice.
    pub fn of(mut pattern: Pattern) -> Self {
        pattern.stalemate = false;
        pattern.position().map_or(Self::Open(pattern), Self::Pegs)
    }

    /// The pegs, if the player has no choice.
    pub fn position(self) -> Option<Position> {
        match self {
            Self::Pegs(pegs) => Some(pegs),
            Self::AnyVacancy | Self::Open(_) => None,
        }
    }

    /// Whether the player places pegs.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    /// The positions that the start allows.
    pub fn pattern(self, board: &Board) -> Pattern {
        match self {
            Self::Pegs(pegs) => Pattern::exactly(pegs),
            Self::AnyVacancy => Pattern::anywhere(board.holes().len() - 1),
            Self::Open(pattern) => pattern,
        }
    }

    /// A peg on every hole that can start with one.
    pub fn fullest(self, board: &Board) -> Position {
        board.complement(self.pattern(board).empty(board))
    }

    /// This start with the holes that it names taken to their `image`.
    #[must_use]
    pub fn moved(self, image: impl Fn(Position) -> Position) -> Self {
        match self {
            Self::Pegs(pegs) => Self::Pegs(image(pegs)),
            Self::AnyVacancy => self,
            Self::Open(pattern) => Self::Open(pattern.moved(image)),
        }
    }
}
