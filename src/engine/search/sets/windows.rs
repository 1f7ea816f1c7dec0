//! Making the next level from bundles, one *window* of keys at a time.
//!
//! A window fits the processor's cache and belongs to one thread, which fetches into it the
//! children of each jump in turn. Under symmetries the children are then made canonical, which takes
//! them to other windows. By then each is there only once, however many parents it had.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use super::bundle_line::{BundleLine, Parents};
use super::bundles::{Bundle, BundleMask, Bundles, keys_of, mark};
use super::numbering::{KeyOrder, Numbering};
use crate::search::model::bits::{Bits, each_bit};
use crate::search::model::tables::{LevelChange, Tables};
use crate::search::{Budget, Charged, Reservation, Stop};
use crate::sorting::Arrange;

/// The first bits of a key, which choose its window. On the English board a window takes 128 KiB.
const WINDOW_BITS: u32 = 8;
/// The bundles whose members are listed at once, so that the list stays in the cache.
pub const LISTED: usize = 128;

/// Makes the children that lie in the window with some number, in order. Any thread may call it.
pub type WindowMaker<'a> = dyn Fn(usize) -> Vec<Bundle> + Sync + 'a;
/// Is given the next few windows, and the way to make each.
pub type WindowTaker<'a> = dyn FnMut(Range<usize>, &WindowMaker) -> Result<(), Stop> + 'a;

/// The bits of a key that give its place within a window.
fn inner_bits(numbering: &Numbering) -> u32 {
    numbering.bits.saturating_sub(WINDOW_BITS).max(16)
}

/// One step from some bundles.
pub struct WindowStep<'a> {
    /// How many pegs the children have.
    pub pegs: usize,
    numbering: &'a Numbering,
    lines: Vec<BundleLine>,
    /// See [`inner_bits`].
    inner_bits: u32,
    /// The parents that lie in each window.
    parents: Vec<Charged<Vec<Parents<'a>>>>,
    /// Windows that no thread is using, all clear.
    idle: Mutex<Vec<KeyWindow>>,
}

impl<'a> WindowStep<'a> {
    /// The step that applies `change` to every member of `bundles`.
    pub fn new<B: Bits>(
        bundles: &'a Bundles,
        change: LevelChange,
        tables: &Tables<B>,
        numbering: &'a Numbering,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let inner_bits = inner_bits(numbering);
        let mut slices = vec![Vec::new(); 1 << numbering.bits.saturating_sub(inner_bits)];
        for list in &bundles.lists {
            let mut rest = &list[..];
            while let Some(window) = rest.first().map(|bundle| bundle.first >> inner_bits) {
                let (inside, later) =
                    rest.split_at(rest.partition_point(|it| it.first >> inner_bits == window));
                slices[window as usize].push(inside);
                rest = later;
            }
        }
        let parents = budget.map(slices, |slices: Vec<&[Bundle]>| {
            let chunks = slices.into_iter().flat_map(|slice| slice.chunks(Parents::MOST));
            let mut parents =
                Vec::from_iter(chunks.map(|it| Parents::new(it, bundles.pegs, numbering)));
            parents.shrink_to_fit();
            Charged::adopt(parents, budget)
        })?;
        let pegs = match change {
            LevelChange::Step(direction) => direction.after(bundles.pegs),
            LevelChange::Complement => tables.holes - bundles.pegs,
        };
        let mut lines = BundleLine::all(change, tables, numbering);
        lines.arrange_by_key(|line| line.toggle);
        Ok(Self { pegs, numbering, lines, inner_bits, parents, idle: Mutex::default() })
    }

    /// The memory that the threads work in. Each holds a window, the list of its bundles, and a few
    /// lists of positions.
    pub fn scratch(numbering: &Numbering, budget: &Budget) -> usize {
        budget.threads() * (3 * (1 << inner_bits(numbering)) / 8 + (128 << 10))
    }

