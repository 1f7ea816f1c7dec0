//! Picks out of a text its terms: whatever may be a hole, a coordinate or a direction.

use std::ops::Range;

use super::bearing::Bearing;
use super::separator::{Punctuation, Separator};
use super::tokens::{Token, TokenKind};
use crate::rules::Board;

/// How often an odd spelling must be used to be the text's habit, and no misprint.
const HABIT: usize = 3;

/// The longest word that may be a chain of holes, a letter to each.
const LONGEST_CHAIN: usize = 12;

const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// Short words that are also two holes in a lettering.
const SHORT_WORDS: &str = "am an as at be by do go he if in is it me my no of on or so up we";

/// How a text spells one hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spelling {
    /// `44`, or with a tag, `p44`.
    Number,
    /// Either half of `4644`.
    HalfNumber,
    /// `four`.
    NumberWord,
    /// `(3, 1)`, which is two terms.
    TwoNumbers,
    /// `d4` or `4d`.
    LetterNumber,
    /// `D 4`, `D,4` or `d_{4}`.
    LetterGapNumber,
    /// `e`, or any letter of `mGI`.
    Letter,
    /// The name that a graph board gives it.
    GivenName,
}

/// What is taken for a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Directions {
    Nothing,
    Words,
    Arrows,
}

/// A term, and where the text has it.
pub struct ListTerm {
    /// The name of the hole that may start here. This is empty for a direction, and for digits and
    /// letters that run together and spell nothing, such as `4r`.
    pub name: String,
    pub number: Option<i32>,
    pub bearing: Option<Bearing>,
    span: Range<usize>,
    tokens: Range<usize>,
}

/// A text as a row of terms, with what separates them.
pub struct TermList<'a> {
    pub spelling: Spelling,
    pub is_directed: bool,
    /// Whether the text has pictures in which a dash is a hole, as in `4 - -`.
    pub draws_dashes: bool,
    /// The number of terms in one hole.
    pub width: usize,
    pub terms: Vec<ListTerm>,
    /// The separator before each term, and one more after the last.
    pub separators: Vec<Separator<'a>>,
    /// The number of braces that are open at the end of each separator.
    pub depths: Vec<usize>,
}

impl<'a> TermList<'a> {
    /// The terms of this spelling, with and without directions, as far as the text may use them.
    pub fn all(tokens: &'a [Token<'a>], spelling: Spelling, board: &Board) -> Vec<Self> {
        let all = [Directions::Nothing, Directions::Words, Directions::Arrows].into_iter();
        let pickers = all.map(|directions| TermPicker { tokens, spelling, directions });
        pickers.filter(TermPicker::is_used).map(|it| Self::new(&it, board)).collect()
    }

    fn new(picker: &TermPicker<'a>, board: &Board) -> Self {
        let (&TermPicker { tokens, spelling, directions }, mut terms) = (picker, picker.terms());
        if Bearing::can_slant(board) {
            terms.dedup_by(|second, first| picker.slant(first, second).is_some());
        }
        let width = if spelling == Spelling::TwoNumbers { 2 } else { 1 };
        for at in (1..terms.len()).filter(|_| width == 2) {
            terms[at - 1].name = format!("({},{})", terms[at - 1].name, terms[at].name);
        }
        let ends = [0].into_iter().chain(terms.iter().map(|term| term.tokens.end));
        let starts = terms.iter().map(|term| term.tokens.start).chain([tokens.len()]);
        let separator = |(end, start): (usize, usize)| {
            // Two terms that share a token have nothing between them.
            let between = tokens.get(end..start);
            let own = between.unwrap_or_default();
            // A list may be wrapped after any comma, even within a move.
            let is_wrapped = own.iter().map(|it| it.text).eq([",", "\n"]);
            Separator::new(if is_wrapped { &own[..1] } else { own }, between.and(tokens.get(start)))
        };
        let separators: Vec<Separator<'_>> = ends.zip(starts).map(separator).collect();
        let depths = separators.iter().scan(0, |depth: &mut usize, separator| {
            let count = |brace| separator.tokens.iter().filter(|it| it.text == brace).count();
            *depth = (*depth + count("{")).saturating_sub(count("}"));
            Some(*depth)
        });
        let (depths, is_directed) = (depths.collect(), directions != Directions::Nothing);
        let draws_dashes = tokens.windows(2).any(|pair| pair.iter().all(|it| it.text == "-"));
        Self { spelling, is_directed, draws_dashes, width, terms, separators, depths }
    }

    /// The bytes of the text that these terms cover.
    pub fn span(&self, terms: &Range<usize>) -> Range<usize> {
        self.terms[terms.start].span.start..self.terms[terms.end - 1].span.end
    }

    /// The strongest break among these terms and on either side of them.
    pub fn punctuation_round(&self, terms: &Range<usize>) -> Punctuation {
        let separators = self.separators[terms.start..=terms.end].iter();
        separators.map(|it| it.punctuation).max().unwrap_or(Punctuation::None)
    }
}

