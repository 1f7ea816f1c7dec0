//! Boards drawn on a grid.

use std::collections::BTreeSet;

use super::Hole;

/// The pattern of lines on a drawn board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grid {
    /// Lines run along rows and columns, and straight through the layers if there are several.
    Square,
    /// The rows are drawn flush left. Lines run along rows, columns and the diagonal that falls to
    /// the right.
    Triangular,
}

/// A place in a picture, counted from 0 at the top left of the first layer. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Always 0 on a flat board.
    pub layer: usize,
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

/// The holes of a board on a grid, in a frame that may have empty margins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Which lines join the holes.
    pub grid: Grid,
    /// Whether pegs also jump along a square grid's diagonals, within a layer.
    pub diagonals: bool,
    /// Columns in the frame.
    pub width: usize,
    /// Rows in the frame.
    pub height: usize,
    /// Layers in the frame.
    pub depth: usize,
    /// The cells that are holes. A hole's index is its place in this order.
    pub cells: BTreeSet<Cell>,
}

impl Shape {
    /// The cells of a `[width, height, depth]` frame that pass `is_hole`.
    pub fn carved(
        grid: Grid,
        [width, height, depth]: [usize; 3],
        is_hole: impl Fn(Cell) -> bool,
    ) -> Self {
        let cells = (0..width * height * depth)
            .map(|index| Cell {
                layer: index / (width * height),
                row: index / width % height,
                column: index % width,
            })
            .filter(|&cell| is_hole(cell))
            .collect();
        Self { grid, diagonals: false, width, height, depth, cells }
    }

    /// The `[x, y, z]` of `cell`, with neighbours one unit apart and y upwards. A triangular grid's
    /// rows are shifted to make its triangles equilateral.
    pub fn point(&self, cell: Cell) -> [f64; 3] {
        let (column, row) = (cell.column as f64, cell.row as f64);
        let rise = self.height as f64 - 1.0 - row;
        match self.grid {
            Grid::Square => [column, rise, cell.layer as f64],
            Grid::Triangular => [column + rise / 2.0, rise * 0.75_f64.sqrt(), cell.layer as f64],
        }
    }

    /// Every three holes in a line.
    pub(super) fn triples(&self) -> Vec<[Hole; 3]> {
        let mut steps = vec![[0, 0, 1], [0, 1, 0], [1, 0, 0]];
        match self.grid {
            Grid::Triangular => steps.push([0, 1, 1]),
            Grid::Square if self.diagonals => steps.extend([[0, 1, 1], [0, 1, -1]]),
            Grid::Square => {}
        }
        let cells: Vec<Cell> = self.cells.iter().copied().collect();
        let along = |cell: Cell, [layers, rows, columns]: [isize; 3], times: isize| {
            let cell = Cell {
                layer: cell.layer.checked_add_signed(layers * times)?,
                row: cell.row.checked_add_signed(rows * times)?,
                column: cell.column.checked_add_signed(columns * times)?,
            };
            cells.binary_search(&cell).ok()
        };
        let mut triples = Vec::new();
        for (hole, &cell) in cells.iter().enumerate() {
            triples.extend(
                steps
                    .iter()
                    .filter_map(|&step| Some([hole, along(cell, step, 1)?, along(cell, step, 2)?])),
            );
        }
        triples
    }
}
