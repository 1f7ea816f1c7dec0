//! Finds the boards in a text, and strips them of axes, borders and the prose around them.

use unicode_width::UnicodeWidthChar;

use super::Symbols;
use crate::puzzle::text::Fault;

/// The characters that people draw boards with.
const SYMBOLS: &str = "xXoO012.*-_#@•·●○◯◦⚫⚪";

const TAB: usize = 8;

/// A character, and the column of the text in which it stands.
#[derive(Clone, Copy)]
pub struct Mark {
    pub x: usize,
    pub symbol: char,
}

/// The marks on one line of the text, from the left.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub marks: Vec<Mark>,
}

/// The rows of one board, none of them empty.
pub struct Sketch(pub Vec<Row>);

/// The board in `text` and, if a second follows it or stands beside it, that one too.
pub fn find(text: &str, given: Symbols) -> Result<Vec<Sketch>, Fault> {
    let is_symbol = |symbol: char| SYMBOLS.contains(symbol) || given.mentions(symbol);
    let text = &without_minus_ones(text);
    let rows =
        text.lines().zip(1..).map(|(text, line)| Row { line, marks: marks(text, is_symbol) });
    let rows: Vec<Row> = rows.filter(|row| !row.marks.is_empty() && !is_axis(row)).collect();
    let mut sketches = Vec::new();
    for run in
        rows.chunk_by(|above, below| is_drawn(above, is_symbol) == is_drawn(below, is_symbol))
    {
        if is_drawn(&run[0], is_symbol) {
            for group in groups(without_rules(run)) {
                sketches.push(without_labels(group, is_symbol)?);
            }
        }
    }
    sketches.retain(|sketch| sketch.0.iter().map(|row| row.marks.len()).sum::<usize>() >= 3);
    for sketch in sketches.iter().take(2) {
        check_neighbours(sketch, &rows, is_symbol)?;
    }
    let sketches: Vec<Sketch> = sketches.into_iter().flat_map(side_by_side).collect();
    if let Some(third) = sketches.get(2) {
        let cause = "a third board begins; give one, or a start and then a goal";
        return Err(Fault::new(third.0[0].line, cause));
    }
    if sketches.is_empty() {
        let cause = "there is no puzzle file, ID or drawn board here; draw with x for a peg and o for an empty hole";
        return Err(Fault::new(1, cause));
    }
    Ok(sketches)
}

/// Programmers' arrays have -1 for no hole. Here it becomes a dash, and the rows are spaced alike.
fn without_minus_ones(text: &str) -> String {
    fn numbers(line: &str) -> Option<Vec<&str>> {
        let cells = line.split(|it: char| it.is_whitespace() || ",;[]{}()".contains(it));
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
        (cells.len() > 1 && cells.iter().all(|cell| ["-1", "0", "1", "2"].contains(cell)))
            .then_some(cells)
    }
    if !text.lines().filter_map(numbers).any(|cells| cells.contains(&"-1")) {
        return text.into();
    }
    let row = |line| numbers(line).map_or(line.into(), |cells| cells.join(" ").replace("-1", "-"));
    text.lines().map(row).collect::<Vec<_>>().join("\n")
}

/// Parts two boards of one shape that have a wide gap between them.
fn side_by_side(sketch: Sketch) -> Vec<Sketch> {
    let halves = [0, 1].map(|side| {
        let half = |row: &Row| {
            let (left, right) = row.marks.split_at(row.marks.len() / 2);
            Row { marks: [left, right][side].to_vec(), ..*row }
        };
        sketch.0.iter().map(half).collect::<Vec<_>>()
    });
    let [left, right] = halves
        .each_ref()
        .map(|rows| rows.iter().flat_map(|row| &row.marks).map(|mark| mark.x).collect::<Vec<_>>());
    let step =
        sketch.0.iter().flat_map(|row| row.marks.windows(2)).map(|it| it[1].x - it[0].x).min();
    let apart = left.iter().max().zip(right.iter().min()).zip(step);
    let alike = || left.iter().zip(&right).all(|(one, other)| other + left[0] == one + right[0]);
    if left.len() == right.len()
        && left.len() >= 3
        && apart.is_some_and(|((end, &begin), step)| end + step < begin)
        && alike()
    {
        halves.map(Sketch).into()
    } else {
        vec![sketch]
    }
}

