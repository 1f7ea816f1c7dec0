//! Drawings on circles round one centre, which show a graph's rotations.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use super::piece::{Piece, scaled};
use crate::rules::plane::least_distance;
use crate::rules::{Board, Graph, GraphHole, Hole, Layout, Point, automorphism};

/// The most holes for which rotations are looked for: a few more than the 60 corners of a football.
const MOST_HOLES: usize = 64;
/// The most symmetries that are looked through: those of the graph K4,4.
const MOST_SYMMETRIES: usize = 1152;
/// The most rotations that are drawn. Not tuned.
const MOST_ROTATIONS: usize = 4;
/// The most circles in a drawing. Not tuned.
const MOST_RINGS: usize = 12;

/// The drawings that a rotation keeps.
pub(super) fn drawings(piece: &Piece, distances: &[Vec<usize>]) -> Vec<Vec<Point>> {
    let hub = (0..piece.len()).find(|&hole| piece.neighbours[hole].len() + 1 == piece.len());
    let is_complete = 2 * piece.edges.len() == piece.len() * (piece.len() - 1);
    if is_complete {
        return vec![piece.spread(&circle(piece, None))];
    }
    let turned = rotations(piece, distances).into_iter().filter_map(|it| concentric(piece, &it));
    turned.chain(hub.map(|hub| piece.spread(&circle(piece, Some(hub))))).collect()
}

/// Every hole on one circle, with as many neighbours side by side as a walk finds, but for a `hub`
/// in the middle.
pub(super) fn circle(piece: &Piece, hub: Option<Hole>) -> Vec<Point> {
    let order = match hub {
        Some(hub) => piece.walk(hub).split_off(1),
        None => piece.walk(0),
    };
    let radius = (0.5 / (PI / order.len() as f64).sin()).max(f64::from(hub.is_some()));
    let mut points = vec![[0.0; 2]; piece.len()];
    // A star's rays run level and upright, and any other figure stands on a side.
    let first = if hub.is_some() && piece.edges.len() < piece.len() {
        0.0
    } else {
        first_corner(order.len())
    };
    for (step, &hole) in order.iter().enumerate() {
        points[hole] = polar(radius, first + step as f64 / order.len() as f64);
    }
    points
}

/// The angle from the top, in turns, of the first corner of a polygon that stands on a side.
fn first_corner(corners: usize) -> f64 {
    if corners.is_multiple_of(2) { -0.5 / corners as f64 } else { 0.0 }
}

/// The point that is `turns` clockwise from the top.
fn polar(radius: f64, turns: f64) -> Point {
    let (sin, cos) = (TAU * turns).sin_cos();
    [radius * sin, radius * cos]
}

