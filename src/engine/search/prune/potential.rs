//! A lower bound on moves, from a total that no move lowers by more than a unit.
//!
//! The total has a weight for each peg and for each full Merson region. A move's *waste* is the
//! unit less what it takes off the total, and is never negative. Barker and Korf's bound is the
//! case of a unit for each corner and a share of one for each peg of a type that corners cannot take.
//!
//! # Why no move takes off more than a unit
//!
//! A peg stays on the holes of its *type*, and a move takes each peg once at most. Give each hole
//! any *height*. A jump *gains* the weight of the peg that it takes, plus the height that it
//! climbs. A type's *haul* is the sum, over the holes that it can jump over, of its best gain
//! there or 0. The climbs of a move add up to the height of its last hole less that of its first,
//! so with *level* for a hole's weight plus its height, the pegs' weight falls by at most
//!
//! ```text
//! level of the first hole − lowest level of its type + haul of its type
//! ```
//!
//! A full region loses a peg only to a move that starts inside it, and it cannot hold the hole on
//! which that move first lands. The unit is at least the most that these come to for any first
//! jump. It is worked out here in whole numbers, so the bound holds whatever weights are proposed.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::proof::{PotentialTerms, WeightedRegion};
use crate::rules::{Board, Hole, Jump, Position};
use crate::search::model::bits::{Bits, byte_table};
use crate::search::model::compiled::Compiled;
use crate::search::model::tables::Direction::{self, Backward, Forward};
use crate::search::model::task::Task;

/// A move in whole numbers, for each symmetry. Not tuned: fine enough that rounding costs little.
const SCALE: f64 = 1024.0;

/// Each hole's type, as the first of the holes to which a peg on it could ever go.
pub fn peg_types(board: &Board) -> Vec<Hole> {
    let mut types: Vec<Option<Hole>> = vec![None; board.holes().len()];
    for first in board.holes() {
        let mut open = vec![first];
        while let Some(hole) = open.pop() {
            if types[hole].is_none() {
                types[hole] = Some(first);
                open.extend(board.jumps_from(hole).iter().map(|jump| jump.to));
            }
        }
    }
    types.into_iter().flatten().collect()
}

/// A proposal for a potential, in moves.
#[derive(Clone)]
pub struct PotentialWeights {
    /// The weight of a peg on each hole.
    pub pegs: Vec<f64>,
    /// The height of each hole.
    pub heights: Vec<f64>,
    /// Merson regions, and no other sets of holes. A negative weight is taken as 0.
    pub regions: Vec<(Position, f64)>,
}

/// What a move has wasted, part of the way through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waste {
    /// The whole waste if the move ends here, but for the regions that its end fills or opens.
    so_far: i32,
    /// No way to end the move, here or later, wastes less than this.
    pub least: i32,
}

/// A total for each position, the same for its images under the problem's symmetries.
pub struct Potential<B> {
    /// No move lowers the total by more.
    pub unit: i32,
    /// The whole numbers that define the total, as a certificate gives them.
    pub terms: PotentialTerms,
    by_byte: Vec<[i32; 256]>,
    regions: Vec<(B, i32)>,
    /// By hole: the regions that hold it.
    around: Vec<Vec<(B, i32)>>,
    /// By direction and hole: the least waste of a move that begins there, but for regions.
    openings: [Vec<i32>; 2],
    /// By jump: what it adds to the waste.
    steps: Vec<Waste>,
}

