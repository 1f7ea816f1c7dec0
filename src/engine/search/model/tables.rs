//! A board's jumps and a problem's symmetries, compiled into tables.

use std::hash::Hash;

use super::bits::{Bits, each_bit};
use crate::rules::{Board, Jump, Position, Symmetry};
use crate::search::{Budget, Reservation, Stop};

/// Which way a search plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// From the start, by jumps.
    Forward,
    /// From the goal, by unjumps.
    Backward,
}

impl Direction {
    /// Both directions, in the order in which arrays hold them.
    pub const BOTH: [Self; 2] = [Self::Forward, Self::Backward];

    pub fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The number of pegs one step after `pegs`.
    pub fn after(self, pegs: usize) -> usize {
        match self {
            Self::Forward => pegs - 1,
            Self::Backward => pegs + 1,
        }
    }

    /// The holes where the moving peg is before and after a step.
    pub fn ends(self, jump: Jump) -> (usize, usize) {
        match self {
            Self::Forward => (jump.from, jump.to),
            Self::Backward => (jump.to, jump.from),
        }
    }
}

/// What is done to every position of a level to make another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum LevelChange {
    /// Every step that the position allows is taken.
    Step(Direction),
    /// The pegs and the empty holes are swapped.
    Complement,
}

/// The positions of one board under some of its jumps. A search keeps only the least of a
/// position's images under the symmetries: its canonical form.
pub struct Tables<B> {
    pub holes: usize,
    pub full: B,
    /// The jumps that may be played.
    pub jumps: Vec<Jump>,
    /// Each jump's three holes.
    pub toggles: Vec<B>,
    /// How many symmetries are used.
    pub symmetries: usize,
    lines: usize,
    hole_images: Vec<B>,
    toggle_images: Vec<B>,
    /// Which of each 64 jumps a position allows.
    allowed: Vec<Vec<Allowed>>,
    _memory: Reservation,
}

impl<B: Bits> Tables<B> {
    /// Compiles `jumps`, which `group` must map onto themselves.
    pub fn new(
        board: &Board,
        jumps: &[Jump],
        group: &[&Symmetry],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let memory = budget.reserve(Self::size(board, jumps, group.len()))?;
        let lone: Vec<B> = board.holes().map(|hole| B::pack(Position::lone(hole))).collect();
        let toggle = |jump: Jump| lone[jump.from] | lone[jump.over] | lone[jump.to];
        let mut hole_images = Vec::with_capacity(lone.len() * group.len());
        for hole in board.holes() {
            hole_images.extend(group.iter().map(|symmetry| lone[symmetry.hole(hole)]));
        }
        let mut toggle_images = Vec::with_capacity(jumps.len() * group.len());
        for &jump in jumps {
            toggle_images.extend(group.iter().map(|symmetry| toggle(symmetry.jump(jump))));
        }
        Ok(Self {
            holes: lone.len(),
            full: B::pack(board.full()),
            jumps: jumps.to_vec(),
            toggles: jumps.iter().copied().map(toggle).collect(),
            symmetries: group.len(),
            lines: board.triples().len(),
            hole_images,
            toggle_images,
            allowed: jumps.chunks(64).map(|jumps| Allowed::all(lone.len(), jumps)).collect(),
            _memory: memory,
        })
    }

    /// The most memory that the tables take.
    fn size(board: &Board, jumps: &[Jump], symmetries: usize) -> usize {
        let words_read = |jumps: &[Jump]| {
            let read = jumps.iter().fold(Position::EMPTY, |read, jump| read | jump.holes());
            (0..B::WORDS).filter(|&word| read.word(word) != 0).count()
        };
        jumps.chunks(64).map(words_read).sum::<usize>() * size_of::<[[u64; 256]; 8]>()
            + (board.holes().len() + jumps.len()) * (symmetries + 1) * size_of::<B>()
            + size_of_val(jumps)
    }

    /// All that decides what a step makes of a level.
    pub fn identity(&self) -> impl Hash {
        (&self.jumps, &self.hole_images)
    }

    /// The most jumps that one position allows, since a jump and its reverse never both are.
    pub fn fan_out(&self) -> usize {
        self.lines.min(self.jumps.len())
    }

    /// What to XOR a position with so that steps in `direction` look like jumps: an unjump is a
    /// jump on the complement.
    #[inline(always)]
    pub fn lens(&self, direction: Direction) -> B {
        match direction {
            Direction::Forward => B::default(),
            Direction::Backward => self.full,
        }
    }

