//! Counting on a small board with every level in bundles, which are never taken apart.
//!
//! It is many times quicker than sorted levels once those are large. It needs all starts to have one
//! number of pegs, and all ends too. It uses no pagodas, since testing a position would cost more than
//! stepping it.

use fearless_simd::{Level, Simd, dispatch};

use super::ways::{BATCH, Value};
use crate::search::exact::stepper::Tally;
use crate::search::model::bits::Bits;
use crate::search::model::tables::Direction::{self, Backward, Forward};
use crate::search::model::tables::{LevelChange, Tables};
use crate::search::sets::bundles::{Bundle, Bundles, Ranks, count_members, keys_of};
use crate::search::sets::numbering::{KeyOrder, Numbering};
use crate::search::sets::windows::{LISTED, WindowStep};
use crate::search::{Activity, Budget, Charged, Stop};

/// Free play on one board, in bundles. A level holds the least image of each of its bundles.
pub struct BundledPlay {
    tables: Tables<u64>,
    numbering: Numbering,
}

impl BundledPlay {
    /// Play under `tables` from and to `seeds`, unless the board is too large to number.
    pub fn new(tables: Tables<u64>, seeds: &[u64]) -> Option<Self> {
        Some(Self { numbering: Numbering::new(&tables, seeds, KeyOrder::CentreLast)?, tables })
    }

    /// The level of these `positions` and their images. They must all have one number of pegs.
    pub fn level_of(&self, positions: &[u64], budget: &Budget) -> Result<Bundles, Stop> {
        let mut keys = Vec::new();
        dispatch!(Level::new(), simd => {
            for &position in positions {
                let (images, least) = self.numbering.least_bundles(simd, position);
                least.each_peg(|symmetry| keys.push(images[symmetry]));
            }
        });
        keys.sort_unstable();
        Bundles::of_keys(&keys, positions[0].pegs(), budget)
    }

    /// The level that `change` makes of `level`, or only its part that lies `among` another.
    pub fn apply(
        &self,
        change: LevelChange,
        level: &Bundles,
        among: Option<&Bundles>,
        budget: &Budget,
    ) -> Result<Bundles, Stop> {
        let step = WindowStep::new(level, change, &self.tables, &self.numbering, budget)?;
        let mut lists = Vec::new();
        step.run(budget, &mut |windows, make| {
            lists.extend(budget.map(windows, |number| {
                let mut list = make(number);
                among.inspect(|among| among.keep_members(&mut list));
                list.shrink_to_fit();
                Charged::adopt(list, budget)
            })?);
            Ok(())
        })?;
        lists.retain(|list| !list.is_empty());
        Ok(Bundles { pegs: step.pegs, lists })
    }

    /// The level one step after `level`. The progress counts the positions of `level`.
    pub fn step(
        &self,
        direction: Direction,
        level: &Bundles,
        among: Option<&Bundles>,
        budget: &Budget,
    ) -> Result<Bundles, Stop> {
        let positions: usize = level.lists.iter().map(|list| count_members(list)).sum();
        budget.report(|progress| progress.positions += positions as u64);
        self.apply(LevelChange::Step(direction), level, among, budget)
    }

    /// The levels of the positions that lie on some game from one of `starts` to one of `ends`.
    pub fn winning(
        &self,
        starts: &[u64],
        ends: &[u64],
        budget: &Budget,
    ) -> Result<Vec<Bundles>, Stop> {
        let mut sides = [vec![self.level_of(starts, budget)?], vec![self.level_of(ends, budget)?]];
        let (top, bottom) = (sides[0][0].pegs, sides[1][0].pegs);
        // If the ends are the complements of the starts, each later level is that of an earlier one.
        let mirror = self.apply(LevelChange::Complement, &sides[0][0], None, budget)?;
        let as_keys = |level: &Bundles| keys_of(&Vec::from_iter(level.onwards(0).copied()));
        let is_mirrored = mirror.pegs == bottom && as_keys(&mirror) == as_keys(&sides[1][0]);

        // 1. Step the smaller side, until the two meet.
        let steps = if is_mirrored { (top - bottom).div_ceil(2) } else { top - bottom };
        for done in 0..steps {
            budget.stage(Activity::SearchingPositions, done, steps);
            let [front, back] = sides.each_ref().map(|side| &side[side.len() - 1]);
            let (direction, level) = match is_mirrored || front.len() <= back.len() {
                true => (Forward, front),
                false => (Backward, back),
            };
            let next = self.step(direction, level, None, budget)?;
            sides[direction as usize].push(next);
        }
        let [mut front, mut back] = sides;
        if is_mirrored {
            let mirror = &front[top - bottom - steps];
            back = vec![self.apply(LevelChange::Complement, mirror, front.last(), budget)?];
        }
        let (mut middle, other) = front.pop().zip(back.pop()).expect("each side has a level");
        for list in &mut middle.lists {
            list.edit(|list| other.keep_members(list))?;
        }
        middle.lists.retain(|list| !list.is_empty());
        drop(other);

        // 2. From the middle outwards, a position that was reached wins if it is next to one that does.
        let mut levels = vec![middle];
        for (mut reached, direction) in [(front, Backward), (back, Forward)] {
            levels.reverse();
            while let Some(among) = reached.pop() {
                budget.stage(Activity::FindingWinners, levels.len(), top - bottom + 1);
                levels.push(self.step(
                    direction,
                    &levels[levels.len() - 1],
                    Some(&among),
                    budget,
                )?);
            }
        }
        while levels.len() <= top - bottom {
            let mirror = &levels[top - bottom - levels.len()];
            levels.push(self.apply(LevelChange::Complement, mirror, None, budget)?);
        }
        levels.retain(|level| !level.is_empty());
        Ok(levels)
    }

