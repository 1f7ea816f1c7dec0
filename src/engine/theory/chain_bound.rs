//! How many pegs one move can take, by the board's lines alone.

use crate::rules::{Board, Hole, Position};

/// No move on `board` takes more pegs than this.
///
/// A peg keeps to the holes that jumps lead it to. Only the mover refills a hole, so it passes over
/// each hole at most once, and its path is a trail along the lines. As in Euler's walk over the
/// bridges, every hole with an odd number of lines, but for the trail's two ends, leaves one unused.
pub fn chain_bound(board: &Board) -> usize {
    let (mut seen, mut most) = (Position::EMPTY, 0);
    for first in board.holes() {
        let mut open: Vec<Hole> = vec![first];
        let (mut passed, mut line_ends, mut odd) = (Position::EMPTY, 0, 0_usize);
        while let Some(hole) = open.pop() {
            if !seen.has(hole) {
                seen.insert(hole);
                let jumps = board.jumps_from(hole);
                jumps.iter().for_each(|jump| passed.insert(jump.over));
                open.extend(jumps.iter().map(|jump| jump.to));
                (line_ends, odd) = (line_ends + jumps.len(), odd + jumps.len() % 2);
            }
        }
        most = most.max(passed.count().min((line_ends - odd.saturating_sub(2)) / 2));
    }
    most
}
