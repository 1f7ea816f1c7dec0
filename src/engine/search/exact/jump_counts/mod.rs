//! Counting jumps: refutes a task because no whole numbers of each jump add up to it, or finds
//! such numbers and puts the jumps in order.

mod branch;
mod conditions;
mod order;
mod separate;
mod shrink;
mod unchecked;

use std::sync::Arc;

use branch::{Attempt, NoProof};
pub use unchecked::RoughLedger;
use unchecked::UncheckedProof;

use super::cases::by_ends;
use super::pagodas;
use crate::proof::Case;
use crate::rules::{Position, Problem, Solution, Start};
use crate::search::linear::or_without;
use crate::search::linear::programs::Pair;
use crate::search::model::task::Task;
use crate::search::{Activity, Argument, Budget, Proof, Stop};
use crate::theory::Outline;

/// The pivots in a short attempt, which is about 200 branches. An attempt that has taken a wrong
/// turn seldom recovers, so most are short, and one in 2^n is 2^n times as long.
const SHORT: usize = 8000;
/// The length of the longest attempt, in short ones. The proof that it finds still fits in a certificate.
const LONGEST: usize = 128;
/// The cells of a pivot on the 9×9 board. Beyond it, a few short attempts would take seconds.
const DEAR_PIVOT: usize = 20_000;

/// Some of a task's starts and ends, which are counted by themselves.
struct Subproblem {
    start: Outline,
    end: Outline,
    attempts: usize,
    status: SubproblemStatus,
}

enum SubproblemStatus {
    Open,
    Refuted(UncheckedProof),
    /// The counts make games, but the rules or the goal ask for more than counts can say.
    BeyondCounting,
}

impl Subproblem {
    fn new(start: Outline, end: Outline) -> Self {
        Self { start, end, attempts: 0, status: SubproblemStatus::Open }
    }

    fn case<'a>(&self, problem: &'a Problem) -> Case<'a> {
        let mut case = Case::of(problem);
        (case.start, case.end) = (self.start, self.end);
        case
    }
}

/// The work on one task, which can be paused. Work is counted in cells of a simplex tableau.
pub struct JumpCounts {
    /// The task's problem, from where the game stands.
    problem: Problem,
    /// Each start with each end of its class, or none if they are too many.
    pairs: Vec<Pair>,
    /// A subproblem for each pair, or else one for the whole problem.
    parts: Vec<Subproblem>,
    /// The work that has been done beyond what was allowed, which the next turn makes up for.
    debt: usize,
    /// How often whole counts have made no solution. After the first time there can be no proof.
    misses: usize,
}

impl JumpCounts {
    /// Begins the work on `task`, which goes on from the position `reached` if it is the rest of a game.
    pub fn new(task: &Task, reached: Option<Position>) -> Self {
        let mut problem = task.problem.clone();
        let mut pairs = pagodas::pairs(task).unwrap_or_default();
        if let Some(reached) = reached {
            // The task's other starts come from this one, by going on with the move.
            problem.start = Start::Pegs(reached);
            pairs.retain(|&(start, _)| start == reached);
        }
        Self::of_pairs(problem, pairs)
    }

    /// Begins the work on every start and end of `problem` at once.
    pub fn of_outlines(problem: &Problem) -> Self {
        Self::of_pairs(problem.clone(), Vec::new())
    }

    fn of_pairs(mut problem: Problem, pairs: Vec<Pair>) -> Self {
        problem.rules.max_moves = None;
        let exactly = |pegs| Outline::exactly(problem.board.full(), pegs);
        let mut parts: Vec<Subproblem> = pairs
            .iter()
            .map(|&(start, end)| Subproblem::new(exactly(start), exactly(end)))
            .collect();
        if parts.is_empty() {
            parts.push(Subproblem::new(Outline::of_start(&problem), Outline::of_end(&problem)));
        }
        Self { problem, pairs, parts, debt: 0, misses: 0 }
    }

    /// The work of one pivot.
    fn pivot(&self) -> usize {
        self.problem.board.holes().len() * self.problem.board.jumps().len().max(1)
    }