impl Potential<Position> {
    /// The potential of `weights`, for positions of any width. It is compiled only once.
    fn of_any_width(task: &Task, weights: &PotentialWeights) -> Self {
        let (board, group) = (task.board(), &task.group);
        let whole = |weight: f64| (weight * SCALE).round() as i32;
        let summed = |by_hole: &[f64]| -> Vec<i32> {
            let sum = |hole| group.iter().map(|it| whole(by_hole[it.hole(hole)])).sum();
            board.holes().map(sum).collect()
        };
        let (pegs, heights) = (summed(&weights.pegs), summed(&weights.heights));
        let mut regions: BTreeMap<Position, i32> = BTreeMap::new();
        for &(region, weight) in weights.regions.iter().filter(|(_, weight)| whole(*weight) > 0) {
            for symmetry in group {
                *regions.entry(symmetry.position(region)).or_default() += whole(weight);
            }
        }
        let mut around = vec![Vec::new(); pegs.len()];
        for (&region, &weight) in &regions {
            region.pegs().for_each(|hole| around[hole].push((region, weight)));
        }

        // Over all the board's jumps, so that the unit holds for a restricted last move too.
        let types = peg_types(board);
        let gain = |jump: Jump| pegs[jump.over] + heights[jump.to] - heights[jump.from];
        let mut best_gains: FxHashMap<(Hole, Hole), i32> = FxHashMap::default();
        for &jump in board.jumps() {
            let best = best_gains.entry((types[jump.from], jump.over)).or_default();
            *best = gain(jump).max(*best);
        }
        let (mut hauls, mut lowest) = (vec![0; pegs.len()], vec![i32::MAX; pegs.len()]);
        best_gains.iter().for_each(|(&(peg_type, _), gain)| hauls[peg_type] += gain);
        let level = |hole: Hole| pegs[hole] + heights[hole];
        board.holes().for_each(|hole| lowest[types[hole]] = level(hole).min(lowest[types[hole]]));
        let above_lowest = |hole: Hole| level(hole) - lowest[types[hole]];
        let most_off_pegs = |hole: Hole| above_lowest(hole) + hauls[types[hole]];
        let most_off = |jump: &Jump| {
            let opened = around[jump.from].iter().filter(|(it, _)| !it.has(jump.to));
            most_off_pegs(jump.from) + opened.map(|(_, weight)| weight).sum::<i32>()
        };
        let unit = board.jumps().iter().map(most_off).fold(whole(group.len() as f64), i32::max);

        let step = |&jump: &Jump| Waste {
            so_far: pegs[jump.to] - pegs[jump.from] - pegs[jump.over],
            least: best_gains[&(types[jump.from], jump.over)] - gain(jump),
        };
        let table = |pegs: &[i32]| byte_table(0, |sum, bit| sum + pegs.get(bit).unwrap_or(&0));
        let weighted =
            |(&holes, &weight): (_, &i32)| WeightedRegion { holes, weight: weight as u32 };
        Self {
            unit,
            terms: PotentialTerms {
                unit: unit as u32,
                weights: pegs.clone(),
                heights: heights.clone(),
                regions: regions.iter().map(weighted).collect(),
            },
            by_byte: pegs.chunks(8).map(table).collect(),
            regions: regions.into_iter().collect(),
            openings: [
                board.holes().map(|hole| unit - most_off_pegs(hole)).collect(),
                board.holes().map(above_lowest).collect(),
            ],
            steps: task.jumps.iter().map(step).collect(),
            around,
        }
    }
}

impl<B: Bits> Potential<B> {
    /// The sum of the images of `weights`, in whole numbers.
    pub fn new(compiled: &Compiled<B>, weights: &PotentialWeights) -> Self {
        let Potential { unit, terms, by_byte, regions, around, openings, steps } =
            Potential::of_any_width(compiled.task, weights);
        let packed = |regions: Vec<(Position, i32)>| {
            Vec::from_iter(regions.iter().map(|&(region, weight)| (B::pack(region), weight)))
        };
        let (regions, around) = (packed(regions), around.into_iter().map(packed).collect());
        Self { unit, terms, by_byte, regions, around, openings, steps }
    }

    /// The most memory that making and keeping one takes, with this many regions.
    pub fn size(board: &Board, regions: usize) -> usize {
        256 * board.holes().len() + 64 * board.jumps().len() + regions * (256 + 16 * size_of::<B>())
    }

    /// The waste of reaching `position` in so many `moves`, but for a constant. No move lowers it,
    /// and at any position of a game the keys of the two directions add up to a unit for each move.
    #[inline(always)]
    pub fn key(&self, direction: Direction, position: B, moves: usize) -> i32 {
        let mut total = weigh_full(&self.regions, position);
        for (byte, table) in self.by_byte.iter().enumerate() {
            total += table[position.byte(byte)];
        }
        moves as i32 * self.unit + if direction == Forward { total } else { -total }
    }

    /// The waste with which a move from `position` begins, or one is taken back, by the peg on `hole`.
    #[inline(always)]
    pub fn begin(&self, direction: Direction, position: B, hole: Hole) -> Waste {
        let full = weigh_full(&self.around[hole], position);
        let regions = if direction == Forward { -full } else { full };
        Waste {
            so_far: self.unit + regions,
            least: self.openings[direction as usize][hole] + regions,
        }
    }

    /// The waste once the move has gone on by `jump`. A gain that it falls short of is lost for good.
    #[inline(always)]
    pub fn step(&self, waste: Waste, jump: usize) -> Waste {
        let step = self.steps[jump];
        Waste { so_far: waste.so_far + step.so_far, least: waste.least + step.least }
    }

    /// The whole waste of a move that stops on `hole`, in `position`.
    #[inline(always)]
    pub fn end(&self, waste: Waste, direction: Direction, position: B, hole: Hole) -> i32 {
        let full = weigh_full(&self.around[hole], position);
        waste.so_far + if direction == Backward { -full } else { full }
    }
}

#[inline(always)]
fn weigh_full<B: Bits>(regions: &[(B, i32)], position: B) -> i32 {
    let mut total = 0;
    for &(region, weight) in regions {
        total += weight * i32::from(position.covers(region));
    }
    total
}
