//! A part of a problem's solutions, marked off by the splits above it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Hole, Jump, MAX_HOLES, Problem};
use crate::theory::Outline;

/// A question that parts the games in two. The first case is the one with less.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Split {
    /// Some jumps are played at most so often in all, or else more often.
    Count {
        /// The jumps that are counted.
        jumps: BTreeSet<Jump>,
        /// The most times that they are played in the first case.
        at_most: u16,
    },
    /// This hole starts empty, or else full.
    Start(Hole),
    /// This hole ends empty, or else full.
    End(Hole),
}

/// One of the two cases of a [`Split`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitSide {
    /// The hole is empty, or the jumps are played at most so often.
    First,
    /// The hole is full, or the jumps are played more often.
    Second,
}

/// What is known of the solutions in one case.
#[derive(Clone, Debug)]
pub struct Case<'a> {
    /// The problem that the solutions solve.
    pub problem: &'a Problem,
    /// What is known of their first position.
    pub start: Outline,
    /// What is known of their last position.
    pub end: Outline,
    counts: BTreeMap<BTreeSet<Jump>, (u32, u32)>,
}

/// The fewest and the most jumps in any game, since every jump takes a peg.
const ANY_COUNT: (u32, u32) = (0, MAX_HOLES as u32);

impl<'a> Case<'a> {
    /// The case that holds every solution of `problem`.
    pub fn of(problem: &'a Problem) -> Self {
        let (start, end) = (Outline::of_start(problem), Outline::of_end(problem));
        Self { problem, start, end, counts: BTreeMap::new() }
    }

    /// The part of this case that lies on one `side` of `split`.
    #[must_use]
    pub fn given(mut self, split: &Split, side: SplitSide) -> Self {
        let is_second = side == SplitSide::Second;
        match *split {
            Split::Start(hole) => self.start = self.start.with(hole, is_second),
            Split::End(hole) => self.end = self.end.with(hole, is_second),
            Split::Count { ref jumps, at_most } => {
                let (least, most) = self.counts.entry(jumps.clone()).or_insert(ANY_COUNT);
                if is_second {
                    *least = (*least).max(u32::from(at_most) + 1);
                } else {
                    *most = (*most).min(at_most.into());
                }
            }
        }
        self
    }

    /// The board of the problem.
    pub fn board(&self) -> &'a Board {
        &self.problem.board
    }

    /// The fewest and the most times that `jumps` are played, by the splits on just that set.
    pub fn count(&self, jumps: &BTreeSet<Jump>) -> (u32, u32) {
        self.counts.get(jumps).copied().unwrap_or(ANY_COUNT)
    }

    /// The board's jumps, sorted, but for those that are never played in this case.
    pub fn jumps(&self) -> Vec<Jump> {
        let unplayed = self.counts.iter().filter(|(_, (_, most))| *most == 0);
        let unplayed: BTreeSet<&Jump> = unplayed.flat_map(|(jumps, _)| jumps).collect();
        self.board().jumps().iter().filter(|jump| !unplayed.contains(jump)).copied().collect()
    }

    /// Whether the case plainly holds no game: it has no start, no end, or no way to keep the
    /// rules, since the ball on the watch must move and the dead ball must not.
    pub fn is_void(&self) -> bool {
        let Self { start, end, problem: Problem { board, goal, rules, .. }, .. } = self;
        let open = |jump: &Jump| {
            end.full.has(jump.from) && end.full.has(jump.over) && end.empty.has(jump.to)
        };
        start.is_void()
            || end.is_void()
            || goal.stalemate && board.jumps().iter().any(open)
            || rules.watch.is_some() && rules.watch == rules.dead
    }
}
