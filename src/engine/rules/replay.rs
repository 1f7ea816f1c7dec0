//! The referee: plays a list of jumps and says what happened. It shares no code with the search.

use super::{Hole, Jump, Obstacle, Position, Problem, Rules, Solution, count_moves, moves};

/// What is wrong with a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The three holes are not in a line on this board.
    NoLine,
    /// A peg is missing or in the way.
    Obstacle(Obstacle),
    /// A rule marks this hole, but no peg starts on it.
    NoMarkedPeg(Hole),
    /// The jump takes the ball on the watch.
    WatchTaken,
    /// The jump begins another move after the ball on the watch has moved.
    MoveAfterWatch,
    /// The jump reaches the goal, but the ball on the watch has not made the last move.
    WatchIdle,
    /// The jump moves the dead ball.
    DeadMoved,
    /// The jump follows the jump that took the dead ball.
    JumpAfterDead,
    /// The jump reaches the goal without taking the dead ball.
    DeadNotTaken,
    /// The jump reaches the goal with a closing sweep of only this many.
    ShortSweep(usize),
    /// The jump begins a move beyond the limit.
    TooManyMoves,
    /// The jump reaches the goal, and the waypoint with this index has not been met.
    MissedWaypoint(usize),
}

/// What a game achieves, whether or not it was asked to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    /// The most pegs taken by one move.
    pub longest_chain: usize,
    /// The pegs taken by the last move.
    pub closing_sweep: usize,
    /// The hole of a peg that stood still until it made the last move.
    pub watch: Option<Hole>,
    /// The hole of a peg that stood still until the last jump took it.
    pub dead: Option<Hole>,
}

impl Feats {
    /// The feats of a legal game.
    pub fn of(jumps: &[Jump]) -> Self {
        let closing = moves(jumps).next_back().unwrap_or_default();
        // A peg on a hole where nothing has landed has stood there from the start.
        let unmoved = |hole: Hole, until: usize| jumps[..until].iter().all(|jump| jump.to != hole);
        Self {
            longest_chain: moves(jumps).map(<[Jump]>::len).max().unwrap_or(0),
            closing_sweep: closing.len(),
            watch: closing
                .first()
                .map(|jump| jump.from)
                .filter(|&hole| unmoved(hole, jumps.len() - closing.len())),
            dead: jumps.last().map(|jump| jump.over).filter(|&hole| unmoved(hole, jumps.len())),
        }
    }
}

/// The result of playing jumps until they end or one is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The position after the jumps that were played.
    pub position: Position,
    /// How many jumps were played.
    pub jumps: usize,
    /// How many moves they make.
    pub moves: usize,
    /// How many waypoints they have met.
    pub waypoints: usize,
    /// The index of the jump that is wrong, and why. A jump that ends the game at the goal and
    /// leaves a rule unmet is still played; any other wrong jump is not.
    pub breach: Option<(usize, Breach)>,
    /// Whether every jump was played, every rule kept and the goal reached.
    pub solved: bool,
}

impl Replay {
    /// Plays `jumps` from the problem's start.
    pub fn of(problem: &Problem, jumps: &[Jump]) -> Self {
        Self::from(problem, problem.start_of(jumps), jumps)
    }

    /// Plays `jumps` from `start`, towards the problem's goal and under its rules.
    pub fn from(problem: &Problem, start: Position, jumps: &[Jump]) -> Self {
        let mut position = start;
        let mut breach = problem
            .rules
            .marked()
            .without(start)
            .pegs()
            .next()
            .map(|hole| (0, Breach::NoMarkedPeg(hole)));
        let mut played = 0;
        while let (None, Some(&jump)) = (breach, jumps.get(played)) {
            let wrong = match problem.board.jumps().binary_search(&jump) {
                Err(_) => Some(Breach::NoLine),
                Ok(_) => jump.obstacle(position).map(Breach::Obstacle),
            };
            breach = wrong
                .or_else(|| forbidden(&problem.rules, &jumps[..played], jump))
                .map(|why| (played, why));
            if breach.is_none() {
                position = position ^ jump.holes();
                played += 1;
            }
        }
        let Problem { board, goal, rules, .. } = problem;
        let waypoints = problem.waypoints_met(start, &jumps[..played]);
        let mut solved = breach.is_none() && goal.is_met(board, position);
        if solved && let Some(why) = unmet(rules, Feats::of(jumps), waypoints) {
            let may_go_on = goal.may_be_passed() && board.legal_jumps(position).next().is_some();
            (solved, breach) = (false, (!may_go_on).then_some((played.saturating_sub(1), why)));
        }
        let moves = count_moves(&jumps[..played]);
        Self { position, jumps: played, moves, waypoints, breach, solved }
    }
}

impl Problem {
    /// Whether the referee accepts `game`, start and all.
    pub fn is_solved_by(&self, game: &Solution) -> bool {
        self.is_start(game.start) && Replay::from(self, game.start, &game.jumps).solved
    }
}

/// The rule that `jump` breaks when it follows `before`, which broke none.
fn forbidden(rules: &Rules, before: &[Jump], jump: Jump) -> Option<Breach> {
    let new_move = before.last().is_none_or(|last| last.to != jump.from);
    if let Some(watch) = rules.watch {
        let has_moved = before.iter().any(|earlier| earlier.from == watch);
        if has_moved && new_move {
            return Some(Breach::MoveAfterWatch);
        }
        if !has_moved && jump.over == watch {
            return Some(Breach::WatchTaken);
        }
    }
    if let Some(dead) = rules.dead {
        if before.last().is_some_and(|last| last.over == dead) {
            return Some(Breach::JumpAfterDead);
        }
        if jump.from == dead {
            return Some(Breach::DeadMoved);
        }
    }
    rules
        .max_moves
        .filter(|&most| new_move && count_moves(before) >= most)
        .map(|_| Breach::TooManyMoves)
}

/// The rule that a finished game leaves unmet.
fn unmet(rules: &Rules, feats: Feats, waypoints: usize) -> Option<Breach> {
    if waypoints < rules.through.len() {
        Some(Breach::MissedWaypoint(waypoints))
    } else if rules.watch.is_some() && rules.watch != feats.watch {
        Some(Breach::WatchIdle)
    } else if rules.dead.is_some() && rules.dead != feats.dead {
        Some(Breach::DeadNotTaken)
    } else {
        rules
            .sweep
            .filter(|&least| feats.closing_sweep < least)
            .map(|_| Breach::ShortSweep(feats.closing_sweep))
    }
}
