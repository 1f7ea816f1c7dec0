//! Makes a proof easier to follow: fewer cases, fewer and plainer conditions, smaller numbers.

use std::cmp::Reverse;

use super::branch::Attempt;
use super::conditions::{self, ConditionRow};
use super::unchecked::{RoughLedger, UncheckedProof};
use crate::proof::{Case, Condition, Ledger, SplitSide};
use crate::search::linear::programs::{Programs, weight_terms};
use crate::search::linear::simplex::{ProgramStatus, Simplex, TOLERANCE, Variable};
use crate::search::{Budget, Stop};
use crate::sorting::Arrange;

/// The work for one proof, half of it for the tree. It takes about a tenth of a second.
const MOST_WORK: usize = 300 << 20;
/// The most trees that are grown in the hope of a smaller one.
const MOST_TREES: usize = 12;

/// Simplifies `unchecked`, a refutation of `case`, for as long as `work` allows.
pub fn shrink(
    unchecked: &mut UncheckedProof,
    case: &Case,
    work: &mut usize,
    budget: &Budget,
) -> Result<(), Stop> {
    for seed in 0..MOST_TREES {
        // Two cases are no burden, and a third tree seldom does what two could not.
        if unchecked.leaves() <= 1 + seed / 3 || *work > MOST_WORK / 2 {
            break;
        }
        // Some cases turn out not to be needed, so a smaller tree may take more than it keeps.
        let mut attempt = Attempt::careful(case, seed, (3 * unchecked.leaves()).min(200), budget);
        if let Ok(other) = attempt.refute()?
            && other.leaves() < unchecked.leaves()
        {
            *unchecked = other;
        }
        *work += attempt.work;
    }
    if (case.start.free | case.end.free).is_empty() {
        shrink_leaves(unchecked, case, work, budget)?;
    }
    Ok(())
}

fn shrink_leaves(
    unchecked: &mut UncheckedProof,
    case: &Case,
    work: &mut usize,
    budget: &Budget,
) -> Result<(), Stop> {
    match unchecked {
        _ if *work > MOST_WORK => {}
        UncheckedProof::Split(split, cases) => {
            for (unchecked, side) in cases.iter_mut().zip([SplitSide::First, SplitSide::Second]) {
                shrink_leaves(unchecked, &case.clone().given(split, side), work, budget)?;
            }
        }
        UncheckedProof::Leaf(rough) => {
            if let Some(ledger) = rough.whole(case) {
                *rough = (&plainest(ledger, case, work, budget)?).into();
            }
        }
    }
    Ok(())
}

/// How hard a condition is to take in, in the units of a weight.
fn burden(condition: &Condition, case: &Case) -> u64 {
    let holes = match condition {
        Condition::AtLeast(_) | Condition::AtMost(_) => 0,
        Condition::Exits(region) => region.count(),
        Condition::First(region) | Condition::Last(region) | Condition::FirstAndLast(region) => {
            if *region == case.board().full() {
                1
            } else {
                3 + region.count()
            }
        }
        Condition::Parity(holes) => 6 + holes.count(),
    };
    12 + 2 * holes as u64
}

/// How hard a ledger is to take in.
fn difficulty(ledger: &Ledger, case: &Case) -> u64 {
    let charges = ledger.charges.iter().map(|it| burden(&it.condition, case) + it.price);
    ledger.weights.iter().map(|weight| weight.unsigned_abs()).chain(charges).sum()
}

/// The easiest ledger that a short search finds for `case`, from the conditions of `ledger` and the plain ones.
fn plainest(
    ledger: Ledger,
    case: &Case,
    work: &mut usize,
    budget: &Budget,
) -> Result<Ledger, Stop> {
    let jumps = case.jumps();
    let mut known = conditions::plain(case, &jumps);
    for charge in &ledger.charges {
        if known.iter().all(|(condition, _)| *condition != charge.condition) {
            let demand = conditions::demand(&charge.condition, case, &jumps);
            known.push((charge.condition.clone(), demand));
        }
    }
    let programs = Programs { holes: case.board().holes().len(), jumps: &jumps, budget };
    let mut choice = LedgerSearch { case, programs, known, best: ledger, work };
    choice.choose_conditions()?;
    choice.make_whole()?;
    Ok(trimmed(choice.best, case))
}

/// The search for an easier ledger.
struct LedgerSearch<'a> {
    case: &'a Case<'a>,
    programs: Programs<'a>,
    /// The conditions that may be charged for.
    known: Vec<ConditionRow>,
    best: Ledger,
    work: &'a mut usize,
}

