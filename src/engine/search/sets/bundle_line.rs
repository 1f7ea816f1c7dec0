//! Playing the jumps along one line in all the positions of a bundle at once.
//!
//! A jump is legal in the positions that a mask picks out. It changes every key by the same XOR, so
//! it carries all of those into one other bundle, in an order that two shuffles give. The two jumps
//! along a line change the same three holes, so one mask serves for both.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::bundles::{Bundle, BundleMask, mark};
use super::numbering::Numbering;
use crate::search::model::bits::{Bits, each_bit};
use crate::search::model::tables::{LevelChange, Tables};

/// Up to 64 bundles, ready to be played in. The *base* of a bundle is the position with its first key.
pub struct Parents<'a> {
    bundles: &'a [Bundle],
    /// For each hole, a bit for each bundle whose base has a peg there.
    pegs: [u64; 64],
}

impl<'a> Parents<'a> {
    /// The most bundles that one holds.
    pub const MOST: usize = 64;

    /// Readies `bundles`, whose positions have so many `pegs`.
    pub fn new(bundles: &'a [Bundle], pegs: usize, numbering: &Numbering) -> Self {
        let mut rows = [0; 64];
        for (row, bundle) in rows.iter_mut().zip(bundles) {
            *row = numbering.position(bundle.first, pegs);
        }
        // The square of bits is transposed by swapping its quarters, then theirs, and so on.
        let mut low_half = u64::MAX;
        for width in [32, 16, 8, 4, 2, 1] {
            low_half ^= low_half << width;
            for block in rows.chunks_exact_mut(2 * width) {
                let (upper, lower) = block.split_at_mut(width);
                for (upper, lower) in upper.iter_mut().zip(lower) {
                    let swapped = (*upper >> width ^ *lower) & low_half;
                    (*upper, *lower) = (*upper ^ swapped << width, *lower ^ swapped);
                }
            }
        }
        Self { bundles, pegs: rows }
    }
}

/// What the jumps along one line do to a bundle.
pub struct BundleLine {
    /// What a jump adds to a key.
    pub toggle: u32,
    holes: [usize; 3],
    /// Each way to fill `holes` in a base that lets some positions of its bundle jump: a word for each
    /// hole, all ones if it is empty, and the mask of those positions.
    legal: Vec<([u64; 3], BundleMask)>,
    /// The byte of the parents' mask that each byte of the children's mask comes from.
    bytes: BundleMask,
    /// What the low half of such a byte becomes, and what the high half does. Each table is there twice.
    halves: [BundleMask; 2],
}

impl BundleLine {
    /// The lines that make up `change`. Taking the complement is one line that is always legal.
    pub fn all<B: Bits>(
        change: LevelChange,
        tables: &Tables<B>,
        numbering: &Numbering,
    ) -> Vec<Self> {
        let LevelChange::Step(direction) = change else {
            let legal = vec![([0; 3], [!0; 32]), ([!0; 3], [!0; 32])];
            return vec![Self::new(numbering.key(tables.full.word(0)), [0; 3], legal)];
        };
        // For each hole, the positions of a bundle that differ there from its base.
        let mut differing = [BundleMask::default(); 64];
        for byte in 0..256 {
            let holes = numbering.position(byte as u32, 0) ^ numbering.position(0, 0);
            each_bit(holes, |hole| mark(&mut differing[hole], byte));
        }
        let lens = tables.lens(direction).word(0);
        // The jumps of a task are those of the board that touch no marked peg, so each has its reverse.
        let jumps = tables.jumps.iter().filter(|jump| jump.from < jump.to);
        jumps
            .map(|it| Self::through([it.from, it.over, it.to], lens, &differing, numbering))
            .collect()
    }

    /// The line through these `holes`, in positions that are first XORed with `lens`.
    fn through(
        holes: [usize; 3],
        lens: u64,
        differing: &[BundleMask; 64],
        numbering: &Numbering,
    ) -> Self {
        let legal = (0..8).map(|filling: usize| {
            let is_empty = [0, 1, 2].map(|at| if filling >> at & 1 == 0 { u64::MAX } else { 0 });
            let has_peg = |at: usize, byte: usize| {
                let seen = if lens >> holes[at] & 1 == 1 { is_empty[at] } else { !is_empty[at] };
                seen as u8 ^ differing[holes[at]][byte]
            };
            let may_jump = |byte| has_peg(1, byte) & (has_peg(0, byte) ^ has_peg(2, byte));
            (is_empty, std::array::from_fn(may_jump))
        });
        let toggle = numbering.key(holes.iter().map(|hole| 1 << hole).sum());
        Self::new(toggle, holes, legal.filter(|(_, mask)| *mask != BundleMask::default()).collect())
    }

    fn new(toggle: u32, holes: [usize; 3], legal: Vec<([u64; 3], BundleMask)>) -> Self {
        let moved = |byte: u8| (0..8).map(|bit| (byte >> bit & 1) << (bit ^ (toggle % 8))).sum();
        let bytes = std::array::from_fn(|byte| byte as u8 ^ (toggle as u8 / 8));
        let halves =
            [0, 4].map(|shift| std::array::from_fn(|half| moved((half as u8 % 16) << shift)));
        Self { toggle, holes, legal, bytes, halves }
    }

    /// Plays the line's jumps in `parents`. `land` is given a key and the mask of each bundle of
    /// children, which may be empty.
    #[inline(always)]
    pub fn play<S: Simd>(&self, simd: S, parents: &Parents, mut land: impl FnMut(u32, u8x32<S>)) {
        let (bundles, toggle, [from, over, to]) = (parents.bundles, self.toggle, self.holes);
        let (from, over, to) = (parents.pegs[from], parents.pegs[over], parents.pegs[to]);
        let (bytes, half) = (u8x32::simd_from(simd, self.bytes), u8x32::splat(simd, 15));
        let low = u8x32::simd_from(simd, self.halves[0]);
        let high = u8x32::simd_from(simd, self.halves[1]);
        for &(is_empty, legal) in &self.legal {
            let alike = (from ^ is_empty[0]) & (over ^ is_empty[1]) & (to ^ is_empty[2]);
            let legal = u8x32::simd_from(simd, legal);
            each_bit(
                alike & u64::MAX >> (64 - bundles.len()),
                #[inline(always)]
                |at| {
                    let Bundle { members, first } = bundles[at];
                    let mut moved = (u8x32::simd_from(simd, members) & legal).swizzle_dyn(bytes);
                    if toggle % 8 != 0 {
                        moved = low.swizzle_dyn_within_blocks(moved & half)
                            | high.swizzle_dyn_within_blocks(moved >> 4);
                    }
                    land(first ^ toggle, moved);
                },
            );
        }
    }
}
