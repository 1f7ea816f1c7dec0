//! Small random problems with patterns, open starts and waypoints, and a list of their solutions.

use fastrand::Rng;

use super::whole_games::small_problem;
use crate::rules::{Board, Feats, Pattern, Position, Problem, Rules, Solution, Start};

/// Whether `position` meets `pattern`, hole by hole.
fn meets(board: &Board, pattern: &Pattern, position: Position) -> bool {
    let is_stuck = || position.count() >= 2 && board.legal_jumps(position).next().is_none();
    pattern.count.is_none_or(|count| count == position.count())
        && pattern.full().pegs().all(|hole| position.has(hole))
        && pattern.empty(board).pegs().all(|hole| !position.has(hole))
        && (!pattern.stalemate || is_stuck())
}

fn positions(game: &Solution) -> Vec<Position> {
    let until = |jumps| game.start.after(&game.jumps[..jumps]);
    (0..=game.jumps.len()).map(until).collect()
}

/// Every sequence of legal jumps from every start, finished or not.
pub fn every_game(problem: &Problem) -> Vec<Solution> {
    let mut starts = problem.starts();
    if let Start::Open(open) = problem.start {
        starts = vec![open.full()];
        for hole in open.free(&problem.board).pegs() {
            starts.extend(starts.clone().iter().map(|start| start.toggled(hole)));
        }
    }
    let mut games: Vec<_> = starts.iter().map(|&start| Solution { start, jumps: vec![] }).collect();
    let mut next = 0;
    while let Some(game) = games.get(next).cloned() {
        let longer = |jump| Solution { jumps: [&game.jumps[..], &[jump]].concat(), ..game };
        games.extend(problem.board.legal_jumps(game.end()).map(longer));
        next += 1;
    }
    games
}

/// Whether `game` solves `problem`, judged without the referee.
pub fn wins(problem: &Problem, game: &Solution) -> bool {
    let Problem { board, goal, rules, .. } = problem;
    if !meets(board, goal, game.end()) {
        return false;
    }
    let (feats, mut ahead) = (Feats::of(&game.jumps), &positions(game)[..]);
    for waypoint in &rules.through {
        let Some(at) = ahead.iter().position(|&it| meets(board, waypoint, it)) else {
            return false;
        };
        ahead = &ahead[at..];
    }
    rules.watch.is_none_or(|hole| feats.watch == Some(hole))
        && rules.dead.is_none_or(|hole| feats.dead == Some(hole))
        && rules.sweep.is_none_or(|least| feats.closing_sweep >= least)
        && rules.max_moves.is_none_or(|most| game.moves() <= most)
}

/// The games that solve `problem`.
pub fn winning_games(problem: &Problem) -> Vec<Solution> {
    every_game(problem).into_iter().filter(|game| wins(problem, game)).collect()
}

/// A pattern of any form, which `position` nearly always meets.
pub fn pattern_round(board: &Board, position: Position, rng: &mut Rng) -> Pattern {
    let is_stuck = board.is_stalemate(position);
    let position = match rng.u8(..8) {
        0 => position.toggled(rng.usize(board.holes())),
        1 => position ^ rng.choice(board.jumps()).unwrap().holes(),
        _ => position,
    };
    let some: Position = board.holes().filter(|_| rng.u8(..4) == 0).collect();
    let mut pattern = match rng.u8(..6) {
        0 => return Pattern::exactly(position),
        1 => Pattern::new(board, Position::EMPTY, position | some),
        2 | 3 => Pattern::new(board, position.without(some), board.full()),
        4 => Pattern::new(board, position.without(some), some),
        _ => Pattern::ANY,
    };
    pattern.count = (pattern == Pattern::ANY || rng.u8(..3) == 0).then_some(position.count());
    pattern.stalemate = position.count() >= 2 && rng.u8(..if is_stuck { 3 } else { 20 }) == 0;
    pattern.position().map_or(pattern, Pattern::exactly)
}

/// A problem of about `pegs` pegs with a pattern for its goal, and often an open start, waypoints
/// or another rule.
pub fn wide_problem(pegs: usize, rng: &mut Rng) -> Problem {
    let mut problem = small_problem(pegs, rng);
    let (board, start) = (problem.board.clone(), problem.starts()[0]);
    (problem.start, problem.rules) = (Start::Pegs(start), Rules::default());
    let games = every_game(&problem);
    let [one, other] = [(); 2].map(|()| rng.choice(&games).unwrap());
    let game = std::cmp::max_by_key(one, other, |it| it.jumps.len());
    problem.goal = pattern_round(&board, game.end(), rng);
    if rng.u8(..3) == 0 {
        let free = start.pegs().chain([rng.usize(board.holes())]).filter(|_| rng.u8(..4) > 0);
        let free: Position = free.take(6).collect();
        problem.start = Start::of(Pattern::new(&board, start.without(free), free));
    } else if board.holes().len() == 10 && rng.u8(..8) == 0 {
        problem.start = Start::AnyVacancy;
    }
    let mut at = 0;
    for _ in 0..rng.usize(..6).saturating_sub(2) {
        // A waypoint from another game is often out of reach, or leads nowhere.
        let passed = positions(if rng.u8(..5) == 0 { other } else { game });
        at = rng.usize(at.min(passed.len() - 1)..passed.len());
        problem.rules.through.push(pattern_round(&board, passed[at], rng));
    }
    let feats = Feats::of(&game.jumps);
    match rng.u8(..14) {
        0 => problem.rules.sweep = Some(rng.usize(1..3)),
        1 => problem.rules.max_moves = Some(game.moves().saturating_sub(rng.usize(..2))),
        2 => problem.rules.watch = feats.watch,
        3 => problem.rules.dead = feats.dead,
        _ => {}
    }
    problem
}
