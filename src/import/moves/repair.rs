//! Plays printed moves, and looks for the one whose change, addition or removal lets them play on.

use std::cmp::Reverse;

use super::phrases::{PrintedJump, PrintedMove};
use super::setup::GameSetup;
use crate::rules::{Jump, Position, Unfolding};

/// How many moves before the illegal one may hold the slip.
const LOOK_BACK: usize = 64;

/// The most moves that are tried in one position, the shorter first.
const MAX_MOVES: usize = 512;

/// How far some printed moves could be played.
#[derive(Clone, Default)]
pub struct PlayedMoves {
    position: Option<Unfolding>,
    /// The legal jumps.
    pub jumps: Vec<Jump>,
    /// The index of the move that is illegal.
    pub stuck: Option<usize>,
}

impl PlayedMoves {
    /// Plays on with `moves`, as far as they are legal.
    pub fn then(mut self, setup: GameSetup<'_>, moves: &[&PrintedMove]) -> Self {
        let mut plays = |printed: &PrintedJump| printed.jump.is_some_and(|it| self.push(setup, it));
        self.stuck = moves.iter().position(|printed| !printed.jumps.iter().all(&mut plays));
        self
    }

    /// Whether `jump` is legal next.
    fn allows(&self, setup: GameSetup<'_>, jump: Jump) -> bool {
        setup.wrong_holes(self.position.as_ref(), jump) == 0
    }

    /// Plays a jump if it is legal, and returns whether it is.
    fn push(&mut self, setup: GameSetup<'_>, jump: Jump) -> bool {
        let is_legal = self.allows(setup, jump);
        if is_legal {
            self.position = Some(setup.force(self.position, jump));
            self.jumps.push(jump);
        }
        is_legal
    }
}

/// A change, addition or removal of one move.
pub struct MoveEdit {
    /// The index of the printed move at which it is made.
    pub index: usize,
    /// Whether it removes that move.
    pub removes: bool,
    /// The jumps of the move that it inserts, if any.
    pub inserts: Vec<Jump>,
    /// The number of printed jumps that then play.
    pub reach: usize,
    /// Whether the list then solves the puzzle.
    pub solves: bool,
}

/// The best edit of a list in which the move with the index `stuck` is illegal.
pub fn best_edit(setup: GameSetup<'_>, moves: &[&PrintedMove], stuck: usize) -> Option<MoveEdit> {
    let (mut best, board) = (None, &setup.problem.board);
    for index in (stuck.saturating_sub(LOOK_BACK)..=stuck).rev() {
        let (before, printed) = (PlayedMoves::default().then(setup, &moves[..index]), moves[index]);
        let holes = printed.jumps.iter().flat_map(|jump| [jump.from, jump.to]).flatten();
        // No move at all is tried first, and then the legal moves, each of which makes longer ones.
        let (mut choices, mut next) = (vec![before.clone()], 0);
        while let Some(choice) = choices.get(next).cloned().filter(|_| next < MAX_MOVES) {
            let inserts = &choice.jumps[before.jumps.len()..];
            let jumps = inserts.last().map_or(board.jumps(), |last| board.jumps_from(last.to));
            for &jump in jumps {
                if choice.allows(setup, jump) {
                    let mut longer = choice.clone();
                    longer.push(setup, jump);
                    choices.push(longer);
                }
            }
            next += 1;
            // A change should keep the holes and the length of the move that is printed.
            let kept: Position = inserts.iter().flat_map(|jump| [jump.from, jump.to]).collect();
            for removes in [true, false] {
                let after = choice.clone().then(setup, &moves[index + usize::from(removes)..]);
                let (plays, reach) = (after.stuck.is_none(), after.jumps.len() - inserts.len());
                let solves = plays && setup.referee(&after.jumps).1;
                let likeness =
                    if removes { holes.clone().filter(|&it| kept.has(it)).count() } else { 0 };
                let length = if removes && !inserts.is_empty() { printed.jumps.len() } else { 0 };
                let far = if plays { usize::MAX } else { reach };
                let merit = (solves, far, likeness, Reverse(length.abs_diff(inserts.len())));
                if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                    let edit = MoveEdit { index, removes, inserts: inserts.into(), reach, solves };
                    best = Some((merit, edit));
                }
            }
        }
    }
    best.map(|(_, edit)| edit)
}
