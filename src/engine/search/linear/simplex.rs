//! The dual simplex method, on a dense tableau.
//!
//! Branch and bound solves thousands of small programs that differ by a row, and needs the
//! multipliers of each contradiction. microlp 0.9 gives none, has no limit but a clock, and on
//! boards of 33 to 64 holes takes ten times as long to copy a program and solve it with a new row.

use std::ops::RangeInclusive;

use crate::search::model::bits::vectorized;
use crate::search::{Budget, Charged, Stop};

/// A value within this of a bound, or of a whole number, is taken to be on it.
pub const TOLERANCE: f64 = 1e-6;
/// Smaller entries are rounding errors, and a pivot on one would spoil the tableau.
const LEAST_PIVOT: f64 = 1e-8;
/// Costs are moved apart by about this, since ties between them make the method go in circles.
const NUDGE: f64 = 1e-5;
/// Rows are padded to a multiple of this, so that their loops become vector instructions.
const LANES: usize = 8;
/// The rows that a copy can gain before its cells must move: about what one branch adds.
const SPARE_ROWS: usize = 16;

/// One of the unknowns, numbered from 0, or after those the total of a row.
pub type Variable = usize;

/// How a program ended.
pub enum ProgramStatus {
    /// The values meet every bound, at the least cost.
    Optimal,
    /// No values meet every bound. These multiples of the rows show it: positive for a lower bound, negative for
    /// an upper one.
    Contradiction(Vec<(Variable, f64)>),
    /// Rounding errors kept the method from ending.
    Stalled,
}

#[derive(Clone, Copy)]
struct BoundedValue {
    low: f64,
    high: f64,
    value: f64,
}

impl BoundedValue {
    /// What must be added to the value to bring it within its bounds.
    fn shortfall(self) -> f64 {
        self.value.clamp(self.low, self.high) - self.value
    }
}

/// A program that can gain rows and be solved again from where it stood.
pub struct Simplex<'a> {
    budget: &'a Budget,
    variables: Vec<BoundedValue>,
    /// The variable of each column, which rests on one of its bounds.
    resting: Vec<Variable>,
    /// The variable of each row, as a sum over the columns.
    basic: Vec<Variable>,
    cells: Charged<Vec<f64>>,
    /// The cost of raising each column's variable by 1. Its length is that of a padded row.
    costs: Vec<f64>,
    /// The squared length of each row, where it is known.
    lengths: Vec<Option<f64>>,
}

impl<'a> Simplex<'a> {
    /// A program with no rows, over unknowns with these costs and bounds. Each must be bounded on
    /// its cheaper side, and below if it costs nothing.
    pub fn new(
        unknowns: impl IntoIterator<Item = (f64, RangeInclusive<f64>)>,
        budget: &'a Budget,
    ) -> Self {
        let mut rng = fastrand::Rng::with_seed(0);
        let (mut costs, variables): (Vec<f64>, Vec<BoundedValue>) = unknowns
            .into_iter()
            .map(|(cost, bounds)| {
                let ((low, high), nudge) = (bounds.into_inner(), NUDGE * (1.0 + rng.f64()));
                let (cost, value) =
                    if cost < 0.0 { (cost - nudge, high) } else { (cost + nudge, low) };
                (cost, BoundedValue { low, high, value })
            })
            .unzip();
        costs.resize(costs.len().max(1).next_multiple_of(LANES), 0.0);
        let resting = (0..variables.len()).collect();
        Self {
            budget,
            variables,
            resting,
            basic: vec![],
            cells: Charged::new(budget),
            costs,
            lengths: vec![],
        }
    }

    /// A copy of the program, with room for a few more rows.
    pub fn copy(&self) -> Result<Self, Stop> {
        let mut cells = Charged::<Vec<f64>>::new(self.budget);
        cells.with_room(self.cells.len() + SPARE_ROWS * self.costs.len())?.extend(&self.cells[..]);
        Ok(Self {
            budget: self.budget,
            variables: self.variables.clone(),
            resting: self.resting.clone(),
            basic: self.basic.clone(),
            cells,
            costs: self.costs.clone(),
            lengths: self.lengths.clone(),
        })
    }

