//! Solutions played in mirrored or rotated groups for as long as possible.
//!
//! Such a game has three parts: lone jumps that lead to a symmetric position, groups of images that
//! keep it symmetric, and lone jumps to the goal. The fewer lone jumps, the better. Rounds of ever
//! wider beams list where the second part can stop, and the ordinary search tries to finish from there.
//! On small boards a complete search settles the question.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::methods::{Turn, alternate, timed};
use crate::rules::{Motion, Position, Problem, Symmetry};
use crate::search::beam::grouped::{Pause, Pauses};
use crate::search::exact;
use crate::search::solve::decide::verdict;
use crate::search::solve::legs;
use crate::search::solve::portfolio::ProofWanted;
use crate::search::{Activity, Budget, Charged, Optimum, Stop, Verdict, decide};
use crate::sorting::Arrange;

/// The width of the beams in the first turn.
const FIRST_WIDTH: usize = 32;
/// The first turn of the complete search.
const FIRST_TURN: Duration = Duration::from_secs(4);
/// The time for one ending, which guards against one that is far harder than its length suggests.
const ENDING_TIME: Duration = Duration::from_secs(2);

/// Improves the number of jumps outside one stretch of mirrored or rotated groups.
pub fn search(problem: &Problem, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
    // A symmetry that is not listed could give a better game.
    let prove = |optimum: &mut Optimum, bound: usize| {
        if problem.board.knows_every_symmetry() {
            optimum.tighten(bound);
        } else if !optimum.is_beaten_by(bound) {
            return Err(Stop::Symmetries);
        }
        Ok(Turn::Again)
    };
    let mut beams = GroupedBeams::new(problem, budget)?;
    let mut find = |optimum: &mut Optimum, effort| {
        let bound = beams.round(FIRST_WIDTH * effort, optimum)?;
        prove(optimum, bound)
    };
    let mut complete = |optimum: &mut Optimum, effort| {
        let turn = timed(FIRST_TURN, effort, budget);
        exact::grouped::search(problem, &legs::guides(problem, &turn), optimum, &turn)?;
        prove(optimum, usize::MAX)
    };
    alternate(vec![&mut find, &mut complete], optimum, budget)
}

/// The beams for each kind of symmetry, and what they have learnt.
pub struct GroupedBeams<'a> {
    problem: &'a Problem,
    kinds: Vec<&'a Symmetry>,
    budget: &'a Budget,
    /// Positions from which not even free play reaches the goal.
    lost: Charged<FxHashSet<Position>>,
}

impl<'a> GroupedBeams<'a> {
    /// The beams for `problem`, which have learnt nothing yet.
    pub fn new(problem: &'a Problem, budget: &'a Budget) -> Result<Self, Stop> {
        Ok(Self { problem, kinds: kinds(problem, budget)?, budget, lost: Charged::new(budget) })
    }

    /// Runs a beam of `width` for each kind. Returns the fewest lone jumps in any game that they
    /// did not rule out.
    pub fn round(&mut self, width: usize, optimum: &mut Optimum) -> Result<usize, Stop> {
        let (problem, budget, kinds) = (self.problem, self.budget, self.kinds.clone());
        let mut bound = usize::MAX;
        for (turn, at_once) in kinds.chunks(budget.threads()).enumerate() {
            budget.stage(Activity::PlayingInGroups, turn * budget.threads(), kinds.len());
            let to_beat = optimum.best().unwrap_or(usize::MAX);
            let beam =
                |symmetry: &&Symmetry| Pauses::find(problem, symmetry, width, to_beat, budget);
            for found in budget.map(at_once, beam)? {
                bound = bound.min(found.bound).min(self.finish_some(&found, width, optimum)?);
            }
        }
        Ok(bound)
    }

    /// Tries to finish from as many of the pauses as `width` pays for. Returns the fewest lone
    /// jumps in a game through any of the others.
    fn finish_some(
        &mut self,
        found: &Pauses,
        width: usize,
        optimum: &mut Optimum,
    ) -> Result<usize, Stop> {
        let mut bound = usize::MAX;
        for equals in found.pauses.chunk_by(|a, b| a.lone == b.lone) {
            let (mut effort, mut to_beat) = (4 * width, optimum.best().unwrap_or(usize::MAX));
            for pause in equals {
                if pause.lone >= to_beat {
                    return Ok(bound);
                } else if self.lost.contains(&found.position(pause)) {
                    continue;
                } else if effort == 0 {
                    bound = bound.min(pause.lone);
                    break;
                } else if !self.finish(found, pause, optimum)? {
                    bound = bound.min(pause.lone);
                }
                to_beat = optimum.best().unwrap_or(usize::MAX);
                // An ending takes about twice as long to refute for each jump that it gains.
                let ending = pause.lone - pause.opening;
                effort = effort.saturating_sub(1 << ending.saturating_sub(6).min(20));
            }
        }
        Ok(bound)
    }

    /// Tries to reach the goal from `pause`, and says whether no better game can go that way.
    fn finish(
        &mut self,
        found: &Pauses,
        pause: &Pause,
        optimum: &mut Optimum,
    ) -> Result<bool, Stop> {
        self.budget.check()?;
        let (problem, position) = (self.problem, found.position(pause));
        let turn = self.budget.at_most(ENDING_TIME);
        let ending =
            match decide(&Problem::new(problem.board.clone(), position, problem.goal), &turn) {
                Verdict::Solvable(ending) => ending,
                Verdict::Impossible(_) => {
                    self.lost.with_room(1)?.insert(position);
                    return Ok(true);
                }
                Verdict::Undecided(_) => return Ok(false),
            };
        let mut game = found.game(pause);
        let grouped = game.jumps.len() - pause.opening;
        if problem.rules.is_free() {
            game.jumps.extend(ending.jumps);
        } else if let Verdict::Solvable(whole) =
            verdict(problem, &game.jumps, ProofWanted::Any, &turn)
        {
            game = whole;
        } else {
            // Another order of the same groups might keep the rules.
            return Ok(false);
        }
        let lone = game.jumps.len() - grouped;
        optimum.offer(game);
        optimum.report(self.budget);
        Ok(lone == pause.lone)
    }
}

/// The board's symmetries, less those that only repeat another's games in reverse or in an image.
/// Upright mirrors come first, since they are the easiest to play with two hands.
fn kinds<'a>(problem: &'a Problem, budget: &Budget) -> Result<Vec<&'a Symmetry>, Stop> {
    let mut all: Vec<&Symmetry> = problem.board.symmetries()[1..].iter().collect();
    all.arrange_by_key(|symmetry| symmetry.motion != Motion::Mirror(90));
    let own: Vec<&Symmetry> = problem.symmetries().collect();
    let alike = |a: &Symmetry, b: &Symmetry| {
        let holes = || problem.board.holes();
        own.iter().any(|own| {
            holes().all(|hole| own.hole(a.hole(hole)) == b.hole(own.hole(hole)))
                || holes().all(|hole| b.hole(own.hole(a.hole(hole))) == own.hole(hole))
        })
    };
    let mut kinds: Vec<&Symmetry> = Vec::new();
    for symmetry in all {
        budget.check()?;
        if !kinds.iter().any(|known| alike(known, symmetry)) {
            kinds.push(symmetry);
        }
    }
    Ok(kinds)
}
