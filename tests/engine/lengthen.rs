//! Lengthening a closing sweep, on its own.

use std::sync::Arc;
use std::time::Duration;

use pegstudio_engine::rules::{Board, Pattern, Position, Problem, Start};
use pegstudio_engine::search::{Budget, Limits, Objective, Optimum, solve};
use pegstudio_engine::testing::internals::{Reacher, Task, lengthening};

#[test]
fn changes_alone_come_near_the_longest_sweep_of_21_on_the_8x8() {
    let budget = &Budget::new(Limits { time: Duration::MAX, ..Limits::default() });
    let board = Arc::new(Board::preset("square-8").unwrap());
    let fixed = Problem::new(board, Position::EMPTY, Pattern::anywhere(1));
    let problem = Problem { start: Start::AnyVacancy, ..fixed };
    let task = Task::new(&problem, problem.starts(), budget).unwrap();
    let mut optimum = Optimum::new(&problem, Objective::Sweep, solve(&problem, budget));
    optimum.tighten(21);
    let reacher = Reacher::new(&task, budget);
    let mut take_turn = lengthening(&reacher, budget);
    for _ in 0..8 {
        take_turn(&mut optimum, 1).unwrap();
    }
    assert!(problem.is_solved_by(optimum.solution().unwrap()));
    assert!(optimum.best() >= Some(15), "{:?}", optimum.best());
}
