//! Adding up the ways through the winning positions, from the last level to the first.

use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::rules::Problem;
use crate::search::model::bits::{Bits, vectorized};
use crate::search::model::compiled::Side;
use crate::search::model::tables::{Direction, Tables};
use crate::search::sets::bloom::Bloom;
use crate::search::sets::bundles::{Bundles, Ranks};
use crate::search::sets::level::{Level, spans};
use crate::search::sets::numbering::{KeyOrder, Numbering};
use crate::search::store::{Page, PageList, Store, Writer};
use crate::search::{Activity, Budget, Charged, Stop};

/// Parents whose children are looked up together. Not tuned.
pub(super) const BATCH: usize = 64;

/// Looking up the children of one parent in a hash table takes about as long as clearing this many
/// entries in a directory of ranks.
const ENTRIES_PER_PARENT: usize = 256;

/// Where games end.
pub(super) trait Finish<B>: Sync {
    /// Whether a game can end from some position with this many pegs.
    fn is_possible(&self, pegs: usize) -> bool;
    /// How many games end from `position`.
    fn games(&self, position: B, budget: &Budget) -> Result<u64, Stop>;
}

/// A value that a position gets from its children.
pub trait Value: Clone + Default + Send + Sync + Serialize + DeserializeOwned {
    /// What the files of such values are called.
    const LABEL: &str;
    /// The most memory that one value takes.
    const BYTES: usize = size_of::<Self>();
    /// The value of so many games that end here.
    fn of(games: u64) -> Self;
    fn add(&mut self, other: &Self);
    /// Turns the sum over a position's children into its value. `jumps` counts its legal jumps.
    fn share_among(&mut self, _jumps: impl FnOnce() -> usize) {}
}

/// A count that sticks at its largest value.
impl Value for u128 {
    const LABEL: &str = "games";

    fn of(games: u64) -> Self {
        games.into()
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        *self = self.saturating_add(*other);
    }
}

impl Value for BigUint {
    const LABEL: &str = "many-games";
    /// A count of 1,024 bits and its allocation.
    const BYTES: usize = 160;

    fn of(games: u64) -> Self {
        games.into()
    }

    fn add(&mut self, other: &Self) {
        *self += other;
    }
}

/// The chance of winning by random play.
impl Value for f64 {
    const LABEL: &str = "chances";

    fn of(games: u64) -> Self {
        games as f64
    }

    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn share_among(&mut self, jumps: impl FnOnce() -> usize) {
        *self /= jumps().max(1) as f64;
    }
}

/// Something that can add up a value over all the games of a problem.
pub(super) trait Games {
    /// The sum of the starts' values.
    fn total<W: Value>(&self, budget: &Budget) -> Result<W, Stop>;

    /// How many games there are. They are counted in 128 bits unless that overflows.
    fn count(&self, budget: &Budget) -> Result<BigUint, Stop> {
        match self.total::<u128>(budget)? {
            u128::MAX => self.total(budget),
            games => Ok(games.into()),
        }
    }
}

/// The games of a problem, as paths through all its winning positions.
pub(super) struct Ways<'a, B> {
    pub problem: &'a Problem,
    pub tables: &'a Tables<B>,
    pub side: &'a Side<B>,
    pub finish: &'a dyn Finish<B>,
}

/// A level, and a page of values for each of its blocks.
type Valued<'a, B> = (&'a Level<B>, PageList);