    /// Gives `take` the canonical children, from the first window to the last.
    pub fn run(&self, budget: &Budget, take: &mut WindowTaker) -> Result<(), Stop> {
        let _scratch = budget.reserve(Self::scratch(self.numbering, budget))?;
        match self.numbering.order {
            _ if self.numbering.symmetries == 1 => {
                take(0..self.parents.len(), &|it| self.children(it))
            }
            KeyOrder::OfPositions => self.run_with_symmetries::<u32>(budget, take),
            KeyOrder::CentreLast => self.run_with_symmetries::<Bundle>(budget, take),
        }
    }

    fn run_with_symmetries<T: Parcel>(
        &self,
        budget: &Budget,
        take: &mut WindowTaker,
    ) -> Result<(), Stop> {
        // There is more than one pass only where the parcels do not all fit in memory.
        let mut done = 0;
        while done < self.parents.len() {
            // A canonical key is no greater than the key itself, so the earlier windows send nothing here.
            let (next, room) = (AtomicUsize::new(done), budget.memory() / (3 * budget.threads()));
            let send = |_| self.send_children::<T>(&next, done, room, budget);
            let sent = budget.map(0..budget.threads(), send)?;
            let end = sent.iter().map(|(by_window, _)| by_window.len()).min().unwrap_or(done);
            take(done..end, &|number| {
                self.fill(number, |window| {
                    for (by_window, _) in &sent {
                        by_window[number].iter().for_each(|parcel| parcel.deliver(window));
                    }
                })
            })?;
            done = end;
        }
        Ok(())
    }

    /// Takes windows from the counter `next`, and sorts their children by the window in which their
    /// canonical forms lie. It keeps the windows from `lowest` on, as far as they fit in `room`.
    fn send_children<T: Parcel>(
        &self,
        next: &AtomicUsize,
        lowest: usize,
        room: usize,
        budget: &Budget,
    ) -> Result<(Vec<Vec<T>>, Reservation), Stop> {
        let mut by_window: Vec<Vec<T>> = vec![Vec::new(); self.parents.len()];
        let mut memory = Reservation::empty(budget);
        loop {
            budget.check()?;
            let number = next.fetch_add(1, Relaxed);
            if number >= self.parents.len() {
                return Ok((by_window, memory));
            }
            let (children, wanted) = (self.children(number), &mut by_window[lowest..]);
            for children in children.chunks(LISTED) {
                for parcel in T::canonical(children, self.pegs, self.numbering) {
                    let window = ((parcel.key() >> self.inner_bits) as usize).wrapping_sub(lowest);
                    if let Some(list) = wanted.get_mut(window) {
                        list.push(parcel);
                    }
                }
            }
            let bytes = |list: &Vec<T>| list.capacity() * size_of::<T>();
            let mut held: usize = by_window.iter().map(bytes).sum();
            while held > room && by_window.len() > lowest + 1 {
                held -= by_window.pop().as_ref().map_or(0, bytes);
            }
            memory.resize(held)?;
        }
    }

    /// The children that lie in one window, canonical or not.
    fn children(&self, number: usize) -> Vec<Bundle> {
        let source = |line: &BundleLine| number ^ (line.toggle >> self.inner_bits) as usize;
        self.fill(number, |window| {
            // Lines that fetch from one window are played together, while its parents are in the cache.
            for lines in self.lines.chunk_by(|one, other| source(one) == source(other)) {
                for parents in self.parents[source(&lines[0])].iter() {
                    dispatch!(Level::new(), simd => window.play(simd, lines, parents));
                }
            }
        })
    }

    /// The bundles that `write` leaves in an empty window.
    fn fill(&self, number: usize, write: impl FnOnce(&mut KeyWindow)) -> Vec<Bundle> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut window = spare.unwrap_or_else(|| KeyWindow {
            masks: vec![BundleMask::default(); self.window_len()],
            touched: vec![0; self.window_len()],
        });
        write(&mut window);
        let bundles = window.clear((number as u32) << self.inner_bits);
        idle().push(window);
        bundles
    }

    /// How many bundles a window has.
    fn window_len(&self) -> usize {
        1 << (self.inner_bits - 8)
    }
}

