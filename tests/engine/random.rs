//! Free play on random small boards, against the reference search.

use std::sync::Arc;

use fastrand::Rng;
use pegstudio_engine::rules::{
    Board, Graph, GraphHole, Grid, Layout, Pattern, Position, Problem, Shape, Start,
};
use pegstudio_engine::search::{
    Objective, Tally, Winning, count, decide, optimize, reachable, solve,
};
use pegstudio_engine::testing::reference::{Arrivals, Line, explore, is_solvable};
use pegstudio_engine::testing::whole_games::{rings, star, torus};
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget;

/// A board of at most `most` holes: whole or split, thin, triangular, diagonal, layered or a graph.
pub fn board(rng: &mut Rng, most: usize) -> Arc<Board> {
    loop {
        let frame = match rng.u8(..8) {
            0 => [rng.usize(3..=most), rng.usize(1..=2), 1],
            1 => [3, rng.usize(1..=3), rng.usize(2..=3)],
            _ => [rng.usize(3..=5), rng.usize(3..=5), 1],
        };
        let grid = if frame[2] == 1 && rng.u8(..3) == 0 { Grid::Triangular } else { Grid::Square };
        let mut shape = Shape::carved(grid, frame, |_| true);
        shape.diagonals = grid == Grid::Square && rng.u8(..4) == 0;
        match rng.u8(..4) {
            0 => shape
                .cells
                .retain(|cell| cell.column <= cell.row || grid == Grid::Square && cell.column != 3),
            1 => shape.cells.retain(|_| rng.u8(..6) > 0),
            _ => {}
        }
        let layout =
            if rng.u8(..5) == 0 { Layout::Graph(graph(rng, most)) } else { Layout::Shape(shape) };
        if let Ok(board) = Board::new(layout)
            && (3..=most).contains(&board.holes().len())
        {
            return Arc::new(board);
        }
    }
}

fn graph(rng: &mut Rng, most: usize) -> Graph {
    let holes = rng.usize(4..=most.min(12));
    let mut paths = |paths: usize| -> Vec<Vec<usize>> {
        let path = |_| {
            let mut all: Vec<usize> = (0..holes).collect();
            rng.shuffle(&mut all);
            all[..rng.usize(3..=holes)].to_vec()
        };
        (0..paths).map(path).collect()
    };
    let (lines, loops) = (paths(holes % 3), paths(1 + holes % 2));
    let hole = |hole: usize| GraphHole {
        name: hole.to_string(),
        point: [hole as f64, (hole * hole % 5) as f64],
    };
    Graph { holes: (0..holes).map(hole).collect(), lines, loops, ..Graph::default() }
}

/// A problem with any form of start and goal; about half can be solved.
pub fn problem(rng: &mut Rng, board: Arc<Board>) -> Problem {
    let vacancy = board.full().toggled(rng.usize(board.holes()));
    let scattered = |rng: &mut Rng, tenths: u8| {
        board.holes().filter(|_| rng.u8(..10) < tenths).collect::<Position>()
    };
    let start = if rng.bool() { vacancy } else { scattered(rng, 7) };
    let mut end = start;
    while let Some(jump) =
        rng.choice(board.legal_jumps(end).collect::<Vec<_>>()).filter(|_| rng.u8(..12) > 0)
    {
        end = end ^ jump.holes();
    }
    let goal = match rng.u8(..10) {
        0 => Pattern::STALEMATE,
        1 | 2 => Pattern::anywhere(rng.usize(..4)),
        3 => Pattern::anywhere(end.count()),
        4 => Pattern::exactly(board.complement(start)),
        5 => Pattern::exactly(scattered(rng, 2)),
        // A flip keeps the class, so these need a pagoda or a search.
        6 => Pattern::exactly(rng.choice(board.jumps()).map_or(end, |jump| end ^ jump.holes())),
        _ => Pattern::exactly(end),
    };
    let mut problem = Problem::new(board, start, goal);
    if rng.u8(..8) == 0 {
        problem.start = Start::AnyVacancy;
    }
    problem
}

