//! Every answer is compared with a list of all the games.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use pegstudio_engine::testing::whole_games::{
    WholeGame, rings, small_problem, solutions, star, whole_games,
};

use super::grade::{sampled_chance, sampled_solutions};
use super::*;
use crate::rules::{Board, Feats, Jump, Pattern, Position, Problem, Rules};
use crate::search::{self, Budget, Limits, Sample, Stop, single_vacancy};

fn budget() -> Budget {
    Budget::new(Limits { threads: 1, time: Duration::from_secs(600), ..Limits::default() })
}

fn board(name: &str) -> Arc<Board> {
    Arc::new(Board::preset(name).unwrap())
}

fn sorted(jumps: impl Iterator<Item = Jump>) -> Vec<Jump> {
    let mut jumps: Vec<Jump> = jumps.collect();
    jumps.sort();
    jumps
}

fn is_unique(problem: &Problem) -> bool {
    let least_image = |WholeGame { game, .. }: &WholeGame| {
        let images = problem.symmetries();
        images.map(|turn| sorted(game.jumps.iter().map(|&jump| turn.jump(jump)))).min()
    };
    solutions(problem).iter().map(least_image).collect::<BTreeSet<_>>().len() == 1
}

/// The positions of `games` after each number of jumps.
fn counts_by_depth(games: &[WholeGame]) -> Vec<u64> {
    let mut levels: Vec<BTreeSet<Position>> = Vec::new();
    for WholeGame { game, .. } in games {
        levels.resize(levels.len().max(game.jumps.len() + 1), BTreeSet::new());
        let mut position = game.start;
        levels[0].insert(position);
        for (level, jump) in levels[1..].iter_mut().zip(&game.jumps) {
            position = position ^ jump.holes();
            level.insert(position);
        }
    }
    levels.iter().map(|level| level.len() as u64).collect()
}

#[test]
fn every_measure_matches_brute_force() {
    let (mut rng, mut solvable) = (Rng::with_seed(1), 0);
    for _ in 0..250 {
        let problem = small_problem(7, &mut rng);
        let (rating, won) = (rate(&problem, &budget(), |_| {}), solutions(&problem));
        let games = || won.iter().map(|at| &at.game);
        let multisets: BTreeSet<_> =
            games().map(|game| sorted(game.jumps.iter().copied())).collect();
        let openings: BTreeSet<_> = games().filter_map(|game| game.jumps.first()).collect();
        let exactly = |figure: Option<usize>| figure.map_or(Measure::None, Measure::Exact);
        let sweeps = games().map(|game| Feats::of(&game.jumps).closing_sweep);
        let chance: f64 = won.iter().map(|at| at.chance).sum();

        assert_eq!(rating.solutions, Measure::Exact(won.len().into()), "{problem:?}");
        assert_eq!(rating.distinct, Measure::Exact(multisets.len()), "{problem:?}");
        assert_eq!(rating.unique, Some(is_unique(&problem)));
        assert_eq!(rating.fewest_moves, exactly(games().map(|game| game.moves()).min()));
        assert_eq!(rating.longest_sweep, exactly(sweeps.max()));
        assert_eq!(rating.winning_first_jumps, Measure::Exact(openings.len()));
        assert!((rating.chance.exact().unwrap() - chance).abs() < 1e-9);
        let planning = games().map(|game| game.jumps.len().saturating_sub(3).max(1)).min();
        assert_eq!(rating.grade.exact().map(|grade| grade.planning), planning);
        assert_eq!(rating.symmetry.is_some(), problem.symmetries().count() > 1);

        let free = Problem { rules: Rules::default(), ..problem.clone() };
        if free.starts() == problem.starts() && problem.goal.survivors() <= Some(7) {
            let winning = counts_by_depth(&solutions(&free));
            let depth = |(jumps, all): (usize, u64)| {
                let winning = winning.get(jumps).copied().unwrap_or(0);
                Depth { winning, losing: Some(all - winning) }
            };
            let all = counts_by_depth(&whole_games(&free)).into_iter().enumerate();
            assert_eq!(rating.chart, all.map(depth).collect::<Vec<_>>(), "{problem:?}");
        }
        solvable += usize::from(!won.is_empty());
    }
    assert!(solvable > 100);
}