/// The cycles of symmetries that could be rotations: all of one length, except that a hole in
/// the middle may stay in place. The highest orders come first.
fn rotations(piece: &Piece, distances: &[Vec<usize>]) -> Vec<Vec<Vec<Hole>>> {
    let hole = |hole: Hole| GraphHole { name: hole.to_string(), point: [0.0; 2] };
    let holes = (0..piece.len()).map(hole).collect();
    let graph = Graph { holes, edges: Some(piece.edges.clone()), ..Graph::default() };
    let board = Board::new(Layout::Graph(graph)).ok().filter(|_| piece.len() <= MOST_HOLES);
    let group =
        board.and_then(|board| automorphism::all(piece.len(), board.triples(), MOST_SYMMETRIES));
    let mut kinds = BTreeMap::new();
    for images in group.into_iter().flatten() {
        let cycle = |first: Hole| -> Vec<Hole> {
            std::iter::successors(Some(first), |&at| Some(images[at]).filter(|&it| it != first))
                .collect()
        };
        let is_first = |cycle: &Vec<Hole>| cycle.iter().all(|&hole| hole >= cycle[0]);
        let cycles: Vec<Vec<Hole>> = (0..piece.len()).map(cycle).filter(is_first).collect();
        let order = cycles.iter().map(Vec::len).max().unwrap_or(0);
        let in_the_middle: usize = cycles.iter().map(Vec::len).filter(|&it| it < order).sum();
        if order >= 3 && in_the_middle <= 1 && cycles.len() <= MOST_RINGS {
            // Those that move the holes equally far are taken to look alike.
            let travel: usize = (0..piece.len()).map(|hole| distances[hole][images[hole]]).sum();
            kinds.entry((cycles.len(), travel)).or_insert(cycles);
        }
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.dedup_by_key(|cycles| cycles.len());
    kinds.truncate(MOST_ROTATIONS);
    kinds
}

/// A cycle's radius, and the turns at which its first hole stands.
type Ring = (f64, f64);

/// The clearest drawing found with each of `cycles` on a circle.
fn concentric(piece: &Piece, cycles: &[Vec<Hole>]) -> Option<Vec<Point>> {
    let order = cycles.iter().map(Vec::len).max()?;
    let draw = |rings: &[Ring]| {
        let mut points = vec![[0.0; 2]; piece.len()];
        for (cycle, (radius, first)) in cycles.iter().zip(rings).filter(|it| it.0.len() > 1) {
            for (step, &hole) in cycle.iter().enumerate() {
                points[hole] = polar(*radius, first + step as f64 / order as f64);
            }
        }
        points
    };
    let weighed = |rings: Vec<Ring>| ((piece.clutter(&draw(&rings)) * 1e3) as u64, rings);
    let begun = (0..cycles.len()).filter(|&inmost| cycles[inmost].len() > 1);
    let begun = begun.map(|inmost| weighed(nested(piece, cycles, inmost, order)));
    let (mut least, mut best) = begun.min_by_key(|it| it.0)?;
    let half = 0.5 / order as f64;
    let changes = [(1.25, 0.0), (0.8, 0.0), (1.06, 0.0), (0.94, 0.0), (1.0, half), (1.0, -half)];
    for _ in 0..16 {
        let before = least;
        // One circle at a time, and then all together.
        for moved in (0..cycles.len()).map(|it| it..it + 1).chain(std::iter::once(0..cycles.len()))
        {
            for (growth, turn) in changes {
                let mut rings = best.clone();
                for ring in &mut rings[moved.clone()] {
                    *ring = (ring.0 * growth, ring.1 + turn);
                }
                let (clutter, rings) = weighed(rings);
                if clutter < least {
                    (least, best) = (clutter, rings);
                }
            }
        }
        if least == before {
            break;
        }
    }
    // The first hole of the outermost circle goes to the top.
    let outermost = best.iter().zip(cycles).filter(|it| it.1.len() > 1).map(|it| *it.0);
    let (_, first) = outermost.reduce(|a, b| if b.0 > a.0 { b } else { a })?;
    best.iter_mut().for_each(|ring| ring.1 += first_corner(order) - first);
    let points = draw(&best);
    Some(scaled(&points, 1.0 / least_distance(&points).clamp(0.05, 1.0)))
}

/// Circles from `inmost` outwards, each turned towards its neighbours on those inside it.
fn nested(piece: &Piece, cycles: &[Vec<Hole>], inmost: usize, order: usize) -> Vec<Ring> {
    let mut rings = vec![(0.0, 0.0); cycles.len()];
    let mut turns: Vec<Option<f64>> = vec![None; piece.len()];
    let mut radius = (0.6 / (PI / order as f64).sin()).max(1.0);
    for (hole, _) in piece.outwards(cycles[inmost][0]) {
        let index = cycles.iter().position(|cycle| cycle.contains(&hole)).unwrap_or(0);
        let cycle = &cycles[index];
        if turns[hole].is_some() || cycle.len() == 1 {
            continue;
        }
        let inner = piece.neighbours[cycle[0]].iter().filter_map(|&next| turns[next]);
        let [x, y] =
            inner.map(|at| polar(1.0, at)).fold([0.0; 2], |a, b| [a[0] + b[0], a[1] + b[1]]);
        let halves = 2.0 * order as f64;
        let first = (x.atan2(y + 1e-6) / TAU * halves + 1e-3).round() / halves;
        for (step, &hole) in cycle.iter().enumerate() {
            turns[hole] = Some(first + step as f64 / order as f64);
        }
        rings[index] = (radius, first);
        radius += 1.0 + 0.1 * radius;
    }
    rings
}