    /// Takes the jumps 64 at a time. It gives `visit` the index of the first, and a bit for each that
    /// can be played in `position`.
    #[inline(always)]
    pub fn each_word_of_jumps(&self, position: B, mut visit: impl FnMut(usize, u64)) {
        for (word, tables) in self.allowed.iter().enumerate() {
            visit(word * 64, Allowed::by_all(tables, position));
        }
    }

    /// How many jumps can be played in `position`.
    #[inline(always)]
    pub fn count_jumps(&self, position: B) -> usize {
        self.allowed
            .iter()
            .map(|tables| Allowed::by_all(tables, position).count_ones() as usize)
            .sum()
    }

    /// The index of each jump that can be played, or taken back, in `position`.
    #[inline(always)]
    pub fn steps(&self, position: B, direction: Direction) -> impl Iterator<Item = usize> {
        let seen = position ^ self.lens(direction);
        let (mut words, mut first, mut legal) = (self.allowed.iter().enumerate(), 0, 0_u64);
        std::iter::from_fn(move || {
            while legal == 0 {
                let (word, tables) = words.next()?;
                (first, legal) = (word * 64, Allowed::by_all(tables, seen));
            }
            let jump = first + legal.trailing_zeros() as usize;
            legal &= legal - 1;
            Some(jump)
        })
    }

    /// Visits the index of each jump that can be played, or taken back, in `position`.
    #[inline(always)]
    pub fn each_step(&self, position: B, direction: Direction, mut visit: impl FnMut(usize)) {
        self.each_word_of_jumps(
            position ^ self.lens(direction),
            #[inline(always)]
            |first, legal| {
                each_bit(
                    legal,
                    #[inline(always)]
                    |bit| visit(first + bit),
                );
            },
        );
    }

    /// The images of one hole, one for each symmetry.
    #[inline(always)]
    pub fn hole_images(&self, hole: usize) -> &[B] {
        &self.hole_images[hole * self.symmetries..][..self.symmetries]
    }

    /// Scratch room for a position's images.
    pub fn images(&self) -> Images<'_, B> {
        Images { tables: self, images: vec![B::default(); self.symmetries] }
    }

    /// The canonical forms of `positions`, sorted and distinct.
    pub fn canonical_set(
        &self,
        positions: impl IntoIterator<Item = B>,
        budget: &Budget,
    ) -> Result<Vec<B>, Stop> {
        let (mut images, mut set) = (self.images(), Vec::new());
        for position in positions {
            set.push(images.of(position).canonical());
            // A wide position has more pegs, and each of its images more words.
            if set.len() % (1024 / B::WORDS.pow(2)) == 0 {
                budget.check()?;
            }
        }
        set.sort_unstable();
        set.dedup();
        Ok(set)
    }

    /// A step from `position` to one whose canonical form passes `wanted`.
    pub fn step_to(
        &self,
        position: B,
        direction: Direction,
        wanted: impl Fn(B) -> Result<bool, Stop>,
    ) -> Result<Option<usize>, Stop> {
        let mut images = self.images();
        images.of(position);
        for jump in self.steps(position, direction) {
            if wanted(images.after(jump))? {
                return Ok(Some(jump));
            }
        }
        Ok(None)
    }
}

/// What one word of a position allows of 64 jumps.
struct Allowed {
    word: usize,
    by_byte: Box<[[u64; 256]; 8]>,
}

impl Allowed {
    /// A table for each word of a position that holds a hole of `jumps`.
    fn all(holes: usize, jumps: &[Jump]) -> Vec<Self> {
        let mut need_peg = vec![0_u64; holes.next_multiple_of(64)];
        let mut need_room = need_peg.clone();
        for (bit, jump) in jumps.iter().enumerate() {
            need_peg[jump.from] |= 1 << bit;
            need_peg[jump.over] |= 1 << bit;
            need_room[jump.to] |= 1 << bit;
        }
        let all = u64::MAX >> (64 - jumps.len());
        let is_read = |hole: usize| need_peg[hole] | need_room[hole] != 0;
        let tables = |word: usize| {
            let mut by_byte = Box::new([[all; 256]; 8]);
            for (first, table) in (word * 64..).step_by(8).zip(by_byte.iter_mut()) {
                // Each hole doubles the table: once empty, once with a peg.
                for (bit, hole) in (first..first + 8).enumerate() {
                    let (empty, filled) = table[..2 << bit].split_at_mut(1 << bit);
                    for (empty, filled) in empty.iter_mut().zip(filled) {
                        (*empty, *filled) = (*empty & !need_peg[hole], *empty & !need_room[hole]);
                    }
                }
            }
            Self { word, by_byte }
        };
        (0..holes.div_ceil(64))
            .filter(|word| (word * 64..word * 64 + 64).any(is_read))
            .map(tables)
            .collect()
    }

