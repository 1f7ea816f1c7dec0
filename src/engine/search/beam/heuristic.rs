//! How promising a position looks: compact, and like the end that it heads for.

use crate::rules::{Board, Jump, Position, Problem};
use crate::search::model::bits::Bits;
use crate::search::model::compiled::Compiled;
use crate::search::model::tables::Direction;

/// What one pair of neighbours, a peg and an empty hole, adds to a score. It only sets
/// the scale, fine enough for the other terms to be rounded.
const PERIMETER: i32 = 4;

/// What a score counts beside the perimeter, on its scale.
#[derive(Clone, Copy, Debug)]
pub struct BeamWeights {
    /// The cost of each hole that differs from the end.
    pub figure: f32,
    /// The cost of a peg for each neighbour that its hole lacks, so that the board's edge counts as perimeter.
    pub edge: f32,
    /// The cost of a peg for each step between it and the end's nearest peg.
    pub distance: f32,
}

/// Scores steps in one direction; lower is better. Backwards it looks at the complement.
pub struct Heuristic<B> {
    lens: B,
    /// By jump: the neighbours of its three holes, and the part of its change that no other peg affects.
    steps: Vec<([B; 3], i32)>,
    neighbours: Vec<B>,
    peg_scores: Vec<i32>,
}

impl<B: Bits> Heuristic<B> {
    pub fn new(compiled: &Compiled<B>, direction: Direction, weights: BeamWeights) -> Self {
        let (board, lens) = (compiled.task.board(), compiled.tables.lens(direction));
        let near = neighbours(board);
        let ends = &compiled.origins[direction.opposite() as usize];
        let peg_scores =
            score_each_hole(compiled.task.problem, ends, lens.unpack(), &near, weights);
        let mut heuristic = Self {
            lens,
            steps: Vec::new(),
            peg_scores,
            neighbours: near.into_iter().map(B::pack).collect(),
        };
        for (&jump, &toggle) in compiled.tables.jumps.iter().zip(&compiled.tables.toggles) {
            let Jump { from, over, to } = jump;
            let after = B::pack(Position::lone(to));
            let around = [from, over, to]
                .map(|hole| heuristic.neighbours[hole] & (toggle ^ compiled.tables.full));
            heuristic.steps.push((
                around,
                heuristic.score(after ^ lens) - heuristic.score(toggle ^ after ^ lens),
            ));
        }
        heuristic
    }

    pub fn score(&self, position: B) -> i32 {
        let (seen, mut score) = (position ^ self.lens, 0);
        seen.each_peg(|hole| {
            score +=
                self.peg_scores[hole] - PERIMETER * (seen & self.neighbours[hole]).pegs() as i32
        });
        score
    }

    /// What a step by `jump` adds to the score of `position`.
    #[inline(always)]
    pub fn change(&self, position: B, jump: usize) -> i32 {
        let ([from, over, to], alone) = self.steps[jump];
        let seen = position ^ self.lens;
        alone
            + 2 * PERIMETER
                * ((seen & from).pegs() as i32 + (seen & over).pegs() as i32
                    - (seen & to).pegs() as i32)
    }
}

/// What a peg on each hole adds to the score of a position that is seen through `lens` and heads for
/// `ends`, before its neighbours are taken into account.
fn score_each_hole(
    problem: &Problem,
    ends: &[Position],
    lens: Position,
    near: &[Position],
    weights: BeamWeights,
) -> Vec<i32> {
    let Problem { board, goal, .. } = problem;
    let mut filled = vec![0_u32; near.len()];
    ends.iter().for_each(|&end| (end ^ lens).each_peg(|hole| filled[hole] += 1));

    if ends.is_empty() && !goal.is_anywhere() {
        // Ends that are not listed lie on the pattern's pegs, or else among its free holes.
        let sought = if goal.full().is_empty() { goal.free(board) } else { goal.full() };
        sought.pegs().for_each(|hole| filled[hole] = 1);
    }
    let distances = steps_from(board.holes().filter(|&hole| filled[hole] > 0).collect(), near);
    let most = near.iter().map(Position::count).max().unwrap_or(0);
    let scores = board.holes().map(|hole| {
        let share = filled[hole] as f32 / ends.len().max(1) as f32;
        let extra = weights.figure * (1.0 - 2.0 * share)
            + weights.edge * (most - near[hole].count()) as f32
            + weights.distance * distances[hole] as f32;
        extra.round() as i32 + PERIMETER * near[hole].count() as i32
    });
    scores.collect()
}

/// The holes next to each hole on some line.
pub fn neighbours(board: &Board) -> Vec<Position> {
    let mut near = vec![Position::EMPTY; board.holes().len()];
    for jump in board.jumps() {
        near[jump.from].insert(jump.over);
        near[jump.over].insert(jump.from);
    }
    near
}

/// Each hole's steps from the nearest of `holes`, or 0 where none is joined to it.
pub fn steps_from(holes: Position, near: &[Position]) -> Vec<usize> {
    let mut steps = vec![0; near.len()];
    let (mut seen, mut ring) = (holes, holes);
    for step in 1.. {
        ring = ring.pegs().fold(Position::EMPTY, |next, hole| next | near[hole]).without(seen);
        if ring.is_empty() {
            break;
        }
        ring.pegs().for_each(|hole| steps[hole] = step);
        seen = seen | ring;
    }
    steps
}
