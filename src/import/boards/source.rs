//! Takes a drawing out of a program's source, so that each row stands on a line of its own with one
//! character for each place.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::captions;
use super::marks::BLANK_CELL;
use super::outlines::rows_for;
use super::symbols::SymbolMeaning;

/// The symbols that are given to words, where nothing in a word suggests one.
const SPARE_SYMBOLS: &str = "abcdfgijklmnqrstuvwyz";

/// The rows of these lines, each with the number of its line, and the symbol that stands for each
/// word that they have as a cell.
pub fn rows(lines: &[String]) -> (Vec<(usize, String)>, BTreeMap<String, char>) {
    let has_words = lines.iter().filter_map(|it| spaced(code(it))).flatten().any(|it| it.len() > 1);
    // Elsewhere `&` may be a peg.
    let is_latex = lines.iter().any(|line| line.contains('&') && line.contains("\\\\"));
    let cells_of = |line| {
        let cells = terms(line).map(|row| vec![row]).or_else(|| arrays(line));
        let cells = cells.or_else(|| latex(line).filter(|_| is_latex));
        let cells = cells.or_else(|| spaced(line).filter(|_| has_words).map(|row| vec![row]));
        cells.filter(|rows| !rows.is_empty() && rows.iter().all(|row| is_row(row)))
    };
    let all: Vec<Option<Vec<Vec<&str>>>> = lines.iter().map(|line| cells_of(code(line))).collect();
    // A word must not take the symbol of a row that has no words.
    let plain = lines.iter().map(|line| items(line)).filter(|it| it.iter().all(|it| it.len() == 1));
    let rows = all.iter().flatten().flatten().cloned().chain(plain);
    let symbols = symbols_for(rows.flatten().collect());
    let symbol = |item: &&str| plain_symbol(item).or_else(|| symbols.get(*item).copied());
    let write = |row: &Vec<&str>| row.iter().filter_map(symbol).flat_map(|it| [it, ' ']).collect();

    let mut rows = Vec::new();
    for ((line, cells), number) in lines.iter().zip(&all).zip(1..) {
        let (body, comment) = line.split_at(code(line).len());
        let written = cells.as_ref().map(|cells| cells.iter().map(write).collect());
        let texts = written.or_else(|| strings(body)).or_else(|| slashed(body));
        let mut texts: Vec<String> = texts.unwrap_or(vec![body.into()]);
        let comment = comment.trim_matches([' ', '/', '*', '#']);
        texts[0].extend((!comment.is_empty()).then(|| format!(" // {comment}")));
        // The name of a term that holds a whole board parts it from the board above.
        if let (Some([row]), Some((name, _))) = (cells.as_deref(), body.rsplit_once('(')) {
            rows.extend(rows_for(row.len()).map(|_| (number, name.to_owned())));
        }
        rows.extend(texts.into_iter().map(|text| (number, text)));
    }
    (rows, symbols)
}

/// The symbol of an item that is one character, or nothing at all.
fn plain_symbol(item: &str) -> Option<char> {
    match item.trim_matches(['"', '\'']).trim() {
        "" if item.is_empty() => Some(' '),
        "" => Some(BLANK_CELL),
        symbol => symbol.parse().ok(),
    }
}

/// The symbol that a word such as `Cell::Peg`, `null` or `\bullet` suggests.
fn suggested_symbol(item: &str) -> Option<char> {
    let word = item.trim_matches(['"', '\'']).rsplit([':', '.']).next()?.to_lowercase();
    Some(match word.as_str() {
        "-1" | "none" | "null" | "nil" | "nan" | "undefined" | "nothing" => '-',
        "true" => '1',
        "false" => '0',
        "\\bullet" => '●',
        "\\circ" => '○',
        "\\cdot" => '·',
        "\\times" => 'x',
        // Beside `Hole`, `Empty` may be off the board, so the two stay apart.
        "hole" => 'h',
        _ => match captions::meaning(&word.split('_').collect::<Vec<_>>())? {
            SymbolMeaning::Peg => 'p',
            SymbolMeaning::Empty => 'e',
            SymbolMeaning::NoHole => '#',
        },
    })
}

