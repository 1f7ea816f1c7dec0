//! Published and independently computed figures.

use pegstudio_engine::rules::{Feats, Pattern, Problem, Rules, Start};
use pegstudio_engine::search::{
    Objective, Optimum, Proof, Tally, Verdict, Winning, count, optimize, reachable, single_vacancy,
    solve, survey_problems,
};

use super::{Named, budget};

fn proved(best: Optimum) -> usize {
    assert!(best.is_proved(), "{best:?}");
    best.bound.value()
}

fn fewest_moves(problem: &Problem) -> usize {
    let best = optimize(problem, Objective::Moves, &budget());
    assert_eq!(best.verdict.solution().map(|solution| solution.moves()), Some(best.bound.value()));
    proved(best)
}

#[test]
fn gardners_six_figures() {
    let english = Named::new("english");
    for (pegs, solutions, moves) in [
        ("35 43 44 45 46 55", 2_u64, 5),
        ("24 34 42 43 44 45 46 54 64", 16, 6),
        ("34 35 36 37 45 46 47 54 55 56 57", 4, 8),
        ("13 23 33 43 53 63 73 24 34 44 54 64 35 45 55 46", 5_071_224, 8),
        ("47 36 46 56 25 35 45 55 65 44 43 32 42 52 31 41 51", 1_942_100, 9),
        (
            "47 36 46 56 25 35 45 55 65 14 24 34 54 64 74 23 33 43 53 63 32 42 52 41",
            51_986_959_602_344,
            8,
        ),
    ] {
        let problem = english.problem(pegs, "44");
        assert_eq!(
            (count(&problem, &budget()), fewest_moves(&problem)),
            (Ok(solutions.into()), moves),
            "{pegs}"
        );
    }
}

#[test]
fn the_central_game() {
    let central = Named::new("english").single("44", "44");
    let sum = |tallies: &[Tally]| {
        tallies
            .iter()
            .fold((0, 0), |sum, tally| (sum.0 + tally.positions, sum.1 + tally.distinct.unwrap()))
    };
    let winning = Winning::find(&central, &budget()).unwrap();
    assert_eq!(sum(winning.by_depth()).1, 1_679_072);
    assert_eq!(winning.solutions(&budget()), Ok(40_861_647_040_079_968_u64.into()));
    assert_eq!(sum(&reachable(&central, &budget()).unwrap()), (187_636_299, 23_475_688));
    assert_eq!(fewest_moves(&central), 18);
}

