//! The search for the fewest moves, run again to be written down as the lists of a certificate.

use rustc_hash::FxHashSet;

use super::cases::parity_sets;
use super::closed_sets::{checkable_task, listed_pagodas, listed_symmetries};
use super::move_search::{FinishedRound, MoveSearch};
use crate::proof::{MOST_BYTES, MoveLists, MoveMeeting, Positions, PotentialTerms, Step};
use crate::rules::{Position, Problem};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::chains::Chains;
use crate::search::model::compiled::Compiled;
use crate::search::model::last_move::Closing;
use crate::search::model::tables::{Direction, Tables};
use crate::search::model::task::{Task, keeping};
use crate::search::prune::merson::Merson;
use crate::search::{Activity, Budget, Charged, Stop};

/// The packed bytes that the lists may take. Base64 adds a third, and the rest needs a little room.
const MOST_PACKED_BYTES: usize = MOST_BYTES / 4 * 3 - (4 << 20);
/// The most positions that are listed through waypoints, where nothing prunes the search.
const MOST_THROUGH_WAYPOINTS: usize = 1 << 23;

/// A number of moves that every solution needs, and the steps of a certificate that show it.
#[derive(Default)]
pub struct MoveBound {
    /// The moves that every solution needs.
    pub moves: usize,
    /// The steps that refute the problem when one move fewer is allowed.
    pub steps: Vec<Step>,
}

impl MoveBound {
    /// Raises the bound towards `wanted`, which every solution of `problem` is known to need. The
    /// bound stays below that if the budget or the room in a certificate runs out.
    pub fn raise(&mut self, problem: &Problem, wanted: usize, budget: &Budget) -> Result<(), Stop> {
        if self.moves >= wanted || !problem.lists_starts() {
            return Ok(());
        }
        let waypoints = problem.rules.through.len();
        if waypoints == 0 {
            let Ok(task) = Task::new(problem, problem.starts(), budget) else { return Ok(()) };
            return by_width!(problem.board, search_in_rounds(task, wanted, self, budget));
        }
        // The strong search knows nothing of waypoints, but its bound without them still holds.
        let (from, to) = (0, waypoints + 1);
        let half = &budget.at_most(budget.time_left() / 2);
        // What stops that search leaves its bound so far, and the other half of the time.
        let _ = self.raise(&problem.leg(from, to), wanted, half);
        if self.moves > 0 {
            self.steps.insert(0, Step::Leg { from, to });
        }
        by_width!(problem.board, list_every_move(problem, wanted, self, budget))
    }

    /// Takes `lists` as the proof that every solution needs so many `moves`, if they fit in a file.
    fn offer(&mut self, moves: usize, lists: MoveLists) -> bool {
        let winning = lists.meeting.iter().flat_map(|meeting| &meeting.winning);
        let all = lists.reached.iter().flatten().chain(winning);
        let fits = all.map(|list| list.bytes().len()).sum::<usize>() <= MOST_PACKED_BYTES;
        if fits && moves > self.moves {
            *self = Self { moves, steps: vec![Step::Moves(Box::new(lists))] };
        }
        fits
    }
}

/// 1 if the rules restrict the last move, which the lists then leave out, and otherwise 0.
fn closing_moves(problem: &Problem) -> usize {
    let rules = &problem.rules;
    usize::from(rules.sweep.unwrap_or(0) > 0 || !rules.marked().is_empty())
}

/// Lists that use no potential and no search from the goal.
fn plain_lists(
    problem: &Problem,
    symmetries: Vec<Vec<usize>>,
    reached: Vec<Vec<Positions>>,
) -> MoveLists {
    let zeros = vec![0; problem.board.holes().len()];
    let potential =
        PotentialTerms { unit: 1, weights: zeros.clone(), heights: zeros, regions: Vec::new() };
    MoveLists { symmetries, potential, reached, meeting: None }
}

/// Runs the rounds of the search by moves, and writes down each round that raises the bound.
fn search_in_rounds<B: Bits>(
    task: Task,
    mut wanted: usize,
    bound: &mut MoveBound,
    budget: &Budget,
) -> Result<(), Stop> {
    let problem = task.problem;
    let task = checkable_task::<B>(task, Closing::WholeMove, budget)?;
    bound.offer(
        closing_moves(problem),
        plain_lists(problem, listed_symmetries(&task.group, problem), vec![vec![]]),
    );
    let compiled = Compiled::<B>::new(&task, Closing::WholeMove, budget)?;
    let mut search = MoveSearch::new(&compiled, &Merson::both(&task, budget)?, budget)?;
    let mut has_room = true;
    while has_room && bound.moves < wanted {
        let mut write_down = |round: &FinishedRound<B>| {
            let moves = round.free_moves_needed + closing_moves(problem);
            if moves > bound.moves {
                budget.stage(Activity::WritingCertificate, 0, 0);
                has_room = bound.offer(moves, lists_of(round, &compiled, budget)?);
            }
            Ok(())
        };
        let result = search.observed_round(wanted - 1..=wanted - 1, budget, &mut write_down)?;
        // Only a part of a game, played without its waypoints, can be shorter than is wanted.
        wanted = result.solution.map_or(wanted, |shorter| shorter.moves());
    }
    Ok(())
}

