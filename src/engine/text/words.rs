//! Plurals, lists and suggestions in English.

use super::printable::abridged;

/// A count with its noun: "1 peg", "2 pegs" or "2^20 classes".
pub fn several(count: impl ToString, noun: &str) -> String {
    match count.to_string() {
        count if count == "1" => format!("1 {noun}"),
        count if noun.ends_with('s') => format!("{count} {noun}es"),
        count => format!("{count} {noun}s"),
    }
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A number with commas between its thousands.
pub fn in_digits(number: &impl ToString) -> String {
    let digits: Vec<char> = number.to_string().chars().collect();
    digits.rchunks(3).rev().map(String::from_iter).collect::<Vec<_>>().join(",")
}

/// A list in words: "a", "a and b" or "a, b and c".
pub fn and_list(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, "and")
}

/// A choice in words: "a", "a or b" or "a, b or c".
pub fn or_list(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// The one of the `known` words that `word` was probably meant to be.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = abridged(word).to_lowercase();
    let likeness = |candidate: &str| {
        let by_edits = strsim::normalized_damerau_levenshtein(&word, candidate);
        (by_edits + strsim::jaro_winkler(&word, candidate)) / 2.0
    };
    let scored = known.into_iter().map(|candidate| (likeness(candidate), candidate));
    let best = scored.min_by(|one, other| other.0.total_cmp(&one.0));
    best.filter(|&(likeness, _)| likeness >= 0.6).map(|(_, candidate)| candidate)
}
