//! Every answer for a composer is compared with a list of all the games.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use pegstudio_engine::testing::pattern_games::{
    every_game, pattern_round, wide_problem, winning_games, wins,
};
use pegstudio_engine::testing::whole_games::star;

use super::*;
use crate::analysis::{Difficulty, Grade, Measure, rate};
use crate::rules::{Board, Feats, Jump, Motion, Pattern, Position, Problem, Rules, Solution};
use crate::search::{self, Budget, Limits, Objective, Stop};

fn budget() -> Budget {
    Budget::new(Limits { threads: 1, time: Duration::from_secs(600), ..Limits::default() })
}

fn board(name: &str) -> Arc<Board> {
    Arc::new(Board::preset(name).unwrap())
}

/// Gives `problem` some of Bergholt's rules, in any mix. One of its games keeps each of them.
fn with_mixed_rules(mut problem: Problem, rng: &mut Rng) -> Problem {
    let Some(game) = rng.choice(winning_games(&problem)) else { return problem };
    let (feats, rules) = (Feats::of(&game.jumps), &mut problem.rules);
    rules.watch = feats.watch.filter(|_| rng.bool());
    rules.dead = feats.dead.filter(|_| rng.bool());
    rules.sweep = Some(feats.closing_sweep).filter(|&sweep| sweep > 0 && rng.u8(..3) == 0);
    rules.max_moves = Some(game.moves()).filter(|_| rng.u8(..3) == 0);
    problem
}

/// Problems with every kind of start and goal, and every mix of rules.
fn problems(seed: u64, count: usize, pegs: usize) -> impl Iterator<Item = Problem> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |_| with_mixed_rules(wide_problem(pegs, &mut rng), &mut rng))
}

/// What a game has in common with all that are the same solution.
fn identity(problem: &Problem, game: &Solution) -> Vec<Jump> {
    let sorted = |turn: &crate::rules::Symmetry| {
        let mut jumps: Vec<Jump> = game.jumps.iter().map(|&jump| turn.jump(jump)).collect();
        jumps.sort();
        jumps
    };
    problem.symmetries().map(sorted).min().unwrap()
}

/// Each different solution, with the fewest moves in which it can be played.
fn different_solutions(problem: &Problem) -> BTreeMap<Vec<Jump>, usize> {
    let mut solutions = BTreeMap::new();
    for game in winning_games(problem) {
        let fewest = solutions.entry(identity(problem, &game)).or_insert(usize::MAX);
        *fewest = game.moves().min(*fewest);
    }
    solutions
}

fn listed(problem: &Problem, objective: Objective, limit: usize) -> SolutionList {
    list_solutions(
        &search::optimize(problem, objective, &budget()),
        limit,
        GameOrder::Shortest,
        &budget(),
    )
}

#[test]
fn the_lists_of_solutions_match_brute_force() {
    let mut several = 0;
    for problem in problems(1, 200, 6) {
        let all = different_solutions(&problem);
        let fewest = all.values().min();
        let shortest = all.iter().filter(|(_, moves)| Some(*moves) == fewest);
        let shortest: Vec<_> = shortest.map(|(jumps, _)| jumps.clone()).collect();
        for (objective, expected) in
            [(Objective::Any, all.keys().cloned().collect()), (Objective::Moves, shortest)]
        {
            let list = listed(&problem, objective, 1000);
            let mut found: Vec<_> = list.games.iter().map(|it| identity(&problem, it)).collect();
            found.sort();
            assert_eq!((found, list.is_complete()), (expected, true), "{problem:?}");
            assert!(list.games.iter().all(|game| wins(&problem, game)));
            if problem.start.position().is_some() {
                assert!(list.games.iter().all(|it| it.moves() == all[&identity(&problem, it)]));
            }
        }
        let two = listed(&problem, Objective::Any, 2);
        assert_eq!((two.games.len(), two.has_more), (all.len().min(2), all.len() > 2));
        several += usize::from(all.len() > 2);
    }
    assert!(several > 20, "{several}");
}