/// The characters of a line that are not spacing, borders or the punctuation of an array.
fn marks(line: &str, is_symbol: impl Fn(char) -> bool) -> Vec<Mark> {
    let mut x = 0_usize;
    let marks = line.chars().filter_map(|symbol| {
        let (at, width) = (x, symbol.width().unwrap_or(0));
        let ends_cell = matches!(symbol, '\t' | ',' | ';') && !is_symbol(symbol);
        x = if ends_cell { (x + 1).next_multiple_of(TAB) } else { x + width };
        let border = matches!(symbol, '─'..='╿') || "|[]{}()\"'`>:/\\".contains(symbol);
        let blank = ends_cell || width == 0 || symbol.is_whitespace() || border;
        (is_symbol(symbol) || !blank).then_some(Mark { x: at, symbol })
    });
    marks.collect()
}

/// Whether the row only counts off the columns, in numbers or in letters.
fn is_axis(row: &Row) -> bool {
    let text: String = row.marks.iter().map(|mark| mark.symbol.to_ascii_lowercase()).collect();
    let counts_from = |first: usize| {
        let digits = (first..).flat_map(|number| number.to_string().into_bytes());
        digits.take(text.len()).eq(text.bytes())
    };
    text.len() >= 3
        && (counts_from(0) || counts_from(1) || text.bytes().eq((b'a'..=b'z').take(text.len())))
}

/// The number below 100 or the single letter that `marks` begins with: its value and its length.
fn label(marks: impl Iterator<Item = Mark>, backwards: bool) -> Option<(usize, usize)> {
    let marks: Vec<Mark> = marks.take(3).collect();
    let joined = |one: &Mark, other: &Mark| {
        one.x.abs_diff(other.x) == 1 && one.symbol.is_ascii_digit() && other.symbol.is_ascii_digit()
    };
    let word = marks.chunk_by(joined).next().filter(|word| word.len() <= 2)?;
    let mut symbols: Vec<char> = word.iter().map(|mark| mark.symbol).collect();
    if backwards {
        symbols.reverse();
    }
    let value = match symbols[..] {
        [letter] if letter.is_ascii_alphabetic() => letter.to_ascii_lowercase() as usize,
        _ => String::from_iter(symbols).parse().ok()?,
    };
    Some((value, word.len()))
}

/// What may be labels at the left and the right end of a row.
fn labels(row: &Row) -> [Option<(usize, usize)>; 2] {
    let marks = || row.marks.iter().copied();
    [label(marks(), false), label(marks().rev(), true)]
}

/// Whether the row is all symbols, but for what may be a label at either end.
fn is_drawn(row: &Row, is_symbol: impl Fn(char) -> bool) -> bool {
    let [left, right] = labels(row).map(|label| label.map_or(0, |label| label.1));
    let is_label = |index: usize| index < left || index + right >= row.marks.len();
    // A letter that touches its neighbour is part of a word.
    let in_word = |index: usize| {
        let mut beside = row.marks.iter().skip(index.saturating_sub(1)).take(3);
        let mark = row.marks[index];
        mark.symbol.is_alphabetic() && beside.any(|other| other.x.abs_diff(mark.x) == 1)
    };
    let fits = |(index, mark): (usize, &Mark)| {
        is_symbol(mark.symbol) || (is_label(index) && !in_word(index))
    };
    let between = row.marks.len().saturating_sub(left + right);
    let digits = row.marks.iter().filter(|mark| mark.symbol.is_ascii_digit()).count();
    let is_size = left > 0 && right > 0 && digits == left + right && between == 1 && in_word(left);
    let labelled = row.marks[left..].iter().any(|mark| is_symbol(mark.symbol))
        && row.marks.iter().enumerate().all(fits);
    // A heading such as "7x7" is no row.
    !is_size && (labelled || row.marks.iter().all(|mark| is_symbol(mark.symbol)))
}

