//! A long list of positions, packed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::words::PegWords;
use crate::rules::{MAX_HOLES, Position};

/// A list of positions, each of which is a number with a bit for each hole.
///
/// A position is written as its XOR with the one before, in LEB128: seven bits to a byte from the
/// lowest, with the top bit set if more follow. In sorted order, most take two or three bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Positions {
    bytes: Vec<u8>,
    count: usize,
    holes_needed: usize,
}

const MORE: u8 = 0x80;
const MOST_BYTES_IN_A_NUMBER: usize = MAX_HOLES.div_ceil(7);

impl Positions {
    /// The list that `bytes` hold, unless a number is unfinished or has a hole that no board has.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let (mut count, mut holes_needed, mut length, mut longest) = (0, 0, 0, 0);
        for &byte in &bytes {
            let bits = 8 - (byte & !MORE).leading_zeros() as usize;
            holes_needed = holes_needed.max(if bits == 0 { 0 } else { 7 * length + bits });
            longest = longest.max(length + 1);
            count += usize::from(byte < MORE);
            length = if byte < MORE { 0 } else { length + 1 };
        }
        (length == 0 && longest <= MOST_BYTES_IN_A_NUMBER && holes_needed <= MAX_HOLES)
            .then_some(Self { bytes, count, holes_needed })
    }

    /// The list as it is stored.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many positions the list has.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The fewest holes that a board must have for every listed position to lie on it.
    pub(super) fn holes_needed(&self) -> usize {
        self.holes_needed
    }

    /// The positions, in order.
    #[cfg(feature = "testing")]
    pub fn iter(&self) -> impl Iterator<Item = Position> {
        self.words::<{ MAX_HOLES / 64 }>().map(PegWords::position)
    }

    /// The positions, in order, of a list that lies on a board of at most `64 × N` holes.
    pub(super) fn words<const N: usize>(&self) -> impl Iterator<Item = PegWords<N>> {
        let (mut bytes, mut words) = (self.bytes.iter(), [0; N]);
        std::iter::from_fn(move || {
            for first_hole in (0..).step_by(7) {
                let byte = *bytes.next()?;
                // The seven bits may lie across two words.
                let (bits, shift) = (u64::from(byte & !MORE), first_hole % 64);
                if let Some(word) = words.get_mut(first_hole / 64) {
                    *word ^= bits << shift;
                }
                if let Some(word) = words.get_mut(first_hole / 64 + 1) {
                    *word ^= bits >> 1 >> (63 - shift);
                }
                if byte < MORE {
                    break;
                }
            }
            Some(PegWords(words))
        })
    }
}

impl FromIterator<Position> for Positions {
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Self {
        let (mut bytes, mut previous) = (Vec::new(), Position::EMPTY);
        for position in positions {
            let first = bytes.len();
            bytes.push(MORE);
            for hole in (position ^ previous).pegs() {
                bytes.resize(first + hole / 7 + 1, MORE);
                bytes[first + hole / 7] |= 1 << (hole % 7);
            }
            let last = bytes.len() - 1;
            bytes[last] ^= MORE;
            previous = position;
        }
        Self::from_bytes(bytes).expect("every number was written whole")
    }
}

impl Serialize for Positions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&STANDARD.encode(&self.bytes))
    }
}

impl<'de> Deserialize<'de> for Positions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = STANDARD.decode(String::deserialize(deserializer)?).ok();
        bytes
            .and_then(Self::from_bytes)
            .ok_or_else(|| Error::custom("a list of positions is damaged"))
    }
}
