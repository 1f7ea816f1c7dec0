//! Collecting a large level in a bit set, on boards small enough to number every position.
//!
//! The positions of one level share their class and the parity of their pegs, so they differ by
//! sums of pairs of lines. The holes that lead an echelon basis of those sums identify a position,
//! and order positions as all the holes do. They are its key: 28 bits on the English board.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bits::{Bits, byte_table, each_bit, vectorized};
use super::space::{Direction, Space};
use super::{Budget, Stop};

/// A key under each symmetry, repeated to fill a vector register.
type Keys = [u32; 8];

/// Words of the bit set that a thread reads out at a time.
const STRIPE: usize = 1 << 16;

/// A numbering of the positions that can follow some seeds, and a bit for each.
pub struct Dense {
    /// By key bit, the difference between positions that only that bit tells apart.
    basis: Vec<u64>,
    hole_keys: Vec<[Keys; 256]>,
    toggle_keys: Vec<Keys>,
    /// The position with key 0, by the parity of the pegs.
    origins: [u64; 2],
    /// Made when first used, and all clear between uses.
    bits: Vec<AtomicU64>,
}

#[inline(always)]
fn xor(mut keys: Keys, other: &Keys) -> Keys {
    for lane in 0..8 {
        keys[lane] ^= other[lane];
    }
    keys
}

#[inline(always)]
fn least(keys: Keys) -> u32 {
    keys.into_iter().fold(u32::MAX, u32::min)
}

impl Dense {
    /// The numbering for everything that jumps and unjumps reach from `seeds`, if it fits 32 bits.
    pub fn new<B: Bits>(space: &Space<B>, seeds: impl Iterator<Item = B>) -> Option<Self> {
        let line =
            space.toggles.first().filter(|_| B::WORDS == 1 && space.symmetries <= 8)?.word(0);
        let mut images = space.images();
        let seeds: Vec<u64> = seeds
            .flat_map(|seed| images.of(seed).all().to_vec())
            .map(|seed| seed.word(0))
            .collect();
        let first = *seeds.first()?;
        let even = |bits: u64| if bits.count_ones() % 2 == 1 { bits ^ line } else { bits };
        let lead = |vector: u64| 1 << vector.ilog2();
        let reduce = |basis: &[u64], vector: u64| {
            basis.iter().fold(
                vector,
                |rest, &member| if rest & lead(member) != 0 { rest ^ member } else { rest },
            )
        };
        let mut basis: Vec<u64> = Vec::new();
        let differences = space
            .toggles
            .iter()
            .map(|toggle| toggle.word(0))
            .chain(seeds.iter().map(|seed| seed ^ first));
        for difference in differences {
            let rest = reduce(&basis, even(difference));
            if rest != 0 {
                basis.iter_mut().for_each(|member| *member = reduce(&[rest], *member));
                basis.push(rest);
            }
        }
        if basis.len() > 32 {
            return None;
        }
        basis.sort_unstable();
        let key = |bits: u64| {
            (0..).zip(&basis).map(|(bit, &member)| u32::from(bits & lead(member) != 0) << bit).sum()
        };
        let keys = |hole: usize| -> Keys {
            let images = (hole < space.holes).then(|| space.hole_images(hole));
            std::array::from_fn(|lane| {
                images.map_or(0, |images| key(images[lane % images.len()].word(0)))
            })
        };
        let by_hole: Vec<Keys> = (0..space.holes.next_multiple_of(8)).map(keys).collect();
        Some(Self {
            hole_keys: by_hole
                .chunks(8)
                .map(|holes| byte_table([0; 8], |sum, bit| xor(sum, &holes[bit])))
                .collect(),
            toggle_keys: (space.jumps.iter())
                .map(|jump| xor(xor(by_hole[jump.from], &by_hole[jump.over]), &by_hole[jump.to]))
                .collect(),
            origins: [even(first), even(first) ^ line].map(|position| reduce(&basis, position)),
            basis,
            bits: Vec::new(),
        })
    }

    fn words(&self) -> usize {
        (1_usize << self.basis.len()).div_ceil(64)
    }

    /// The memory that it holds now.
    pub fn bytes(&self) -> usize {
        self.bits.len() * 8
    }

    /// Whether sweeping the whole bit set is quicker than sorting the children of so many parents,
    /// and leaves the memory for them. `budget` is what is left beside [`Self::bytes`].
    pub fn pays(&self, parents: usize, budget: &Budget) -> bool {
        parents >= 1024.max(self.words() / 200)
            && budget.afford(2 * (self.words() * 8 - self.bytes())).is_ok()
    }

    #[inline(always)]
    fn keys(&self, position: u64) -> Keys {
        let mut keys = [0; 8];
        for (byte, table) in self.hole_keys.iter().enumerate() {
            keys = xor(keys, &table[position.byte(byte)]);
        }
        keys
    }

    /// How many different images `position` has under a group of this size.
    #[inline(always)]
    pub fn orbit(&self, position: u64, symmetries: usize) -> usize {
        let keys = self.keys(position);
        let same = (0..8).fold(0_u32, |same, lane| same | u32::from(keys[lane] == keys[0]) << lane);
        match (same & ((1 << symmetries) - 1)).count_ones() {
            1 => symmetries,
            fixing => symmetries / fixing as usize,
        }
    }

