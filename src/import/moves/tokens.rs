//! Splits printed text into numbers, words and marks, and knows the few words that matter.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::notation::{MAX_NAME, is_dash, is_name_character, is_space};

/// What a token does in a move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A run of digits.
    Number,
    /// The name that a graph board gives to a hole.
    GivenName,
    /// A word that comes before the hole where a jump starts.
    From,
    /// A word that comes before the peg that is taken.
    Over,
    /// A word that comes before the hole where the peg lands.
    To,
    /// A word that any list may have between its moves.
    Filler,
    /// Any other word, with the number of times that the text has it.
    Word(usize),
    /// A dash or an arrow.
    Dash,
    /// The end of a line.
    LineBreak,
    /// Any other character.
    Mark(char),
}

/// A number, a word or a mark.
#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Range<usize>,
    /// Whether white space, or the start of the text, comes before it.
    pub is_spaced: bool,
}

impl Token<'_> {
    /// Whether the token is made of letters.
    pub fn is_word(&self) -> bool {
        use TokenKind::{Filler, From, Over, To, Word};
        matches!(self.kind, From | Over | To | Filler | Word(_))
    }

    /// Whether the token is one of these words, in either letter case.
    pub fn is_among(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }

    /// The value of a number, whose digits may be the wide ones of Asian scripts.
    pub fn number(&self) -> Option<i32> {
        let narrow = |it: char| match it {
            '−' => '-',
            _ => char::from_digit((it as u32).wrapping_sub('０' as u32), 10).unwrap_or(it),
        };
        self.text.chars().map(narrow).collect::<String>().parse().ok()
    }

    /// Whether `next` goes on with the same run of letters and digits, as `2` does in `d2`.
    pub fn touches(&self, next: &Self) -> bool {
        let is_word = |token: &Self| token.is_word() && !token.text.starts_with(is_caseless);
        let is_part = |token: &Self| token.kind == TokenKind::Number || is_word(token);
        !next.is_spaced && is_part(self) && is_part(next)
    }
}

fn kind_of_word(lower_case: &str) -> Option<TokenKind> {
    Some(match lower_case {
        "from" | "src" | "source" | "start" | "origin" => TokenKind::From,
        "over" | "across" | "via" | "jumps" | "jumped" | "jumping" | "remove" | "removes"
        | "removed" | "removing" | "capture" | "captures" | "captured" | "capturing" | "takes"
        | "taking" => TokenKind::Over,
        "to" | "into" | "onto" | "land" | "lands" | "landing" | "rightarrow" => TokenKind::To,
        "and" | "then" | "first" | "next" | "now" | "finally" | "lastly" | "the" | "move"
        | "jump" | "step" | "peg" | "hole" | "position" => TokenKind::Filler,
        _ => return None,
    })
}

/// The tokens of `text`, without its comments. `is_given` knows the names of a graph's holes.
pub fn tokens<'a>(text: &'a str, is_given: &dyn Fn(&str) -> bool) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token<'a>> = Vec::new();
    let (mut at, mut is_spaced) = (0, true);
    while let Some(character) = text[at..].chars().next() {
        let (rest, width) = (&text[at..], character.len_utf8());
        let after = &rest[width..];
        let before_digit = after.starts_with(|next: char| next.is_ascii_digit());
        let is_near_digit = after.chars().take(2).any(char::is_numeric);
        let last = tokens.last();
        let opens_number = matches!(last.map(|last| last.text), Some("(" | "[" | ","));
        let touches_number = !is_spaced && last.is_some_and(|it| it.kind == TokenKind::Number);
        let (kind, length) = match character {
            '\r' if after.starts_with('\n') => (None, 1),
            '\n' | '\r' | '\u{2028}' => (Some(TokenKind::LineBreak), width),
            '#' if before_digit || is_number_sign(last, after, is_spaced) => (None, 1),
            '#' => (None, run(rest, |it| it != '\n' && it != '\r')),
            '\x1b' if after.starts_with('[') => {
                let colour = run(&after[1..], |it| it.is_ascii_digit() || it == ';');
                (None, 2 + colour + usize::from(after[1 + colour..].starts_with('m')))
            }
            '-' | '−' if before_digit && opens_number => {
                (Some(TokenKind::Number), width + run(after, char::is_numeric))
            }
            '"' if is_string_join(&text[..at], after) => (None, 2 + run(after, |it| it != '"')),
            _ if is_space(character) => (None, width),
            _ if is_dash(character) => (Some(TokenKind::Dash), run(rest, is_dash)),
            _ if is_given(given_name(rest)) => (Some(TokenKind::GivenName), given_name(rest).len()),
            // An `x` joins the holes of `46x44` and `d2xd4`.
            'x' if touches_number && is_near_digit => (Some(TokenKind::Dash), 1),
            _ if character.is_numeric() => (Some(TokenKind::Number), run(rest, char::is_numeric)),
            _ if character.is_alphabetic() => (Some(TokenKind::Word(0)), word_length(rest)),
            _ => (Some(TokenKind::Mark(character)), width),
        };
        if let Some(kind) = kind {
            tokens.push(Token { kind, text: &rest[..length], span: at..at + length, is_spaced });
        }
        (at, is_spaced) = (at + length, matches!(kind, None | Some(TokenKind::LineBreak)));
    }
    classify_words(&mut tokens);
    tokens
}

