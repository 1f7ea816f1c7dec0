//! A board's one-vacancy, one-survivor problems.

use std::sync::Arc;

use crate::rules::{Board, Hole, Pattern, Position, Problem};
use crate::sorting::Arrange;
use crate::theory::Classes;

/// The (vacancy, finish) pairs that the classes allow, one for each set of symmetric pairs.
pub fn survey_problems(board: &Arc<Board>) -> Vec<(Hole, Hole)> {
    let classes = Classes::of(board);
    // Gardner's tables favour the left and then the bottom, and Bell's the top of a triangle.
    let rank = |hole: Hole| match (board.shape(), board.cell(hole)) {
        (Some(shape), Some(cell)) if shape.grid == crate::rules::Grid::Square => {
            (cell.column, shape.height - cell.row, cell.layer)
        }
        (_, Some(cell)) => (cell.column, cell.row, cell.layer),
        _ => (hole, 0, 0),
    };
    let ranks = |(vacancy, finish): (Hole, Hole)| (rank(vacancy), rank(finish));
    let mut pairs: Vec<(Hole, Hole)> = board
        .holes()
        .flat_map(|vacancy| {
            classes
                .finishes(board.full().toggled(vacancy))
                .pegs()
                .map(move |finish| (vacancy, finish))
        })
        .filter(|&(vacancy, finish)| {
            let mut images = board
                .symmetries()
                .iter()
                .map(|symmetry| (symmetry.hole(vacancy), symmetry.hole(finish)));
            images.all(|image| ranks(image) >= ranks((vacancy, finish)))
        })
        .collect();
    pairs.arrange_by_key(|&pair| ranks(pair));
    pairs
}

/// From a full board but for `vacancy` to one peg on `finish`.
pub fn single_vacancy(board: &Arc<Board>, vacancy: Hole, finish: Hole) -> Problem {
    Problem::new(
        board.clone(),
        board.full().toggled(vacancy),
        Pattern::exactly(Position::lone(finish)),
    )
}
