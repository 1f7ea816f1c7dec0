//! A connected piece of a graph, and the size of a drawing of it.

use crate::rules::{Bounds, Hole, Point};
use crate::sorting::Arrange;

/// Some holes, numbered from 0, and the edges between them.
pub(super) struct Piece {
    pub edges: Vec<[Hole; 2]>,
    /// The neighbours of each hole, in order.
    pub neighbours: Vec<Vec<Hole>>,
}

impl Piece {
    /// The piece with so many `holes` and these `edges`.
    pub fn new(holes: usize, mut edges: Vec<[Hole; 2]>) -> Self {
        edges.iter_mut().for_each(|edge| edge.arrange());
        edges.arrange();
        let mut neighbours = vec![Vec::new(); holes];
        for &[a, b] in &edges {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        Self { edges, neighbours }
    }

    /// The number of holes.
    pub fn len(&self) -> usize {
        self.neighbours.len()
    }

    /// The piece that has only the sorted `holes`, and the edges between them.
    pub fn part(&self, holes: &[Hole]) -> Self {
        let index = |hole| holes.binary_search(&hole).ok();
        let edges = self.edges.iter().filter_map(|&[a, b]| Some([index(a)?, index(b)?]));
        Self::new(holes.len(), edges.collect())
    }

    /// The holes that edges lead to from `first`, nearest first, each with its distance.
    pub fn outwards(&self, first: Hole) -> Vec<(Hole, usize)> {
        let (mut reached, mut seen) = (vec![(first, 0)], vec![false; self.len()]);
        seen[first] = true;
        let mut next = 0;
        while let Some(&(hole, distance)) = reached.get(next) {
            for &neighbour in &self.neighbours[hole] {
                if !std::mem::replace(&mut seen[neighbour], true) {
                    reached.push((neighbour, distance + 1));
                }
            }
            next += 1;
        }
        reached
    }

    /// The holes that edges lead to, in the order of a walk that goes as far as it can before it turns back.
    pub fn walk(&self, first: Hole) -> Vec<Hole> {
        let (mut order, mut open, mut seen) = (Vec::new(), vec![first], vec![false; self.len()]);
        while let Some(hole) = open.pop() {
            if !std::mem::replace(&mut seen[hole], true) {
                order.push(hole);
                open.extend(self.neighbours[hole].iter().rev());
            }
        }
        order
    }

    /// The fewest edges between each two holes of a connected piece.
    pub fn distances(&self) -> Vec<Vec<usize>> {
        let from = |first| {
            let mut distances = vec![0; self.len()];
            self.outwards(first).into_iter().for_each(|(hole, far)| distances[hole] = far);
            distances
        };
        (0..self.len()).map(from).collect()
    }
}

/// The width and the height of a drawing.
pub fn extent(points: &[Point]) -> [f64; 2] {
    Bounds::around(points.iter().copied()).size()
}

/// A drawing made `factor` times as large.
pub(super) fn scaled(points: &[Point], factor: f64) -> Vec<Point> {
    points.iter().map(|point| point.map(|part| part * factor)).collect()
}
