//! Splits a move list into moves and braces. It knows nothing of any board.

use std::ops::Range;

/// The most characters in the name of a hole.
pub const MAX_NAME: usize = 32;

/// One hole of a move, as written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct NamedHole<'a> {
    pub name: &'a str,
    /// The hole after a slash: the one passed over on the way here.
    pub over: Option<&'a str>,
    pub span: Range<usize>,
}

/// Holes joined by dashes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chain<'a> {
    /// At least one.
    pub stops: Vec<NamedHole<'a>>,
    /// Whether the chain ends with a dash that leads to no hole.
    pub dangling: bool,
    pub span: Range<usize>,
}

/// A part of a move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ListItem<'a> {
    Chain(Chain<'a>),
    /// The brace at this byte opens a side line.
    Open(usize),
    /// The brace at this byte closes one.
    Close(usize),
    /// A character that has no place here.
    Stray(usize, char),
}

impl ListItem<'_> {
    /// The byte at which the item starts.
    pub fn start(&self) -> usize {
        match *self {
            Self::Chain(ref chain) => chain.span.start,
            Self::Open(at) | Self::Close(at) | Self::Stray(at, _) => at,
        }
    }
}

/// Whether `text` can be the name of a hole in a move list.
pub fn is_name(text: &str) -> bool {
    (1..=MAX_NAME).contains(&text.chars().count()) && text.chars().all(is_name_character)
}

/// Whether the name of a hole may have this character.
pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '\'' | '′' | '+')
}

/// Whether `character` is white space, or an invisible mark that comes with pasted text.
pub fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether `character` is a dash, or an arrow that does not point left.
pub fn is_dash(character: char) -> bool {
    !matches!(character, '←' | '⇐' | '⟵' | '⟸')
        && matches!(character,
            '-' | '>' | '=' | '\u{ad}' | '‐'..='―' | '⁃' | '−' | '─' | '⸺' | '⸻' | '﹘' | '﹣' | '－'
            | '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿' | '⤀'..='⥿' | '⭢' | '⮕' | '▶' | '►')
}

fn is_separator(character: char) -> bool {
    ",;.:()[]|&/*•…`，；\"“”„«»".contains(character)
}

/// The items of a move list, in order.
pub(super) struct Items<'a> {
    text: &'a str,
    at: usize,
    /// Whether the list begins with a dash, so that a dash at the head of a line is a bullet.
    bulleted: bool,
    /// The byte up to which the comments have been taken.
    commented: usize,
}

impl<'a> Items<'a> {
    /// The items of `text`, from its beginning.
    pub fn new(text: &'a str) -> Self {
        let mut items = Self { text, at: 0, bulleted: false, commented: 0 };
        items.skip_space();
        items.bulleted = items.peek().is_some_and(is_dash);
        items
    }

    /// Adds to `comment` the comments not yet taken that begin before the byte `end`, a line to each.
    pub fn take_comments(&mut self, end: usize, comment: &mut String) {
        let passed = &self.text[std::mem::replace(&mut self.commented, end)..end];
        for (_, words) in passed.split(['\n', '\r']).filter_map(|line| line.split_once('#')) {
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.push_str(words.trim());
        }
    }

    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.text[self.at..];
        let length = rest.find(|character| !wanted(character)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    /// Skips white space and comments.
    fn skip_space(&mut self) {
        self.take(is_space);
        while self.peek() == Some('#') {
            self.take(|character| character != '\n' && character != '\r');
            self.take(is_space);
        }
    }

    fn at_bullet(&self) -> bool {
        self.bulleted && self.peek().is_some_and(is_dash) && {
            let before = self.text[..self.at].chars().next_back();
            let indent = |character| is_space(character) && character != '\n';
            before.is_none_or(is_space)
                && self.text[..self.at]
                    .trim_end_matches(indent)
                    .chars()
                    .next_back()
                    .is_none_or(|last| last == '\n')
        }
    }

    /// Takes the dash, arrow or "to" that comes next, if one does.
    fn take_link(&mut self) -> bool {
        let start = self.at;
        self.skip_space();
        let linked = if self.peek().is_some_and(is_dash) {
            !self.at_bullet() && !self.take(is_dash).is_empty()
        } else {
            // A graph board may have a hole named "to", and then a dash follows it.
            self.take(is_name_character).eq_ignore_ascii_case("to") && !self.before_dash()
        };
        if !linked {
            self.at = start;
        }
        linked
    }

    fn before_dash(&self) -> bool {
        self.text[self.at..].trim_start_matches(is_space).starts_with(is_dash)
    }

    fn stop(&mut self) -> NamedHole<'a> {
        let start = self.at;
        let name = self.take(is_name_character);
        let slashed = self.text[self.at..].strip_prefix('/');
        let over = slashed.filter(|rest| rest.starts_with(is_name_character)).map(|_| {
            self.at += 1;
            self.take(is_name_character)
        });
        NamedHole { name, over, span: start..self.at }
    }

    fn chain(&mut self) -> Chain<'a> {
        let start = self.at;
        let mut stops = vec![self.stop()];
        while self.take_link() {
            let end = self.at;
            self.skip_space();
            if !self.peek().is_some_and(is_name_character) {
                return Chain { stops, dangling: true, span: start..end };
            }
            stops.push(self.stop());
        }
        Chain { stops, dangling: false, span: start..self.at }
    }

    /// Whether the chain just read is only a move number or a joining word.
    fn is_filler(&self, chain: &Chain<'_>) -> bool {
        let ([NamedHole { name, .. }], false) = (&chain.stops[..], chain.dangling) else {
            return false;
        };
        let numbered = name.bytes().all(|byte| byte.is_ascii_digit())
            && matches!(self.peek(), Some('.' | ')' | ']' | ':'));
        numbered || ["and", "then"].iter().any(|word| word.eq_ignore_ascii_case(name))
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = ListItem<'a>;

    fn next(&mut self) -> Option<ListItem<'a>> {
        loop {
            self.skip_space();
            let (at, character) = (self.at, self.peek()?);
            if is_name_character(character) {
                let chain = self.chain();
                if !self.is_filler(&chain) {
                    return Some(ListItem::Chain(chain));
                }
                continue;
            }
            let ignored = is_separator(character) || self.at_bullet();
            self.at += character.len_utf8();
            match character {
                '{' => return Some(ListItem::Open(at)),
                '}' => return Some(ListItem::Close(at)),
                _ if !ignored => return Some(ListItem::Stray(at, character)),
                _ => {}
            }
        }
    }
}
