//! Positions in as few machine words as the board needs.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor};

use crate::rules::{Hole, Position};

/// A position as the hot loops hold it.
pub trait Bits:
    Copy
    + Default
    + Ord
    + Hash
    + Debug
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    const WORDS: usize;

    /// The position with these first words.
    fn from_words(words: &[u64]) -> Self;

    /// Holes `64 * index` onwards.
    fn word(self, index: usize) -> u64;

    fn pack(position: Position) -> Self {
        Self::from_words(position.words())
    }

    fn unpack(self) -> Position {
        let mut words = [0; 8];
        for (index, word) in words[..Self::WORDS].iter_mut().enumerate() {
            *word = self.word(index);
        }
        Position::from_words(&words)
    }

    /// Holes `8 * index` to `8 * index + 7`, as a table index.
    #[inline(always)]
    fn byte(self, index: usize) -> usize {
        (self.word(index / 8) >> (index % 8 * 8)) as u8 as usize
    }

    #[inline(always)]
    fn pegs(self) -> usize {
        let mut pegs = 0;
        for index in 0..Self::WORDS {
            pegs += self.word(index).count_ones() as usize;
        }
        pegs
    }

    /// Whether `hole` has a peg.
    #[inline(always)]
    fn has(self, hole: Hole) -> bool {
        self.word(hole / 64) >> (hole % 64) & 1 == 1
    }

    /// Whether every peg of `other` is here.
    #[inline(always)]
    fn covers(self, other: Self) -> bool {
        self & other == other
    }

    #[inline(always)]
    fn each_peg(self, mut visit: impl FnMut(Hole)) {
        for index in 0..Self::WORDS {
            each_bit(
                self.word(index),
                #[inline(always)]
                |bit| visit(index * 64 + bit),
            );
        }
    }

    /// A hash whose high bits are well mixed.
    #[inline(always)]
    fn scatter(self) -> u64 {
        (0..Self::WORDS).fold(0, |hash: u64, index| {
            (hash.rotate_left(29) ^ self.word(index)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

impl Bits for u64 {
    const WORDS: usize = 1;

    #[inline(always)]
    fn from_words(words: &[u64]) -> Self {
        words[0]
    }

    #[inline(always)]
    fn word(self, _: usize) -> u64 {
        self
    }
}

impl Bits for u128 {
    const WORDS: usize = 2;

    fn from_words(words: &[u64]) -> Self {
        words.iter().take(2).rev().fold(0, |high, &low| high << 64 | Self::from(low))
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        (if index == 0 { self } else { self >> 64 }) as u64
    }
}

impl Bits for Position {
    const WORDS: usize = 8;

    fn from_words(words: &[u64]) -> Self {
        Self::from_words(words)
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        Self::word(&self, index)
    }
}

/// Calls a function that is generic over [`Bits`] with the narrowest type that holds `$board`.
macro_rules! by_width {
    ($board:expr, $function:ident($($argument:expr),*)) => {
        match $board.holes().len() {
            0..=64 => $function::<u64>($($argument),*),
            65..=128 => $function::<u128>($($argument),*),
            _ => $function::<$crate::rules::Position>($($argument),*),
        }
    };
}
pub(in crate::search) use by_width;

/// Visits the index of each set bit.
#[inline(always)]
pub fn each_bit(mut word: u64, mut visit: impl FnMut(usize)) {
    while word != 0 {
        visit(word.trailing_zeros() as usize);
        word &= word - 1;
    }
}

/// For each value of a byte, `empty` combined with `of_bit` of each bit that is set.
pub fn byte_table<T: Copy>(empty: T, combine: impl Fn(T, usize) -> T) -> [T; 256] {
    let mut table = [empty; 256];
    for value in 1..256_usize {
        table[value] = combine(table[value & (value - 1)], value.trailing_zeros() as usize);
    }
    table
}

/// Runs an `#[inline(always)]` closure compiled for the vector and bit instructions of this processor.
#[inline(always)]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    // The baseline x86-64 target cannot even count bits in one instruction.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}