impl<B: Bits> Games for Ways<'_, B> {
    fn total<W: Value>(&self, budget: &Budget) -> Result<W, Stop> {
        let store = Store::new(self.problem, self.tables.identity(), budget);
        let levels = &self.side.levels;
        let numbering = match levels.first() {
            Some(starts) if levels.iter().any(|level| level.len() > Level::<B>::BLOCK) => {
                Numbering::new(self.tables, &starts.to_vec(budget)?, KeyOrder::OfPositions)
            }
            _ => None,
        };
        let mut below: Option<Valued<B>> = None;
        for (done, level) in levels.iter().rev().enumerate() {
            budget.stage(Activity::CountingSolutions, done, levels.len());

            let slot = store.slot(W::LABEL, level, level.plain_bytes());
            let values = slot.pages(&mut |writer| {
                self.values::<W>(level, below.as_ref(), numbering.as_ref(), writer, budget)
            })?;
            below = Some((level, values));
        }
        let (mut images, mut sum) = (self.tables.images(), W::default());
        if let Some((starts, values)) = below {
            for number in starts.blocks() {
                for (&start, value) in
                    starts.block(number)?.iter().zip(values.value::<Vec<W>>(number)?)
                {
                    (0..images.of(start).orbit()).for_each(|_| sum.add(&value));
                }
            }
        }
        Ok(sum)
    }
}

impl<B: Bits> Ways<'_, B> {
    /// The values of `level`. Where it or the level `below` is too large for the memory, each
    /// part of the one meets each part of the other.
    fn values<W: Value>(
        &self,
        level: &Level<B>,
        below: Option<&Valued<B>>,
        numbering: Option<&Numbering>,
        writer: &Writer,
        budget: &Budget,
    ) -> Result<Vec<Page>, Stop> {
        let threads = if level.blocks().len() > 1 { budget.threads() } else { 1 };
        let queue = level.len().min(BATCH) * self.tables.fan_out();
        let _queues = budget.reserve(threads * queue * (size_of::<(B, u32)>() + 8))?;
        let numbering = numbering.filter(|numbering| {
            let entries = numbering.bundles();
            entries <= level.len() * ENTRIES_PER_PARENT && entries * 4 <= budget.memory() / 8
        });
        let mut pages = Vec::new();
        let fitting = budget.memory() / 4 / (Level::<B>::BLOCK * W::BYTES);
        for parents in spans(level.blocks(), fitting) {
            let _sums =
                budget.reserve(level.len().min(parents.len() * Level::<B>::BLOCK) * W::BYTES)?;
            let mut sums: Vec<(usize, Vec<W>)> =
                parents.map(|number| (number, Vec::new())).collect();
            if let Some((children, values)) = below {
                let child_bytes = ChildIndex::<B>::BYTES + 2 * W::BYTES;
                let fitting = budget.memory() / 4 * 3 / (Level::<B>::BLOCK * child_bytes);
                for blocks in spans(children.blocks(), fitting) {
                    let index = ChildIndex::new(children, blocks.clone(), numbering, budget)?;
                    let _values = budget.reserve(
                        children.len().min(blocks.len() * Level::<B>::BLOCK) * 2 * W::BYTES,
                    )?;
                    let pages = budget.map(blocks, |number| values.value::<Vec<W>>(number))?;
                    let mut values = Vec::with_capacity(pages.iter().map(Vec::len).sum());
                    pages.into_iter().for_each(|page| values.extend(page));
                    budget.map(&mut sums, |(number, sums)| {
                        let parents = level.block(*number)?;
                        sums.resize_with(parents.len(), W::default);
                        index.each_link(self.tables, &parents, budget, &mut |first, links| {
                            let sums = &mut sums[first..];
                            for &(parent, child) in links {
                                sums[parent as usize].add(&values[child as usize]);
                            }
                        })
                    })?;
                }
            }
            pages.extend(budget.map(sums, |(number, mut sums)| {
                self.add_endings(&level.block(number)?, &mut sums, budget)?;
                writer.value(&sums, budget)
            })?);
        }
        Ok(pages)
    }

    /// Turns the `sums` over the children of some `positions` of one level into their values.
    fn add_endings<W: Value>(
        &self,
        positions: &[B],
        sums: &mut Vec<W>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        sums.resize_with(positions.len(), W::default);
        let may_end = self.finish.is_possible(positions[0].pegs());
        for (step, (sum, &position)) in sums.iter_mut().zip(positions).enumerate() {
            budget.tick(step)?;
            sum.share_among(|| self.tables.count_jumps(position));
            if may_end {
                sum.add(&W::of(self.finish.games(position, budget)?));
            }
        }
        Ok(())
    }
}

