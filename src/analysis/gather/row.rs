//! All that is known of one problem of a gathered survey, and all that its lines only claim.

use crate::rules::{Hole, Problem, Solution};
use crate::search::{Budget, Objective, Verdict, VerdictKind, decide};
use crate::sorting::Arrange;

/// A problem of a gathered survey. Lines of the file are numbered from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GatheredRow {
    /// The hole that starts empty.
    pub vacancy: Hole,
    /// The hole of the last peg.
    pub finish: Hole,
    /// The lines that answer the problem. With none, the problem is missing.
    pub lines: Vec<usize>,
    /// The shortest solution that has been replayed.
    pub solution: Option<Solution>,
    /// The line that gave the solution, unless it was found by solving the problem again.
    pub solution_line: Option<usize>,
    /// How the problem was shown to be impossible, if it was.
    pub refuted: Option<CheckedBy>,
    /// The moves that every solution has been shown to need, and how that was shown.
    pub lower_bound: Option<(usize, CheckedBy)>,
    /// The lines that call the problem impossible.
    pub(super) denials: Vec<usize>,
    /// The lower bounds on moves that lines claim, each with its line.
    pub(super) claimed_bounds: Vec<(usize, usize)>,
}

/// How a line's claim was confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CheckedBy {
    /// The problem was solved again.
    Search,
    /// The line's certificate holds.
    Certificate,
}

impl GatheredRow {
    /// Keeps `solution` if it is the shortest so far.
    pub(super) fn offer(&mut self, solution: Solution, line: Option<usize>) {
        if self.moves().is_none_or(|fewest| solution.moves() < fewest) {
            (self.solution, self.solution_line) = (Some(solution), line);
        }
    }

    /// Searches `problem`, which is this row's, to test the claim that has no evidence yet.
    pub(super) fn check_by_search(&mut self, problem: &Problem, budget: &Budget) {
        let bound = self.unchecked_bound();
        // A lower bound is the claim that the problem is impossible with one move fewer.
        let denied = problem.with_rules(|rules| rules.max_moves = bound.map(|moves| moves - 1));
        match (decide(&denied, budget), bound) {
            (Verdict::Solvable(solution), _) => self.offer(solution, None),
            (Verdict::Impossible(_), None) => self.refuted = Some(CheckedBy::Search),
            (Verdict::Impossible(_), Some(moves)) => {
                self.lower_bound = Some((moves, CheckedBy::Search));
            }
            (Verdict::Undecided(_), _) => {}
        }
    }

    /// The moves of the best solution.
    pub fn moves(&self) -> Option<usize> {
        self.solution.as_ref().map(Solution::moves)
    }

    /// The moves that every solution has been shown to need.
    pub fn moves_needed(&self) -> Option<usize> {
        self.lower_bound.map(|(moves, _)| moves)
    }

    /// The verdict that has been checked. A missing problem is undecided.
    pub fn verdict(&self) -> VerdictKind {
        match (&self.solution, self.refuted) {
            (Some(_), _) => VerdictKind::Solvable,
            (None, Some(_)) => VerdictKind::Impossible,
            (None, None) => VerdictKind::Undecided,
        }
    }

    /// Whether the solution has been shown to have the fewest moves.
    pub fn is_shortest(&self) -> bool {
        self.solution.is_some() && self.moves_needed() == self.moves()
    }

    /// Whether the row has a verdict, and for the fewest moves also a solution that meets its bound.
    pub fn is_settled(&self, objective: Objective) -> bool {
        match objective {
            Objective::Moves => self.refuted.is_some() || self.is_shortest(),
            _ => self.refuted.is_some() || self.solution.is_some(),
        }
    }

    /// The greatest lower bound that a line claims, and that is neither shown nor disproved.
    pub fn unchecked_bound(&self) -> Option<usize> {
        let open = self.moves_needed().unwrap_or(0) + 1..=self.moves()?;
        self.claimed_bounds.iter().map(|&(bound, _)| bound).filter(|it| open.contains(it)).max()
    }

    /// Whether a line claims something that is neither shown nor disproved.
    pub fn is_unchecked(&self) -> bool {
        let is_denial_open = !self.denials.is_empty() && !self.is_settled(Objective::Any);
        is_denial_open || self.unchecked_bound().is_some()
    }

    /// The lines that the best solution shows to be wrong.
    pub fn contradicted(&self) -> Vec<usize> {
        let Some(moves) = self.moves() else { return Vec::new() };
        let beaten = self.claimed_bounds.iter().filter(|&&(bound, _)| bound > moves);
        let mut lines: Vec<usize> = beaten.map(|&(_, line)| line).collect();
        lines.extend(&self.denials);
        lines.arrange();
        lines
    }
}
