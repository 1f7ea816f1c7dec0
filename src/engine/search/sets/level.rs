//! A sorted set of positions with equal numbers of pegs, which is read and made a block at a time.
//!
//! A small one is a plain vector. A large one is packed, and its store decides whether the blocks
//! are in memory or on disk.

use std::borrow::Cow;
use std::ops::Range;

use super::packed::{pack, unpack};
use super::sorted;
use crate::search::model::bits::Bits;
use crate::search::store::{BLOCK_BYTES, Page, PageList, ResultSlot, Writer};
use crate::search::{Budget, Charged, Stop};

/// The most blocks that a thread takes at a time. Not tuned.
pub const SPAN: usize = 16;

#[derive(Hash)]
pub enum Level<B> {
    Plain(Charged<Vec<B>>),
    /// Blocks of packed positions. `pages` has a page for each block, and a last one that holds `len`
    /// and the first member of each block.
    Packed {
        len: usize,
        firsts: Charged<Vec<B>>,
        pages: PageList,
    },
}

/// Drops members from a sorted piece of a level that is being made.
pub type Sift<'a, B> = dyn Fn(&mut Vec<B>) -> Result<(), Stop> + Sync + 'a;

impl<B: Bits> Level<B> {
    /// The most positions in a block.
    pub const BLOCK: usize = BLOCK_BYTES / size_of::<B>();

    /// The level of these sorted `members`.
    pub fn plain(members: Vec<B>, budget: &Budget) -> Result<Self, Stop> {
        Charged::adopt(members, budget).map(Self::Plain)
    }

    pub fn empty(budget: &Budget) -> Self {
        Self::Plain(Charged::new(budget))
    }

    /// The level in `slot`, which `fill` makes unless an earlier run did.
    pub fn make(
        slot: &ResultSlot,
        budget: &Budget,
        fill: &mut dyn FnMut(&mut Builder<B>) -> Result<(), Stop>,
    ) -> Result<Self, Stop> {
        let pages = slot.pages(&mut |writer| {
            let block = (slot.block_bytes / size_of::<B>()).max(1);
            let mut builder = Builder { writer, block, blocks: Vec::new(), len: 0 };
            fill(&mut builder)?;
            let (firsts, mut pages): (Vec<B>, Vec<Page>) = builder.blocks.into_iter().unzip();
            pages.push(writer.value(&(builder.len, pack(&firsts)), budget)?);
            Ok(pages)
        })?;
        let (len, packed): (usize, Vec<u8>) = pages.value(pages.count() - 1)?;
        let mut firsts = Charged::<Vec<B>>::owning(size_of::<Page>(), budget);
        firsts.edit(|firsts| *firsts = unpack(&packed))?;
        let level = Self::Packed { len, firsts, pages };
        if slot.small { level.to_vec(budget).map(Self::Plain) } else { Ok(level) }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Plain(members) => members.len(),
            Self::Packed { len, .. } => *len,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The memory that the level would take as a vector.
    pub fn plain_bytes(&self) -> usize {
        self.len().saturating_mul(size_of::<B>())
    }

    /// The numbers of the blocks, none of which is empty.
    pub fn blocks(&self) -> Range<usize> {
        match self {
            Self::Plain(members) => 0..members.len().div_ceil(Self::BLOCK),
            Self::Packed { firsts, .. } => 0..firsts.len(),
        }
    }

    /// The members of one block.
    pub fn block(&self, number: usize) -> Result<Cow<'_, [B]>, Stop> {
        Ok(match self {
            Self::Plain(members) => {
                let rest = &members[number * Self::BLOCK..];
                Cow::Borrowed(&rest[..rest.len().min(Self::BLOCK)])
            }
            Self::Packed { pages, .. } => Cow::Owned(unpack(&pages.read(number)?)),
        })
    }

    /// The least member of a block, if there is such a block.
    pub fn first_of(&self, number: usize) -> Option<B> {
        match self {
            Self::Plain(members) => members.get(number * Self::BLOCK).copied(),
            Self::Packed { firsts, .. } => firsts.get(number).copied(),
        }
    }

    /// The only block that can hold `position`.
    fn block_for(&self, position: B) -> usize {
        let up_to = |members: &[B]| members.partition_point(|&it| it <= position).saturating_sub(1);
        match self {
            Self::Plain(members) => up_to(members) / Self::BLOCK,
            Self::Packed { firsts, .. } => up_to(firsts),
        }
    }

    /// The members of some blocks.
    pub fn read(&self, blocks: Range<usize>, budget: &Budget) -> Result<Charged<Vec<B>>, Stop> {
        let mut members = Charged::<Vec<B>>::new(budget);
        let room = members.with_room(self.len().min(blocks.len() * Self::BLOCK))?;
        for number in blocks {
            budget.tick(number)?;
            room.extend_from_slice(&self.block(number)?);
        }
        Ok(members)
    }

    /// All the members.
    pub fn to_vec(&self, budget: &Budget) -> Result<Charged<Vec<B>>, Stop> {
        self.read(self.blocks(), budget)
    }

    /// Up to about `count` members, from all over the level.
    pub fn sample(&self, count: usize) -> Result<Vec<B>, Stop> {
        let blocks = self.blocks().step_by(self.blocks().len() * 4 / count + 1);
        let (from_each, mut sample) = (count.div_ceil(blocks.len().max(1)), Vec::new());
        for number in blocks {
            let block = self.block(number)?;
            sample.extend(block.iter().step_by(block.len().div_ceil(from_each)));
        }
        Ok(sample)
    }

