//! A beam for the goal in the fewest jumps. For a stalemate it keeps the positions that allow the
//! fewest jumps.

use rustc_hash::FxHashSet;

use super::by_jumps::BeamStep;
use crate::rules::{Position, Problem, Solution};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::state::{GameState, GameTree, Moves};
use crate::search::{Activity, Budget, Charged, Stop};

/// The parents that one thread takes at a time.
const CHUNK: usize = 512;
/// What a hole that differs from the goal counts for, in legal jumps. Not tuned.
const ASTRAY: usize = 2;

/// A solution from one of `starts` in fewer than `to_beat` jumps, if a beam of `width` finds one.
pub fn search(
    problem: &Problem,
    starts: &[Position],
    to_beat: usize,
    width: usize,
    budget: &Budget,
) -> Result<Option<Solution>, Stop> {
    by_width!(problem.board, beam(problem, starts, to_beat, width.min(BeamStep::WIDEST), budget))
}

fn beam<B: Bits>(
    problem: &Problem,
    starts: &[Position],
    to_beat: usize,
    width: usize,
    budget: &Budget,
) -> Result<Option<Solution>, Stop> {
    let (tree, goal) = (GameTree::<B>::new(problem, Moves::IfRulesAsk, budget)?, &problem.goal);
    let [full, named] = [goal.full(), goal.full() | goal.empty(&problem.board)].map(B::pack);
    let score = |state: GameState<B>| {
        let legal = if goal.stalemate { tree.legal_jumps(state).count() } else { 0 };
        (legal + ASTRAY * ((state.pegs & named) ^ full).pegs()) as i32
    };
    let _level = budget.reserve(width.saturating_mul(5 * size_of::<GameState<B>>()))?;
    let roots: Vec<_> = starts.iter().filter_map(|&start| tree.root(B::pack(start))).collect();
    let mut level = roots.clone();
    // For each level after the first, the step that led to each of its states.
    let mut history: Vec<Charged<Vec<BeamStep>>> = Vec::new();
    while !level.is_empty() && history.len() < to_beat {
        budget.stage(Activity::Shortening, history.len(), to_beat);
        if let Some(mut place) = level.iter().position(|&state| tree.is_won(state)) {
            let mut jumps = Vec::new();
            for steps in history.iter().rev() {
                let (_, parent, jump) = steps[place].parts();
                jumps.insert(0, tree.jump(jump));
                place = parent;
            }
            return Ok(Some(Solution { start: roots[place].pegs.unpack(), jumps }));
        }
        let parts = budget.map(level.chunks(CHUNK).enumerate(), |(chunk, parents)| {
            let mut part = Charged::<Vec<BeamStep>>::new(budget);
            for (parent, &state) in (chunk * CHUNK..).zip(parents) {
                for (jump, child) in tree.children(state) {
                    part.with_room(1)?.push(BeamStep::new(score(child), parent, jump));
                }
            }
            Ok(part)
        })?;
        let mut candidates = Charged::<Vec<BeamStep>>::new(budget);
        let count = parts.iter().map(|part| part.len()).sum();
        candidates.with_room(count)?.extend(parts.iter().flat_map(|part| part.iter()));
        drop(parts);

        let (mut next, mut steps, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
        BeamStep::choose(candidates.as_mut_slice(), width, budget, |candidate| {
            let (_, parent, jump) = candidate.parts();
            let child = tree.child(level[parent], jump).filter(|&child| seen.insert(child));
            next.extend(child);
            steps.extend(child.map(|_| candidate));
            child.is_some()
        })?;
        budget.report(|progress| progress.positions += level.len() as u64);
        history.push(Charged::adopt(steps, budget)?);
        level = next;
    }
    Ok(None)
}