#[test]
fn a_rating_reads_as_words() {
    let triangle = board("triangle-5");
    let problem = Problem::new(triangle.clone(), triangle.full().toggled(0), Pattern::anywhere(1));
    let mut reports = Vec::new();
    let rating = rate(&problem, &budget(), |partial| reports.push(partial.clone()));
    let rows = facts(&rating);
    for row in [
        ("orders of play", "29,760"),
        ("fewest moves", "10"),
        ("key", "a3-a1 or its image, of 2 first jumps"),
        ("random play wins", "1 in 146"),
        ("grade", "medium 8.5"),
        ("symmetry", "left-right mirror"),
    ] {
        assert!(rows.contains(&(row.0.into(), row.1.into())), "{row:?} in {rows:?}");
    }
    assert_eq!(reports[0].different, Measure::AtLeast(2));
    assert_eq!(reports.last(), Some(&rating));

    let sample = Sample::take(&problem, 1 << 16, &budget());
    assert!((0.8..1.2).contains(&(sample.wins as f64 / sample.games as f64 * 146.0)));
    assert!((0.7..1.3).contains(&(sample.weight / sample.games as f64 / 29_760.0)));
}

#[test]
fn nothing_is_claimed_once_the_budget_is_gone() {
    let (problem, cancelled) = (single_vacancy(&board("english"), 16, 16), budget());
    cancelled.cancel();
    let rating = rate(&problem, &cancelled, |_| {});
    assert_eq!((rating.solutions, rating.grade), (Measure::Unknown, Measure::Unknown));
}

#[test]
fn a_ring_of_25_has_its_50_symmetries() {
    let problem =
        |pegs: &[usize], goal| Problem::new(rings(1, 25), pegs.iter().copied().collect(), goal);
    let mirrored = problem(&[1, 2, 23, 24], Pattern::exactly(Position::from_iter([3, 22])));
    let answer = search::optimize(&mirrored, search::Objective::LoneJumps, &budget());
    assert_eq!(
        (answer.grouped().map(|grouped| grouped.jumps), answer.is_proved()),
        (Some(0..2), true)
    );
    let reached = search::reachable(&mirrored, &budget()).unwrap();
    assert_eq!(reached.iter().map(|tally| tally.distinct).sum::<Option<u64>>(), Some(6));
    let rating = rate(&problem(&[24, 0, 1], Pattern::anywhere(2)), &budget(), |_| {});
    assert_eq!((rating.distinct, rating.unique), (Measure::Exact(2), Some(true)));
    assert!(search::survey_problems(&rings(1, 26)).iter().all(|&(vacancy, _)| vacancy == 0));
}

#[test]
fn nothing_is_claimed_from_symmetries_that_are_not_listed() {
    // Its two solutions are images under a swap of two lines, which the drawing does not show.
    let problem = Problem::new(star(6), Position::from_iter([0, 1, 2]), Pattern::anywhere(2));
    let rating = rate(&problem, &budget(), |_| {});
    assert_eq!((rating.distinct, rating.unique), (Measure::Exact(2), None));
    assert!(facts(&rating).contains(&("symmetry".into(), "unknown".into())));
    let answer = search::optimize(&problem, search::Objective::LoneJumps, &budget());
    assert!(!answer.is_proved() && answer.stop == Some(Stop::Symmetries));
}

#[test]
fn without_a_random_win_the_grade_is_a_floor() {
    // Its exact score is 26.5.
    let central = single_vacancy(&board("english"), 16, 16);
    let sample = Sample::take(&central, 1 << 10, &budget());
    assert_eq!(
        (sampled_chance(sample), sampled_solutions(sample)),
        (Measure::AtMost(1.0 / 128.0), None)
    );
    let grade = Grade::measure(sampled_chance(sample), 4, Measure::Unknown, Measure::Exact(31));
    assert_eq!(grade.to_string(), "at least expert 14.0");
}

/// Each measure of a rating, as its label and its words.
fn facts(rating: &Rating) -> Vec<(String, String)> {
    let blocks = crate::report::rating::measures(
        rating,
        &crate::notation::Names::fitting(&board("triangle-5"), None),
    );
    let Some(crate::report::Block::Facts(facts)) = blocks.iter().next() else { panic!("no facts") };
    facts.iter().map(|(label, value)| (label.clone(), value.to_string())).collect()
}
