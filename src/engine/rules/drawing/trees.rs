//! Drawings of graphs with no cycle.

use super::clutter::clears;
use super::piece::Piece;
use crate::rules::{Hole, Point};

/// The longest path that is drawn straight: what the board's pane holds at 80 columns.
const STRAIGHT: usize = 8;

/// A path in one row, or if it is long, in rows that run to and fro.
pub(super) fn path(piece: &Piece) -> Vec<Point> {
    let holes = piece.len();
    let end = (0..holes).find(|&hole| piece.neighbours[hole].len() < 2).unwrap_or(0);
    let rows = if holes <= STRAIGHT { 1 } else { (holes * 2 / 3).isqrt() };
    let width = holes.div_ceil(rows);
    let mut points = vec![[0.0; 2]; holes];
    for (hole, step) in piece.outwards(end) {
        let (row, along) = (step / width, step % width);
        let column = if row % 2 == 0 { along } else { width - 1 - along };
        points[hole] = [column as f64, -(row as f64)];
    }
    points
}

/// A tree hung from its centre, with a column for each leaf.
pub(super) fn rows(piece: &Piece, distances: &[Vec<usize>]) -> Vec<Point> {
    let root = (0..piece.len()).min_by_key(|&hole| distances[hole].iter().max()).unwrap_or(0);
    let depths = &distances[root];
    let (mut points, mut leaves) = (vec![[0.0; 2]; piece.len()], 0.0);
    // Backwards, the walk comes to a hole after all that hangs from it.
    for hole in piece.walk(root).into_iter().rev() {
        let below = piece.neighbours[hole].iter().filter(|&&next| depths[next] > depths[hole]);
        let columns: Vec<f64> = below.map(|&next| points[next][0]).collect();
        leaves += f64::from(columns.is_empty());
        let column = columns.first().zip(columns.last()).map_or(-leaves, |(a, b)| a.midpoint(*b));
        points[hole] = [column, -(depths[hole] as f64)];
    }
    // A row hangs lower where its edges fan out so widely that they would graze other holes.
    for depth in 1..=depths.iter().copied().max().unwrap_or(0) {
        let is_between = |edge: &&[Hole; 2]| depths[edge[0]].max(depths[edge[1]]) == depth;
        let edges: Vec<[Hole; 2]> = piece.edges.iter().filter(is_between).copied().collect();
        while !edges.iter().all(|&edge| clears(&points, edge)) {
            (0..piece.len()).filter(|&it| depths[it] >= depth).for_each(|it| points[it][1] -= 1.0);
        }
    }
    points
}
