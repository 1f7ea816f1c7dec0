//! The conditions on one case that are known so far, as rows over its counts.

use std::collections::BTreeSet;

use super::separate;
use crate::proof::{Case, Condition};
use crate::rules::{Jump, Position};
use crate::search::linear::programs::Demand;
use crate::sorting::Arrange;

/// The exits of every connected region of up to this many holes are listed beforehand.
const LARGEST_REGION: usize = 4;
/// Regions are not grown past this number, which only boards with many lines to a hole reach.
const MOST_REGIONS: usize = 2000;
/// No more regions are listed once their rows have this many terms, which takes a hole on very many lines.
const MOST_TERMS: usize = 100_000;
/// The most rows that are added at once.
const AT_ONCE: usize = 4;

/// A condition, with its row.
pub type ConditionRow = (Condition, Demand);

/// `condition` as a row over the counts of `jumps`.
pub fn demand(condition: &Condition, case: &Case, jumps: &[Jump]) -> Demand {
    among(condition, case, jumps.iter().copied().enumerate())
}

fn among(condition: &Condition, case: &Case, jumps: impl Iterator<Item = (usize, Jump)>) -> Demand {
    let shares = jumps.map(|(index, jump)| (index, condition.share(case, jump)));
    let shares = shares.filter(|(_, share)| *share != 0).map(|(index, it)| (index, it as f64));
    Demand { shares: shares.collect(), needed: condition.needed(case) as f64 }
}

/// The conditions that a person would think of: the first and the last jump of the game, and the
/// exits of small regions.
pub fn plain(case: &Case, jumps: &[Jump]) -> Vec<ConditionRow> {
    let board = case.board();
    let mut leaving = vec![Vec::new(); board.holes().len()];
    for (index, jump) in jumps.iter().enumerate() {
        [jump.from, jump.over].into_iter().for_each(|hole| leaving[hole].push(index));
    }
    let within = |region: Position| {
        region.without(case.start.full).is_empty() || region.without(case.end.empty).is_empty()
    };
    let mut level: Vec<Position> = board.holes().map(Position::lone).collect();
    level.retain(|&region| within(region));
    let (mut known, mut terms) = (Vec::new(), 0);
    for size in 1..=LARGEST_REGION {
        let mut larger = BTreeSet::new();
        for &region in &level {
            if size > 1 && terms > MOST_TERMS {
                break;
            }
            let mut near: Vec<usize> = region.pegs().flat_map(|at| &leaving[at]).copied().collect();
            near.sort_unstable();
            near.dedup();
            let near = near.into_iter().map(|index| (index, jumps[index]));
            let exits = Condition::Exits(region);
            let demand = among(&exits, case, near.clone());
            terms += demand.shares.len();
            known.push((exits, demand));
            if size < LARGEST_REGION && known.len() + larger.len() < MOST_REGIONS {
                let neighbours = near.flat_map(|(_, jump)| [jump.from, jump.over]);
                let grown = neighbours.filter(|&at| !region.has(at)).map(|at| region.toggled(at));
                larger.extend(grown.filter(|&grown| within(grown)));
            }
        }
        level = larger.into_iter().collect();
    }
    for kind in [Condition::First, Condition::Last, Condition::FirstAndLast] {
        let condition = kind(board.full());
        known.push((condition.clone(), demand(&condition, case, jumps)));
    }
    known.retain(|(_, demand)| demand.needed > 0.0);
    known
}

/// The plain conditions on a case, and those that counts have been found to break.
pub struct Conditions<'a> {
    case: &'a Case<'a>,
    known: Vec<ConditionRow>,
    /// How many terms the rows of the known conditions have.
    terms: usize,
}

impl<'a> Conditions<'a> {
    pub fn new(case: &'a Case<'a>) -> Self {
        let known = plain(case, case.board().jumps());
        Self { case, terms: known.iter().map(|(_, demand)| demand.shares.len()).sum(), known }
    }

    /// The size of the conditions in bytes, which also measures the work of listing them.
    pub fn size(&self) -> usize {
        2 * (size_of_val(&self.known[..]) + self.terms * size_of::<(usize, f64)>())
    }

    /// A few conditions that `counts` break, known ones if there are any.
    pub fn broken(&mut self, counts: &[f64], work: &mut usize) -> Vec<ConditionRow> {
        // A term, looked up by itself, takes about as long as four cells of a pivot.
        *work += 4 * self.terms;
        let distance = |(_, Demand { shares, needed }): &ConditionRow| {
            let met: f64 = shares.iter().map(|&(jump, share)| share * counts[jump]).sum();
            (needed - met > 0.02).then(|| (needed - met).powi(2) / (1 + shares.len()) as f64)
        };
        let furthest = |known: &[ConditionRow]| {
            let mut broken: Vec<_> =
                known.iter().filter_map(|it| Some((distance(it)?, it))).collect();
            broken.arrange_by(|(a, _), (b, _)| b.total_cmp(a));
            broken
                .into_iter()
                .take(AT_ONCE)
                .map(|(_, it)| it.clone())
                .collect::<Vec<ConditionRow>>()
        };
        let mut broken = furthest(&self.known);
        if broken.is_empty() {
            let jumps = self.case.board().jumps();
            let found = separate::broken(self.case, counts, work).into_iter();
            let found = found.map(|it| (it.clone(), demand(&it, self.case, jumps)));
            broken = furthest(&found.collect::<Vec<ConditionRow>>());
            self.terms += broken.iter().map(|(_, demand)| demand.shares.len()).sum::<usize>();
            self.known.extend(broken.iter().cloned());
        }
        broken
    }
}
