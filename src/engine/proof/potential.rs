//! A total for each position that no move lowers by more than a unit, and so a bound on moves.
//!
//! The total has a weight for each peg and for each full Merson region. A move's *waste* is the
//! unit less what it takes off the total.
//!
//! # Why no move has a negative waste
//!
//! A peg stays on the holes of its *type*, and a move jumps over each hole once at most. A jump
//! *gains* the weight of the peg that it takes, plus the height that it climbs. A type's *haul* is
//! the sum, over the holes, of its best gain over that hole or 0. The climbs of a move add up to the
//! height of its last hole less that of its first. So with *level* for a hole's weight plus its
//! height, the weight of the pegs falls by at most
//!
//! ```text
//! level of the first hole − lowest level of its type + haul of its type
//! ```
//!
//! A peg from outside a full Merson region can neither land in it nor jump across it. So the only
//! regions that a move opens are those that hold its first hole, and not the hole on which it first
//! lands. The checker confirms that the unit covers all this for every first jump.
//!
//! Every number is read as 32 bits, and there are fewer than 2^23 of them, so no `i64` overflows.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::case::Case;
use super::closing::free_jumps;
use super::flaw::{Flaw, at_most, require};
use super::json;
use super::limits::CheckLimits;
use super::symmetries::image;
use super::words::{JumpMask, PegWords, PlayDirection};
use crate::rules::{Board, Hole, Jump, Position};
use crate::sorting::Arrange;
use crate::theory::Outline;

const MOST_REGIONS: usize = 1 << 16;
/// The jumps that are followed between two looks at the clock.
const JUMPS_PER_CHECK: usize = 1 << 12;

/// The numbers that define a total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PotentialTerms {
    /// The most that one move takes off the total.
    pub unit: u32,
    /// The weight of a peg on each hole.
    pub weights: Vec<i32>,
    /// The height of each hole, which serves only to show that the unit is large enough.
    pub heights: Vec<i32>,
    /// The Merson regions that count while they are full.
    #[serde(deserialize_with = "json::objects")]
    pub regions: Vec<WeightedRegion>,
}

/// A set of holes that no jump crosses from outside to outside, and what it weighs while it is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeightedRegion {
    /// The holes of the region.
    pub holes: Position,
    /// What the region adds to the total.
    pub weight: u32,
}

impl PotentialTerms {
    /// The greatest total that a position which fits `outline` can have.
    pub(super) fn greatest_total(&self, outline: &Outline) -> i64 {
        let can_be_full = |region: &&WeightedRegion| {
            (region.holes & outline.empty).is_empty()
                && (region.holes | outline.full).count() <= outline.most
        };
        let regions = self.regions.iter().filter(can_be_full).map(|it| i64::from(it.weight));
        outline.heaviest(|hole| self.weights[hole].into()) as i64 + regions.sum::<i64>()
    }

    /// Whether every position has the same total as its image under a symmetry.
    fn is_kept_by(&self, images: &[Hole]) -> bool {
        let turn = |it: &WeightedRegion| WeightedRegion { holes: image(images, it.holes), ..*it };
        let mut both = [self.regions.clone(), self.regions.iter().map(turn).collect()];
        both.iter_mut().for_each(|regions| regions.arrange());
        both[0] == both[1] && images.iter().map(|&hole| &self.weights[hole]).eq(&self.weights)
    }
}

/// A potential that has passed the check, ready to weigh positions and to follow moves.
pub struct CheckedPotential<const N: usize> {
    /// The most that one move takes off the total.
    pub unit: i64,
    weights: Vec<i64>,
    regions: Vec<(PegWords<N>, i64)>,
    /// For each hole, the regions that hold it.
    regions_around: Vec<Vec<(PegWords<N>, i64)>>,
    /// For each direction and each hole, what a peg there can do.
    movers: [Vec<Mover<N>>; 2],
}

/// The free jumps that a peg on one hole can play, or can take back.
#[derive(Clone)]
struct Mover<const N: usize> {
    hops: Vec<Hop<N>>,
    /// The least waste of a move that is followed from this hole, regions aside.
    least_waste: i64,
}

