//! A set of holes.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor};

/// A hole's index on its board: reading order on a grid, the order given on a graph.
pub type Hole = usize;

/// The most holes that a board may have.
pub const MAX_HOLES: usize = 512;

const WORDS: usize = MAX_HOLES / 64;

/// The holes that hold a peg. It also serves as any other set of holes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position([u64; WORDS]);

impl Position {
    /// No pegs at all.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The position with one peg, on `hole`.
    #[inline]
    pub fn lone(hole: Hole) -> Self {
        Self::EMPTY.toggled(hole)
    }

    /// The 64 holes from `64 * index` onwards, as bits.
    #[inline]
    pub fn word(&self, index: usize) -> u64 {
        self.0[index]
    }

    /// All its words.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    /// The position whose first words are these.
    #[inline]
    pub fn from_words(words: &[u64]) -> Self {
        let mut position = Self::EMPTY;
        position.0[..words.len()].copy_from_slice(words);
        position
    }

    /// Whether `hole` holds a peg.
    #[inline]
    pub fn has(&self, hole: Hole) -> bool {
        self.0[hole / 64] >> (hole % 64) & 1 == 1
    }

    /// Puts a peg in `hole`, or takes it out.
    pub fn set(&mut self, hole: Hole, peg: bool) {
        if self.has(hole) != peg {
            self.toggle(hole);
        }
    }

    /// Puts a peg in `hole`, if it has none.
    #[inline]
    pub fn insert(&mut self, hole: Hole) {
        self.0[hole / 64] |= 1 << (hole % 64);
    }

    /// Empties `hole`, if it holds a peg.
    #[inline]
    pub fn remove(&mut self, hole: Hole) {
        self.0[hole / 64] &= !(1 << (hole % 64));
    }

    /// Fills `hole` if it is empty, and empties it if it is filled.
    #[inline]
    pub fn toggle(&mut self, hole: Hole) {
        self.0[hole / 64] ^= 1 << (hole % 64);
    }

    /// This position with `hole` toggled.
    #[must_use]
    #[inline]
    pub fn toggled(mut self, hole: Hole) -> Self {
        self.toggle(hole);
        self
    }

    /// This position without the pegs of `other`.
    #[must_use]
    #[inline]
    pub fn without(self, other: Self) -> Self {
        self ^ (self & other)
    }

    /// The number of pegs.
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no peg.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The holes that hold a peg, in order.
    pub fn pegs(self) -> impl Iterator<Item = Hole> {
        PegHoles { left: self, index: 0 }
    }
}

/// The holes of a position's pegs. A chain of adapters would be compiled anew at each of its many uses.
struct PegHoles {
    /// The pegs that are still to come.
    left: Position,
    /// No earlier word of `left` has a peg.
    index: usize,
}

impl Iterator for PegHoles {
    type Item = Hole;

    #[inline]
    fn next(&mut self) -> Option<Hole> {
        while *self.left.0.get(self.index)? == 0 {
            self.index += 1;
        }
        let word = &mut self.left.0[self.index];
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * self.index + bit)
    }
}

impl FromIterator<Hole> for Position {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        let mut position = Self::EMPTY;
        holes.into_iter().for_each(|hole| position.insert(hole));
        position
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.pegs()).finish()
    }
}

macro_rules! wordwise {
    ($operator:ident, $method:ident) => {
        impl $operator for Position {
            type Output = Self;
            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..WORDS {
                    self.0[word] = self.0[word].$method(other.0[word]);
                }
                self
            }
        }
    };
}
wordwise!(BitAnd, bitand);
wordwise!(BitOr, bitor);
wordwise!(BitXor, bitxor);
