//! Drawings of any graph: holes as far apart as the edges make them, and then put on a grid.

use std::f64::consts::TAU;

use fastrand::Rng;

use super::piece::{Piece, extent, scaled};
use crate::rules::plane::{bearing, distance, least_distance};
use crate::rules::{Hole, Point};

/// The most holes that are drawn from several beginnings, and tidied. It keeps reading a file quick.
const SMALL: usize = 40;
/// Passes over every pair of holes, as in Zheng, Pawar and Goodman's "Graph Drawing by Stochastic
/// Gradient Descent", whose method this is.
const PASSES: u32 = 30;
/// Places that are tried for each hole on the grid. More seldom changed the drawings in the tests.
const TRIES: usize = 120;

/// Drawings in which the distance between two holes is about the number of edges between them.
pub(super) fn relaxed(piece: &Piece, distances: &[Vec<usize>]) -> Vec<Vec<Point>> {
    let beginnings = if piece.len() <= SMALL { 3 } else { 1 };
    let relax = |seed| {
        let mut rng = Rng::with_seed(seed);
        let mut points: Vec<Point> = (0..piece.len()).map(|_| [rng.f64(), rng.f64()]).collect();
        let mut pairs: Vec<[Hole; 2]> =
            (0..piece.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
        let widest = distances.iter().flatten().copied().max().unwrap_or(1) as f64;
        for pass in 0..PASSES {
            // From moving every pair all the way, to moving even neighbours only a little.
            let late = f64::from(pass) / f64::from(PASSES - 1);
            let pull = widest * widest * (0.02 / (widest * widest)).powf(late);
            rng.shuffle(&mut pairs);
            for &[a, b] in &pairs {
                let (wanted, now) = (distances[a][b] as f64, distance(points[a], points[b]));
                let part =
                    (pull / (wanted * wanted)).min(1.0) * (now - wanted) / (2.0 * now + 1e-9);
                let shift = [0, 1].map(|axis| part * (points[a][axis] - points[b][axis]));
                points[a] = [points[a][0] - shift[0], points[a][1] - shift[1]];
                points[b] = [points[b][0] + shift[0], points[b][1] + shift[1]];
            }
        }
        aligned(piece, &points, 4)
    };
    (0..beginnings).map(relax).collect()
}

/// `points` turned so that the edges run near `ways` directions, and it is wider than it is tall.
fn aligned(piece: &Piece, points: &[Point], ways: u8) -> Vec<Point> {
    let ways = f64::from(ways);
    let bearings =
        piece.edges.iter().map(|&[a, b]| (ways * bearing(points[a], points[b])).sin_cos());
    let (sin, cos) = bearings.fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    let turned = |steps: f64| -> Vec<Point> {
        let (sin, cos) = ((steps * TAU - f64::atan2(sin, cos)) / ways).sin_cos();
        points.iter().map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]).collect()
    };
    // Of those that are about as low, the one with its first hole nearest the top left.
    let rank = |points: &Vec<Point>| {
        let lead: f64 =
            points.iter().map(|[x, y]| (points[0][0] - x) - 2.0 * (points[0][1] - y)).sum();
        ((2.0 * extent(points)[1]).round() as i64, lead.round() as i64)
    };
    (0..ways as u8).map(|steps| turned(steps.into())).min_by_key(rank).unwrap_or_default()
}

/// `points` put on a grid of squares or triangles, if every edge can be one step in one of its `ways`.
pub(super) fn grid(piece: &Piece, points: &[Point], ways: u8) -> Option<Vec<Point>> {
    let (points, angle) = (aligned(piece, points, ways), TAU / f64::from(ways));
    let mut placed: Vec<Option<Point>> = vec![None; piece.len()];
    for (hole, _) in piece.outwards(0) {
        let [x, y] = *placed[hole].get_or_insert([0.0; 2]);
        for &next in &piece.neighbours[hole] {
            let (sin, cos) =
                ((bearing(points[hole], points[next]) / angle).round() * angle).sin_cos();
            let step = [x + cos, y + sin];
            (distance(*placed[next].get_or_insert(step), step) < 1e-6).then_some(())?;
        }
    }
    Some(placed.into_iter().flatten().collect::<Vec<_>>()).filter(|it| least_distance(it) > 0.99)
}

/// A small graph on whole coordinates near `points`, tidied by moving one hole at a time.
pub(super) fn squared(piece: &Piece, points: &[Point]) -> Option<Vec<Point>> {
    if piece.len() > SMALL || piece.edges.len() > 2 * SMALL {
        return None;
    }
    let mut points = scaled(points, 1.4);
    points.as_flattened_mut().iter_mut().for_each(|part| *part = part.round());
    let (mut rng, tries) = (Rng::with_seed(0), TRIES * piece.len());
    for left in (0..tries).rev() {
        let hole = left % piece.len();
        let (old, before) = (points[hole], piece.clutter_at(&points, hole));
        let near = rng.choice(&piece.neighbours[hole]).filter(|_| rng.bool());
        let reach = if rng.bool() { 1 } else { 2 };
        points[hole] =
            points[*near.unwrap_or(&hole)].map(|it| it + f64::from(rng.i8(-reach..=reach)));
        // Early on it may take a small step back, to get out of a rut.
        let slack = (1.5 * left as f64 / tries as f64 - 0.4).max(0.0) * rng.f64();
        if piece.clutter_at(&points, hole) > before + slack - 1e-9 {
            points[hole] = old;
        }
    }
    Some(points)
}
