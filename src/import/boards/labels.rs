//! The numbers or letters that count off a board's rows, its columns or its holes.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::marks::{DrawnMark, spelled, symbols_of, words};

/// The most rows or columns that an axis counts.
const MAX_SIDE: usize = 128;

/// Whether the marks only count off the columns of one or more boards, in numbers or in letters.
pub fn is_axis(marks: &[DrawnMark]) -> bool {
    let text = spelled(marks).to_ascii_lowercase();
    let axis: String = match text.get(..3) {
        Some("012") => (0..=MAX_SIDE).map(|number| number.to_string()).collect(),
        Some("123") => (1..=MAX_SIDE).map(|number| number.to_string()).collect(),
        Some("abc") => ('a'..='z').collect(),
        _ => return false,
    };
    let length = text.bytes().zip(axis.bytes()).take_while(|(one, other)| one == other).count();
    text.as_bytes().chunks(length).all(|it| *it == axis.as_bytes()[..length])
}

/// Whether these labels are letters, or numbers below 100, that count up or down.
fn counts<'a>(labels: impl Iterator<Item = &'a [DrawnMark]>) -> bool {
    let value = |label| match spelled(label).to_ascii_lowercase().trim_end_matches('.').as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(letter.into()),
        digits => str::from_utf8(digits).ok()?.parse().ok().filter(|&number| number < 100),
    };
    let values = labels.map(value).collect::<Option<Vec<u32>>>().unwrap_or_default();
    let is_count =
        values.is_sorted_by(|a, b| a + 1 == *b) || values.is_sorted_by(|a, b| *a == b + 1);
    // A column of a 1 and a 0 is part of the board.
    is_count && values.len() > 1 && values.iter().any(|&value| value > 1)
}

/// Takes off the labels at either end, if they count the rows. A row of nothing else goes too.
pub fn without_labels(mut rows: Vec<Vec<DrawnMark>>) -> Vec<Vec<DrawnMark>> {
    // A label is a word of its own, or else the digits or the letter that touch the row.
    let cuts: [fn(&[DrawnMark]) -> usize; 5] = [
        |row| words(row).next().map_or(0, <[_]>::len),
        |row| words(row).next().map_or(0, |it| it.iter().take_while(|it| it.is_digit()).count()),
        |_| 1,
        |row| row.len() - words(row).next_back().map_or(0, <[_]>::len),
        |row| row.len() - 1,
    ];
    if let Some(cut) = cuts[..3].iter().find(|cut| counts(rows.iter().map(|it| &it[..cut(it)]))) {
        rows.iter_mut().for_each(|row| _ = row.drain(..cut(row)));
        rows.retain(|row| !row.is_empty());
    }
    if let Some(cut) = cuts[3..].iter().find(|cut| counts(rows.iter().map(|it| &it[cut(it)..]))) {
        rows.iter_mut().for_each(|row| row.truncate(cut(row)));
        rows.retain(|row| !row.is_empty());
    }
    rows
}

/// Where a drawing shows each peg as the name of its hole, puts an `x` for each name. Returns
/// whether it did so.
pub fn unnumber_pegs(lines: &mut [Vec<DrawnMark>]) -> bool {
    let is_bare = |row: &Vec<DrawnMark>| !row.is_empty() && words(row).all(|it| it.len() <= 2);
    let is_name = |word: &&[DrawnMark]| word.iter().all(|mark| mark.symbol.is_ascii_alphanumeric());
    let (mut pictures, mut vacancies, mut is_nearly_full) = (Vec::new(), BTreeSet::new(), false);
    let blocks = lines.chunk_by_mut(|above, below| is_bare(above) == is_bare(below));
    for block in blocks.filter(|block| block.len() > 2 && is_bare(&block[0])) {
        let (names, others): (Vec<_>, Vec<_>) =
            block.iter().flat_map(|it| words(it)).partition(is_name);
        if FxHashSet::from_iter(names.iter().map(|name| spelled(name))).len() < names.len() {
            return false;
        }
        // A numbered board with no vacancy is the key to the others.
        if !others.is_empty() {
            is_nearly_full |= names.len() > 4.max(2 * others.len());
            vacancies.extend(symbols_of(others.into_iter().flatten()));
            pictures.push(block);
        }
    }
    let is_numbered = is_nearly_full && vacancies.len() == 1;
    for row in pictures.into_iter().filter(|_| is_numbered).flatten() {
        *row = words(row).map(|word| word[word.len() - 1]).collect();
        row.iter_mut().filter(|it| !vacancies.contains(&it.symbol)).for_each(|it| it.symbol = 'x');
    }
    is_numbered
}
