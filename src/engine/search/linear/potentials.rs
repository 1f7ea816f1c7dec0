//! Proposes the weights of a [potential](crate::search::prune::potential) that sets two groups of
//! positions as many moves apart as it can.

use std::collections::BTreeMap;

use super::simplex::{ProgramStatus, Simplex};
use crate::rules::{Board, Position};
use crate::search::prune::potential::{PotentialWeights, peg_types};
use crate::search::{Budget, Stop};
use crate::sorting::Arrange;

/// The most that a peg may weigh, in moves. 2 did better than 1.3 on the French, diamond and
/// Wiegleb boards; with no limit any pagoda that parts the groups would be infinitely heavy.
const HEAVIEST: f64 = 2.0;
/// A cost on every weight, so that those which make no difference stay 0. Not tuned.
const THRIFT: f64 = 1e-3;

/// About how many cells of the tableau [`separating`] visits.
pub fn work(board: &Board, regions: usize) -> u64 {
    let (holes, jumps) = (board.holes().len() as u64, board.jumps().len() as u64);
    let (rows, columns) = (holes + 2 * jumps, 4 * holes + jumps / 2 + regions as u64);
    rows * rows * columns
}

/// What a potential gives weights to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weighed {
    RegionsOnly,
    RegionsAndPegs,
}

/// The weights that are heaviest on what one group of positions has more of than the other.
/// `surplus` says how much more often a set of holes is full in the first group.
pub fn separating(
    board: &Board,
    regions: &[Position],
    weighed: Weighed,
    surplus: &dyn Fn(Position) -> f64,
    budget: &Budget,
) -> Result<Option<PotentialWeights>, Stop> {
    let types = peg_types(board);

    // 1. The unknowns are the terms of the proof in `prune/potential.rs`, with one move as the unit:
    //    the weight and the height of each hole, the weight of each region, each type's best gain
    //    over each hole, and each type's lowest level. The costs reward weight on the surplus.
    let mut unknowns = Vec::new();
    let mut unknown = |cost: f64, most: f64| {
        unknowns.push((cost, 0.0..=most));
        unknowns.len() - 1
    };
    // A peg's weight is the first of two unknowns less the second.
    let heaviest = if weighed == Weighed::RegionsAndPegs { HEAVIEST } else { 0.0 };
    let pegs = board.holes().map(|hole| surplus(Position::lone(hole)));
    let pegs: Vec<_> =
        pegs.map(|more| [-more, more].map(|cost| unknown(THRIFT + cost, heaviest))).collect();
    let heights: Vec<_> = board.holes().map(|_| unknown(0.0, f64::INFINITY)).collect();
    let region_weights: Vec<_> =
        regions.iter().map(|&it| unknown(THRIFT - surplus(it), HEAVIEST)).collect();
    let (mut best_gains, mut lowest) = (BTreeMap::new(), BTreeMap::new());
    for jump in board.jumps() {
        let peg_type = types[jump.from];
        best_gains.entry((peg_type, jump.over)).or_insert_with(|| unknown(0.0, f64::INFINITY));
        lowest.entry(peg_type).or_insert_with(|| unknown(0.0, f64::INFINITY));
    }

    let mut program = Simplex::new(unknowns, budget);
    let weight = |hole: usize| [(pegs[hole][0], 1.0), (pegs[hole][1], -1.0)];

    // 2. No jump gains more than its type's best gain over that hole:
    //    weight(over) + height(to) − height(from) − best gain ≤ 0.
    for jump in board.jumps() {
        let climb = [(heights[jump.to], 1.0), (heights[jump.from], -1.0)];
        let best = (best_gains[&(types[jump.from], jump.over)], -1.0);
        let terms = weight(jump.over).into_iter().chain(climb).chain([best]);
        program.require(terms, f64::NEG_INFINITY..=0.0)?;
    }
    for hole in board.holes().filter(|&hole| !board.jumps_from(hole).is_empty()) {
        // 3. No hole is below the lowest level of its type. That is,
        //    weight + height − lowest ≥ 0.
        let level = weight(hole).into_iter().chain([(heights[hole], 1.0)]);
        let above_lowest = level.chain([(lowest[&types[hole]], -1.0)]);
        program.require(above_lowest.clone(), 0.0..=f64::INFINITY)?;

        // 4. No move from this hole takes off more than the unit, whichever regions its first jump
        //    opens: level − lowest + the type's best gains + the opened regions' weights ≤ 1.
        let haul = best_gains.range((types[hole], 0)..(types[hole] + 1, 0)).map(|(_, &gain)| gain);
        let regions_opened = |to: usize| -> Vec<usize> {
            let opens = |at: &usize| regions[*at].has(hole) && !regions[*at].has(to);
            (0..regions.len()).filter(opens).map(|at| region_weights[at]).collect()
        };
        let mut openings: Vec<_> =
            board.jumps_from(hole).iter().map(|it| regions_opened(it.to)).collect();
        openings.arrange();
        openings.dedup();
        for opened in openings {
            let rest = haul.clone().chain(opened).map(|unknown| (unknown, 1.0));
            program.require(above_lowest.clone().chain(rest), f64::NEG_INFINITY..=1.0)?;
        }
    }
    Ok(matches!(program.solve(&mut 0)?, ProgramStatus::Optimal).then(|| PotentialWeights {
        pegs: board.holes().map(|hole| program.total(weight(hole))).collect(),
        heights: heights.iter().map(|&height| program.value(height)).collect(),
        regions: regions
            .iter()
            .zip(&region_weights)
            .map(|(&region, &weight)| (region, program.value(weight)))
            .collect(),
    }))
}
