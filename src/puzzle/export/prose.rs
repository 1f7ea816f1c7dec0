//! A puzzle as plain text or Markdown.

use super::{Diagram, words};
use crate::notation::Names;
use crate::puzzle::text::{clean, clean_lines};
use crate::puzzle::{Puzzle, id};
use crate::rules::{Goal, Problem, Solution};

const WIDTH: usize = 78;

/// The start and, where it is one position, the goal.
pub fn start_and_goal(problem: &Problem, names: &Names) -> Diagram {
    let start = Diagram::of_start(problem, names, problem.start_of(&[])).under("Start");
    let goal = match problem.goal {
        Goal::Pegs(pegs) => Some(Diagram::of_pegs(&problem.board, names, pegs).under("Goal")),
        Goal::Survivors(_) | Goal::Stalemate => None,
    };
    Diagram::row([start].into_iter().chain(goal))
}

/// `text` in lines that fit a terminal, broken only at spaces so that no move is split.
pub fn wrapped(text: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.break_words(false))
}

pub(super) fn text(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let names = puzzle.names();
    let heading = format!("{}\n{}", clean(words::title(puzzle)), words::credit(puzzle));
    let solution = solution.map_or_else(String::new, |Solution { jumps, .. }| {
        format!("Solution ({}):\n{}", words::length(jumps), names.write(jumps))
    });
    paragraphs([
        wrapped(&heading),
        start_and_goal(&puzzle.problem, &names).to_string(),
        wrapped(&words::task(&puzzle.problem, &names)),
        wrapped(&clean_lines(&puzzle.notes)),
        wrapped(&solution),
        format!("ID: {}", id::write(puzzle)),
    ])
}

pub(super) fn markdown(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let names = puzzle.names();
    // No text can close an indented block, as three backticks would close a fence.
    let code = |text: &str| textwrap::indent(text, "    ");
    let solution = solution.map_or_else(String::new, |Solution { jumps, .. }| {
        format!(
            "## Solution\n\n{}.\n\n{}",
            words::length(jumps),
            code(&wrapped(&names.write(jumps)))
        )
    });
    paragraphs([
        format!("# {}", literal(&clean(words::title(puzzle)))),
        literal(&words::credit(puzzle)),
        code(&start_and_goal(&puzzle.problem, &names).to_string()),
        literal(&words::task(&puzzle.problem, &names)),
        clean_lines(&puzzle.notes).lines().map(literal).collect::<Vec<_>>().join("\n"),
        solution,
        format!("ID: `{}`", id::write(puzzle)),
    ])
}

fn paragraphs<const N: usize>(texts: [String; N]) -> String {
    let texts = texts.iter().map(|text| text.trim_end()).filter(|text| !text.is_empty());
    texts.collect::<Vec<_>>().join("\n\n") + "\n"
}

/// One line that Markdown shows as it is.
fn literal(line: &str) -> String {
    let mut escaped = String::new();
    for character in line.trim().chars() {
        // Some marks are special only as a line's first, after at most a list's number.
        let opens_line = escaped.chars().all(|earlier| earlier.is_ascii_digit());
        if "\\`*_[]<>#|~&$".contains(character) || opens_line && "-+=.):".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
