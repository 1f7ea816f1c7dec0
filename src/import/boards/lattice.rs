//! Puts the marks of a sketch on a square or a triangular grid, and makes a board of its holes.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::captions::BoardRole;
use super::error::{DrawingError, Result};
use super::lines::TextPage;
use super::links::DrawnLinks;
use super::marks::DrawnMark;
use super::outlines::{self, CLASSICS, RowColumn, by_row, is_staircase, outline_round};
use super::sketch::Sketch;
use crate::puzzle::frame::{check_frame, named_board};
use crate::rules::{Board, Cell, Grid, Hole, Layout, Shape};

/// Symbols in a frame with no empty margin.
pub struct GridPicture {
    /// The line of the text on which it starts.
    pub line: usize,
    pub role: Option<BoardRole>,
    /// Whether it is drawn on a triangular grid.
    pub is_slanted: bool,
    /// How its rows were laid out, in words, if that was a guess.
    pub guess: Option<&'static str>,
    /// Its rows and columns.
    pub size: RowColumn,
    pub marks: BTreeMap<RowColumn, DrawnMark>,
}

impl GridPicture {
    /// The places of the symbols that are wanted.
    pub fn places(&self, is_wanted: impl Fn(char) -> bool) -> impl Iterator<Item = RowColumn> {
        self.marks.iter().filter(move |(_, mark)| is_wanted(mark.symbol)).map(|(&place, _)| place)
    }
}

/// Works out the grid from the spacing of the marks, and from the links between them.
pub fn arrange(page: &TextPage, sketch: &mut Sketch, given: Option<Grid>) -> Result<GridPicture> {
    let is_folded = given != Some(Grid::Square) && sketch.fold().is_some();
    let mut guess = is_folded.then_some("cut out of one long row");
    let (rows, step, lengths) = (&sketch.rows, sketch.step(), sketch.lengths());
    let (line, links) = (sketch.line(), DrawnLinks::of(&page.lines, sketch));
    let may_slant = given != Some(Grid::Square) && rows.len() > 1;
    let offset = columns(sketch, step / 2).ok().filter(|_| may_slant && step % 2 == 0);
    let (grid, columns) = if let Some(columns) = offset {
        (Grid::Triangular, columns)
    } else if may_slant && links.rising + links.falling > 0 {
        // The holes stand in columns, and are joined to those below them on the left or the right.
        let drifts_left = links.upright == 0 && rows[rows.len() - 1][0].x < rows[0][0].x;
        let slant = if links.falling == 0 || drifts_left { step } else { 0 };
        (Grid::Triangular, columns(sketch, slant)?)
    } else {
        // Forums strip or shrink the indents, of all rows alike or of the first alone.
        let (drawn, usual) = (columns(sketch, 0), outlines::usual_columns(&lengths));
        let starts = usual.iter().flatten().zip(rows).map(|(usual, row)| (usual[0], row[0].x));
        let starts = Vec::from_iter(starts);
        let is_right = starts.is_sorted_by(|a, b| a.1 + b.0 * step == b.1 + a.0 * step);
        let indents = FxHashMap::from_iter(starts.iter().copied());
        let is_alike = starts.iter().skip(1).all(|(column, x)| indents[column] == *x);
        let may_be_lost = is_alike && may_slant && sketch.gaps().all(|gap| gap < 2 * step);
        let usual = usual.filter(|_| may_be_lost || drawn.is_err());
        guess = guess.or((usual.is_some() && !is_right).then_some("indented by length"));
        (Grid::Square, usual.map_or(drawn, Ok)?)
    };
    let least = columns.iter().flatten().min().copied().unwrap_or(0);
    let width = columns.iter().flatten().max().map_or(0, |most| most - least + 1);
    check_frame([width, rows.len(), 1]).map_err(|error| DrawingError::new(line, error))?;
    if let Some(cause) = links.fault(grid, &columns).filter(|_| given.is_none()) {
        let tip = "name the grid with --grid to take it all the same";
        return Err(DrawingError::new(line, cause).with_tip(tip));
    }
    let places = (0..).zip(&columns).flat_map(|(row, columns)| {
        columns.iter().map(move |column| [row, (column - least) as isize])
    });
    let mut marks: BTreeMap<RowColumn, DrawnMark> = places.zip(sketch.marks().copied()).collect();
    let size = [rows.len() as isize, width as isize];
    // A hole of a classic board may stay empty in every picture.
    let holes = page.shows_only_pegs.then(|| outline_round(&marks.keys().copied().collect(), size));
    for hole in holes.flatten().filter(|it| 3 * marks.len() >= 2 * it.len()).unwrap_or_default() {
        marks.entry(hole).or_insert(DrawnMark { symbol: ' ', ..rows[0][0] });
    }
    let is_slanted = grid == Grid::Triangular;
    Ok(GridPicture { line, role: sketch.role, is_slanted, guess, size, marks })
}