/// Whether a quotation mark between these texts only breaks a long string, as in `"4 6 " + "4 4"`.
fn is_string_join(before: &str, after: &str) -> bool {
    let next =
        after.trim_start().trim_start_matches(['+', '.', '&']).trim_start().strip_prefix('"');
    next.is_some_and(|next| before.ends_with([' ', ',']) || next.starts_with([' ', ',']))
}

/// Whether a `#` is part of an address or of "Move # 1", and so begins no comment.
fn is_number_sign(last: Option<&Token<'_>>, after: &str, is_spaced: bool) -> bool {
    last.filter(|last| last.is_word()).is_some_and(|last| {
        let numbers = after.trim_start_matches(' ').starts_with(|it: char| it.is_ascii_digit());
        !is_spaced || numbers && kind_of_word(&last.text.to_lowercase()).is_some()
    })
}

/// The comment on a line between moves, with its `#`. That sign also stands in labels and in the
/// headings of tables, which are not kept.
pub fn comment(line: &str) -> Option<&str> {
    let (before, comment) = line.split_at(line.find('#')?);
    let words = comment.trim_start_matches('#');
    let is_meant = !before.contains(char::is_alphabetic)
        && !words.starts_with(|it: char| it.is_ascii_digit())
        && words.trim_start().starts_with(|it| it != '|');
    is_meant.then(|| comment.trim_end())
}

/// The text with a space for each `#` that opens a line, if most of its lines begin so.
pub fn without_bullets(text: &str) -> Option<String> {
    if !text.contains('#') {
        return None;
    }
    let lines = || text.split_inclusive(['\n', '\r']);
    let bullets = |line: &str| run(line.trim_start(), |it| it == '#');
    let written = lines().filter(|line| !line.trim().is_empty()).count();
    (2 * lines().filter(|line| bullets(line) > 0).count() > written)
        .then(|| lines().map(|line| line.replacen('#', " ", bullets(line))).collect())
}

/// The length in bytes of the run of `wanted` characters with which `text` begins.
fn run(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.find(|character| !wanted(character)).unwrap_or(text.len())
}

/// As much of the start of `text` as could be the name of a graph's hole.
fn given_name(text: &str) -> &str {
    let characters = text.chars().take(MAX_NAME + 1).take_while(|&it| is_name_character(it));
    &text[..characters.map(char::len_utf8).sum()]
}

/// Whether this letter is of a script without capitals. Those put no space before a hole.
fn is_caseless(letter: char) -> bool {
    !letter.is_lowercase() && !letter.is_uppercase()
}

/// The length of the word with which `text` begins, and of any ending after an apostrophe.
fn word_length(text: &str) -> usize {
    let caseless = text.starts_with(is_caseless);
    let stem = run(text, |it| it.is_alphabetic() && is_caseless(it) == caseless);
    let rest = text[stem..].strip_prefix(['\'', '’']).unwrap_or_default();
    let ending = run(rest, char::is_alphabetic);
    if ending > 0 { text.len() - rest.len() + ending } else { stem }
}

/// Gives each word its kind, or else its count.
fn classify_words(tokens: &mut [Token<'_>]) {
    let words: Vec<String> = tokens.iter().map(|token| token.text.to_lowercase()).collect();
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    words.iter().for_each(|word| *counts.entry(word).or_default() += 1);
    for (token, word) in tokens.iter_mut().zip(&words).filter(|(token, _)| token.is_word()) {
        token.kind = kind_of_word(word).unwrap_or(TokenKind::Word(counts[word.as_str()]));
    }
}
