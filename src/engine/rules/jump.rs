//! Jumps, and the moves that they make up.

use super::{Hole, Position};

/// The most lines of three that a board may have.
pub(super) const MAX_TRIPLES: usize = 4096;

/// One peg passing over its neighbour into an empty hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// Where the peg starts.
    pub from: Hole,
    /// The peg that is taken.
    pub over: Hole,
    /// Where the peg lands.
    pub to: Hole,
}

/// Why a jump cannot be played in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// This hole needs a peg.
    Empty(Hole),
    /// This hole needs to be empty.
    Occupied(Hole),
}

impl Jump {
    /// The jump's three holes. Playing or taking back the jump toggles exactly these.
    pub fn holes(self) -> Position {
        let mut holes = Position::lone(self.from);
        holes.insert(self.over);
        holes.insert(self.to);
        holes
    }

    /// The jump over the same hole in the opposite direction.
    #[must_use]
    #[inline]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// What stops this jump in `position`, if anything does.
    #[inline]
    pub fn obstacle(self, position: Position) -> Option<Obstacle> {
        if !position.has(self.from) {
            Some(Obstacle::Empty(self.from))
        } else if !position.has(self.over) {
            Some(Obstacle::Empty(self.over))
        } else {
            position.has(self.to).then_some(Obstacle::Occupied(self.to))
        }
    }

    /// The position after this jump, if it is legal.
    pub fn play(self, position: Position) -> Option<Position> {
        self.obstacle(position).is_none().then(|| position.after(&[self]))
    }

    /// The position before this jump, if it can have led to `position`: Leibniz's unjump.
    pub fn unplay(self, position: Position) -> Option<Position> {
        (position.has(self.to) && !position.has(self.over) && !position.has(self.from))
            .then(|| position.after(&[self]))
    }
}

impl Position {
    /// The position after `jumps`, which are taken to be legal. Since a jump only toggles its
    /// holes, this also takes them back.
    #[must_use]
    pub fn after(mut self, jumps: &[Jump]) -> Self {
        for jump in jumps {
            self.toggle(jump.from);
            self.toggle(jump.over);
            self.toggle(jump.to);
        }
        self
    }
}

/// Sorts lines of three, each written from its lower end, and drops those that are repeated.
pub(super) fn sort_triples(triples: &mut Vec<[Hole; 3]>) {
    triples.iter_mut().filter(|triple| triple[0] > triple[2]).for_each(|triple| triple.reverse());
    triples.sort_unstable();
    triples.dedup();
}

/// Whether three holes are one of the sorted `triples`, read either way.
pub(super) fn is_triple(triples: &[[Hole; 3]], [a, middle, b]: [Hole; 3]) -> bool {
    triples.binary_search(&[a.min(b), middle, a.max(b)]).is_ok()
}

/// Splits jumps into moves: consecutive jumps by one peg are one move.
pub fn moves(jumps: &[Jump]) -> impl DoubleEndedIterator<Item = &[Jump]> {
    jumps.chunk_by(|earlier, later| earlier.to == later.from)
}

/// The number of moves in `jumps`.
pub fn count_moves(jumps: &[Jump]) -> usize {
    moves(jumps).count()
}