/// The part of a finished `round` that the checker needs.
fn lists_of<B: Bits>(
    round: &FinishedRound<B>,
    compiled: &Compiled<B>,
    budget: &Budget,
) -> Result<MoveLists, Stop> {
    let FinishedRound { potential, cuts_by_side, backward_reach, .. } = *round;
    let most_moves = round.free_moves_needed - 1;
    let lists = |direction: Direction, ceiling: i32| -> Result<Vec<Positions>, Stop> {
        let list = |(moves, layer): (usize, &Charged<Vec<B>>)| {
            budget.check()?;
            let is_below = |&position: &B| potential.key(direction, position, moves) < ceiling;
            let _copy = budget.reserve(2 * size_of_val(&layer[..]))?;
            let mut kept: Vec<B> = layer.iter().copied().filter(is_below).collect();
            let passing = cuts_by_side[direction as usize].keep_passing(&mut kept);
            Ok(kept[..passing].iter().map(|position| position.unpack()).collect())
        };
        (0..=most_moves).zip(round.layers[direction as usize]).map(list).collect()
    };
    let problem = compiled.task.problem;
    let meeting = match compiled.two_way {
        true => Some(MoveMeeting {
            ceiling: backward_reach,
            winning: lists(Direction::Backward, backward_reach)?,
            classes: parity_sets(problem),
            too_light: listed_pagodas(&cuts_by_side[0], problem),
            too_heavy: listed_pagodas(&cuts_by_side[1], problem),
        }),
        false => None,
    };
    let forward_ceiling = most_moves as i32 * potential.unit + 1 - backward_reach;
    Ok(MoveLists {
        symmetries: listed_symmetries(&compiled.task.group, problem),
        potential: potential.terms.clone(),
        reached: vec![lists(Direction::Forward, forward_ceiling)?],
        meeting,
    })
}

/// Lists every position after each move, by the waypoints that it has met.
fn list_every_move<B: Bits>(
    problem: &Problem,
    wanted: usize,
    bound: &mut MoveBound,
    budget: &Budget,
) -> Result<(), Stop> {
    let Problem { board, rules, .. } = problem;
    let mut starts = problem.starts();
    starts.retain(|&start| rules.marked().without(start).is_empty());
    starts.sort_unstable();
    let group = keeping(problem, &starts);
    let mut jumps = board.jumps().to_vec();
    jumps.retain(|jump| (jump.holes() & rules.marked()).is_empty());
    let tables = Tables::<B>::new(board, &jumps, &group, budget)?;
    let chains = Chains::new(&tables, Direction::Forward);
    let stages = rules.through.len() + 1;
    let pegs_needed: Vec<usize> = (0..stages).map(|met| problem.pegs_needed(met)).collect();
    // The waypoints met at a position, unless it has too few pegs for what is still ahead.
    let arrive = |met: usize, position: Position| {
        Some(rules.advance(board, met, position))
            .filter(|&met| position.count() >= pegs_needed[met])
    };

    let mut seen = Charged::<FxHashSet<(usize, B)>>::new(budget);
    let mut layer = Charged::<Vec<(usize, B)>>::new(budget);
    let mut note = |state, layer: &mut Charged<Vec<_>>| {
        budget.tick(seen.len())?;
        if seen.len() > MOST_THROUGH_WAYPOINTS {
            return Err(Stop::Memory);
        } else if seen.with_room(1)?.insert(state) {
            layer.with_room(1)?.push(state);
        }
        Ok(())
    };
    for &start in &starts {
        if let Some(met) = arrive(0, start) {
            note((met, tables.images().of(B::pack(start)).canonical()), &mut layer)?;
        }
    }
    let mut lists = plain_lists(problem, listed_symmetries(&group, problem), vec![vec![]; stages]);
    let (mut scratch, mut met_after) = (chains.walk(), vec![0; board.holes().len() + 1]);
    bound.offer(closing_moves(problem), lists.clone());
    for moves_needed in closing_moves(problem) + 1..=wanted {
        budget.stage(Activity::ListingMoves, moves_needed, wanted);
        layer.as_mut_slice().sort_unstable();
        for (stage, row) in lists.reached.iter_mut().enumerate() {
            let members = layer.iter().filter(|&&(met, _)| met == stage);
            row.push(members.map(|(_, position)| position.unpack()).collect());
        }
        if !bound.offer(moves_needed, lists.clone()) || bound.moves >= wanted {
            break;
        }
        let (mut next, mut outcome) = (Charged::new(budget), Ok(()));
        for &(met, position) in layer.iter() {
            budget.check()?;
            met_after[0] = met;
            chains.each_move(&mut scratch, position, |images, jumps| {
                let met = arrive(met_after[jumps.len() - 1], images.all()[0].unpack());
                let Some(met) = met.filter(|_| outcome.is_ok()) else { return false };
                met_after[jumps.len()] = met;
                outcome = note((met, images.canonical()), &mut next);
                true
            });
            outcome?;
        }
        layer = next;
    }
    Ok(())
}
