use crate::puzzle::Puzzle;
use crate::puzzle::yaml::YamlDocument;
use crate::rules::{Board, Pattern, Start};

const LATIN_CROSS: &str = "\
version: 1
title: Latin cross
board: english
start: |
  . . o o o . .
  . . o x o . .
  o o x x x o o
  o o o x o o o
  o o o x o o o
  . . o o o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: Five moves
    moves: 45-25, 43-45, 55-35, 25-45, 46-44
";

fn parse(text: &str) -> Puzzle {
    Puzzle::parse(text, "a.yaml").unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn error_of(text: &str) -> String {
    Puzzle::parse(text, "a.yaml").expect_err(text).to_string()
}

fn on_board(board: &str) -> String {
    format!("start: {{vacant: any}}\ngoal: {{survivors: 1}}\nboard:{board}")
}

#[test]
fn a_tidy_file_is_written_back_as_it_was() {
    let puzzle = parse(LATIN_CROSS);
    assert_eq!(puzzle.names().list(puzzle.problem.start_of(&[])).join(" "), "46 35 45 55 44 43");
    assert_eq!(puzzle.to_yaml(), LATIN_CROSS);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    for text in [
        format!("\u{feff}{LATIN_CROSS}"),
        format!("# mine\n---\n{LATIN_CROSS}...\n"),
        format!("{LATIN_CROSS}---\n"),
        LATIN_CROSS.replace('\n', "\r\n"),
        LATIN_CROSS.replace('\n', "\r"),
        LATIN_CROSS.replace('\n', "\n\n"),
        LATIN_CROSS.replace("start: |", "start: >"),
        LATIN_CROSS.replace('\n', " \t\n"),
        LATIN_CROSS.replace(" x", " X").replace("o o", "O O").replace("english", "English"),
        LATIN_CROSS.replace(": ", ":\t"),
        LATIN_CROSS.replace("[44]", "[\"44\",]"),
        LATIN_CROSS.replace("[44]", "[\n    44\n  ]"),
        LATIN_CROSS.replace("\n  pegs: [44]", " {\n  pegs: [44]\n}"),
        LATIN_CROSS.replace("[44]", "44\nrules:\nnotes: ~"),
        LATIN_CROSS.replace("\n  pegs: [44]", " {pegs:[44]}"),
        format!("{LATIN_CROSS}\t# mine\n\t"),
        LATIN_CROSS.trim_end().to_owned(),
    ] {
        assert_eq!(parse(&text), parse(LATIN_CROSS), "{text:?}");
    }
}

#[test]
fn every_form_of_start_and_goal() {
    let problem =
        |start, goal| parse(&format!("board: rectangle-4x1\nstart: {start}\ngoal: {goal}")).problem;
    let pegs = [0, 1].into_iter().collect();
    for form in ["xxoo", "{pegs: [11, '21']}", "{vacant: [31, 41]}", "{pegs: 11 21}"] {
        let problem = problem(form, form);
        assert_eq!(
            (problem.start, problem.goal),
            (Start::Pegs(pegs), Pattern::exactly(pegs)),
            "{form}"
        );
    }
    let free = problem("{vacant: any}", "{survivors: 2}");
    assert_eq!((free.start, free.goal), (Start::AnyVacancy, Pattern::anywhere(2)));
    assert_eq!(problem("xxoo", "{stalemate: true}").goal, Pattern::STALEMATE);
}

#[test]
fn drawn_shapes_equal_their_presets() {
    for (board, preset) in [
        ("\n  grid: triangular\n  shape: |\n    o\n    o o\n    o o o", "triangle-3"),
        ("\n  grid: triangular\n  shape: |2\n      o\n     o o\n    o o o", "triangle-3"),
        ("\n  shape: |\n    ooo\n    oxo\n\n    ooo\n    ooo", "box-3x2x2"),
        ("\n  shape: |\n    ooo\n\n    ooo", "rectangle-3x2"),
        ("\n  layers: 2\n  shape: |\n    ooo\n\n    ooo", "box-3x1x2"),
        (" {shape: o o o}", "rectangle-3x1"),
    ] {
        assert_eq!(
            *parse(&on_board(board)).problem.board,
            Board::preset(preset).unwrap(),
            "{board}"
        );
    }
}

#[test]
fn names_and_titles_stay_as_they_are_written() {
    let puzzle = parse(
        "title: 1962\nboard:\n  holes: {1e3: [0, 0], 007: [1, 0], no: [2, 0], null: [3, .5]}\n  \
        loops: [[1e3, '007', no, null, 1e3]]\nstart: {pegs: [null, 007]}\ngoal: {pegs: [no]}",
    );
    assert_eq!(puzzle.title, "1962");
    assert_eq!(puzzle.names().list(puzzle.problem.start_of(&[])), ["007", "null"]);
    assert_eq!(puzzle.problem.board.triples().len(), 4);
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (old, new, line, cause) in [
        ("version: 1", "colour: red\nversion: 2", 2, "version 2 of the format, which is newer"),
        ("version: 1", "version: 0", 1, "version must be 1"),
        ("title: Latin", "titel: Latin", 2, "\"titel\" in the puzzle; did you mean \"title\"?"),
        ("title: Latin", "title: A: Latin", 2, "put quotes round"),
        ("title: Latin", "title: \0", 2, "NUL"),
        ("version: 1", "version:\u{a0}1", 1, "no-break space"),
        ("version: 1", "```yaml", 1, "remove the ``` lines"),
        ("title: Latin cross", "title: {words: [Latin]", 2, "bracket on this line is never closed"),
        ("Latin cross", "\"Cross [draft\"\nnotes: \"a\" b", 3, "not valid YAML"),
        ("Latin cross", "Cross [draft\nnotes: \"a\" b", 3, "not valid YAML"),
        ("Latin cross", "Cross # {draft\nnotes: \"a\" b", 3, "not valid YAML"),
        ("Latin cross", "|\n  Cross [draft\nnotes: \"a\" b", 4, "not valid YAML"),
        ("[44]", "[44,\n    \"\\q\"]", 14, "not valid YAML"),
        ("[44]", "[44 # the centre]", 13, "bracket on this line is never closed"),
        ("english", "englsh", 3, "did you mean \"english\"?"),
        ("english", "english\nboard: french", 4, "\"board\" is given twice"),
        ("english", "square-10\nnotation: gardner", 4, "9 to a side"),
        ("board: english\n", "", 1, "has no \"board\""),
        ("o o x x x o o", "o o x x x o", 7, "has 32 holes and the board has 33: this row has 6"),
        ("o o x x x o o", "o o x x x 0 o", 7, "'0' means nothing"),
        ("|\n  . . o o o . .", "|\n      o o o", 6, "indented alike"),
        ("  pegs", "\tpegs", 13, "tabs"),
        ("pegs", "peg", 13, "did you mean \"pegs\"?"),
        ("[44]", "[44,\n    66]", 14, "no hole \"66\""),
        ("[44]", "[d4]", 13, "\"notation: letters\""),
        ("[44]", "[44, 44]", 13, "44 is listed twice"),
        ("[44]", "[44]\n  vacant: [45]", 14, "not both"),
        ("pegs: [44]", "survivors: -1", 13, "a whole number"),
        ("[44]", "[44]\nrules:\n  dead: 47", 15, "47 starts empty"),
        ("[44]", "[44]\nrules:\n  max-moves: 4", 15, "\"max_moves\"?"),
        ("Latin cross", "[Latin]", 2, "title must be text (put it in quotes), not a list"),
        (
            "[44]",
            "[44]\nrules: 4",
            14,
            "rules must be a mapping (its keys are watch, dead, sweep, max_moves, through), not \"4\"",
        ),
        ("goal:", "gaol:", 12, "unknown key \"gaol\""),
        ("goal:", "[goal]:", 12, "a key must be text"),
        ("[44]", "[[44]]", 13, "an item of pegs must be text"),
        ("title: Latin cross", "title: *missing", 2, "not valid YAML"),
        ("    moves", "    move", 16, "\"moves\"?"),
        ("46-44\n", "46-44\n---\ntitle: another\n", 18, "second document"),
    ] {
        let error = error_of(&LATIN_CROSS.replacen(old, new, 1));
        assert!(
            error.starts_with(&format!("a.yaml, line {line}: ")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn errors_in_a_board_name_the_line_and_the_cause() {
    let holes = "\n  holes:\n    a: [0, 0]\n    b: [1, 0]\n    c: [2, 0]";
    for (board, line, cause) in [
        ("\n  shape: |\n\n    ooo\n    o?o".into(), 7, "'?' means nothing"),
        ("\n  shape: |\n    ooo\n     o".into(), 6, "indented differently"),
        ("\n  shape: |\n    ooo\n    ooo\n\n    ooo".into(), 8, "different heights"),
        ("\n  shape:\n    ooo\n    ooo".into(), 5, "joined the rows"),
        ("\n  shape: ooo\n  diagonal: true".into(), 5, "\"diagonals\"?"),
        (format!("\n  shape: o{}", ".".repeat(20_000)), 4, "limit of 16384"),
        (format!("\n  shape: {}", "o".repeat(513)), 4, "limit is 512"),
        (format!("{holes}\n    a: [3, 0]"), 8, "\"a\" is given twice"),
        (format!("{holes}\n    d-e: [3, 0]"), 8, "cannot stand in a move list"),
        (format!("{holes}\n    d: [3]"), 8, "two numbers"),
        (format!("{holes}\n    d: [nan, 0]"), 8, "coordinates between"),
        (format!("{holes}\n  lines:\n    - [a, b, d]"), 9, "no hole \"d\""),
        (format!("{holes}\n  lines:\n    - [a, b, c]\n    - [a, b, a]"), 10, "a twice"),
    ] {
        let error = error_of(&on_board(&board));
        assert!(
            error.starts_with(&format!("a.yaml, line {line}: ")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn yaml_past_a_limit_is_refused() {
    let doubling = |first: &str| {
        let levels =
            (1..30).map(|level| format!("k{level}: &k{level} [*k{0}, *k{0}]\n", level - 1));
        format!("k0: &k0 {first}\n{}", levels.collect::<String>())
    };
    let deepening = (1..40).map(|level| format!("- &k{level} [*k{}]\n", level - 1));
    for (text, cause) in [
        ("[".repeat(100_000), "limit of 32"),
        ("- ".repeat(100_000), "limit of 32"),
        (format!("- &k0 x\n{}", deepening.collect::<String>()), "limit of 32"),
        (doubling("x"), "limit of 100000"),
        (doubling(&"x".repeat(10_000)), "limit of 4 MiB"),
        ("&a [*a]".into(), "contains itself"),
        ("#".repeat(2 << 20), "limit of 1 MiB"),
    ] {
        assert!(error_of(&text).contains(cause), "{}", error_of(&text));
        assert!(YamlDocument::only(&text).unwrap_err().cause.contains(cause));
    }
}

#[test]
fn a_word_that_looks_like_a_number_stays_as_it_is_written() {
    let board = "board: {holes: {1: [0, 0], +1: [1, 0], 1e3: [2, 0], 0x1: [3, 0], True: [4, 0]}}";
    for name in ["1", "+1", "1e3", "0x1", "True"] {
        let puzzle = parse(&format!(
            "{board}\nstart: {{pegs: {name}}}\ngoal: {{survivors: 1}}\nrules: {{dead: {name}}}\n\
             solutions: [{{moves: {name}}}]"
        ));
        assert_eq!(puzzle.names().list(puzzle.problem.start_of(&[])), [name]);
        assert_eq!(puzzle.problem.rules.dead, puzzle.names().find(name));
        assert_eq!(puzzle.solutions[0].moves, name);
    }
}

#[test]
fn a_text_keeps_its_tabs_and_control_characters() {
    for (written, notes) in [
        ("|\n  Found:\t1920\n  a\tb", "Found:\t1920\na\tb\n"),
        ("'Found:\t1920'", "Found:\t1920"),
        ("a\x1b[1m\u{85}b\u{2028}c", "a\x1b[1m\u{85}b\u{2028}c"),
        ("|\n  \tFirst\n  \tSecond", "\tFirst\n\tSecond\n"),
        ("\"a:\\t \\t b\"", "a:\t \t b"),
        ("see:[1]", "see:[1]"),
    ] {
        let puzzle = parse(&format!("notes: {written}\n{LATIN_CROSS}"));
        assert_eq!(puzzle.notes, notes);
        assert_eq!(parse(&puzzle.to_yaml()), puzzle);
    }
}

#[test]
fn tags_and_their_directives_change_nothing() {
    let tagged = LATIN_CROSS.replace("title: Latin", "title: !e!name Latin");
    let text = format!("%YAML 1.1\n%TAG !e! tag:example.com,2000:\n# mine\n---\n{tagged}");
    assert_eq!(parse(&text), parse(LATIN_CROSS));
    assert_eq!(parse(&LATIN_CROSS.replace("english", "!mine english")), parse(LATIN_CROSS));
    assert!(error_of(&text.replace("english", "englsh")).starts_with("a.yaml, line 7: "));
}
