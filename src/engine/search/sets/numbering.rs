//! Numbering every position of a level, on boards that are small enough.
//!
//! The positions of one level share their class and the parity of their pegs, so they differ by
//! sums of pairs of lines. The holes that lead an echelon basis of those sums identify a position.
//! They are its *key*: 28 bits on the English board.
//! Taking a key is linear, so a jump changes every key by the same XOR.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32, u32x8};

use crate::search::model::bits::{Bits, byte_table};
use crate::search::model::tables::Tables;
use crate::sorting::Arrange;

/// The key of a position's image under each symmetry, repeated to fill a vector register.
type ImageKeys = [u32; 8];

/// Which holes give the last bits of a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyOrder {
    /// The last bits come from the board's first holes, so keys are in the same order as their positions.
    OfPositions,
    /// The last byte comes from holes around the centre that every symmetry keeps together. A
    /// symmetry then takes keys that differ only in their last byte to others that do.
    CentreLast,
}

/// A key for each position that jumps and unjumps lead to from some seeds.
pub struct Numbering {
    pub order: KeyOrder,
    /// How many bits a key has.
    pub bits: u32,
    /// How many symmetries the keys are made canonical under.
    pub symmetries: usize,
    /// The position with key 0, by the parity of the pegs.
    origins: [u64; 2],
    /// What each byte of a position adds to its key, and to the keys of its images.
    key_by_byte: Vec<[u32; 256]>,
    images_by_byte: Vec<[ImageKeys; 256]>,
    /// What each byte of a key adds to its position, and to the keys of that position's images.
    position_by_key_byte: Box<[[u64; 256]; 4]>,
    images_by_key_byte: Box<[[ImageKeys; 256]; 4]>,
    /// What each jump adds to the keys of a position's images. Spare entries follow the last jump.
    images_by_jump: Vec<ImageKeys>,
    /// With the centre last: for each symmetry, the last byte that it takes to each last byte. The
    /// entry for `8 * byte + bit` is at `[bit][byte]`.
    sources: Box<[[[u8; 32]; 8]; 8]>,
}

impl Numbering {
    /// The numbering of all that `seeds` lead to, if a position is one word and a key fits 32 bits.
    pub fn new<B: Bits>(tables: &Tables<B>, seeds: &[B], order: KeyOrder) -> Option<Self> {
        if B::WORDS > 1 || tables.symmetries > 8 {
            return None;
        }
        let words = |positions: &[B]| Vec::from_iter(positions.iter().map(|it| it.word(0)));
        let hole_images = Vec::from_iter((0..tables.holes).map(|at| words(tables.hole_images(at))));
        Self::of_words(&hole_images, &words(&tables.toggles), &words(seeds), order)
    }

    fn of_words(
        hole_images: &[Vec<u64>],
        toggles: &[u64],
        seeds: &[u64],
        order: KeyOrder,
    ) -> Option<Self> {
        let (&line, &first, symmetries) = (toggles.first()?, seeds.first()?, hole_images[0].len());
        let image = |position: u64, symmetry: usize| {
            let mut image = 0;
            position.each_peg(|hole| image |= hole_images[hole][symmetry % symmetries]);
            image
        };
        let even = |holes: u64| if holes.count_ones() % 2 == 1 { holes ^ line } else { holes };
        let mut span = Basis { centre: 0, members: Vec::new() };
        toggles.iter().for_each(|&toggle| span.add(even(toggle)));
        for symmetry in 0..symmetries {
            seeds.iter().for_each(|&seed| span.add(even(image(seed, symmetry) ^ first)));
        }
        let basis = match order {
            KeyOrder::OfPositions => span,
            KeyOrder::CentreLast => span.around_centre(hole_images, toggles),
        };
        let members = basis.by_key_bit(order);
        if members.len() > 32 {
            return None;
        }

        let key = |position: u64| -> u32 {
            let bits = members.iter().map(|&member| u32::from(position & basis.lead(member) != 0));
            bits.rev().fold(0, |key, bit| key << 1 | bit)
        };
        let images = |position| std::array::from_fn(|symmetry| key(image(position, symmetry)));
        let hole = |hole: usize| u64::from(hole < hole_images.len()) << hole;
        let member = |bit: usize| members.get(bit).copied().unwrap_or(0);
        let image_table = |byte: usize, of_bit: &dyn Fn(usize) -> u64| {
            let bits: [ImageKeys; 8] = std::array::from_fn(|bit| images(of_bit(8 * byte + bit)));
            byte_table([0; 8], |sum, bit| std::array::from_fn(|lane| sum[lane] ^ bits[bit][lane]))
        };
        let bytes = 0..hole_images.len().div_ceil(8);
        let images_by_byte: Vec<_> = bytes.map(|byte| image_table(byte, &hole)).collect();
        let position_table = |byte: usize| byte_table(0, |sum, bit| sum ^ member(8 * byte + bit));
        let images_by_key_byte: Box<[_; 4]> =
            Box::new(std::array::from_fn(|byte| image_table(byte, &member)));
        let mut sources = Box::new([[[0; 32]; 8]; 8]);
        // A key bit that stands for no hole is left as it is, so that no two bytes share an image.
        let unused: usize = (0..8).filter(|&bit| member(bit) == 0).map(|bit| 1 << bit).sum();
        for (source, images) in images_by_key_byte[0].iter().enumerate() {
            for (sources, &image) in sources.iter_mut().zip(images) {
                let image = (image as usize % 256) | (source & unused);
                sources[image % 8][image / 8] = source as u8;
            }
        }
        Some(Self {
            order,
            sources,
            bits: members.len() as u32,
            symmetries,
            origins: [even(first), even(first) ^ line].map(|position| basis.reduce(position)),
            key_by_byte: images_by_byte.iter().map(|table| table.map(|keys| keys[0])).collect(),
            images_by_byte,
            position_by_key_byte: Box::new(std::array::from_fn(position_table)),
            images_by_key_byte,
            images_by_jump: toggles.iter().map(|&it| images(it)).chain([[0; 8]; 65]).collect(),
        })
    }

