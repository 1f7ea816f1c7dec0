use fastrand::Rng;
use pegstudio_engine::rules::{Graph, GraphHole, Layout, Rules, Start};

use super::*;

fn error_of(text: &str) -> MoveError {
    read(text, &central_game()).error.expect(text)
}

#[test]
fn text_from_print_reads_like_clean_text() {
    let problem = central_game();
    let clean = read("46-44, 65-45, 57-55", &problem).jumps();
    assert_eq!(clean.len(), 3);
    for text in [
        "46–44; 65—45; 57−55.",
        "46 → 44\t65 -> 45\r\n57 ⇒ 55\r\n",
        "1. 46-44 2) 65-45 3.57-55",
        "(1) 46-44. (2) 65-45. (3) 57-55.",
        "(46-44) [65-45] (57 - 55)",
        "\u{feff}46\u{a0}‑\u{a0}44 # opens {\n# a line of its own\n65-\n45, 57-55 #",
        "46 to 44, 65 TO 45 and 57 to 55.",
        "- 46-44\n- 65 - 45\n  - 57-55\n",
        "• 46-44 • 65-45 • 57-55",
    ] {
        let reading = read(text, &problem);
        assert_eq!((reading.jumps(), reading.error), (clean.clone(), None), "{text}");
    }
}

#[test]
fn spans_are_in_bytes() {
    let text = "46→44, 65 – 45";
    let line = read(text, &central_game()).line;
    let written: Vec<&str> = line.iter().map(|jump| &text[jump.span.clone()]).collect();
    assert_eq!(written, ["46→44", "65 – 45"]);
}

#[test]
fn an_error_has_its_number_place_and_reason() {
    let text = "46-44, 65-45, 57-55, 54-56, 52-54, 73-53,\n 53–51 43-63";
    let reading = read(text, &central_game());
    let error = reading.error.unwrap();
    assert_eq!(error.to_string(), "move 6, 53-51: 52 is empty");
    assert_eq!((&text[error.span], error.line, error.column), ("53–51", 2, 2));
    assert_eq!(reading.line.len(), 6);
    for (text, message) in [
        ("46-44, 46-44", "move 2, 46-44: 46 is empty"),
        ("47-45", "move 1, 47-45: 45 is occupied"),
        ("46-44-42", "move 1, 46-44-42: 42 is occupied"),
        ("46-45", "move 1, 46-45: no jump leads from 46 to 45"),
        ("46-44, 66-46", "move 2, 66-46: there is no hole 66"),
        ("46-44 {47-45}", "move 1 in a side line, 47-45: 45 is occupied"),
        ("46-44 }", "move 2: this } closes no side line"),
        ("{46-44}", "move 1: a side line needs a move before it, which it replaces"),
        ("46-44 \x1b", "move 2: unexpected '\\u{1b}'; a move looks like 37-57"),
    ] {
        assert_eq!(error_of(text).to_string(), message);
    }
}

#[test]
fn every_prefix_of_a_good_list_is_good_or_merely_unfinished() {
    let problem = central_game();
    for notation in Notation::ALL {
        let names = Names::fitting(&problem.board, Some(notation));
        let game = names.write(&read(BERGHOLT, &problem).jumps());
        let first = game.split(',').next().unwrap();
        let text =
            format!("1. {} {{{first}}} {}", first.replace('-', " to "), &game[first.len()..]);
        for end in 0..=text.len() {
            let error = read_moves(&text[..end], &problem, &names).error;
            assert!(error.is_none_or(|error| error.unfinished), "{}", &text[..end]);
        }
    }
    for text in ["46-4,", "46-45", "46- , 65-45", "46-9", "46 65-45"] {
        assert!(!error_of(text).unfinished, "{text}");
    }
}

#[test]
fn a_list_in_another_notation_is_recognised() {
    assert_eq!(error_of("d2-d4, F3-D3").notation, Some(Notation::Letters));
    assert_eq!(error_of("5-17, 12-10, 3-11").notation, Some(Notation::Serial));
    assert_eq!(error_of("46-44, 65-45, 57-56").notation, None);
}

#[test]
fn a_broken_rule_is_named() {
    let hole = |name| names_of(&central_game()).find(name);
    let free = Rules::default();
    for (rules, number, rule) in [
        (Rules { watch: hole("45"), ..free.clone() }, 1, "watch"),
        (Rules { watch: hole("46"), ..free.clone() }, 2, "watch"),
        (Rules { dead: hole("65"), ..free.clone() }, 2, "dead"),
        (Rules { dead: hole("45"), ..free.clone() }, 2, "dead"),
        (Rules { sweep: Some(2), ..free.clone() }, 18, "sweep"),
        (Rules { max_moves: Some(17), ..free.clone() }, 18, "max_moves"),
    ] {
        let reading = read(BERGHOLT, &Problem { rules, ..central_game() });
        let error = reading.error.unwrap();
        assert!(error.reason.starts_with(&format!("breaks the {rule} rule")), "{error}");
        assert_eq!(error.number, number, "{error}");
        assert_eq!((reading.line.len(), reading.replay.solved), (reading.replay.jumps, false));
    }
}

