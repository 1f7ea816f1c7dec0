//! What a certificate holds, and what it claims.

use serde::{Deserialize, Serialize};

use super::case::Split;
use super::closed_sets::ClosedSets;
use super::json;
use super::ledger::{Condition, Ledger};
use super::move_lists::MoveLists;
use super::positions::Positions;
use crate::rules::{Board, Jump, Position, Problem, Solution};

/// The evidence for an answer. It does not say which problem it is for: it holds or it does not.
///
/// A refutation is a tree of cases, written root first. A split is followed by all the steps of its
/// first case, and then by those of its second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Certificate {
    /// The problem is solvable.
    Solution(Solution),
    /// The problem is impossible.
    Refutation(Vec<Step>),
    /// The problem is solvable, and every solution has some number of moves or more.
    LowerBound {
        /// The shortest solution that is known.
        solution: Solution,
        /// The moves that every solution needs.
        lower_bound: usize,
        /// The steps that refute the problem with one move fewer allowed. A bound of 0 has none.
        refutation: Vec<Step>,
    },
}

/// What a certificate proves about a problem, if it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The moves of the certificate's solution, or `None` if the problem is impossible.
    pub moves: Option<usize>,
    /// The moves that every solution needs, whatever `max_moves` says, if the certificate counts them.
    pub lower_bound: Option<usize>,
}

impl Claim {
    /// Whether the solution meets the lower bound.
    pub fn is_shortest(self) -> bool {
        self.moves.is_some() && self.moves == self.lower_bound
    }
}

impl Certificate {
    /// What the certificate proves about `problem`, if it holds.
    pub fn claim(&self, problem: &Problem) -> Claim {
        match self {
            Self::Solution(solution) => Claim { moves: Some(solution.moves()), lower_bound: None },
            Self::LowerBound { solution, lower_bound, .. } => {
                Claim { moves: Some(solution.moves()), lower_bound: Some(*lower_bound) }
            }
            Self::Refutation(_) => {
                let limit = problem.rules.max_moves.filter(|_| self.counts_moves());
                Claim { moves: None, lower_bound: limit.map(|most| most.saturating_add(1)) }
            }
        }
    }

    /// Whether the certificate has an argument about the number of moves.
    pub(super) fn counts_moves(&self) -> bool {
        match self {
            Self::Solution(_) => false,
            Self::Refutation(steps) => steps.iter().any(|step| matches!(step, Step::Moves(_))),
            Self::LowerBound { .. } => true,
        }
    }
}

/// A split of the case in hand, or a reason that no solution falls under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    /// Two cases follow.
    Split(#[serde(deserialize_with = "json::object")] Split),
    /// No jump changes whether one of these sets of holes holds an odd number of pegs, and no
    /// start agrees with an end on all of them.
    Classes(Vec<Position>),
    /// The jumps that must be played lose more weight than the game has to spare.
    Ledger(#[serde(deserialize_with = "json::object")] Ledger),
    /// Play from a start stays among positions that do not win.
    Search(#[serde(deserialize_with = "json::object")] Box<ClosedSets>),
    /// Play from a start stays among these positions, by the waypoints met, and does not win.
    Stages(Vec<Positions>),
    /// Play from a start does not win within the limit on moves.
    Moves(#[serde(deserialize_with = "json::object")] Box<MoveLists>),
    /// The other steps refute a part of the game; see [`Problem::leg`]. Only the first step can be
    /// a leg.
    Leg {
        /// The stop at which the part begins.
        from: usize,
        /// The stop at which the part ends.
        to: usize,
    },
    /// The case contradicts itself; see [`Case::is_void`](super::Case::is_void). It is the one step
    /// that is written as a word and not as an object, so the reader of the file makes it.
    #[serde(skip_deserializing)]
    Void,
}

impl Step {
    /// Whether `board` has every hole and every jump that the step names.
    pub(super) fn lies_on(&self, board: &Board) -> bool {
        let has_set = |set: &Position| board.has_holes(*set);
        let has_jump = |jump: &Jump| board.jumps().binary_search(jump).is_ok();
        let has_list = |list: &Positions| list.holes_needed() <= board.holes().len();
        match self {
            Self::Void | Self::Leg { .. } => true,
            Self::Split(Split::Start(hole) | Split::End(hole)) => board.holes().contains(hole),
            Self::Split(Split::Count { jumps, .. }) => jumps.iter().all(has_jump),
            Self::Classes(sets) => sets.iter().all(has_set),
            Self::Ledger(ledger) => ledger.charges.iter().all(|charge| match &charge.condition {
                Condition::AtLeast(jumps) | Condition::AtMost(jumps) => jumps.iter().all(has_jump),
                Condition::Exits(region)
                | Condition::First(region)
                | Condition::Last(region)
                | Condition::FirstAndLast(region)
                | Condition::Parity(region) => has_set(region),
            }),
            Self::Stages(lists) => lists.iter().all(has_list),
            Self::Search(sets) => {
                has_list(&sets.reached)
                    && sets.meeting.iter().all(|meeting| {
                        has_list(&meeting.winning) && meeting.classes.iter().all(has_set)
                    })
            }
            Self::Moves(lists) => {
                lists.reached.iter().flatten().all(has_list)
                    && lists.potential.regions.iter().all(|region| has_set(&region.holes))
                    && lists.meeting.iter().all(|meeting| {
                        meeting.winning.iter().all(has_list) && meeting.classes.iter().all(has_set)
                    })
            }
        }
    }
}