#[derive(Clone, Copy)]
struct Hop<const N: usize> {
    mask: JumpMask<N>,
    lands_on: Hole,
    /// What the hop adds to the weight of the pegs.
    weight_change: i64,
    /// How far the jump's gain falls short of its part in the haul. All of that is wasted.
    shortfall: i64,
}

/// A position in a move, after one of its jumps.
#[derive(Clone, Copy)]
pub struct Landing<const N: usize> {
    /// The position.
    pub pegs: PegWords<N>,
    /// The total of the position.
    pub total: i64,
    /// The waypoints that were met before the jump.
    pub met: usize,
}

/// Judges a [`Landing`]. To let the move go on, it gives the waypoints that are met by now.
pub type LandingCheck<'a, const N: usize> = dyn Fn(Landing<N>) -> Result<Option<usize>, Flaw> + 'a;

impl<const N: usize> CheckedPotential<N> {
    /// Checks the regions and the unit of `given`, and that `symmetries` keep its totals.
    pub fn new(
        given: &PotentialTerms,
        case: &Case,
        symmetries: &[Vec<Hole>],
        limits: &mut CheckLimits,
    ) -> Result<Self, Flaw> {
        let (board, unit) = (case.board(), i64::from(given.unit));
        let holes = board.holes().len();
        let has_every_hole = given.weights.len() == holes && given.heights.len() == holes;
        require!(has_every_hole, "its potential is for another board");
        at_most(MOST_REGIONS, given.regions.len(), "regions")?;
        let mut regions_around = vec![Vec::new(); holes];
        for &WeightedRegion { holes, weight } in &given.regions {
            limits.check()?;
            limits.spend(2 * (holes.count() + 1) * size_of::<(PegWords<N>, i64)>())?;
            let crosses =
                |it: &Jump| holes.has(it.over) && !holes.has(it.from) && !holes.has(it.to);
            require!(!board.jumps().iter().any(crosses), "{holes:?} is not a Merson region");
            for hole in holes.pegs() {
                regions_around[hole].push((PegWords::of(holes), i64::from(weight)));
            }
        }
        for (number, images) in (1..).zip(symmetries) {
            limits.check()?;
            require!(given.is_kept_by(images), "symmetry {number} changes its potential");
        }

        let types = peg_types(board);
        let weights: Vec<i64> = given.weights.iter().map(|&weight| weight.into()).collect();
        let height = |hole: Hole| i64::from(given.heights[hole]);
        let level = |hole: Hole| weights[hole] + height(hole);
        let gain = |jump: Jump| weights[jump.over] + height(jump.to) - height(jump.from);
        let mut best_gains: FxHashMap<(Hole, Hole), i64> = FxHashMap::default();
        for &jump in board.jumps() {
            let best = best_gains.entry((types[jump.from], jump.over)).or_insert(0);
            *best = gain(jump).max(*best);
        }
        let (mut hauls, mut lowest_levels) = (vec![0; holes], vec![i64::MAX; holes]);
        for (&(peg_type, _), gain) in &best_gains {
            hauls[peg_type] += gain;
        }
        for hole in board.holes() {
            lowest_levels[types[hole]] = level(hole).min(lowest_levels[types[hole]]);
        }
        let above_lowest = |hole: Hole| level(hole) - lowest_levels[types[hole]];
        let most_off_pegs = |hole: Hole| above_lowest(hole) + hauls[types[hole]];
        for &Jump { from, over, to } in board.jumps() {
            let landing = PegWords::of(Position::lone(to));
            let opened = regions_around[from].iter().filter(|(region, _)| !region.fills(landing));
            let most_off = most_off_pegs(from) + opened.map(|(_, weight)| weight).sum::<i64>();
            require!(
                most_off <= unit,
                "a move that begins [{from}, {over}, {to}] may take {most_off} off the total, \
                 and the unit is {unit}"
            );
        }

        let movers = [PlayDirection::ToGoal, PlayDirection::ToStart].map(|direction| {
            let mover = |hole| match direction {
                PlayDirection::ToGoal => {
                    Mover { hops: vec![], least_waste: unit - most_off_pegs(hole) }
                }
                PlayDirection::ToStart => Mover { hops: vec![], least_waste: above_lowest(hole) },
            };
            let mut movers: Vec<Mover<N>> = board.holes().map(mover).collect();
            for jump in free_jumps(case) {
                let loss = weights[jump.from] + weights[jump.over] - weights[jump.to];
                let (leaves, lands_on) = direction.path(jump);
                movers[leaves].hops.push(Hop {
                    mask: JumpMask::new(jump, direction),
                    lands_on,
                    weight_change: if direction == PlayDirection::ToGoal { -loss } else { loss },
                    shortfall: best_gains[&(types[jump.from], jump.over)] - gain(jump),
                });
            }
            movers
        });
        let regions = given.regions.iter().map(|it| (PegWords::of(it.holes), it.weight.into()));
        Ok(Self { unit, weights, regions: regions.collect(), regions_around, movers })
    }

