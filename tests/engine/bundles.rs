//! Counting with bundles, against counting with sorted levels.

use std::sync::Arc;

use pegstudio_engine::rules::{Board, Pattern, Position, Problem};
use pegstudio_engine::search::{Budget, Limits, Tally, Winning, reachable};
use pegstudio_engine::testing::internals::{Bits, BundledPlay, Direction::Forward, Tables};

/// These problems are too small for `Winning` and `reachable` to use bundles themselves.
#[test]
fn bundles_agree_with_sorted_levels() {
    let budget = &Budget::new(Limits { threads: 2, ..Limits::default() });
    let (rng, mut solvable) = (&mut fastrand::Rng::with_seed(1), 0);
    for name in ["triangle-5", "rectangle-4x4", "rectangle-6x3", "square-5", "english"] {
        let board = Arc::new(Board::preset(name).unwrap());
        for symmetry in board.symmetries() {
            // The start and the goal keep the symmetry where a game to such a goal turns up.
            let with_images =
                |pegs: Position| (0..4).fold(pegs, |all, _| all | symmetry.position(all));
            let holes = board.holes().len();
            let start = match holes {
                ..=18 => board.complement(with_images(Position::lone(rng.usize(..holes)))),
                _ => with_images(
                    (0..3)
                        .flat_map(|_| rng.choice(board.jumps()).unwrap().holes().pegs())
                        .collect(),
                ),
            };
            let mut end = start;
            for _ in 0..6 {
                end = end.after(rng.choice(Vec::from_iter(board.legal_jumps(end))).as_slice());
            }
            let mirror = board.complement(start);
            for goal in [end, with_images(end), mirror] {
                let problem = Problem::new(board.clone(), start, Pattern::exactly(goal));
                let (Ok(sorted), true) =
                    (Winning::find(&problem, budget), goal.count() < start.count())
                else {
                    continue;
                };
                solvable += usize::from(!sorted.by_depth().is_empty());
                compare(&problem, &sorted, budget);
            }
        }
    }
    assert!(solvable > 20, "{solvable}");
}

/// With little memory the children of a level are sent to their windows in several passes.
#[test]
fn little_memory_changes_no_level() {
    let board = Board::preset("english").unwrap();
    let (group, start) = (Vec::from_iter(board.symmetries()), board.full().toggled(16).word(0));
    let tally = |spare: usize| {
        let budget = &Budget::new(Limits { threads: 1, ..Limits::default() });
        let tables = Tables::new(&board, board.jumps(), &group, budget).unwrap();
        let play = BundledPlay::new(tables, &[start]).unwrap();
        let mut level = play.level_of(&[start], budget).unwrap();
        let _rest = budget.reserve(budget.memory() - spare).unwrap();
        for _ in 0..8 {
            level = play.step(Forward, &level, None, budget).unwrap();
        }
        play.tally(&level, budget).unwrap()
    };
    for spare in [900 << 10, 1 << 30] {
        assert_eq!(tally(spare), Tally { positions: 77_559, distinct: Some(9_751) });
    }
}

fn compare(problem: &Problem, sorted: &Winning, budget: &Budget) {
    let (board, group) = (&problem.board, Vec::from_iter(problem.symmetries()));
    let [start, goal] = [problem.starts()[0], problem.goal.full()].map(|it| it.word(0));
    let tables = Tables::new(board, board.jumps(), &group, budget).unwrap();
    let play = BundledPlay::new(tables, &[start, goal]).unwrap();
    let levels = play.winning(&[start], &[goal], budget).unwrap();
    assert_eq!(
        Vec::from_iter(levels.iter().map(|it| play.tally(it, budget).unwrap())),
        sorted.by_depth()
    );
    assert_eq!(play.total::<u128>(&levels, budget).map(Into::into), sorted.solutions(budget));
    let chance = sorted.chance(budget).unwrap();
    assert!((play.total::<f64>(&levels, budget).unwrap() - chance).abs() <= 1e-12 * chance);
    for jump in board.jumps() {
        let position = start.unpack() ^ jump.holes();
        assert_eq!(Ok(play.contains(&levels, position.word(0))), sorted.contains(position));
    }
    let mut level = play.level_of(&[start], budget).unwrap();
    for tally in reachable(problem, budget).unwrap() {
        assert_eq!(play.tally(&level, budget), Ok(tally));
        level = play.step(Forward, &level, None, budget).unwrap();
    }
}
