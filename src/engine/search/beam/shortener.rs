//! Shortens a solution, in rounds of beams by moves that grow ever wider.
//!
//! A round takes one direction. Narrow beams tune its score. Then a wider one starts part of the
//! way through the best game, and now and then a wide one plays a whole game and leaves its
//! positions for the other direction to meet.

use super::by_moves::{BeamRequest, BeamRun, KnownWays, MoveBeam, ROUND_WORK};
use super::move_score::ScoreTerms;
use super::tuner::{POPULATION, Tuner};
use crate::rules::{Solution, moves};
use crate::search::model::bits::Bits;
use crate::search::model::compiled::Compiled;
use crate::search::model::tables::Direction::{self, Backward, Forward};
use crate::search::prune::merson::Merson;
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::{Budget, Charged, Optimum, Reservation, Stop};

// These did best of a few values each, on squares, triangles and crosses of 37 to 81 holes.
/// The width of the first narrow beams, and how it grows in a round.
const NARROW: f32 = 100.0;
const GROWTH: f32 = 1.04;
/// A round's beams from part of the way through, their width in narrow ones, and their boldness.
const REWORKS: usize = 2;
const REWORK_WIDTH: f32 = 10.0;
const REWORK_BOLDNESS: f32 = 0.7;
/// One round in this many has a wide beam, which is this many narrow ones wide.
const WIDE_EVERY: usize = 4;
const WIDE_WIDTH: f32 = 30.0;
/// How much dearer a direction's work counts, for each move by which it does worse.
const HANDICAP: f32 = 1.5;
/// How much dearer backward work counts: it often leads at first, and seldom ends best.
const BACKWARD: f32 = 4.0;

/// One direction's beam, and what it has learnt.
struct OneWay<'a, B> {
    direction: Direction,
    beam: MoveBeam<'a, B>,
    tuner: Tuner,
    cuts: PagodaCuts<'a, B>,
    origins: Vec<B>,
    /// The far end, and the positions of the last wide beam from there.
    known: Charged<KnownWays<B>>,
    rounds: usize,
    width: f32,
    /// The cost of its best narrow beams.
    cost: f32,
    tried: u64,
}

/// The beams of both directions, and the game that they are shortening.
pub struct Shortener<'a, B> {
    /// The task whose games it plays.
    pub compiled: &'a Compiled<'a, B>,
    /// Whether it takes up games that others have found. A fresh start does not.
    adopts: bool,
    ends: Vec<OneWay<'a, B>>,
    /// The canonical position after each move of a shortest game so far, but for a restricted last one.
    game: Vec<B>,
    rng: fastrand::Rng,
    /// Pays for the terms of the scores, and for the origins.
    _memory: Reservation,
}

impl<'a, B: Bits> Shortener<'a, B> {
    /// A shortener for `compiled`, which must have whole last moves. It works on the best game.
    pub fn new(compiled: &'a Compiled<'a, B>, budget: &Budget) -> Result<Self, Stop> {
        Ok(Self { adopts: true, ..Self::afresh(compiled, 0, budget)? })
    }

    /// A shortener that works only on games of its own. Its draws follow from `seed`.
    pub fn afresh(compiled: &'a Compiled<'a, B>, seed: u64, budget: &Budget) -> Result<Self, Stop> {
        let merson = Merson::<B>::both(compiled.task, budget)?;
        let seeds: usize = Direction::BOTH.map(|end| compiled.all_seeds(end).count()).iter().sum();
        let terms = ScoreTerms::<B>::size(compiled.tables.holes, compiled.tables.jumps.len());
        let memory = budget.reserve(2 * terms + seeds * size_of::<B>())?;
        let end = |(&direction, cuts): (&Direction, _)| {
            let beam = MoveBeam::new(compiled, direction, &merson[direction as usize].regions);
            Ok(OneWay {
                direction,
                known: beam.far_end(budget)?,
                beam,
                tuner: Tuner::new(seed),
                cuts,
                origins: compiled.all_seeds(direction).collect(),
                rounds: 0,
                width: NARROW,
                cost: 0.0,
                tried: 0,
            })
        };
        let ends = compiled
            .directions()
            .iter()
            .zip(compiled.cuts_by_side())
            .map(end)
            .collect::<Result<_, Stop>>()?;
        Ok(Self {
            compiled,
            ends,
            game: Vec::new(),
            rng: fastrand::Rng::with_seed(seed),
            adopts: false,
            _memory: memory,
        })
    }

