//! Answers, with their evidence.

use std::sync::Arc;

use super::{Argument, Stop};
use crate::rules::Solution;
use crate::theory::Pagoda;

/// Whether a problem can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The problem can be solved, and the referee has replayed this solution.
    Solvable(Solution),
    /// The problem cannot be solved, for this reason.
    Impossible(Proof),
    /// The search ended before it had a solution or a proof.
    Undecided(Undecided),
}

/// A verdict without its evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VerdictKind {
    /// There is a solution.
    Solvable,
    /// There is no solution.
    Impossible,
    /// Neither is known.
    Undecided,
}

impl VerdictKind {
    /// Every kind, in the order in which they are listed.
    pub const ALL: [Self; 3] = [Self::Solvable, Self::Impossible, Self::Undecided];

    /// The name of this kind in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solvable => "solvable",
            Self::Impossible => "impossible",
            Self::Undecided => "undecided",
        }
    }
}

impl Verdict {
    /// Which of the three verdicts this is.
    pub fn kind(&self) -> VerdictKind {
        match self {
            Self::Solvable(_) => VerdictKind::Solvable,
            Self::Impossible(_) => VerdictKind::Impossible,
            Self::Undecided(_) => VerdictKind::Undecided,
        }
    }

    /// The name of its kind in JSON.
    pub fn word(&self) -> &'static str {
        self.kind().name()
    }

    /// The solution, if one was found.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solvable(solution) => Some(solution),
            _ => None,
        }
    }

    /// The proof, if the problem is impossible.
    pub fn proof(&self) -> Option<&Proof> {
        if let Self::Impossible(proof) = self { Some(proof) } else { None }
    }

    /// What ended the search, if the problem is undecided.
    pub fn stop(&self) -> Option<Stop> {
        if let Self::Undecided(undecided) = self { Some(undecided.stop) } else { None }
    }
}

/// Why a problem has no solution, simplest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// No start is in the same class as any position that meets the goal.
    Class,
    /// Jumps cannot lead from the one number of pegs to the other.
    PegCount {
        /// Pegs at the start.
        start: usize,
        /// Pegs in the goal; for a stalemate, the least that it needs.
        goal: usize,
    },
    /// The restrictions cannot be kept, for the reason given.
    Rules(RuleConflict),
    /// Each pair of a start and an end that the classes allow is refuted by one of these. There is
    /// exactly one where start and goal are fixed.
    Pagoda(Vec<Pagoda>),
    /// No whole numbers of each jump lead from start to goal and meet the exit conditions.
    JumpCount(Arc<Argument>),
    /// A complete search looked at this many positions.
    Search(u64),
    /// One part of the game cannot be played, even with no rule.
    Leg {
        /// The number of the waypoint at which the part begins, from 1; `None` for the start.
        from: Option<usize>,
        /// The number of the waypoint at which the part ends; `None` for the goal.
        to: Option<usize>,
        /// The proof against that part, taken as a problem by itself.
        proof: Box<Self>,
    },
}

/// Why a problem's restrictions cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleConflict {
    /// The moves that were played have broken a rule.
    AlreadyBroken,
    /// A rule marks a hole on which no peg starts.
    MarkedHoleIsEmpty,
    /// One peg is both the ball on the watch, which must move, and the dead ball, which may not.
    WatchIsDead,
    /// The limit on moves is below a bound that needs no search.
    TooFewMoves,
    /// The last move has begun, and cannot be finished at the goal.
    LastMoveFails,
}

impl Proof {
    pub(super) const BROKEN_RULE: Self = Self::Rules(RuleConflict::AlreadyBroken);

    /// The name of the proof's kind in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::PegCount { .. } => "peg-count",
            Self::Rules(_) => "rules",
            Self::Pagoda(_) => "pagoda",
            Self::JumpCount(_) => "jump-count",
            Self::Search(_) => "search",
            Self::Leg { .. } => "waypoint",
        }
    }
}

/// What is known when a search ends early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided {
    /// What ended the search.
    pub stop: Stop,
    /// Whether the class test was done and passed.
    pub classes_agree: bool,
    /// Whether a pagoda was looked for and none found.
    pub no_pagoda: bool,
    /// Positions looked at.
    pub positions: u64,
}