    /// Requires the sum of these multiples of unknowns to lie within `bounds`.
    pub fn require(
        &mut self,
        terms: impl IntoIterator<Item = (Variable, f64)>,
        bounds: RangeInclusive<f64>,
    ) -> Result<Variable, Stop> {
        let width = self.costs.len();
        let mut times = vec![0.0; self.variables.len()];
        terms.into_iter().for_each(|(unknown, factor)| times[unknown] += factor);
        let mut row: Vec<f64> = self.resting.iter().map(|&variable| times[variable]).collect();
        row.resize(width, 0.0);
        for (&variable, cells) in self.basic.iter().zip(self.cells.chunks_exact(width)) {
            add_multiple(&mut row, times[variable], cells);
        }
        let value = times.iter().zip(&self.variables).map(|(times, term)| times * term.value).sum();
        let (low, high) = bounds.into_inner();
        self.cells.with_room(width)?.extend(row);
        self.lengths.push(None);
        self.basic.push(self.variables.len());
        self.variables.push(BoundedValue { low, high, value });
        Ok(self.variables.len() - 1)
    }

    /// Forgets the rows that are `optional` and that the values meet with room to spare.
    pub fn loosen(&mut self, optional: impl Fn(Variable) -> bool) -> Result<(), Stop> {
        let width = self.costs.len();
        for row in (0..self.basic.len()).rev() {
            let BoundedValue { low, high, value } = self.variables[self.basic[row]];
            if optional(self.basic[row]) && low + TOLERANCE < value && value < high - TOLERANCE {
                let last = self.cells.len() - width;
                self.cells.as_mut_slice().copy_within(last.., row * width);
                self.cells.edit(|cells| cells.truncate(last))?;
                self.basic.swap_remove(row);
                self.lengths.swap_remove(row);
            }
        }
        Ok(())
    }

    /// The value of a variable.
    pub fn value(&self, variable: Variable) -> f64 {
        self.variables[variable].value
    }

    /// What raising a variable by 1 would add to the least cost. It is 0 unless a bound holds it.
    pub fn marginal_cost(&self, variable: Variable) -> f64 {
        self.resting.iter().position(|&it| it == variable).map_or(0.0, |column| self.costs[column])
    }

    /// The sum of these multiples of variables.
    pub fn total(&self, terms: impl IntoIterator<Item = (Variable, f64)>) -> f64 {
        terms.into_iter().map(|(variable, times)| times * self.value(variable)).sum()
    }

