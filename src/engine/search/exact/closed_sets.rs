//! A complete search, run again to be written down as the closed sets of a certificate.

use super::bfs::{Bfs, BfsStatus};
use super::cases::parity_sets;
use crate::proof::{ClosedSets, Meeting, Positions};
use crate::rules::{Hole, Problem, Symmetry};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::compiled::{Compiled, Side};
use crate::search::model::last_move::Closing;
use crate::search::model::task::{Task, keeping};
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::{Activity, Budget, Stop};

/// The closed sets that refute `problem`, if a search is what refutes it.
pub fn closed_sets(problem: &Problem, budget: &Budget) -> Result<Option<ClosedSets>, Stop> {
    if !problem.lists_starts() {
        return Ok(None);
    }
    let Ok(task) = Task::new(problem, problem.starts(), budget) else { return Ok(None) };
    // The certificate lists every pagoda that thinned a level, and a filed level does not name them.
    by_width!(problem.board, search(task, &budget.working_in(None)))
}

/// `task` as the checker sees it. Without a list of ends, it cannot leave a start out for its class.
pub fn checkable_task<'a, B: Bits>(
    mut task: Task<'a>,
    closing: Closing,
    budget: &Budget,
) -> Result<Task<'a>, Stop> {
    if !Compiled::<B>::new(&task, closing, budget)?.two_way {
        task.starts = task.problem.starts();
        task.starts.sort_unstable();
        task.group = keeping(task.problem, &task.starts);
        task.ends = None;
    }
    Ok(task)
}

/// Each symmetry of `group`, as the image of every hole.
pub fn listed_symmetries(group: &[&Symmetry], problem: &Problem) -> Vec<Vec<Hole>> {
    let images =
        |symmetry: &&Symmetry| problem.board.holes().map(|hole| symmetry.hole(hole)).collect();
    group.iter().map(images).collect()
}

/// Each pagoda of `cuts`, as a weight for every hole.
pub fn listed_pagodas<B: Bits>(cuts: &PagodaCuts<B>, problem: &Problem) -> Vec<Vec<i16>> {
    let narrow = |weights: &[i64]| problem.board.holes().map(|hole| weights[hole] as i16).collect();
    cuts.pagodas().map(narrow).collect()
}

fn search<B: Bits>(task: Task, budget: &Budget) -> Result<Option<ClosedSets>, Stop> {
    let (problem, closing) = (task.problem, Closing::RestrictedPart);
    let task = checkable_task::<B>(task, closing, budget)?;
    let compiled = Compiled::<B>::new(&task, closing, budget)?;
    let mut cuts = compiled.cuts_by_side();
    let mut bfs = Bfs::new(&compiled, budget)?;
    // The checker wants both sides in full.
    bfs.mirrored = false;
    let BfsStatus::Exhausted = bfs.advance(usize::MAX, &mut cuts, budget)? else { return Ok(None) };

    let Bfs { sides: [front, back], .. } = bfs;
    // The packed lists and their text are together smaller than the levels.
    let levels = || front.levels.iter().chain(&back.levels);
    let _lists = budget.reserve(levels().map(|level| level.plain_bytes()).sum())?;
    budget.stage(Activity::WritingCertificate, 0, 0);
    let [front_cuts, back_cuts] = &cuts;
    let symmetries = listed_symmetries(&task.group, problem);
    if !compiled.two_way {
        let reached = listed(front, front_cuts, |_| true, budget)?;
        return Ok(Some(ClosedSets { symmetries, reached, meeting: None }));
    }
    // A side that ran dry needs nothing of the other.
    let ran_dry = |side: &Side<B>| {
        side.frontier().is_empty() && !compiled.has_seeds_after(side.direction, side.pegs())
    };
    let pegs = match (ran_dry(&front), ran_dry(&back)) {
        (true, _) => 0,
        (false, true) => problem.board.holes().len(),
        (false, false) => front.pegs(),
    };
    let meeting = Meeting {
        pegs,
        winning: listed(back, back_cuts, |level| level <= pegs, budget)?,
        classes: parity_sets(problem),
        too_light: listed_pagodas(front_cuts, problem),
        too_heavy: listed_pagodas(back_cuts, problem),
    };
    let reached = listed(front, front_cuts, |level| level > pegs, budget)?;
    Ok(Some(ClosedSets { symmetries, reached, meeting: Some(meeting) }))
}

/// The levels of `side` with a `wanted` number of pegs, less what later pagodas rule out.
fn listed<B: Bits>(
    side: Side<B>,
    cuts: &PagodaCuts<B>,
    wanted: impl Fn(usize) -> bool,
    budget: &Budget,
) -> Result<Positions, Stop> {
    let mut levels = Vec::new();
    for level in side.levels {
        if level.first_of(0).is_some_and(|first| wanted(first.pegs())) {
            budget.check()?;
            let mut level = level.to_vec(budget)?;
            let kept = cuts.keep_passing(level.as_mut_slice());
            level.edit(|level| level.truncate(kept))?;
            levels.push(level);
        }
    }
    Ok(levels.iter().flat_map(|level| level.iter()).map(|position| position.unpack()).collect())
}
