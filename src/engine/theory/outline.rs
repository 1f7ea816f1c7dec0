//! What is known of a position that is not known hole by hole.

use crate::rules::{Board, Hole, Pattern, Position, Problem};
use crate::sorting::Arrange;

/// The positions with pegs in `full`, none in `empty`, and from `fewest` to `most` pegs in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// Holes that hold a peg.
    pub full: Position,
    /// Holes that hold no peg.
    pub empty: Position,
    /// The board's other holes.
    pub free: Position,
    /// The fewest pegs, counting those of `full`.
    pub fewest: usize,
    /// The most pegs.
    pub most: usize,
}

impl Outline {
    /// An outline that every start of `problem` fits, on which its marked pegs stand.
    pub fn of_start(problem: &Problem) -> Self {
        let outline = Self::of(&problem.board, &problem.start.pattern(&problem.board));
        outline.narrowed(problem.rules.marked(), Position::EMPTY)
    }

    /// An outline that every position which meets the goal of `problem` fits.
    pub fn of_end(problem: &Problem) -> Self {
        Self::of(&problem.board, &problem.goal)
    }

    fn of(board: &Board, pattern: &Pattern) -> Self {
        let (fewest, most) = pattern.pegs(board).into_inner();
        Self::unsettled(board.full(), fewest, most).narrowed(pattern.full(), pattern.empty(board))
    }

    /// The narrowest outline that all of `positions` fit, on a board with these `holes`.
    pub fn around(holes: Position, positions: &[Position]) -> Self {
        let (full, empty) = (positions.iter())
            .fold((holes, holes), |(full, empty), &pegs| (full & pegs, empty.without(pegs)));
        let counts = || positions.iter().map(Position::count);
        Self::unsettled(holes, counts().min().unwrap_or(0), counts().max().unwrap_or(0))
            .narrowed(full, empty)
    }

    /// The outline that only `pegs` fits, on a board with these `holes`.
    pub fn exactly(holes: Position, pegs: Position) -> Self {
        Self::unsettled(holes, 0, holes.count()).narrowed(pegs, holes.without(pegs))
    }

    fn unsettled(free: Position, fewest: usize, most: usize) -> Self {
        let none = Position::EMPTY;
        Self { full: none, empty: none, free, fewest, most }
    }

    /// The outline narrowed to the positions that have a peg in `hole`, or to those that have none.
    #[must_use]
    pub fn with(self, hole: Hole, peg: bool) -> Self {
        let (hole, none) = (Position::lone(hole), Position::EMPTY);
        if peg { self.narrowed(hole, none) } else { self.narrowed(none, hole) }
    }

    /// Adds to what is known, and settles the free holes if the number of pegs leaves no choice.
    fn narrowed(self, full: Position, empty: Position) -> Self {
        let free = self.free.without(full | empty);
        let (full, empty) = (self.full | full, self.empty | empty);
        let (fewest, most) = (self.fewest.max(full.count()), self.most.min((full | free).count()));
        if most == full.count() {
            Self { full, empty: empty | free, free: Position::EMPTY, fewest, most }
        } else if fewest == (full | free).count() {
            Self { full: full | free, empty, free: Position::EMPTY, fewest, most }
        } else {
            Self { full, empty, free, fewest, most }
        }
    }

    /// Whether no position fits the outline.
    pub fn is_void(&self) -> bool {
        self.fewest > self.most || !(self.full & self.empty).is_empty()
    }

    /// Whether `position` fits the outline.
    pub fn fits(&self, position: Position) -> bool {
        self.full.without(position).is_empty()
            && (self.empty & position).is_empty()
            && (self.fewest..=self.most).contains(&position.count())
    }

    /// The holes that are known to be full in one outline and empty in the other.
    pub fn changes(&self, other: &Self) -> Position {
        (self.full & other.empty) | (self.empty & other.full)
    }

    /// The greatest total of `weight` over the pegs of a position that fits.
    pub fn heaviest(&self, weight: impl Fn(Hole) -> i128) -> i128 {
        let mut free: Vec<i128> = self.free.pegs().map(&weight).collect();
        free.arrange_by(|a, b| b.cmp(a));
        let chosen = (self.full.count()..self.most)
            .zip(free)
            .filter(|&(placed, weight)| placed < self.fewest || weight > 0);
        self.full.pegs().map(&weight).chain(chosen.map(|(_, weight)| weight)).sum()
    }

    /// The least total of `weight` over the pegs of a position that fits.
    pub fn lightest(&self, weight: impl Fn(Hole) -> i128) -> i128 {
        -self.heaviest(|hole| -weight(hole))
    }
}