pub fn lines(board: &Board) -> Vec<Line> {
    board.jumps().iter().map(|jump| [jump.from, jump.over, jump.to]).collect()
}

fn agrees_with_the_reference(problem: &Problem, seed: u64) {
    let (board, lines) = (&problem.board, lines(&problem.board));
    let mut reached: FxHashMap<u64, bool> = FxHashMap::default();
    let mut ends: Vec<(u32, Arrivals)> = Vec::new();
    for start in problem.starts() {
        explore(&lines, start.word(0), &mut |position, how| {
            let met = problem.goal.is_met(board, Position::from_words(&[position]));
            reached.insert(position, met);
            ends.extend(met.then_some((start.count() as u32 - position.count_ones(), how)));
        });
    }
    let expected = if ends.is_empty() { "impossible" } else { "solvable" };
    assert_eq!(solve(problem, &budget()).word(), expected, "seed {seed}");
    assert_eq!(decide(problem, &budget()).word(), expected, "seed {seed}");
    if let (Start::Pegs(start), Some(goal)) = (problem.start, problem.goal.position()) {
        assert_eq!(
            is_solvable(&lines, start.word(0), goal.word(0)),
            !ends.is_empty(),
            "seed {seed}"
        );
    }
    let solutions: u128 = ends.iter().map(|(_, how)| how.ways).sum();
    assert_eq!(count(problem, &budget()), Ok(solutions.into()), "seed {seed}");

    let best = optimize(problem, Objective::Moves, &budget());
    let fewest = best
        .verdict
        .solution()
        .filter(|_| best.is_proved())
        .map(|solution| solution.moves() as u32);
    assert_eq!(fewest, ends.iter().map(|(_, how)| how.moves).min(), "seed {seed}");
    let best = optimize(problem, Objective::Jumps, &budget());
    let fewest = best
        .verdict
        .solution()
        .filter(|_| best.is_proved())
        .map(|solution| solution.jumps.len() as u32);
    assert_eq!(fewest, ends.iter().map(|(jumps, _)| *jumps).min(), "seed {seed}");

    let mut levels = vec![Vec::new(); board.holes().len() + 1];
    reached.keys().for_each(|&bits| levels[bits.count_ones() as usize].push(bits));
    let by_pegs = levels.concat();
    let winning = Winning::find(problem, &budget()).unwrap();
    for &bits in &by_pegs {
        let position = Position::from_words(&[bits]);
        let wins = reached[&bits]
            || board.legal_jumps(position).any(|jump| reached[&position.after(&[jump]).word(0)]);
        reached.insert(bits, wins);
        assert_eq!(winning.contains(position), Ok(wins), "seed {seed}");
    }
    let sum =
        |tallies: &[Tally]| tallies.iter().map(|tally| tally.positions as usize).sum::<usize>();
    assert_eq!(
        sum(winning.by_depth()),
        reached.values().filter(|wins| **wins).count(),
        "seed {seed}"
    );
    assert_eq!(winning.solutions(&budget()), Ok(solutions.into()), "seed {seed}");
    let floor = problem.goal.survivors().unwrap_or(0).min(problem.starts()[0].count());
    let in_play = by_pegs.iter().filter(|position| position.count_ones() as usize >= floor).count();
    let reachable = reachable(problem, &budget()).unwrap();
    assert_eq!(sum(&reachable), in_play, "seed {seed}");

    let group: Vec<_> = problem.symmetries().collect();
    let orbits = |wanted: &dyn Fn(u64) -> bool| {
        let (mut seen, mut orbits) = (FxHashSet::default(), 0);
        for &bits in &by_pegs {
            if wanted(bits) && !seen.contains(&bits) {
                let position = Position::from_words(&[bits]);
                seen.extend(group.iter().map(|symmetry| symmetry.position(position).word(0)));
                orbits += 1;
            }
        }
        Some(orbits)
    };
    if !board.knows_every_symmetry() {
        return assert_eq!(reachable[0].distinct, None);
    }
    let distinct =
        |tallies: &[Tally]| tallies.iter().map(|tally| tally.distinct).sum::<Option<u64>>();
    assert_eq!(distinct(winning.by_depth()), orbits(&|bits| reached[&bits]), "seed {seed}");
    assert_eq!(
        distinct(&reachable),
        orbits(&|bits| bits.count_ones() as usize >= floor),
        "seed {seed}"
    );
}

