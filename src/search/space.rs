//! A board's jumps and a problem's symmetries, compiled into tables.

use super::bits::{Bits, byte_table, each_bit};
use crate::rules::{Board, Jump, Symmetry};

/// Which way a search plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the start, by jumps.
    Forward,
    /// From the goal, by unjumps.
    Backward,
}

impl Direction {
    /// Both, in the order in which arrays hold them.
    pub const BOTH: [Self; 2] = [Self::Forward, Self::Backward];

    /// The other one.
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

/// The positions of one board under some of its jumps. A search keeps only the least of a
/// position's images under the symmetries: its canonical form.
pub struct Space<B> {
    /// The number of holes.
    pub holes: usize,
    /// A peg in every hole.
    pub full: B,
    /// The jumps that may be played.
    pub jumps: Vec<Jump>,
    /// Each jump's three holes.
    pub toggles: Vec<B>,
    /// The size of the group.
    pub symmetries: usize,
    hole_images: Vec<B>,
    toggle_images: Vec<B>,
    /// For each 64 jumps, the bytes of a position that they read and the jumps that each value allows.
    allowed: Vec<Vec<(usize, [u64; 256])>>,
}

impl<B: Bits> Space<B> {
    /// Compiles `jumps`, which `group` must map onto themselves.
    pub fn new(board: &Board, jumps: &[Jump], group: &[&Symmetry]) -> Self {
        let lone: Vec<B> =
            board.holes().map(|hole| B::pack(crate::rules::Position::lone(hole))).collect();
        let toggle = |jump: Jump| lone[jump.from] | lone[jump.over] | lone[jump.to];
        Self {
            holes: lone.len(),
            full: B::pack(board.full()),
            jumps: jumps.to_vec(),
            toggles: jumps.iter().copied().map(toggle).collect(),
            symmetries: group.len(),
            hole_images: board
                .holes()
                .flat_map(|hole| group.iter().map(move |symmetry| symmetry.hole(hole)))
                .map(|image| lone[image])
                .collect(),
            toggle_images: jumps
                .iter()
                .flat_map(|&jump| group.iter().map(move |symmetry| symmetry.jump(jump)))
                .map(toggle)
                .collect(),
            allowed: jumps.chunks(64).map(|jumps| allowed_tables(lone.len(), jumps)).collect(),
        }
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

    /// Visits the index of each jump that can be played, or taken back, in `position`.
    #[inline(always)]
    pub fn each_step(&self, position: B, direction: Direction, mut visit: impl FnMut(usize)) {
        let seen = position ^ self.lens(direction);
        for (word, tables) in self.allowed.iter().enumerate() {
            let mut legal = !0;
            for (byte, table) in tables {
                legal &= table[seen.byte(*byte)];
            }
            each_bit(
                legal,
                #[inline(always)]
                |bit| visit(word * 64 + bit),
            );
        }
    }

    /// The images of one hole, one for each symmetry.
    #[inline(always)]
    pub fn hole_images(&self, hole: usize) -> &[B] {
        &self.hole_images[hole * self.symmetries..][..self.symmetries]
    }

    /// Scratch room for a position's images.
    pub fn images(&self) -> Images<'_, B> {
        Images { space: self, images: vec![B::default(); self.symmetries] }
    }

    /// The canonical forms of `positions`, sorted and distinct.
    pub fn canonical_set(&self, positions: impl IntoIterator<Item = B>) -> Vec<B> {
        let mut images = self.images();
        let mut set: Vec<B> =
            positions.into_iter().map(|position| images.of(position).canonical()).collect();
        set.sort_unstable();
        set.dedup();
        set
    }

    /// A step from `position` to one whose canonical form passes `wanted`.
    pub fn step_to(
        &self,
        position: B,
        direction: Direction,
        wanted: impl Fn(B) -> bool,
    ) -> Option<usize> {
        let mut images = self.images();
        images.of(position);
        let mut found = None;
        self.each_step(position, direction, |jump| {
            if found.is_none() && wanted(images.after(jump)) {
                found = Some(jump);
            }
        });
        found
    }
}

fn allowed_tables(holes: usize, jumps: &[Jump]) -> Vec<(usize, [u64; 256])> {
    let mut need_peg = vec![0_u64; holes.next_multiple_of(8)];
    let mut need_room = need_peg.clone();
    for (bit, jump) in jumps.iter().enumerate() {
        need_peg[jump.from] |= 1 << bit;
        need_peg[jump.over] |= 1 << bit;
        need_room[jump.to] |= 1 << bit;
    }
    let all = u64::MAX >> (64 - jumps.len());
    let blocked = |needs: &[u64]| byte_table(0, |blocked, bit| blocked | needs[bit]);
    (need_peg.chunks(8).zip(need_room.chunks(8)).enumerate())
        .filter(|(_, (peg, room))| peg.iter().chain(*room).any(|&jumps| jumps != 0))
        .map(|(byte, (peg, room))| {
            let (by_gaps, by_pegs) = (blocked(peg), blocked(room));
            (byte, std::array::from_fn(|value| all & !by_gaps[255 - value] & !by_pegs[value]))
        })
        .collect()
}

/// A position under each symmetry. Each image of a child is then one XOR away.
pub struct Images<'a, B> {
    space: &'a Space<B>,
    images: Vec<B>,
}

impl<B: Bits> Images<'_, B> {
    /// Takes the images of `position`.
    #[inline(always)]
    pub fn of(&mut self, position: B) -> &mut Self {
        if let [only] = &mut self.images[..] {
            *only = position;
        } else {
            self.images.fill(B::default());
            position.each_peg(
                #[inline(always)]
                |hole| {
                    for (image, &peg) in self.images.iter_mut().zip(self.space.hole_images(hole)) {
                        *image = *image | peg;
                    }
                },
            );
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
        self.images.iter().copied().fold(self.images[0], B::min)
    }

    /// How many different images there are.
    #[inline(always)]
    pub fn orbit(&self) -> usize {
        self.images.len() / self.images.iter().filter(|&&image| image == self.images[0]).count()
    }

    #[inline(always)]
    fn toggles(&self, jump: usize) -> &[B] {
        &self.space.toggle_images[jump * self.images.len()..][..self.images.len()]
    }

    /// The canonical form once `jump` is played or taken back.
    #[inline(always)]
    pub fn after(&self, jump: usize) -> B {
        let images = self.images.iter().zip(self.toggles(jump));
        images.fold(self.space.full, |least, (&image, &toggle)| least.min(image ^ toggle))
    }

    /// Plays `jump`, or takes it back.
    #[inline(always)]
    pub fn toggle(&mut self, jump: usize) {
        let toggles = &self.space.toggle_images[jump * self.images.len()..];
        for (image, &toggle) in self.images.iter_mut().zip(toggles) {
            *image = *image ^ toggle;
        }
    }
}
