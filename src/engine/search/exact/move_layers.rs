//! One side of the search by moves: every position whose key is below a ceiling, in layers by the
//! moves that it takes to reach.
//!
//! A position is kept only in the first layer that reaches it, since a game that reaches it later
//! can be shortened by taking the earlier way there. No move lowers a [key](Potential::key), so the
//! whole way to a position below the ceiling is below it too. The ceiling may therefore be lowered
//! at any time without losing a position that is still below it.

use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::Relaxed};

use crate::rules::Jump;
use crate::search::model::bits::{Bits, vectorized};
use crate::search::model::chains::Chains;
use crate::search::model::compiled::Compiled;
use crate::search::model::tables::Direction;
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::prune::potential::{Potential, Waste};
use crate::search::sets::bloom::Bloom;
use crate::search::sets::sorted::{self, KeptMembers, Sink, gather};
use crate::search::{Budget, Charged, Stop};

/// The moves that are tried between two looks at the budget and at the other side. Not tuned.
const BATCH: usize = 512;
/// The positions of a new layer that a thread takes at a time. Not tuned.
const PIECE: usize = 2048;
/// What a position counts for in learning pagodas. On five problems of 33 to 41 holes, 3 was a
/// little quicker than 12 or 50.
const PAGODA_WORK: usize = 3;
/// The part of its allowance that a side plans to use. Not tuned.
const PLANNED: f64 = 0.35;
/// The ceiling of a side that has left nothing out. Twice this still fits an `i32`.
pub const BOUNDLESS: i32 = i32::MAX / 4;

/// A quick test for the positions of the opposite side. A move that ends above this side's ceiling
/// is still wanted if it may end on one of them.
#[derive(Clone, Copy)]
pub struct OppositeFilter<'a> {
    pub members: &'a Bloom,
    /// A position with this key or a higher one lies on no game that is short enough.
    pub ceiling: i32,
}

/// The positions that are first reached by 0, 1, 2 … moves in one direction.
pub struct MoveLayers<'a, B> {
    compiled: &'a Compiled<'a, B>,
    potential: &'a Potential<B>,
    direction: Direction,
    chains: Chains<'a, B>,
    /// The layers, each sorted. One that was made before the ceiling fell may hold positions above it.
    pub layers: Vec<Charged<Vec<B>>>,
    ceiling: i32,
    /// No position that was left out has a lower key.
    left_out: i32,
    /// The keys of the positions that are below the ceiling.
    pub keys: Charged<Vec<i32>>,
    /// The moves that the side has tried.
    pub tried: u64,
    /// The most moves that the side may try.
    allowance: u64,
    /// How many positions of the last layer are below the ceiling.
    open: usize,
    /// The mean number of moves from a position, at the last step.
    fan_out: f64,
}

impl<'a, B: Bits> MoveLayers<'a, B> {
    /// A side whose only layer is its origins.
    pub fn new(
        compiled: &'a Compiled<'a, B>,
        potential: &'a Potential<B>,
        direction: Direction,
        ceiling: i32,
        allowance: u64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut seeds: Vec<B> = compiled.all_seeds(direction).collect();
        seeds.sort_unstable();
        let keys = seeds.iter().map(|&seed| potential.key(direction, seed, 0));
        Ok(Self {
            compiled,
            potential,
            direction,
            chains: Chains::new(&compiled.tables, direction),
            ceiling,
            left_out: keys.clone().filter(|&key| key >= ceiling).fold(BOUNDLESS, i32::min),
            open: keys.clone().filter(|&key| key < ceiling).count(),
            keys: Charged::adopt(keys.filter(|&key| key < ceiling).collect(), budget)?,
            layers: vec![Charged::adopt(seeds, budget)?],
            tried: 0,
            allowance,
            fan_out: 1.0,
        })
    }

    /// About how many moves the side would have tried, had the ceiling been this low from the first.
    pub fn effort(&self) -> f64 {
        self.keys.len() as f64 * self.fan_out
    }

    /// Whether the side has used up its allowance.
    pub fn is_spent(&self) -> bool {
        self.tried == self.allowance
    }

    /// The last layer.
    pub fn last(&self) -> &[B] {
        &self.layers[self.layers.len() - 1]
    }

    /// The key below which the side has left out no position, up to its last layer. It is at least
    /// the ceiling.
    pub fn reach(&self) -> i32 {
        self.left_out
    }

    /// Lowers the ceiling.
    fn lower(&mut self, ceiling: i32) -> Result<(), Stop> {
        (self.ceiling, self.left_out) = (self.ceiling.min(ceiling), self.left_out.min(ceiling));
        self.keys.edit(|keys| keys.retain(|&key| key < ceiling))
    }