    /// The jumps that every one of `tables` allows in `position`.
    #[inline(always)]
    fn by_all<B: Bits>(tables: &[Self], position: B) -> u64 {
        match tables {
            [only] => only.jumps(position),
            _ => tables.iter().fold(
                !0,
                #[inline(always)]
                |legal, table| legal & table.jumps(position),
            ),
        }
    }

    #[inline(always)]
    fn jumps<B: Bits>(&self, position: B) -> u64 {
        let (word, mut legal) = (position.word(self.word), !0);
        for byte in 0..8 {
            legal &= self.by_byte[byte][word.byte(byte)];
        }
        legal
    }
}

/// Repeats a loop over the images for the commonest sizes of group, so that each copy is unrolled.
/// The widest positions gain nothing by it, since each of them already fills two vector registers.
macro_rules! by_group_size {
    ($size:expr, |$name:ident| $body:expr) => {
        match $size {
            $name @ 1 if B::WORDS <= 2 => $body,
            $name @ 2 if B::WORDS <= 2 => $body,
            $name @ 8 if B::WORDS <= 2 => $body,
            $name => $body,
        }
    };
}

/// A position under each symmetry. Each image of a child is then one XOR away.
pub struct Images<'a, B> {
    tables: &'a Tables<B>,
    images: Vec<B>,
}

impl<B: Bits> Images<'_, B> {
    /// Takes the images of `position`.
    #[inline(always)]
    pub fn of(&mut self, position: B) -> &mut Self {
        let (tables, images) = (self.tables, &mut self.images[..]);
        match images {
            [only] => *only = position,
            // In registers, for the square's eight.
            [_, _, _, _, _, _, _, _] if B::WORDS == 1 => {
                let mut sum = [B::default(); 8];
                position.each_peg(
                    #[inline(always)]
                    |hole| xor_into(&mut sum, &tables.hole_images[hole * 8..][..8]),
                );
                images.copy_from_slice(&sum);
            }
            _ => {
                images.fill(B::default());
                position.each_peg(
                    #[inline(always)]
                    |hole| xor_into(images, tables.hole_images(hole)),
                );
            }
        }
        self
    }

    /// The position itself, then its other images.
    pub fn all(&self) -> &[B] {
        &self.images
    }

    /// The least image.
    #[inline(always)]
    pub fn canonical(&self) -> B {
        by_group_size!(self.images.len(), |size| {
            let mut least = self.tables.full;
            for &image in &self.images[..size] {
                least = least.min(image);
            }
            least
        })
    }

    /// How many different images there are.
    #[inline(always)]
    pub fn orbit(&self) -> usize {
        self.images.len() / self.images.iter().filter(|&&image| image == self.images[0]).count()
    }

    #[inline(always)]
    fn toggles(&self, jump: usize) -> &[B] {
        &self.tables.toggle_images[jump * self.images.len()..][..self.images.len()]
    }

    /// The canonical form once `jump` is played or taken back.
    #[inline(always)]
    pub fn after(&self, jump: usize) -> B {
        let toggles = self.toggles(jump);
        by_group_size!(self.images.len(), |size| {
            let mut least = self.tables.full;
            for (&image, &toggle) in self.images[..size].iter().zip(&toggles[..size]) {
                least = least.min(image ^ toggle);
            }
            least
        })
    }

    /// Plays `jump`, or takes it back.
    #[inline(always)]
    pub fn toggle(&mut self, jump: usize) {
        let toggles = &self.tables.toggle_images[jump * self.images.len()..];
        by_group_size!(self.images.len(), |size| xor_into(
            &mut self.images[..size],
            &toggles[..size]
        ));
    }
}

#[inline(always)]
fn xor_into<B: Bits>(images: &mut [B], toggles: &[B]) {
    for (image, &toggle) in images.iter_mut().zip(toggles) {
        *image = *image ^ toggle;
    }
}
