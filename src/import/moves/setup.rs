//! Tries jumps on the board, forwards or in reverse play.

use crate::notation::{Names, Reading, read_moves, read_unjumps};
use crate::rules::{Hole, Jump, Position, Problem, Replay, Unfolding};

/// What a list is played on. Its jumps are given as the peg travels.
///
/// The methods take `None` for the position before the first jump, which may choose the vacancy.
#[derive(Clone, Copy)]
pub struct GameSetup<'a> {
    /// The puzzle.
    pub problem: &'a Problem,
    /// In reverse play, the position from which jumps are undone.
    pub reversed_from: Option<Position>,
}

impl<'a> GameSetup<'a> {
    /// The setup for ordinary play.
    pub fn forwards(problem: &'a Problem) -> Self {
        Self { problem, reversed_from: None }
    }

    /// Plays a list that is written in `names` and nothing else.
    pub fn read(self, text: &str, names: &Names) -> Reading {
        match self.reversed_from {
            Some(goal) => read_unjumps(text, &self.problem.board, goal, names),
            None => read_moves(text, self.problem, names),
        }
    }

    /// The position before the first jump, if that is `jump`.
    fn start(self, jump: Jump) -> Unfolding {
        self.reversed_from.map_or_else(|| self.problem.before(jump), Unfolding::known)
    }

    /// The holes of a jump, each with whether it must hold a peg for the jump to be legal.
    fn needs(self, jump: Jump) -> [(Hole, bool); 3] {
        [(jump.from, true), (jump.over, self.reversed_from.is_none()), (jump.to, false)]
    }

    /// The number of holes that are not as `jump` needs them.
    pub(super) fn wrong_holes(self, position: Option<&Unfolding>, jump: Jump) -> usize {
        let Some(Unfolding { pegs, untouched }) = position else {
            return self.wrong_holes(Some(&self.start(jump)), jump);
        };
        let is_wrong =
            |(hole, is_full)| usize::from(pegs.has(hole) != is_full && !untouched.has(hole));
        let [from, over, to] = self.needs(jump);
        is_wrong(from) + is_wrong(over) + is_wrong(to)
    }

    /// The position after `jump`, whether or not it is legal.
    pub(super) fn force(self, position: Option<Unfolding>, jump: Jump) -> Unfolding {
        let mut position = position.unwrap_or_else(|| self.start(jump));
        for (hole, was_full) in self.needs(jump) {
            position.pegs.set(hole, !was_full);
            position.untouched.remove(hole);
        }
        position
    }

    /// Whether a game is won in this position, and could not be won again by playing on.
    pub(super) fn is_over(self, pegs: Position) -> bool {
        let Problem { board, start, goal, .. } = self.problem;
        match self.reversed_from {
            Some(_) => !start.is_open() && self.problem.is_start(pegs),
            None => !start.is_open() && !goal.may_be_passed() && goal.is_met(board, pegs),
        }
    }

    /// How many of these legal jumps from the beginning keep the rules, and whether they solve the
    /// puzzle.
    pub(super) fn referee(self, jumps: &[Jump]) -> (usize, bool) {
        let Some(goal) = self.reversed_from else {
            let replay = Replay::of(self.problem, jumps);
            return (replay.jumps, replay.solved);
        };
        (jumps.len(), self.problem.is_start(goal.after(jumps)))
    }
}
