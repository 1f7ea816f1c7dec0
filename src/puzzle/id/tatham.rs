//! Game IDs of Pegs, in Simon Tatham's puzzle collection: `WxH:`, then a letter for each place.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use crate::puzzle::Puzzle;
use crate::puzzle::frame::{check_frame, named_board};
use crate::rules::{Cell, Goal, Grid, Problem, Shape, Start};

/// The width, the height and all from the colon on. The ID may end a link to the game's page.
fn split(text: &str) -> Option<(usize, usize, &str)> {
    let id = text.trim().split_once("pegs.html#").map_or(text.trim(), |link| link.1);
    let (size, rest) = id.split_at(id.find([':', '#', '%'])?);
    // A board type, as in `7x7cross`, may follow the size.
    let (width, height) = size.trim_end_matches(char::is_alphabetic).split_once(['x', 'X'])?;
    Some((width.parse().ok()?, height.parse().ok()?, rest))
}

pub fn resembles(text: &str) -> bool {
    split(text).is_some()
}

pub fn read(id: &str) -> Result<Puzzle> {
    let (width, height, rest) = split(id).context("a game ID begins like 7x7:")?;
    let Some(places) = rest.strip_prefix(':').or_else(|| rest.strip_prefix("%3A")) else {
        bail!("this is a random seed, which only Pegs itself can expand; copy the game ID instead");
    };
    check_frame([width, height, 1])?;
    let places = places.to_ascii_uppercase();
    if let Some(stray) = places.chars().find(|&place| !"PHO".contains(place)) {
        bail!("the game ID has {stray:?} where it needs P (peg), H (empty hole) or O (no hole)");
    }
    let (given, needed) = (places.len(), width * height);
    ensure!(
        given == needed,
        "the game ID has {given} letters, and {width}x{height} needs {needed}"
    );
    let is_hole = |cell: Cell| places.as_bytes()[cell.row * width + cell.column] != b'O';
    let board = named_board(Shape::carved(Grid::Square, [width, height, 1], is_hole))?;
    let holes = places.chars().filter(|&place| place != 'O').enumerate();
    let start = holes.filter(|&(_, place)| place == 'P').map(|(hole, _)| hole).collect();
    Ok(Puzzle::new(Problem::new(Arc::new(board), start, Goal::Survivors(1))))
}

/// The puzzle's game ID for Simon Tatham's Pegs, where the last peg may stand anywhere.
pub fn write(puzzle: &Puzzle) -> Result<String> {
    let Problem { board, start, goal, rules } = &puzzle.problem;
    let flat = |shape: &&Shape| shape.grid == Grid::Square && !shape.diagonals && shape.depth == 1;
    let shape = board.shape().filter(flat);
    let shape = shape.context("Tatham's Pegs has only flat square grids without diagonal jumps")?;
    let Start::Pegs(pegs) = start else { bail!("Tatham's Pegs needs the vacancy to be chosen") };
    ensure!(goal.survivors() == Some(1), "Tatham's Pegs has no goal but to leave one peg");
    ensure!(rules.is_free(), "Tatham's Pegs has none of Bergholt's rules");
    let frame = Shape::carved(Grid::Square, [shape.width, shape.height, 1], |_| true).cells;
    let places = frame.into_iter().map(|cell| match board.hole_at(cell) {
        Some(hole) if pegs.has(hole) => 'P',
        Some(_) => 'H',
        None => 'O',
    });
    Ok(format!("{}x{}:{}", shape.width, shape.height, places.collect::<String>()))
}
