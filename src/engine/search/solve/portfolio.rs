//! Decides a task by giving each method a turn, with more effort in each round.
//!
//! Effort is counted in work, never in time, so every run that finishes gives the same answer.

use crate::rules::{Position, Solution};
use crate::search::beam::by_jumps::{self, BeamResult, BeamStep};
use crate::search::beam::heuristic::{BeamWeights, Heuristic};
use crate::search::exact::bfs::{Bfs, BfsStatus};
use crate::search::exact::jump_counts::JumpCounts;
use crate::search::exact::pagodas::{Pagodas, pagodas};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::compiled::Compiled;
use crate::search::model::last_move::Closing;
use crate::search::model::tables::Direction;
use crate::search::model::task::Task;
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::sets::packed::{pack, unpack};
use crate::search::store::ResultSlot;
use crate::search::{Activity, Budget, Proof, Stop};

/// The beams of a round, in the order tried. No one weighting suits every problem.
pub const WEIGHTINGS: [BeamWeights; 2] = [
    BeamWeights { figure: 2.0, edge: 3.0, distance: 1.0 },
    BeamWeights { figure: 1.0, edge: 6.0, distance: 0.0 },
];

/// The width of the beams in the first round. Each round has four times the width of the last.
const FIRST_WIDTH: usize = 8;
/// Beams up to this width cost less than a linear program, and so come before the pagoda.
const NARROW: usize = 128;

/// The cells of a tableau that take about as long as a position takes in a round's beams.
const CELLS_PER_POSITION: usize = 4000;

/// A solution or a proof.
pub type Decision = Result<Solution, Proof>;

/// How much a caller cares which proof it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofWanted {
    /// The first proof that is found will do.
    Any,
    /// A little more work should go into a proof that a person can follow.
    Simplest,
}

/// One attempt to decide a task.
#[derive(Default)]
pub struct Portfolio {
    /// Whether a pagoda has been looked for.
    pagoda_tried: bool,
    /// Whether it is known that no pagoda refutes the task.
    pub no_pagoda: bool,
    /// The position that the game has reached, if the task is the rest of a game.
    reached: Option<Position>,
    counts: Option<JumpCounts>,
}

impl Portfolio {
    /// An attempt on a whole game, or on the rest of one that has `reached` a position.
    pub fn new(reached: Option<Position>) -> Self {
        Self { reached, ..Self::default() }
    }

    /// Decides `task`, leaving aside any limit on moves.
    pub fn decide(
        &mut self,
        task: &Task,
        wanted: ProofWanted,
        budget: &Budget,
    ) -> Result<Decision, Stop> {
        Ok(match by_width!(task.board(), rounds(self, task, budget))? {
            Err(proof) if wanted == ProofWanted::Simplest => {
                Err(self.simplest(proof, task, budget))
            }
            decision => decision,
        })
    }

    /// The simplest proof that a little more work finds, given the first `proof`.
    fn simplest(&mut self, proof: Proof, task: &Task, budget: &Budget) -> Proof {
        // The task is already refuted, so running out of time here loses nothing.
        let proof = match proof {
            Proof::Search(positions) => self.argue(task, positions, budget).ok().flatten(),
            _ => None,
        }
        .unwrap_or(proof);
        match proof {
            Proof::JumpCount(_) => {
                self.counts(task).simplest(budget).ok().flatten().unwrap_or(proof)
            }
            _ => proof,
        }
    }

    /// An argument to take the place of a search of this many `positions`, for about as much work.
    fn argue(
        &mut self,
        task: &Task,
        positions: u64,
        budget: &Budget,
    ) -> Result<Option<Proof>, Stop> {
        match self.pagoda(task, budget)? {
            Some(proof) => Ok(Some(proof)),
            None => self.counts(task).refute((positions as usize).saturating_mul(200), budget),
        }
    }

    /// Counts jumps for about this much `work`, unless an earlier run has noted this `turn` as fruitless.
    fn count_jumps(
        &mut self,
        task: &Task,
        work: usize,
        turn: &ResultSlot,
        budget: &Budget,
    ) -> Result<Option<Decision>, Stop> {
        if turn.recall::<()>()?.is_some() {
            return Ok(None);
        }
        let decision = self.counts(task).advance(work, budget)?;
        if decision.is_none() {
            turn.keep(&(), budget)?;
        }
        Ok(decision)
    }

    fn counts(&mut self, task: &Task) -> &mut JumpCounts {
        self.counts.get_or_insert_with(|| JumpCounts::new(task, self.reached))
    }

    /// A pagoda proof, if there is one and it has not been looked for.
    fn pagoda(&mut self, task: &Task, budget: &Budget) -> Result<Option<Proof>, Stop> {
        if !std::mem::replace(&mut self.pagoda_tried, true) {
            match pagodas(task, budget) {
                Ok(Pagodas::Found(proof)) => return Ok(Some(proof)),
                Ok(Pagodas::None) => self.no_pagoda = true,
                Ok(Pagodas::Untried) | Err(Stop::Memory) => {}
                Err(stop) => return Err(stop),
            }
        }
        Ok(None)
    }
}

