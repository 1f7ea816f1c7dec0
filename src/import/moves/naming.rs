//! The ways in which other people name holes.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

use super::terms::Spelling;
use crate::notation::{Names, Notation, letters};
use crate::rules::{Board, Cell, Grid, Hole, Position, Shape};

/// Wikipedia's letters. A letter and its capital are opposite each other.
const MIRROR: [&str; 7] =
    ["  abc  ", " ydefz ", "ghijklm", "nopxPON", "MLKJIHG", " ZFEDY ", "  CBA  "];

/// A way to name holes that can be read. Only a [`Notation`] is also written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Naming {
    /// The names that a graph board gives its holes.
    Given,
    /// One of our own notations.
    Ours(Notation),
    /// 0, 1, 2 and so on in reading order.
    SerialFromZero,
    /// From this number on, in reading order, on a triangle that is turned upside down.
    Inverted(usize),
    /// Two numbers, such as `(3, 1)` or `31`, counted from this number in a corner.
    Coordinates(AxisOrder, i32),
    /// The same on a triangular grid, where the column counts half steps, as in a drawing.
    Doubled(AxisOrder, i32),
    /// Two numbers that are counted from the centre.
    Centred(AxisOrder),
    /// A letter for the first axis, and a number for the second.
    Lettered(AxisOrder),
    /// Every place of the frame in reading order, hole or not, from this number.
    Frame(usize),
    /// Wikipedia's letters for the English and French boards.
    Mirror,
    /// One digit or letter in reading order, from this value on: 1 for `1`, and 10 for `a`.
    Characters(usize),
    /// The pegs of the start are numbered from 1 in reading order, and keep their numbers.
    Pegs,
}

/// Which axis is named first, and whether the rows are counted down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AxisOrder {
    /// The row from the top, and then the column.
    Row,
    /// The column, and then the row from the top.
    Column,
    /// The row from the bottom, and then the column.
    RowUp,
    /// The column, and then the row from the bottom.
    ColumnUp,
}

/// Every naming, the commoner first, with the name that `--notation` takes and a description.
const NAMINGS: &[(Naming, &str, &str)] = {
    use AxisOrder::{Column, ColumnUp, Row, RowUp};
    use Naming::*;
    &[
        (Given, "own", "the board's own names"),
        (Ours(Notation::Gardner), "gardner", "gardner notation"),
        (Ours(Notation::Letters), "letters", "letters notation"),
        (Ours(Notation::Serial), "serial", "serial notation, holes numbered from 1"),
        (SerialFromZero, "serial-0", "holes numbered from 0"),
        (Coordinates(Row, 0), "row-column-0", "row and column, from 0, top left"),
        (Coordinates(Column, 0), "column-row-0", "column and row, from 0, top left"),
        (Coordinates(Row, 1), "row-column-1", "row and column, from 1, top left"),
        (Coordinates(Column, 1), "column-row-1", "column and row, from 1, top left"),
        (Coordinates(RowUp, 0), "row-column-0-up", "row and column, from 0, bottom left"),
        (Coordinates(ColumnUp, 0), "column-row-0-up", "column and row, from 0, bottom left"),
        (Coordinates(RowUp, 1), "row-column-1-up", "row and column, from 1, bottom left"),
        (Coordinates(ColumnUp, 1), "column-row-1-up", "column and row, from 1, bottom left"),
        (Centred(ColumnUp), "column-row-centre-up", "column and row, from the centre, upwards"),
        (Centred(Row), "row-column-centre", "row and column, from the centre, downwards"),
        (Lettered(ColumnUp), "letters-up", "column letter and row number, bottom left"),
        (Lettered(Row), "row-letters", "row letter and column number, top left"),
        (Lettered(RowUp), "row-letters-up", "row letter and column number, bottom left"),
        (Frame(0), "frame-0", "every place of the frame numbered, from 0"),
        (Frame(1), "frame-1", "every place of the frame numbered, from 1"),
        (Mirror, "mirror", "Wikipedia's mirror letters"),
        (Characters(10), "alphabet", "holes lettered from a"),
        (Characters(1), "hexadecimal", "holes numbered 1 to 9 and then lettered"),
        (Pegs, "pegs", "pegs numbered from 1, each keeping its number"),
        (Inverted(0), "inverted-0", "holes numbered from 0, upside down"),
        (Inverted(1), "inverted-1", "holes numbered from 1, upside down"),
        (Doubled(Row, 0), "row-column-0-doubled", "row and column, from 0, columns doubled"),
        (Doubled(Column, 0), "column-row-0-doubled", "column and row, from 0, columns doubled"),
        (Doubled(Row, 1), "row-column-1-doubled", "row and column, from 1, columns doubled"),
        (Doubled(Column, 1), "column-row-1-doubled", "column and row, from 1, columns doubled"),
    ]
};

impl Naming {
    /// Every naming, the commoner first.
    pub fn all() -> Vec<Self> {
        NAMINGS.iter().map(|&(naming, ..)| naming).collect()
    }

    /// The naming that `names` has.
    pub fn of(names: &Names) -> Self {
        names.notation().map_or(Self::Given, Self::Ours)
    }

    /// The notation that it is, if it is one of ours.
    pub fn notation(self) -> Option<Notation> {
        if let Self::Ours(notation) = self { Some(notation) } else { None }
    }

    /// The naming in words, such as "row and column, from 0, top left".
    pub fn describe(self) -> String {
        NAMINGS.iter().filter(|entry| entry.0 == self).map(|entry| entry.2).collect()
    }

