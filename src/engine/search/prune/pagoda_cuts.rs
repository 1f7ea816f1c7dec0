//! Drops positions that pagodas show to be lost, learning the pagodas from the positions themselves.
//!
//! No jump raises a pagoda's total, so a position that is lighter than every end reaches none. The
//! symmetries keep the set of ends, so the same holds of each image of a pagoda.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16};

use crate::rules::Position;
use crate::search::linear::or_without;
use crate::search::linear::programs::Programs;
use crate::search::model::bits::{Bits, byte_table};
use crate::search::model::tables::{Direction, Tables};
use crate::search::{Budget, Reservation, Stop};
use crate::theory::weigh;

/// Pagodas that are weighed at once: the 16-bit lanes of an AVX2 register.
const LANES: usize = 16;
/// The most pagodas that are kept. Not tuned.
const MOST: usize = 16 * LANES;
/// Positions on which a new pagoda is tried. Not tuned.
const SAMPLE: usize = 1024;

type LaneWeights = [i16; LANES];

/// A pagoda's weights, and the least that any end weighs.
type Cut = (Vec<i64>, i64);

/// Some pagodas, as the weight that a position has to spare under each.
struct PagodaBlock {
    by_byte: Vec<[LaneWeights; 256]>,
    needed: LaneWeights,
    _memory: Reservation,
}

/// The pagodas for one direction. Backwards, they weigh the complement.
pub struct PagodaCuts<'a, B> {
    tables: &'a Tables<B>,
    lens: B,
    origin: Position,
    ends: &'a [Position],
    pagodas: Vec<Cut>,
    blocks: Vec<PagodaBlock>,
    /// The work, in positions, that has been done and not yet spent on linear programs.
    credit: usize,
    /// How many linear programs in a row gave nothing useful.
    misses: u32,
}

impl<'a, B: Bits> PagodaCuts<'a, B> {
    /// Cuts with no pagoda yet, for play in `direction` to one of `ends`, a set that the symmetries
    /// keep. `origin` is a typical first position. With no ends, every position passes.
    pub fn new(
        tables: &'a Tables<B>,
        direction: Direction,
        origin: Position,
        ends: &'a [Position],
    ) -> Self {
        let lens = tables.lens(direction);
        Self {
            tables,
            lens,
            origin: origin ^ lens.unpack(),
            ends,
            pagodas: Vec::new(),
            blocks: Vec::new(),
            credit: 0,
            misses: 0,
        }
    }

    /// Every pagoda that may have dropped a position, as weights that each fit a lane.
    pub fn pagodas(&self) -> impl Iterator<Item = &[i64]> {
        self.pagodas.iter().map(|(weights, _)| &weights[..])
    }

    fn block_bytes(&self) -> usize {
        self.tables.holes.div_ceil(8)
            * (size_of::<[LaneWeights; 256]>() + 8 * LANES * size_of::<i64>())
    }

    /// The ends, as the pagodas weigh them.
    fn ends(&self) -> impl Iterator<Item = Position> {
        let lens = self.lens.unpack();
        self.ends.iter().map(move |&end| end ^ lens)
    }

    /// Whether no pagoda rules `position` out.
    #[inline(always)]
    pub fn passes(&self, position: B) -> bool {
        self.blocks.is_empty() || self.keep_passing(&mut [position]) == 1
    }

    /// Moves the positions that pass to the front, and says how many they are.
    pub fn keep_passing(&self, positions: &mut [B]) -> usize {
        dispatch!(Level::new(), simd => {
            let mut count = positions.len();
            // The work goes block by block, so that one block's tables stay in the cache and the first spares the rest.
            for block in &self.blocks {
                let mut kept = 0;
                for index in 0..count {
                    let seen = positions[index] ^ self.lens;
                    let mut spare = i16x16::simd_from(simd, block.needed);
                    for (byte, table) in block.by_byte.iter().enumerate() {
                        spare += i16x16::simd_from(simd, table[seen.byte(byte)]);
                    }
                    positions[kept] = positions[index];
                    kept += usize::from(!spare.simd_lt(i16x16::splat(simd, 0)).any_true());
                }
                count = kept;
            }
            count
        })
    }

    /// Learns from `level` in proportion to the `work` that each of its positions will cost, and
    /// then drops its lost positions.
    pub fn prune(&mut self, level: &mut Vec<B>, work: usize, budget: &Budget) -> Result<(), Stop> {
        self.learn(level, level.len() * work, budget)?;
        if self.blocks.is_empty() {
            return Ok(());
        }
        const CHUNK: usize = 1 << 13;
        let kept =
            budget.map(level.chunks_mut(CHUNK), |positions| Ok(self.keep_passing(positions)))?;
        let mut filled = 0;
        for (chunk, kept) in kept.into_iter().enumerate() {
            level.copy_within(chunk * CHUNK..chunk * CHUNK + kept, filled);
            filled += kept;
        }
        level.truncate(filled);
        level.shrink_to_fit();
        Ok(())
    }

