//! The cursor keeps up with the game, so that a board too large for its pane scrolls to each jump.

use std::sync::Arc;

use super::app::App;
use super::board::Spot;
use crate::rules::{Board, Jump};
use crate::studio::{Brush, Mode};

/// Where things stood before an event.
pub struct Bearings {
    board: Arc<Board>,
    mode: Mode,
    cursor: Spot,
    /// The ways that the pegs went.
    travels: Vec<Jump>,
    flips: usize,
}

impl App {
    /// Where things stand now.
    pub fn bearings(&self) -> Bearings {
        let studio = &self.studio;
        Bearings {
            board: studio.problem().board.clone(),
            mode: studio.mode(),
            cursor: self.cursor,
            travels: studio.played().iter().map(|&jump| studio.travel(jump)).collect(),
            flips: studio.flipping().shown(),
        }
    }

    /// Takes the cursor to the peg that has just jumped, or whose jump has just been taken back.
    pub fn follow_game(&mut self, before: &Bearings) {
        let now = self.bearings();
        let is_same_game = Arc::ptr_eq(&now.board, &before.board) && now.mode == before.mode;
        if !is_same_game || now.cursor != before.cursor {
            return;
        }
        let shared = now.travels.iter().zip(&before.travels).take_while(|(a, b)| a == b).count();
        let hole = match &now.travels[shared..] {
            // On a board that is all in view, the cursor would only hide a flip's brackets.
            _ if now.flips != before.flips && self.board_scroll.is_needed() => {
                self.studio.flipping().flips().get(now.flips).map(|flip| flip[1])
            }
            [] => before.travels.get(shared).map(|travel| travel.from),
            // The player's own jump, which its mirror image followed.
            [first, _, ..]
                if now.cursor == Spot::Hole(first.to) && self.studio.brush() != Brush::Single =>
            {
                None
            }
            [.., last] => Some(last.to),
        };
        self.cursor = hole.map_or(self.cursor, Spot::Hole);
    }
}