/// Checks a table of `vacancy finish:moves …` rows.
fn assert_fewest_moves(board: &Named, table: &[&str]) {
    for row in table {
        let (vacancy, finishes) = row.split_once(' ').unwrap();
        for (finish, moves) in finishes.split(' ').filter_map(|entry| entry.split_once(':')) {
            assert_eq!(
                fewest_moves(&board.single(vacancy, finish)).to_string(),
                moves,
                "{vacancy} to {finish}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_21_english_problems() {
    let table = [
        "13 13:16 43:16 46:17 73:16",
        "14 14:18 41:17 44:18 74:18",
        "23 23:16 53:15 56:16",
        "24 24:19 51:17 54:17",
        "33 33:15 63:16",
        "34 31:16 34:16 64:17",
        "44 14:17 44:18",
    ];
    assert_fewest_moves(&Named::new("english"), &table);
}

#[test]
fn the_triangle_of_side_five() {
    let triangle = Named::new("triangle-5");
    for (vacancy, solutions, moves) in
        [("a1", 29_760_u32, 10), ("a2", 14_880, 10), ("a3", 85_258, 9), ("b3", 1_550, 11)]
    {
        let problem = triangle.opening(vacancy, Pattern::anywhere(1));
        assert_eq!(
            (count(&problem, &budget()), fewest_moves(&problem)),
            (Ok(solutions.into()), moves),
            "{vacancy}"
        );
    }
    let table = [
        "a1 a1:10 a4:11 c5:10 d4:11",
        "a2 a2:11 a5:10 c3:10 d5:11",
        "a3 a3:9 b2:10 b5:10 c4:10 e5:9",
        "b3 c5:11",
    ];
    assert_fewest_moves(&triangle, &table);
}

fn fewest_from_any_vacancy(preset: &str) -> usize {
    fewest_moves(&Problem {
        start: Start::AnyVacancy,
        ..Named::new(preset).opening("a1", Pattern::anywhere(1))
    })
}

#[test]
fn the_shortest_games_on_the_triangles_of_sides_six_and_seven() {
    assert_eq!(["triangle-6", "triangle-7"].map(fewest_from_any_vacancy), [9, 12]);
}

#[test]
#[ignore = "slow"]
fn the_triangle_of_side_eight_takes_thirteen_moves_from_a2() {
    assert_eq!(fewest_moves(&Named::new("triangle-8").opening("a2", Pattern::anywhere(1))), 13);
}

/// How many of a board's problems are solvable, and how many impossible.
fn survey(preset: &str) -> (usize, usize) {
    let named = Named::new(preset);
    let problems = survey_problems(&named.board);
    let verdict =
        |(vacancy, finish)| solve(&single_vacancy(&named.board, vacancy, finish), &budget()).word();
    let verdicts: Vec<&str> = problems.into_iter().map(verdict).collect();
    let with = |word| verdicts.iter().filter(|&&verdict| verdict == word).count();
    (with("solvable"), with("impossible"))
}

#[test]
fn surveys() {
    for (preset, expected) in [
        ("english", (21, 0)),
        ("french", (10, 0)),
        ("wiegleb", (35, 1)),
        ("diamond-41", (4, 13)),
        ("square-6", (21, 0)),
        ("square-8", (18, 0)),
        ("square-9", (105, 0)),
        ("triangle-5", (12, 5)),
        ("triangle-6", (29, 0)),
        ("triangle-7", (27, 0)),
        ("triangle-8", (80, 0)),
    ] {
        assert_eq!(survey(preset), expected, "{preset}");
    }
}

#[test]
fn the_classes_refute_the_classic_impossibilities() {
    let (english, french) = (Named::new("english"), Named::new("french"));
    for problem in [
        english.single("44", "45"),
        english.opening("37 46", Pattern::anywhere(1)),
        french.opening("44", Pattern::anywhere(1)),
    ] {
        assert_eq!(solve(&problem, &budget()), Verdict::Impossible(Proof::Class));
    }
    assert_eq!(
        solve(&Named::new("square-3").opening("11", Pattern::anywhere(1)), &budget()).word(),
        "impossible"
    );
}

#[test]
fn the_longest_sweep_from_37_is_nine() {
    let best = optimize(
        &Named::new("english").opening("37", Pattern::anywhere(1)),
        Objective::Sweep,
        &budget(),
    );
    assert_eq!(Feats::of(&best.verdict.solution().unwrap().jumps).closing_sweep, 9);
    assert_eq!(proved(best), 9);
}

#[test]
fn the_quickest_stalemate_takes_six() {
    let stalemate = Named::new("english").opening("44", Pattern::STALEMATE);
    assert_eq!(
        (proved(optimize(&stalemate, Objective::Jumps, &budget())), fewest_moves(&stalemate)),
        (6, 6)
    );
}

#[test]
fn the_quickest_stalemate_with_a_ball_on_the_watch_takes_eight() {
    let triangle = Named::new("triangle-5");
    let rules = Rules { watch: Some(triangle.hole("a2")), ..Rules::default() };
    let stalemate = Problem { rules, ..triangle.opening("a1", Pattern::STALEMATE) };
    assert_eq!(proved(optimize(&stalemate, Objective::Jumps, &budget())), 8);
}

#[test]
fn a_ball_on_the_watch_and_a_dead_ball() {
    let english = Named::new("english");
    let rules = Rules { watch: Some(english.hole("36")), max_moves: Some(17), ..Rules::default() };
    let verdict = solve(&Problem { rules: rules.clone(), ..english.single("44", "14") }, &budget());
    assert_eq!(
        verdict.solution().map(|game| (game.moves(), Feats::of(&game.jumps).watch)),
        Some((17, rules.watch))
    );
    let rules = Rules { dead: Some(english.hole("44")), ..Rules::default() };
    let verdict = solve(&Problem { rules: rules.clone(), ..english.single("34", "34") }, &budget());
    assert_eq!(verdict.solution().map(|game| Feats::of(&game.jumps).dead), Some(rules.dead));
}

#[test]
fn carlsons_square_takes_sixteen_moves() {
    assert_eq!(fewest_moves(&Named::new("square-6").single("16", "16")), 16);
}

#[test]
fn the_peace_symbol_fails_only_from_2_and_3() {
    let peace = Named::new("peace");
    for vacancy in 1..=10 {
        let verdict = solve(&peace.opening(&vacancy.to_string(), Pattern::anywhere(1)), &budget());
        assert_eq!(
            verdict.word(),
            if matches!(vacancy, 2 | 3) { "impossible" } else { "solvable" },
            "{vacancy}"
        );
    }
}
