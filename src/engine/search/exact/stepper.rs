//! From one level of a search to the next, by whichever means suits its size.

use std::cell::OnceCell;
use std::ops::Range;

use crate::rules::Problem;
use crate::search::model::bits::{Bits, vectorized};
use crate::search::model::tables::{Direction, LevelChange, Tables};
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::sets::bundles::{Bundles, keys_of};
use crate::search::sets::level::{Builder, Level, SPAN, Sift, spans};
use crate::search::sets::numbering::{KeyOrder, Numbering};
use crate::search::sets::sorted::gather;
use crate::search::sets::windows::{LISTED, WindowStep};
use crate::search::store::{BLOCK_BYTES, ResultSlot, Store};
use crate::search::{Budget, Charged, Stop};

/// Levels smaller than this never repay numbering the positions. Not tuned.
const SMALL: usize = 1024;

/// Sorting the children of one parent takes about as long as sweeping this many keys for bundles.
const KEYS_PER_PARENT: u64 = 1 << 16;

/// The most blocks of parents whose children are sorted as one run: a few seconds of work, which
/// is what a killed search loses.
const LONGEST_RUN: usize = 2048;

/// The most runs that are merged at once. Not tuned.
const MOST_RUNS: usize = 16;

/// How many positions there are after some number of jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    /// All the positions.
    pub positions: u64,
    /// The positions that differ under the problem's symmetries, if those are all known.
    #[serde(rename = "up_to_symmetry")]
    pub distinct: Option<u64>,
}

/// Which of the positions that a step makes are wanted.
#[derive(Clone, Copy)]
pub enum Wanted<'a, B> {
    All,
    /// At least the positions that these pagodas do not rule out.
    Passing(&'a PagodaCuts<'a, B>),
    /// The positions that are also in this level.
    Among(&'a Level<B>),
}

impl<B: Bits> Wanted<'_, B> {
    fn sift(self, positions: &mut Vec<B>) -> Result<(), Stop> {
        match self {
            Self::All => {}
            Self::Passing(cuts) => {
                let kept = cuts.keep_passing(positions);
                positions.truncate(kept);
            }
            Self::Among(level) => level.keep_members(positions)?,
        }
        Ok(())
    }
}

/// Makes each level from the one before. A level is a sorted set of canonical positions that
/// all have the same number of pegs.
pub struct Stepper<'a, B> {
    tables: &'a Tables<B>,
    store: &'a Store,
    seeds: Vec<B>,
    /// The numbering is made when a level is first large enough. Not every board has one.
    numbering: OnceCell<Option<Numbering>>,
}

impl<'a, B: Bits> Stepper<'a, B> {
    /// A stepper for the levels that jumps and unjumps lead to from `seeds`.
    pub fn new(tables: &'a Tables<B>, store: &'a Store, seeds: Vec<B>) -> Self {
        Self { tables, store, seeds, numbering: OnceCell::new() }
    }

    fn numbering(&self, level: &Level<B>) -> Option<&Numbering> {
        let make = || Numbering::new(self.tables, &self.seeds, KeyOrder::OfPositions);
        (level.len() >= SMALL).then(|| self.numbering.get_or_init(make).as_ref()).flatten()
    }

    /// The `wanted` positions one step after `level`.
    pub fn step(
        &self,
        level: &Level<B>,
        direction: Direction,
        wanted: Wanted<B>,
        budget: &Budget,
    ) -> Result<Level<B>, Stop> {
        budget.report(|progress| progress.positions += level.len() as u64);
        self.apply(LevelChange::Step(direction), level, wanted, budget)
    }

    /// The `wanted` complements of `level`, which the seeds must also lead to.
    pub fn complements(
        &self,
        level: &Level<B>,
        wanted: Wanted<B>,
        budget: &Budget,
    ) -> Result<Level<B>, Stop> {
        self.apply(LevelChange::Complement, level, wanted, budget)
    }

