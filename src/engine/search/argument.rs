//! A proof by counting jumps, as a list of cases with their sums.

use crate::proof::{Case, Charge, Condition, Ledger, Split, SplitSide, Step, check_refutation};
use crate::rules::{Jump, Problem};

/// A refutation by jump counts that the checker has accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    problem: Problem,
    steps: Vec<Step>,
    /// Whether the game has gone on since the position that it refutes.
    earlier: bool,
}

// Only the points at which a graph's holes are drawn keep a problem from being `Eq`, and they are finite.
impl Eq for Argument {}

/// A case that is not split further, and the reason that it has no solution.
pub struct Leaf<'a> {
    /// The splits above this case, each with the side on which the case lies.
    pub path: Vec<(&'a Split, SplitSide)>,
    /// What is known of this case's games.
    pub case: Case<'a>,
    /// A ledger, or else the classes or nothing at all, where the case is of a start or an end.
    pub step: &'a Step,
}

/// The sums of one ledger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// The most weight that a game can lose: the start's less the goal's.
    pub slack: i128,
    /// The least weight that a game must lose, which is more than the slack.
    pub cost: i128,
    /// What makes up the cost.
    pub items: Vec<AccountItem>,
}

/// One condition of a ledger, and what it costs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccountItem {
    /// The condition, which names its region if it has one.
    pub condition: Condition,
    /// The jumps that count towards the condition: for a region, its exits.
    pub jumps: Vec<Jump>,
    /// How many of them must be played. For [`Condition::AtMost`] it is minus the most that may be.
    pub needed: i64,
    /// The part of each such jump's loss that is put down to this condition.
    pub price: u64,
}

impl AccountItem {
    /// What this condition adds to the account's cost.
    pub fn cost(&self) -> i128 {
        i128::from(self.needed) * i128::from(self.price)
    }
}

impl Leaf<'_> {
    /// The case's ledger, if it has one.
    pub fn ledger(&self) -> Option<&Ledger> {
        match self.step {
            Step::Ledger(ledger) => Some(ledger),
            Step::Split(_) | Step::Void | Step::Classes(_) => None,
            Step::Search(_) | Step::Stages(_) | Step::Moves(_) | Step::Leg { .. } => None,
        }
    }

    /// The sums of the case's ledger.
    pub fn account(&self) -> Option<Account> {
        let (ledger, case, jumps) = (self.ledger()?, &self.case, self.case.jumps());
        let item = |Charge { price, condition }: &Charge| AccountItem {
            condition: condition.clone(),
            jumps: jumps.iter().copied().filter(|&jump| condition.share(case, jump) != 0).collect(),
            needed: condition.needed(case),
            price: *price,
        };
        let items: Vec<AccountItem> = ledger.charges.iter().map(item).collect();
        Some(Account {
            slack: ledger.slack(case),
            cost: items.iter().map(AccountItem::cost).sum(),
            items,
        })
    }
}

impl Argument {
    /// Stopping is better than an untrue answer, so this panics unless `steps` refute `problem`.
    pub(super) fn new(problem: &Problem, steps: Vec<Step>) -> Self {
        assert_eq!(check_refutation(problem, &steps), Ok(()), "the search gave a false proof");
        Self { problem: problem.clone(), steps, earlier: false }
    }

    /// This argument, marked as the reason that a later position of the game is lost.
    pub(super) fn carried_on(&self) -> Self {
        Self { earlier: true, ..self.clone() }
    }

    /// The problem that is refuted. In the middle of a game, this starts from the position that was reached.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The tree of cases, root first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The cases that are not split further, in order.
    pub fn leaves(&self) -> impl Iterator<Item = Leaf<'_>> {
        let mut path: Vec<(&Split, SplitSide)> = Vec::new();
        self.steps.iter().filter_map(move |step| {
            if let Step::Split(split) = step {
                path.push((split, SplitSide::First));
                return None;
            }
            let whole = Case::of(&self.problem);
            let case = path.iter().fold(whole, |case, &(split, side)| case.given(split, side));
            let leaf = Leaf { path: path.clone(), case, step };
            while path.pop_if(|(_, side)| *side == SplitSide::Second).is_some() {}
            path.last_mut().into_iter().for_each(|(_, side)| *side = SplitSide::Second);
            Some(leaf)
        })
    }

    /// How many of its cases have a ledger.
    pub fn ledgers(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step, Step::Ledger(_))).count()
    }

    /// Whether the game has gone on since the position that it refutes.
    pub fn is_of_earlier_position(&self) -> bool {
        self.earlier
    }
}