    /// How many bundles of 256 keys there are.
    pub fn bundles(&self) -> usize {
        1 << self.bits.saturating_sub(8)
    }

    /// The key of `position`.
    #[inline(always)]
    pub fn key(&self, mut position: u64) -> u32 {
        let mut key = 0;
        for table in &self.key_by_byte {
            key ^= table[position as u8 as usize];
            position >>= 8;
        }
        key
    }

    /// The position that has this `key` and so many `pegs`.
    #[inline(always)]
    pub fn position(&self, key: u32, pegs: usize) -> u64 {
        let mut position = self.origins[pegs % 2];
        for (table, byte) in self.position_by_key_byte.iter().zip(key.to_le_bytes()) {
            position ^= table[usize::from(byte)];
        }
        position
    }

    /// Replaces each of `keys`, of positions with so many `pegs`, by the key of its canonical form.
    pub fn make_canonical(&self, keys: &mut [u32], pegs: usize) {
        dispatch!(Level::new(), simd => {
            let origin = self.images(simd, self.origins[pegs % 2]);
            for key in keys {
                let mut images = origin;
                for (table, byte) in self.images_by_key_byte.iter().zip(key.to_le_bytes()) {
                    images ^= u32x8::simd_from(simd, table[usize::from(byte)]);
                }
                *key = images.reduce_min();
            }
        });
    }

    /// The keys of the images of `position`, and a bit for each symmetry whose image lies in the
    /// least bundle that any does.
    #[inline(always)]
    pub fn least_bundles<S: Simd>(&self, simd: S, position: u64) -> (ImageKeys, u64) {
        let keys = self.images(simd, position);
        let least = (keys >> 8).simd_eq(u32x8::splat(simd, keys.reduce_min() >> 8));
        (keys.into(), least.to_bitmask() & ((1 << self.symmetries) - 1))
    }

    /// With the centre last: the image of a bundle's `members` under a `symmetry` that takes the
    /// bundle's first key to `first_image`.
    #[inline(always)]
    pub fn image_of_mask<S: Simd>(
        &self,
        simd: S,
        members: [u8; 32],
        symmetry: usize,
        first_image: u32,
    ) -> [u8; 32] {
        const POWERS: [u8; 32] = [
            1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0,
            0, 0, 0, 0, 0, 0,
        ];
        let (sources, last_byte) = (&self.sources[symmetry], first_image as usize % 256);
        let (members, powers) = (u8x32::simd_from(simd, members), u8x32::simd_from(simd, POWERS));
        // The symmetry is linear, so the source of a sum is the sum of the sources.
        let shift = u8x32::splat(simd, sources[last_byte % 8][last_byte / 8]);
        let mut image = u8x32::splat(simd, 0);
        for &sources in sources.iter().rev() {
            let sources = u8x32::simd_from(simd, sources) ^ shift;
            let bit = powers.swizzle_dyn_within_blocks(sources & u8x32::splat(simd, 7));
            let is_member = (members.swizzle_dyn(sources >> 3) & bit).min(u8x32::splat(simd, 1));
            image = (image + image) | is_member;
        }
        image.into()
    }

    /// How many positions these canonical ones stand for.
    pub fn count_images<B: Bits>(&self, positions: &[B]) -> usize {
        let orbits: [usize; 9] = std::array::from_fn(|fixing| self.symmetries / fixing.max(1));
        let lanes = (1 << self.symmetries) - 1;
        dispatch!(Level::new(), simd => {
            let mut sum = 0;
            for position in positions {
                let keys = self.images(simd, position.word(0));
                let fixing = keys.simd_eq(u32x8::splat(simd, keys[0])).to_bitmask() & lanes;
                sum += orbits[fixing.count_ones() as usize];
            }
            sum
        })
    }

