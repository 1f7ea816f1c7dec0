//! Moves to text.

use super::syntax::{Items, ListItem};
use super::{MoveTree, Names, WrittenJump};
use crate::rules::{Jump, moves};

impl Names {
    /// Writes one peg's consecutive jumps, such as `75-73-53`.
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

    /// Writes a game, such as `46-44, 65-45`.
    pub fn write(&self, jumps: &[Jump]) -> String {
        moves(jumps).map(|chain| self.write_move(chain)).collect::<Vec<_>>().join(", ")
    }
}

/// `text` with another name for each hole that `name` has one for, whether its moves are legal or not.
pub fn renamed<'a>(text: &str, name: impl Fn(&str) -> Option<&'a str>) -> String {
    let (mut new, mut copied) = (String::new(), 0);
    for item in Items::new(text) {
        let ListItem::Chain(chain) = item else { continue };
        for stop in chain.stops {
            let holes = [stop.name].into_iter().chain(stop.over);
            new += &text[copied..stop.span.start];
            new += &holes.map(|old| name(old).unwrap_or(old)).collect::<Vec<_>>().join("/");
            copied = stop.span.end;
        }
    }
    new + &text[copied..]
}

/// `text` as comments, each line with its `#` and its line break.
pub fn write_comment(text: &str) -> String {
    let line = |words: &str| match words.starts_with('#') || words.is_empty() {
        true => format!("#{words}\n"),
        false => format!("# {words}\n"),
    };
    text.lines().map(line).collect()
}

impl MoveTree {
    /// Writes the game with its comments, and its side lines in braces. Spans are ignored.
    pub fn write(&self, names: &Names) -> String {
        self.written(names, |jump| jump)
    }

    /// Writes the tree as reverse play, with its comments and side lines.
    pub fn write_unjumps(&self, names: &Names) -> String {
        self.written(names, Jump::reversed)
    }

    fn written(&self, names: &Names, travelled: fn(Jump) -> Jump) -> String {
        (write_comment(&self.preface) + &tree(&self.line, names, travelled)).trim_end().into()
    }
}

fn tree(line: &[WrittenJump], names: &Names, travelled: fn(Jump) -> Jump) -> String {
    // A side line replaces the whole written move before it, and a comment is on that move's last
    // jump, so a chain is cut wherever it has either.
    let chains = line.chunk_by(|earlier, later| {
        travelled(earlier.jump).to == travelled(later.jump).from
            && earlier.comment.is_empty()
            && later.side_lines.is_empty()
    });
    let mut text = String::new();
    let mut write = |gap: &str, part: &str| {
        text.extend([if text.is_empty() || text.ends_with('\n') { "" } else { gap }, part]);
    };
    for chain in chains {
        let jumps: Vec<Jump> = chain.iter().map(|written| travelled(written.jump)).collect();
        write(", ", &names.write_move(&jumps));
        let comment = &chain[chain.len() - 1].comment;
        if !comment.is_empty() {
            write(" ", &write_comment(comment));
        }
        for side_line in &chain[0].side_lines {
            write(" ", &format!("{{{}}}", tree(side_line, names, travelled)));
        }
    }
    text
}