/// The run without a line of dashes above or below it that is no row of the board.
fn without_rules(mut run: &[Row]) -> &[Row] {
    let is_rule = |rule: &Row, rest: &[Row]| {
        let dash = rule.marks[0].symbol;
        let uses_dash = rest.iter().flat_map(|row| &row.marks).any(|mark| mark.symbol == dash);
        "-_".contains(dash)
            && rule
                .marks
                .windows(2)
                .all(|pair| pair[1].symbol == dash && pair[1].x == pair[0].x + 1)
            && !(uses_dash && rest.iter().any(|row| row.marks.len() == rule.marks.len()))
    };
    if let [first, rest @ ..] = run
        && is_rule(first, &rest[..rest.len().saturating_sub(1)])
    {
        run = rest;
    }
    if let [rest @ .., last] = run
        && is_rule(last, rest)
    {
        run = rest;
    }
    run
}

/// Splits a run at blank lines if that leaves boards of one height. Otherwise they are only spacing.
fn groups(run: &[Row]) -> Vec<&[Row]> {
    let groups: Vec<&[Row]> = run.chunk_by(|above, below| above.line + 1 == below.line).collect();
    let alike = |group: &&[Row]| {
        let lengths = |rows: &[Row]| rows.iter().map(|row| row.marks.len()).collect::<Vec<_>>();
        group.len() > 1 && lengths(group) == lengths(groups[0])
    };
    if groups.iter().all(alike) { groups } else { vec![run] }
}

/// Takes off the labels at either end, if they count the rows.
fn without_labels(rows: &[Row], is_symbol: impl Fn(char) -> bool) -> Result<Sketch, Fault> {
    let [left, right] = [0, 1].map(|end| {
        let values: Option<Vec<usize>> = rows.iter().map(|row| Some(labels(row)[end]?.0)).collect();
        values.is_some_and(|values| {
            let rising = values.windows(2).all(|pair| pair[0] + 1 == pair[1]);
            let falling = values.windows(2).all(|pair| pair[0] == pair[1] + 1);
            // A column of a 1 and a 0 is part of the board.
            values.len() > 1 && (rising || falling) && values.iter().any(|&value| value > 1)
        })
    });
    let rows = rows.iter().map(|row| {
        let (labels, mut row) = (labels(row), row.clone());
        let length = |end: usize| labels[end].map_or(0, |label| label.1);
        row.marks.truncate(row.marks.len() - if right { length(1) } else { 0 });
        row.marks.drain(..if left { length(0).min(row.marks.len()) } else { 0 });
        stray(&row, &is_symbol).map_or(Ok(row), Err)
    });
    let rows = rows.filter(|row| !row.as_ref().is_ok_and(|row| row.marks.is_empty()));
    rows.collect::<Result<_, _>>().map(Sketch)
}

fn stray(row: &Row, is_symbol: impl Fn(char) -> bool) -> Option<Fault> {
    let Mark { symbol, .. } = row.marks.iter().find(|mark| !is_symbol(mark.symbol))?;
    Some(Fault::new(row.line, format!("{symbol:?} is not a symbol for a peg, a hole or no hole")))
}

/// Refuses a row with a slip in it, which would otherwise pass for prose and be left out.
fn check_neighbours(
    sketch: &Sketch,
    rows: &[Row],
    is_symbol: impl Fn(char) -> bool,
) -> Result<(), Fault> {
    let mut used: Vec<char> =
        sketch.0.iter().flat_map(|row| &row.marks).map(|it| it.symbol).collect();
    used.sort_unstable();
    used.dedup();
    let beside = [sketch.0[0].line - 1, sketch.0[sketch.0.len() - 1].line + 1];
    let slip = rows.iter().filter(|row| beside.contains(&row.line)).find_map(|row| {
        let known = row.marks.iter().filter(|mark| used.contains(&mark.symbol)).count();
        let label = labels(row)[0].filter(|_| row.marks[0].symbol.is_ascii_digit());
        let marks = row.marks[label.map_or(0, |label| label.1)..].to_vec();
        let is_rule = marks.iter().all(|mark| "+-=".contains(mark.symbol));
        (!is_rule && known >= 2 && 3 * known >= 2 * marks.len())
            .then(|| stray(&Row { marks, ..*row }, &is_symbol))?
    });
    slip.map_or(Ok(()), Err)
}