/// A bit for each key that begins with the same bits.
struct KeyWindow {
    masks: Vec<BundleMask>,
    /// Not 0 for each mask that may have a bit set.
    touched: Vec<u8>,
}

impl KeyWindow {
    /// Marks the children of `parents` along `lines`, which must all lead to this window.
    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, lines: &[BundleLine], parents: &Parents) {
        let last = self.masks.len() - 1;
        let (masks, touched) = (&mut self.masks[..], &mut self.touched[..=last]);
        for line in lines {
            line.play(
                simd,
                parents,
                #[inline(always)]
                |key, children| {
                    let place = (key as usize / 256) & last;
                    touched[place] = 1;
                    masks[place] = (u8x32::simd_from(simd, masks[place]) | children).into();
                },
            );
        }
    }

    /// The mask that holds `key`, to be written to.
    #[inline(always)]
    fn mask_of(&mut self, key: u32) -> &mut BundleMask {
        let place = (key as usize / 256) & (self.masks.len() - 1);
        self.touched[place] = 1;
        &mut self.masks[place]
    }

    /// Takes out the bundles, whose keys begin at `first` .
    fn clear(&mut self, first: u32) -> Vec<Bundle> {
        let mut bundles = Vec::new();
        dispatch!(Level::new(), simd => {
            let none = u8x32::splat(simd, 0);
            for (index, touched) in self.touched.as_chunks_mut::<32>().0.iter_mut().enumerate() {
                let places = u8x32::simd_from(simd, std::mem::take(touched)).simd_gt(none);
                each_bit(places.to_bitmask(), #[inline(always)] |bit| {
                    let members = std::mem::take(&mut self.masks[32 * index + bit]);
                    if members != BundleMask::default() {
                        let first = first + 256 * (32 * index + bit) as u32;
                        bundles.push(Bundle { members, first });
                    }
                });
            }
        });
        bundles
    }
}

/// Canonical positions on their way to their window.
trait Parcel: Copy + Send + Sync {
    /// The canonical forms of the members of `bundles`, which have so many `pegs`.
    fn canonical(bundles: &[Bundle], pegs: usize, numbering: &Numbering) -> Vec<Self>;
    fn key(&self) -> u32;
    fn deliver(&self, window: &mut KeyWindow);
}

/// Where a symmetry scatters the members of a bundle, each travels alone.
impl Parcel for u32 {
    fn canonical(bundles: &[Bundle], pegs: usize, numbering: &Numbering) -> Vec<Self> {
        let mut keys = keys_of(bundles);
        numbering.make_canonical(&mut keys, pegs);
        keys
    }

    fn key(&self) -> u32 {
        *self
    }

    #[inline(always)]
    fn deliver(&self, window: &mut KeyWindow) {
        mark(window.mask_of(*self), *self as usize % 256);
    }
}

/// Where every symmetry takes a bundle to a bundle, the whole of it goes to the least of its images.
/// It goes there by each symmetry that leads there, so that a bundle which a symmetry keeps holds
/// the images of its members too.
impl Parcel for Bundle {
    fn canonical(bundles: &[Bundle], pegs: usize, numbering: &Numbering) -> Vec<Self> {
        let mut parcels = Vec::with_capacity(bundles.len() + 8);
        dispatch!(Level::new(), simd => {
            for bundle in bundles {
                let (images, least) = numbering.least_bundles(simd, numbering.position(bundle.first, pegs));
                each_bit(least, #[inline(always)] |symmetry| {
                    let key = images[symmetry];
                    let members = match symmetry {
                        0 => bundle.members,
                        _ => numbering.image_of_mask(simd, bundle.members, symmetry, key),
                    };
                    parcels.push(Self { members, first: key / 256 * 256 });
                });
            }
        });
        parcels
    }

    fn key(&self) -> u32 {
        self.first
    }

    #[inline(always)]
    fn deliver(&self, window: &mut KeyWindow) {
        window
            .mask_of(self.first)
            .iter_mut()
            .zip(self.members)
            .for_each(|(byte, more)| *byte |= more);
    }
}
