//! Positions in as few machine words as the board needs, for the leaves that list millions.

use std::array;
use std::hash::{Hash, Hasher};
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitXor};

use super::flaw::Flaw;
use super::limits::CheckLimits;
use crate::rules::{Hole, Jump, Position};

/// A position on a board of at most `64 × N` holes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PegWords<const N: usize>(pub [u64; N]);

/// Calls a function that is generic over the `N` of [`PegWords`], with an `N` that suits `$board`.
macro_rules! with_words {
    ($board:expr, $function:ident($($argument:expr),*)) => {
        match $board.holes().len() {
            0..=64 => $function::<1>($($argument),*),
            65..=128 => $function::<2>($($argument),*),
            _ => $function::<8>($($argument),*),
        }
    };
}
pub(super) use with_words;

impl<const N: usize> PegWords<N> {
    /// The position with no pegs.
    pub const EMPTY: Self = Self([0; N]);

    /// The words of a `position` that lies on the board.
    pub fn of(position: Position) -> Self {
        Self(array::from_fn(|index| position.word(index)))
    }

    /// The position that these words hold.
    pub fn position(self) -> Position {
        Position::from_words(&self.0)
    }

    /// The number of pegs.
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The lesser of the two. Which it is cannot be predicted, so there is no branch.
    #[inline]
    pub fn least(self, other: Self) -> Self {
        select_unpredictable(self < other, self, other)
    }

    /// Whether every hole of `region` has a peg.
    pub fn fills(self, region: Self) -> bool {
        self & region == region
    }
}

impl<const N: usize> Hash for PegWords<N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

impl<const N: usize> BitAnd for PegWords<N> {
    type Output = Self;
    fn bitand(mut self, other: Self) -> Self {
        for index in 0..N {
            self.0[index] &= other.0[index];
        }
        self
    }
}

impl<const N: usize> BitXor for PegWords<N> {
    type Output = Self;
    fn bitxor(mut self, other: Self) -> Self {
        for index in 0..N {
            self.0[index] ^= other.0[index];
        }
        self
    }
}

/// Whether jumps are played or taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayDirection {
    /// Jumps are played.
    ToGoal,
    /// Jumps are taken back.
    ToStart,
}

impl PlayDirection {
    /// The holes on which the moving peg stands before and after `jump` is played or taken back.
    pub fn path(self, jump: Jump) -> (Hole, Hole) {
        match self {
            Self::ToGoal => (jump.from, jump.to),
            Self::ToStart => (jump.to, jump.from),
        }
    }
}

/// A jump as two sets of holes: those that it toggles, and those of them that must hold a peg.
#[derive(Clone, Copy)]
pub struct JumpMask<const N: usize> {
    /// The three holes of the jump.
    pub holes: PegWords<N>,
    pegs: PegWords<N>,
}

impl<const N: usize> JumpMask<N> {
    /// The mask that plays `jump`, or that takes it back.
    pub fn new(jump: Jump, direction: PlayDirection) -> Self {
        let pegs = match direction {
            PlayDirection::ToGoal => jump.holes().toggled(jump.to),
            PlayDirection::ToStart => Position::lone(jump.to),
        };
        Self { holes: PegWords::of(jump.holes()), pegs: PegWords::of(pegs) }
    }

    /// The position that the jump makes of `position`, if it is legal there.
    pub fn apply(&self, position: PegWords<N>) -> Option<PegWords<N>> {
        (position & self.holes == self.pegs).then(|| position ^ self.holes)
    }
}

/// A value that can be added up over the pegs of a position.
pub trait Summand: Copy {
    /// The sum over no pegs.
    const ZERO: Self;
    /// The sum of two values.
    fn plus(self, other: Self) -> Self;
}

/// Sets of holes that have no hole in common add up to their union.
impl<const N: usize> Summand for PegWords<N> {
    const ZERO: Self = Self::EMPTY;
    fn plus(self, other: Self) -> Self {
        self ^ other
    }
}

impl Summand for i32 {
    const ZERO: Self = 0;
    fn plus(self, other: Self) -> Self {
        self + other
    }
}

/// Several sums can be made at once, each in its own place of an array.
impl<T: Summand, const PLACES: usize> Summand for [T; PLACES] {
    const ZERO: Self = [T::ZERO; PLACES];
    #[inline]
    fn plus(mut self, other: Self) -> Self {
        for place in 0..PLACES {
            self[place] = self[place].plus(other[place]);
        }
        self
    }
}

/// Adds up a value for each peg of a position, eight holes at a time.
pub struct PegSum<T>(Vec<[T; 256]>);

impl<T: Summand> PegSum<T> {
    /// The tables for the values that `by_hole` gives.
    pub fn new(by_hole: &[T], limits: &mut CheckLimits) -> Result<Self, Flaw> {
        limits.spend(by_hole.len().div_ceil(8) * size_of::<[T; 256]>())?;
        let table = |values: &[T]| {
            let mut sums = [T::ZERO; 256];
            for pegs in 1..1_usize << values.len() {
                let (lowest, others) = (pegs.trailing_zeros() as usize, pegs & (pegs - 1));
                sums[pegs] = sums[others].plus(values[lowest]);
            }
            sums
        };
        Ok(Self(by_hole.chunks(8).map(table).collect()))
    }

    /// The sum over the pegs of `position`.
    #[inline]
    pub fn of<const N: usize>(&self, position: PegWords<N>) -> T {
        let mut sum = T::ZERO;
        for (tables, mut word) in self.0.chunks(8).zip(position.0) {
            for table in tables {
                sum = sum.plus(table[usize::from(word as u8)]);
                word >>= 8;
            }
        }
        sum
    }
}