/// Finds the terms of one spelling.
struct TermPicker<'a> {
    tokens: &'a [Token<'a>],
    spelling: Spelling,
    directions: Directions,
}

impl TermPicker<'_> {
    /// Whether the text shows any sign of this spelling and of these directions.
    fn is_used(&self) -> bool {
        let fewest_names = match self.spelling {
            Spelling::Number | Spelling::TwoNumbers => 0,
            Spelling::HalfNumber | Spelling::NumberWord => 2 * HABIT,
            _ => 1,
        };
        let places = || 0..self.tokens.len();
        places().flat_map(|at| self.names_at(at)).take(fewest_names).count() == fewest_names
            && (self.directions == Directions::Nothing
                || places().any(|at| self.bearings_at(at).is_some()))
    }

    fn terms(&self) -> Vec<ListTerm> {
        let (tokens, mut terms, mut start) = (self.tokens, Vec::new(), 0);
        while start < tokens.len() {
            let touching = tokens[start..].windows(2).take_while(|it| it[0].touches(&it[1]));
            let word = start..start + touching.count() + 1;
            let garbled = || vec![self.term(String::new(), word.clone())];
            terms.extend(self.terms_of_word(word.clone()).unwrap_or_else(garbled));
            start = word.end.max(terms.last().map_or(0, |last| last.tokens.end));
        }
        terms
    }

    fn term(&self, name: String, tokens: Range<usize>) -> ListTerm {
        let span = self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end;
        ListTerm { number: name.parse().ok(), name, bearing: None, span, tokens }
    }

    /// Joins two directions such as "up" and "left" into one diagonal, which replaces `first`.
    fn slant(&self, first: &mut ListTerm, second: &ListTerm) -> Option<()> {
        let between = self.tokens.get(first.tokens.end..second.tokens.start).unwrap_or_default();
        let is_near = between.iter().all(|token| token.is_among(&["-", "_", "and"]));
        first.bearing = Some(first.bearing?.slanted(second.bearing?).filter(|_| is_near)?);
        (first.span.end, first.tokens.end) = (second.span.end, second.tokens.end);
        Some(())
    }

    /// The terms that start in a run of touching tokens, or `None` if it is garbled.
    fn terms_of_word(&self, word: Range<usize>) -> Option<Vec<ListTerm>> {
        let (mut terms, mut at) = (Vec::new(), word.start);
        while at < word.end && !self.names_a_coordinate(&word) {
            let (named, bearings) = (self.names_at(at), self.bearings_at(at));
            let token = &self.tokens[at];
            if !named.is_empty() && (bearings.is_none() || token.text.len() == 1) {
                at = named[0].tokens.end - 1;
                terms.extend(named);
            } else if let Some(bearings) = bearings {
                let term = |it| ListTerm { bearing: Some(it), ..self.term("".into(), at..at + 1) };
                terms.extend(bearings.into_iter().map(term));
            } else if token.kind == TokenKind::Number && !self.is_count(at) {
                terms.push(self.term(token.number()?.to_string(), at..at + 1));
            } else if word.len() > 1 && matches!(token.kind, TokenKind::Word(..HABIT)) {
                // The letters of `p5` and `r3c4` mean nothing, but those of `4r` are a misprint.
                (token.is_among(&["r", "c"]) && at + 1 < word.end).then_some(())?;
            }
            at += 1;
        }
        Some(terms)
    }

    /// The holes that are spelled from this token on, other than by plain numbers.
    fn names_at(&self, at: usize) -> Vec<ListTerm> {
        let token = &self.tokens[at];
        let whole = |name: String| vec![self.term(name, at..at + 1)];
        let pieces = |size: usize| -> Vec<ListTerm> {
            let piece = |offset: usize| {
                let (name, start) = (&token.text[offset..offset + size], token.span.start + offset);
                let name = name.strip_prefix('0').unwrap_or(name).into();
                ListTerm { span: start..start + size, ..self.term(name, at..at + 1) }
            };
            (0..token.text.len()).step_by(size).map(piece).collect()
        };
        let is_digits = || token.text.bytes().all(|byte| byte.is_ascii_digit());
        match self.spelling {
            Spelling::GivenName if token.kind == TokenKind::GivenName => whole(token.text.into()),
            Spelling::HalfNumber if token.text.len() == 4 && is_digits() => pieces(2),
            Spelling::Letter if self.is_lettering(at) => pieces(1),
            Spelling::NumberWord if token.is_word() => {
                let number = NUMBER_WORDS.split(' ').position(|word| token.is_among(&[word]));
                number.map(|number| whole(number.to_string())).unwrap_or_default()
            }
            Spelling::LetterNumber | Spelling::LetterGapNumber => Vec::from_iter(self.lettered(at)),
            _ => Vec::new(),
        }
    }

    /// The hole that a letter and a number spell from this token on.
    fn lettered(&self, at: usize) -> Option<ListTerm> {
        let (first, next) = (&self.tokens[at], self.tokens.get(at + 1)?);
        let text = |offset: usize| self.tokens.get(at + offset).map_or("", |token| token.text);
        let (letter, number, length) = match (self.spelling, [text(1), text(2), text(4)]) {
            (Spelling::LetterNumber, _) if !first.touches(next) => return None,
            (Spelling::LetterNumber, _) if next.is_word() => (next, 0, 2),
            (Spelling::LetterGapNumber, ["_", "{", "}"]) => (first, 3, 5),
            (Spelling::LetterGapNumber, ["," | "-" | "_", ..]) => (first, 2, 3),
            (Spelling::LetterGapNumber, _) if first.touches(next) => return None,
            _ => (first, 1, 2),
        };
        let is_letter = letter.is_word() && letter.text.len() == 1;
        let number = self.tokens.get(at + number).filter(|_| is_letter)?.number()?;
        Some(self.term(format!("{}{number}", letter.text), at..at + length))
    }

    /// Whether each letter of this token may be a hole.
    fn is_lettering(&self, at: usize) -> bool {
        let Token { kind, text, .. } = self.tokens[at];
        let beside = [at.wrapping_sub(1), at + 1].map(|at| self.tokens.get(at));
        let beside = beside.map(|token| token.map_or("\n", |token| token.text));
        let is_item = beside.iter().any(|it| ",;/".contains(it))
            && beside.iter().all(|it| ",;/:\r\n".contains(it));
        matches!(kind, TokenKind::Word(_))
            && text.bytes().all(|byte| byte.is_ascii_alphabetic())
            && match text.len() {
                ..=2 => is_item || !SHORT_WORDS.split(' ').any(|it| it.eq_ignore_ascii_case(text)),
                3..=LONGEST_CHAIN => is_item || text[1..].contains(char::is_uppercase),
                _ => false,
            }
    }

    /// The directions that this token gives.
    fn bearings_at(&self, at: usize) -> Option<Vec<Bearing>> {
        let token = &self.tokens[at];
        let is_word = token.is_word() && token.text != "v";
        let kind = if is_word { Directions::Words } else { Directions::Arrows };
        let is_of_pegs = at > 0 && self.tokens[at - 1].is_among(&["pegs", "marbles"]);
        (kind == self.directions && !is_of_pegs).then(|| Bearing::spelled(token.text))?
    }

    /// Whether these tokens are the name of a coordinate, such as `x1`, and not its value.
    fn names_a_coordinate(&self, word: &Range<usize>) -> bool {
        let (first, next) = (&self.tokens[word.start], self.tokens.get(word.end));
        let is_name = next.is_some_and(|next| next.text == "=") || !first.is_among(&["r", "c"]);
        self.spelling == Spelling::TwoNumbers && word.len() == 2 && first.is_word() && is_name
    }

    /// Whether this number counts something, as in "(4 jumps)" and unlike "4 jumps to 1".
    fn is_count(&self, at: usize) -> bool {
        use TokenKind::{Dash, Number, Over, To};
        let [number, noun, rest @ ..] = &self.tokens[at..] else { return false };
        let is_joined = at > 0 && matches!(self.tokens[at - 1].kind, To | Over | Dash);
        let mut clause = rest.iter().take(4).take_while(|it| !"\r\n,.;:)".contains(it.text));
        let plural = format!("{}{}", noun.text, if number.text == "1" { "s" } else { "" });
        let is_verb = noun.is_among(&["moves", "jumps"]) && !rest.is_empty();
        ["moves", "jumps", "steps", "pegs", "marbles", "holes"].contains(&&*plural.to_lowercase())
            && !(is_joined || is_verb && self.bearings_at(at + 2).is_some())
            && !clause.any(|token| matches!(token.kind, Number | Over | To))
    }
}