    fn apply(
        &self,
        change: LevelChange,
        level: &Level<B>,
        wanted: Wanted<B>,
        budget: &Budget,
    ) -> Result<Level<B>, Stop> {
        let tables = self.tables;
        budget.check()?;
        // Which pagodas thinned a level is no part of its name: each leaves all that can win.
        let (label, cuts, among) = match wanted {
            Wanted::All => ("level", None, None),
            Wanted::Passing(cuts) => ("hopeful", Some(cuts), None),
            Wanted::Among(among) => ("common", None, Some(among)),
        };
        let slot = self.store.slot(label, (change, level, among), level.plain_bytes());
        let sift = |positions: &mut Vec<B>| wanted.sift(positions);
        // A rule of thumb: a complement costs a quarter of a step to sort.
        let work = level.len() / if change == LevelChange::Complement { 4 } else { 1 };
        let pays = |numbering: &&Numbering| {
            work as u64 * KEYS_PER_PARENT >= 1 << numbering.bits
                && WindowStep::scratch(numbering, budget) <= budget.memory() / 4
        };
        let numbering = self.numbering(level).filter(pays);
        LevelStep { tables, change, level, cuts, numbering }.make(
            level.blocks(),
            &slot,
            &sift,
            budget,
        )
    }

    /// How many positions `level` stands for. The tables' symmetries must be among those of `problem`.
    pub fn tally(
        &self,
        level: &Level<B>,
        problem: &Problem,
        budget: &Budget,
    ) -> Result<Tally, Stop> {
        let (tables, group) = (self.tables, Vec::from_iter(problem.symmetries()));
        let every_symmetry = problem.board.knows_every_symmetry();
        let slot =
            self.store.slot("tally", (level, group.len(), every_symmetry), level.plain_bytes());
        if let Some(tally) = slot.recall()? {
            return Ok(tally);
        }
        let sum = |of: &(dyn Fn(&[B]) -> usize + Sync)| {
            let sums = budget.map(level.blocks(), |number| Ok(of(&level.block(number)?) as u64))?;
            Ok(sums.into_iter().sum::<u64>())
        };
        let (mut positions, mut distinct) = (level.len() as u64, level.len() as u64);
        if tables.symmetries > 1 {
            let numbering = self.numbering(level);
            positions = sum(&|positions| {
                let mut images = tables.images();
                match numbering {
                    Some(numbering) if B::WORDS == 1 => numbering.count_images(positions),
                    _ => positions.iter().map(|&position| images.of(position).orbit()).sum(),
                }
            })?;
        }
        if group.len() > tables.symmetries {
            // Burnside's lemma: the orbits are as many as the positions that a symmetry keeps, on average.
            let kept = sum(&|positions| {
                let mut images = tables.images();
                let kept = |&position: &B| {
                    let sides = [position, position ^ tables.full];
                    let fewer = sides[usize::from(2 * position.pegs() > tables.holes)].unpack();
                    let keeping = group.iter().filter(|symmetry| symmetry.keeps(fewer)).count();
                    images.of(position).orbit() * keeping
                };
                // A block is long work under a large group. A sum that is cut short fails the check below.
                let in_time = positions.chunks(256).take_while(|_| budget.check().is_ok());
                in_time.flatten().map(kept).sum()
            })?;
            budget.check()?;
            distinct = kept / group.len() as u64;
        }
        let tally = Tally { positions, distinct: every_symmetry.then_some(distinct) };
        slot.keep(&tally, budget)?;
        Ok(tally)
    }
}

/// The making of one level from another.
struct LevelStep<'a, B> {
    tables: &'a Tables<B>,
    change: LevelChange,
    level: &'a Level<B>,
    cuts: Option<&'a PagodaCuts<'a, B>>,
    /// With a numbering the parents are stepped in bundles, and without one their children are sorted.
    numbering: Option<&'a Numbering>,
}

