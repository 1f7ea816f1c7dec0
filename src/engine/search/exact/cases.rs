//! Parts a problem by its start and its end, until each case has a reason to fail.

use crate::proof::{self, Case, Charge, Condition, Ledger, Split, SplitSide, Step};
use crate::rules::{Position, Problem};
use crate::search::linear::programs::Pair;
use crate::search::{Budget, Stop};
use crate::theory::Classes;

/// More steps than this would not fit in a certificate.
const MOST_STEPS: usize = 1 << 18;

/// Gives the steps that refute one case, or `None` if it finds none.
pub type Refuter<'a> = dyn FnMut(&Case) -> Result<Option<Vec<Step>>, Stop> + 'a;

/// Refutes `problem` case by case. A case that neither `refute` nor the classes close is split on a
/// hole of its start or its end. There is no refutation if one is left with no hole to split on.
///
/// The fewest cases come of singling out the `pairs` that the classes allow, where those are known.
pub fn by_ends(
    problem: &Problem,
    pairs: &[Pair],
    budget: &Budget,
    refute: &mut Refuter,
) -> Result<Option<Vec<Step>>, Stop> {
    let sets = parity_sets(problem);
    let (mut steps, mut open) = (Vec::new(), vec![Case::of(problem)]);
    while let Some(case) = open.pop() {
        let fits = |&&(start, end): &&Pair| case.start.fits(start) && case.end.fits(end);
        let (start, end) = pairs.iter().find(fits).copied().unwrap_or_default();
        let choose =
            |free: Position, telling: Position| (free & telling).pegs().chain(free.pegs()).next();
        let split = (choose(case.start.free, problem.board.complement(start)).map(Split::Start))
            .or(choose(case.end.free, end).map(Split::End));
        if case.is_void() {
            steps.push(Step::Void);
        } else if let Some(sets) = telling_apart(&case, &sets) {
            steps.push(Step::Classes(sets));
        } else if let Some(refutation) = refute(&case)? {
            steps.extend(refutation);
        } else if let Some(split) = split.filter(|_| steps.len() < MOST_STEPS) {
            budget.check()?;
            let sides = [SplitSide::Second, SplitSide::First];
            open.extend(sides.map(|side| case.clone().given(&split, side)));
            steps.push(Step::Split(split));
        } else {
            return Ok(None);
        }
    }
    Ok(Some(steps))
}

/// Sets of holes whose parities make up a position's class.
pub fn parity_sets(problem: &Problem) -> Vec<Position> {
    let (board, classes) = (&problem.board, Classes::of(&problem.board));
    let terms: Vec<Position> =
        board.holes().map(|hole| classes.class(Position::lone(hole))).collect();
    let set = |bit| board.holes().filter(|&hole| terms[hole].has(bit)).collect();
    board.complement(classes.free_holes()).pegs().map(set).collect()
}

/// One of `sets` that tells every start of `case` from every end, or else all, if together they do.
fn telling_apart(case: &Case, sets: &[Position]) -> Option<Vec<Position>> {
    let open = case.start.free | case.end.free;
    let changes = case.start.changes(&case.end);
    let tells = |set: &&Position| (**set & open).is_empty() && (**set & changes).count() % 2 == 1;
    match sets.iter().find(tells) {
        Some(&set) => Some(vec![set]),
        None => {
            (!open.is_empty() && proof::check_classes(case, sets).is_ok()).then(|| sets.to_vec())
        }
    }
}

/// The ledgers that only count pegs: each jump takes one, and the last leaves one.
pub fn peg_counts(problem: &Problem) -> Vec<Ledger> {
    let board = problem.board.full();
    let ledger = |weight, condition: Option<Condition>| Ledger {
        weights: vec![weight; problem.board.holes().len()],
        charges: condition.map(|condition| Charge { price: 1, condition }).into_iter().collect(),
    };
    vec![
        ledger(1, None),
        ledger(1, Some(Condition::First(board))),
        ledger(0, Some(Condition::Last(board))),
    ]
}
