//! The canonical positions from which a search begins.

use super::bits::Bits;
use super::tables::Tables;
use crate::rules::Position;
use crate::search::{Budget, Stop};

/// Canonical positions, in order of their number of pegs. Those with equally many are sorted.
pub struct Seeds<B> {
    all: Vec<B>,
    /// For each number of pegs, where its positions begin in `all`.
    firsts: Vec<usize>,
}

impl<B: Bits> Seeds<B> {
    /// The canonical forms of `origins`.
    pub fn new(origins: &[Position], tables: &Tables<B>, budget: &Budget) -> Result<Self, Stop> {
        let mut by_pegs: Vec<Vec<B>> = Vec::new();
        for seed in tables.canonical_set(origins.iter().copied().map(B::pack), budget)? {
            by_pegs.resize(by_pegs.len().max(seed.pegs() + 1), Vec::new());
            by_pegs[seed.pegs()].push(seed);
        }
        let mut seeds = Self { all: Vec::new(), firsts: vec![0] };
        for level in by_pegs {
            seeds.all.extend(level);
            seeds.firsts.push(seeds.all.len());
        }
        Ok(seeds)
    }

    /// Every seed.
    pub fn all(&self) -> &[B] {
        &self.all
    }

    /// The seeds that have so many `pegs`.
    pub fn with(&self, pegs: usize) -> &[B] {
        self.firsts.get(pegs + 1).map_or(&[], |&end| &self.all[self.firsts[pegs]..end])
    }
}