#[test]
fn the_small_triangle_has_its_known_numbers_of_solutions() {
    let triangle = board("triangle-5");
    let names = crate::notation::Names::fitting(&triangle, None);
    let hole = |name| names.find(name).unwrap();
    for (vacancy, finish, counts) in [
        ("a1", "a1", [4, 4]),
        ("a1", "c5", [22, 10]),
        ("a1", "a4", [6, 6]),
        ("a4", "a1", [6, 6]),
        ("a4", "c5", [23, 10]),
        ("a4", "a4", [2, 2]),
        ("c5", "a1", [22, 6]),
        ("c5", "b3", [2, 2]),
        ("c5", "c5", [26, 11]),
        ("c5", "a4", [23, 7]),
        ("b3", "c5", [2, 2]),
        ("d4", "a4", [4, 4]),
    ] {
        let problem = search::single_vacancy(&triangle, hole(vacancy), hole(finish));
        let count = |objective| listed(&problem, objective, 100).games.len();
        assert_eq!([Objective::Any, Objective::Moves].map(count), counts, "{vacancy} to {finish}");
    }
}

#[test]
fn keys_tries_and_only_ways_match_brute_force() {
    let (mut keys, mut stranded) = (0, 0);
    for problem in problems(2, 150, 6) {
        let games = winning_games(&problem);
        let next_jumps = |played: &[Jump]| -> BTreeSet<Jump> {
            let followers = games.iter().filter(|game| game.jumps.starts_with(played));
            followers.filter_map(|game| game.jumps.get(played.len()).copied()).collect()
        };
        let (winning, rating) = (next_jumps(&[]), rate(&problem, &budget(), |_| {}));
        let first = rating.opening;
        let kinds: BTreeSet<_> = winning
            .iter()
            .map(|&it| problem.symmetries().map(|turn| turn.jump(it)).min())
            .collect();
        assert_eq!(first.key, winning.first().copied().filter(|_| kinds.len() == 1), "{problem:?}");
        assert_eq!(rating.different, Measure::Exact(different_solutions(&problem).len()));
        let losing: BTreeSet<_> = first.tries.iter().map(|attempt| attempt.jump).collect();
        assert_eq!(losing, &BTreeSet::from_iter(problem.first_jumps()) - &winning);
        for Try { jump, fewest_pegs, refutation } in first.tries {
            assert!(refutation.is_some() && fewest_pegs.is_none() == problem.start.is_open());
            let Some(fewest) = fewest_pegs else { continue };
            let after = every_game(&problem.starting_on(problem.start_of(&[jump]) ^ jump.holes()));
            let least = after.iter().map(|game| game.end().count()).min().unwrap();
            assert_eq!(fewest.measure(), Measure::Exact(least), "{problem:?}");
            if let Some(Refutation::Stranded(hole)) = refutation {
                assert!(after.iter().all(|game| game.end().has(hole)));
                stranded += 1;
            }
        }
        keys += usize::from(first.key.is_some());

        let Some(game) = games.last() else { continue };
        let annotated = annotate(&problem, game.clone(), &budget());
        for (ply, choice) in annotated.choices.iter().enumerate() {
            let expected = Vec::from_iter(next_jumps(&game.jumps[..ply]));
            assert_eq!((&choice.winning, choice.undecided.len()), (&expected, 0), "{problem:?}");
        }
    }
    assert!(keys > 20 && stranded > 20, "{keys} {stranded}");
}