    /// The positions one move from the last layer that are below the ceiling or may be in `opposite`.
    /// If that takes the side past its allowance there are none, and the ceiling falls to suit.
    pub fn step(
        &mut self,
        cuts: &PagodaCuts<B>,
        opposite: Option<OppositeFilter>,
        budget: &Budget,
    ) -> Result<Charged<Vec<B>>, Stop> {
        let allowance = self.allowance;
        let (tried, left_out) = (AtomicU64::new(self.tried), AtomicI32::new(self.left_out));
        let produce = |parents: &[B], sink: &mut Sink<B>| {
            let spend = |moves: usize| {
                let spent = tried.fetch_add(moves as u64, Relaxed) + moves as u64;
                if spent > allowance { Err(Stop::Cancelled) } else { budget.check() }
            };
            let least = vectorized(
                #[inline(always)]
                || self.moves_from(parents, opposite, sink, &spend),
            )?;
            left_out.fetch_min(least, Relaxed);
            budget.report(|progress| progress.positions += parents.len() as u64);
            sink.thin(|ends| cuts.keep_passing(ends));
            Ok(())
        };
        let fan_out = self.compiled.tables.jumps.len() / 2;
        let ends = gather(self.last(), fan_out, budget, &produce);
        // How far threads overshoot must not change what is done next.
        let tried = tried.into_inner();
        if tried > allowance {
            self.tried = allowance;
            let key = |&parent| self.potential.key(self.direction, parent, self.layers.len() - 1);
            self.lower(self.last().iter().map(key).fold(BOUNDLESS, i32::min))?;
            return Ok(Charged::new(budget));
        }
        self.fan_out = ((tried - self.tried) as f64 / self.open.max(1) as f64).max(1.0);
        (self.tried, self.left_out) = (tried, left_out.into_inner());
        ends
    }

    /// Gives `sink` the position after each wanted move from `parents`. Returns the lowest key of a
    /// position that it left out.
    #[inline(always)]
    fn moves_from(
        &self,
        parents: &[B],
        opposite: Option<OppositeFilter>,
        sink: &mut Sink<B>,
        spend: &dyn Fn(usize) -> Result<(), Stop>,
    ) -> Result<i32, Stop> {
        let Self { compiled, potential, direction, ceiling, .. } = *self;
        let far_end = compiled.first_level(direction.opposite());
        let highest_wanted = opposite.map_or(ceiling, |opposite| opposite.ceiling.max(ceiling));
        let (mut walk, mut wastes) =
            (self.chains.walk(), vec![Waste::default(); 1 + compiled.tables.holes]);
        let (mut left_out, mut moves, mut beyond) = (BOUNDLESS, 0, Vec::with_capacity(BATCH));
        let settle = |moves: usize, beyond: &mut Vec<B>, sink: &mut Sink<B>| {
            if let Some(OppositeFilter { members, .. }) = opposite {
                beyond.drain(..).filter(|&end| members.may_hold(end)).for_each(|it| sink.push(it));
            }
            // One position of a large board can have more moves than any budget allows.
            spend(moves).and_then(|()| sink.check())
        };
        let mut state = Ok(());
        for &parent in parents {
            let key = potential.key(direction, parent, self.layers.len() - 1);
            if key >= ceiling {
                continue;
            }
            let room = parent.pegs().abs_diff(far_end);
            self.chains.each_move(
                &mut walk,
                parent,
                #[inline(always)]
                |images, jumps| {
                    let (length, jump) = (jumps.len(), jumps[jumps.len() - 1]);
                    if length > room || state.is_err() {
                        return false;
                    }
                    moves += 1;
                    if moves == BATCH {
                        state = settle(std::mem::take(&mut moves), &mut beyond, sink);
                    }
                    let (from, to) = direction.ends(compiled.tables.jumps[jump]);
                    if length == 1 {
                        wastes[0] = potential.begin(direction, parent, from);
                    }
                    let waste = potential.step(wastes[length - 1], jump);
                    wastes[length] = waste;
                    // However this chain goes on, it wastes too much for either side to want its end.
                    if key + waste.least >= highest_wanted {
                        left_out = left_out.min(key + waste.least);
                        return false;
                    }
                    let end = key + potential.end(waste, direction, images.all()[0], to);
                    if end < ceiling {
                        sink.push(images.canonical());
                    } else {
                        left_out = left_out.min(end);
                        if end < highest_wanted {
                            beyond.push(images.canonical());
                        }
                    }
                    true
                },
            );
            state?;
        }
        settle(moves, &mut beyond, sink).map(|()| left_out)
    }