    /// The canonical positions one step from `parents`, sorted.
    pub fn step<B: Bits>(
        &mut self,
        space: &Space<B>,
        parents: &[B],
        direction: Direction,
        budget: &Budget,
    ) -> Result<Vec<B>, Stop> {
        self.collect(
            parents,
            direction.after(parents[0].pegs()),
            budget,
            #[inline(always)]
            |dense, parent, queue| {
                let keys = dense.keys(parent.word(0));
                space.each_step(
                    parent,
                    direction,
                    #[inline(always)]
                    |jump| queue.push(least(xor(keys, &dense.toggle_keys[jump]))),
                );
            },
        )
    }

    /// The canonical complements of `level`, sorted. They must be among the numbered positions.
    pub fn complements<B: Bits>(
        &mut self,
        space: &Space<B>,
        level: &[B],
        budget: &Budget,
    ) -> Result<Vec<B>, Stop> {
        self.collect(
            level,
            space.holes - level[0].pegs(),
            budget,
            #[inline(always)]
            |dense, position, queue| {
                queue.push(least(dense.keys((position ^ space.full).word(0))));
            },
        )
    }

    /// The positions, each of `pegs` pegs, whose keys `produce` makes from `parents`.
    #[inline(always)]
    fn collect<B: Bits>(
        &mut self,
        parents: &[B],
        pegs: usize,
        budget: &Budget,
        produce: impl Fn(&Self, B, &mut Vec<u32>) + Sync,
    ) -> Result<Vec<B>, Stop> {
        let budget = &budget.holding(self.words() * 8 - self.bytes());
        if self.bits.is_empty() {
            self.bits = bytemuck::zeroed_vec(self.words());
        }
        let alone = budget.threads() == 1;
        let marked = budget.map(parents.chunks(1 << 15), |parents| {
            vectorized(
                #[inline(always)]
                || {
                    let (mut queue, mut highest) = (Vec::with_capacity(4096), 0);
                    // Marking in a loop of its own lets the cache misses overlap.
                    for parents in parents.chunks(128) {
                        for &parent in parents {
                            produce(self, parent, &mut queue);
                        }
                        highest = queue.iter().copied().fold(highest, u32::max);
                        self.mark(&mut queue, alone);
                        queue.clear();
                    }
                    Ok(highest)
                },
            )
        });
        let level = marked
            .and_then(|highest| self.drain(highest.into_iter().max().unwrap_or(0), pegs, budget));
        if level.is_err() {
            self.bits = Vec::new();
        }
        level
    }

    #[inline(always)]
    fn mark(&self, keys: &mut [u32], alone: bool) {
        let place = |key: u32| (&self.bits[key as usize / 64], 1_u64 << (key % 64));
        if alone {
            for (word, bit) in keys.iter().map(|&key| place(key)) {
                word.store(word.load(Relaxed) | bit, Relaxed);
            }
            return;
        }
        // Most keys are marked already, and only the others need a locked write.
        let mut new = 0;
        for index in 0..keys.len() {
            let (word, bit) = place(keys[index]);
            keys[new] = keys[index];
            new += usize::from(word.load(Relaxed) & bit == 0);
        }
        for (word, bit) in keys[..new].iter().map(|&key| place(key)) {
            word.fetch_or(bit, Relaxed);
        }
    }

    /// Reads out and clears the keys up to `highest`.
    fn drain<B: Bits>(
        &mut self,
        highest: u32,
        pegs: usize,
        budget: &Budget,
    ) -> Result<Vec<B>, Stop> {
        let member = |bit: usize| self.basis.get(bit).copied().unwrap_or(0);
        let tables: [[u64; 256]; 4] =
            std::array::from_fn(|byte| byte_table(0, |sum, bit| sum ^ member(byte * 8 + bit)));
        let origin = self.origins[pegs % 2];
        let words = &mut self.bits[..=highest as usize / 64];
        let sizes = budget.map(words.chunks_mut(STRIPE), |stripe| {
            Ok(vectorized(
                #[inline(always)]
                || {
                    stripe
                        .iter_mut()
                        .map(|word| word.get_mut().count_ones() as usize)
                        .sum::<usize>()
                },
            ))
        })?;
        budget.afford(sizes.iter().sum::<usize>() * size_of::<B>())?;
        let mut level = vec![B::default(); sizes.iter().sum()];
        let mut rest = &mut level[..];
        let parts: Vec<&mut [B]> =
            sizes.iter().filter_map(|&size| rest.split_off_mut(..size)).collect();
        let stripes =
            words.chunks_mut(STRIPE).enumerate().zip(parts).filter(|(_, part)| !part.is_empty());
        budget.map(stripes, |((stripe, words), part)| {
            vectorized(
                #[inline(always)]
                || {
                    let mut slots = part.iter_mut();
                    for (group, words) in words.chunks_mut(64).enumerate() {
                        let used = (0..).zip(words.iter_mut()).fold(0, |used, (index, word)| {
                            used | u64::from(*word.get_mut() != 0) << index
                        });
                        each_bit(
                            used,
                            #[inline(always)]
                            |index| {
                                let first = ((stripe * STRIPE + group * 64 + index) * 64) as u64;
                                let base = (0..4)
                                    .fold(origin, |sum, byte| sum ^ tables[byte][first.byte(byte)]);
                                each_bit(
                                    std::mem::take(words[index].get_mut()),
                                    #[inline(always)]
                                    |bit| {
                                        if let Some(slot) = slots.next() {
                                            *slot = B::from_words(&[base ^ tables[0][bit]]);
                                        }
                                    },
                                );
                            },
                        );
                    }
                },
            );
            Ok(())
        })?;
        Ok(level)
    }
}
