//! Decides a task by giving each method a turn, with more effort in each round.
//!
//! Effort is counted in positions, never in time, so every run that finishes gives the same answer.

use super::arguments::{self, Pagodas};
use super::beam::{self, Beamed, Candidate};
use super::bits::{Bits, by_width};
use super::compass::{Compass, Taste};
use super::course::Course;
use super::levels::{Levels, Outcome};
use super::space::Direction;
use super::task::Task;
use super::{Budget, Proof, Stop};
use crate::rules::Solution;

/// The beams of a round, in the order tried. No one taste suits every problem.
pub const TASTES: [Taste; 2] = [
    Taste { figure: 2.0, edge: 3.0, distance: 1.0 },
    Taste { figure: 1.0, edge: 6.0, distance: 0.0 },
];

const FIRST_WIDTH: usize = 8;
/// Beams up to this width cost less than a linear program, and so come before the pagoda.
const NARROW: usize = 128;

/// A solution or a proof.
pub type Answer = Result<Solution, Proof>;

/// One attempt to decide a task.
#[derive(Default)]
pub struct Portfolio {
    /// Whether a pagoda has been looked for.
    pub pagoda_tried: bool,
    /// Whether it is known that there is none.
    pub no_pagoda: bool,
    width: usize,
}

impl Portfolio {
    /// Decides `task`, leaving aside any limit on moves.
    pub fn decide(&mut self, task: &Task, budget: &Budget) -> Result<Answer, Stop> {
        self.width = FIRST_WIDTH;
        // Beams up to this width cost less than a linear program for every jump.
        let moderate = task.board().holes().len() * task.jumps.len();
        if let Some(answer) = by_width!(task.board(), rounds(self, task, moderate, budget))? {
            return Ok(answer);
        }
        let task = match arguments::usable_jumps(task, budget)? {
            Ok(jumps) => Task { jumps, ..task.clone() },
            Err(proof) => return Ok(Err(proof)),
        };
        by_width!(task.board(), rounds(self, &task, usize::MAX, budget))?.ok_or(Stop::Memory)
    }

    /// A pagoda proof, if there is one and it has not been looked for.
    pub fn pagoda(&mut self, task: &Task, budget: &Budget) -> Result<Option<Proof>, Stop> {
        if !std::mem::replace(&mut self.pagoda_tried, true) {
            match arguments::pagodas(task, budget)? {
                Pagodas::Found(proof) => return Ok(Some(proof)),
                Pagodas::None => self.no_pagoda = true,
                Pagodas::Untried => {}
            }
        }
        Ok(None)
    }
}

/// Plays rounds until there is an answer, the beams are wider than `widest`, or nothing fits in memory.
fn rounds<B: Bits>(
    portfolio: &mut Portfolio,
    task: &Task,
    widest: usize,
    budget: &Budget,
) -> Result<Option<Answer>, Stop> {
    let course = Course::<B>::new(task, false);
    let mut sieves = course.sieves();
    let mut levels = Some(Levels::new(&course));
    let depth = course
        .first_level(Direction::Forward)
        .saturating_sub(course.first_level(Direction::Backward));
    let mut compasses = Vec::new();
    while portfolio.width <= widest {
        let width = portfolio.width;
        portfolio.width = width.saturating_mul(4);
        if width > NARROW
            && let Some(proof) = portfolio.pagoda(task, budget)?
        {
            return Ok(Some(Err(proof)));
        }

        if let Some(search) = &mut levels {
            // Narrow beams nearly always succeed where anything can, so the complete search starts slowly.
            let allowance = width.saturating_mul(if width > NARROW { depth * 4 } else { 4 });
            match search.advance(allowance, &mut sieves, budget) {
                Ok(Outcome::Solved(solution)) => return Ok(Some(Ok(solution))),
                Ok(Outcome::Exhausted) => return Ok(Some(Err(Proof::Search(search.positions())))),
                Ok(Outcome::Paused) => {}
                Err(Stop::Memory) => levels = None,
                Err(stop) => return Err(stop),
            }
        }

        let spare = budget.holding(levels.as_ref().map_or(0, Levels::bytes));
        let at_once = if width > Candidate::WIDEST {
            0
        } else {
            spare.memory() / beam::bytes(&course, width)
        };
        if at_once == 0 {
            if levels.is_none() {
                return Ok(None);
            }
            continue;
        }
        if compasses.is_empty() {
            // A mirrored problem is the same backwards.
            let mirrored = levels.as_ref().is_some_and(|levels| levels.mirrored);
            let directions =
                &course.directions()[..if mirrored { 1 } else { course.directions().len() }];
            for taste in TASTES {
                compasses.extend(
                    directions
                        .iter()
                        .map(|&direction| (direction, Compass::new(&course, direction, taste))),
                );
            }
        }
        let at_once = if width > NARROW { at_once.min(budget.threads()) } else { 1 };
        let mut tried = [Vec::new(), Vec::new()];
        for (turn, compasses) in compasses.chunks(at_once).enumerate() {
            budget.stage("looking for a solution", turn, 0);
            let beamed = budget.map(compasses, |(direction, compass)| {
                let beamed = beam::search(
                    &course,
                    *direction,
                    compass,
                    &sieves[*direction as usize],
                    width,
                    budget,
                )?;
                Ok((*direction, beamed))
            })?;
            for (direction, beamed) in beamed {
                match beamed {
                    Beamed::Found(solution) => return Ok(Some(Ok(solution))),
                    Beamed::Missed(positions) => tried[direction as usize].extend(positions),
                }
            }
        }
        for (sieve, tried) in sieves.iter_mut().zip(tried) {
            sieve.learn(&tried, width * depth * 16, budget)?;
        }
    }
    Ok(None)
}
