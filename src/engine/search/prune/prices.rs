//! A lower bound on the pegs of an army, from what a peg on each hole costs.
//!
//! # Why no army is smaller
//!
//! Give each hole of the start any *rent* of 0 or more. A peg that is placed on a free hole costs 1
//! and its hole's rent, and one that the start must have costs only the rent. A peg that lands on a
//! hole costs as much as the two pegs that made the jump. A hole's *price* is the least that a peg
//! there can cost. So the prices are a pagoda, and the goal's pegs cost no more than the start's.
//! The start pays each rent at most once. So the pegs that are placed number at least the price of
//! the goal less all the rents. It is worked out in whole numbers, so the bound holds whatever
//! rents are proposed. A linear program proposes the best.

use crate::rules::{Board, Hole, Position, Problem};
use crate::search::linear::programs::losses;
use crate::search::linear::simplex::{ProgramStatus, Simplex};
use crate::search::{Activity, Budget, Stop};
use crate::theory::{Outline, weigh};

/// One peg, in whole numbers.
pub const PEG: i64 = 1 << 16;
/// The price of a hole that no peg can reach. No price is higher, so that totals cannot overflow.
const DEAREST: i64 = PEG << 24;

/// The rents and prices for one problem.
pub struct Prices {
    /// The starts that they are about.
    pub start: Outline,
    /// The pegs that the goal asks for.
    pub goal: Position,
    /// By hole.
    pub rents: Vec<i64>,
    /// By hole.
    pub prices: Vec<i64>,
}

impl Prices {
    /// The prices that give the highest bound, unless the goal names no peg or cannot be reached.
    pub fn best(problem: &Problem, budget: &Budget) -> Result<Option<Self>, Stop> {
        let (board, start, goal) =
            (&problem.board, Outline::of_start(problem), problem.goal.full());
        if goal.is_empty() {
            return Ok(None);
        }
        budget.stage(Activity::FindingPagoda, 0, 0);
        // The unknowns are how often each jump is played, and then the peg on each hole of the start.
        let (jumps, camp) = (board.jumps(), Vec::from_iter((start.full | start.free).pegs()));
        let counts = jumps.iter().map(|_| (0.0, 0.0..=f64::INFINITY));
        let pegs = camp.iter().map(|&hole| (f64::from(start.free.has(hole)), 0.0..=1.0));
        let mut program = Simplex::new(counts.chain(pegs), budget);
        let mut gains = vec![Vec::new(); board.holes().len()];
        for (index, &jump) in jumps.iter().enumerate() {
            losses(jump).into_iter().for_each(|(hole, lost)| gains[hole].push((index, -lost)));
        }
        (jumps.len()..).zip(&camp).for_each(|(peg, &hole)| gains[hole].push((peg, 1.0)));
        for (hole, gains) in gains.into_iter().enumerate() {
            program.require(gains, f64::from(goal.has(hole))..=f64::INFINITY)?;
        }
        let ProgramStatus::Optimal = program.solve(&mut 0)? else { return Ok(None) };

        // A hole's rent is what a second peg on it would save.
        let mut rents = vec![0; board.holes().len()];
        for (peg, &hole) in (jumps.len()..).zip(&camp) {
            rents[hole] = ((-program.marginal_cost(peg) * PEG as f64) as i64).clamp(0, DEAREST);
        }
        Ok(Some(Self::with_rents(board, start, goal, rents)))
    }

    /// The prices that follow from these `rents`.
    pub fn with_rents(board: &Board, start: Outline, goal: Position, rents: Vec<i64>) -> Self {
        let mut priced = Self { start, goal, rents, prices: Vec::new() };
        let placed = |hole| priced.placing(hole).map_or(DEAREST, |cost| cost + priced.rents[hole]);
        let mut prices: Vec<i64> = board.holes().map(placed).collect();
        let mut is_falling = true;
        while std::mem::take(&mut is_falling) {
            for jump in board.jumps() {
                let landing = prices[jump.from] + prices[jump.over];
                is_falling |= landing < prices[jump.to];
                prices[jump.to] = prices[jump.to].min(landing);
            }
        }
        priced.prices = prices;
        priced
    }

    /// What it costs to start with a peg on `hole`, apart from the rent, if that is allowed.
    pub fn placing(&self, hole: Hole) -> Option<i64> {
        match (self.start.full.has(hole), self.start.free.has(hole)) {
            (true, _) => Some(0),
            (_, true) => Some(PEG),
            _ => None,
        }
    }

    /// No solution starts with fewer pegs than this.
    pub fn fewest_pegs(&self) -> usize {
        let placed = weigh(&self.prices, self.goal) - self.rents.iter().sum::<i64>();
        self.start.full.count() + (placed.max(0) as u64).div_ceil(PEG as u64) as usize
    }
}
