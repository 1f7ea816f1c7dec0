//! Replaying, forwards and backwards, and turning a game.

use serde_json::{Value, json};

use crate::support::{Home, items, pipe, puzzle, run};

fn replayed(arguments: &str, code: i32) -> Value {
    run(&format!("replay {arguments} --json")).exits(code).json()["replays"][0].clone()
}

#[test]
fn a_solution_is_reported_with_its_feats() {
    let replay = replayed("bergholt-17", 0);
    let fields = ["legal", "solved", "moves", "jumps", "pegs", "error", "closing_sweep", "watch"];
    assert_eq!(
        json!(fields.map(|field| &replay[field])),
        json!([true, true, 17, 31, ["14"], null, 6, "36"])
    );
    run("replay dead-ball").says("The ball on 44 is a dead ball");
}

#[test]
fn an_illegal_an_unfinished_or_a_missing_list_exits_with_1() {
    let illegal = replayed("latin-cross --moves '45-25, 55-35'", 1);
    assert_eq!((&illegal["legal"], &illegal["jumps"]), (&json!(false), &json!(1)));
    assert_eq!(illegal["error"], "move 2, 55-35: 45 is empty");
    let unfinished = replayed("latin-cross --moves 45-25", 1);
    assert_eq!((&unfinished["legal"], &unfinished["solved"]), (&json!(true), &json!(false)));
    assert_eq!(run("replay centre-to-45 --json").exits(1).json(), json!({"replays": []}));
}

#[test]
fn an_error_in_a_file_has_its_line() {
    let home = Home::new();
    home.write("game.txt", "\u{feff}45-25\r\n55-35\r\n");
    home.run("replay latin-cross --moves-file game.txt")
        .exits(1)
        .says("game.txt, line 2, column 1");
    let stored = "solutions:\n  - moves: 46-44\n  - moves: 45-43\n";
    home.write("a.yaml", &(puzzle("english", "pegs: [45, 46]", "pegs: [44]") + stored));
    home.run("replay a.yaml").exits(1).says("Solved").says("a.yaml, line 6");
    home.run("replay a.yaml --solution 1").exits(0);
    home.run("replay a.yaml --solution 3").refuses("2 stored solutions");
}

#[test]
fn another_notation_is_suggested_and_read() {
    run("replay central-game --moves d2-d4").exits(1).says("--notation letters");
    assert_eq!(replayed("central-game --moves 5-17 --notation serial", 1)["legal"], true);
    assert_eq!(replayed("latin-cross --notation letters", 0)["pegs"], json!(["d4"]));
}

#[test]
fn symmetry_and_stalemate_are_announced() {
    let symmetric = &replayed("six-ball-sweep", 0)["symmetric"];
    assert!(
        items(symmetric).contains(&json!({"move": 21, "how": "left-right mirror"})),
        "{symmetric}"
    );
    run("replay central-game --moves '46-44 43-45 41-43 24-44 54-34 74-54'")
        .exits(1)
        .says("Stalemate: 26 pegs");
}

#[test]
fn unjumps_become_a_forward_solution() {
    let replay = replayed("latin-cross --unjump --moves '44-46, 45-25, 35-55, 45-43, 25-45'", 0);
    assert_eq!(replay["solution"], json!(["45-25", "43-45", "55-35", "25-45", "46-44"]));
    assert_eq!(replayed("latin-cross --unjump --moves 44-46", 1)["pegs"], json!(["46", "45"]));
    run("replay peace-symbol --unjump --moves 1-9").refuses("not one position");
}

#[test]
fn a_game_is_reflected_rotated_and_reversed() {
    assert_eq!(replayed("bergholt-17 --reflect left-right", 0)["pegs"], json!(["74"]));
    assert_eq!(replayed("bergholt-17 --rotate 90", 0)["pegs"], json!(["47"]));
    let complementary = run("export bergholt-17 --reverse --format yaml").exits(0).out;
    let replay = &pipe(&complementary, "replay - --json").exits(0).json()["replays"][0];
    assert_eq!(replay["pegs"], json!(["44"]));
    assert!(!items(&replay["start"]).contains(&json!("14")));
    run("replay triangle-corner --rotate 90").refuses("no quarter turn");
}

#[test]
fn a_quoted_list_that_ends_on_the_wrong_hole_is_lost() {
    let pair = puzzle("english", "pegs: [45, 46]", "pegs: [44]");
    pipe(&pair, "replay - --moves “45-47”").exits(1).says("Legal but lost");
}