#[test]
fn boards_with_many_symmetries_agree_with_the_reference() {
    let boards =
        [(rings(2, 5), 200), (rings(3, 3), 1296), (torus(3), 72), (star(4), 384), (star(5), 3840)];
    for (board, symmetries) in boards {
        assert_eq!((board.symmetries().len(), board.knows_every_symmetry()), (symmetries, true));
        for seed in 0..30 {
            agrees_with_the_reference(&problem(&mut Rng::with_seed(seed), board.clone()), seed);
        }
    }
    let unlisted = star(6);
    assert!(!unlisted.knows_every_symmetry());
    for seed in 0..30 {
        agrees_with_the_reference(&problem(&mut Rng::with_seed(seed), unlisted.clone()), seed);
    }
}

#[test]
fn every_symmetry_of_the_largest_regular_boards_is_found() {
    for (board, symmetries) in [(rings(1, 25), 50), (rings(1, 512), 1024), (torus(12), 1152)] {
        assert_eq!((board.symmetries().len(), board.knows_every_symmetry()), (symmetries, true));
    }
}

/// On small graphs every order of the holes can be tried.
#[test]
fn a_graphs_symmetries_are_all_the_orders_that_keep_its_lines() {
    for seed in 0..60 {
        let board = Board::new(Layout::Graph(graph(&mut Rng::with_seed(seed), 6))).unwrap();
        let holes = board.holes().len();
        let images = |code: usize| -> Vec<usize> {
            (0..holes as u32).rev().map(|digit| code / holes.pow(digit) % holes).collect()
        };
        let lines: FxHashSet<Line> = lines(&board).into_iter().collect();
        let keeps = |images: &Vec<usize>| {
            Position::from_iter(images.iter().copied()).count() == holes
                && lines.iter().all(|line| lines.contains(&line.map(|hole| images[hole])))
        };
        let found = board
            .symmetries()
            .iter()
            .map(|it| Vec::from_iter(board.holes().map(|hole| it.hole(hole))));
        assert!(found.eq((0..holes.pow(holes as u32)).map(images).filter(keeps)), "seed {seed}");
    }
}

#[test]
fn small_boards_agree_with_the_reference() {
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let board = board(rng, 15);
        agrees_with_the_reference(&problem(rng, board), seed);
    }
}

/// Large enough for the bit set, the threads and the learned pagodas to take part.
#[test]
fn larger_boards_agree_with_the_reference() {
    for (seed, preset) in
        (0..16).zip(["rectangle-6x4", "triangle-6", "hexagon-3", "rectangle-7x3"].iter().cycle())
    {
        let board = Arc::new(Board::preset(preset).unwrap());
        let problem = problem(&mut Rng::with_seed(seed), board);
        if problem.start != Start::AnyVacancy {
            agrees_with_the_reference(&problem, seed);
        }
    }
}

/// The same few pegs on boards of one, two and eight words must have the same games.
#[test]
fn wide_boards_agree_with_narrow_ones() {
    for seed in 0..30 {
        let answers = [8, 11, 20].map(|side| {
            let rng = &mut Rng::with_seed(seed);
            let board = Arc::new(Board::preset(&format!("square-{side}")).unwrap());
            // In the last corner, and too few to travel to the smallest board's far edges.
            let corner = |index: usize| side * side - 1 - index / 3 * side - index % 3;
            let start = (0..9).filter(|_| rng.u8(..4) > 0).map(corner).collect();
            let problem = Problem::new(board, start, Pattern::anywhere(1 + seed as usize % 2));
            let moves = optimize(&problem, Objective::Moves, &budget())
                .verdict
                .solution()
                .map(|solution| solution.moves());
            (count(&problem, &budget()), moves)
        });
        assert!(answers.iter().all(|answer| *answer == answers[0]), "seed {seed}: {answers:?}");
    }
}