    /// The moves that its beams have tried, with their other work counted as moves.
    pub fn tried(&self) -> u64 {
        self.ends.iter().map(|end| end.tried + ROUND_WORK * end.rounds as u64).sum()
    }

    /// Takes over the weights that `other` has tuned for play from the start.
    pub fn learn_from(&mut self, other: &Self) {
        self.ends[0].tuner = other.ends[0].tuner.clone();
    }

    /// The rounds that it has had.
    pub fn rounds(&self) -> usize {
        self.ends.iter().map(|end| end.rounds).sum()
    }

    /// About how many moves its better narrow beams take.
    pub fn cost(&self) -> f32 {
        self.ends.iter().filter(|end| end.rounds > 0).map(|end| end.cost).fold(f32::MAX, f32::min)
    }

    /// Works on `best` for one round, in one of these `directions`. Whatever stops it, `best` holds the shortest game found.
    pub fn round(
        &mut self,
        directions: &[Direction],
        best: &mut Optimum,
        budget: &Budget,
    ) -> Result<(), Stop> {
        if let Some(solution) = best.solution().filter(|_| self.adopts) {
            self.adopt(solution);
        }

        // The direction that does worse gets a share of the work, since it may yet catch up.
        let least = self.ends.iter().map(|end| end.cost).fold(f32::MAX, f32::min);
        let dues =
            |end: &OneWay<B>| end.tried as f32 * (1.0 + HANDICAP * (end.cost - least).min(4.0));
        let side = usize::from(
            self.ends.len() > 1
                && directions.contains(&Backward)
                && BACKWARD * dues(&self.ends[1]) < dues(&self.ends[0]),
        );
        self.tune(side, best, budget)?;
        if self.game.is_empty() {
            return Ok(());
        }
        self.rework(side, best, budget)?;
        if self.ends[side].rounds.is_multiple_of(WIDE_EVERY) {
            self.widen(side, best, budget)?;
        }
        Ok(())
    }

    /// Takes `solution` as the game, if it is shorter and begins on a start of this task.
    fn adopt(&mut self, solution: &Solution) {
        let (mut images, mut position) = (self.compiled.tables.images(), solution.start);
        let mut game = vec![images.of(B::pack(position)).canonical()];
        for chain in moves(&solution.jumps) {
            position = position.after(chain);
            game.push(images.of(B::pack(position)).canonical());
        }
        game.truncate(game.len() - usize::from(!self.compiled.last_move.is_free()));
        let is_own = self.compiled.seeds(Forward, game[0].pegs()).binary_search(&game[0]).is_ok();
        if is_own && (self.game.is_empty() || game.len() < self.game.len()) {
            self.game = game;
        }
    }

    /// One generation of narrow beams.
    fn tune(&mut self, side: usize, best: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
        let length =
            if self.game.is_empty() { self.compiled.first_level(Forward) } else { self.game.len() };
        let most = length + length / 4 + 2;
        let width = MoveBeam::<B>::affordable(self.ends[side].width, POPULATION, length, budget)?;
        if width < self.ends[side].width as usize / 16 {
            return Err(Stop::Memory);
        }
        let end = &mut self.ends[side];
        let trials: Vec<_> = (0..POPULATION).map(|_| end.tuner.sample(1.0)).collect();
        let OneWay { beam, origins, known, cuts, .. } = &*end;
        let runs = budget.map(&trials, |weights| {
            beam.search(
                &BeamRequest { weights, width, origins, most, known: &[known], cuts },
                budget,
            )
        })?;
        end.cost = end.tuner.learn(runs.iter().map(|run| run.cost).zip(trials).collect());
        (end.rounds, end.width) = (end.rounds + 1, end.width * GROWTH);
        let levels = runs.iter().flat_map(|run| &run.levels);
        let sample: Vec<B> = levels.flatten().step_by(16).map(|node| node.position).collect();
        end.cuts.learn(&sample, 16 * sample.len(), budget)?;
        runs.iter().try_for_each(|run| self.keep(side, &[], run, best, budget))
    }

