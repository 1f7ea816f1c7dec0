//! The symmetries that a leaf names, by which a listed position stands for all its images.

use std::array;

use rustc_hash::FxHashSet;

use super::case::Case;
use super::closing::free_jumps;
use super::flaw::{Flaw, at_most, require};
use super::limits::CheckLimits;
use super::words::{PegSum, PegWords, PlayDirection, Summand};
use crate::rules::{Hole, Jump, Position};

const MOST_SYMMETRIES: usize = 256;

/// The image of `position` under the symmetry that takes each hole h to `images[h]`.
pub fn image(images: &[Hole], position: Position) -> Position {
    position.pegs().map(|hole| images[hole]).collect()
}

/// Checks that `symmetries` are a group, and that each takes every game of `case` to another,
/// waypoints aside.
pub fn check_symmetries(case: &Case, symmetries: &[Vec<Hole>]) -> Result<(), Flaw> {
    at_most(MOST_SYMMETRIES, symmetries.len(), "symmetries")?;
    require!(!symmetries.is_empty(), "the identity is not among its symmetries");
    let (Case { start, end, .. }, board) = (case, case.board());
    for (number, images) in (1..).zip(symmetries) {
        let mut sorted = images.clone();
        sorted.sort_unstable();
        require!(sorted.into_iter().eq(board.holes()), "symmetry {number} is for other holes");
        let keeps_holes = |holes: Position| image(images, holes) == holes;
        let keeps_jumps = |jumps: &[Jump]| {
            jumps.iter().all(|jump| {
                let [from, over, to] = [jump.from, jump.over, jump.to].map(|hole| images[hole]);
                jumps.binary_search(&Jump { from, over, to }).is_ok()
            })
        };
        let keeps_case = keeps_jumps(board.jumps())
            && keeps_jumps(&case.jumps())
            && [start.full, start.empty, end.full, end.empty].into_iter().all(keeps_holes)
            && case.problem.rules.marked().pegs().map(Position::lone).all(keeps_holes);
        require!(keeps_case, "symmetry {number} changes the problem");
    }
    let group: FxHashSet<&Vec<Hole>> = symmetries.iter().collect();
    for (first, second) in group.iter().flat_map(|a| group.iter().map(move |b| (a, b))) {
        let product: Vec<Hole> = first.iter().map(|&hole| second[hole]).collect();
        require!(group.contains(&product), "its symmetries are not a group");
    }
    Ok(())
}

/// The symmetries that are applied at once.
const AT_ONCE: usize = 4;

/// The images of a set of holes under that many symmetries.
type SomeImages<const N: usize> = [PegWords<N>; AT_ONCE];

/// Finds the least image of a position, which is the same for all its images.
pub struct LeastImage<const N: usize>(Vec<PegSum<SomeImages<N>>>);

impl<const N: usize> LeastImage<N> {
    /// The tables for `symmetries`, which [`check_symmetries`] has passed.
    pub fn new(symmetries: &[Vec<Hole>], limits: &mut CheckLimits) -> Result<Self, Flaw> {
        // Every position is its own image under the identity, which needs no table.
        let others = Vec::from_iter(symmetries.iter().filter(|images| !images.is_sorted()));
        let mut tables = Vec::new();
        for some in others.chunks(AT_ONCE) {
            // The last symmetry also fills the places that are left over.
            let images_of = |hole: Hole| -> SomeImages<N> {
                let image = |place: usize| some[place.min(some.len() - 1)][hole];
                array::from_fn(|place| PegWords::of(Position::lone(image(place))))
            };
            tables.push(PegSum::new(&Vec::from_iter((0..some[0].len()).map(images_of)), limits)?);
        }
        Ok(Self(tables))
    }

    /// The least image of `position`.
    pub fn of(&self, position: PegWords<N>) -> PegWords<N> {
        self.0.iter().fold(position, |least, table| least_of(least, table.of(position)))
    }
}

#[inline]
fn least_of<const N: usize>(position: PegWords<N>, [a, b, c, d]: SomeImages<N>) -> PegWords<N> {
    position.least(a.least(b).least(c.least(d)))
}

/// A position, and its least image.
#[derive(Clone, Copy)]
pub struct Keyed<const N: usize> {
    /// The position.
    pub pegs: PegWords<N>,
    /// The least image of the position.
    pub key: PegWords<N>,
}

/// The free jumps of a case with their images, so that each image of a child is one XOR away.
pub struct FreeJumps<'a, const N: usize> {
    least_image: &'a LeastImage<N>,
    direction: PlayDirection,
    /// For each 64 jumps, those that have a peg on their first, their middle and their last hole.
    occupied: Vec<PegSum<PegWords<3>>>,
    /// The three holes of each jump.
    holes: Vec<PegWords<N>>,
    /// The images of those holes, jump after jump.
    images: Vec<SomeImages<N>>,
}

impl<'a, const N: usize> FreeJumps<'a, N> {
    /// The free jumps of `case`, to be played or taken back.
    pub fn new(
        case: &Case,
        direction: PlayDirection,
        least_image: &'a LeastImage<N>,
        mut limits: CheckLimits,
    ) -> Result<Self, Flaw> {
        let (jumps, mut occupied) = (free_jumps(case), Vec::new());
        for some in jumps.chunks(64) {
            let mut by_hole = vec![PegWords::EMPTY; case.board().holes().len()];
            for (bit, jump) in some.iter().enumerate() {
                for (word, hole) in [jump.from, jump.over, jump.to].into_iter().enumerate() {
                    by_hole[hole].0[word] |= 1 << bit;
                }
            }
            occupied.push(PegSum::new(&by_hole, &mut limits)?);
        }
        let holes = Vec::from_iter(jumps.iter().map(|jump| PegWords::of(jump.holes())));
        let mut images = Vec::new();
        for &holes in &holes {
            images.extend(least_image.0.iter().map(|table| table.of(holes)));
        }
        Ok(Self { least_image, direction, occupied, holes, images })
    }

    /// Every position that one jump makes of one of `origins`.
    pub fn neighbours(&self, origins: &[PegWords<N>]) -> Vec<Keyed<N>> {
        let (mut found, mut images) = (Vec::with_capacity(8 * origins.len()), Vec::new());
        for &origin in origins {
            images.clear();
            images.extend(self.least_image.0.iter().map(|table| table.of(origin)));
            for (word, occupied) in self.occupied.iter().enumerate() {
                let PegWords([from, over, to]) = occupied.of(origin);
                let mut legal = match self.direction {
                    PlayDirection::ToGoal => from & over & !to,
                    PlayDirection::ToStart => !from & !over & to,
                };
                while legal != 0 {
                    let jump = 64 * word + legal.trailing_zeros() as usize;
                    legal &= legal - 1;
                    let pegs = origin ^ self.holes[jump];
                    let mut key = pegs;
                    for (before, &change) in images.iter().zip(&self.images[jump * images.len()..])
                    {
                        key = least_of(key, before.plus(change));
                    }
                    found.push(Keyed { pegs, key });
                }
            }
        }
        found
    }
}
