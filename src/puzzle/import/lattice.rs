//! Puts the marks of a sketch on a square or a triangular grid.

use std::collections::BTreeMap;

use super::sketch::{Row, Sketch};
use crate::puzzle::frame::{check_frame, fixed_presets};
use crate::puzzle::text::Fault;
use crate::rules::{Board, Cell, Grid};

/// Symbols in a frame with no empty margin.
pub struct Picture {
    /// The line of the text on which it starts.
    pub line: usize,
    pub grid: Grid,
    pub width: usize,
    pub height: usize,
    pub symbols: BTreeMap<Cell, char>,
}

/// Each mark's column, row by row.
type Columns = Vec<Vec<usize>>;

/// Works out the grid from the spacing of the marks.
pub fn arrange(Sketch(rows): &Sketch) -> Result<Picture, Fault> {
    let line = rows[0].line;
    let gaps = || rows.iter().flat_map(|row| row.marks.windows(2)).map(|it| it[1].x - it[0].x);
    let step = gaps().min().unwrap_or(1).max(1);
    let solid = gaps().all(|gap| gap < 2 * step);
    let even = rows.iter().all(|row| row.marks.len() == rows[0].marks.len());
    let flush = || rows.iter().map(|row| (0..row.marks.len()).collect()).collect();
    let (grid, columns) = if let Some(columns) = classic(rows).filter(|_| solid) {
        (Grid::Square, columns)
    } else if rows.len() > 2 && rows.iter().zip(1..).all(|(row, holes)| row.marks.len() == holes) {
        (Grid::Triangular, flush())
    } else if let (0, Ok(columns)) = (step % 2, columns(rows, step, step / 2))
        && rows.len() > 1
    {
        (Grid::Triangular, columns)
    } else {
        match columns(rows, step, 0) {
            // A paste often loses the indent of its first line alone.
            Ok(columns) if !(even && solid && columns[1..].windows(2).all(|it| it[0] == it[1])) => {
                (Grid::Square, columns)
            }
            Err(fault) if !even => return Err(fault),
            _ => (Grid::Square, flush()),
        }
    };
    let least = columns.iter().flatten().min().copied().unwrap_or(0);
    let width = columns.iter().flatten().max().map_or(0, |most| most - least + 1);
    check_frame([width, rows.len(), 1]).map_err(|error| Fault::new(line, error))?;
    let cells = columns.iter().enumerate().flat_map(|(row, columns)| {
        columns.iter().map(move |column| Cell { layer: 0, row, column: column - least })
    });
    let symbols = cells.zip(rows.iter().flat_map(|row| &row.marks).map(|mark| mark.symbol));
    Ok(Picture { line, grid, width, height: rows.len(), symbols: symbols.collect() })
}

/// The columns if marks stand `step` apart, and each row is `slant` to the left of the one above.
fn columns(rows: &[Row], step: usize, slant: usize) -> Result<Columns, Fault> {
    let phase = rows[0].marks[0].x % step;
    let columns = rows.iter().enumerate().map(|(index, row)| {
        let places = row.marks.iter().map(|mark| mark.x + index * slant);
        let columns = places.map(|x| (x % step == phase).then_some(x / step));
        let cause = "this row does not line up with the first; space the rows alike";
        columns.collect::<Option<_>>().ok_or_else(|| Fault::new(row.line, cause))
    });
    columns.collect()
}

/// The columns of the classic board that has rows of these lengths, since forums strip the indents.
fn classic(rows: &[Row]) -> Option<Columns> {
    fixed_presets().find_map(|name| {
        let cells: Vec<Cell> = Board::preset(name).ok()?.shape()?.cells.iter().copied().collect();
        let by_row = || cells.chunk_by(|one, other| one.row == other.row);
        let alike = by_row().map(<[Cell]>::len).eq(rows.iter().map(|row| row.marks.len()));
        alike.then(|| by_row().map(|row| row.iter().map(|cell| cell.column).collect()).collect())
    })
}
