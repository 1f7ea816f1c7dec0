//! A quick first test for membership of a large set.

use crate::search::model::bits::Bits;
use crate::search::{Budget, Charged, Stop};

/// Tells most positions that are not in a set from those that are, in one memory access.
pub struct Bloom {
    bits: Charged<Vec<u64>>,
}

impl Bloom {
    /// The filter for the members of any of these lists.
    pub fn new<B: Bits>(members: &[&[B]], budget: &Budget) -> Result<Self, Stop> {
        // Not tuned: 16 to 32 bits for each member let about one stranger in a hundred through.
        let words =
            (members.iter().map(|list| list.len()).sum::<usize>() / 4).max(2).next_power_of_two();
        let mut bloom = Self { bits: Charged::new(budget) };
        bloom.bits.with_room(words)?.resize(words, 0);
        for (step, &member) in members.iter().copied().flatten().enumerate() {
            budget.tick(step)?;
            let (word, bits) = bloom.place(member);
            bloom.bits.as_mut_slice()[word] |= bits;
        }
        Ok(bloom)
    }

    #[inline(always)]
    fn place<B: Bits>(&self, position: B) -> (usize, u64) {
        let hash = position.scatter();
        (
            (hash >> (64 - self.bits.len().trailing_zeros())) as usize,
            1 << (hash >> 26 & 63) | 1 << (hash >> 32 & 63),
        )
    }

    /// True for every member, and for few others.
    #[inline(always)]
    pub fn may_hold<B: Bits>(&self, position: B) -> bool {
        let (word, bits) = self.place(position);
        self.bits[word] & bits == bits
    }
}