    pub fn contains(&self, position: B) -> Result<bool, Stop> {
        Ok(match self {
            Self::Plain(members) => members.binary_search(&position).is_ok(),
            Self::Packed { len: 0, .. } => false,
            Self::Packed { .. } => {
                self.block(self.block_for(position))?.binary_search(&position).is_ok()
            }
        })
    }

    /// Keeps those of the sorted `positions` that are members.
    pub fn keep_members(&self, positions: &mut Vec<B>) -> Result<(), Stop> {
        let (mut rest, mut members) = (&positions[..], Vec::new());
        while let Some(&next) = rest.first().filter(|_| !self.is_empty()) {
            let number = self.block_for(next);
            let near;
            (near, rest) = rest.split_at(below(rest, self.first_of(number + 1)));
            members.extend(sorted::common(near, &self.block(number)?));
        }
        *positions = members;
        Ok(())
    }

    /// Frees the disk that the level takes, once no run can need it again.
    pub fn discard(self) {
        if let Self::Packed { pages, .. } = self {
            pages.discard();
        }
    }
}

/// How many of the sorted `positions` are less than `bound`: all, if there is none.
fn below<B: Bits>(positions: &[B], bound: Option<B>) -> usize {
    bound.map_or(positions.len(), |bound| positions.partition_point(|&it| it < bound))
}

/// `blocks` in order, `length` at a time.
pub fn spans(blocks: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let (end, length) = (blocks.end, length.max(1));
    blocks.step_by(length).map(move |start| start..end.min(start.saturating_add(length)))
}

/// Gives a packer the positions of the piece of a level that has some number.
type PieceMaker<'a, B> = dyn Fn(usize, &mut Packer<B>) -> Result<(), Stop> + Sync + 'a;

/// A level that is being made, from its least member up.
pub struct Builder<'a, B> {
    writer: &'a Writer,
    block: usize,
    blocks: Vec<(B, Page)>,
    len: usize,
}

impl<B: Bits> Builder<'_, B> {
    /// Whether nothing has been added yet.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds what `work` makes of each of the numbered `pieces`, on the budget's threads. All that one
    /// piece gives must be less than all that the next gives.
    pub fn extend(
        &mut self,
        pieces: Range<usize>,
        budget: &Budget,
        work: &PieceMaker<B>,
    ) -> Result<(), Stop> {
        let (writer, block) = (self.writer, self.block);
        let packed = budget.map(pieces, |piece| {
            let built = Builder { writer, block, blocks: Vec::new(), len: 0 };
            let mut packer = Packer { built, waiting: Vec::new(), budget };
            work(piece, &mut packer)?;
            if !packer.waiting.is_empty() {
                packer.built.seal(&packer.waiting, budget)?;
            }
            Ok(packer.built)
        })?;
        for Builder { blocks, len, .. } in packed {
            self.blocks.extend(blocks);
            self.len += len;
        }
        Ok(())
    }

    /// Adds the members of any of `levels` that pass `sift`.
    pub fn merge(
        &mut self,
        levels: &[&Level<B>],
        sift: &Sift<B>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let mut firsts: Vec<B> = levels
            .iter()
            .flat_map(|level| level.blocks().filter_map(|number| level.first_of(number)))
            .collect();
        firsts.sort_unstable();
        firsts.dedup();
        // A piece cuts through a block of each level, and sorting takes as much again.
        let threads = if firsts.len() > 1 { budget.threads() } else { 1 };
        let room = budget.memory() / (4 * threads * BLOCK_BYTES);
        let span = room.saturating_sub(levels.len()).clamp(1, SPAN * levels.len());
        let all = levels.iter().map(|level| level.plain_bytes()).sum::<usize>();
        let _scratch =
            budget.reserve(2 * all.min(threads * (span + levels.len()) * BLOCK_BYTES))?;
        self.extend(0..firsts.len().div_ceil(span), budget, &|piece, packer| {
            let (lower, upper) = (firsts[piece * span], firsts.get((piece + 1) * span).copied());
            let mut piece = Vec::new();
            for level in levels {
                let begun = |&number: &usize| {
                    level.first_of(number).is_some_and(|first| upper.is_none_or(|it| first < it))
                };
                for number in (level.block_for(lower)..).take_while(begun) {
                    let block = level.block(number)?;
                    piece.extend(&block[below(&block, Some(lower))..below(&block, upper)]);
                }
            }
            // The stable sort merges runs that are already in order.
            piece.sort();
            piece.dedup();
            sift(&mut piece)?;
            packer.push(&piece)
        })
    }

    fn seal(&mut self, block: &[B], budget: &Budget) -> Result<(), Stop> {
        self.blocks.push((block[0], self.writer.page(&pack(block), budget)?));
        self.len += block.len();
        Ok(())
    }
}

/// Where one thread puts its piece of a level.
pub struct Packer<'a, 'b, B> {
    built: Builder<'a, B>,
    waiting: Vec<B>,
    budget: &'b Budget,
}

impl<B: Bits> Packer<'_, '_, B> {
    /// Adds sorted `positions`, all greater than those before.
    pub fn push(&mut self, mut positions: &[B]) -> Result<(), Stop> {
        while let Some(filling) = positions.split_off(..self.built.block - self.waiting.len()) {
            self.waiting.extend_from_slice(filling);
            self.built.seal(&self.waiting, self.budget)?;
            self.waiting.clear();
        }
        self.waiting.extend_from_slice(positions);
        Ok(())
    }
}
