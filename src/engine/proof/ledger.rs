//! The argument by jump counts: a pagoda, and jumps that must be paid for out of its slack.
//!
//! Sums are `i128`. A term is a 64-bit number times one of at most 17 bits, so it would take
//! 2^46 of them to overflow.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::case::Case;
use super::flaw::{Flaw, at_most, require};
use super::json;
use crate::rules::{Jump, Position};
use crate::theory::{could_be_first, could_be_last, exits_needed, is_exit, touches_needed};

const MOST_CHARGES: usize = 10_000;

/// Something true of every game in a case: its jumps' [`Self::share`]s add up to at least
/// [`Self::needed`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    /// This region has the exits that it needs.
    Exits(Position),
    /// If this region changes, some jump that could be the first to touch it is played.
    First(Position),
    /// If this region changes, some jump that could be the last to touch it is played.
    Last(Position),
    /// If one jump cannot make the whole change, the first and the last are two jumps.
    FirstAndLast(Position),
    /// If the number of pegs in these holes changes by an odd amount, some jump touches an odd
    /// number of them.
    Parity(Position),
    /// These jumps are played as often as the splits above say they must be.
    AtLeast(BTreeSet<Jump>),
    /// These jumps are played no more often than the splits allow. Share and need are negated.
    AtMost(BTreeSet<Jump>),
}

impl Condition {
    /// What one playing of `jump` adds: 1, 0 or -1.
    pub fn share(&self, case: &Case, jump: Jump) -> i64 {
        let first = |region| could_be_first(region, &case.start, jump);
        let last = |region| could_be_last(region, &case.end, jump);
        match self {
            Self::Exits(region) => is_exit(*region, jump).into(),
            Self::First(region) => first(*region).into(),
            Self::Last(region) => last(*region).into(),
            Self::FirstAndLast(region) => (first(*region) || last(*region)).into(),
            Self::Parity(holes) => is_odd(*holes & jump.holes()).into(),
            Self::AtLeast(jumps) => jumps.contains(&jump).into(),
            Self::AtMost(jumps) => -i64::from(jumps.contains(&jump)),
        }
    }

    /// The least that the shares of a game add up to. It is 0 where the condition says nothing of this case.
    pub fn needed(&self, case: &Case) -> i64 {
        let touches = |region| touches_needed(region, &case.start, &case.end) as i64;
        match self {
            Self::Exits(region) => exits_needed(*region, &case.start, &case.end).into(),
            Self::First(region) | Self::Last(region) => touches(*region).min(1),
            Self::FirstAndLast(region) => touches(*region).min(2),
            Self::Parity(holes) => {
                let known = (*holes & (case.start.free | case.end.free)).is_empty();
                (known && is_odd(*holes & case.start.changes(&case.end))).into()
            }
            Self::AtLeast(jumps) => case.count(jumps).0.into(),
            Self::AtMost(jumps) => -i64::from(case.count(jumps).1),
        }
    }
}

fn is_odd(holes: Position) -> bool {
    holes.count() % 2 == 1
}

/// A condition and its multiplier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charge {
    /// The weight that a jump must lose for its share in the condition.
    pub price: u64,
    /// The condition that the price is for.
    #[serde(deserialize_with = "json::object")]
    pub condition: Condition,
}

/// Weights under which every jump loses at least what it is charged, so that a game loses at least
/// the [`Self::cost`], which is more than the [`Self::slack`]. With no charges it is a pagoda.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    /// The weight of a peg on each hole.
    pub weights: Vec<i64>,
    /// The conditions that the argument uses, each with its price.
    #[serde(deserialize_with = "json::objects")]
    pub charges: Vec<Charge>,
}

impl Ledger {
    /// The weight that `jump` loses.
    pub fn loss(&self, jump: Jump) -> i128 {
        self.weight(jump.from) + self.weight(jump.over) - self.weight(jump.to)
    }

    /// The most weight that a game in `case` can lose in all.
    pub fn slack(&self, case: &Case) -> i128 {
        let weight = |hole| self.weight(hole);
        case.start.heaviest(weight) - case.end.lightest(weight)
    }

    /// The least weight that a game in `case` must lose to meet the conditions.
    pub fn cost(&self, case: &Case) -> i128 {
        self.priced(|condition| condition.needed(case))
    }

    /// Checks that the ledger refutes `case`.
    pub fn check(&self, case: &Case) -> Result<(), Flaw> {
        let (weights, holes) = (self.weights.len(), case.board().holes().len());
        require!(weights == holes, "it needs a weight for each hole: {holes}, and not {weights}");
        at_most(MOST_CHARGES, self.charges.len(), "charges in a ledger")?;
        for jump in case.jumps() {
            let (loss, due) = (self.loss(jump), self.priced(|it| it.share(case, jump)));
            let Jump { from, over, to } = jump;
            require!(loss >= due, "jump [{from}, {over}, {to}] loses {loss}, and must lose {due}");
        }
        let (slack, cost) = (self.slack(case), self.cost(case));
        require!(slack < cost, "the game has {slack} to spare, and need lose only {cost}");
        Ok(())
    }

    fn weight(&self, hole: usize) -> i128 {
        self.weights[hole].into()
    }

    fn priced(&self, amount: impl Fn(&Condition) -> i64) -> i128 {
        let term =
            |charge: &Charge| i128::from(charge.price) * i128::from(amount(&charge.condition));
        self.charges.iter().map(term).sum()
    }
}
