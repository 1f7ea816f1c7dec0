//! `check`: the verdict and its proof, but no solution.

use anyhow::Result;
use clap::Args;
use serde_json::{Map, Value, json};

use super::batch::{self, Row};
use super::input::{Context, PuzzleArgs};
use super::report::Report;
use super::searcher::LimitArgs;
use super::verdict;
use crate::notation::Names;
use crate::puzzle::Puzzle;
use crate::rules::{Hole, Position, Problem, Start};
use crate::search::{self, Budget, Verdict};

#[derive(Args, Debug)]
pub struct Check {
    #[command(flatten)]
    puzzles: PuzzleArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Check {
    pub fn run(&self, context: &Context) -> Result<Report> {
        batch::run(&self.puzzles, context, &self.limits, &["verdict", ""], check)
    }
}

fn check(puzzle: &Puzzle, names: &Names, budget: &Budget) -> Row {
    let problem = &puzzle.problem;
    let verdict = search::solve(problem, budget);
    let mut report = Report::on(puzzle);
    verdict::tell(&mut report, problem, names, &verdict);
    if problem.start == Start::AnyVacancy {
        let vacancies = vacancies(problem, &verdict, budget);
        for (word, opening) in [
            ("solvable", "These vacancies work:"),
            ("impossible", "These do not:"),
            ("undecided", "These are undecided:"),
        ] {
            let holes: Position = vacancies
                .iter()
                .filter(|(_, known)| *known == word)
                .map(|(hole, _)| *hole)
                .collect();
            if !holes.is_empty() && verdict.solution().is_some() {
                report.say(&format!("{opening} {}", names.list(holes).join(" ")));
            }
        }
        let named =
            vacancies.into_iter().map(|(hole, word)| (names.name(hole).into(), word.into()));
        report.fields(json!({ "vacancies": named.collect::<Map<String, Value>>() }));
    }
    (report, vec![verdict::word(&verdict), verdict::reason(&verdict)])
}

/// The verdict for each vacancy, given the verdict for the problem as a whole.
fn vacancies(problem: &Problem, whole: &Verdict, budget: &Budget) -> Vec<(Hole, &'static str)> {
    let starts = problem.starts();
    let mut known: Vec<(Position, &str)> = Vec::new();
    known.extend(whole.solution().map(|solution| (solution.start, whole.word())));
    let mut answer = |(index, &start): (usize, &Position)| {
        let alike = |other| problem.symmetries().any(|symmetry| symmetry.position(other) == start);
        let word = match known.iter().find(|&&(other, _)| alike(other)) {
            _ if whole.solution().is_none() => whole.word(),
            Some(&(_, word)) => word,
            None => {
                // A hard vacancy must leave time for the others.
                let share = budget.time_left() / (starts.len() - index).min(4) as u32;
                let fixed = Problem { start: Start::Pegs(start), ..problem.clone() };
                let word = search::decide(&fixed, &budget.at_most(share)).word();
                known.push((start, word));
                word
            }
        };
        problem.board.complement(start).pegs().map(move |hole| (hole, word))
    };
    starts.iter().enumerate().flat_map(&mut answer).collect()
}
