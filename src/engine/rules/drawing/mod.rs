//! Places the holes of a graph that gives only its edges.
//!
//! No one method suits every graph, so each connected piece is drawn in several ways and the
//! clearest is kept. Nothing depends on time or chance.

pub(crate) mod clutter;
pub(crate) mod piece;
mod rings;
mod springs;
mod trees;

use super::{Bounds, Graph, Hole, Point};
use piece::{Piece, extent};

/// How far apart neighbours end up, which leaves the editor a place between them.
pub const SPACING: f64 = 2.0;

/// What the clutter of a drawing with a shape that the eye knows counts for. Chosen by eye: the
/// Petersen graph gets its star, and a tree its rows.
const REGULAR: f64 = 0.62;

impl Graph {
    /// Gives every hole a place that shows the edges well.
    pub fn lay_out(&mut self) {
        let whole = Piece::new(self.holes.len(), self.edges.clone().unwrap_or_default());
        let mut drawn: Vec<(Vec<Hole>, Vec<Point>)> = Vec::new();
        for first in 0..whole.len() {
            let holes: Vec<Hole> = whole.outwards(first).into_iter().map(|it| it.0).collect();
            if holes.iter().all(|&hole| hole >= first) {
                let holes = Vec::from_iter((first..whole.len()).filter(|it| holes.contains(it)));
                let points = whole.part(&holes).drawing();
                drawn.push((holes, points));
            }
        }
        // The pieces stand in rows, like words on a page.
        let size = |points: &[Point]| extent(points).map(|side| side.ceil() + 1.0);
        let area: f64 = drawn.iter().map(|(_, points)| size(points).iter().product::<f64>()).sum();
        let (mut left, mut top, mut next_top) = (0.0, 0.0, 0.0_f64);
        for (holes, points) in &drawn {
            let [width, height] = size(points);
            let Bounds { low, high } = Bounds::around(points.iter().copied());
            if left > 0.0 && left + width > 1.5 * area.sqrt() + 3.0 {
                (left, top) = (0.0, next_top);
            }
            for (&hole, [x, y]) in holes.iter().zip(points) {
                let point = [left + x - low[0], top + y - high[1]];
                // Adding zero turns -0 into 0.
                self.holes[hole].point = point.map(|it| (it * SPACING * 1e3).round() / 1e3 + 0.0);
            }
            (left, next_top) = (left + width, next_top.min(top - height));
        }
        self.is_laid_out = true;
    }
}

impl Piece {
    /// The clearest drawing of a connected piece, with its holes at least about 1 apart.
    fn drawing(&self) -> Vec<Point> {
        let is_tree = self.edges.len() < self.len();
        if self.neighbours.iter().all(|neighbours| neighbours.len() <= 2) {
            return if is_tree { trees::path(self) } else { rings::circle(self, None) };
        }
        let distances = self.distances();
        let relaxed = springs::relaxed(self, &distances);
        // Part of a grid is best left as one.
        let mut grids =
            relaxed.iter().flat_map(|it| [4, 6].map(|ways| springs::grid(self, it, ways)));
        if !is_tree && let Some(grid) = grids.find_map(|grid| grid) {
            return grid;
        }
        let mut regular = rings::drawings(self, &distances);
        regular.extend(is_tree.then(|| trees::rows(self, &distances)));
        let squared = relaxed.iter().filter_map(|points| springs::squared(self, points));
        let free = relaxed.iter().cloned().chain([rings::circle(self, None)]);
        let irregular = squared.chain(free.map(|points| self.spread(&points)));
        let weighed = (regular.into_iter().map(|points| (REGULAR * self.clutter(&points), points)))
            .chain(irregular.map(|points| (self.clutter(&points), points)));
        // Rounding lets the first of two equal drawings win on every machine.
        let rank = |(clutter, it): &(f64, Vec<Point>)| (self.misleads(it), (clutter * 1e3) as u64);
        weighed.min_by_key(rank).unwrap_or_default().1
    }
}
