//! The one shape of every answer to "which solution is best?": the best so far, a bound on how
//! good any can be, and why the search stopped.

use super::{Budget, Stop, Undecided, Verdict};
use crate::rules::{Board, Feats, Problem, Solution};
use crate::theory::{Stretch, longest_stretch};

/// What makes one solution better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Every solution is as good as any other.
    Any,
    /// Fewer moves, a chain counting as one.
    Moves,
    /// Fewer jumps.
    Jumps,
    /// Fewer pegs in an open start.
    Pegs,
    /// More pegs taken by the last move.
    Sweep,
    /// More pegs taken by one move, anywhere in the game.
    Chain,
    /// Fewer jumps outside one stretch of mirrored or rotated groups.
    LoneJumps,
}

impl Objective {
    /// The figure by which this objective judges `game`.
    ///
    /// A game without any group counts as many lone jumps as the board has holes. No game has that
    /// many jumps, so every game with a group is better.
    pub fn measure(self, board: &Board, game: &Solution) -> usize {
        match self {
            Self::Any => 0,
            Self::Moves => game.moves(),
            Self::Jumps => game.jumps.len(),
            Self::Pegs => game.start.count(),
            Self::Sweep => Feats::of(&game.jumps).closing_sweep,
            Self::Chain => Feats::of(&game.jumps).longest_chain,
            Self::LoneJumps => longest_stretch(board, game)
                .map_or(board.holes().len(), |stretch| game.jumps.len() - stretch.jumps.len()),
        }
    }

    /// The bound that holds without any search.
    fn first_bound(self, problem: &Problem) -> Bound {
        let pegs = problem.opening().pegs(&problem.board);
        match self {
            Self::Any | Self::Moves | Self::Jumps | Self::LoneJumps => Bound::AtLeast(0),
            Self::Pegs => Bound::AtLeast(*pegs.start()),
            Self::Sweep | Self::Chain => {
                Bound::AtMost(pegs.end().saturating_sub(problem.goal.fewest_pegs()))
            }
        }
    }
}

/// What is proved of the figure of every solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Less is better, and no solution has less than this.
    AtLeast(usize),
    /// More is better, and no solution has more than this.
    AtMost(usize),
}

impl Bound {
    /// The best figure that a solution could have.
    pub fn value(self) -> usize {
        let (Self::AtLeast(value) | Self::AtMost(value)) = self;
        value
    }

    /// Whether a solution with this `figure` is proved to be the best.
    pub fn is_met_by(self, figure: usize) -> bool {
        !self.prefers(self.value(), figure)
    }

    /// Whether `figure` is better than `other`.
    fn prefers(self, figure: usize, other: usize) -> bool {
        match self {
            Self::AtLeast(_) => figure < other,
            Self::AtMost(_) => figure > other,
        }
    }
}

/// The best solution that is known by some objective, and how good any can be.
///
/// A search works on one of these in place, so what it has found stands whenever it is stopped.
#[derive(Clone, Debug, PartialEq)]
pub struct Optimum {
    /// The problem that is solved.
    pub problem: Problem,
    /// What the solutions are judged by.
    pub objective: Objective,
    /// Whether the problem can be solved, with the best solution so far.
    pub verdict: Verdict,
    /// No solution is better than this.
    pub bound: Bound,
    /// What ended the search before the question was settled.
    pub stop: Option<Stop>,
}

impl Optimum {
    /// What `verdict` alone says of the best solution.
    pub fn new(problem: &Problem, objective: Objective, verdict: Verdict) -> Self {
        let (bound, stop) = (objective.first_bound(problem), verdict.stop());
        Self { problem: problem.clone(), objective, verdict, bound, stop }
    }

    /// An optimum of which nothing is known, as if the time had been up at once.
    pub fn unknown(problem: &Problem, objective: Objective) -> Self {
        let nothing =
            Undecided { stop: Stop::Time, classes_agree: false, no_pagoda: false, positions: 0 };
        Self::new(problem, objective, Verdict::Undecided(nothing))
    }

    /// The best of the `known` solutions, with no search.
    pub fn among(
        problem: &Problem,
        objective: Objective,
        known: impl IntoIterator<Item = Solution>,
    ) -> Self {
        let mut optimum = Self::unknown(problem, objective);
        known.into_iter().for_each(|game| optimum.offer(game));
        optimum
    }

    /// The best solution so far.
    pub fn solution(&self) -> Option<&Solution> {
        self.verdict.solution()
    }

    /// The figure of the best solution so far: its moves, say, or the length of its sweep.
    pub fn best(&self) -> Option<usize> {
        self.solution().map(|game| self.objective.measure(&self.problem.board, game))
    }

    /// The longest part of the best solution that is played in mirrored or rotated groups.
    pub fn grouped(&self) -> Option<Stretch> {
        longest_stretch(&self.problem.board, self.solution()?)
    }

    /// Whether there is a solution, and no other is better.
    pub fn is_proved(&self) -> bool {
        self.best().is_some_and(|best| self.bound.is_met_by(best))
    }

    /// Whether the solution is proved best or the problem is proved impossible.
    pub fn is_settled(&self) -> bool {
        self.is_proved() || self.verdict.proof().is_some()
    }

    /// Whether a solution with this `figure` would be better than the best so far.
    pub(super) fn is_beaten_by(&self, figure: usize) -> bool {
        self.best().is_none_or(|best| self.bound.prefers(figure, best))
    }

    /// Keeps the solution `game` if it is better than the best so far.
    pub(super) fn offer(&mut self, game: Solution) {
        if self.is_beaten_by(self.objective.measure(&self.problem.board, &game)) {
            (self.verdict, self.stop) = (Verdict::Solvable(game), None);
        }
    }

    /// Offers a `game` that was found without regard to the rules, if it keeps them.
    pub(super) fn offer_if_valid(&mut self, game: Solution) {
        if self.problem.is_solved_by(&game) {
            self.offer(game);
        }
    }

    /// Notes that a solution which beats the best so far is still no better than `figure`.
    pub fn tighten(&mut self, figure: usize) {
        let best = self.best().unwrap_or(figure);
        self.bound = match self.bound {
            Bound::AtLeast(least) => Bound::AtLeast(least.max(figure.min(best))),
            Bound::AtMost(most) => Bound::AtMost(most.min(figure.max(best))),
        };
    }

    /// Notes that no solution beats the best so far.
    pub(super) fn conclude(&mut self) {
        self.tighten(self.best().unwrap_or(self.bound.value()));
    }

    /// Shows the best so far and the bound to whoever watches `budget`.
    pub(super) fn report(&self, budget: &Budget) {
        let figures = (self.best(), Some(self.bound.value()));
        budget.report(|progress| (progress.best, progress.bound) = figures);
    }
}
