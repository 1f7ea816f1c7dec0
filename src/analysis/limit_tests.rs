//! Every question, on awkward boards, under a tiny budget of work and memory.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use pegstudio_engine::testing::whole_games::{graph, rings, star};

use super::{
    EditLimits, Request, endings, generate, list_solutions, nearest, rate, survey, survey_list,
    what_if,
};
use crate::notation::Names;
use crate::rules::{Board, Grid, Layout, Pattern, Position, Problem, Rules, Shape, Start};
use crate::search::{self, Budget, Coach, Limits, Objective, Winning};

const MEMORY: usize = 16 << 20;
/// Checks of the budget: enough for each search to build its tables and take some steps.
const WORK: isize = 300;

fn awkward_problems() -> Vec<(&'static str, Problem)> {
    let rng = &mut Rng::with_seed(1);
    let preset = |name| Arc::new(Board::preset(name).unwrap());
    let opening =
        |board: Arc<Board>, goal| Problem::new(board.clone(), board.full().toggled(0), goal);
    let any = |board, goal| Problem { start: Start::AnyVacancy, ..opening(board, goal) };
    let hub = (1..33).flat_map(|over| (33..97).map(move |to| vec![0, over, to])).collect();
    let sparse = (0..300).map(|_| rng.choose_multiple(0..512, 3)).collect();
    let mut diagonal = Shape::carved(Grid::Square, [9, 9, 1], |_| true);
    diagonal.diagonals = true;
    let diagonal = Arc::new(Board::new(Layout::Shape(diagonal)).unwrap());
    let sweep = Problem {
        rules: Rules { sweep: Some(14), ..Rules::default() },
        ..opening(diagonal, Pattern::exactly(Position::lone(40)))
    };
    let half_full = (0..512).filter(|_| rng.bool()).collect();
    vec![
        ("box", any(preset("box-8x8x8"), Pattern::anywhere(2))),
        ("sparse", any(graph(512, sparse, vec![]), Pattern::anywhere(400))),
        ("hub", opening(graph(97, hub, vec![]), Pattern::anywhere(90))),
        ("sweep", sweep),
        ("half full", Problem::new(preset("rectangle-32x16"), half_full, Pattern::STALEMATE)),
        ("ring", any(rings(1, 200), Pattern::anywhere(120))),
        ("star", any(star(40), Pattern::STALEMATE)),
        ("four survivors", any(preset("french"), Pattern::anywhere(4))),
    ]
}

type Question = fn(&Problem, &Budget);

const QUESTIONS: [(&str, Question); 16] = [
    ("solve", |problem, budget| _ = search::solve(problem, budget)),
    ("shortest", |problem, budget| _ = search::optimize(problem, search::Objective::Moves, budget)),
    ("quickest", |problem, budget| _ = search::optimize(problem, search::Objective::Jumps, budget)),
    ("sweep", |problem, budget| _ = search::optimize(problem, search::Objective::Sweep, budget)),
    ("chain", |problem, budget| _ = search::optimize(problem, search::Objective::Chain, budget)),
    ("symmetric", |problem, budget| {
        _ = search::optimize(problem, search::Objective::LoneJumps, budget)
    }),
    ("count", |problem, budget| _ = search::count(problem, budget)),
    ("positions", |problem, budget| {
        _ = Winning::find(problem, budget).map(|winning| winning.chance(budget));
        _ = search::reachable(problem, budget);
    }),
    ("coach", |problem, budget| Coach::new(problem.clone()).study(&[], budget)),
    ("rate", |problem, budget| _ = rate(problem, budget, |_| {})),
    ("what if", |problem, budget| _ = what_if(problem, EditLimits::default(), budget, |_| {})),
    ("nearest", |problem, budget| _ = nearest(problem, EditLimits::default(), budget, |_| {})),
    ("every solution", |problem, budget| {
        _ = list_solutions(
            &search::optimize(problem, Objective::Any, budget),
            100,
            super::GameOrder::Shortest,
            budget,
        );
    }),
    ("endings", |problem, budget| _ = endings(problem, budget, |_| {})),
    ("survey", |Problem { board, .. }, budget| {
        let listed = survey_list(board, &Names::fitting(board, None), Default::default());
        _ = survey(&listed, Objective::Moves, |_, _| budget.clone());
    }),
    ("generate", |problem, budget| {
        let request = Request::new(problem.board.clone(), problem.start_of(&[]).count() - 2);
        _ = generate(&Request { goal: problem.goal, unique: true, ..request }, budget, |_| {});
    }),
];

/// A loop that does not see the budget shows as a test that does not end.
#[test]
fn every_question_keeps_to_a_tiny_budget() {
    let limits = Limits { time: Duration::MAX, memory: MEMORY, threads: 1 };
    let mut overruns = Vec::new();
    for (board, problem) in awkward_problems() {
        // They belong to the board, and not to a search.
        problem.board.symmetries();
        for (question, ask) in QUESTIONS {
            let budget = Budget::of_work(limits, WORK);
            let peak = allocation_counter::measure(|| ask(&problem, &budget)).bytes_max;
            if peak > MEMORY as u64 {
                overruns.push(format!("{question} on {board} took {peak} bytes"));
            }
        }
    }
    assert!(overruns.is_empty(), "{overruns:#?}");
}
