//! A board: holes and lines of three, however they were made.

use std::ops::Range;
use std::sync::OnceLock;

use anyhow::{Result, ensure};

use super::jump::{MAX_TRIPLES, sort_triples};
use super::{
    Cell, Geometry, Hole, Jump, Layout, MAX_HOLES, Position, Shape, Symmetry, preset, symmetry,
};

/// Holes, and the lines of three along which pegs jump.
#[derive(Clone, Debug)]
pub struct Board {
    layout: Layout,
    preset: Option<String>,
    cells: Vec<Cell>,
    points: Vec<[f64; 3]>,
    full: Position,
    triples: Vec<[Hole; 3]>,
    jumps: Vec<Jump>,
    symmetries: OnceLock<symmetry::SymmetryGroup>,
    geometry: OnceLock<Geometry>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

impl Board {
    /// The board with this layout, or why there is none.
    pub fn new(layout: Layout) -> Result<Self> {
        let (cells, points): (Vec<_>, Vec<_>) = match &layout {
            Layout::Shape(shape) => {
                shape.cells.iter().map(|&cell| (cell, shape.point(cell))).unzip()
            }
            Layout::Graph(graph) => (
                Vec::new(),
                graph.holes.iter().map(|hole| [hole.point[0], hole.point[1], 0.0]).collect(),
            ),
        };
        let holes = points.len();
        ensure!(holes > 0, "a board needs at least one hole");
        ensure!(holes <= MAX_HOLES, "the board has {holes} holes, and the limit is {MAX_HOLES}");
        let mut triples = match &layout {
            Layout::Shape(shape) => shape.triples(),
            Layout::Graph(graph) => graph.triples()?,
        };
        sort_triples(&mut triples);
        ensure!(
            triples.len() <= MAX_TRIPLES,
            "the board has {} lines of three, and the limit is {MAX_TRIPLES}",
            triples.len()
        );
        let mut jumps: Vec<Jump> = triples
            .iter()
            .flat_map(|&[from, over, to]| {
                [Jump { from, over, to }, Jump { from: to, over, to: from }]
            })
            .collect();
        jumps.sort_unstable();
        Ok(Self {
            layout,
            preset: None,
            cells,
            points,
            full: (0..holes).collect(),
            triples,
            jumps,
            symmetries: OnceLock::new(),
            geometry: OnceLock::new(),
        })
    }

    /// A board by name, such as `english` or `triangle-5`.
    pub fn preset(name: &str) -> Result<Self> {
        let name = name.trim().to_ascii_lowercase();
        let board = Self::new(preset::layout(&name)?)?;
        Ok(Self { preset: Some(name), ..board })
    }

    /// The name of the preset that the board was made from, if any.
    pub fn preset_name(&self) -> Option<&str> {
        self.preset.as_deref()
    }

    /// How the board was made.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The board's shape, unless it is a graph board.
    pub fn shape(&self) -> Option<&Shape> {
        match &self.layout {
            Layout::Shape(shape) => Some(shape),
            Layout::Graph(_) => None,
        }
    }

    /// The board's edges, if it is a graph that is given by them.
    pub fn edges(&self) -> Option<&[[Hole; 2]]> {
        match &self.layout {
            Layout::Shape(_) => None,
            Layout::Graph(graph) => graph.edges.as_deref(),
        }
    }

    /// Every hole.
    pub fn holes(&self) -> Range<Hole> {
        0..self.points.len()
    }

    /// A peg in every hole.
    pub fn full(&self) -> Position {
        self.full
    }

    /// Whether every peg of `position` is on a hole of this board.
    pub fn has_holes(&self, position: Position) -> bool {
        position & self.full == position
    }

    /// `position` with pegs and empty holes swapped.
    pub fn complement(&self, position: Position) -> Position {
        self.full() ^ position
    }

    /// The hole's place in the picture, unless this is a graph board.
    pub fn cell(&self, hole: Hole) -> Option<Cell> {
        self.cells.get(hole).copied()
    }

    /// The hole at this place in the picture.
    pub fn hole_at(&self, cell: Cell) -> Option<Hole> {
        self.cells.binary_search(&cell).ok()
    }

    /// X, Y (upwards) and layer of the hole in the board's true shape.
    pub fn point(&self, hole: Hole) -> [f64; 3] {
        self.points[hole]
    }

    /// Where the holes, the grooves and the plate are when the board is drawn flat.
    pub fn geometry(&self) -> &Geometry {
        self.geometry.get_or_init(|| match &self.layout {
            Layout::Shape(shape) => Geometry::of_shape(shape, &self.triples),
            Layout::Graph(graph) => Geometry::of_graph(graph),
        })
    }

    /// Every three holes in a line, once each, with the middle hole in the middle.
    pub fn triples(&self) -> &[[Hole; 3]] {
        &self.triples
    }

    /// Every jump that the board allows, sorted.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The jumps that start on `hole`.
    pub fn jumps_from(&self, hole: Hole) -> &[Jump] {
        let first = self.jumps.partition_point(|jump| jump.from < hole);
        let end = self.jumps.partition_point(|jump| jump.from <= hole);
        &self.jumps[first..end]
    }

    /// The jumps that can be played in `position`.
    pub fn legal_jumps(&self, position: Position) -> impl Iterator<Item = Jump> + '_ {
        LegalJumps { untried: self.jumps.iter(), position }
    }

    /// Whether two or more pegs remain and none can jump.
    pub fn is_stalemate(&self, position: Position) -> bool {
        position.count() >= 2 && self.legal_jumps(position).next().is_none()
    }

    /// A group of ways to move the board onto itself, lines and all. The identity is first.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetry_group().members
    }

    /// Whether [`Self::symmetries`] is known to be all of them. If not, nothing follows from one's absence.
    pub fn knows_every_symmetry(&self) -> bool {
        self.symmetry_group().is_complete
    }

    fn symmetry_group(&self) -> &symmetry::SymmetryGroup {
        self.symmetries.get_or_init(|| symmetry::group(&self.layout, &self.points, &self.triples))
    }
}

/// The legal jumps in one position. A chain of adapters would be compiled anew at each of its uses.
struct LegalJumps<'a> {
    untried: std::slice::Iter<'a, Jump>,
    position: Position,
}

impl Iterator for LegalJumps<'_> {
    type Item = Jump;

    fn next(&mut self) -> Option<Jump> {
        self.untried.find(|jump| is_legal(jump, &self.position)).copied()
    }

    // Counting needs no branch for each jump, which makes it quicker than repeated `next`.
    fn count(self) -> usize {
        self.untried.filter(|jump| is_legal(jump, &self.position)).count()
    }
}

/// Reads all three holes every time, since a processor cannot guess which of them will fail.
fn is_legal(jump: &Jump, position: &Position) -> bool {
    position.has(jump.from) & position.has(jump.over) & !position.has(jump.to)
}