/// Plays rounds until there is a decision, or nothing fits in memory.
fn rounds<B: Bits>(
    portfolio: &mut Portfolio,
    task: &Task,
    budget: &Budget,
) -> Result<Decision, Stop> {
    let compiled = &Compiled::<B>::new(task, Closing::RestrictedPart, budget)?;
    let depth = compiled
        .first_level(Direction::Forward)
        .saturating_sub(compiled.first_level(Direction::Backward));
    let (bfs, cuts_by_side) = (Some(Bfs::new(compiled, budget)?), compiled.cuts_by_side());
    let mut searches = PlayingMethods { compiled, depth, bfs, cuts_by_side, beams: Vec::new() };
    let mut width = FIRST_WIDTH;
    loop {
        let decision = if width <= NARROW {
            searches.round(width, budget)?
        } else if let Some(proof) = portfolio.pagoda(task, budget)? {
            Some(Err(proof))
        } else {
            // A run that resumes passes over the turns that gave nothing.
            let turn = compiled.store.slot("counts", width, width.saturating_mul(size_of::<B>()));
            let work = width.saturating_mul(depth * CELLS_PER_POSITION);
            budget.first_answer(
                &mut |budget| portfolio.count_jumps(task, work, &turn, budget),
                &mut |budget| searches.round(width, budget),
            )?
        };
        if let Some(decision) = decision {
            return Ok(decision);
        }
        width = width.saturating_mul(4);
    }
}

/// The methods that play the game: the complete search and the beams.
struct PlayingMethods<'a, B> {
    compiled: &'a Compiled<'a, B>,
    /// The most jumps that a game can have.
    depth: usize,
    /// The complete search, until it runs out of memory.
    bfs: Option<Bfs<'a, B>>,
    cuts_by_side: [PagodaCuts<'a, B>; 2],
    /// The direction of each beam, the number of its weighting, and its heuristic.
    beams: Vec<(Direction, usize, Heuristic<B>)>,
}

impl<B: Bits> PlayingMethods<'_, B> {
    /// Gives the complete search a turn, and then each beam of this `width`.
    fn round(&mut self, width: usize, budget: &Budget) -> Result<Option<Decision>, Stop> {
        if let Some(bfs) = &mut self.bfs {
            // Narrow beams nearly always succeed where anything can, so the complete search starts slowly.
            let allowance = width.saturating_mul(if width > NARROW { self.depth * 4 } else { 4 });
            match bfs.advance(allowance, &mut self.cuts_by_side, budget) {
                Ok(BfsStatus::Solved(solution)) => return Ok(Some(Ok(solution))),
                Ok(BfsStatus::Exhausted) => return Ok(Some(Err(Proof::Search(bfs.positions())))),
                Ok(BfsStatus::Paused) => {}
                Err(Stop::Memory) => self.bfs = None,
                Err(stop) => return Err(stop),
            }
        }
        match self.run_beams(width, budget) {
            Err(Stop::Memory) if self.bfs.is_some() => Ok(None),
            found => Ok(found?.map(Ok)),
        }
    }

    /// Runs the beams, as many at once as the threads and the memory allow. If all of them fail, it
    /// learns pagodas from the positions that they tried.
    fn run_beams(&mut self, width: usize, budget: &Budget) -> Result<Option<Solution>, Stop> {
        let compiled = self.compiled;
        let fitting = budget.memory() / by_jumps::size(compiled, width);
        if fitting == 0 || width > BeamStep::WIDEST {
            return Err(Stop::Memory);
        }
        if self.beams.is_empty() {
            // A mirrored problem is the same backwards.
            let is_mirrored = self.bfs.as_ref().is_some_and(|bfs| bfs.mirrored);
            let directions =
                if is_mirrored { &[Direction::Forward] } else { compiled.directions() };
            for (weighting, weights) in WEIGHTINGS.into_iter().enumerate() {
                let beam = |&direction| {
                    (direction, weighting, Heuristic::new(compiled, direction, weights))
                };
                self.beams.extend(directions.iter().map(beam));
            }
        }
        let at_once = if width > NARROW { fitting.min(budget.threads()) } else { 1 };
        let mut tried = [Vec::new(), Vec::new()];
        for (turn, beams) in self.beams.chunks(at_once).enumerate() {
            budget.stage(Activity::FindingSolution, turn, 0);
            let cuts_by_side = &self.cuts_by_side;
            let results = budget.map(beams, |&(direction, weighting, ref heuristic)| {
                // A beam that missed in an earlier run would only miss again.
                let slot = compiled.store.slot(
                    "beam",
                    (direction, weighting, width),
                    width * size_of::<B>(),
                );
                if let Some(tried) = slot.recall::<Vec<u8>>()? {
                    return Ok(BeamResult::Missed(unpack(&tried)));
                }
                let cuts = &cuts_by_side[direction as usize];
                let result = by_jumps::search(compiled, direction, heuristic, cuts, width, budget)?;
                if let BeamResult::Missed(tried) = &result {
                    slot.keep(&pack(tried), budget)?;
                }
                Ok(result)
            })?;
            for (&(direction, ..), result) in beams.iter().zip(results) {
                match result {
                    BeamResult::Found(solution) => return Ok(Some(solution)),
                    BeamResult::Missed(positions) => tried[direction as usize].extend(positions),
                }
            }
        }
        for (cuts, tried) in self.cuts_by_side.iter_mut().zip(tried) {
            cuts.learn(&tried, width * self.depth * 16, budget)?;
        }
        Ok(None)
    }
}
