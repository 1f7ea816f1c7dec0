//! A set of positions as *bundles*. A bundle has a bit for each of the 256
//! [keys](super::numbering) that differ only in their last byte.

use std::ops::Range;

use super::level::{Level, SPAN, spans};
use super::numbering::Numbering;
use crate::search::model::bits::{Bits, vectorized};
use crate::search::{Budget, Charged, Stop};

/// A bit for each last byte of a key.
pub type BundleMask = [u8; 32];

/// Sets one bit among some masks.
#[inline(always)]
pub fn mark(masks: &mut [u8], bit: usize) {
    masks[bit / 8] |= 1 << (bit % 8);
}

/// The positions of a set whose keys differ only in their last byte.
#[derive(Clone, Copy)]
pub struct Bundle {
    pub members: BundleMask,
    /// The key whose last byte is 0.
    pub first: u32,
}

impl Bundle {
    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        u64::from_le_bytes(self.members.as_chunks().0[index])
    }

    /// How many members it has.
    #[inline(always)]
    pub fn size(&self) -> usize {
        (self.word(0).count_ones() + self.word(1).count_ones()) as usize
            + (self.word(2).count_ones() + self.word(3).count_ones()) as usize
    }
}

/// How many members `bundles` have.
pub fn count_members(bundles: &[Bundle]) -> usize {
    vectorized(
        #[inline(always)]
        || {
            let mut count = 0;
            for bundle in bundles {
                count += bundle.size();
            }
            count
        },
    )
}

/// The keys of the members of `bundles`, in order.
pub fn keys_of(bundles: &[Bundle]) -> Vec<u32> {
    vectorized(
        #[inline(always)]
        || {
            let (size, mut count) = (count_members(bundles), 0);
            let mut keys = vec![0; size + 8];
            for bundle in bundles {
                for index in 0..4 {
                    let (mut word, first) = (bundle.word(index), bundle.first + 64 * index as u32);
                    let end = count + word.count_ones() as usize;
                    // Eight keys are written at a time, and the spare ones overwritten, since the end
                    // of the loop is then easier to predict.
                    loop {
                        for key in &mut keys[count..][..8] {
                            *key = first.wrapping_add(word.trailing_zeros());
                            word &= word.wrapping_sub(1);
                        }
                        count += 8;
                        if word == 0 {
                            break;
                        }
                    }
                    count = end;
                }
            }
            keys.truncate(size);
            keys
        },
    )
}

/// A set of positions that all have the same number of pegs.
pub struct Bundles {
    pub pegs: usize,
    /// The bundles in order, in lists of which none is empty. The last bundle of one list
    /// may go on as the first of the next.
    pub lists: Vec<Charged<Vec<Bundle>>>,
}

impl Bundles {
    /// The members of some `blocks` of `level`, which is not empty. The keys of `numbering` must be
    /// in the order of the positions.
    pub fn of_level<B: Bits>(
        level: &Level<B>,
        blocks: Range<usize>,
        numbering: &Numbering,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let pegs = level.first_of(0).map_or(0, Bits::pegs);
        let lists = budget.map(spans(blocks, SPAN), |span| {
            let mut list = Vec::new();
            for number in span {
                let positions = level.block(number)?;
                let keys = Vec::from_iter(positions.iter().map(|it| numbering.key(it.word(0))));
                add_keys(&keys, &mut list);
            }
            list.shrink_to_fit();
            Charged::adopt(list, budget)
        })?;
        Ok(Self { pegs, lists })
    }

    /// The positions of so many `pegs` that have these sorted `keys`.
    pub fn of_keys(keys: &[u32], pegs: usize, budget: &Budget) -> Result<Self, Stop> {
        let mut list = Vec::new();
        add_keys(keys, &mut list);
        Ok(Self { pegs, lists: vec![Charged::adopt(list, budget)?] })
    }

