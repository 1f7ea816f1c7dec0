//! From a verdict to a certificate that can be checked without the search.

use super::decide::decide;
use crate::proof::{Certificate, Ledger, Step};
use crate::rules::{Problem, Solution};
use crate::search::exact::cases::{by_ends, peg_counts};
use crate::search::exact::closed_sets::closed_sets;
use crate::search::exact::forward::ForwardSearch;
use crate::search::exact::move_lists::MoveBound;
use crate::search::{Argument, Budget, Proof, Stop, Verdict};

/// Why a verdict has no certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncertified {
    /// There is no verdict.
    Undecided,
    /// The certificate would be past the limits of the format.
    TooLarge,
    /// The budget ran out while the certificate was being made.
    Stopped(Stop),
}

impl From<Stop> for Uncertified {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// The evidence for `verdict`, which is the verdict on `problem`.
pub fn certify(
    problem: &Problem,
    verdict: &Verdict,
    budget: &Budget,
) -> Result<Certificate, Uncertified> {
    match verdict {
        Verdict::Solvable(solution) => Ok(Certificate::Solution(solution.clone())),
        Verdict::Impossible(proof) => {
            refutation(problem, proof, budget).map(Certificate::Refutation)
        }
        Verdict::Undecided(_) => Err(Uncertified::Undecided),
    }
}

/// The evidence that `solution` solves `problem` and that every solution needs `wanted` moves, which
/// a search has shown. If the evidence is for a lower bound than that, the reason comes with it.
pub fn certify_moves(
    problem: &Problem,
    solution: &Solution,
    wanted: usize,
    budget: &Budget,
) -> (Certificate, Option<Uncertified>) {
    let (MoveBound { moves, steps }, weakened_by) = bound_moves(problem, wanted, budget);
    let solution = solution.clone();
    (Certificate::LowerBound { solution, lower_bound: moves, refutation: steps }, weakened_by)
}

/// The highest bound up to `wanted` that can be written down, and the reason if it is lower.
fn bound_moves(
    problem: &Problem,
    wanted: usize,
    budget: &Budget,
) -> (MoveBound, Option<Uncertified>) {
    let mut bound = MoveBound::default();
    let reason = match bound.raise(problem, wanted, &budget.working_in(None)) {
        Err(stop) => stop.into(),
        Ok(()) if !problem.lists_starts() => Stop::Starts.into(),
        Ok(()) => Uncertified::TooLarge,
    };
    let weakened_by = (bound.moves < wanted).then_some(reason);
    (bound, weakened_by)
}

/// The tree of cases that `proof` makes, if it makes one that needs no search.
pub fn argue(problem: &Problem, proof: &Proof, budget: &Budget) -> Result<Option<Argument>, Stop> {
    let by_ledgers = |ledgers: Vec<Ledger>| {
        by_ends(problem, &[], budget, &mut |case| {
            let refuting = ledgers.iter().find(|ledger| ledger.check(case).is_ok());
            Ok(refuting.map(|ledger| vec![Step::Ledger(ledger.clone())]))
        })
    };
    let argued = match proof {
        Proof::Class | Proof::Rules(_) => by_ledgers(Vec::new())?,
        Proof::PegCount { .. } => by_ledgers(peg_counts(problem))?,
        Proof::Pagoda(pagodas) => {
            let bare = |weights: &[i64]| Ledger { weights: weights.to_vec(), charges: Vec::new() };
            let ledgers = pagodas.iter().map(|pagoda| bare(&pagoda.weights));
            // The pagodas say nothing of the ends that have more pegs than any start.
            by_ledgers(ledgers.chain(peg_counts(problem)).collect())?
        }
        Proof::JumpCount(argument) => return Ok(Some((**argument).clone())),
        Proof::Search(_) | Proof::Leg { .. } => None,
    };
    Ok(argued.map(|steps| Argument::new(problem, steps)))
}

/// The steps of a certificate for `proof`.
fn refutation(problem: &Problem, proof: &Proof, budget: &Budget) -> Result<Vec<Step>, Uncertified> {
    let waypoints = problem.rules.through.len();
    if let Proof::Leg { from, to, proof } = proof {
        let (from, to) = (from.unwrap_or(0), to.unwrap_or(waypoints + 1));
        let steps = refutation(&problem.leg(from, to), proof, budget)?;
        return Ok([Step::Leg { from, to }].into_iter().chain(steps).collect());
    } else if let Some(argument) = argue(problem, proof, budget)? {
        return Ok(argument.steps().to_vec());
    }
    if let Some(most) = problem.rules.max_moves {
        let unlimited = problem.with_rules(|rules| rules.max_moves = None);
        return match decide(&unlimited, budget) {
            Verdict::Solvable(_) => match bound_moves(&unlimited, most + 1, budget) {
                (bound, None) => Ok(bound.steps),
                (_, Some(reason)) => Err(reason),
            },
            Verdict::Impossible(proof) => refutation(&unlimited, &proof, budget),
            Verdict::Undecided(undecided) => Err(undecided.stop.into()),
        };
    }
    if waypoints > 0 {
        let starts =
            &problem.lists_starts().then(|| problem.starts()).ok_or(Uncertified::TooLarge)?;
        let lists = ForwardSearch { problem, starts, played: &[], guides: &[] }.reached(budget)?;
        return Ok(vec![Step::Stages(lists)]);
    }
    let sets = closed_sets(problem, budget)?.ok_or(Uncertified::TooLarge)?;
    Ok(vec![Step::Search(Box::new(sets))])
}
