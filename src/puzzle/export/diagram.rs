//! Boards drawn in characters, in their true shape.

use std::collections::BTreeMap;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::Frame;
use crate::notation::Names;
use crate::rules::{Board, Graph, Grid, Hole, Layout, Position, Problem, Shape};

/// A peg.
pub const PEG: &str = "●";
/// An empty hole.
pub const EMPTY: &str = "○";
/// A piece of a graph board's line.
pub const LINE: &str = "·";

/// The page that diagrams are fitted to.
const PAGE: usize = 80;
const GAP: usize = 6;

/// Lines of text that show a board.
#[derive(Clone, Debug, Default)]
pub struct Diagram(Vec<String>);

impl Diagram {
    /// The board with these pegs.
    pub fn of_pegs(board: &Board, names: &Names, pegs: Position) -> Self {
        Self::of_labels(board, names, |hole| glyph(pegs, hole).into())
    }

    /// The problem's start, with `W` for the ball on the watch and `D` for the dead ball.
    pub fn of_start(problem: &Problem, names: &Names, start: Position) -> Self {
        Self::of_labels(&problem.board, names, |hole| {
            match Some(hole) {
                hole if hole == problem.rules.watch => "W",
                hole if hole == problem.rules.dead => "D",
                _ => glyph(start, hole),
            }
            .into()
        })
    }

    /// The board with a short text in each hole, and its axes or its holes' names.
    pub fn of_labels(board: &Board, names: &Names, label: impl Fn(Hole) -> String) -> Self {
        let labels: Vec<String> = board.holes().map(label).collect();
        match board.layout() {
            Layout::Shape(shape) => {
                let layers = (0..shape.depth).map(|layer| {
                    let diagram = grid(board, shape, layer, &labels, names);
                    if shape.depth > 1 {
                        diagram.under(&format!("layer {}", layer + 1))
                    } else {
                        diagram
                    }
                });
                Self::beside(layers, GAP / 2)
            }
            Layout::Graph(graph) => {
                let named = labels.iter().enumerate().map(|(hole, label)| {
                    let joint = if [PEG, EMPTY].contains(&label.as_str()) { "" } else { "@" };
                    format!("{label}{joint}{}", names.name(hole))
                });
                let named: Vec<String> = named.collect();
                curved(graph, &named).unwrap_or(Self(named))
            }
        }
    }

    /// The same with a heading.
    #[must_use]
    pub fn under(mut self, heading: &str) -> Self {
        self.0.insert(0, heading.into());
        self
    }

    /// Diagrams side by side, as many to a row as fit the page.
    pub fn row(diagrams: impl IntoIterator<Item = Self>) -> Self {
        Self::beside(diagrams, GAP)
    }

    /// Its lines.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|line| line.trim_end())
    }

    fn width(&self) -> usize {
        self.lines().map(str::width).max().unwrap_or(0)
    }

    fn beside(diagrams: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let mut lines: Vec<String> = Vec::new();
        let (mut top, mut left) = (0, 0);
        for diagram in diagrams {
            if left > 0 && left + diagram.width() > PAGE {
                (top, left) = (lines.len() + 1, 0);
            }
            lines.resize(lines.len().max(top + diagram.0.len()), String::new());
            lines[top..]
                .iter_mut()
                .zip(diagram.lines())
                .for_each(|(line, text)| put(line, left, text));
            left += diagram.width() + gap;
        }
        Self(lines)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().collect::<Vec<_>>().join("\n"))
    }
}

fn glyph(pegs: Position, hole: Hole) -> &'static str {
    if pegs.has(hole) { PEG } else { EMPTY }
}

/// Adds `text` to `line`, starting at `column`.
fn put(line: &mut String, column: usize, text: &str) {
    line.push_str(&" ".repeat(column.saturating_sub(line.width())));
    line.push_str(text);
}

fn grid(board: &Board, shape: &Shape, layer: usize, labels: &[String], names: &Names) -> Diagram {
    let rows: Vec<_> =
        (0..shape.height).map(|row| names.row_label(row).unwrap_or_default()).collect();
    let columns: Vec<_> = match shape.grid {
        Grid::Square => (0..shape.width).filter_map(|column| names.column_label(column)).collect(),
        Grid::Triangular => Vec::new(),
    };
    let widest = |texts: &[String]| texts.iter().map(|text| text.width()).max().unwrap_or(0);
    let width = widest(labels).max(widest(&columns));
    let margin = if widest(&rows) > 0 { widest(&rows) + 2 } else { 0 };
    // Triangular rows are offset by half a step, so the step is even.
    let step = match shape.grid {
        Grid::Square => width + 1,
        Grid::Triangular => (width + 1).next_multiple_of(2),
    };
    let leftmost = match shape.grid {
        Grid::Square => 0.0,
        Grid::Triangular => board.holes().map(|hole| board.point(hole)[0]).fold(f64::MAX, f64::min),
    };
    let place = |line: &mut String, x: f64, text: &str| {
        put(line, margin + (x * step as f64).round() as usize + width - text.width(), text);
    };
    let mut lines: Vec<String> =
        rows.iter().map(|row| format!("{row:>0$}", widest(&rows))).collect();
    for (hole, cell) in shape.cells.iter().enumerate().filter(|(_, cell)| cell.layer == layer) {
        place(&mut lines[cell.row], board.point(hole)[0] - leftmost, &labels[hole]);
    }
    if !columns.is_empty() {
        let mut axis = String::new();
        columns.iter().enumerate().for_each(|(column, text)| place(&mut axis, column as f64, text));
        lines.push(axis);
    }
    Diagram(lines)
}

/// The smallest drawing in which no two labels touch, if one fits the page.
fn curved(graph: &Graph, labels: &[String]) -> Option<Diagram> {
    let curves = graph.curves();
    let bulges = curves.iter().flat_map(|curve| [0.25, 0.5, 0.75].map(|t| curve.at(t)));
    let frame = Frame::around(graph.holes.iter().map(|hole| hole.point).chain(bulges));
    let extent = frame.width().max(frame.height()).max(f64::MIN_POSITIVE);
    (16..PAGE / 2).step_by(2).find_map(|rows| {
        // A character is about twice as tall as it is wide.
        let cell = |[x, y]: [f64; 2]| {
            let cells = |length: f64| (length / extent * rows as f64).round() as usize;
            (cells(frame.most[1] - y), cells(2.0 * (x - frame.least[0])))
        };
        let mut texts: BTreeMap<(usize, usize), &str> = BTreeMap::new();
        for (hole, label) in graph.holes.iter().zip(labels) {
            let (row, column) = cell(hole.point);
            for column in column..=column + label.width() {
                texts.insert((row, column), "").is_none().then_some(())?;
            }
            texts.insert((row, column), label);
        }
        for curve in &curves {
            let [from, .., to] = curve.controls;
            let length = (to[0] - from[0]).hypot(to[1] - from[1]);
            let dots = (length / extent * rows as f64 / 1.1).round() as u16;
            for dot in 1..dots {
                texts.entry(cell(curve.at(f64::from(dot) / f64::from(dots)))).or_insert(LINE);
            }
        }
        let mut lines = vec![String::new(); texts.keys().next_back()?.0 + 1];
        texts.into_iter().for_each(|((row, column), text)| put(&mut lines[row], column, text));
        Some(Diagram(lines))
    })
}
