//! Where the pegs of an army are likely to start, for each hole on which a peg is wanted.
//!
//! [Prices](Prices) alone let a beam draw all its pegs from one place, and find out too late that
//! each hole holds only one. So the beam also needs to see crowding before it happens. Here each way
//! to bring a peg to a hole is taken with a chance that falls with its cost, and the rents are
//! adjusted until no hole is expected to give more than one peg.

use std::cmp::Reverse;

use super::heuristic::{neighbours, steps_from};
use crate::rules::{Board, Hole, Jump};
use crate::search::prune::prices::{PEG, Prices};
use crate::search::{Budget, Stop};
use crate::sorting::Arrange;

// These did best of a few values each, on square and triangular grids with armies of 20 to 50.
/// The extra cost, in pegs, that makes a way `e` times less likely.
const SOFTNESS: f64 = 0.15;
/// The holes are put in order this many times, and the rents are adjusted this many times for each.
const ORDERINGS: usize = 40;
const ADJUSTMENTS: usize = 25;
/// How far a rent moves for each peg too many, in an army of one. It is less in a larger army,
/// where many rents move together.
const STEP: f64 = 0.2;

/// The expected costs and origins of pegs. Costs are in pegs.
pub struct Forecast {
    /// The holes, dearest first. A peg comes to a hole only from later ones.
    pub order: Vec<Hole>,
    /// By hole: the jumps that land on it from later holes.
    pub landings: Vec<Vec<Jump>>,
    /// By hole: what it costs to start with a peg there, rent included, if that is allowed.
    pub placings: Vec<Option<f64>>,
    /// By hole: what a peg there costs. It is a little below its price where it has many ways.
    pub costs: Vec<f64>,
}

impl Forecast {
    /// The forecast that begins from the rents of `prices`.
    pub fn new(board: &Board, prices: &Prices, budget: &Budget) -> Result<Self, Stop> {
        let distances = steps_from(prices.goal, &neighbours(board));
        let step = STEP / prices.fewest_pegs().max(20) as f64;
        let mut rents: Vec<f64> = prices.rents.iter().map(|&it| it as f64 / PEG as f64).collect();
        let mut forecast = Self {
            order: board.holes().collect(),
            landings: vec![],
            placings: vec![],
            costs: vec![],
        };
        for _ in 0..ORDERINGS {
            budget.check()?;
            let whole = rents.iter().map(|rent| (rent * PEG as f64) as i64).collect();
            let now = Prices::with_rents(board, prices.start, prices.goal, whole);
            forecast
                .order
                .arrange_by_key(|&hole| (Reverse(now.prices[hole]), distances[hole], hole));
            forecast.list_landings(board);
            for _ in 0..ADJUSTMENTS {
                let placing =
                    |hole| prices.placing(hole).map(|it| it as f64 / PEG as f64 + rents[hole]);
                forecast.placings = board.holes().map(placing).collect();
                forecast.work_out_costs();
                for (rent, pegs) in rents.iter_mut().zip(forecast.origins(prices.goal.pegs())) {
                    *rent = (*rent + step * (pegs.min(8.0) - 1.0)).max(0.0);
                }
            }
        }
        Ok(forecast)
    }

    /// How many pegs each hole is expected to give, for one peg on each of the holes `wanted`.
    pub fn origins(&self, wanted: impl IntoIterator<Item = Hole>) -> Vec<f64> {
        let mut pegs = vec![0.0; self.order.len()];
        wanted.into_iter().for_each(|hole| pegs[hole] += 1.0);
        for &hole in &self.order {
            let here = std::mem::take(&mut pegs[hole]);
            if here > 1e-9 && self.costs[hole].is_finite() {
                let share = |cost: f64| here * ((self.costs[hole] - cost) / SOFTNESS).exp();
                pegs[hole] = self.placings[hole].map_or(0.0, share);
                for jump in &self.landings[hole] {
                    let landing = share(self.cost_of(jump));
                    pegs[jump.from] += landing;
                    pegs[jump.over] += landing;
                }
            }
        }
        pegs
    }

    /// What the two pegs that make `jump` cost.
    pub fn cost_of(&self, jump: &Jump) -> f64 {
        self.costs[jump.from] + self.costs[jump.over]
    }

    fn list_landings(&mut self, board: &Board) {
        let mut places = vec![0; self.order.len()];
        self.order.iter().enumerate().for_each(|(place, &hole)| places[hole] = place);
        self.landings = vec![Vec::new(); self.order.len()];
        for &jump in board.jumps() {
            if places[jump.to] < places[jump.from].min(places[jump.over]) {
                self.landings[jump.to].push(jump);
            }
        }
    }

    /// Sets each hole's cost so that the chances of its ways add up to 1.
    fn work_out_costs(&mut self) {
        self.costs = vec![f64::INFINITY; self.order.len()];
        for &hole in self.order.iter().rev() {
            let ways =
                self.landings[hole].iter().map(|it| self.cost_of(it)).chain(self.placings[hole]);
            let least = ways.clone().fold(f64::INFINITY, f64::min);
            if least.is_finite() {
                let total: f64 = ways.map(|cost| ((least - cost) / SOFTNESS).exp()).sum();
                self.costs[hole] = least - SOFTNESS * total.ln();
            }
        }
    }
}
