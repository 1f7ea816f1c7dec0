//! A game from an open start, in which the jumps show where the pegs were placed.

use super::{Jump, Position};

/// A position in a game from an open start. The player is taken to have filled a free hole as the
/// first jump to touch it requires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unfolding {
    /// The pegs that are known.
    pub pegs: Position,
    /// The free holes that no jump has touched.
    pub untouched: Position,
}

impl Unfolding {
    /// A position that is known in full.
    pub fn known(pegs: Position) -> Self {
        Self { pegs, untouched: Position::EMPTY }
    }

    /// This position with the untouched holes of `jump` filled or emptied as the jump requires.
    #[must_use]
    pub fn ready_for(self, jump: Jump) -> Self {
        let placed = self.untouched & jump.holes().toggled(jump.to);
        Self { pegs: self.pegs | placed, untouched: self.untouched.without(jump.holes()) }
    }

    /// The position after `jump`, if it can be legal.
    pub fn play(self, jump: Jump) -> Option<Self> {
        let ready = self.ready_for(jump);
        Some(Self { pegs: jump.play(ready.pegs)?, ..ready })
    }
}
