//! Moves to text.

use super::syntax::{Item, Items};
use super::{Names, WrittenJump};
use crate::rules::{Jump, moves};

/// The same three holes, travelled the other way.
pub(super) fn reversed(jump: Jump) -> Jump {
    Jump { from: jump.to, over: jump.over, to: jump.from }
}

impl Names {
    /// One peg's consecutive jumps, such as `75-73-53`.
    pub fn write_move(&self, jumps: &[Jump]) -> String {
        let mut text = jumps.first().map_or("", |first| self.name(first.from)).to_owned();
        for jump in jumps {
            text.extend(["-", self.name(jump.to)]);
            if self.has_twin(jump.from, jump.to) {
                text.extend(["/", self.name(jump.over)]);
            }
        }
        text
    }

    /// A game, such as `46-44, 65-45`.
    pub fn write(&self, jumps: &[Jump]) -> String {
        moves(jumps).map(|chain| self.write_move(chain)).collect::<Vec<_>>().join(", ")
    }

    /// Reverse play, given the forward jumps in the order in which they are undone.
    pub fn write_unjumps(&self, undone: &[Jump]) -> String {
        self.write(&undone.iter().copied().map(reversed).collect::<Vec<_>>())
    }
}

/// `text` with another name for each hole that `name` has one for, whether its moves are legal or not.
pub fn renamed<'a>(text: &str, name: impl Fn(&str) -> Option<&'a str>) -> String {
    let (mut new, mut copied) = (String::new(), 0);
    for item in Items::new(text) {
        let Item::Chain(chain) = item else { continue };
        for stop in chain.stops {
            let holes = [stop.name].into_iter().chain(stop.over);
            new += &text[copied..stop.span.start];
            new += &holes.map(|old| name(old).unwrap_or(old)).collect::<Vec<_>>().join("/");
            copied = stop.span.end;
        }
    }
    new + &text[copied..]
}

/// A game with its side lines in braces. Spans are ignored.
pub fn write_tree(line: &[WrittenJump], names: &Names) -> String {
    tree(line, names, |jump| jump)
}

/// Reverse play with its side lines in braces.
pub fn write_unjump_tree(line: &[WrittenJump], names: &Names) -> String {
    tree(line, names, reversed)
}

fn tree(line: &[WrittenJump], names: &Names, travelled: fn(Jump) -> Jump) -> String {
    // A side line replaces the whole written move before it, so a chain is cut where one branches.
    let chains = line.chunk_by(|earlier, later| {
        travelled(earlier.jump).to == travelled(later.jump).from && later.side_lines.is_empty()
    });
    let written = chains.map(|chain| {
        let jumps: Vec<Jump> = chain.iter().map(|written| travelled(written.jump)).collect();
        let mut text = names.write_move(&jumps);
        for side_line in &chain[0].side_lines {
            text.extend([" {", &tree(side_line, names, travelled), "}"]);
        }
        text
    });
    written.collect::<Vec<_>>().join(", ")
}
