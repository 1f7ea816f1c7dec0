//! Whether free play leads to any of a list of positions.
//!
//! The positions before a very long sweep are few, and so are the stalemates with few empty holes.
//! Both are awkward to reach. Play back from most of them soon dies out, which is best seen for all
//! at once. The others need the full search, with its pagodas and counts of jumps, one by one.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashSet;

use crate::rules::{Pattern, Position, Problem, Rules, Solution};
use crate::search::beam::by_jumps::{self, BeamResult, BeamStep};
use crate::search::beam::heuristic::Heuristic;
use crate::search::exact::bfs::{Bfs, BfsStatus};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::compiled::Compiled;
use crate::search::model::last_move::Closing;
use crate::search::model::tables::Direction::Backward;
use crate::search::model::task::Task;
use crate::search::solve::portfolio::WEIGHTINGS;
use crate::search::{Budget, Charged, Stop, Verdict, decide};
use crate::sorting::Arrange;

/// The width of the beams at the first effort.
const FIRST_WIDTH: usize = 64;
/// The most positions in a level of the complete search, at the first effort.
const FIRST_LEVEL: usize = 2048;
/// The work for one target at the first effort, in checks of the budget. It is not measured by the
/// clock, so that a busy machine gets as far with each target.
const FIRST_WORK: usize = 1 << 13;
/// The targets that are tried one by one at the first effort. This number and the work for each
/// both grow with the square root of the effort.
const FIRST_TRIES: usize = 8;

/// What a search for a list of positions came to.
pub enum Reached {
    /// This game ends on one of them.
    By(Solution),
    /// No game ends on any of them.
    Never,
    /// It takes more effort to tell.
    Unknown,
}

/// How a list of positions is searched.
#[derive(Clone, Copy, Debug)]
pub enum Approach {
    /// One search plays back from them all.
    Together,
    /// Each is the goal of an ordinary problem.
    OneByOne,
}

/// Searches for positions from the starts of a task, leaving aside its goal and its rules.
pub struct Reacher<'a> {
    /// The task whose starts and symmetries are used.
    pub task: &'a Task<'a>,
    /// The positions that are proved to be out of reach.
    refuted: Mutex<Charged<FxHashSet<Position>>>,
}

impl<'a> Reacher<'a> {
    /// A search that has refuted nothing yet.
    pub fn new(task: &'a Task<'a>, budget: &Budget) -> Self {
        Self { task, refuted: Mutex::new(Charged::new(budget)) }
    }

    /// Looks for a game to one of the `targets`. Their images need no listing.
    pub fn reach(
        &self,
        targets: &[Position],
        approach: Approach,
        effort: usize,
        budget: &Budget,
    ) -> Result<Reached, Stop> {
        // These searches are short and many, so they keep nothing on disk.
        let budget = &budget.working_in(None);
        let most_pegs = self.task.starts.iter().map(Position::count).max().unwrap_or(0);
        let mut open = Charged::adopt(targets.to_vec(), budget)?;
        let refuted = self.refuted.lock().unwrap_or_else(PoisonError::into_inner);
        open.edit(|open| open.retain(|it| it.count() <= most_pegs && !refuted.contains(it)))?;
        drop(refuted);
        match approach {
            Approach::Together => self.together(&open, effort, budget),
            Approach::OneByOne => self.one_by_one(&open, effort, budget),
        }
    }

    fn free_play_to(&self, goal: Pattern) -> Problem {
        Problem { goal, rules: Rules::default(), ..self.task.problem.clone() }
    }

    fn one_by_one(
        &self,
        targets: &[Position],
        effort: usize,
        budget: &Budget,
    ) -> Result<Reached, Stop> {
        let (tries, work) = (FIRST_TRIES * effort.isqrt(), FIRST_WORK * effort.isqrt());
        let mut reached = if targets.len() <= tries { Reached::Never } else { Reached::Unknown };
        for at_once in targets[..tries.min(targets.len())].chunks(budget.threads()) {
            let verdicts = budget.map(at_once, |&target| {
                let problem = self.free_play_to(Pattern::exactly(target));
                Ok((target, decide(&problem, &budget.at_most_work(work as isize))))
            })?;
            for (target, verdict) in verdicts {
                match verdict {
                    Verdict::Solvable(game) => return Ok(Reached::By(game)),
                    Verdict::Impossible(_) => {
                        let mut refuted =
                            self.refuted.lock().unwrap_or_else(PoisonError::into_inner);
                        refuted.with_room(1)?.insert(target);
                    }
                    Verdict::Undecided(_) => reached = Reached::Unknown,
                }
            }
        }
        Ok(reached)
    }

    fn together(
        &self,
        targets: &[Position],
        effort: usize,
        budget: &Budget,
    ) -> Result<Reached, Stop> {
        let Some(fewest_pegs) = targets.iter().map(Position::count).min() else {
            return Ok(Reached::Never);
        };
        let (board, group) = (self.task.board(), &self.task.group);
        let _ends = budget.reserve(2 * group.len() * size_of_val(targets))?;
        let mut ends = Vec::with_capacity(group.len() * targets.len());
        for (step, &target) in targets.iter().enumerate() {
            budget.tick(step)?;
            ends.extend(group.iter().map(|by| by.position(target)));
        }
        ends.arrange();
        ends.dedup();
        let (problem, jumps) = (&self.free_play_to(Pattern::ANY), board.jumps().to_vec());
        let task = Task { problem, ends: Some(ends), jumps, fewest_pegs, ..self.task.clone() };
        let reached = by_width!(board, play_back(&task, effort, budget))?;
        let Reached::By(game) = reached else { return Ok(reached) };

        let mut images = group.iter().map(|by| Solution {
            start: by.position(game.start),
            jumps: game.jumps.iter().map(|&jump| by.jump(jump)).collect(),
        });
        let listed = images.find(|image| targets.contains(&image.end()));
        Ok(Reached::By(listed.expect("the game ends on an image of a target")))
    }
}

/// Gives a turn to the complete search, and then one to each beam from the ends.
fn play_back<B: Bits>(task: &Task, effort: usize, budget: &Budget) -> Result<Reached, Stop> {
    let compiled = Compiled::<B>::new(task, Closing::RestrictedPart, budget)?;
    let mut cuts = compiled.cuts_by_side();
    let outcome = Bfs::new(&compiled, budget)?.advance(FIRST_LEVEL * effort, &mut cuts, budget);
    match outcome {
        Ok(BfsStatus::Solved(game)) => return Ok(Reached::By(game)),
        Ok(BfsStatus::Exhausted) => return Ok(Reached::Never),
        Ok(BfsStatus::Paused) | Err(Stop::Memory) => {}
        Err(stop) => return Err(stop),
    }
    let (cuts, width) = (&cuts[Backward as usize], (FIRST_WIDTH * effort).min(BeamStep::WIDEST));
    let beams = budget.map(WEIGHTINGS, |weights| {
        let heuristic = Heuristic::new(&compiled, Backward, weights);
        by_jumps::search(&compiled, Backward, &heuristic, cuts, width, budget)
    })?;
    let found = beams.into_iter().find_map(|beam| match beam {
        BeamResult::Found(game) => Some(game),
        BeamResult::Missed(_) => None,
    });
    Ok(found.map_or(Reached::Unknown, Reached::By))
}