    /// The cells of its tableau.
    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// Pivots until the rows are met or cannot be, and adds the cells that it visits to `work`.
    pub fn solve(&mut self, work: &mut usize) -> Result<ProgramStatus, Stop> {
        vectorized(
            #[inline(always)]
            || {
                // Programs that end take a pivot or two for each variable.
                for _ in 0..20 * self.variables.len() + 1 {
                    self.budget.check()?;
                    let Some(row) = self.leaving() else { return Ok(ProgramStatus::Optimal) };
                    let shortfall = self.variables[self.basic[row]].shortfall();
                    let Some(column) = self.entering(row, shortfall.signum()) else {
                        return Ok(self.contradiction(row, shortfall.signum()));
                    };
                    self.pivot(row, column, shortfall);
                    *work += self.cells.len();
                }
                Ok(ProgramStatus::Stalled)
            },
        )
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[f64] {
        &self.cells[row * self.costs.len()..][..self.costs.len()]
    }

    /// The row that is furthest from its bounds, for its length: the steepest edge.
    #[inline(always)]
    fn leaving(&mut self) -> Option<usize> {
        let (mut best, mut steepest) = (None, 0.0);
        for row in 0..self.basic.len() {
            let shortfall = self.variables[self.basic[row]].shortfall();
            if shortfall.abs() > TOLERANCE {
                let length = match self.lengths[row] {
                    Some(length) => length,
                    None => 1.0 + squared_length(self.row(row)),
                };
                self.lengths[row] = Some(length);
                if shortfall * shortfall > steepest * length {
                    (best, steepest) = (Some(row), shortfall * shortfall / length);
                }
            }
        }
        best
    }

    /// The column that moves `row` in the direction of `sign` at the least cost. Of those that
    /// nearly tie it takes the largest entry (Harris's rule), which keeps rounding errors small.
    #[inline(always)]
    fn entering(&self, row: usize, sign: f64) -> Option<usize> {
        let cells = self.row(row);
        let useful = |&column: &usize| {
            let (pull, BoundedValue { low, high, value }) =
                (sign * cells[column], self.variables[self.resting[column]]);
            (pull > LEAST_PIVOT) & (value < high) | (pull < -LEAST_PIVOT) & (value > low)
        };
        let columns: Vec<usize> = (0..self.resting.len()).filter(useful).collect();
        let price = |column: usize, extra| (self.costs[column].abs() + extra) / cells[column].abs();
        let most = columns.iter().map(|&column| price(column, 1e-11)).reduce(f64::min)?;
        let cheap = columns.iter().copied().filter(|&column| price(column, 0.0) <= most);
        cheap.max_by(|&a, &b| cells[a].abs().total_cmp(&cells[b].abs()))
    }

    /// Moves the variable of `row` by `shortfall`, onto its bound, and swaps it with that of `column`.
    #[inline(always)]
    fn pivot(&mut self, row: usize, column: usize, shortfall: f64) {
        let (width, entry) = (self.costs.len(), self.row(row)[column]);
        let mut solved: Vec<f64> = self.row(row).iter().map(|cell| cell * (-1.0 / entry)).collect();
        solved[column] = 1.0 / entry;
        let step = shortfall / entry;
        let leaving = self.variables[self.basic[row]];
        for (index, cells) in self.cells.as_mut_slice().chunks_exact_mut(width).enumerate() {
            let factor = std::mem::take(&mut cells[column]);
            if factor.abs() > 1e-12 {
                add_multiple(cells, factor, &solved);
                self.variables[self.basic[index]].value += factor * step;
                self.lengths[index] = None;
            }
        }
        let cost = std::mem::take(&mut self.costs[column]);
        add_multiple(&mut self.costs, cost, &solved);
        self.cells.as_mut_slice()[row * width..][..width].copy_from_slice(&solved);
        self.variables[self.basic[row]].value = leaving.value.clamp(leaving.low, leaving.high);
        self.variables[self.resting[column]].value += step;
        std::mem::swap(&mut self.basic[row], &mut self.resting[column]);
    }

    /// The multiples of the given rows that add up to `row`, which no column can bring within its bounds.
    fn contradiction(&self, row: usize, sign: f64) -> ProgramStatus {
        let columns = self.resting.iter().zip(self.row(row));
        let terms = columns.map(|(&variable, cell)| (variable, -sign * cell));
        let counts = |&(variable, times): &(Variable, f64)| {
            variable >= self.resting.len() && times.abs() > LEAST_PIVOT
        };
        ProgramStatus::Contradiction(
            terms.chain([(self.basic[row], sign)]).filter(counts).collect(),
        )
    }
}

#[inline(always)]
fn add_multiple(sum: &mut [f64], factor: f64, row: &[f64]) {
    if factor != 0.0 {
        sum.iter_mut().zip(row).for_each(|(sum, cell)| *sum += factor * cell);
    }
}

#[inline(always)]
fn squared_length(row: &[f64]) -> f64 {
    let mut sums = [0.0; LANES];
    for cells in row.as_chunks::<LANES>().0 {
        for lane in 0..LANES {
            sums[lane] += cells[lane] * cells[lane];
        }
    }
    sums.iter().sum()
}