#[test]
fn the_nearest_starts_match_brute_force() {
    let (mut rng, mut far, mut none) = (Rng::with_seed(3), 0, 0);
    for _ in 0..60 {
        let board = board(rng.choice(["triangle-4", "peace", "rectangle-5x2"]).unwrap());
        let figure: Position = rng.choose_multiple(board.holes(), 6).into_iter().collect();
        let mut problem = Problem::new(board.clone(), figure, Pattern::ANY);
        let game = every_game(&problem).pop().unwrap();
        problem.goal = pattern_round(&board, game.end(), &mut rng);
        if rng.u8(..4) == 0 {
            let passed = figure.after(&game.jumps[..game.jumps.len() / 2]);
            problem.rules.through.push(pattern_round(&board, passed, &mut rng));
        }
        let problem = with_mixed_rules(problem, &mut rng);
        let keep: Position = board.holes().filter(|_| rng.u8(..4) == 0).collect();
        let symmetry = (rng.u8(..3) == 0).then_some(StartSymmetry::Any);

        let every_start = Pattern::ANY.placings(&board).filter(|&start| {
            ((start ^ figure) & keep).is_empty()
                && (symmetry.is_none() || board.symmetries()[1..].iter().any(|it| it.keeps(start)))
        });
        let is_unique = |start: &Position| {
            let solutions = different_solutions(&problem.starting_on(*start));
            solutions.len() == 1 && !solutions.contains_key(&Vec::new())
        };
        let starts: Vec<Position> = every_start.collect();
        let with = |changes| {
            let near = starts.iter().copied().filter(|&start| (start ^ figure).count() == changes);
            Some(near.filter(is_unique).collect::<BTreeSet<_>>()).filter(|it| !it.is_empty())
        };
        let expected = (0..=board.holes().len()).find_map(with).unwrap_or_default();

        let found = nearest(&problem, EditLimits { keep, symmetry }, &budget(), |_| {}).unwrap();
        let offered: BTreeSet<_> = found.starts.iter().map(|it| it.solution.start).collect();
        assert_eq!((offered, found.is_proved(), found.stop), (expected, true, None), "{problem:?}");
        far += usize::from(found.changes() > Some(1));
        none += usize::from(found.changes().is_none());
    }
    assert!(far > 5 && none > 0, "{far} {none}");
}

#[test]
fn a_figure_that_is_out_of_reach_still_gets_an_offer_that_is_not_called_nearest() {
    let problem = search::single_vacancy(&board("square-7"), 24, 24);
    let limits = Limits { time: Duration::MAX, threads: 1, ..Limits::default() };
    let found = nearest(&problem, EditLimits::default(), &Budget::of_work(limits, 1000), |_| {});
    let found = found.unwrap();
    assert!(found.changes().is_some() && !found.is_proved() && found.stop == Some(Stop::Time));
}

#[test]
fn what_if_ranks_exactly_the_edits_that_brute_force_finds() {
    let mut aims = Vec::new();
    for (number, problem) in problems(4, 60, 5).enumerate() {
        let symmetry = (number % 3 == 0).then_some(StartSymmetry::Any);
        let limits = EditLimits { symmetry, ..EditLimits::default() };
        let found = what_if(&problem, limits, &budget(), |_| {}).unwrap();
        let now = different_solutions(&problem).len();
        let aim = [Aim::Solvable, Aim::AlreadyUnique].get(now).copied().unwrap_or(Aim::Unique);
        let count = |edit: Edit| (different_solutions(&edit.apply(&problem)).len(), edit);
        let edits = Edit::all(&problem, limits).unwrap().into_iter().filter(|_| now != 1);
        let mut expected: Vec<_> = edits.map(count).collect();
        expected.retain(|&(left, _)| left > 0 && (now == 0 || left < now));
        expected.sort_by_key(|&(left, _)| left);
        let ranked = found.suggestions.iter().map(|it| (*it.solutions.exact().unwrap(), it.edit));
        assert_eq!((found.aim, ranked.collect()), (aim, expected), "{problem:?}");
        assert!(found.undecided.is_empty() && found.stop.is_none());
        for Suggestion { edit, solution, .. } in found.suggestions {
            assert!(wins(&edit.apply(&problem), &solution));
            aims.push(aim);
        }
    }
    assert!(aims.contains(&Aim::Solvable) && aims.contains(&Aim::Unique));
}

#[test]
fn an_edit_takes_rules_along_and_keeps_to_its_limits() {
    let mut problem = Problem::new(board("english"), Position::lone(9), Pattern::anywhere(3));
    problem.rules.watch = Some(9);
    let (removed, added) = (Position::lone(9), Position::lone(16));
    let edited = Edit { part: EditedPart::Start, removed, added }.apply(&problem);
    assert_eq!((edited.rules.watch, edited.starts()), (Some(16), vec![added]));
    assert_eq!(Edit::all(&problem, EditLimits::default()).unwrap().len(), 32 + 32);

    let symmetry = Some(StartSymmetry::Of(Motion::Mirror(90)));
    let edits = Edit::all(&problem, EditLimits { keep: added, symmetry }).unwrap();
    // The axis has five other empty holes, and there are 13 pairs beside it.
    assert_eq!(edits.len(), 5 + 5 + 13);
    assert!(edits.iter().all(|edit| edit.apply(&problem).symmetries().count() == 2));
}