    /// Writes the canonical key of every child of `parents`, each with the index of its parent, and
    /// says how many there are. `children` needs room for four more than that.
    pub fn children<B: Bits>(
        &self,
        tables: &Tables<B>,
        parents: &[B],
        children: &mut [(u32, u32)],
    ) -> usize {
        dispatch!(Level::new(), simd => match self.symmetries {
            1 => self.write_children::<_, _, 1>(simd, tables, parents, children),
            _ => self.write_children::<_, _, 8>(simd, tables, parents, children),
        })
    }

    /// Does the work of [`Self::children`], taking the least of the keys in so many `LANES`.
    #[inline(always)]
    fn write_children<S: Simd, B: Bits, const LANES: usize>(
        &self,
        simd: S,
        tables: &Tables<B>,
        parents: &[B],
        children: &mut [(u32, u32)],
    ) -> usize {
        let mut made = 0;
        for (index, &parent) in parents.iter().enumerate() {
            let images = self.images(simd, parent.word(0));
            tables.each_word_of_jumps(
                parent,
                #[inline(always)]
                |first, mut legal| {
                    let by_jump = &self.images_by_jump[first..][..65];
                    let end = made + legal.count_ones() as usize;
                    // Four children are made at a time, and the spare ones overwritten, since the end of
                    // the loop is then easier to predict.
                    loop {
                        for child in &mut children[made..][..4] {
                            let jump = &by_jump[legal.trailing_zeros() as usize];
                            let key = match LANES {
                                1 => images[0] ^ jump[0],
                                _ => (images ^ u32x8::simd_from(simd, *jump)).reduce_min(),
                            };
                            *child = (index as u32, key);
                            legal &= legal.wrapping_sub(1);
                        }
                        made += 4;
                        if legal == 0 {
                            break;
                        }
                    }
                    made = end;
                },
            );
        }
        made
    }

    #[inline(always)]
    fn images<S: Simd>(&self, simd: S, mut position: u64) -> u32x8<S> {
        let mut keys = u32x8::splat(simd, 0);
        for table in &self.images_by_byte {
            keys ^= u32x8::simd_from(simd, table[position as u8 as usize]);
            position >>= 8;
        }
        keys
    }
}

/// Sets of holes, none of which has the leading hole of another.
struct Basis {
    /// A hole of the centre leads a set only if the whole set lies in the centre.
    centre: u64,
    members: Vec<u64>,
}

impl Basis {
    /// The hole that leads a set, or none if it is empty.
    fn lead(&self, holes: u64) -> u64 {
        let outer = holes & !self.centre;
        if outer == 0 { holes } else { outer }.checked_ilog2().map_or(0, |hole| 1 << hole)
    }

    /// `holes` with members added until it has none of their leading holes.
    fn reduce(&self, holes: u64) -> u64 {
        let add = |rest: u64, &member: &u64| {
            if rest & self.lead(member) == 0 { rest } else { rest ^ member }
        };
        self.members.iter().fold(holes, add)
    }

    /// Makes the basis span `holes` too.
    fn add(&mut self, holes: u64) {
        let rest = self.reduce(holes);
        if rest != 0 {
            let lead = self.lead(rest);
            self.members.iter_mut().filter(|it| **it & lead != 0).for_each(|it| *it ^= rest);
            self.members.push(rest);
        }
    }

    /// How many members lie in the centre.
    fn central(&self) -> usize {
        self.members.iter().filter(|&&member| member & !self.centre == 0).count()
    }

    /// A basis of the same span whose centre gives up to a byte of the key. The centre grows by a hole
    /// and its images at a time, always by those that share the most lines with it.
    fn around_centre(self, hole_images: &[Vec<u64>], lines: &[u64]) -> Self {
        let orbit = |images: &Vec<u64>| images.iter().fold(0, |all, image| all | image);
        let (mut orbits, mut best): (Vec<u64>, _) = (hole_images.iter().map(orbit).collect(), self);
        let closeness = |centre: u64, orbit: u64| {
            let touching = lines.iter().filter(|&line| line & orbit != 0);
            let shared = touching.map(|line| (line & (centre | orbit)).count_ones().pow(2));
            shared.sum::<u32>() * 840 / orbit.count_ones()
        };
        while best.central() < 8
            && let Some(&orbit) = orbits.iter().max_by_key(|&&orbit| closeness(best.centre, orbit))
        {
            orbits.retain(|&other| other != orbit);
            let mut larger = Self { centre: best.centre | orbit, members: Vec::new() };
            best.members.iter().for_each(|&member| larger.add(member));
            if larger.central() <= 8 {
                best = larger;
            }
        }
        best
    }

    /// The member that each bit of a key stands for. With the centre last, those of the centre are
    /// made up to a byte with empty sets.
    fn by_key_bit(&self, order: KeyOrder) -> Vec<u64> {
        let mut members = self.members.clone();
        if order == KeyOrder::CentreLast {
            members.extend((self.central()..8).map(|_| 0));
        }
        members.arrange_by_key(|&member| (member & !self.centre, member));
        members
    }
}
