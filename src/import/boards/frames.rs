//! Tells the lines that are drawn round and between holes from the holes themselves. Afterwards all
//! links are box characters, and each blank that is a place has a mark.

use rustc_hash::FxHashSet;

use super::marks::{BLANK_CELL, is_bar};

/// The most spaces in one cell of a ruled grid.
const WIDEST_CELL: usize = 5;

/// How many lines up and down a table's column is followed.
const TALLEST_TABLE: usize = 32;

/// Redraws the links of these lines and marks their blank places, and leaves all else in its place.
/// Returns whether they are the pictures of a game that show only its pegs.
pub fn redraw(lines: &mut [String]) -> bool {
    let has_links = has_links(lines);
    for line in lines.iter_mut().filter(|_| has_links) {
        if is_chain(line) {
            *line = line.replace('-', "─");
        } else if line.contains('|') && joins_rows(line) {
            *line = line.replace('X', "╳");
        }
    }
    let mut grid: Vec<Vec<char>> = lines.iter().map(|line| line.chars().collect()).collect();
    (0..grid.len()).for_each(|index| mark_blank_cells(&mut grid, index));
    let shows_only_pegs = mark_emptied_holes(&mut grid);
    lines.iter_mut().zip(grid).for_each(|(line, marked)| *line = String::from_iter(marked));
    shows_only_pegs
}

/// Whether a line is places joined by dashes, as `x--x--o` is.
fn is_chain(line: &str) -> bool {
    let is_place = |place: &str| place.trim().parse::<char>().is_ok_and(|it| !"+|".contains(it));
    let is_chain = |part: &str| part.split('-').filter(|it| !it.trim().is_empty()).all(is_place);
    line.trim_matches([' ', '-']).contains('-') && line.split("  ").all(is_chain)
}

fn joins_rows(line: &str) -> bool {
    line.trim().starts_with(['|', '/', '\\']) && line.chars().all(|it| " |/\\X".contains(it))
}

/// Whether the dashes of a text join its holes, and are no symbol.
fn has_links(lines: &[String]) -> bool {
    let dashed = || lines.iter().filter(|line| line.contains('-'));
    let only_joins = |line: &String| is_chain(line) && line.trim() == line.trim_matches([' ', '-']);
    let places = FxHashSet::from_iter(dashed().flat_map(|line| line.split([' ', '-'])));
    let is_long = dashed().count() > 1 && dashed().any(|line| line.matches('-').count() > 1);
    lines.iter().any(|line| joins_rows(line)) && dashed().any(|line| is_chain(line))
        || is_long
            && places.iter().filter(|it| !it.is_empty()).count() > 1
            && dashed().all(only_joins)
}

/// Puts a mark in each empty pair of brackets on a line, and in each empty cell of a table.
fn mark_blank_cells(grid: &mut [Vec<char>], index: usize) {
    let inked: Vec<usize> = (0..grid[index].len()).filter(|&x| grid[index][x] != ' ').collect();
    let own = Vec::from_iter(inked.iter().map(|&x| grid[index][x]).filter(|&it| !is_bar(it)));
    let is_axis = own.len() > 2 && FxHashSet::from_iter(&own).len() == own.len();
    for pair in inked.windows(2).filter(|it| (2..=WIDEST_CELL + 1).contains(&(it[1] - it[0]))) {
        let sides = [grid[index][pair[0]], grid[index][pair[1]]];
        let is_barred = sides.into_iter().all(is_bar) && inked.len() > own.len() + 2 && !is_axis;
        let is_bracketed = matches!(sides, ['[', ']'] | ['(', ')']);
        if is_bracketed || is_barred && is_in_table(grid, index, [pair[0], pair[1]]) {
            grid[index][pair[0].midpoint(pair[1])] = BLANK_CELL;
        }
    }
}

/// Whether the bars in these two columns have a rule above them, or a symbol between them on some
/// line nearby. Links between holes are bars too, but they have neither.
fn is_in_table(grid: &[Vec<char>], index: usize, [left, right]: [usize; 2]) -> bool {
    let cell = |index: usize| grid.get(index)?.get(left..=right);
    let is_rule = |cell: &[char]| cell.iter().all(|it| matches!(it, '+' | '-' | '=' | '─'..='╰'));
    let has_symbol = |cell: &[char]| {
        let ink = cell.iter().filter(|it| !" /\\╱╲╳".contains(**it)).map(|&it| is_bar(it));
        is_bar(cell[0]) && ink.eq([true, false, true])
    };
    let nearby = index.saturating_sub(TALLEST_TABLE)..index + TALLEST_TABLE;
    cell(index.wrapping_sub(1)).is_some_and(is_rule) || nearby.filter_map(cell).any(has_symbol)
}

/// Where the boxed pictures of a game show only the pegs, marks each blank on which another of the
/// pictures has a peg. Returns whether it did so.
fn mark_emptied_holes(grid: &mut [Vec<char>]) -> bool {
    let bars = |line: &Vec<char>| (0..line.len()).filter(|&x| is_bar(line[x])).collect();
    let bars: Vec<Vec<usize>> = grid.iter().map(bars).collect();
    // Each box has its corner, its size, and the places of its pegs from that corner.
    let (mut boxes, mut top) = (Vec::new(), 0);
    for run in bars.chunk_by(|above, below| above == below) {
        let is_box = |sides: &&[usize]| run.len() > 2 && sides[1] - sides[0] > WIDEST_CELL + 1;
        for sides in run[0].windows(2).filter(is_box) {
            let (left, size) = (sides[0], [run.len(), sides[1] - sides[0]]);
            let places = (0..size[0]).flat_map(|row| (1..size[1]).map(move |x| [row, x]));
            let pegs = Vec::from_iter(places.filter(|[row, x]| grid[top + row][left + x] != ' '));
            boxes.extend((!pegs.is_empty()).then_some(([top, left], size, pegs)));
        }
        top += run.len();
    }
    let is_game = boxes.len() > 2
        && boxes.is_sorted_by(|old, new| old.1 == new.1 && old.2.len() > new.2.len());
    let holes = FxHashSet::from_iter(boxes.iter().filter(|_| is_game).flat_map(|(.., pegs)| pegs));
    for ([top, left], _, pegs) in &boxes {
        let emptied = holes.iter().filter(|hole| pegs.binary_search(hole).is_err());
        emptied.for_each(|[row, x]| grid[top + row][left + x] = BLANK_CELL);
    }
    is_game
}