    /// Keeps some moves of the game, and plays the rest again.
    fn rework(&mut self, side: usize, best: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
        let width = MoveBeam::<B>::affordable(
            self.ends[side].width * REWORK_WIDTH,
            REWORKS,
            self.game.len(),
            budget,
        )?;
        let mut game = self.game.clone();
        if self.ends[side].direction == Backward {
            game.reverse();
        }
        let OneWay { beam, known, cuts, tuner, .. } = &mut self.ends[side];
        let cut_points = (game.len() as u32 * 2 / 3).max(1);
        let plan = |_| (self.rng.u32(..cut_points) as usize, tuner.sample(REWORK_BOLDNESS));
        let plans: Vec<_> = (0..REWORKS).map(plan).collect();
        let runs = budget.map(&plans, |&(kept, ref weights)| {
            let most = game.len() - 1 - kept;
            let way = |at: usize| (game.len() - 1 - at, game[(at + 1).min(game.len() - 1)]);
            let rest: KnownWays<B> = (kept..game.len()).map(|at| (game[at], way(at))).collect();
            let (origins, known) = (&game[kept..=kept], &[&**known, &rest]);
            beam.search(&BeamRequest { weights, width, origins, most, known, cuts }, budget)
        })?;
        let mut runs = plans.iter().zip(&runs);
        runs.try_for_each(|((kept, _), run)| self.keep(side, &game[..*kept], run, best, budget))
    }

    /// One wide beam, whose positions the other direction can then meet.
    fn widen(&mut self, side: usize, best: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
        let width = MoveBeam::<B>::affordable(
            self.ends[side].width * WIDE_WIDTH,
            4,
            self.game.len(),
            budget,
        )?;
        let most = self.game.len() - 1;
        let OneWay { beam, origins, known, cuts, tuner, .. } = &mut self.ends[side];
        let request = BeamRequest {
            weights: &tuner.sample(0.0),
            width,
            origins,
            most,
            known: &[known],
            cuts,
        };
        let run = beam.search(&request, budget)?;
        self.keep(side, &[], &run, best, budget)?;
        if let Some(OneWay { known, .. }) = self.ends.get_mut(1 - side) {
            known.edit(|known| known.retain(|_, (moves, _)| *moves == 0))?;
            for (moves, pair) in (1..).zip(run.levels.windows(2)) {
                budget.check()?;
                let known = known.with_room(pair[1].len())?;
                for node in &pair[1] {
                    known.entry(node.position).or_insert((moves, node.parent_in(&pair[0])));
                }
            }
        }
        Ok(())
    }

    /// Takes the game of `run`, after its `opening`, if that is no longer than the one in hand.
    /// Changing to an equal game lets later rounds rework other moves.
    fn keep(
        &mut self,
        side: usize,
        opening: &[B],
        run: &BeamRun<B>,
        best: &mut Optimum,
        budget: &Budget,
    ) -> Result<(), Stop> {
        self.ends[side].tried += run.tried as u64;
        let Some(mut game) = run.game.as_ref().map(|game| [opening, game].concat()) else {
            return Ok(());
        };
        if self.ends[side].direction == Backward {
            game.reverse();
        }
        let is_first = self.game.is_empty();
        if is_first || game.len() < self.game.len() {
            best.offer(self.ends[0].beam.solution_through(&game, budget)?);
        }
        if is_first || game.len() <= self.game.len() {
            self.game = game;
        }
        Ok(())
    }
}