/// The columns of each row's marks, if each row is `slant` to the left of the one above.
fn columns(sketch: &Sketch, slant: usize) -> Result<Vec<Vec<usize>>> {
    let (rows, step) = (&sketch.rows, sketch.step());
    let columns = rows.iter().enumerate().map(|(index, row)| {
        let places = row.iter().map(|mark| mark.x + index * slant);
        let columns = places.map(|x| (x % step == rows[0][0].x % step).then_some(x / step));
        let cause = "this row does not line up with the first; space the rows alike";
        columns.collect::<Option<_>>().ok_or_else(|| DrawingError::new(row[0].line, cause))
    });
    columns.collect()
}

/// The board that some places of a picture make.
pub struct PictureBoard {
    pub board: Arc<Board>,
    pub holes: FxHashMap<RowColumn, Hole>,
    /// Whether it is a board that no misreading is likely to produce.
    pub is_classic: bool,
    /// How it is read, in words, if that is not as it was drawn.
    pub redrawn: Option<&'static str>,
}

impl PictureBoard {
    /// The board with holes at these places, which are in reading order.
    pub fn of(picture: &GridPicture, places: &[RowColumn], given: Option<Grid>) -> Result<Self> {
        // A filler may part the columns, and an array holds a triangular grid on every other place.
        let height = by_row(places).count();
        let may_close_up = given != Some(Grid::Square) && !picture.is_slanted && height > 2;
        let is_on_every_other = |shift: isize| {
            let parity = |[row, column]: &RowColumn| (shift * row + column).rem_euclid(2);
            may_close_up && places.iter().all(|place| parity(place) == parity(&places[0]))
        };
        let has_filler = 2 * places.len() <= picture.marks.len() + height;
        let is_spread = is_on_every_other(0) && has_filler && places.len() > 2 * height;
        let is_chequered = is_on_every_other(1);
        let (shift, step) = (isize::from(is_chequered), 1 + isize::from(is_chequered || is_spread));
        let closed_up = |&[row, column]: &RowColumn| [row, (shift * row + column).div_euclid(step)];
        let cells: Vec<RowColumn> = places.iter().map(closed_up).collect();
        let is_slanted = is_chequered || picture.is_slanted;
        let sideways = sideways_triangle(&cells).filter(|_| is_slanted);
        let upright = regular(&cells, is_slanted).filter(|_| given != Some(Grid::Square));
        let is_redrawn = sideways.is_some() || upright.is_some() && !is_slanted;
        let regular = sideways.or(upright);
        let is_triangular = is_slanted || regular.is_some() || given == Some(Grid::Triangular);
        let grid = if is_triangular { Grid::Triangular } else { Grid::Square };

        let is_regular = regular.is_some();
        let cells = regular.unwrap_or(cells);
        let is_classic = is_regular || !is_triangular && CLASSICS.contains(&framed(&cells, &[]).0);
        // Margins count in the holes' names, but would hide a classic board.
        let corners = [[0, 0], picture.size.map(|side| side - 1)];
        let (cells, [height, width]) =
            framed(&cells, if is_classic || step > 1 { &[] } else { &corners });
        let cell =
            |&[row, column]: &RowColumn| Cell { layer: 0, row: row as _, column: column as _ };
        let cells: Vec<Cell> = cells.iter().map(cell).collect();
        let holes = FxHashSet::from_iter(&cells);
        let shape = Shape::carved(grid, [width, height, 1], |cell| holes.contains(&cell));
        let may_have_name = is_classic || cells.len() == width * height;
        let board =
            if may_have_name { named_board(shape) } else { Board::new(Layout::Shape(shape)) };
        let board = board.map_err(|error| DrawingError::new(picture.line, error))?;
        let holes = places.iter().zip(cells).filter_map(|(&at, it)| Some((at, board.hole_at(it)?)));
        Ok(Self {
            holes: holes.collect(),
            board: Arc::new(board),
            // Any six symbols of a small board may happen to make a triangle.
            is_classic: is_classic && places.len() > 6,
            redrawn: is_redrawn
                .then_some("as a triangular grid, with jumps in three directions")
                .or(is_spread.then_some("without the filler between its columns")),
        })
    }
}

