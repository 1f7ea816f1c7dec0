//! Charosh's method: flip from the start to the goal, or reduce both to show that it cannot be done.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::flips::{centre, distance, pegs_on};
use super::{ClassMember, Classes, Flips, flipped};
use crate::rules::{Board, Hole, Pattern, Position};
use crate::sorting::Arrange;

/// What flips make of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transformation {
    /// These flips lead from the start to a position that meets the goal.
    Equivalent(Flips),
    /// No flips lead to the goal. Each class has one simplest form, and the two sides reduce to different ones.
    Apart {
        /// From the start to its simplest form.
        start: Flips,
        /// From the goal to its simplest form, where the goal is one fixed position.
        goal: Option<Flips>,
    },
    /// The board has too many classes to tell. The flips lead to the start's simplest form.
    Unknown(Flips),
}

/// Flips from `start` to the goal, or the proof that there are none.
pub fn transform(board: &Board, start: Position, goal: Pattern) -> Transformation {
    let classes = Classes::of(board);
    let cleared = clear_towards(board, start, goal);
    let target = classes.meeting(board, cleared, goal);
    if let ClassMember::Found(target) = target {
        // A lone peg in the middle of the start is often nearer than the one that clearing leaves.
        let central = goal
            .is_any_lone_peg()
            .then(|| nearest(board, classes.finishes(start), centre(board, start)))
            .flatten()
            .map(Position::lone)
            .filter(|&central| central != target);
        let routes = central.into_iter().chain([target]);
        let routes = routes.filter_map(|target| Flips::between(board, start, target));
        if let Some(flips) = routes.min_by_key(|route| route.flips.len()) {
            return Transformation::Equivalent(flips);
        }
    }
    let reduce = |from| {
        Flips::between(board, from, simplest_form(board, &classes, from))
            .unwrap_or(Flips { from, flips: Vec::new() })
    };
    match target {
        ClassMember::Unknown => Transformation::Unknown(reduce(start)),
        _ => Transformation::Apart { start: reduce(start), goal: goal.position().map(reduce) },
    }
}

/// The fewest pegs that are equivalent to `position`, close together near the board's centre.
/// Two positions have the same simplest form exactly when they are equivalent.
pub fn simplest_form(board: &Board, classes: &Classes, position: Position) -> Position {
    let class = classes.class(position);
    if class.is_empty() {
        return class;
    }
    let middle = centre(board, board.full());
    if let Some(hole) = nearest(board, classes.finishes(class), middle) {
        return Position::lone(hole);
    }
    let mut by_term: FxHashMap<Position, Vec<Hole>> = FxHashMap::default();
    board.holes().for_each(|hole| by_term.entry(classes.terms()[hole]).or_default().push(hole));
    let pairs = board.holes().flat_map(|first| {
        let partners = by_term.get(&(class ^ classes.terms()[first]));
        partners.into_iter().flatten().map(move |&second| [first, second])
    });
    let spread = |pair: &[Hole; 2]| {
        let [a, b] = pair.map(|hole| board.point(hole));
        [distance(a, b), distance(a, middle) + distance(b, middle)].map(rounded)
    };
    pairs.min_by_key(spread).map_or_else(|| classes.lightest(class), Position::from_iter)
}

/// The hole nearest the middle of the board, if one is nearer than all the others.
pub fn central_hole(board: &Board) -> Option<Hole> {
    let middle = centre(board, board.full());
    let best = nearest(board, board.full(), middle)?;
    let remoteness = |hole| rounded(distance(board.point(hole), middle));
    board.holes().all(|hole| hole == best || remoteness(hole) > remoteness(best)).then_some(best)
}

fn nearest(board: &Board, holes: Position, point: [f64; 3]) -> Option<Hole> {
    holes.pegs().min_by_key(|&hole| rounded(distance(board.point(hole), point)))
}

/// A distance as a whole number, so that equal distances compare equal.
fn rounded(distance: f64) -> u64 {
    (distance * 1024.0).round() as u64
}

/// Flips pegs away, from the rim inwards, until an open goal is met or no flip helps.
fn clear_towards(board: &Board, mut position: Position, goal: Pattern) -> Position {
    if goal.position().is_some() {
        return position;
    }
    let least = goal.fewest_pegs();
    let middle = centre(board, position);
    let mut lines = board.triples().to_vec();
    lines.arrange_by_key(|line| Reverse(rounded(distance(board.point(line[1]), middle))));
    while !goal.is_met(board, position) {
        let spare = position.count().saturating_sub(least);
        // Flipping three pegs removes three, and flipping two removes one.
        let holding = |pegs| lines.iter().copied().find(|&line| pegs_on(position, line) == pegs);
        let mut useful = [(3, 3), (2, 1)].into_iter().filter(|&(_, removed)| removed <= spare);
        let Some(line) = useful.find_map(|(pegs, _)| holding(pegs)) else { break };
        position = flipped(position, line);
    }
    position
}
