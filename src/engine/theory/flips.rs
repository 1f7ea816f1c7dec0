//! Short sequences of Charosh's flips between equivalent positions.
//!
//! Flips commute and each undoes itself, so a sequence is a set of lines that sums to the
//! difference over GF(2). The smallest such set is hard to find in general. A beam decides the
//! lines one by one and is exact on boards as small as the English.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::rules::{Board, Hole, MAX_HOLES, Position};
use crate::sorting::Arrange;

/// The most states that one pass over the lines may keep in all.
const EFFORT: usize = 24_000;

/// Three holes in a line, on which pegs and empty holes are swapped.
pub type Flip = [Hole; 3];

/// `position` after one flip.
pub fn flipped(position: Position, flip: Flip) -> Position {
    flip.into_iter().fold(position, Position::toggled)
}

/// A position and flips to play on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flips {
    /// The first position.
    pub from: Position,
    /// The flips in order.
    pub flips: Vec<Flip>,
}

impl Flips {
    /// Few flips from one position to the other, fullest triples first; `None` if they are not equivalent.
    pub fn between(board: &Board, from: Position, to: Position) -> Option<Self> {
        let difference = from ^ to;
        let middle = centre(board, difference);
        // What a sweep cannot cancel, it pushes ahead of itself, so the direction matters.
        let sweeps: [&dyn Fn(Hole) -> f64; 3] =
            [&|hole| hole as f64, &|hole| board.point(hole)[0], &|hole| {
                -distance(board.point(hole), middle)
            }];
        let mut best: Option<Vec<Flip>> = None;
        for place in sweeps {
            let mut lines = board.triples().to_vec();
            let first = |line: &Flip| line.map(place).into_iter().fold(f64::MAX, f64::min);
            lines.arrange_by(|a, b| first(a).total_cmp(&first(b)));
            let chosen = choose(&lines, from, difference)?;
            if best.as_ref().is_none_or(|best| chosen.len() < best.len()) {
                best = Some(chosen);
            }
            if best.as_ref()?.len() == difference.count().div_ceil(3) {
                break;
            }
        }
        Some(Self { from, flips: fullest_first(from, best?) })
    }

    /// The position after the first `count` flips.
    pub fn after(&self, count: usize) -> Position {
        self.flips.iter().copied().take(count).fold(self.from, flipped)
    }

    /// The position after all the flips.
    pub fn end(&self) -> Position {
        self.after(self.flips.len())
    }
}

/// How many of the flip's holes hold a peg.
pub(super) fn pegs_on(position: Position, flip: Flip) -> usize {
    flip.into_iter().filter(|&hole| position.has(hole)).count()
}

/// The mean of the points of `holes`.
pub(super) fn centre(board: &Board, holes: Position) -> [f64; 3] {
    let count = holes.count().max(1) as f64;
    [0, 1, 2].map(|axis| holes.pegs().map(|hole| board.point(hole)[axis]).sum::<f64>() / count)
}

/// The square of the distance between two points.
pub(super) fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum()
}

/// Orders flips as a person would: the one that clears most pegs, then in reading order.
fn fullest_first(mut position: Position, mut waiting: Vec<Flip>) -> Vec<Flip> {
    waiting.arrange();
    let mut ordered = Vec::new();
    while let Some(next) =
        (0..waiting.len()).min_by_key(|&index| Reverse(pegs_on(position, waiting[index])))
    {
        let flip = waiting.remove(next);
        position = flipped(position, flip);
        ordered.push(flip);
    }
    ordered
}

/// A basis of the sums of lines. Each basis line is known by a hole, so a sum of them is a `Position`.
struct LineBasis(Vec<Option<(Position, Position)>>);

impl LineBasis {
    /// Splits `holes` into what the basis cannot make, and the basis lines that make the rest.
    fn reduce(&self, mut holes: Position) -> (Position, Position) {
        let mut sum = Position::EMPTY;
        while let Some((row, lines)) = holes.pegs().next().and_then(|first| self.0[first]) {
            (holes, sum) = (holes ^ row, sum ^ lines);
        }
        (holes, sum)
    }

    /// Gives the line as a sum of basis lines, and its own hole if it had to join them.
    fn add(&mut self, line: Flip) -> (Position, Option<Hole>) {
        let (left, sum) = self.reduce(line.into_iter().collect());
        let Some(own) = left.pegs().next() else { return (sum, None) };
        self.0[own] = Some((left, sum.toggled(own)));
        (Position::lone(own), Some(own))
    }
}

#[derive(Clone, Copy)]
struct PartialFlips {
    /// The holes that still differ.
    left: Position,
    /// The holes that are still to be changed, as a sum of basis lines.
    owed: Position,
    /// Flips so far, and then how many of them are lopsided, since even ones read better.
    cost: (usize, usize),
    /// The latest line taken, as an index into the trail.
    last: Option<usize>,
}

/// Chooses a short list of `lines` that sum to `difference`.
fn choose(lines: &[Flip], from: Position, difference: Position) -> Option<Vec<Flip>> {
    // With the basis taken from the end, a basis line is the last chance to pay its part of the debt.
    let mut basis = LineBasis(vec![None; MAX_HOLES]);
    let sums: Vec<_> = lines.iter().rev().map(|&line| basis.add(line)).collect();
    let (stray, owed) = basis.reduce(difference);
    if !stray.is_empty() {
        return None;
    }
    let width = EFFORT / lines.len().max(1) + 1;
    let mut trail: Vec<(Flip, Option<usize>)> = Vec::new();
    let mut beam = vec![PartialFlips { left: difference, owed, cost: (0, 0), last: None }];
    for (&line, &(sum, own)) in lines.iter().zip(sums.iter().rev()) {
        let lopsided = usize::from(from.has(line[0]) != from.has(line[2]));
        let mut take = |partial: &PartialFlips| {
            trail.push((line, partial.last));
            PartialFlips {
                left: flipped(partial.left, line),
                owed: partial.owed ^ sum,
                cost: (partial.cost.0 + 1, partial.cost.1 + lopsided),
                last: Some(trail.len() - 1),
            }
        };
        if let Some(own) = own {
            beam.iter_mut().filter(|at| at.owed.has(own)).for_each(|at| *at = take(at));
        } else {
            let taken: Vec<PartialFlips> = beam.iter().map(take).collect();
            beam.extend(taken);
            beam = cheapest(beam, width);
        }
    }
    let last = beam.iter().min_by_key(|partial| partial.cost)?.last;
    Some(std::iter::successors(last, |&at| trail[at].1).map(|at| trail[at].0).collect())
}

/// The `width` most promising of `beam`, with only the cheapest way to each difference.
fn cheapest(mut beam: Vec<PartialFlips>, width: usize) -> Vec<PartialFlips> {
    beam.arrange_by_key(|partial| (3 * partial.cost.0 + partial.left.count(), partial.cost));
    let mut seen = FxHashSet::default();
    beam.into_iter().filter(|partial| seen.insert(partial.left)).take(width).collect()
}
