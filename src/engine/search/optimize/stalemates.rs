//! Lists the stalemates that have a given number of empty holes.
//!
//! # Why every stalemate is listed
//!
//! The listing begins with a full board and takes pegs off. If a jump is legal, then a stalemate
//! with at least these empty holes lacks one of that jump's two pegs, and both cases are followed.
//! If none is legal, any peg may be the next to go. Legal jumps that share no peg each need a peg
//! of their own to go, which rules most cases out early.

use super::trails::Coverage;
use crate::rules::Position;
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::tables::{Direction, Tables};
use crate::search::model::task::Task;
use crate::search::{Budget, Charged, Stop};
use crate::theory::Classes;

/// The stalemates of `pegs` pegs that meet the goal of `task` and share a class with one of its
/// starts. Of those that are images of each other, some are left out. Listing takes at most about
/// so many `steps` for each hole.
pub fn list(
    task: &Task,
    pegs: usize,
    steps: usize,
    budget: &Budget,
) -> Result<(Charged<Vec<Position>>, Coverage), Stop> {
    by_width!(task.board(), list_by_first_hole(task, pegs, steps, budget))
}

fn list_by_first_hole<B: Bits>(
    task: &Task,
    pegs: usize,
    steps: usize,
    budget: &Budget,
) -> Result<(Charged<Vec<Position>>, Coverage), Stop> {
    let (board, goal) = (task.board(), &task.problem.goal);
    let tables = &Tables::<B>::new(board, board.jumps(), &task.group[..1], budget)?;
    let classes = Classes::of(board);
    let wanted: Vec<Position> = task.starts.iter().map(|&start| classes.class(start)).collect();
    let fullest = board.complement(goal.empty(board));

    // Once one hole has been the first to be emptied, it and its images keep their pegs.
    let (mut cases, mut kept) = (Vec::new(), goal.full());
    for hole in fullest.pegs() {
        if !kept.has(hole) {
            cases.push((fullest.toggled(hole), kept));
            task.group.iter().for_each(|by| kept.insert(by.hole(hole)));
        }
    }
    cases.push((fullest, kept));

    let parts = budget.map(cases, |(position, kept)| {
        let mut found = Charged::<Vec<Position>>::new(budget);
        let (mut open, mut steps) = (vec![(B::pack(position), B::pack(kept))], steps);
        while let Some((position, kept)) = open.pop() {
            steps -= 1;
            budget.tick(steps)?;
            if steps == 0 {
                return Ok((found, Coverage::Partial));
            }
            let Some(spare) = position.pegs().checked_sub(pegs) else { continue };
            match next_peg(tables, position, kept, spare) {
                Next::Either(peg) => open.extend([(position, kept | peg), (position ^ peg, kept)]),
                Next::Stalemate if wanted.contains(&classes.class(position.unpack())) => {
                    found.with_room(1)?.push(position.unpack());
                }
                Next::Stalemate | Next::Hopeless => {}
            }
        }
        Ok((found, Coverage::Whole))
    })?;
    let mut all = Charged::<Vec<Position>>::new(budget);
    for (found, _) in &parts {
        all.with_room(found.len())?.extend(found.iter());
    }
    let is_whole = parts.iter().all(|(_, listing)| *listing == Coverage::Whole);
    Ok((all, if is_whole { Coverage::Whole } else { Coverage::Partial }))
}

/// What to do with a position of the listing.
enum Next<B> {
    /// List it.
    Stalemate,
    /// Follow both cases: this peg goes, or it is kept.
    Either(B),
    /// Drop it.
    Hopeless,
}

/// The peg to decide next, where `spare` more pegs must go and none of those `kept` may.
fn next_peg<B: Bits>(tables: &Tables<B>, position: B, kept: B, spare: usize) -> Next<B> {
    let loose = position ^ (position & kept);
    let (mut choice, mut counted, mut needed) = (loose, B::default(), 0);
    for jump in tables.steps(position, Direction::Forward) {
        let culprits = tables.toggles[jump] & loose;
        if culprits & counted == B::default() {
            (counted, needed) = (counted | culprits, needed + 1);
        }
        if needed > spare || culprits == B::default() {
            return Next::Hopeless;
        } else if culprits.pegs() < choice.pegs() {
            choice = culprits;
        }
    }
    match choice.unpack().pegs().next() {
        _ if spare == 0 => Next::Stalemate,
        Some(hole) if loose.pegs() >= spare => Next::Either(B::pack(Position::lone(hole))),
        _ => Next::Hopeless,
    }
}