#[test]
fn endings_and_their_measures_match_brute_force() {
    let mut of_several_pegs = 0;
    for problem in problems(5, 120, 6) {
        let found = endings(&problem, &budget(), |_| {});
        let games = every_game(&Problem { rules: Rules::default(), ..problem.clone() });
        let ends: BTreeSet<Position> = games.iter().map(Solution::end).collect();
        let lone = ends.iter().filter(|end| end.count() == 1).flat_map(|end| end.pegs());
        assert_eq!((found.reached(), found.undecided), (lone.collect(), Position::EMPTY));
        if problem.start.is_open() {
            continue;
        }
        let fewest = ends.iter().map(Position::count).min().unwrap();
        assert_eq!(found.fewest_pegs.measure(), Measure::Exact(fewest), "{problem:?}");
        let offered: BTreeSet<_> = found.endings.iter().map(|it| it.game.end()).collect();
        let expected = ends.into_iter().filter(|end| end.count() == fewest).collect();
        assert_eq!((offered, found.is_complete), (expected, true), "{problem:?}");
        for Ending { game, measures } in found.endings {
            let posed = Problem { goal: Pattern::exactly(game.end()), ..problem.clone() };
            let solutions = different_solutions(&posed);
            assert_eq!(measures.solutions, Measure::Exact(solutions.len()), "{posed:?}");
            // The shortest game is sought for only a moment, so a busy machine may give a bound.
            let fewest = solutions.values().min();
            assert!(measures.fewest_moves.exact().is_none_or(|moves| Some(moves) == fewest));
            if let Measure::Exact(grade) = measures.grade {
                assert_eq!(Grade::of(&posed, &budget()), Ok(Measure::Exact(grade)), "{posed:?}");
            }
        }
        of_several_pegs += usize::from(fewest > 1);
    }
    assert!(of_several_pegs > 20);
}

fn generated(request: &Request, budget: &Budget) -> (Vec<Generated>, Result<(), Shortfall>) {
    let mut puzzles = Vec::new();
    let outcome = generate(request, budget, |puzzle| puzzles.push(puzzle));
    (puzzles, outcome)
}

/// Whether a start that is not the goal meets the request, apart from its pegs and its grade.
fn meets(request: &Request, start: Position) -> bool {
    let problem = request.problem(start);
    let games = winning_games(&problem);
    let keys: BTreeSet<_> = games.iter().map(|game| game.jumps.first()).collect();
    !games.is_empty()
        && !request.goal.is_met(&request.board, start)
        && request.keep.without(start).is_empty()
        && (!request.unique || different_solutions(&problem).len() == 1)
        && request.key.is_none_or(|least| keys.len() == 1 && problem.first_jumps().len() >= least)
}

/// The puzzles of a request that can be met, once all that it promises is checked.
fn confirm(request: &Request) -> Vec<Generated> {
    let (puzzles, outcome) = generated(request, &budget());
    assert_eq!((outcome, puzzles.len()), (Ok(()), request.count), "{request:?}");
    let mut figures = BTreeSet::new();
    for Generated { problem, solution, grade, is_shortest } in &puzzles {
        assert_eq!(*problem, request.problem(solution.start));
        assert!(request.pegs.contains(&solution.start.count()) && meets(request, solution.start));
        let fewest = different_solutions(problem).into_values().min();
        assert!(wins(problem, solution) && *is_shortest && fewest == Some(solution.moves()));
        let difficulty = grade.exact().unwrap().difficulty;
        assert!(request.difficulty.is_none_or(|wanted| wanted == difficulty));
        let images = request.board.symmetries().iter().map(|turn| turn.position(solution.start));
        assert!(figures.insert(images.min()));
    }
    puzzles
}

fn scores(puzzles: &[Generated]) -> Vec<f64> {
    puzzles.iter().map(|puzzle| puzzle.grade.exact().unwrap().score).collect()
}

#[test]
fn generated_puzzles_are_graded_as_rate_grades_them() {
    let request = Request { count: 10, unique: true, ..Request::new(board("english"), 10) };
    for puzzle in confirm(&request) {
        assert_eq!(rate(&puzzle.problem, &budget(), |_| {}).grade, puzzle.grade);
    }
}

