//! Each finder and each bound by itself, against a list of every game. Together the complete
//! searches would settle such small problems before the others had a turn.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use pegstudio_engine::rules::{
    Board, Grid, Layout, Pattern, Position, Problem, Shape, Solution, Start,
};
use pegstudio_engine::search::{Budget, Limits, Objective, Optimum, optimize};
use pegstudio_engine::testing::internals::{
    Approach, ArmyBeam, CROWDINGS, Coverage, Prices, Reacher, Task, list_stalemates,
    quickest_by_beam, try_listed_sweeps, try_stalemates, without_rules,
};
use pegstudio_engine::testing::pattern_games::{wide_problem, winning_games};
use pegstudio_engine::testing::whole_games::{rings, small_problem, solutions, torus};

const APPROACHES: [Approach; 2] = [Approach::Together, Approach::OneByOne];

fn budget() -> Budget {
    Budget::new(Limits { time: Duration::MAX, threads: 1, ..Limits::default() })
}

fn grid(grid: Grid, [width, height]: [usize; 2], diagonals: bool) -> Arc<Board> {
    let shape = Shape { diagonals, ..Shape::carved(grid, [width, height, 1], |_| true) };
    Arc::new(Board::new(Layout::Shape(shape)).unwrap())
}

fn from_any_vacancy(preset: &str, goal: Pattern) -> Problem {
    let board = Arc::new(Board::preset(preset).unwrap());
    Problem { start: Start::AnyVacancy, ..Problem::new(board, Position::EMPTY, goal) }
}

/// Small problems with all their solutions. Some have diagonals, where two lines pass over one
/// hole, and some have odd loops, where a peg can land on a hole that it has passed over.
fn solvable_problems(count: u64) -> impl Iterator<Item = (u64, Problem, Vec<Solution>)> {
    let unusual = [grid(Grid::Square, [4, 3], true), torus(3), rings(1, 9)];
    (0..count).filter_map(move |seed| {
        let rng = &mut Rng::with_seed(seed);
        let mut problem = small_problem(6, rng);
        if seed % 3 == 0 {
            let board = rng.choice(&unusual).unwrap().clone();
            let start = rng.choose_multiple(board.holes(), 6).into_iter().collect();
            problem = Problem::new(board, start, Pattern::anywhere(rng.usize(1..3)));
        }
        let games: Vec<Solution> = solutions(&problem).into_iter().map(|it| it.game).collect();
        (!games.is_empty()).then_some((seed, problem, games))
    })
}

#[test]
fn listed_sweeps_find_the_longest_and_never_rule_it_out() {
    let (mut improved, mut proved) = (0, 0);
    for (seed, problem, games) in solvable_problems(300) {
        let (budget, sweep) =
            (&budget(), |it: &&Solution| Objective::Sweep.measure(&problem.board, it));
        let (worst, longest) =
            (games.iter().min_by_key(sweep), games.iter().map(|it| sweep(&it)).max());
        let mut optimum = Optimum::among(&problem, Objective::Sweep, worst.cloned());
        let (free, first) = (without_rules(&optimum), optimum.best());
        let task = Task::new(&free, free.starts(), budget).unwrap();
        let (reacher, approach) = (Reacher::new(&task, budget), APPROACHES[seed as usize % 2]);
        for _ in 0..3 {
            let bound = try_listed_sweeps(&reacher, approach, 0, &mut optimum, 16, budget).unwrap();
            assert!(bound.is_none() || bound >= longest, "seed {seed}");
            bound.into_iter().for_each(|bound| optimum.tighten(bound));
        }
        assert!(games.contains(optimum.solution().unwrap()), "seed {seed}");
        improved += usize::from(optimum.best() > first);
        proved += usize::from(optimum.is_proved());
    }
    assert!(improved > 30 && proved > 100, "{improved} {proved}");
}

#[test]
fn every_stalemate_is_listed_up_to_symmetry() {
    let mut listed_in_all = 0;
    for preset in ["triangle-4", "rectangle-4x3", "peace"] {
        for full in [Position::EMPTY, Position::lone(1)] {
            let (mut problem, budget) = (from_any_vacancy(preset, Pattern::STALEMATE), &budget());
            let board = problem.board.clone();
            problem.goal = problem.goal.with_holes(&board, full, board.full());
            let task = Task::new(&problem, problem.starts(), budget).unwrap();
            let classes = pegstudio_engine::theory::Classes::of(&board);
            for pegs in 2..board.holes().len() {
                let (listed, listing) = list_stalemates(&task, pegs, usize::MAX, budget).unwrap();
                let images =
                    task.group.iter().flat_map(|by| listed.iter().map(|&it| by.position(it)));
                let images: Vec<Position> = images.collect();
                for position in Pattern::anywhere(pegs).placings(&board) {
                    let is_wanted = problem.goal.is_met(&board, position)
                        && task.starts.iter().any(|&start| classes.equivalent(start, position));
                    assert_eq!(images.contains(&position), is_wanted, "{preset} {position:?}");
                }
                assert_eq!(listing, Coverage::Whole);
                listed_in_all += listed.len();
            }
        }
    }
    assert!(listed_in_all > 100, "{listed_in_all}");
}

