//! The positions between which the free jumps of a case are played, for a proof from both ends.

use super::case::Case;
use super::classes::{Parities, positions_that_fit};
use super::closing::ClosingChains;
use super::flaw::Flaw;
use crate::rules::Position;

/// Where the free jumps of a solution can begin and end.
pub struct Endpoints {
    /// The starts that share their class with an end.
    pub starts: Vec<Position>,
    /// The positions from which a closing chain leads to an end that shares its class with a start.
    pub openings: Vec<Position>,
    /// The pegs in the fullest of the starts. No opening has more.
    pub most_pegs: usize,
}

impl Endpoints {
    /// Lists the endpoints of `case`, leaving out those that the sets of holes in `classes` rule out.
    pub fn of<const N: usize>(
        case: &Case,
        classes: &[Position],
        closing: &ClosingChains<N>,
    ) -> Result<Self, Flaw> {
        let parities = Parities::new(case, classes)?;
        let mut starts = positions_that_fit(&case.start)?;
        let mut ends = positions_that_fit(&case.end)?;
        let (board, goal) = (case.board(), &case.problem.goal);
        ends.retain(|&end| end.count() <= case.start.most && goal.is_met(board, end));
        parities.keep_matched(&mut starts, &ends);
        parities.keep_matched(&mut ends, &starts);
        let most_pegs = starts.iter().map(Position::count).max().unwrap_or(0);
        let mut openings = closing.openings(&ends)?;
        openings.retain(|opening| opening.count() <= most_pegs);
        Ok(Self { starts, openings, most_pegs })
    }
}
