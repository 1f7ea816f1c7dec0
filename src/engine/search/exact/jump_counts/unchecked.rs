//! A proof as the linear programs propose it, and how its numbers are made whole.

use crate::proof::{Case, Charge, Condition, Ledger, Split, SplitSide, Step};
use crate::search::linear::programs::{rounded, whole_factor};
use crate::search::{Budget, Stop};

/// A tree of cases that nothing has checked yet.
pub enum UncheckedProof {
    /// A split, with its first case and its second.
    Split(Split, Box<[Self; 2]>),
    Leaf(RoughLedger),
}

/// A ledger in floating point.
#[derive(Clone)]
pub struct RoughLedger {
    pub weights: Vec<f64>,
    pub prices: Vec<(Condition, f64)>,
}

impl UncheckedProof {
    /// How many cases the tree ends in.
    pub fn leaves(&self) -> usize {
        match self {
            Self::Split(_, cases) => cases.iter().map(Self::leaves).sum(),
            Self::Leaf(_) => 1,
        }
    }

    /// The steps of the proof, if every leaf refutes its part of `case` in whole numbers.
    pub fn steps(&self, case: &Case, budget: &Budget) -> Result<Option<Vec<Step>>, Stop> {
        let (mut steps, mut open) = (Vec::new(), vec![(self, case.clone())]);
        while let Some((unchecked, case)) = open.pop() {
            budget.check()?;
            match unchecked {
                Self::Split(split, cases) => {
                    steps.push(Step::Split(split.clone()));
                    open.push((&cases[1], case.clone().given(split, SplitSide::Second)));
                    open.push((&cases[0], case.given(split, SplitSide::First)));
                }
                Self::Leaf(rough) => match rough.whole(&case) {
                    Some(ledger) => steps.push(Step::Ledger(ledger)),
                    None => return Ok(None),
                },
            }
        }
        Ok(Some(steps))
    }
}

impl From<&Ledger> for RoughLedger {
    fn from(ledger: &Ledger) -> Self {
        let price = |charge: &Charge| (charge.condition.clone(), charge.price as f64);
        Self {
            weights: ledger.weights.iter().map(|&weight| weight as f64).collect(),
            prices: ledger.charges.iter().map(price).collect(),
        }
    }
}

impl RoughLedger {
    /// A ledger in whole numbers that refutes `case`. It is an exact multiple of this one if a small
    /// factor makes the numbers whole, and a rounded multiple otherwise.
    pub fn whole(&self, case: &Case) -> Option<Ledger> {
        // A jump that the case rules out needs no charge.
        let prices = self.prices.iter().filter(|(condition, _)| condition.needed(case) != 0);
        let values: Vec<f64> =
            self.weights.iter().copied().chain(prices.clone().map(|(_, price)| *price)).collect();
        let least = values.iter().map(|value| value.abs()).filter(|&value| value > 1e-6);
        let unit = least.reduce(f64::min).unwrap_or(1.0);
        let values: Vec<f64> = values.iter().map(|value| value / unit).collect();
        let ledger = |(factor, margin): (f64, i64)| {
            let mut weights = rounded(&values, factor)?;
            let charges = (weights.split_off(self.weights.len()).into_iter().zip(prices.clone()))
                .filter(|(price, _)| *price > 0)
                .map(|(price, (it, _))| Charge { price: price as u64, condition: it.clone() })
                .collect();
            weights.iter_mut().for_each(|weight| *weight += margin);
            Some(Ledger { weights, charges }).filter(|ledger| ledger.check(case).is_ok())
        };
        // Every jump loses what is added to all the weights, and this outweighs its roundings.
        let margin = 2 + self.prices.len() as i64 / 2;
        let exact = whole_factor(&values, 5000.0).map(|factor| (factor, 0));
        exact.into_iter().chain([1e2, 1e4, 1e6].map(|factor| (factor, margin))).find_map(ledger)
    }
}