    /// A rule of thumb: the price of a program in positions, which doubles after every four that miss.
    fn price(&self) -> usize {
        (8 * self.tables.holes * self.tables.jumps.len()) << (self.misses / 4).min(8)
    }

    /// Whether so much more `work` pays for a program, so that [`Self::learn`] needs positions.
    pub fn would_learn(&self, work: usize) -> bool {
        !self.ends.is_empty() && self.credit + work >= self.price()
    }

    /// Looks for pagodas against a sample of `positions`, spending about a fifth of what stepping
    /// `work` positions costs. It counts work, not time, so that every run learns the same.
    pub fn learn(&mut self, positions: &[B], work: usize, budget: &Budget) -> Result<(), Stop> {
        let tables = self.tables;
        self.credit += work;
        if !self.would_learn(0) || positions.is_empty() {
            return Ok(());
        }
        let mut rng = fastrand::Rng::with_seed(self.credit as u64);
        let mut sample: Vec<B> =
            (0..SAMPLE).map(|_| positions[rng.u64(..positions.len() as u64) as usize]).collect();
        sample.retain(|&position| self.passes(position));
        // Not tuned: a program weighs 48 of the ends.
        let some_ends: Vec<Position> = self.ends().step_by(self.ends.len().div_ceil(48)).collect();
        // Pagodas only save work, so they take no more than a quarter of the memory that is left.
        let most = MOST.min(budget.memory() / 4 / self.block_bytes() * LANES);
        while self.pagodas.len() + tables.symmetries <= most
            && let Some(left) = self.credit.checked_sub(self.price())
            && let Some(stray) = sample.pop()
        {
            budget.check()?;
            self.credit = left;
            let finder = Programs { holes: tables.holes, jumps: &tables.jumps, budget };
            let found =
                or_without(finder.cutting(self.origin, (stray ^ self.lens).unpack(), &some_ends))?;
            let (known, before) = (self.pagodas.len(), sample.len());
            if let Some(weights) = found {
                self.add(&weights);
                self.rebuild(known, budget)?;
            }
            let survivors: Vec<B> =
                sample.iter().copied().filter(|&position| self.passes(position)).collect();
            // A pagoda must earn the time that weighing takes, by dropping 1 in 200. Not tuned.
            if (before - survivors.len()) * 200 > before {
                (sample, self.misses) = (survivors, 0);
            } else {
                if self.pagodas.len() > known {
                    self.pagodas.truncate(known);
                    self.rebuild(known, budget)?;
                }
                self.misses += 1;
            }
        }
        budget.check()
    }

    /// Adds a pagoda and its images, unless its totals are too large for a lane.
    fn add(&mut self, weights: &[i64]) {
        if 2 * weights.iter().map(|weight| weight.abs()).sum::<i64>() > i64::from(i16::MAX) {
            return;
        }
        let needed = self.ends().map(|end| weigh(weights, end)).min().unwrap_or(0);
        for symmetry in 0..self.tables.symmetries {
            let mut image = vec![0; self.tables.holes.next_multiple_of(8)];
            for (hole, &weight) in weights.iter().enumerate() {
                self.tables.hole_images(hole)[symmetry].each_peg(|hole| image[hole] = weight);
            }
            if self.pagodas.iter().all(|(other, _)| *other != image) {
                self.pagodas.push((image, needed));
            }
        }
    }

    /// Remakes the tables for the pagodas from `first` on.
    fn rebuild(&mut self, first: usize, budget: &Budget) -> Result<(), Stop> {
        self.blocks.truncate(first / LANES);
        for pagodas in self.pagodas.chunks(LANES).skip(first / LANES) {
            let lanes = |value: &dyn Fn(&Cut) -> i64| -> LaneWeights {
                std::array::from_fn(|lane| pagodas.get(lane).map_or(0, value) as i16)
            };
            let table = |byte: usize| {
                let holes: [LaneWeights; 8] =
                    std::array::from_fn(|bit| lanes(&|(weights, _)| weights[byte * 8 + bit]));
                byte_table([0; LANES], |sum, bit| {
                    std::array::from_fn(|lane| sum[lane] + holes[bit][lane])
                })
            };
            let by_byte = (0..self.tables.holes.div_ceil(8)).map(table).collect();
            let (needed, memory) =
                (lanes(&|(_, needed)| -needed), budget.reserve(self.block_bytes())?);
            self.blocks.push(PagodaBlock { by_byte, needed, _memory: memory });
        }
        Ok(())
    }
}
