//! Checks the imported text that was not read as part of a board.
//!
//! Text that may be a row or a cell of a board is an error, since ignoring it could give a
//! different puzzle. All other words and symbols are reported to the user as left out.

use std::collections::BTreeSet;

use super::captions;
use super::error::{DrawingError, Result};
use super::lines::{LineKind, PageLine};
use super::marks::{DrawnMark, count_drawn, spelled, symbols_of, words};
use super::outlines::{is_known_outline, lacks_row};
use super::sketch::Sketch;
use crate::puzzle::Puzzle;
use crate::rules::{Position, Shape};
use crate::text::{and_list, quoted};

/// How many of the parts that are left out are quoted.
const MAX_QUOTED: usize = 4;

/// The most words that a legend may have for each symbol. A longer one is reported as left out.
const WORDS_PER_SYMBOL: usize = 6;

/// A board with at most this many holes often has no symmetry, so [`sign_of_misreading`] allows that.
const SMALL_BOARD: usize = 12;

/// A part of the text that was not read: the number of its line, from 1, and its text. The text is
/// empty for numbers or letters that stand in rows.
pub type Leftover = (usize, String);

/// Refuses a board that has an unexplained row beside it, or an unexplained cell in it.
pub fn check(lines: &[PageLine], sketch: &Sketch) -> Result<()> {
    let rows: Vec<usize> = sketch.rows.iter().map(|row| row[0].row).collect();
    let spacing = rows.get(1).map_or(1, |second| second - rows[0]);
    let beside = [rows[0].wrapping_sub(spacing), rows[rows.len() - 1] + spacing];
    let mut beside = beside.into_iter().filter_map(|row| lines.get(row));
    if let Some(PageLine { number, text, .. }) = beside.find(|line| may_be_row(line, sketch)) {
        let cause = "may be a row of the board, but it cannot be read as one; mend it, or part it \
                     from the board by a blank line";
        return Err(DrawingError::new(*number, format!("{} {cause}", quoted(text.trim()))));
    }
    // A stroke in a cell's column is an unknown cell. So is a word inside a row, or a short word
    // just after the row that is within the board's columns and is not a comment.
    let (step, columns, symbols) = (sketch.step(), sketch.columns(), symbols_of(sketch.marks()));
    for row in &sketch.rows {
        let (line, within) = (&lines[row[0].row], row[0].x..row[row.len() - 1].x);
        let strokes =
            line.strokes.iter().filter(|it| within.contains(&it.x) && !",;".contains(it.symbol));
        let mut strokes = strokes.filter(|it| (it.x - within.start).is_multiple_of(step));
        let is_symbol = |word: &str| word.parse().is_ok_and(|symbol| symbols.contains(&symbol));
        let is_cell = |(x, text): &&(usize, String)| {
            let is_comment =
                text.starts_with(['#', '←', '→', '=']) || captions::role(text).is_some();
            let is_short = !text.contains(' ') || text.split(' ').any(is_symbol);
            let is_glued = text.split(['<', '&', '\\']).next().is_some_and(is_symbol);
            let is_next = (columns.contains(x) || is_glued) && *x <= within.end + step;
            within.contains(x) || is_next && is_short && !is_comment
        };
        let word = line.asides.iter().find(is_cell).map(|(_, text)| text.clone());
        if let Some(cell) = strokes.next().map(|stroke| stroke.symbol.into()).or(word) {
            return Err(DrawingError::unknown_symbol(line.number, &quoted(&cell)));
        }
    }
    Ok(())
}

/// Refuses two boards that are the halves of a common one, as when a page ends between its rows.
pub fn check_halves(upper: &Sketch, lower: &Sketch) -> Result<()> {
    let is_whole = is_known_outline(&[upper.lengths(), lower.lengths()].concat());
    if !is_whole || is_known_outline(&lower.lengths()) || upper.line() == lower.line() {
        return Ok(());
    }
    let cause = "these rows may be the rest of the board above them";
    let tip = "remove the lines between, or give --separate to make a puzzle of each";
    Err(DrawingError::new(lower.line(), cause).with_tip(tip))
}