#[test]
fn requests_are_met_on_any_board_and_for_any_goal() {
    for name in ["english", "triangle-6", "hexagon-3", "box-3x3x3", "square-20"] {
        let plain = Request { count: 3, ..Request::new(board(name), 7) };
        let sweeping = Request { goal: Pattern::anywhere(1), sweep: Some(3), ..plain.clone() };
        confirm(&sweeping);
        confirm(&Request { unique: true, ..sweeping });
        for goal in [Pattern::anywhere(1), Pattern::anywhere(3), Pattern::STALEMATE] {
            confirm(&Request { goal, unique: true, ..plain.clone() });
        }
    }
    let english = board("english");
    let (arm, top) = (Position::from_iter([6, 13, 20]), Position::lone(1));
    for goal in [Pattern::new(&english, top, english.full()), Pattern::new(&english, top, arm)] {
        confirm(&Request { goal, count: 2, ..Request::new(english.clone(), 6) });
    }
}

#[test]
fn each_intent_can_be_asked_for() {
    let english = |pegs| Request::new(board("english"), pegs);
    for (level, pegs) in Difficulty::ALL.into_iter().zip([7, 9, 10, 11, 12]) {
        confirm(&Request { difficulty: Some(level), unique: true, ..english(pegs) });
    }
    for (name, pegs, motions) in [
        ("mirror", 10, &[Motion::Mirror(0), Motion::Mirror(90)][..]),
        ("diagonal", 10, &[Motion::Mirror(45), Motion::Mirror(135)]),
        ("rotation", 11, &[Motion::Rotation(180)]),
        ("full", 9, &[Motion::Rotation(90)]),
    ] {
        let puzzles = confirm(&Request { symmetry: Some(name.parse().unwrap()), ..english(pegs) });
        assert!(puzzles[0].problem.symmetries().any(|turn| motions.contains(&turn.motion)));
    }
    confirm(&Request { count: 3, keep: Position::from_iter([1, 13, 19]), ..english(10) });
    // No key of eight pegs hides among more than nine jumps.
    confirm(&Request { key: Some(9), ..english(8) });
    let too_many = Request { key: Some(10), ..english(8) };
    assert_eq!(generated(&too_many, &budget()).1, Err(Shortfall::Exhausted(8)));

    let set = confirm(&Request { pegs: 5..=9, count: 9, unique: true, ..english(0) });
    let sizes: Vec<_> = set.iter().map(|puzzle| puzzle.solution.start.count()).collect();
    assert!(scores(&set).is_sorted() && sizes.is_sorted() && (sizes[0], sizes[8]) == (5, 9));
}

#[test]
fn a_request_for_too_many_gives_all_that_exist() {
    let (triangle, mut rng, mut total) = (board("triangle-4"), Rng::with_seed(6), 0);
    let goals = [Pattern::anywhere(1), Pattern::exactly(Position::lone(1)), Pattern::STALEMATE];
    for _ in 0..40 {
        let pegs = rng.usize(5..8);
        let request = Request {
            count: 1000,
            goal: rng.choice(goals).unwrap(),
            unique: rng.bool(),
            key: rng.bool().then(|| rng.usize(1..4)),
            sweep: rng.bool().then_some(2),
            keep: triangle.holes().filter(|_| rng.u8(..8) == 0).collect(),
            ..Request::new(triangle.clone(), pegs)
        };
        let figure = |start| triangle.symmetries().iter().map(|turn| turn.position(start)).min();
        let starts = Pattern::anywhere(pegs).placings(&triangle);
        let expected: BTreeSet<_> = starts.filter(|&it| meets(&request, it)).map(figure).collect();
        let (puzzles, outcome) = generated(&request, &budget());
        let made: Vec<_> = puzzles.iter().map(|puzzle| figure(puzzle.solution.start)).collect();
        assert_eq!(
            (made.len(), BTreeSet::from_iter(made)),
            (expected.len(), expected),
            "{request:?}"
        );
        assert_eq!(outcome, Err(Shortfall::Exhausted(pegs)));
        total += puzzles.len();
    }
    assert!(total > 100, "{total}");
}

