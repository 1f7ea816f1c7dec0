//! The lists in Martin Gardner's column of June 1962.

use super::*;
use pegstudio_engine::rules::Feats;

const LATIN_CROSS: &str = "35 43 44 45 46 55";
const FIREPLACE: &str = "34 35 36 37 45 46 47 54 55 56 57";

/// The moves and the feats of a list that must solve `problem`.
fn solves(text: &str, problem: &Problem) -> (usize, Feats) {
    let reading = read(text, problem);
    assert_eq!(reading.error, None);
    assert!(reading.replay.solved);
    (reading.replay.moves, Feats::of(&reading.jumps()))
}

fn ending_with(list: &str) -> Problem {
    Problem { goal: Pattern::exactly(pegs(&central_game(), list)), ..central_game() }
}

#[test]
fn the_latin_cross() {
    let central = central_game();
    let problem = Problem::new(central.board.clone(), pegs(&central, LATIN_CROSS), central.goal);
    assert_eq!(solves("45-25, 43-45, 55-35, 25-45, 46-44.", &problem).0, 5);
}

#[test]
fn bergholts_eighteen_moves() {
    let problem = central_game();
    assert_eq!(solves(BERGHOLT, &problem).0, 18);
    assert_eq!(names_of(&problem).write(&read(BERGHOLT, &problem).jumps()), BERGHOLT);
}

#[test]
fn his_seventeen_moves_keep_a_ball_on_the_watch() {
    let mut problem = ending_with("14");
    problem.rules.watch = names_of(&problem).find("36");
    let (moves, feats) = solves(&BERGHOLT.replace(", 24-44", "-14"), &problem);
    assert_eq!((moves, feats.closing_sweep), (17, 6));
}

#[test]
fn the_fireplace() {
    let text = "42-44, 63-43, 44-42, 51-53, 41-43-63, 73-53, 75-73, 65-63, 54-52, 73-53, 52-54, \
        23-43, 31-33, 43-23, 13-33, 15-13, 25-23, 34-32, 13-33, 32-34.";
    assert_eq!(solves(text, &ending_with(FIREPLACE)).0, 20);
}

#[test]
fn the_six_ball_sweep() {
    let text = "46-44, 65-45, 57-55, 37-57, 54-56, 57-55, 52-54, 73-53, 75-73, 43-63, 73-53, 23-43, \
        31-33, 51-31, 34-32, 31-33, 36-34, 15-35, 13-15, 45-25, 15-35, 43-63-65-45-25-23-43, 44-64, \
        42-44, 34-54, 64-44.";
    assert_eq!(solves(text, &central_game()).1.longest_chain, 6);
}

#[test]
fn the_jabberwocky_in_two_columns_however_they_are_copied() {
    let left = ["15-35", "34-36", "14-34", "33-35", "36-34", "31-33", "34-32", "13-33"];
    let right = ["75-55", "54-56", "74-54", "53-55", "56-54", "51-53", "54-52", "73-53"];
    let rows = |gap: &str| -> String {
        left.iter().zip(right).map(|(left, right)| format!("{left}{gap}{right}\n")).collect()
    };
    let by_column = [left, right].concat().join("\n");
    for pairs in [rows("    "), rows("\t"), rows(" | "), rows("  ").replace('-', " to "), by_column]
    {
        let text = format!(
            "46-44, 65-45, 57-55, 45-65, 25-45, 44-46, 47-45, 37-35, 45-25; then\n{pairs}\n\
            then 43-63, 33-31-51-53, 63-43, 42-44."
        );
        assert_eq!(solves(&text, &central_game()).0, 29);
    }
}

#[test]
fn the_quickest_stalemate() {
    let problem = Problem { goal: Pattern::STALEMATE, ..central_game() };
    assert_eq!(solves("46-44, 43-45, 41-43, 24-44, 54-34, 74-54.", &problem).0, 6);
}