    /// Makes a layer of the `ends` of a step. The ceiling falls if the allowance is at risk.
    pub fn add(
        &mut self,
        mut ends: Charged<Vec<B>>,
        cuts: &mut PagodaCuts<B>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let _scratch = budget.reserve(ends.len() * (size_of::<B>() + 2 * size_of::<i32>()))?;
        let new = budget.map(ends.chunks(PIECE), |ends| Ok(self.not_yet_reached(ends)))?;
        ends.edit(|ends| {
            ends.clear();
            new.into_iter().for_each(|new| ends.extend(new));
            cuts.prune(ends, PAGODA_WORK, budget)
        })??;
        let key = |&end: &B| self.potential.key(self.direction, end, self.layers.len());
        let keys = budget
            .map(ends.chunks(PIECE), |ends| Ok(Vec::from_iter(ends.iter().map(key))))?
            .concat();
        let earlier = self.keys.len();
        self.keys.with_room(keys.len())?.extend(keys.iter().filter(|&&key| key < self.ceiling));
        // The whole side should fit in part of the allowance, and this layer in part of the rest.
        let mut ceiling = self.ceiling;
        for (first, moves) in [(earlier, self.allowance - self.tried), (0, self.allowance)] {
            let room = (moves as f64 * PLANNED / self.fan_out) as usize;
            if self.keys.len() - first > room {
                ceiling =
                    ceiling.min(*self.keys.as_mut_slice()[first..].select_nth_unstable(room).1);
            }
        }
        if ceiling < self.ceiling {
            self.lower(ceiling)?;
        }
        self.open = keys.iter().filter(|&&key| key < ceiling).count();
        // Positions exactly on the ceiling stay, to show the tuning what is in the way.
        let mut keys = keys.into_iter();
        ends.edit(|ends| {
            ends.retain(|_| keys.next().is_some_and(|key| key <= self.ceiling));
            ends.shrink_to_fit();
        })?;
        self.layers.push(ends);
        Ok(())
    }

    /// The members of `positions` that no layer holds. `positions` is sorted and not empty.
    fn not_yet_reached(&self, positions: &[B]) -> Vec<B> {
        let (mut new, least) = (positions.to_vec(), positions[0]);
        for layer in &self.layers {
            sorted::keep(
                &mut new,
                &layer[layer.partition_point(|&it| it < least)..],
                KeptMembers::Others,
            );
        }
        new
    }

    /// About `size` positions, each an origin or not above the ceiling.
    pub fn sample(&self, size: usize) -> Vec<B> {
        let stride = (self.layers.iter().map(|layer| layer.len()).sum::<usize>() / size).max(1);
        let layers = self.layers.iter().enumerate();
        let all = layers.flat_map(|(moves, layer)| layer.iter().map(move |&it| (moves, it)));
        let low = |&(moves, it): &(usize, B)| {
            moves == 0 || self.potential.key(self.direction, it, moves) <= self.ceiling
        };
        all.step_by(stride).filter(low).map(|(_, position)| position).collect()
    }

    /// The origin from which `position` is reached in so many `moves`, and the jumps, last first.
    pub fn way_back(
        &self,
        mut position: B,
        moves: usize,
        budget: &Budget,
    ) -> Result<(B, Vec<Jump>), Stop> {
        let tables = &self.compiled.tables;
        let (chains, mut way) = (Chains::new(tables, self.direction.opposite()), Vec::new());
        for earlier in self.layers[..moves].iter().rev() {
            let (mut found, mut state) = (None, Ok(()));
            // On an open board a peg can unjump almost for ever.
            let lengths = earlier.iter().map(|parent| parent.pegs().abs_diff(position.pegs()));
            let longest = lengths.max().unwrap_or(0);
            chains.each_move(&mut chains.walk(), position, |images, jumps| {
                if found.is_none() && earlier.binary_search(&images.canonical()).is_ok() {
                    found = Some((images.all()[0], jumps.to_vec()));
                }
                state = state.and_then(|()| budget.check());
                found.is_none() && state.is_ok() && jumps.len() < longest
            });
            let Some((parent, jumps)) = found else {
                return Err(
                    state.expect_err("a position in a layer has a parent in the one before")
                );
            };
            position = parent;
            way.extend(jumps.into_iter().map(|jump| tables.jumps[jump]));
        }
        Ok((position, way))
    }
}
