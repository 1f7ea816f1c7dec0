//! Tunes a potential on the positions that a search has reached.
//!
//! The search is smaller the more of their waste its positions have used up, so the best weights
//! set its two sides far apart. Those of one linear program are extreme, and leave other positions
//! with no waste at all. So each only moves the weights a little: the method of Frank and Wolfe.

use super::merson::Merson;
use super::potential::{Potential, PotentialWeights};
use crate::rules::Position;
use crate::search::linear::or_without;
use crate::search::linear::potentials::{self, Weighed};
use crate::search::model::bits::Bits;
use crate::search::model::compiled::Compiled;
use crate::search::{Budget, Reservation, Stop};
use crate::sorting::Arrange;

/// The first weights count as this many programs. From 1.5 to 3 it made little difference on five
/// problems of 33 to 41 holes, and 6 was slower.
const INERTIA: f64 = 2.0;

/// The weights for one problem.
pub struct Tuning<'a, B> {
    compiled: &'a Compiled<'a, B>,
    weights: PotentialWeights,
    /// How many linear programs have gone into the weights.
    pub steps: u32,
    /// Pays for the potential in use and for the next.
    _memory: Reservation,
}

impl<'a, B: Bits> Tuning<'a, B> {
    /// Begins with Merson's own bound: a move for each of some disjoint regions.
    ///
    /// Where the ends are not listed, only regions that are full in none of them have a weight, so
    /// that every end has the total 0.
    pub fn new(
        compiled: &'a Compiled<'a, B>,
        merson: &[Merson<B>; 2],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let counted = compiled.directions().iter().flat_map(|&it| &merson[it as usize].regions);
        let mut regions: Vec<Position> = counted.map(|region| region.unpack()).collect();
        regions.arrange_by_key(|&region| (region.count(), region));
        regions.dedup();
        let memory =
            budget.reserve(2 * Potential::<B>::size(compiled.task.board(), regions.len()))?;
        let mut used = Position::EMPTY;
        let weigh = |region: Position| {
            let apart = (region & used).is_empty();
            used = if apart { used | region } else { used };
            (region, f64::from(apart))
        };
        let regions = regions.into_iter().map(weigh).collect();
        let none = vec![0.0; compiled.tables.holes];
        let weights = PotentialWeights { pegs: none.clone(), heights: none, regions };
        Ok(Self { compiled, weights, steps: 0, _memory: memory })
    }

    /// The potential that the weights give now.
    pub fn potential(&self) -> Potential<B> {
        Potential::new(self.compiled, &self.weights)
    }

    /// The work of one step, as [`potentials::work`] counts it, unless there is nothing to weigh.
    pub fn work(&self) -> Option<u64> {
        let regions = self.weights.regions.len();
        (self.compiled.two_way || regions > 0)
            .then(|| potentials::work(self.compiled.task.board(), regions))
    }

    /// Moves the weights towards those that set these samples of the two sides furthest apart.
    pub fn step(&mut self, samples: [&[B]; 2], budget: &Budget) -> Result<(), Stop> {
        let compiled = self.compiled;
        let how_often_full = |sample: &[B], holes: Position| {
            let images = compiled.task.group.iter().map(|it| B::pack(it.position(holes)));
            let full = images.map(|image| sample.iter().filter(|it| it.covers(image)).count());
            full.sum::<usize>() as f64 / (sample.len() * compiled.tables.symmetries).max(1) as f64
        };
        let surplus = |holes| how_often_full(samples[0], holes) - how_often_full(samples[1], holes);
        let regions: Vec<Position> = self.weights.regions.iter().map(|&(it, _)| it).collect();
        let board = compiled.task.board();
        let weighed = if compiled.two_way { Weighed::RegionsAndPegs } else { Weighed::RegionsOnly };
        let found = potentials::separating(board, &regions, weighed, &surplus, budget);
        self.steps += 1;
        let Some(best) = or_without(found)? else { return Ok(()) };
        let share = 1.0 / (INERTIA + f64::from(self.steps));
        let blend = |(old, best): (&mut f64, f64)| *old += share * (best - *old);
        let PotentialWeights { pegs, heights, regions } = &mut self.weights;
        pegs.iter_mut().zip(best.pegs).for_each(blend);
        heights.iter_mut().zip(best.heights).for_each(blend);
        regions.iter_mut().zip(best.regions).for_each(|(old, best)| blend((&mut old.1, best.1)));
        Ok(())
    }
}