    /// Looks for a solution or a proof, doing about `work`, and less the more often counts have
    /// led nowhere.
    pub fn advance(
        &mut self,
        work: usize,
        budget: &Budget,
    ) -> Result<Option<Result<Solution, Proof>>, Stop> {
        let work = work / (1 + self.misses / 4);
        // A first program takes about two pivots for each hole.
        if work < 2 * self.problem.board.holes().len() * self.pivot() {
            return Ok(None);
        }
        or_without(self.attempt_until(work, usize::MAX, budget))
    }

    /// Looks for a proof alone, doing about `work` and a fraction of a second more.
    pub fn refute(&mut self, work: usize, budget: &Budget) -> Result<Option<Proof>, Stop> {
        self.debt = 0;
        let least = 4 * SHORT * self.pivot().min(DEAR_PIVOT);
        let answer = self.attempt_until(work.saturating_add(least), 0, budget);
        Ok(or_without(answer)?.and_then(Result::err))
    }

    /// Makes attempts until one decides the task, the `work` is done or the misses pass `most_misses`.
    fn attempt_until(
        &mut self,
        work: usize,
        most_misses: usize,
        budget: &Budget,
    ) -> Result<Option<Result<Solution, Proof>>, Stop> {
        let short = SHORT * self.pivot();
        while self.debt < work && self.misses <= most_misses {
            let open =
                self.parts.iter_mut().filter(|part| matches!(part.status, SubproblemStatus::Open));
            let Some(part) = open.min_by_key(|part| part.attempts) else { break };
            part.attempts += 1;
            budget.stage(Activity::CountingJumps, 0, 0);
            let length = short.saturating_mul(LONGEST.min(1 << part.attempts.trailing_zeros()));
            let case = part.case(&self.problem);
            let mut attempt = Attempt::new(&case, part.attempts, length.min(work), budget);
            match attempt.refute()? {
                Ok(unchecked) => part.status = SubproblemStatus::Refuted(unchecked),
                Err(NoProof::GaveUp) => {}
                Err(NoProof::Counts(start, counts)) => {
                    self.misses += 1;
                    let board = case.board();
                    if let Some(jumps) =
                        order::order(board, start, &counts, &mut self.debt, budget)?
                    {
                        let game = Solution { start, jumps };
                        if self.problem.is_solved_by(&game) {
                            return Ok(Some(Ok(game)));
                        } else if case.start.fits(start) && case.end.fits(game.end()) {
                            part.status = SubproblemStatus::BeyondCounting;
                        }
                    }
                }
            }
            self.debt += attempt.work;
            if self.parts.iter().all(|part| matches!(part.status, SubproblemStatus::Refuted(_))) {
                return Ok(self.proof(budget)?.map(Err));
            }
        }
        self.debt = self.debt.saturating_sub(work);
        Ok(None)
    }

    /// The proof that the parts make, if each is refuted and stays so in whole numbers.
    fn proof(&self, budget: &Budget) -> Result<Option<Proof>, Stop> {
        let steps = by_ends(&self.problem, &self.pairs, budget, &mut |case| {
            let part = self.parts.iter().find(|it| (it.start, it.end) == (case.start, case.end));
            match part.map(|part| &part.status) {
                Some(SubproblemStatus::Refuted(unchecked)) => unchecked.steps(case, budget),
                _ => Ok(None),
            }
        })?;
        Ok(steps.map(|steps| Proof::JumpCount(Arc::new(Argument::new(&self.problem, steps)))))
    }

    /// The simplest proof that a little more work finds, once there is a proof.
    pub fn simplest(&mut self, budget: &Budget) -> Result<Option<Proof>, Stop> {
        budget.stage(Activity::SimplifyingProof, 0, 0);
        let mut work = 0;
        if self.parts.len() > 1 {
            let whole = Case::of(&self.problem);
            if let Ok(unchecked) = Attempt::careful(&whole, 0, 1, budget).refute()? {
                let status = SubproblemStatus::Refuted(unchecked);
                self.parts = vec![Subproblem { status, ..Subproblem::new(whole.start, whole.end) }];
            }
        }
        for part in &mut self.parts {
            let case = part.case(&self.problem);
            if let SubproblemStatus::Refuted(unchecked) = &mut part.status {
                shrink::shrink(unchecked, &case, &mut work, budget)?;
            }
        }
        self.proof(budget)
    }
}
