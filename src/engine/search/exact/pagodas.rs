//! Proofs by pagoda.

use super::jump_counts::RoughLedger;
use crate::proof::Case;
use crate::rules::{Position, Problem};
use crate::search::linear::programs::{Pair, Programs};
use crate::search::linear::simplex::ProgramStatus;
use crate::search::model::task::Task;
use crate::search::{Activity, Budget, Proof, Stop};
use crate::theory::{Classes, Outline, Pagoda, weigh};

/// The most pairs of a start and an end for which pagodas are sought.
const MOST_PAIRS: usize = 400;
/// The most pagodas in one proof.
const MOST_PAGODAS: usize = 24;

/// Each start paired with each end of its class, unless the pairs are too many.
pub fn pairs(task: &Task) -> Option<Vec<Pair>> {
    let (ends, classes) = (task.ends.as_ref()?, Classes::of(task.board()));
    let end_classes: Vec<Position> = ends.iter().map(|&end| classes.class(end)).collect();
    let with_ends = |&start: &Position| {
        let class = classes.class(start);
        let alike = ends.iter().zip(&end_classes).filter(move |(_, other)| **other == class);
        alike.map(move |(&end, _)| (start, end))
    };
    let pairs: Vec<Pair> = task.starts.iter().flat_map(with_ends).take(MOST_PAIRS + 1).collect();
    (pairs.len() <= MOST_PAIRS).then_some(pairs)
}

/// What the search for a pagoda proof came to.
pub enum Pagodas {
    /// Pagodas refute every start and end.
    Found(Proof),
    /// Some pair of a start and an end has no pagoda.
    None,
    /// There are too many starts and ends to try.
    Untried,
}

fn outlines(task: &Task) -> (Outline, Outline) {
    (Outline::around(task.board().full(), &task.starts), Outline::of_end(task.problem))
}

/// One pagoda under which every position that fits `end` outweighs every one that fits `start`.
pub fn outweighing(
    problem: &Problem,
    start: Outline,
    end: Outline,
    budget: &Budget,
) -> Result<Option<Pagoda>, Stop> {
    if start.is_void() || end.is_void() {
        return Ok(None);
    }
    let (holes, jumps) = (problem.board.holes().len(), problem.board.jumps());
    let (mut program, first_row) =
        Programs { holes, jumps, budget }.counts(&start, &end, || 0.0)?;
    let ProgramStatus::Contradiction(multiples) = program.solve(&mut 0)? else { return Ok(None) };
    let mut weights = vec![0.0; holes];
    for (row, times) in multiples.into_iter().filter(|&(row, _)| row >= first_row) {
        weights[row - first_row] = -times;
    }
    let mut case = Case::of(problem);
    (case.start, case.end) = (start, end);
    let ledger = RoughLedger { weights, prices: Vec::new() }.whole(&case);
    Ok(ledger.map(|ledger| {
        let weight = |hole: usize| ledger.weights[hole].into();
        let (start_weight, goal_weight) =
            (start.heaviest(weight) as i64, end.lightest(weight) as i64);
        Pagoda { weights: ledger.weights, start_weight, goal_weight }
    }))
}

/// Looks for pagodas that between them refute every pair of a start and an end. It prefers a single one.
pub fn pagodas(task: &Task, budget: &Budget) -> Result<Pagodas, Stop> {
    budget.stage(Activity::FindingPagoda, 0, 0);
    let (open, (start, end)) = (pairs(task), outlines(task));
    let is_wide = task.problem.start.is_open() || task.problem.goal.may_be_passed();
    if (is_wide || open.is_none())
        && let Some(pagoda) = outweighing(task.problem, start, end, budget)?
    {
        return Ok(Pagodas::Found(Proof::Pagoda(vec![pagoda])));
    }
    let Some(mut open) = open else { return Ok(Pagodas::Untried) };
    let holes = task.board().holes().len();
    let programs = Programs { holes, jumps: task.board().jumps(), budget };
    let mut proof = Vec::new();
    while let Some(&first) = open.first() {
        let Some(mut weights) = programs.refuting(&[first])? else { return Ok(Pagodas::None) };
        if proof.is_empty() && open.len() > 1 && task.starts.len() == 1 {
            weights = programs.refuting(&open)?.unwrap_or(weights);
        }
        if proof.len() == MOST_PAGODAS {
            return Ok(Pagodas::Untried);
        }
        let start_weight = weigh(&weights, first.0);
        let (refuted, rest): (Vec<Pair>, Vec<Pair>) = open.iter().partition(|&&(start, end)| {
            weigh(&weights, start) <= start_weight && start_weight < weigh(&weights, end)
        });
        let goal_weight =
            refuted.iter().map(|&(_, end)| weigh(&weights, end)).min().unwrap_or(start_weight);
        proof.push(Pagoda { weights, start_weight, goal_weight });
        open = rest;
    }
    Ok(Pagodas::Found(Proof::Pagoda(proof)))
}

/// Whether `pagodas` are pagodas on the whole board, and each start and end of one class are refuted by one.
pub fn are_proof(task: &Task, pagodas: &[Pagoda]) -> bool {
    let refutes = |pagoda: &Pagoda, (start, end): Pair| {
        weigh(&pagoda.weights, start) < weigh(&pagoda.weights, end)
    };
    let refutes_all = |pagoda: &Pagoda| {
        let ((start, end), weight) = (outlines(task), |hole: usize| pagoda.weights[hole].into());
        start.heaviest(weight) < end.lightest(weight)
    };
    pagodas.iter().all(|pagoda| crate::theory::is_pagoda(&pagoda.weights, task.board().jumps()))
        && (pagodas.iter().any(refutes_all)
            || pairs(task).is_some_and(|pairs| {
                pairs.into_iter().all(|pair| pagodas.iter().any(|pagoda| refutes(pagoda, pair)))
            }))
}
