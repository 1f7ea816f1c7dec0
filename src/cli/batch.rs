//! One table for many puzzles.

use anyhow::Result;
use serde_json::json;

use super::input::{Context, PuzzleArgs};
use super::report::{Report, Status, complain};
use super::searcher::LimitArgs;
use crate::notation::{Names, abridged};
use crate::puzzle::Puzzle;
use crate::puzzle::text::clean;
use crate::search::Budget;

/// What a command makes of one puzzle: its report, and its cells in the table.
pub type Row = (Report, Vec<String>);

/// The report on a single puzzle, or else a table with a row for each. A bad file does not stop
/// the others, and the status is the worst of all.
pub fn run(
    puzzles: &PuzzleArgs,
    context: &Context,
    limits: &LimitArgs,
    headings: &[&str],
    examine: impl Fn(&Puzzle, &Names, &Budget) -> Row,
) -> Result<Report> {
    let load = |argument: &str| -> Result<_> {
        let puzzle = context.locate(argument)?.puzzle;
        Ok((context.names(&puzzle)?, puzzle))
    };
    if let Some(argument) = puzzles.single() {
        let (names, puzzle) = load(argument)?;
        return limits.run(|searcher| examine(&puzzle, &names, &searcher.budget()).0);
    }
    let arguments = puzzles.expanded()?;
    let results = limits.run(|searcher| {
        searcher.each(&arguments, |argument, budget| {
            let (names, puzzle) = load(argument)?;
            anyhow::Ok((examine(&puzzle, &names, budget), puzzle.title))
        })
    })?;

    let (mut report, mut rows, mut items) = (Report::default(), Vec::new(), Vec::new());
    for (argument, result) in arguments.iter().zip(results) {
        let (mut item, cells, title, error) = match result {
            Ok(((item, cells), title)) => (item, cells, Some(title), None),
            Err(error) => {
                complain(&error);
                let status = Status::BadInput;
                let item = Report { status, ..Report::default() };
                (item, vec![status.paint("unreadable")], None, Some(format!("{error:#}")))
            }
        };
        item.fields(json!({ "puzzle": argument, "title": title, "error": error }));
        report.status = report.status.max(item.status);
        items.push(item.json);
        let label = if argument.contains(':') { abridged(argument) } else { clean(argument) };
        rows.push([vec![label], cells].concat());
    }
    report.table(&[&["puzzle"], headings].concat(), rows);
    report.json = json!({ "puzzles": items });
    Ok(report)
}