/// Finds the place of a position among some blocks of a level.
enum ChildIndex<'a, B> {
    /// By its key, where the positions are numbered. Neighbouring parents then look in nearby places.
    Ranked(&'a Numbering, Ranks),
    /// By its hash, after a filter that turns away most of those that are not there.
    Hashed(Bloom, Charged<FxHashMap<B, u32>>),
}

/// Is given links: the place of a parent, counted from the first number, and the place of its child.
type LinkVisitor<'a> = dyn FnMut(usize, &[(u32, u32)]) + 'a;

impl<'a, B: Bits> ChildIndex<'a, B> {
    /// About the memory for one position. A hash table takes up to 16/7 of what it holds, beside the
    /// list that it is made from. Ranks take less, but where nearly every bundle has one member.
    const BYTES: usize = 3 * size_of::<(B, u32)>() + size_of::<B>();

    fn new(
        level: &Level<B>,
        blocks: Range<usize>,
        numbering: Option<&'a Numbering>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        if B::WORDS == 1
            && let Some(numbering) = numbering
        {
            match Bundles::of_level(level, blocks.clone(), numbering, budget)
                .and_then(|it| it.ranks(numbering, budget))
            {
                Err(Stop::Memory) => {}
                ranks => return Ok(Self::Ranked(numbering, ranks?)),
            }
        }
        let members = level.read(blocks, budget)?;
        let mut places = Charged::<FxHashMap<B, u32>>::new(budget);
        let room = places.with_room(members.len())?;
        for (place, &member) in members.iter().enumerate() {
            budget.tick(place)?;
            room.insert(member, place as u32);
        }
        Ok(Self::Hashed(Bloom::new(&[&members], budget)?, places))
    }

    /// Gives `visit` a link for each jump from one of `parents` to a position in the index.
    fn each_link(
        &self,
        tables: &Tables<B>,
        parents: &[B],
        budget: &Budget,
        visit: &mut LinkVisitor,
    ) -> Result<(), Stop> {
        let room = parents.len().min(BATCH) * tables.fan_out() + 4;
        let (mut links, mut hopeful) = (vec![(0, 0); room], Vec::new());
        for (batch, parents) in parents.chunks(BATCH).enumerate() {
            budget.check()?;
            let count = match self {
                Self::Ranked(numbering, ranks) => {
                    let children = numbering.children(tables, parents, &mut links);
                    ranks.keep_members(&mut links[..children])
                }
                Self::Hashed(bloom, places) => {
                    hopeful.resize(room, (0, B::default()));
                    let children = hopeful_children(tables, parents, bloom, &mut hopeful);
                    let link = |(parent, child): &(u32, B)| Some((*parent, *places.get(child)?));
                    let found = hopeful[..children].iter().filter_map(link);
                    links.iter_mut().zip(found).map(|(place, link)| *place = link).count()
                }
            };
            visit(batch * BATCH, &links[..count]);
        }
        Ok(())
    }
}

/// Writes the children of `parents` that pass `bloom`, each after the place of its parent, and says
/// how many they are. Most children lose, and with those left out the lookups that follow overlap.
fn hopeful_children<B: Bits>(
    tables: &Tables<B>,
    parents: &[B],
    bloom: &Bloom,
    children: &mut [(u32, B)],
) -> usize {
    let (mut images, mut kept) = (tables.images(), 0);
    vectorized(
        #[inline(always)]
        || {
            for (parent, &position) in parents.iter().enumerate() {
                images.of(position);
                tables.each_step(
                    position,
                    Direction::Forward,
                    #[inline(always)]
                    |jump| {
                        let child = images.after(jump);
                        children[kept] = (parent as u32, child);
                        kept += usize::from(bloom.may_hold(child));
                    },
                );
            }
        },
    );
    kept
}