    /// The total of `pegs`.
    pub fn total(&self, pegs: PegWords<N>) -> i64 {
        let of_pegs: i64 = pegs.position().pegs().map(|hole| self.weights[hole]).sum();
        of_pegs + weigh_full(&self.regions, pegs)
    }

    /// Gives `check` the far end of each move of free jumps from `origin`, or into it. It may leave
    /// out a move that wastes more than `most_waste`, and leaves out no other.
    pub fn follow_moves(
        &self,
        origin: Landing<N>,
        direction: PlayDirection,
        most_waste: i64,
        limits: &CheckLimits,
        check: &LandingCheck<N>,
    ) -> Result<(), Flaw> {
        let movers = &self.movers[direction as usize];
        let mut follower = MoveFollower { potential: self, movers, limits, check, jumps: 0 };
        for hole in origin.pegs.position().pegs() {
            if movers[hole].hops.iter().any(|hop| hop.mask.apply(origin.pegs).is_some()) {
                // Lifting the peg opens these regions. Played forwards, a move that opens them
                // wastes that much less; taken back, a move that filled them wasted that much more.
                let opened = weigh_full(&self.regions_around[hole], origin.pegs);
                let waste = if direction == PlayDirection::ToGoal { -opened } else { opened };
                let lifted = Landing { total: origin.total - opened, ..origin };
                follower.go_on(lifted, hole, most_waste - movers[hole].least_waste - waste)?;
            }
        }
        Ok(())
    }
}

/// Follows the moves from one position, depth first.
struct MoveFollower<'a, const N: usize> {
    potential: &'a CheckedPotential<N>,
    movers: &'a [Mover<N>],
    limits: &'a CheckLimits<'a>,
    check: &'a LandingCheck<'a, N>,
    jumps: usize,
}

impl<const N: usize> MoveFollower<'_, N> {
    /// Follows each jump of the peg on `hole`, while the shortfalls stay within `spare`. The total
    /// of `here` leaves out the regions that hold that peg.
    fn go_on(&mut self, here: Landing<N>, hole: Hole, spare: i64) -> Result<(), Flaw> {
        for hop in &self.movers[hole].hops {
            let Some(pegs) = hop.mask.apply(here.pegs).filter(|_| hop.shortfall <= spare) else {
                continue;
            };
            self.jumps += 1;
            if self.jumps.is_multiple_of(JUMPS_PER_CHECK) {
                self.limits.check()?;
            }
            let total = here.total + hop.weight_change;
            let filled = weigh_full(&self.potential.regions_around[hop.lands_on], pegs);
            if let Some(met) = (self.check)(Landing { pegs, total: total + filled, met: here.met })?
            {
                self.go_on(Landing { pegs, total, met }, hop.lands_on, spare - hop.shortfall)?;
            }
        }
        Ok(())
    }
}

/// The weight of those of `regions` that are full.
fn weigh_full<const N: usize>(regions: &[(PegWords<N>, i64)], pegs: PegWords<N>) -> i64 {
    regions.iter().map(|&(region, weight)| weight * i64::from(pegs.fills(region))).sum()
}

/// The type of each hole, as the lowest hole that a peg on it could reach if pegs were where needed.
fn peg_types(board: &Board) -> Vec<Hole> {
    let mut types: Vec<Hole> = board.holes().collect();
    for first in board.holes() {
        let mut open = vec![first];
        while let Some(hole) = open.pop() {
            for jump in board.jumps_from(hole) {
                if types[jump.to] > types[first] {
                    types[jump.to] = types[first];
                    open.push(jump.to);
                }
            }
        }
    }
    types
}
