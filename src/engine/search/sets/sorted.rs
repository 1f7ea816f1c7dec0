//! Sets of positions as sorted vectors, and collecting them on many threads.

use crate::search::model::bits::Bits;
use crate::search::{Budget, Charged, Stop};

/// Parents given to a thread at a time: few enough that their children sort in its cache. Not tuned.
const CHUNK: usize = 8192;
/// The fewest parents that are worth waking a thread for.
const LEAST_CHUNK: usize = 128;
/// The pieces of work for each thread. With more, the threads finish closer together.
const PIECES: usize = 4;

/// Which members of one set are kept, by whether they are in another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeptMembers {
    Common,
    Others,
}

/// Keeps the members of `set` that are also in `other`, or else those that are not.
pub fn keep<B: Bits>(set: &mut Vec<B>, other: &[B], which: KeptMembers) {
    let inside = which == KeptMembers::Common;
    let (mut kept, mut mine, mut theirs) = (0, 0, 0);
    // Branch-free, since which side is ahead is unpredictable.
    while mine < set.len() && theirs < other.len() {
        let (member, rival) = (set[mine], other[theirs]);
        set[kept] = member;
        kept += usize::from(if inside { member == rival } else { member < rival });
        mine += usize::from(member <= rival);
        theirs += usize::from(member >= rival);
    }
    set.drain(kept..if inside { set.len() } else { mine });
    set.shrink_to_fit();
}

/// The members that two sorted sets share.
pub fn common<B: Bits>(few: &[B], many: &[B]) -> Vec<B> {
    let (few, many) = if few.len() <= many.len() { (few, many) } else { (many, few) };
    if few.len() * 16 < many.len() {
        return few.iter().copied().filter(|member| many.binary_search(member).is_ok()).collect();
    }
    let mut both = few.to_vec();
    keep(&mut both, many, KeptMembers::Common);
    both
}

/// Adds the members of `other` to `set`.
pub fn add<B: Bits>(set: &mut Vec<B>, other: &[B]) {
    if !other.is_empty() {
        set.reserve_exact(other.len());
        set.extend(other);
        // The stable sort merges runs that are already in order.
        set.sort();
        set.dedup();
    }
}

/// Where one thread puts the positions that it makes.
pub struct Sink<B> {
    found: Vec<B>,
    /// Neighbouring parents share children, so a small cache spares most of the sorting.
    recent: Vec<B>,
    filled: usize,
    /// The memory that the sink may hold.
    room: usize,
}

impl<B: Bits> Sink<B> {
    fn new(parents: usize, room: usize) -> Self {
        let slots = (parents * 4).next_power_of_two();
        // Slot 0 is where the empty position hashes, so it starts with something that hashes elsewhere.
        let mut recent = vec![B::default(); slots];
        recent[0] = (1..)
            .map(|word| B::from_words(&[word]))
            .find(|&other| Self::slot(other, slots) != 0)
            .unwrap_or_default();
        Self { found: vec![B::default(); slots], recent, filled: 0, room }
    }

    #[inline(always)]
    fn slot(position: B, slots: usize) -> usize {
        (position.scatter() >> (64 - slots.trailing_zeros())) as usize
    }

    #[inline(always)]
    pub fn push(&mut self, position: B) {
        self.push_if(true, position);
    }

    /// Adds a position if it is `wanted`, without a branch to mispredict.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, position: B) {
        if self.filled == self.found.len() {
            self.found.resize(self.filled * 2, B::default());
        }
        let slot = Self::slot(position, self.recent.len());
        self.found[self.filled] = position;
        let known = self.recent[slot];
        self.recent[slot] = std::hint::select_unpredictable(wanted, position, known);
        self.filled += usize::from(wanted & (known != position));
    }

    /// Fails once the sink has outgrown its share of the memory, as it can where a parent has more
    /// children than was expected.
    pub fn check(&self) -> Result<(), Stop> {
        if size_of_val(&self.found[..]) <= self.room { Ok(()) } else { Err(Stop::Memory) }
    }

    /// Drops positions before they cost any sorting. `keep` moves the others to the front and counts them.
    pub fn thin(&mut self, keep: impl FnOnce(&mut [B]) -> usize) {
        self.filled = keep(&mut self.found[..self.filled]);
    }

    fn finish(mut self) -> Vec<B> {
        self.found.truncate(self.filled);
        self.found.sort_unstable();
        self.found.dedup();
        self.found.shrink_to_fit();
        self.found
    }
}

/// Gives a sink what it makes from some parents.
type Producer<'a, B> = dyn Fn(&[B], &mut Sink<B>) -> Result<(), Stop> + Sync + 'a;

