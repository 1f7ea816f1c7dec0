//! Sets of positions, in which each hole is full, empty or free.

use std::ops::RangeInclusive;

use super::{Board, Hole, Position};

/// What a goal, a waypoint or an open start asks of a position. All its parts must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    full: Position,
    /// The holes that may hold a peg or not. `None` is every hole that is not full, on whatever board.
    free: Option<Position>,
    /// Exactly this many pegs in all.
    pub count: Option<usize>,
    /// Two or more pegs and no jump.
    pub stalemate: bool,
}

impl Pattern {
    /// Every position.
    pub const ANY: Self = Self { full: Position::EMPTY, free: None, count: None, stalemate: false };
    /// Two or more pegs anywhere, and no jump.
    pub const STALEMATE: Self = Self { stalemate: true, ..Self::ANY };

    /// The pattern of these pegs and no others.
    pub fn exactly(pegs: Position) -> Self {
        Self { full: pegs, free: Some(Position::EMPTY), ..Self::ANY }
    }

    /// The pattern of exactly this many pegs, anywhere.
    pub fn anywhere(pegs: usize) -> Self {
        Self { count: Some(pegs), ..Self::ANY }
    }

    /// The pattern with pegs on `full`, anything on the other holes of `free`, and the rest empty.
    pub fn new(board: &Board, full: Position, free: Position) -> Self {
        Self::ANY.with_holes(board, full, free)
    }

    /// A pattern with this one's count and stalemate, on other holes.
    #[must_use]
    pub fn with_holes(self, board: &Board, full: Position, free: Position) -> Self {
        let free = free.without(full);
        let is_the_rest = !free.is_empty() && full | free == board.full();
        Self { full, free: (!is_the_rest).then_some(free), ..self }
    }

    /// This pattern with `hole` full or empty, or for `None` free.
    #[must_use]
    pub fn with(self, board: &Board, hole: Hole, peg: Option<bool>) -> Self {
        let (mut full, mut free) = (self.full, self.free(board));
        full.set(hole, peg == Some(true));
        free.set(hole, peg.is_none());
        self.with_holes(board, full, free)
    }

    /// This pattern with the holes that it names taken to their `image`.
    #[must_use]
    pub fn moved(self, image: impl Fn(Position) -> Position) -> Self {
        Self { full: image(self.full), free: self.free.map(image), ..self }
    }

    /// The holes that must hold a peg.
    pub fn full(&self) -> Position {
        self.full
    }

    /// The holes that may hold one or not.
    pub fn free(&self, board: &Board) -> Position {
        self.free.unwrap_or_else(|| board.complement(self.full))
    }

    /// The holes that must be empty.
    pub fn empty(&self, board: &Board) -> Position {
        board.complement(self.full | self.free(board))
    }

    /// Whether `position` meets the pattern.
    pub fn is_met(&self, board: &Board, position: Position) -> bool {
        self.count.is_none_or(|count| position.count() == count)
            && self.full & position == self.full
            && position.without(self.free(board)) == self.full
            && (!self.stalemate || board.is_stalemate(position))
    }

    /// The position that meets the pattern, if the pattern names exactly one.
    pub fn position(&self) -> Option<Position> {
        let is_plain = !self.stalemate && self.count.is_none_or(|count| count == self.full.count());
        (is_plain && self.free == Some(Position::EMPTY)).then_some(self.full)
    }

    /// Whether the pattern says nothing of any one hole.
    pub fn is_anywhere(&self) -> bool {
        self.free.is_none() && self.full.is_empty()
    }

    /// Whether the pattern asks for one peg, wherever that stands.
    pub fn is_any_lone_peg(&self) -> bool {
        *self == Self::anywhere(1)
    }

    /// How many pegs the pattern has, if that is fixed.
    pub fn survivors(&self) -> Option<usize> {
        self.count.or_else(|| (self.free == Some(Position::EMPTY)).then(|| self.full.count()))
    }

    /// A lower bound on the pegs of a position that meets the pattern.
    pub fn fewest_pegs(&self) -> usize {
        self.full.count().max(self.count.unwrap_or(0)).max(if self.stalemate { 2 } else { 0 })
    }

    /// The numbers of pegs that the pattern allows.
    pub fn pegs(&self, board: &Board) -> RangeInclusive<usize> {
        let room = self.full.count() + self.free(board).count();
        self.fewest_pegs()..=room.min(self.count.unwrap_or(room))
    }

    /// Whether a game could meet the pattern, go on, and meet it again.
    pub fn may_be_passed(&self) -> bool {
        !self.stalemate && self.survivors().is_none()
    }

    /// How many [`Self::placings`] the pattern has, unless they are more than `most`.
    pub fn ways(&self, board: &Board, most: usize) -> Option<usize> {
        let free = self.free(board).count();
        self.pegs(board).try_fold(0, |sum, pegs| {
            let placed = pegs - self.full.count();
            let ways = (0..placed.min(free - placed)).try_fold(1, |ways: usize, done| {
                Some(ways.checked_mul(free - done)? / (done + 1)).filter(|&ways| ways <= most)
            });
            Some(sum + ways?).filter(|&sum| sum <= most)
        })
    }

    /// Every position with the pattern's holes and count, fewest pegs first. They need not be
    /// stalemates.
    pub fn placings(&self, board: &Board) -> impl Iterator<Item = Position> + use<> {
        let (full, free): (_, Vec<Hole>) = (self.full, self.free(board).pegs().collect());
        let holes = free.len();
        let choices = self.pegs(board).flat_map(move |pegs| {
            let placed = pegs - full.count();
            std::iter::successors(Some(Vec::from_iter(0..placed)), move |chosen| {
                let moved = (0..placed).rfind(|&at| chosen[at] < holes - placed + at)?;
                let later = (chosen[moved] + 1..).take(placed - moved);
                Some(chosen[..moved].iter().copied().chain(later).collect())
            })
        });
        choices.map(move |chosen| chosen.iter().fold(full, |pegs, &at| pegs.toggled(free[at])))
    }
}