/// A sign that the board was misread, worded to follow a subject, as in "has no symmetry".
pub fn sign_of_misreading(puzzle: &Puzzle) -> Option<String> {
    let (board, start) = (&puzzle.problem.board, puzzle.problem.start.position());
    let on_lines: Position = board.triples().iter().flatten().copied().collect();
    if let Some(hole) = board.holes().find(|&hole| !on_lines.has(hole)) {
        return Some(format!("has a hole, {}, that no jump uses", puzzle.names().name(hole)));
    }
    let Shape { cells, width, height, .. } = board.shape()?;
    let rows = Vec::from_iter(cells.iter().map(|cell| cell.row));
    let lengths = Vec::from_iter(rows.chunk_by(usize::eq).map(<[_]>::len));
    // The signs of a comment fill the first or the last column, whatever they are taken to mean.
    let column = |at| cells.iter().filter(move |cell| cell.column == at).copied();
    let side = |at| Position::from_iter(column(at).filter_map(|cell| board.hole_at(cell)));
    let sides = [side(0), side(width - 1)];
    let stands_out = |side: Position| start == Some(side) || start == Some(board.complement(side));
    let has_margin = sides.iter().any(|&side| side.count() == *height.max(&2) && stands_out(side))
        || sides[0].is_empty() != sides[1].is_empty() && lengths.len() == *height;
    let (is_known, symmetries) = (is_known_outline(&lengths), board.symmetries().len());
    let has_slid = is_known && symmetries <= 2 && *width > 3;
    let signs = [
        (lacks_row(&lengths), "is a classic one that lacks a row"),
        (symmetries == 1 && rows.len() > SMALL_BOARD, "has no symmetry"),
        (has_slid, "has the rows of a classic one, but not its shape"),
        (rows.windows(2).any(|pair| pair[1] > pair[0] + 1), "has a row with no holes in it"),
        (*width <= 2, "is as narrow as a margin"),
        (has_margin, "has a symbol on one side only, as a comment does"),
        (start.is_none() && !is_known, "has the same symbol in every hole"),
        (start.is_some_and(|pegs| board.is_stalemate(pegs)), "has no legal first jump"),
    ];
    signs.into_iter().find(|sign| sign.0).map(|sign| sign.1.into())
}

/// Whether a line that was not read as a row may be one. It may if it has a run of the board's
/// symbols that looks like a row. Unless it is a caption, it also may if it has such symbols at its
/// ends or in half of its cells, or is a bracketed list as wide as the board.
fn may_be_row(line: &PageLine, sketch: &Sketch) -> bool {
    if matches!(line.kind, LineKind::Row | LineKind::Spacing) {
        return false;
    }
    let (symbols, text) = (symbols_of(sketch.marks()), line.text.trim().trim_matches(','));
    let width = sketch.lengths().into_iter().max().unwrap_or(0);
    let cells: Vec<&[DrawnMark]> = match sketch.step() {
        1 => line.all_marks.chunks(1).collect(),
        _ => words(&line.all_marks).collect(),
    };
    let is_drawn = |cell: &&&[DrawnMark]| matches!(cell, [mark] if symbols.contains(&mark.symbol));
    let drawn = cells.iter().filter(is_drawn).count();
    // Something unknown may have been written into the row, in place of a symbol.
    let at_ends = cells.iter().take_while(is_drawn).chain(cells.iter().rev().take_while(is_drawn));
    let is_spoiled = at_ends.count() > 1 && (sketch.step() > 1 || !text.contains(' '));
    let is_array = text.contains(['[', '{', '(']) && text.split(',').count() == width && width > 2;
    let is_dense = drawn > 1 && 2 * drawn >= cells.len() && cells.len() <= width + 2;
    let is_caption = captions::role(text).is_some() || !captions::legend(text).is_empty();
    // Whatever else the line says, it may have a whole row among its words.
    let is_row = |run: &[&[DrawnMark]]| {
        let run = spelled(&run.concat());
        let is_mixed = run.len() >= width && run.chars().any(|it| !run.starts_with(it));
        run.len() > 2 && (is_mixed || sketch.rows.iter().any(|row| spelled(row) == run))
    };
    cells.split(|cell| !is_drawn(&cell)).any(is_row)
        || (is_spoiled || is_array || is_dense) && !is_caption
}

/// The parts to report as left out: the drawings in `others`, which were not taken as boards, and
/// all the words of the text except its legend and its short headings.
pub fn left_over(lines: &[PageLine], others: &[Sketch]) -> Vec<Leftover> {
    let is_read = |text: &str| {
        let words = text.split_whitespace().filter(|word| !word.starts_with("##")).count();
        let is_heading = words <= 2 && !text.contains(['(', ',']) && captions::role(text).is_some();
        is_heading || words <= WORDS_PER_SYMBOL * captions::legend(text).len()
    };
    let mut left_over = BTreeSet::new();
    let mut add = |line, text: &str| _ = left_over.insert((line, text.to_owned()));
    for row in others.iter().map(|other| &other.rows[0]) {
        let is_symbols = count_drawn(row) == row.len() && !row[0].is_digit();
        add(row[0].line, &spelled(if is_symbols { row } else { &[] }));
    }
    let runs = lines.chunk_by(|above, below| above.kind == below.kind);
    for run in runs.filter(|run| run[0].kind == LineKind::Names) {
        add(run[0].number, if run.len() == 1 { run[0].text.trim() } else { "" });
    }
    for line in lines {
        line.asides.iter().filter(|it| !is_read(&it.1)).for_each(|it| add(line.number, &it.1));
    }
    Vec::from_iter(left_over)
}

/// A sentence that quotes the first few leftovers, and gives the lines of the rest.
pub fn remark_on(left_over: &[Leftover]) -> Option<String> {
    let quote = |(line, text): &Leftover| match text.is_empty() {
        true => format!("the numbers or letters at line {line}"),
        false => format!("{} at line {line}", quoted(text)),
    };
    let last = left_over.last()?.0;
    let more = left_over.get(MAX_QUOTED).map(|_| format!("more as far as line {last}"));
    let parts = left_over.iter().take(MAX_QUOTED).map(quote).chain(more);
    Some(format!("Left out: {}.", and_list(parts)))
}
