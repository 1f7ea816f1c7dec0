//! Boards given as named holes, with lines and loops or with edges.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::jump::MAX_TRIPLES;
use super::{Hole, Point, Position};

/// The most edges that a graph may have: twice the most holes.
const MAX_EDGES: usize = 1024;

/// A hole that has its own name and place.
#[derive(Clone, Debug, PartialEq)]
pub struct GraphHole {
    /// What move lists call the hole.
    pub name: String,
    /// Where the hole is drawn, with Y upwards.
    pub point: Point,
}

/// A board that is not a grid. Any three consecutive holes of a line or loop allow a jump either way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// A hole's index is its place in this list.
    pub holes: Vec<GraphHole>,
    /// Open paths.
    pub lines: Vec<Vec<Hole>>,
    /// Closed paths; the first hole is not repeated at the end.
    pub loops: Vec<Vec<Hole>>,
    /// What joins the holes instead of lines and loops. Any two edges that meet allow a jump.
    pub edges: Option<Vec<[Hole; 2]>>,
    /// Whether the holes stand where [`Self::lay_out`] put them, so that a file need not say where.
    pub is_laid_out: bool,
}

impl Graph {
    /// Every three holes in a line, or what is wrong with the graph.
    pub(super) fn triples(&self) -> Result<Vec<[Hole; 3]>> {
        let mut names = HashSet::new();
        for GraphHole { name, point } in &self.holes {
            ensure!(names.insert(name), "two holes are named {name}");
            ensure!(
                point.iter().all(|coordinate| coordinate.abs() <= 1e6),
                "hole {name} needs coordinates between -1000000 and 1000000"
            );
        }
        let mut triples = self.meetings()?;
        for (kind, paths) in [("line", &self.lines), ("loop", &self.loops)] {
            for (number, path) in (1..).zip(paths) {
                ensure!(path.len() >= 3, "{kind} {number} needs at least three holes");
                ensure!(
                    path.iter().all(|&hole| hole < self.holes.len()),
                    "{kind} {number} has a hole that is not on the board"
                );
                let firsts = if kind == "loop" { path.len() } else { path.len() - 2 };
                for first in 0..firsts {
                    let triple = [0, 1, 2].map(|step| path[(first + step) % path.len()]);
                    if Position::from_iter(triple).count() < 3 {
                        let twice = if triple[1] == triple[2] { triple[1] } else { triple[0] };
                        bail!(
                            "{kind} {number} has hole {} twice within three holes",
                            self.holes[twice].name
                        );
                    }
                    triples.push(triple);
                }
            }
        }
        Ok(triples)
    }

    /// Every two edges that meet, as the three holes that they join.
    fn meetings(&self) -> Result<Vec<[Hole; 3]>> {
        let mut neighbours: Vec<Vec<Hole>> = vec![Vec::new(); self.holes.len()];
        let mut triples = Vec::new();
        for (index, &[a, b]) in self.edges.iter().flatten().enumerate() {
            ensure!(index < MAX_EDGES, "the graph has more edges than the limit of {MAX_EDGES}");
            ensure!(a.max(b) < self.holes.len(), "an edge has a hole that is not on the board");
            let [first, second] = [a, b].map(|hole| &self.holes[hole].name);
            ensure!(a != b, "the edge from {first} to itself is a loop; an edge joins two holes");
            ensure!(
                !neighbours[a].contains(&b),
                "the edge between {first} and {second} is repeated; give each edge once"
            );
            for (over, end) in [(a, b), (b, a)] {
                triples.extend(neighbours[over].iter().map(|&other| [other, over, end]));
                neighbours[over].push(end);
            }
            ensure!(
                triples.len() <= MAX_TRIPLES,
                "any two edges that meet make a line of three, and the limit is {MAX_TRIPLES} lines"
            );
        }
        Ok(triples)
    }
}