    /// The ways in which a text that uses this naming may spell its holes.
    pub(super) fn spellings(self) -> &'static [Spelling] {
        use Spelling::*;
        match self {
            Self::Given => &[GivenName],
            Self::Coordinates(..) | Self::Doubled(..) => &[Number, HalfNumber, TwoNumbers],
            Self::Centred(_) => &[TwoNumbers],
            Self::Ours(Notation::Letters) | Self::Lettered(..) => &[LetterNumber, LetterGapNumber],
            Self::Mirror | Self::Characters(_) => &[Letter],
            _ => &[Number, HalfNumber, NumberWord],
        }
    }

    /// The name of each hole, if this can name them all. Numbered pegs need the `start`.
    pub(super) fn names(self, board: &Board, start: Option<Position>) -> Option<Vec<String>> {
        let pair = |at: [i32; 2], by: [i32; 2]| format!("({},{})", at[0] + by[0], at[1] + by[1]);
        let flat = board.shape().filter(|shape| shape.depth == 1);
        let triangular = flat.filter(|shape| shape.grid == Grid::Triangular);
        let is_ours = matches!(self, Self::Given | Self::Ours(_));
        let ours = is_ours.then(|| Names::new(board, self.notation()).ok()).flatten();
        let half_steps = |cell: &Cell| 2 * cell.column as isize - cell.row as isize;
        let leftmost = flat.and_then(|shape| shape.cells.iter().map(half_steps).min());
        let name = |hole: Hole| {
            let cell = board.cell(hole);
            Some(match self {
                Self::Given if cell.is_some() => return None,
                Self::Given | Self::Ours(_) => ours.as_ref()?.name(hole).to_owned(),
                Self::SerialFromZero => hole.to_string(),
                Self::Inverted(first) => (triangular?.cells.len() - 1 - hole + first).to_string(),
                Self::Frame(first) => (cell?.row * flat?.width + cell?.column + first).to_string(),
                Self::Coordinates(order, first) => pair(order.of(flat?, cell?), [first; 2]),
                Self::Doubled(order, first) => {
                    let column = (half_steps(&cell?) - leftmost?) as usize;
                    pair(order.of(triangular?, Cell { column, ..cell? }), [first; 2])
                }
                Self::Centred(order) => {
                    let shape = flat.filter(|it| it.width % 2 == 1 && it.height % 2 == 1)?;
                    let centre = Cell { row: shape.height / 2, column: shape.width / 2, layer: 0 };
                    pair(order.of(shape, cell?), order.of(shape, centre).map(|it| -it))
                }
                Self::Lettered(order) => {
                    let [first, second] = order.of(flat?, cell?);
                    format!("{}{}", letters(first as usize), second + 1)
                }
                Self::Mirror => {
                    flat.filter(|it| (it.grid, it.width, it.height) == (Grid::Square, 7, 7))?;
                    MIRROR[cell?.row].chars().nth(cell?.column).filter(|&it| it != ' ')?.into()
                }
                Self::Characters(first) => char::from_digit((hole + first) as u32, 36)?.into(),
                // A hole that starts empty has no peg to name it, and no term is a blank.
                Self::Pegs => (start?.pegs().position(|peg| peg == hole))
                    .map_or(" ".into(), |index| (index + 1).to_string()),
            })
        };
        board.holes().map(name).collect()
    }
}

impl AxisOrder {
    /// The two coordinates of a cell, counted from 0.
    fn of(self, shape: &Shape, Cell { row, column, .. }: Cell) -> [i32; 2] {
        let [down, up, across] = [row, shape.height - 1 - row, column].map(|it| it as i32);
        match self {
            Self::Row => [down, across],
            Self::Column => [across, down],
            Self::RowUp => [up, across],
            Self::ColumnUp => [across, up],
        }
    }
}

/// Writes the name that `--notation` takes.
impl fmt::Display for Naming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMINGS.iter().find(|entry| entry.0 == *self).map_or("", |entry| entry.1))
    }
}

impl FromStr for Naming {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = NAMINGS.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(text.trim()));
        let others = NAMINGS.iter().filter(|it| it.0.notation().is_none()).map(|it| it.1);
        named.map(|&(naming, ..)| naming).with_context(|| {
            let known = "the notations are gardner, letters and serial, and moves are also read as";
            format!("there is no notation {text:?}; {known} {}", Vec::from_iter(others).join(", "))
        })
    }
}

/// One board's holes under one naming.
pub struct HoleLookup {
    pub naming: Naming,
    holes: FxHashMap<String, Hole>,
}

impl HoleLookup {
    /// The lookup for a board, unless the naming does not fit it. Numbered pegs need the `start`.
    pub fn new(board: &Board, start: Option<Position>, naming: Naming) -> Option<Self> {
        let mut holes = FxHashMap::default();
        for (hole, name) in naming.names(board, start)?.into_iter().enumerate() {
            // Two coordinates of one digit each may be run together.
            if let [b'(', first, b',', second, b')'] = name.as_bytes() {
                holes.insert((10 * (first - b'0') + (second - b'0')).to_string(), hole);
            }
            if name.contains(char::is_uppercase) {
                holes.entry(name.to_lowercase()).or_insert(hole);
            }
            holes.insert(name, hole);
        }
        Some(Self { naming, holes })
    }

    /// The hole with this name, or the hole on which the peg with this number starts.
    pub fn find(&self, name: &str) -> Option<Hole> {
        let is_folded = self.naming != Naming::Mirror && name.contains(char::is_uppercase);
        let folded = || is_folded.then(|| self.holes.get(&name.to_lowercase()))?;
        self.holes.get(name).or_else(folded).copied()
    }
}