impl<B: Bits> LevelStep<'_, B> {
    /// What the parents in `blocks` change into, as far as it passes `sift`. Where they do not fit in
    /// memory together, each part of them makes a run, and the runs are merged.
    fn make(
        &self,
        blocks: Range<usize>,
        slot: &ResultSlot,
        sift: &Sift<B>,
        budget: &Budget,
    ) -> Result<Level<B>, Stop> {
        if slot.small {
            let mut children = self.children(blocks, budget)?;
            children.edit(sift)??;
            return Ok(Level::Plain(children));
        }
        let mut runs: Vec<Level<B>> = Vec::new();
        let level = Level::make(slot, budget, &mut |builder| {
            // Rules of thumb: bundles take less room than their positions, and should leave as much
            // again. A parent has four children of its own, which take three times their room to sort.
            let fitting = match self.numbering {
                Some(_) => (budget.memory() / (2 * BLOCK_BYTES)).max(1),
                None => (budget.memory() / (16 * BLOCK_BYTES)).clamp(1, LONGEST_RUN),
            };
            if blocks.len() <= fitting {
                match self.at_once(blocks.clone(), sift, builder, budget) {
                    Err(Stop::Memory) if blocks.len() > 1 && builder.is_empty() => {}
                    made => return made,
                }
            }
            let mergeable = (budget.memory() / (8 * budget.threads() * BLOCK_BYTES)).min(MOST_RUNS);
            let parts = blocks.len().div_ceil(fitting).min(mergeable).max(2);
            for part in spans(blocks.clone(), blocks.len().div_ceil(parts)) {
                runs.push(self.make(part.clone(), &slot.part(part), &|_| Ok(()), budget)?);
            }
            builder.merge(&Vec::from_iter(&runs), sift, budget)
        })?;
        runs.into_iter().for_each(Level::discard);
        Ok(level)
    }

    /// Gives `builder` what the parents in `blocks` change into, holding them all in memory.
    fn at_once(
        &self,
        blocks: Range<usize>,
        sift: &Sift<B>,
        builder: &mut Builder<B>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        // Testing the width first keeps the bundles from being compiled for wider positions.
        if B::WORDS == 1
            && let Some(numbering) = self.numbering
        {
            let bundles = Bundles::of_level(self.level, blocks, numbering, budget)?;
            let step = WindowStep::new(&bundles, self.change, self.tables, numbering, budget)?;
            let (pegs, position) =
                (step.pegs, |key, pegs| B::from_words(&[numbering.position(key, pegs)]));
            return step.run(budget, &mut |windows, make| {
                builder.extend(windows, budget, &|number, packer| {
                    for bundles in make(number).chunks(2 * LISTED) {
                        let mut children =
                            Vec::from_iter(keys_of(bundles).iter().map(|&key| position(key, pegs)));
                        sift(&mut children)?;
                        packer.push(&children)?;
                    }
                    Ok(())
                })
            });
        }
        let children = self.children(blocks, budget)?;
        let pieces = Vec::from_iter(children.chunks(SPAN * Level::<B>::BLOCK));
        builder.extend(0..pieces.len(), budget, &|piece, packer| {
            let mut piece = pieces[piece].to_vec();
            sift(&mut piece)?;
            packer.push(&piece)
        })
    }

    /// What the parents in `blocks` change into, sorted.
    fn children(&self, blocks: Range<usize>, budget: &Budget) -> Result<Charged<Vec<B>>, Stop> {
        let (tables, parents) = (self.tables, self.level.read(blocks, budget)?);

        let LevelChange::Step(direction) = self.change else {
            return gather(&parents, 1, budget, &|positions, sink| {
                let mut images = tables.images();
                for &position in positions {
                    sink.push(images.of(position ^ tables.full).canonical());
                }
                Ok(())
            });
        };
        gather(&parents, tables.jumps.len() / 4, budget, &|parents, sink| {
            let mut images = tables.images();
            vectorized(
                #[inline(always)]
                || {
                    for &parent in parents {
                        images.of(parent);
                        tables.each_step(
                            parent,
                            direction,
                            #[inline(always)]
                            |jump| sink.push(images.after(jump)),
                        );
                    }
                },
            );
            self.cuts.inspect(|cuts| sink.thin(|children| cuts.keep_passing(children)));
            Ok(())
        })
    }
}