#[test]
fn a_solution_followed_by_an_error_is_not_solved() {
    assert!(!read(&format!("{BERGHOLT}, 44-46"), &central_game()).replay.solved);
}

#[test]
fn side_lines_nest_and_are_written_back() {
    let problem = central_game();
    let text = "46-44 {24-44} {64-44}, 65-45 {43-45, 41-43 {24-44}}, 57-55";
    let reading = read(text, &problem);
    assert_eq!((reading.line.len(), &reading.error), (3, &None));
    assert_eq!(reading.tree().write(&names_of(&problem)), text);
}

#[test]
fn the_first_jump_of_each_line_chooses_a_free_vacancy() {
    let problem = Problem { start: Start::AnyVacancy, ..central_game() };
    let reading = read("35-37 {46-44}, 55-35", &problem);
    assert_eq!(reading.error, None);
    assert_eq!(problem.board.complement(reading.replay.position), pegs(&problem, "36 45 55"));
}

#[test]
fn unjumps_undo_a_game() {
    let problem = central_game();
    let names = names_of(&problem);
    let undo = |text: &str| read_unjumps(text, &problem.board, pegs(&problem, "44"), &names);
    assert_eq!(undo("44-46").replay.position, pegs(&problem, "45 46"));
    assert_eq!(undo("44-46, 46-44").error.unwrap().reason, "45 is occupied");
    let undone: Vec<_> = read(BERGHOLT, &problem).jumps().into_iter().rev().collect();
    let reading = undo(&MoveTree::bare(&undone).write_unjumps(&names));
    assert_eq!((reading.jumps(), reading.replay.moves), (undone, 18));
    assert_eq!(reading.replay.position, problem.start_of(&[]));
    let tree = "44-46 {44-24}, 45-25-23";
    assert_eq!(undo(tree).tree().write_unjumps(&names), tree);
}

#[test]
fn a_slash_chooses_between_two_lines() {
    let hole = |(name, x): (&str, u8)| GraphHole { name: name.into(), point: [x.into(), 0.0] };
    let holes = ["a", "b", "to", "D"].into_iter().zip(0..).map(hole).collect();
    let graph =
        Graph { holes, lines: Vec::new(), loops: vec![vec![0, 1, 2, 3]], ..Graph::default() };
    let board = Arc::new(Board::new(Layout::Graph(graph)).unwrap());
    let problem = Problem::new(board, [0, 1, 3].into_iter().collect(), Pattern::anywhere(1));
    assert!(read("a-to", &problem).error.unwrap().reason.ends_with("write a-to/b or a-to/D"));
    let reading = read("A-to/d to-a", &problem);
    assert!(reading.replay.solved);
    assert_eq!(names_of(&problem).write(&reading.jumps()), "a-to/D-a/b");
}

#[test]
fn length_and_nesting_have_limits() {
    let nested = |depth| "46-44 {".repeat(depth) + "46-44" + &"}".repeat(depth);
    assert_eq!(read(&nested(MAX_NESTING), &central_game()).error, None);
    assert!(error_of(&nested(MAX_NESTING + 1)).reason.contains("limit of 512"));
    assert!(error_of(&" ".repeat(MAX_LENGTH + 1)).reason.contains("limit of 256 KiB"));
    assert!(error_of(&"4".repeat(MAX_LENGTH)).to_string().len() < 200);
}

#[test]
fn arbitrary_text_gives_a_line_that_can_be_written_back() {
    let problem = central_game();
    let names = names_of(&problem);
    let pieces = [
        "46-44", "65-45", "43-45", "24-44", "57-55", "44", "4", "d4", "-", "→", " to ", "/", "{",
        "}", " ", " ", ",", ".", ")", "#", "\n", "\r", "é", "İ", "\u{301}", "\x1b", "十",
    ];
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let text: String = (0..rng.usize(..12)).map(|_| rng.choice(pieces).unwrap()).collect();
        let reading = read_moves(&text, &problem, &names);
        if let Some(error) = &reading.error {
            assert!(text.get(error.span.clone()).is_some(), "{text:?}");
            assert!(!error.to_string().contains(char::is_control), "{text:?}");
        }
        let written = reading.tree().write(&names);
        let again = read_moves(&written, &problem, &names);
        assert_eq!((again.tree().write(&names), again.error), (written, None), "{text:?}");
    }
}