/// The cells moved into the least frame that holds them and `also`, and that frame's size.
fn framed(cells: &[RowColumn], also: &[RowColumn]) -> (Vec<RowColumn>, [usize; 2]) {
    let along = |axis: usize| cells.iter().chain(also).map(move |cell| cell[axis]);
    let [top, left] = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
    let [bottom, right] = [0, 1].map(|axis| along(axis).max().unwrap_or(-1));
    let size = [bottom - top, right - left].map(|last| (last + 1) as usize);
    (cells.iter().map(|[row, column]| [row - top, column - left]).collect(), size)
}

/// The same cells on a triangular grid, if their rows are a triangle's or a hexagon's.
fn regular(cells: &[RowColumn], is_slanted: bool) -> Option<Vec<RowColumn>> {
    let lengths = outlines::row_lengths(cells);
    let follows = |it: &[RowColumn]| it[1][0] == it[0][0] + 1 || it[1] == [it[0][0], it[0][1] + 1];
    let (height, side) = (lengths.len(), *lengths.first()?);
    let hexagon = (0..2 * side - 1).map(|row| 2 * side - 1 - row.abs_diff(side - 1));
    // Rows of 2, 3 and 2 holes are common on a square grid too.
    let leans = || cells[0][1] == cells[2][1] && cells[4][1] == cells[6][1];
    let is_hexagon = height > 2 && hexagon.eq(lengths.iter().copied()) && (side > 2 || leans());
    // The left edge runs down the first column as far as the widest row, and then leans.
    let widest = (0..height).max_by_key(|&row| lengths[row])?;
    let place = |row: usize, at: usize| [row as isize, (row.saturating_sub(widest) + at) as isize];
    let rows = (0..height).flat_map(|row| (0..lengths[row]).map(move |at| place(row, at)));
    let ends = Vec::from_iter(by_row(cells).map(|row| [row[0][1], row[row.len() - 1][1]]));
    let is_flush = (0..2).any(|side| ends.iter().all(|it| it[side] == ends[0][side]));
    let is_triangle = is_staircase(&lengths) && (is_slanted || is_flush);
    (cells.windows(2).all(follows) && (is_hexagon || is_triangle)).then(|| rows.collect())
}

/// The cells of a triangular grid turned upright, if they are a triangle that points sideways.
fn sideways_triangle(cells: &[RowColumn]) -> Option<Vec<RowColumn>> {
    let mut uprights: BTreeMap<isize, Vec<RowColumn>> = BTreeMap::new();
    for &[row, column] in cells {
        uprights.entry(2 * column - row).or_default().push([row, column]);
    }
    let lengths: Vec<usize> = uprights.values().map(Vec::len).collect();
    let turned = cells.iter().map(|&[row, column]| {
        let upright = &uprights[&(2 * column - row)];
        [upright.len() as isize - 1, (row - upright[0][0]) / 2]
    });
    (is_staircase(&lengths) && by_row(cells).count() + 1 == 2 * lengths.len())
        .then(|| turned.collect())
}