/// The set of everything that `produce` makes from `parents`, which it is given in pieces.
/// `fan_out` is about the most that one parent makes.
pub fn gather<B: Bits>(
    parents: &[B],
    fan_out: usize,
    budget: &Budget,
    produce: &Producer<B>,
) -> Result<Charged<Vec<B>>, Stop> {
    let run = |parents: &[B], room: usize| {
        let mut sink = Sink::new(parents.len().max(4), room);
        produce(parents, &mut sink)?;
        Ok(sink.finish())
    };
    let per_parent = 2 * fan_out.max(8) * size_of::<B>();
    let fits = parents.len() * per_parent <= budget.memory();
    let (chunk, is_few) = (CHUNK / B::WORDS, parents.len() < 2 * LEAST_CHUNK);
    if fits && (is_few || budget.threads() == 1 && parents.len() <= chunk) {
        return Charged::adopt(run(parents, budget.memory() / 4)?, budget);
    }
    let threads = budget.threads();
    let pieces = if threads == 1 { 2 } else { PIECES * threads };
    let chunk = chunk
        .min(parents.len().div_ceil(pieces).max(LEAST_CHUNK))
        .min(budget.memory() / (2 * pieces * per_parent))
        .max(1);
    let scratch = threads * chunk * per_parent;
    // Merged positions are kept in slices by value, so that threads can merge new runs into them apart.
    let mut slices: Vec<Vec<B>> = vec![Vec::new()];
    let mut runs: Vec<Vec<B>> = Vec::new();
    let total = |sets: &[Vec<B>]| sets.iter().map(|set| size_of_val(&set[..])).sum::<usize>();
    let (all_memory, mut memory) = (budget.memory(), budget.reserve(0)?);
    let mut batches = parents.chunks(chunk * pieces).peekable();
    while let Some(batch) = batches.next() {
        // Each piece makes a run, and a sink is seen to be too large only once it has doubled.
        let room = all_memory.saturating_sub(total(&slices) + total(&runs)) / (2 * pieces);
        runs.extend(budget.map(batch.chunks(chunk), |parents| run(parents, room))?);
        let (merged, pending) = (total(&slices), total(&runs));
        memory.resize(merged + 2 * pending + 3 * scratch)?;
        let room = all_memory.saturating_sub(merged) / 8;
        if batches.peek().is_none() || pending > merged.max(16 << 20).min(room) {
            slices = merge(slices, &runs, budget)?;
            runs.clear();
        }
    }
    // Each slice is freed as it is copied, but the allocator need not give it back.
    memory.resize(total(&slices))?;
    let mut set = Charged::<Vec<B>>::new(budget);
    set.with_room(slices.iter().map(Vec::len).sum())?.extend(slices.into_iter().flatten());
    Ok(set)
}

/// Merges `runs` into `slices`, and splits the slices that have grown large.
fn merge<B: Bits>(
    mut slices: Vec<Vec<B>>,
    runs: &[Vec<B>],
    budget: &Budget,
) -> Result<Vec<Vec<B>>, Stop> {
    const SLICE: usize = 1 << 16; // Not tuned: half a MiB of one-word positions.
    // Cuts at every slice's first member, and often enough within each run to keep the pieces small.
    let members: usize = runs.iter().map(Vec::len).sum();
    let piece = (members / (PIECES * budget.threads())).clamp(SLICE / 32, SLICE);
    let mut samples: Vec<B> =
        runs.iter().flat_map(|run| run.iter().step_by(piece / 64)).copied().collect();
    samples.sort_unstable();
    let mut cuts: Vec<B> = samples.into_iter().step_by(64).collect();
    cuts.extend(slices.iter().filter_map(|slice| slice.first()));
    cuts.sort_unstable();
    cuts.dedup();
    let mut pieces = Vec::new();
    let mut upper = None;
    for &lower in cuts.iter().rev() {
        slices.pop_if(|slice| slice.is_empty());
        let old = slices.last_mut().map_or(Vec::new(), |slice| {
            let tail = slice.split_off(slice.partition_point(|&member| member < lower));
            slice.shrink_to_fit();
            tail
        });
        pieces.push((old, lower, upper.replace(lower)));
    }
    let merged = budget.map(pieces.into_iter().rev(), |(mut piece, lower, upper)| {
        let mut new = Vec::new();
        for run in runs {
            let from = &run[run.partition_point(|&member| member < lower)..];
            new.extend(
                &from[..from.partition_point(|&member| upper.is_none_or(|upper| member < upper))],
            );
        }
        new.sort_unstable();
        new.dedup();
        add(&mut piece, &new);
        Ok(piece)
    })?;
    let mut joined: Vec<Vec<B>> = Vec::new();
    for piece in merged {
        match joined.last_mut() {
            Some(last) if last.len() + piece.len() <= SLICE => last.extend(piece),
            _ => joined.push(piece),
        }
    }
    joined.iter_mut().for_each(Vec::shrink_to_fit);
    Ok(joined)
}
