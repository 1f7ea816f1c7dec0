//! A game with its comments and side lines.

use std::ops::Range;

use crate::rules::{Hole, Jump};

/// A legal jump, and where the text has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenJump {
    /// The jump, in its forward direction even in reverse play.
    pub jump: Jump,
    /// The bytes from its first hole to its last.
    pub span: Range<usize>,
    /// Alternatives that replace this jump and all after it.
    pub side_lines: Vec<Vec<WrittenJump>>,
    /// What the comments after it say, a line to each.
    pub comment: String,
}

impl WrittenJump {
    /// A jump that was not read from a text.
    pub fn new(jump: Jump) -> Self {
        Self { jump, span: 0..0, side_lines: Vec::new(), comment: String::new() }
    }
}

/// A game with its comments and side lines.
#[derive(Clone, Debug, Default)]
pub struct MoveTree {
    /// The comment on the whole game.
    pub preface: String,
    /// The main line.
    pub line: Vec<WrittenJump>,
}

impl MoveTree {
    /// The tree of these jumps, with no comments or side lines.
    pub fn bare(jumps: &[Jump]) -> Self {
        Self { preface: String::new(), line: jumps.iter().copied().map(WrittenJump::new).collect() }
    }

    /// Whether the tree has a comment or a side line.
    pub fn is_annotated(&self) -> bool {
        let is_bare = |jump: &WrittenJump| jump.comment.is_empty() && jump.side_lines.is_empty();
        !(self.preface.is_empty() && self.line.iter().all(is_bare))
    }

    /// This tree with each hole taken to its `place`, or `None` if one has no place.
    pub fn moved(&self, place: &dyn Fn(Hole) -> Option<Hole>) -> Option<Self> {
        Some(Self { preface: self.preface.clone(), line: moved(&self.line, place)? })
    }
}

fn moved(line: &[WrittenJump], place: &dyn Fn(Hole) -> Option<Hole>) -> Option<Vec<WrittenJump>> {
    let moved_jump = |WrittenJump { jump, span, side_lines, comment }: &WrittenJump| {
        Some(WrittenJump {
            jump: Jump { from: place(jump.from)?, over: place(jump.over)?, to: place(jump.to)? },
            span: span.clone(),
            comment: comment.clone(),
            side_lines: side_lines.iter().map(|side| moved(side, place)).collect::<Option<_>>()?,
        })
    };
    line.iter().map(moved_jump).collect()
}
