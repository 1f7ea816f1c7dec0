//! Decides a problem that has no waypoints.

use rustc_hash::{FxHashMap, FxHashSet};

use super::portfolio::{Decision, Portfolio, ProofWanted};
use super::{army, shortest};
use crate::rules::{Jump, Position, Problem, Replay, Solution, count_moves};
use crate::search::exact::pagodas;
use crate::search::model::task::Task;
use crate::search::{Budget, Proof, RuleConflict, Stop, Undecided};

/// A whole game that begins with `played`, or a proof that there is none. If any jump has been
/// played, the start must not be open.
pub fn decide(
    problem: &Problem,
    played: &[Jump],
    wanted: ProofWanted,
    budget: &Budget,
) -> Result<Decision, Undecided> {
    let stopped = |stop| undecided(stop, budget);
    if !problem.lists_starts() {
        return army::decide(problem, played, budget).map_err(stopped);
    }
    let openings = match resume(problem, played, budget).map_err(stopped)? {
        Resumed::Over(decision) => return Ok(decision),
        Resumed::From(openings) => openings,
    };
    let task = match Task::new(problem, openings.keys().copied().collect(), budget) {
        Ok(task) => task,
        Err(proof) => return Ok(Err(proof)),
    };
    let reached = (!played.is_empty()).then(|| Replay::of(problem, played).position);
    let mut portfolio = Portfolio::new(reached);
    let decision = match (portfolio.decide(&task, wanted, budget), problem.rules.max_moves) {
        (Ok(Ok(game)), Some(most)) => {
            shortest::within(&task, &game, most - count_moves(played), budget)
        }
        (decision, _) => decision,
    };
    let (classes_agree, no_pagoda) = (task.classes_agree, portfolio.no_pagoda);
    let decision =
        decision.map_err(|stop| Undecided { classes_agree, no_pagoda, ..stopped(stop) })?;
    if let Err(Proof::Pagoda(pagodas)) = &decision {
        assert!(pagodas::are_proof(&task, pagodas), "the search gave a false pagoda proof");
    }
    Ok(decision.map(|rest| Solution {
        start: if played.is_empty() { rest.start } else { problem.start_of(played) },
        jumps: [&openings[&rest.start][..], &rest.jumps].concat(),
    }))
}

/// What is known of a search that `stop` ended before it had learned anything.
pub fn undecided(stop: Stop, budget: &Budget) -> Undecided {
    Undecided {
        stop,
        classes_agree: false,
        no_pagoda: false,
        positions: budget.progress().positions,
    }
}

/// Where a game stands after some jumps.
enum Resumed {
    /// Nothing is left to search.
    Over(Decision),
    /// The positions from which a new move may begin, each with the whole game that leads to it.
    From(FxHashMap<Position, Vec<Jump>>),
}

/// Where a game stands after `played`. Under rules it matters that its last move can still go on.
fn resume(problem: &Problem, played: &[Jump], budget: &Budget) -> Result<Resumed, Stop> {
    if played.is_empty() {
        return Ok(Resumed::From(
            problem.starts().into_iter().map(|start| (start, Vec::new())).collect(),
        ));
    }
    if Replay::of(problem, played).breach.is_some() {
        return Ok(Resumed::Over(Err(Proof::BROKEN_RULE)));
    }
    let mut openings = FxHashMap::default();
    let mut seen = FxHashSet::default();
    let (mut games, mut memory) = (vec![played.to_vec()], budget.reserve(0)?);
    while let Some(game) = games.pop() {
        budget.check()?;
        memory.resize(seen.len() * (256 + size_of_val(&game[..])))?;
        let (replay, mover) = (Replay::of(problem, &game), game[game.len() - 1].to);
        if replay.solved {
            return Ok(Resumed::Over(Ok(Solution {
                start: problem.start_of(played),
                jumps: game,
            })));
        }
        if replay.breach.is_some() || !seen.insert((replay.position, mover)) {
            continue;
        }
        if !problem.rules.is_free() {
            games.extend(
                problem.board.jumps_from(mover).iter().map(|&jump| [&game[..], &[jump]].concat()),
            );
        }
        if game.iter().all(|jump| (jump.holes() & problem.rules.marked()).is_empty()) {
            openings.entry(replay.position).or_insert(game);
        }
    }
    Ok(if openings.is_empty() {
        Resumed::Over(Err(Proof::Rules(RuleConflict::LastMoveFails)))
    } else {
        Resumed::From(openings)
    })
}
