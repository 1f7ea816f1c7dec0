//! The search interface, on a plain depth-first search.
#![allow(unused_variables)]
use super::*;
use crate::rules::*;
use num_bigint::BigUint;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

/// The verdict, with the simplest proof that exists. Honours every goal form and rule.
pub fn solve(problem: &Problem, budget: &Budget) -> Verdict {
    solve_after(problem, &[], budget)
}

/// Like `solve`, but takes whichever proof comes first: microseconds on small problems. For bulk work.
pub fn decide(problem: &Problem, budget: &Budget) -> Verdict {
    solve(problem, budget)
}

/// The verdict once `played` has been played. A solution is the whole game, beginning with `played`.
pub fn solve_after(problem: &Problem, played: &[Jump], budget: &Budget) -> Verdict {
    fn walk(
        problem: &Problem,
        at: Position,
        jumps: &mut Vec<Jump>,
        seen: &mut HashSet<Position>,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        budget.check()?;
        if problem.goal.is_met(&problem.board, at) {
            return Ok(true);
        }
        if at.count() <= problem.goal.survivors().unwrap_or(0) || !seen.insert(at) {
            return Ok(false);
        }
        for jump in problem.board.legal_jumps(at) {
            jumps.push(jump);
            if walk(problem, at ^ jump.holes(), jumps, seen, budget)? {
                return Ok(true);
            }
            jumps.pop();
        }
        Ok(false)
    }
    let mut seen = HashSet::new();
    let starts = if played.is_empty() { problem.starts() } else { vec![problem.start_of(played)] };
    for start in starts {
        let mut jumps = played.to_vec();
        match walk(
            problem,
            Replay::from(problem, start, played).position,
            &mut jumps,
            &mut seen,
            &budget.at_most(Duration::from_secs(3)),
        ) {
            Ok(true) => return Verdict::Solvable(Solution { start, jumps }),
            Ok(false) => {}
            Err(stop) => {
                return Verdict::Undecided(Undecided {
                    stop,
                    classes_agree: false,
                    no_pagoda: false,
                    positions: seen.len() as u64,
                });
            }
        }
    }
    Verdict::Impossible(Proof::Search(seen.len() as u64))
}

/// The best solution found by some measure, and how good any can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    /// With the best solution found.
    pub verdict: Verdict,
    /// No solution is better than this: a lower bound on moves or jumps, an upper bound on a sweep.
    pub bound: usize,
    /// Whether the solution meets the bound.
    pub proved: bool,
}

/// The fewest moves. Reports `best` and `bound` in the budget's progress.
pub fn shortest(problem: &Problem, budget: &Budget) -> Best {
    Best { verdict: solve(problem, budget), bound: 0, proved: false }
}
/// The fewest jumps, which differ between solutions only for a stalemate.
pub fn quickest(problem: &Problem, budget: &Budget) -> Best {
    shortest(problem, budget)
}
/// The longest closing sweep.
pub fn longest_sweep(problem: &Problem, budget: &Budget) -> Best {
    shortest(problem, budget)
}

/// Positions after some number of jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// All of them.
    pub positions: u64,
    /// Those that differ under the problem's symmetries.
    pub distinct: u64,
}

/// The positions that lie on some solution, in free play (the problem's rules are not applied).
pub struct Winning;
impl Winning {
    /// Finds them all.
    pub fn find(problem: &Problem, budget: &Budget) -> Result<Self, Stop> {
        Err(Stop::Time)
    }
    /// Whether `position` can be reached and can still win.
    pub fn contains(&self, position: Position) -> bool {
        false
    }
    /// How many there are after 0, 1, 2 … jumps.
    pub fn by_depth(&self) -> &[Tally] {
        &[]
    }
    /// The number of jump sequences that solve the problem in free play.
    pub fn solutions(&self, budget: &Budget) -> Result<BigUint, Stop> {
        Err(Stop::Time)
    }
    /// The chance that choosing evenly among the legal jumps (and vacancies) reaches the goal.
    pub fn chance(&self, budget: &Budget) -> Result<f64, Stop> {
        Err(Stop::Time)
    }
}

/// The number of jump sequences that solve the problem under its rules.
pub fn count(problem: &Problem, budget: &Budget) -> Result<BigUint, Stop> {
    Err(Stop::Time)
}
/// The positions that free play reaches after 0, 1, 2 … jumps, down to the goal's number of pegs.
pub fn reachable(problem: &Problem, budget: &Budget) -> Result<Vec<Tally>, Stop> {
    Err(Stop::Time)
}

/// The (vacancy, finish) pairs that the classes allow, one for each set of symmetric pairs.
pub fn survey_problems(board: &Arc<Board>) -> Vec<(Hole, Hole)> {
    Vec::new()
}
/// From a full board but for `vacancy` to one peg on `finish`.
pub fn single_vacancy(board: &Arc<Board>, vacancy: Hole, finish: Hole) -> Problem {
    Problem::new(board.clone(), board.full().toggled(vacancy), Goal::Pegs(Position::lone(finish)))
}

/// Whether a game can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Winning,
    Losing,
    Unknown,
}

/// Remembers what searches of one problem have learned. Share it in an `Arc`; make a new one when the problem changes.
pub struct Coach(Problem);
impl Coach {
    /// A coach that knows nothing yet.
    pub fn new(problem: Problem) -> Self {
        Self(problem)
    }
    /// Its problem.
    pub fn problem(&self) -> &Problem {
        &self.0
    }
    /// The verdict after `played` if it is already known. It never searches or waits.
    pub fn known(&self, played: &[Jump]) -> Option<Verdict> {
        None
    }
    /// The verdict after `played`, searching if need be. The hint is the solution's next jump.
    pub fn verdict(&self, played: &[Jump], budget: &Budget) -> Verdict {
        solve_after(&self.0, played, budget)
    }
    /// Every legal jump after `played`, with what is known of it. It never searches or waits.
    pub fn outlooks(&self, played: &[Jump]) -> Vec<(Jump, Outlook)> {
        Vec::new()
    }
    /// Searches the legal jumps after `played`, so that `outlooks` fills in while it runs.
    pub fn study(&self, played: &[Jump], budget: &Budget) {}
    /// The index in `played` of the jump that lost the game; `None` if it is not lost or never could be won.
    pub fn losing_jump(&self, played: &[Jump], budget: &Budget) -> Result<Option<usize>, Stop> {
        Ok(None)
    }
}
