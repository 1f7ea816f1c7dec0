//! Boards given as named holes, lines and loops.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::{Hole, Position};

/// A hole that has its own name and place.
#[derive(Clone, Debug, PartialEq)]
pub struct GraphHole {
    /// What move lists call it.
    pub name: String,
    /// Where it is drawn, with Y upwards.
    pub point: [f64; 2],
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
        let mut triples = Vec::new();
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
}
