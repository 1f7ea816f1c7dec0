//! Small random problems and a list of all their games, for tests of what is built on the search.

use std::sync::Arc;

use fastrand::Rng;

use crate::rules::{
    Board, Graph, GraphHole, Hole, Jump, Layout, Pattern, Position, Problem, Replay, Solution,
    Start,
};

/// A game that has reached the goal's number of pegs, or cannot go on.
pub struct WholeGame {
    pub game: Solution,
    pub end: Position,
    /// How likely random play is to be this game.
    pub chance: f64,
}

/// Every game, with no memory, pruning or regard for the rules.
pub fn whole_games(problem: &Problem) -> Vec<WholeGame> {
    let starts = problem.starts();
    let chance = 1.0 / starts.len() as f64;
    let begun = |&start| WholeGame { game: Solution { start, jumps: vec![] }, end: start, chance };
    let (mut open, mut over): (Vec<_>, Vec<_>) = (starts.iter().map(begun).collect(), Vec::new());
    while let Some(at) = open.pop() {
        let jumps: Vec<Jump> = problem.board.legal_jumps(at.end).collect();
        if jumps.is_empty() || Some(at.end.count()) == problem.goal.survivors() {
            over.push(at);
            continue;
        }
        for &jump in &jumps {
            let mut game = at.game.clone();
            game.jumps.push(jump);
            let chance = at.chance / jumps.len() as f64;
            open.push(WholeGame { game, end: at.end ^ jump.holes(), chance });
        }
    }
    over
}

/// The games that the referee accepts.
pub fn solutions(problem: &Problem) -> Vec<WholeGame> {
    let mut games = whole_games(problem);
    games.retain(|at| Replay::from(problem, at.game.start, &at.game.jumps).solved);
    games
}

/// The jumps of every game that the referee accepts, even one that a longer such game begins with.
pub fn accepted_games(problem: &Problem) -> Vec<Vec<Jump>> {
    fn extend(problem: &Problem, game: &mut Solution, at: Position, found: &mut Vec<Vec<Jump>>) {
        let is_met = problem.goal.is_met(&problem.board, at);
        if is_met && Replay::from(problem, game.start, &game.jumps).solved {
            found.push(game.jumps.clone());
        }
        for jump in problem.board.legal_jumps(at) {
            game.jumps.push(jump);
            extend(problem, game, at ^ jump.holes(), found);
            game.jumps.pop();
        }
    }
    let mut found = Vec::new();
    for start in problem.starts() {
        extend(problem, &mut Solution { start, jumps: Vec::new() }, start, &mut found);
    }
    found
}

/// A board of these lines and loops, with its holes drawn on a circle.
pub fn graph(holes: usize, lines: Vec<Vec<Hole>>, loops: Vec<Vec<Hole>>) -> Arc<Board> {
    let hole = |hole: usize| {
        let (y, x) = (std::f64::consts::TAU * hole as f64 / holes as f64).sin_cos();
        GraphHole { name: format!("h{hole}"), point: [x, y] }
    };
    let graph = Graph { holes: (0..holes).map(hole).collect(), lines, loops, ..Graph::default() };
    Arc::new(Board::new(Layout::Graph(graph)).unwrap())
}

/// Separate loops of `length` holes.
pub fn rings(rings: usize, length: usize) -> Arc<Board> {
    let ring = |ring: usize| (ring * length..(ring + 1) * length).collect();
    graph(rings * length, vec![], (0..rings).map(ring).collect())
}

/// Lines of three that cross at hole 0. It has `lines! × 2^lines` symmetries.
pub fn star(lines: usize) -> Arc<Board> {
    graph(2 * lines + 1, (1..=lines).map(|end| vec![end, 0, end + lines]).collect(), vec![])
}

/// A square whose rows and columns are loops.
pub fn torus(side: usize) -> Arc<Board> {
    let path = |first: usize, step: usize| (0..side).map(|at| first + at * step).collect();
    let loops = (0..side).flat_map(|at| [path(at * side, 1), path(at, side)]);
    graph(side * side, vec![], loops.collect())
}

/// A problem of about `pegs` pegs with any form of start and goal, and sometimes a rule.
pub fn small_problem(pegs: usize, rng: &mut Rng) -> Problem {
    let names = ["square-4", "rectangle-5x3", "triangle-4", "triangle-5", "peace", "box-3x2x3"];
    let board = match rng.usize(..names.len() + 2).checked_sub(2) {
        Some(preset) => Arc::new(Board::preset(names[preset]).unwrap()),
        None => rng.choice([rings(1, 25), rings(2, 6), star(4)]).unwrap(),
    };
    let mirror = rng.choice(board.symmetries()).unwrap();
    let mut start = Position::EMPTY;
    while start.count() < pegs {
        let hole = rng.usize(board.holes());
        start = start | Position::lone(hole) | Position::lone(mirror.hole(hole));
    }
    let mut problem = Problem::new(board.clone(), start, Pattern::STALEMATE);
    if board.holes().len() == 10 && rng.u8(..4) == 0 {
        problem.start = Start::AnyVacancy;
    }
    // The end of a long game makes a goal that can usually be met.
    let games = whole_games(&problem);
    let some = (0..4).filter_map(|_| rng.choice(&games));
    let WholeGame { game, end, .. } = some.min_by_key(|at| at.end.count()).unwrap();
    problem.goal = match rng.u8(..6) {
        0 => Pattern::STALEMATE,
        1 => Pattern::anywhere(1),
        2 => Pattern::anywhere(end.count()),
        3 => Pattern::exactly(Position::lone(rng.usize(board.holes()))),
        _ => Pattern::exactly(*end),
    };
    match rng.u8(..12) {
        0 => problem.rules.sweep = Some(2),
        1 => problem.rules.max_moves = Some(game.moves()),
        2 => problem.rules.watch = game.jumps.last().map(|jump| jump.from),
        3 => problem.rules.dead = game.jumps.last().map(|jump| jump.over),
        _ => {}
    }
    problem
}
