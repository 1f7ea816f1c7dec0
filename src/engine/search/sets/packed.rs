//! Compresses a list of positions. A sorted list takes about two bytes for each position.
//!
//! Each word is XORed with the same word of the position before, and its high zero bytes are left
//! out. The output holds the number of positions, then each word's length in half a byte, then the
//! words. The lengths are stored separately so that packing and unpacking need no branch.

use crate::search::model::bits::{Bits, vectorized};

/// The bytes of padding at the end, since even a shortened word is written and read as eight bytes.
const PADDING: usize = 8;
/// The bytes of the header, which holds the number of positions.
const HEAD: usize = 8;

#[inline(always)]
fn word_at(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("eight bytes are a word"))
}

pub fn pack<B: Bits>(positions: &[B]) -> Vec<u8> {
    let words = positions.len() * B::WORDS;
    let mut bytes = vec![0; HEAD + words.div_ceil(2) + 8 * words + PADDING];
    bytes[..HEAD].copy_from_slice(&(positions.len() as u64).to_le_bytes());
    let (lengths, changes) = bytes[HEAD..].split_at_mut(words.div_ceil(2));
    let filled = vectorized(
        #[inline(always)]
        || {
            let (mut before, mut filled) = (B::default(), 0);
            for (index, &position) in positions.iter().enumerate() {
                for word in 0..B::WORDS {
                    let (change, nibble) =
                        ((position ^ before).word(word), index * B::WORDS + word);
                    let length = 8 - change.leading_zeros() as usize / 8;
                    changes[filled..filled + 8].copy_from_slice(&change.to_le_bytes());
                    lengths[nibble / 2] |= (length as u8) << (nibble % 2 * 4);
                    filled += length;
                }
                before = position;
            }
            filled
        },
    );
    bytes.truncate(HEAD + words.div_ceil(2) + filled + PADDING);
    bytes
}

/// The positions that [`pack`] made into `bytes`.
pub fn unpack<B: Bits>(bytes: &[u8]) -> Vec<B> {
    let masks: [u64; 16] = std::array::from_fn(|length| ((1_u128 << (8 * length)) - 1) as u64);
    let count = word_at(bytes, 0) as usize;
    let (lengths, changes) = bytes[HEAD..].split_at((count * B::WORDS).div_ceil(2));
    let (mut words, mut read) = ([0; 8], 0);
    let next = move |index: usize| {
        for (nibble, word) in (index * B::WORDS..).zip(&mut words[..B::WORDS]) {
            let length = usize::from(lengths[nibble / 2] >> (nibble % 2 * 4) & 15);
            *word ^= word_at(changes, read) & masks[length];
            read += length;
        }
        B::from_words(&words)
    };
    (0..count).map(next).collect()
}
