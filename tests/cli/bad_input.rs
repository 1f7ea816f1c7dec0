//! Bad input and bad usage exit with 2 and name the cause.

use crate::support::{Home, PROGRAM, Run, pipe, puzzle, run};

#[test]
fn limits_are_validated() {
    for (flag, values) in [
        ("--time-limit", ["NaN", "-1", "inf", "1e300"]),
        ("--memory-limit", ["0", "-1", "1.5", "99999999999999999999"]),
        ("--threads", ["0", "-1", "many", "100000"]),
    ] {
        for value in values {
            run(&format!("solve latin-cross {flag} {value}")).refuses(flag);
        }
    }
}

#[test]
fn every_command_names_the_file_and_the_line() {
    let home = Home::new();
    home.write("bad.yaml", &puzzle("english", "pegs: [45, 99]", "pegs: [44]"));
    for command in
        "show check solve replay transform count survey rate what-if endings export".split(' ')
    {
        home.run(&format!("{command} bad.yaml --json")).refuses("bad.yaml, line 2");
    }
}

#[test]
fn what_is_not_there_is_named() {
    run("check nothing.yaml").refuses("nothing.yaml");
    run("check .").refuses("has no .yaml");
    run("survey englsh").refuses("the boards are");
    run("survey square-99").refuses("limit");
    run("chek latin-cross").refuses("did you mean `check`");
    run("show triangle-corner --notation roman").refuses("letters");
    run("replay latin-cross --moves-file nothing.txt").refuses("nothing.txt");
    pipe("", "solve -").refuses("standard input");
}

#[test]
fn without_a_terminal_the_studio_names_the_commands() {
    run("").refuses("pegstudio solve PUZZLE");
    run("central-game").refuses("needs a terminal");
}

#[test]
fn a_bad_config_is_a_warning() {
    let home = Home::new();
    let solved = home
        .write(".config/pegstudio/config.yaml", "notation: roman\n")
        .run("solve latin-cross")
        .exits(0);
    assert!(solved.err.contains("config.yaml"), "{}", solved.err);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let texts = r#"
title: "a\e[2Jb\x9b"
author: "\e]0;x\a"
notes: "one\r\e[1Atwo"
solutions: [{title: "\e[5m", moves: "46-44 \e[0m"}]
"#;
    let home = Home::new();
    home.write("a.yaml", &(puzzle("english", "pegs: [45, 46]", "pegs: [44]") + texts));
    for command in [
        "show",
        "check",
        "solve",
        "replay",
        "count",
        "rate",
        "export",
        "export -f markdown",
        "export -f svg",
    ] {
        // With colour forced on, nothing strips escapes on the way out.
        let mut program = home.command(PROGRAM);
        let run =
            Run::of(program.args(command.split(' ')).arg("a.yaml").env("CLICOLOR_FORCE", "1"), "");
        assert_ne!(run.code, 2, "{run:?}");
        for danger in ["\x1b[2J", "\x1b]", "\x1b[1A", "\x1b[5m", "\x07", "\r", "\u{9b}"] {
            assert!(!run.out.contains(danger), "{command}: {:?}", run.out);
        }
    }
}

#[test]
fn a_natural_mistake_gets_the_form_that_works() {
    run("check english").refuses("is a board, not a puzzle");
    pipe("{board: english, start: [44], goal: {pegs: [44]}}", "check -").refuses("{pegs: […]}");
    pipe(&puzzle("english", "pegs: [44]", "vacant: any"), "check -").refuses("{survivors: 1}");
}
