//! `survey`: every one-vacancy, one-survivor problem of a board.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use super::input::Context;
use super::report::{Report, Status};
use super::searcher::LimitArgs;
use super::verdict;
use crate::puzzle::export::words::several;
use crate::search::{self, Best, Verdict};

const TIME_FOR_EACH: Duration = Duration::from_secs(10);

#[derive(Args, Debug)]
pub struct Survey {
    /// A preset such as english or triangle-5, or a puzzle whose board is meant
    board: String,
    /// Find the fewest moves for each problem
    #[arg(long)]
    shortest: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Survey {
    pub fn run(&self, context: &Context) -> Result<Report> {
        let puzzle = context.board(&self.board)?;
        let (board, names) = (&puzzle.problem.board, context.names(&puzzle)?);
        let mut pairs = search::survey_problems(board);
        let order = |hole| (names.name(hole).len(), names.name(hole));
        // Of symmetric problems, the one whose names come first is the one that books list.
        for pair in &mut pairs {
            let images =
                board.symmetries().iter().map(|turn| (turn.hole(pair.0), turn.hole(pair.1)));
            *pair = images
                .min_by_key(|&(vacancy, finish)| (order(vacancy), order(finish)))
                .unwrap_or(*pair);
        }
        pairs.sort_by_key(|&(vacancy, finish)| (order(vacancy), order(finish)));
        let problems: Vec<_> = pairs
            .iter()
            .map(|&(vacancy, finish)| search::single_vacancy(board, vacancy, finish))
            .collect();
        let answers = self.limits.run_for(TIME_FOR_EACH, |searcher| {
            searcher.each(&problems, |problem, budget| {
                if self.shortest {
                    search::shortest(problem, budget)
                } else {
                    Best { verdict: search::solve(problem, budget), bound: 0, proved: false }
                }
            })
        })?;

        let (mut rows, mut items, mut finished) = (Vec::new(), Vec::<Value>::new(), true);
        for ((&(vacancy, finish), problem), best) in pairs.iter().zip(&problems).zip(&answers) {
            let (vacancy, finish, solution) =
                (names.name(vacancy), names.name(finish), best.verdict.solution());
            let shortest = best.proved && solution.is_some();
            let unproved = self.shortest && solution.is_some() && !shortest;
            finished &= !unproved && !matches!(best.verdict, Verdict::Undecided(_));
            let mut item = Report::default();
            item.fields(json!({ "vacant": vacancy, "finish": finish, "shortest": shortest }));
            item.fields(json!({ "lower_bound": (self.shortest && solution.is_some()).then_some(best.bound) }));
            item.fields(verdict::fields(problem, &names, &best.verdict));
            item.fields(verdict::solution_fields(solution, &names));
            items.push(item.json);
            let detail = match solution.map(|solution| several(solution.moves(), "move")) {
                Some(moves) if shortest => format!("{moves}, the fewest"),
                Some(moves) if unproved => format!("{moves}; at least {} are needed", best.bound),
                Some(moves) => moves,
                None => verdict::reason(&best.verdict),
            };
            rows.push(vec![vacancy.into(), finish.into(), verdict::word(&best.verdict), detail]);
        }
        let mut report = Report {
            json: json!({ "problems": items }),
            status: Status::finished(finished),
            ..Report::default()
        };
        if rows.is_empty() {
            report.say("The classes allow no one-vacancy, one-survivor problem on this board.");
        } else {
            report.table(&["vacancy", "finish", "verdict", ""], rows);
            let totals = verdict::totals(answers.iter().map(|best| &best.verdict));
            report.paragraph(&format!(
                "{}, up to symmetry: {totals}.",
                several(pairs.len(), "problem")
            ));
        }
        Ok(report)
    }
}
