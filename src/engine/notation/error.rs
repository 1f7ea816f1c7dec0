//! What is wrong with a move list, in plain words.

use std::fmt;
use std::ops::Range;

use super::{Names, Notation};
use crate::rules::{Breach, Obstacle, Rules};

/// The first thing that is wrong with a move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError {
    /// The move's number from 1, consecutive jumps by one peg counting as one move.
    pub number: usize,
    /// The bytes from the bad jump to the end of its move.
    pub span: Range<usize>,
    /// The line on which the span starts, from 1.
    pub line: usize,
    /// The character in that line at which it starts, from 1.
    pub column: usize,
    /// The whole move, fit to print; empty if the fault is not in a move.
    pub written: String,
    /// The cause, such as "53 is empty".
    pub reason: String,
    /// Whether the move is in a side line.
    pub in_side_line: bool,
    /// Whether the text merely stops short, so that more typing could put it right.
    pub unfinished: bool,
    /// Another notation that the list fits better.
    pub notation: Option<Notation>,
}

impl MoveError {
    /// An error at these bytes of `text`, in the move with this number.
    pub fn new(text: &str, span: Range<usize>, number: usize, reason: String) -> Self {
        let before = &text[..span.start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            number,
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            span,
            written: String::new(),
            reason,
            in_side_line: false,
            unfinished: false,
            notation: None,
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}", self.number)?;
        if self.in_side_line {
            f.write_str(" in a side line")?;
        }
        if !self.written.is_empty() {
            write!(f, ", {}", self.written)?;
        }
        write!(f, ": {}", self.reason)?;
        match self.notation {
            Some(notation) => write!(f, "; the list looks like {notation} notation"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for MoveError {}

/// Why a jump cannot be played, naming the hole that stops it.
pub(super) fn explain_obstacle(obstacle: Obstacle, names: &Names) -> String {
    match obstacle {
        Obstacle::Empty(hole) => format!("{} is empty", names.name(hole)),
        Obstacle::Occupied(hole) => format!("{} is occupied", names.name(hole)),
    }
}

/// Why the referee stopped a game, naming the rule that was broken.
pub fn explain_breach(breach: Breach, rules: &Rules, names: &Names) -> String {
    let [watch, dead] =
        [rules.watch, rules.dead].map(|hole| hole.map_or("", |hole| names.name(hole)));
    let (rule, how) = match breach {
        Breach::NoLine => return "no line of three joins these holes".into(),
        Breach::Obstacle(obstacle) => return explain_obstacle(obstacle, names),
        Breach::NoMarkedPeg(hole) => (
            if rules.watch == Some(hole) { "watch" } else { "dead" },
            format!("no peg starts on {}", names.name(hole)),
        ),
        Breach::WatchTaken => ("watch", format!("the ball on the watch, {watch}, is taken")),
        Breach::MoveAfterWatch => (
            "watch",
            format!("the ball on the watch, {watch}, has moved, and that had to be the last move"),
        ),
        Breach::WatchIdle => {
            ("watch", format!("the ball on the watch, {watch}, must make the last move"))
        }
        Breach::DeadMoved => ("dead", format!("the dead ball, {dead}, may not move")),
        Breach::JumpAfterDead => {
            ("dead", format!("the dead ball, {dead}, is taken, and that had to be the last jump"))
        }
        Breach::DeadNotTaken => ("dead", format!("the last jump must take the dead ball, {dead}")),
        Breach::ShortSweep(taken) => (
            "sweep",
            format!("the last move takes {taken} and must take {}", rules.sweep.unwrap_or(0)),
        ),
        Breach::MissedWaypoint(index) => {
            ("through", format!("the game has not passed through waypoint {}", index + 1))
        }
        Breach::TooManyMoves => {
            ("max_moves", format!("the limit on moves is {}", rules.max_moves.unwrap_or(0)))
        }
    };
    format!("breaks the {rule} rule: {how}")
}