    /// Whether `position` is in one of `levels`.
    pub fn contains(&self, levels: &[Bundles], position: u64) -> bool {
        let (pegs, mut key) = (position.pegs(), [self.numbering.key(position)]);
        let is_numbered = self.numbering.position(key[0], pegs) == position;
        self.numbering.make_canonical(&mut key, pegs);
        is_numbered && levels.iter().any(|level| level.pegs == pegs && level.contains(key[0]))
    }

    /// How many positions `level` stands for.
    pub fn tally(&self, level: &Bundles, budget: &Budget) -> Result<Tally, Stop> {
        let counts = budget.map(&level.lists, |list| {
            Ok(dispatch!(Level::new(), simd => self.tally_list(simd, list, level.pegs)))
        })?;
        let [positions, distinct] =
            [0, 1].map(|part| counts.iter().map(|it| it[part] as u64).sum());
        Ok(Tally { positions, distinct: Some(distinct) })
    }

    /// How many positions of so many `pegs` the `bundles` stand for: in all, and up to symmetry.
    #[inline(always)]
    fn tally_list<S: Simd>(&self, simd: S, bundles: &[Bundle], pegs: usize) -> [usize; 2] {
        let (mut positions, mut distinct) = (0, 0);
        for bundle in bundles {
            let base = self.numbering.position(bundle.first, pegs);
            let keeping = self.numbering.least_bundles(simd, base).1.count_ones() as usize;
            if keeping == 1 {
                positions += bundle.size() * self.tables.symmetries;
                distinct += bundle.size();
            } else {
                // A bundle that a symmetry keeps holds several images of most of its members.
                let keys = keys_of(&[*bundle]);
                let mut least = keys.clone();
                self.numbering.make_canonical(&mut least, pegs);
                positions += keys.len() * self.tables.symmetries / keeping;
                distinct += keys.iter().zip(least).filter(|(key, least)| *key == least).count();
            }
        }
        [positions, distinct]
    }

    /// The sum of the starts' values, where one game ends at each position of the last of the
    /// winning `levels`.
    pub fn total<W: Value>(&self, levels: &[Bundles], budget: &Budget) -> Result<W, Stop> {
        let mut below: Option<(Ranks, Charged<Vec<W>>)> = None;
        for (done, level) in levels.iter().rev().enumerate() {
            budget.stage(Activity::CountingSolutions, done, levels.len());
            let pieces =
                Vec::from_iter(level.lists.iter().flat_map(|list| list.chunks(4 * LISTED)));
            let sizes = Vec::from_iter(pieces.iter().map(|it| count_members(it)));
            let mut values = Charged::<Vec<W>>::owning(W::BYTES - size_of::<W>(), budget);
            let size = sizes.iter().sum();
            *values.with_room(size)? = vec![W::of(below.is_none().into()); size];
            let mut rest = values.as_mut_slice();
            let sums = sizes.iter().filter_map(|&size| rest.split_off_mut(..size));
            // The first piece of work is to index this level for the next, which needs no value.
            let work = [None].into_iter().chain(pieces.iter().zip(sums).map(Some));
            let indexed = budget.map(work, |piece| {
                let Some((bundles, sums)) = piece else {
                    return level.ranks(&self.numbering, budget).map(Some);
                };
                if let Some((ranks, children)) = &below {
                    self.add_children(&self.positions(bundles, level.pegs), ranks, children, sums);
                }
                Ok(None)
            })?;
            below = indexed.into_iter().flatten().next().map(|ranks| (ranks, values));
        }
        let (mut sum, mut images) = (W::default(), self.tables.images());
        if let Some((starts, (_, values))) = levels.first().zip(below) {
            let bundles = Vec::from_iter(starts.onwards(0).copied());
            let mut seen = Vec::new();
            for (start, value) in
                self.positions(&bundles, starts.pegs).into_iter().zip(values.iter())
            {
                if !seen.contains(&images.of(start).canonical()) {
                    seen.push(images.canonical());
                    (0..images.orbit()).for_each(|_| sum.add(value));
                }
            }
        }
        Ok(sum)
    }

    fn positions(&self, bundles: &[Bundle], pegs: usize) -> Vec<u64> {
        keys_of(bundles).into_iter().map(|key| self.numbering.position(key, pegs)).collect()
    }

    /// Works out the values of `parents` from those of their `children`, whose places `ranks` gives.
    fn add_children<W: Value>(
        &self,
        parents: &[u64],
        ranks: &Ranks,
        children: &[W],
        sums: &mut [W],
    ) {
        let mut links = vec![(0, 0); BATCH * self.tables.fan_out() + 4];
        for (parents, sums) in parents.chunks(BATCH).zip(sums.chunks_mut(BATCH)) {
            let count = self.numbering.children(&self.tables, parents, &mut links);
            let count = ranks.keep_members(&mut links[..count]);
            for &(parent, child) in &links[..count] {
                sums[parent as usize].add(&children[child as usize]);
            }
            for (sum, &parent) in sums.iter_mut().zip(parents) {
                sum.share_among(|| self.tables.count_jumps(parent));
            }
        }
    }
}
