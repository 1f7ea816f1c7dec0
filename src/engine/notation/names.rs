//! What holes are called.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use rustc_hash::FxHashMap;

use crate::rules::{Board, Cell, Grid, Hole, Layout, Position, Shape};
use crate::sorting::Arrange;

/// A way to name the holes of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Column digit, row digit from the bottom and, in a box, layer digit: `44`.
    Gardner,
    /// Column letter and row number from the top: `d4`.
    Letters,
    /// 1, 2, 3 and so on in reading order: `17`.
    Serial,
}

impl Notation {
    /// Every notation.
    pub const ALL: [Self; 3] = [Self::Gardner, Self::Letters, Self::Serial];

    /// Why this notation cannot name the holes of `shape`, if it cannot.
    fn misfit(self, shape: &Shape) -> Option<&'static str> {
        match self {
            Self::Gardner if shape.width.max(shape.height).max(shape.depth) > 9 => {
                Some("has one digit for each of column, row and layer, so it stops at 9 to a side")
            }
            Self::Letters if shape.depth > 1 => Some("has no way to name a layer"),
            _ => None,
        }
    }

    fn default_for(shape: &Shape) -> Self {
        let fits = |notation: Self| notation.misfit(shape).is_none();
        if fits(Self::Gardner) && (shape.grid == Grid::Square || shape.depth > 1) {
            Self::Gardner
        } else if fits(Self::Letters) {
            Self::Letters
        } else {
            Self::Serial
        }
    }

    fn name(self, shape: &Shape, hole: Hole, Cell { layer, row, column }: Cell) -> String {
        match self {
            Self::Gardner if shape.depth > 1 => {
                format!("{}{}{}", column + 1, shape.height - row, layer + 1)
            }
            Self::Gardner => format!("{}{}", column + 1, shape.height - row),
            Self::Letters => format!("{}{}", letters(column), row + 1),
            Self::Serial => (hole + 1).to_string(),
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Gardner => "gardner",
            Self::Letters => "letters",
            Self::Serial => "serial",
        })
    }
}

impl FromStr for Notation {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = |notation: &Self| notation.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            anyhow!("there is no notation {text:?}; the notations are gardner, letters and serial")
        })
    }
}

/// The letters of a column counted from 0: `a` to `z`, then `aa`.
pub fn letters(column: usize) -> String {
    let mut name = if column < 26 { String::new() } else { letters(column / 26 - 1) };
    name.push(char::from(b'a' + (column % 26) as u8));
    name
}

/// The names of one board's holes. Copies share them, since every figure of a report has one.
#[derive(Clone, Debug)]
pub struct Names {
    notation: Option<Notation>,
    names: Arc<[String]>,
    holes: Arc<FxHashMap<String, Hole>>,
    height: usize,
    /// Sorted pairs of holes that more than one line joins.
    twins: Vec<(Hole, Hole)>,
}

impl Names {
    /// The board's holes in `notation`, or in the board's own if that is `None`.
    pub fn new(board: &Board, notation: Option<Notation>) -> Result<Self> {
        match (board.shape(), notation) {
            (None, Some(notation)) => {
                bail!("this board names its own holes, so {notation} notation does not apply")
            }
            (Some(shape), Some(notation)) => match notation.misfit(shape) {
                Some(why) => bail!("{notation} notation does not fit this board: it {why}"),
                None => Ok(Self::fitting(board, Some(notation))),
            },
            (_, None) => Ok(Self::fitting(board, None)),
        }
    }

    /// The board's holes in `notation` if that fits the board, and otherwise in the board's own.
    pub fn fitting(board: &Board, notation: Option<Notation>) -> Self {
        let (notation, names): (_, Vec<String>) = match board.layout() {
            Layout::Graph(graph) => {
                (None, graph.holes.iter().map(|hole| hole.name.clone()).collect())
            }
            Layout::Shape(shape) => {
                let notation = notation
                    .filter(|notation| notation.misfit(shape).is_none())
                    .unwrap_or_else(|| Notation::default_for(shape));
                let cells = shape.cells.iter().enumerate();
                (
                    Some(notation),
                    cells.map(|(hole, &cell)| notation.name(shape, hole, cell)).collect(),
                )
            }
        };
        let mut holes: FxHashMap<_, _> = names.iter().cloned().zip(0..).collect();
        let mut twins = Vec::new();
        if notation.is_none() {
            for (hole, name) in names.iter().enumerate() {
                holes.entry(name.to_lowercase()).or_insert(hole);
            }
            let mut ends: Vec<_> = board.jumps().iter().map(|jump| (jump.from, jump.to)).collect();
            ends.arrange();
            twins.extend(ends.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]));
        }
        let height = board.shape().map_or(0, |shape| shape.height);
        Self { notation, names: names.into(), holes: Arc::new(holes), height, twins }
    }

    /// The notation in use, unless the board names its own holes.
    pub fn notation(&self) -> Option<Notation> {
        self.notation
    }

    /// What `hole` is called.
    pub fn name(&self, hole: Hole) -> &str {
        &self.names[hole]
    }

    /// The hole with this name, in either letter case.
    pub fn find(&self, name: &str) -> Option<Hole> {
        self.holes.get(name).or_else(|| self.holes.get(&name.to_lowercase())).copied()
    }

    /// The names of the pegs, in reading order.
    pub fn list(&self, position: Position) -> Vec<String> {
        position.pegs().map(|hole| self.name(hole).to_owned()).collect()
    }

    /// What stands on the axis by this column of the picture, if the notation has axes.
    pub fn column_label(&self, column: usize) -> Option<String> {
        match self.notation? {
            Notation::Gardner => Some((column + 1).to_string()),
            Notation::Letters => Some(letters(column)),
            Notation::Serial => None,
        }
    }

    /// What stands on the axis by this row of the picture, counted from the top.
    pub fn row_label(&self, row: usize) -> Option<String> {
        match self.notation? {
            Notation::Gardner => Some(self.height.checked_sub(row)?.to_string()),
            Notation::Letters => Some((row + 1).to_string()),
            Notation::Serial => None,
        }
    }

    /// Whether more typing could turn `text` into a name.
    pub(super) fn could_become_a_name(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        self.holes.keys().any(|name| name.len() > text.len() && name.starts_with(&text))
    }

    /// Whether a jump between these holes must also name the hole that it passes over.
    pub fn has_twin(&self, from: Hole, to: Hole) -> bool {
        self.twins.binary_search(&(from, to)).is_ok()
    }
}