/// Whether these items are the cells of a row. Unknown words must repeat, as arguments seldom do.
fn is_row(items: &[&str]) -> bool {
    let is_known = |item: &&str| plain_symbol(item).or_else(|| suggested_symbol(item)).is_some();
    let is_word =
        |item: &&str| item.chars().all(|it| it.is_alphanumeric() || "_-.:\"'\\".contains(it));
    let repeats = items.len() > FxHashSet::from_iter(items).len().max(2);
    items.iter().all(|item| is_known(item) || repeats && is_word(item))
}

/// A symbol of its own for each of these items that is a word.
fn symbols_for(items: BTreeSet<&str>) -> BTreeMap<String, char> {
    let mut taken: String = items.iter().filter_map(|item| plain_symbol(item)).collect();
    let mut symbols = BTreeMap::new();
    for word in items.into_iter().filter(|item| plain_symbol(item).is_none()) {
        let mut choices = suggested_symbol(word).into_iter().chain(SPARE_SYMBOLS.chars());
        let symbol = choices.find(|&it| !taken.to_lowercase().contains(it)).unwrap_or('?');
        taken.push(symbol);
        symbols.insert(word.to_owned(), symbol);
    }
    symbols
}

/// A line without its comment. Most signs may be symbols, unless they follow an array or a string.
pub fn code(line: &str) -> &str {
    let is_outside = |&at: &usize| {
        line[..at].trim_end_matches([' ', ',', ';', '+']).ends_with([']', ')', '}', '"', '\''])
            && line[..at].matches(['"', '\'']).count().is_multiple_of(2)
    };
    let signs = [" # ", " % ", " -- ", "/*", "(* ", "//"].iter().filter_map(|sign| line.find(sign));
    &line[..signs.filter(is_outside).chain(line.find(" //")).min().unwrap_or(line.len())]
}

/// The cells in the innermost brackets of a line, as in `board = [[1, 1, 0], [None, 0, 1]]`,
/// `[| Peg; Peg; Empty |]` or `[1 1 0; NaN 0 1]`.
fn arrays(line: &str) -> Option<Vec<Vec<&str>>> {
    let is_code = ["=", "[[", "![", "new "].iter().any(|sign| line.contains(sign));
    let after_type = line.find("](").map_or(0, |at| at + 1);
    let line = line[line.find("[[").unwrap_or(after_type)..].rsplit('=').next()?;
    let mut rows = Vec::new();
    for part in line.split([']', '}', ')']) {
        let (before, inside) = part.rsplit_once(['[', '{', '(']).unwrap_or((part, ""));
        if inside.contains(';') && inside.split(';').all(|row| spaced(row).is_some()) {
            return inside.split(';').map(spaced).collect();
        }
        let cells = Vec::from_iter(inside.trim_matches('|').split([',', ';']).map(str::trim));
        // The cells of a row repeat, as the arguments of a call do not.
        let may_lead = is_code || cells.len() > 2 * FxHashSet::from_iter(&cells).len();
        let is_outside =
            if rows.is_empty() { may_lead } else { inside.is_empty() && rows.len() > 2 };
        if before.contains(|it| !" \t,;.[{(".contains(it)) && !is_outside {
            return None;
        }
        rows.extend((!inside.is_empty()).then_some(cells));
    }
    let is_list = line.contains(',') || rows.iter().any(|row| row.len() > 1);
    Some(rows).filter(|rows| is_list && !rows.is_empty())
}