#[test]
fn the_beam_and_the_listed_stalemates_agree_with_the_complete_search() {
    let board = Arc::new(Board::preset("triangle-5").unwrap());
    let mut proved = 0;
    for vacancy in [0, 1, 3, 4] {
        let problem =
            &Problem::new(board.clone(), board.full().toggled(vacancy), Pattern::STALEMATE);
        let (budget, starts) = (&budget(), problem.starts());
        let quickest = optimize(problem, Objective::Jumps, budget).best();
        let game = quickest_by_beam(problem, &starts, usize::MAX, 4096, budget).unwrap();
        assert_eq!(game.filter(|it| problem.is_solved_by(it)).map(|it| it.jumps.len()), quickest);

        let task = Task::new(problem, starts, budget).unwrap();
        for approach in APPROACHES {
            let mut optimum = Optimum::unknown(problem, Objective::Jumps);
            for _ in board.holes() {
                try_stalemates(&Reacher::new(&task, budget), approach, &mut optimum, 64, budget)
                    .unwrap();
            }
            assert!(Some(optimum.bound.value()) <= quickest, "{vacancy} {approach:?}");
            proved += usize::from(optimum.is_proved());
        }
    }
    assert!(proved >= 2, "{proved}");
}

#[test]
fn no_army_is_smaller_than_its_prices_say_whatever_the_rents() {
    let (mut bounded, mut met) = (0, 0);
    for seed in 0..600 {
        let (rng, budget) = (&mut Rng::with_seed(seed), &budget());
        let problem = wide_problem(6, rng);
        let Some(best) =
            Prices::best(&problem, budget).unwrap().filter(|_| problem.start.is_open())
        else {
            continue;
        };
        let Some(fewest) = winning_games(&problem).iter().map(|it| it.start.count()).min() else {
            continue;
        };
        let rents = best.rents.iter().map(|rent| rent + rng.i64(0..1 << 15)).collect();
        let other = Prices::with_rents(&problem.board, best.start, best.goal, rents);
        assert!(best.fewest_pegs().max(other.fewest_pegs()) <= fewest, "seed {seed}");
        (bounded, met) = (bounded + 1, met + usize::from(best.fewest_pegs() == fewest));

        let beam = ArmyBeam::new(&problem.board, &best, budget).unwrap();
        if let Some(game) = beam.search(8, CROWDINGS[0], budget).unwrap() {
            let end = game.jumps.iter().try_fold(game.start, |at, jump| jump.play(at));
            assert!(end.is_some_and(|end| best.goal.without(end).is_empty()), "seed {seed}");
        }
    }
    assert!(bounded > 30 && met > 10, "{bounded} {met}");
}

#[test]
fn the_published_armies_are_found_with_diagonals_and_on_the_triangular_grid() {
    let armies = [(Grid::Square, [15, 12], 6, 23), (Grid::Triangular, [19, 12], 5, 17)];
    for (kind, size @ [width, _], rows, pegs) in armies {
        let (board, budget) = (grid(kind, size, kind == Grid::Square), &budget());
        let camp = board.holes().skip(width * rows).collect();
        let goal = Pattern::new(&board, Position::lone(7), board.full());
        let start = Start::Open(Pattern::new(&board, Position::EMPTY, camp));
        let problem = Problem { start, ..Problem::new(board.clone(), Position::EMPTY, goal) };
        let prices = Prices::best(&problem, budget).unwrap().unwrap();
        let beam = ArmyBeam::new(&board, &prices, budget).unwrap();
        let game = beam.search(512, CROWDINGS[0], budget).unwrap().unwrap();
        assert!(problem.is_solved_by(&game) && prices.fewest_pegs() <= pegs);
        assert_eq!(game.start.count(), pegs);
    }
}

#[test]
fn the_longest_sweep_of_the_9x9_and_the_quickest_stalemate_of_the_8x8_are_proved() {
    let sweep = (from_any_vacancy("square-9", Pattern::anywhere(1)), Objective::Sweep, 34);
    let stalemate = (from_any_vacancy("square-8", Pattern::STALEMATE), Objective::Jumps, 15);
    for (problem, objective, best) in [sweep, stalemate] {
        let optimum = optimize(&problem, objective, &budget());
        assert_eq!((optimum.best(), optimum.is_proved()), (Some(best), true));
    }
}