    /// How many bundles it has.
    pub fn len(&self) -> usize {
        self.lists.iter().map(|list| list.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The bundles in order, beginning with the one that would hold `key`.
    pub fn onwards(&self, key: u32) -> impl Iterator<Item = &Bundle> {
        let is_before = move |bundle: &Bundle| bundle.first < key / 256 * 256;
        let earlier = self.lists.partition_point(|list| list.last().is_some_and(is_before));
        self.lists[earlier..].iter().flat_map(move |list| &list[list.partition_point(is_before)..])
    }

    /// Whether the position with this `key` is a member.
    pub fn contains(&self, key: u32) -> bool {
        let mut holders = self.onwards(key).take_while(|bundle| bundle.first <= key);
        holders.any(|bundle| bundle.word(key as usize / 64 % 4) >> (key % 64) & 1 == 1)
    }

    /// Keeps in the sorted `bundles` only the members of this set, none of whose bundles may be split.
    pub fn keep_members(&self, bundles: &mut Vec<Bundle>) {
        let Some(first) = bundles.first() else { return };
        let mut own = self.onwards(first.first).peekable();
        bundles.retain_mut(|bundle| {
            while own.next_if(|it| it.first < bundle.first).is_some() {}
            let Some(same) = own.next_if(|it| it.first == bundle.first) else { return false };
            bundle.members.iter_mut().zip(same.members).for_each(|(byte, other)| *byte &= other);
            bundle.members != BundleMask::default()
        });
    }

    /// An index that finds the place of each member in the sorted list of them all.
    pub fn ranks(&self, numbering: &Numbering, budget: &Budget) -> Result<Ranks, Stop> {
        let mut ranks = Ranks { directory: Charged::new(budget), words: Charged::new(budget) };
        let directory = ranks.directory.with_room(numbering.bundles())?;
        *directory = vec![0; numbering.bundles()];
        let entries = ranks.words.with_room(self.len() + 1)?;
        entries.push([(0, 0); 4]);
        vectorized(
            #[inline(always)]
            || {
                for bundle in self.onwards(0) {
                    let place = &mut directory[bundle.first as usize / 256];
                    if *place == 0 {
                        *place = entries.len() as u32;
                        entries.push([(0, 0); 4]);
                    }
                    for (index, (bits, _)) in entries[*place as usize].iter_mut().enumerate() {
                        *bits |= bundle.word(index);
                    }
                }
                let mut rank = 0;
                for (bits, first_rank) in entries.as_flattened_mut() {
                    (*first_rank, rank) = (rank, rank + bits.count_ones());
                }
            },
        );
        Ok(ranks)
    }
}

/// Adds the sorted `keys` to `list`, which holds only lesser ones.
fn add_keys(keys: &[u32], list: &mut Vec<Bundle>) {
    let opened = keys.windows(2).filter(|pair| pair[0] / 256 != pair[1] / 256).count();
    let mut place = list.len();
    list.resize(place + keys.len().min(opened + 1), Bundle { members: [0; 32], first: 0 });
    let mut before = keys.first().copied().unwrap_or(0);
    // Each key writes the head of its bundle again, which leaves no branch to mispredict.
    for &key in keys {
        place += usize::from(key / 256 != before / 256);
        (list[place].first, before) = (key / 256 * 256, key);
        mark(&mut list[place].members, key as usize % 256);
    }
}

/// The places of some keys in their sorted list.
pub struct Ranks {
    /// For each bundle, its entry in `words`. Entry 0 has no members.
    directory: Charged<Vec<u32>>,
    /// The members of a bundle, word by word, each word with the rank of its first member.
    words: Charged<Vec<[(u64, u32); 4]>>,
}

impl Ranks {
    /// Moves to the front the `pairs` whose second part is a member's key, with its rank in place
    /// of that key, and says how many they are.
    pub fn keep_members(&self, pairs: &mut [(u32, u32)]) -> usize {
        let (directory, words) = (&self.directory[..], &self.words[..]);
        vectorized(
            #[inline(always)]
            || {
                let mut kept = 0;
                for index in 0..pairs.len() {
                    let (tag, key) = pairs[index];
                    let entry = &words[directory[key as usize / 256] as usize];
                    let (bits, first_rank) = entry[key as usize / 64 % 4];
                    pairs[kept] = (tag, first_rank + (bits & ((1 << (key % 64)) - 1)).count_ones());
                    kept += (bits >> (key % 64) & 1) as usize;
                }
                kept
            },
        )
    }
}