/// The cells in a row of terms, such as `Some(true), None` or `peg(2, 0), hole(3, 0)`. Any
/// coordinates must be those of neighbours.
fn terms(line: &str) -> Option<Vec<&str>> {
    let parts = line.split_inclusive(['(', ')', '[', ']', '{', '}', ',', ';']);
    let is_wrapper = |it: &&str| it.ends_with('(') && captions::meaning(&items(it)).is_none();
    let all = parts.filter(|it| !is_wrapper(it)).flat_map(items).filter(|&item| item != ".");
    let (numbers, cells): (Vec<_>, Vec<_>) = all.partition(|item| item.parse::<u8>().is_ok());
    let sum = |pair: &[&str]| pair.iter().flat_map(|number| number.parse::<u32>()).sum::<u32>();
    let are_neighbours = numbers.chunks(2).map(sum).is_sorted_by(|left, right| left + 1 == *right);
    let is_whole = numbers.is_empty() || numbers.len() == 2 * cells.len() && are_neighbours;
    let is_one_row = line.contains("),") && !line.contains("((") && line.matches(']').count() < 2;
    (is_one_row && is_whole && cells.iter().any(|cell| cell.len() > 1)).then_some(cells)
}

/// The cells in a line of a LaTeX array, such as `& \bullet & \circ \\`. It may hold several rows.
fn latex(line: &str) -> Option<Vec<Vec<&str>>> {
    let body = line.split("\\end{").next()?;
    let body = if body.contains("\\begin") { body.rsplit('}').next()? } else { body };
    let is_ink = |cell: &&str| !["", "\\hline"].contains(&cell.trim());
    let rows =
        body.split("\\\\").filter(is_ink).map(|row| row.trim().trim_start_matches("\\hline"));
    let rows = rows.map(|row| row.split('&').map(|it| it.trim_matches([' ', '\t', '$'])).collect());
    line.contains('&').then(|| rows.collect())
}

/// The items of a line that are parted by spaces or punctuation.
pub fn items(line: &str) -> Vec<&str> {
    let items = line.split(|it: char| it.is_whitespace() || ",;[]{}()".contains(it));
    items.filter(|item| !item.is_empty()).collect()
}

/// The cells of a row of digits, of constants such as `-1` and `None`, or of words such as `Peg`.
fn spaced(line: &str) -> Option<Vec<&str>> {
    let is_constant = |item: &&str| matches!(suggested_symbol(item), Some('-' | '0' | '1'));
    let cells = items(line);
    let repeats = cells.len() > FxHashSet::from_iter(&cells).len().max(2);
    let is_cell = |item: &&str| match item.as_bytes() {
        [byte] => byte.is_ascii_digit() || cells.iter().any(is_constant),
        _ => is_constant(item) || repeats && suggested_symbol(item).is_some(),
    };
    (cells.len() > 1 && cells.iter().all(is_cell)).then_some(cells)
}

/// The rows of a line of string literals, such as `"xxo\n" +` or `["xxo", "oox"]`. Any further
/// arguments after them become a comment.
fn strings(line: &str) -> Option<Vec<String>> {
    let parts: Vec<&str> = line.split(line.chars().find(|it| ['"', '\''].contains(it))?).collect();
    let has_words = |code: &&str| code.contains(char::is_alphanumeric);
    let arguments = parts.last()?.strip_prefix([',', ')']).filter(has_words);
    let code = parts[..parts.len() - usize::from(arguments.is_some())].iter().step_by(2);
    let has_code = code.skip(usize::from(parts[0].contains(['=', '(']))).any(has_words);
    // Where the line breaks are written out, a row may run on from one string to the next.
    let strings = Vec::from_iter(parts.iter().copied().skip(1).step_by(2));
    let text = strings.join(if line.contains("\\n") { "" } else { "\\n" });
    let rows = text.split_terminator("\\n").flat_map(|it| slashed(it).unwrap_or(vec![it.into()]));
    let mut rows: Vec<String> = rows.collect();
    let is_drawing = !has_code && rows.iter().any(|row| row.chars().count() > 2);
    rows.last_mut()?.extend(arguments.map(|code| format!(" //{code}")));
    (is_drawing && parts.len() % 2 == 1).then_some(rows)
}

/// The rows of `xxo/oox/ooo`.
fn slashed(line: &str) -> Option<Vec<String>> {
    let rows: Vec<&str> = line.trim().split('/').collect();
    let is_row = |row: &&str| !row.is_empty() && !row.contains(char::is_whitespace);
    (rows.len() > 1 && rows.iter().all(is_row) && rows.iter().any(|row| row.len() > 2))
        .then(|| rows.into_iter().map(String::from).collect())
}