impl<'a> LedgerSearch<'a> {
    fn program(&self) -> Result<Simplex<'a>, Stop> {
        let cost = |condition| burden(condition, self.case) as f64 / 4.0;
        let demands: Vec<_> = self.known.iter().map(|(it, demand)| (cost(it), demand)).collect();
        self.programs.weights(&[(self.case.start.full, self.case.end.full)], &demands)
    }

    fn solves(&mut self, program: &mut Simplex) -> Result<bool, Stop> {
        Ok(matches!(program.solve(self.work)?, ProgramStatus::Optimal))
    }

    /// The conditions for which `program` charges.
    fn charged(&self, program: &Simplex) -> Vec<Variable> {
        (0..self.known.len()).filter(|&price| program.value(price) > TOLERANCE).collect()
    }

    /// Keeps the ledger of a solved `program` if it is the easiest yet.
    fn consider(&mut self, program: &Simplex) {
        let price = |price: Variable| (self.known[price].0.clone(), program.value(price));
        let rough = RoughLedger {
            weights: self.programs.weights_in(program, self.known.len()),
            prices: self.charged(program).into_iter().map(price).collect(),
        };
        if let Some(ledger) = rough.whole(self.case)
            && difficulty(&ledger, self.case) < difficulty(&self.best, self.case)
        {
            self.best = ledger;
        }
    }

    /// Tries to do without each condition, the hardest first, and keeps only those of the best ledger.
    fn choose_conditions(&mut self) -> Result<(), Stop> {
        let mut program = self.program()?;
        if self.solves(&mut program)? {
            self.consider(&program);
        }
        let mut prices = (0..).map(|price| program.value(price));
        self.known.retain(|(condition, _)| {
            prices.next().is_some_and(|price| price > TOLERANCE)
                || self.best.charges.iter().any(|charge| charge.condition == *condition)
        });
        self.known.arrange_by_key(|(condition, _)| Reverse(burden(condition, self.case)));
        let mut program = self.program()?;
        self.solves(&mut program)?;
        for price in 0..self.known.len() {
            let mut without = program.copy()?;
            without.require([(price, 1.0)], 0.0..=0.0)?;
            if self.solves(&mut without)? {
                self.consider(&without);
                program = without;
            }
        }
        let charged = |it: &Condition| self.best.charges.iter().any(|by| by.condition == *it);
        self.known.retain(|(condition, _)| charged(condition));
        Ok(())
    }

    /// Rounds one number after another, each the cheaper way. That mostly gives smaller numbers
    /// than multiplying all of them by their common denominator.
    fn make_whole(&mut self) -> Result<(), Stop> {
        let prices = self.known.len();
        let weights = (0..self.programs.holes).map(|at| weight_terms(prices, at, 1.0).to_vec());
        let numbers: Vec<_> = (0..prices).map(|price| vec![(price, 1.0)]).chain(weights).collect();
        let size = |program: &Simplex| -> f64 {
            numbers.iter().map(|terms| program.total(terms.iter().copied()).abs()).sum()
        };
        let mut program = self.program()?;
        if !self.solves(&mut program)? {
            return Ok(());
        }
        for _ in &numbers {
            self.consider(&program);
            let mut values = numbers.iter().map(|it| (it, program.total(it.iter().copied())));
            let Some((terms, value)) = values.find(|(_, it)| (it - it.round()).abs() > 1e-5) else {
                break;
            };
            let mut ways = Vec::new();
            for bounds in [value.ceil()..=f64::INFINITY, f64::NEG_INFINITY..=value.floor()] {
                let mut way = program.copy()?;
                way.require(terms.iter().copied(), bounds)?;
                if self.solves(&mut way)? {
                    ways.push(way);
                }
            }
            match ways.into_iter().min_by(|a, b| size(a).total_cmp(&size(b))) {
                Some(way) => program = way,
                None => break,
            }
        }
        Ok(())
    }
}

/// Puts a plainer condition in the place of each, while the same numbers still refute `case`.
fn trimmed(mut ledger: Ledger, case: &Case) -> Ledger {
    for index in 0..ledger.charges.len() {
        let with = |ledger: &Ledger, condition| {
            let mut other = ledger.clone();
            other.charges[index].condition = condition;
            other.check(case).is_ok().then_some(other)
        };
        while let Some(other) = plainer(&ledger.charges[index].condition, case)
            .into_iter()
            .find_map(|condition| with(&ledger, condition))
        {
            ledger = other;
        }
    }
    ledger.charges.arrange_by_key(|charge| burden(&charge.condition, case));
    ledger
}

/// Conditions like this one that are less of a burden.
fn plainer(condition: &Condition, case: &Case) -> Vec<Condition> {
    let (kind, region): (fn(_) -> _, _) = match *condition {
        Condition::Exits(region) => (Condition::Exits, region),
        Condition::First(region) => (Condition::First, region),
        Condition::Last(region) => (Condition::Last, region),
        Condition::FirstAndLast(region) => (Condition::FirstAndLast, region),
        Condition::Parity(holes) => (Condition::Parity, holes),
        Condition::AtLeast(_) | Condition::AtMost(_) => return Vec::new(),
    };
    let smaller = region.pegs().map(|hole| kind(region.toggled(hole)));
    let others = [kind(case.board().full()), Condition::Exits(region)].into_iter().chain(smaller);
    others.filter(|it| it.needed(case) > 0 && burden(it, case) < burden(condition, case)).collect()
}