#[test]
fn the_hardest_of_a_small_kind_are_the_hardest_of_all() {
    let request = Request { count: 1000, ..Request::new(board("english"), 5) };
    let mut all = scores(&generated(&request, &budget()).0);
    all.sort_by(|one, other| other.total_cmp(one));
    assert_eq!(scores(&confirm(&Request { count: 3, hardest: true, ..request })), all[..3]);
}

#[test]
fn a_seed_gives_the_same_puzzles_whatever_the_threads_and_the_count() {
    let request =
        Request { count: 12, seed: 7, unique: true, ..Request::new(board("english"), 10) };
    let first = generated(&request, &budget()).0;
    let threaded = Budget::new(Limits { threads: 3, ..Limits::default() });
    assert_eq!(generated(&Request { count: 9, ..request.clone() }, &threaded).0, first[..9]);
    assert_ne!(generated(&Request { seed: 8, ..request }, &budget()).0, first);
}

#[test]
fn an_impossible_request_names_the_cause() {
    use Contradiction::*;
    let english = |pegs| Request::new(board("english"), pegs);
    let turning = |request| Request { symmetry: Some(StartSymmetry::QuarterTurn), ..request };
    let lone = |hole| Pattern::exactly(Position::lone(hole));
    for (request, cause) in [
        (english(33), FullBoard(33)),
        (english(1), TooFewPegs(1)),
        (Request { goal: Pattern::anywhere(0), ..english(5) }, EmptyGoal),
        (Request { sweep: Some(5), ..english(5) }, LongSweep(4)),
        (Request { keep: (0..6).collect(), ..english(5) }, TooManyKept(6)),
        (Request { goal: lone(18), ..Request::new(board("french"), 36) }, Class(36)),
        (turning(Request::new(board("triangle-5"), 6)), NoSymmetry),
        (turning(Request { goal: lone(9), ..english(8) }), SymmetryClass),
    ] {
        assert_eq!(generated(&request, &budget()), (vec![], Err(Shortfall::Impossible(cause))));
    }
    // The pegs that can end on 44 have no chain of three that ends there.
    let sweeping = Request { sweep: Some(3), ..english(20) };
    assert_eq!(generated(&sweeping, &budget()), (vec![], Err(Shortfall::Exhausted(20))));
}

#[test]
fn nothing_is_claimed_from_symmetries_that_are_not_listed() {
    // Its two solutions are images under a swap of two lines, which the drawing does not show.
    let problem = Problem::new(star(6), Position::from_iter([0, 1, 2]), Pattern::anywhere(2));
    assert_eq!(listed(&problem, Objective::Any, 10).stop, Some(Stop::Symmetries));
    let edits = what_if(&problem, EditLimits::default(), &budget(), |_| {}).unwrap();
    assert_eq!((edits.aim, edits.stop), (Aim::Unknown, Some(Stop::Symmetries)));
    assert!(!nearest(&problem, EditLimits::default(), &budget(), |_| {}).unwrap().is_proved());
    let request = Request { goal: Pattern::anywhere(1), ..Request::new(star(6), 2) };
    let request = Request { symmetry: Some(StartSymmetry::Mirror), ..request };
    assert_eq!(generated(&request, &budget()).1, Err(Shortfall::Stopped(Stop::Symmetries)));
}

#[test]
fn nothing_is_claimed_once_the_budget_is_gone() {
    let (problem, cancelled) = (search::single_vacancy(&board("english"), 16, 16), budget());
    cancelled.cancel();
    let edits = what_if(&problem, EditLimits::default(), &cancelled, |_| {}).unwrap();
    assert_eq!((edits.aim, edits.stop), (Aim::Unknown, Some(Stop::Cancelled)));
    let near = nearest(&problem, EditLimits::default(), &cancelled, |_| {}).unwrap();
    assert_eq!((near.is_proved(), near.stop), (false, Some(Stop::Cancelled)));
    let ends = endings(&problem, &cancelled, |_| {});
    assert_eq!((ends.undecided.count(), ends.fewest_pegs.measure().exact()), (5, None));
    let request = Request::new(problem.board, 9);
    assert_eq!(generated(&request, &cancelled).1, Err(Shortfall::Stopped(Stop::Cancelled)));
}
