//! Beams that allow one move fewer than the best game has, and no more.
//!
//! Where nearly every move of such a game must open a Merson region, a position has few moves to
//! choose from, so these beams can be very wide. They seldom reach the goal, and so their score is
//! tuned by how near they come to it.

use super::by_moves::{BeamRequest, BeamRun, KnownWays, MoveBeam, ROUND_WORK};
use super::move_score::ScoreTerms;
use super::tuner::{POPULATION, Schedule, Tuner};
use crate::rules::MAX_HOLES;
use crate::search::model::bits::Bits;
use crate::search::model::compiled::Compiled;
use crate::search::model::tables::Direction::{Backward, Forward};
use crate::search::prune::merson::Merson;
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::{Budget, Charged, Optimum, Reservation, Stop};

// These were chosen on the triangle of side 10, whose shortest games only a very wide beam finds.
/// The beams are of use only if at most this many moves of a game need open no region.
const MOST_SPARE_MOVES: usize = 1;
/// The width of the first narrow beams, and how it grows in a round.
const NARROW: f32 = 400.0;
const NARROW_GROWTH: f32 = 1.05;
/// One round in this many has a wide beam.
const WIDE_EVERY: usize = 4;
/// The width of the first wide beam, and how it grows after each that fails.
const WIDE: f32 = 6400.0;
const WIDE_GROWTH: f32 = 5.0;
/// What a position is worth beside one that has a peg fewer.
const WORTH: f64 = 0.25;

/// The forward beam of one task, and what it has learnt.
pub struct TightBeams<'a, B> {
    compiled: &'a Compiled<'a, B>,
    beam: MoveBeam<'a, B>,
    tuner: Tuner,
    /// The pagodas that cut the beam. It keeps those that it began with, and learns no more.
    cuts: PagodaCuts<'a, B>,
    origins: Vec<B>,
    ends: Charged<KnownWays<B>>,
    /// The fewest regions that a start has full.
    regions: usize,
    rounds: usize,
    /// The width of the next wide beam.
    wide: f32,
    /// Whether a beam has failed that kept every position, or that memory allows no wider.
    pub has_given_up: bool,
    /// The moves that its beams have tried.
    pub tried: u64,
    /// Pays for the terms of the score, and for the origins.
    _memory: Reservation,
}

impl<'a, B: Bits> TightBeams<'a, B> {
    /// The beams for `compiled`, which must have whole last moves.
    pub fn new(compiled: &'a Compiled<'a, B>, budget: &Budget) -> Result<Self, Stop> {
        let merson = Merson::<B>::before_the_last_jump(compiled.task, budget)?;
        let origins: Vec<B> = compiled.all_seeds(Forward).collect();
        let terms = ScoreTerms::<B>::size(compiled.tables.holes, compiled.tables.jumps.len());
        let memory = budget.reserve(terms + size_of_val(&origins[..]))?;
        let beam = MoveBeam::new(compiled, Forward, &merson.regions);
        let [cuts, _] = compiled.cuts_by_side();
        Ok(Self {
            compiled,
            ends: beam.far_end(budget)?,
            beam,
            tuner: Tuner::new(0),
            cuts,
            regions: origins.iter().map(|&start| merson.bound(start)).min().unwrap_or(0),
            origins,
            rounds: 0,
            wide: WIDE,
            has_given_up: false,
            tried: 0,
            _memory: memory,
        })
    }

    /// Whether the beams stand a chance of beating a game of `best` moves.
    pub fn may_beat(&self, best: usize) -> bool {
        !self.has_given_up && best <= self.regions + MOST_SPARE_MOVES + 1
    }

    /// Tunes the score on a generation of narrow beams, and now and then plays a wide one.
    pub fn round(&mut self, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
        let closing = usize::from(!self.compiled.last_move.is_free());
        let most = optimum.best().unwrap_or(0).saturating_sub(1 + closing);
        let Self { beam, origins, ends, cuts, tuner, .. } = self;
        let search = |weights: &Schedule, width| {
            let request = BeamRequest { weights, width, origins, most, known: &[ends], cuts };
            beam.search(&request, budget)
        };

        let narrow = NARROW * NARROW_GROWTH.powi(self.rounds as i32);
        let width = MoveBeam::<B>::affordable(narrow, POPULATION, most, budget)?;
        let trials: Vec<_> = (0..POPULATION).map(|_| tuner.sample(1.0)).collect();
        let mut runs = budget.map(&trials, |weights| search(weights, width))?;
        let fewest_pegs = self.compiled.first_level(Backward);
        tuner.learn(runs.iter().map(|run| shortfall(run, most, fewest_pegs)).zip(trials).collect());
        self.rounds += 1;

        if self.rounds.is_multiple_of(WIDE_EVERY) {
            let width = MoveBeam::<B>::affordable(self.wide, 2, most, budget)?;
            let run = search(&tuner.sample(0.0), width)?;
            if run.game.is_none() {
                let was_cut = run.levels.iter().any(|level| level.len() >= width);
                self.has_given_up = !was_cut || width < self.wide as usize;
                self.wide *= WIDE_GROWTH;
            }
            runs.push(run);
        }
        self.tried += ROUND_WORK + runs.iter().map(|run| run.tried as u64).sum::<u64>();
        if let Some(game) = runs.into_iter().filter_map(|run| run.game).min_by_key(Vec::len) {
            optimum.offer(self.beam.solution_through(&game, budget)?);
        }
        Ok(())
    }
}

/// About how many pegs too many a beam has left after its `most` moves. The figure is lower the more
/// positions come near the goal, and highest for a beam that runs out of moves to try.
fn shortfall<B: Bits>(run: &BeamRun<B>, most: usize, fewest_pegs: usize) -> f32 {
    let Some(last) = run.levels.get(most).filter(|level| !level.is_empty()) else {
        return (2 * MAX_HOLES - run.levels.len()) as f32;
    };
    let worth = |pegs: usize| WORTH.powi(pegs.saturating_sub(fewest_pegs) as i32);
    last.iter().map(|node| worth(node.position.pegs())).sum::<f64>().log(WORTH) as f32
}
