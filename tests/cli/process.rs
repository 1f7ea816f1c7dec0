//! Pipes, signals and progress.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Home, PROGRAM, run};

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let home = Home::new();
    let output = home.command(PROGRAM).arg("list").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
}

#[test]
fn a_pipe_gets_neither_colour_nor_progress() {
    let solved = run("solve pyramid --shortest").exits(0);
    assert!(!solved.out.contains('\x1b'));
    assert_eq!(solved.err, "");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    let home = Home::new();
    let mut search = (home.command(PROGRAM))
        .args("solve square-9-central --shortest --progress --json --threads 1".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut progress = BufReader::new(search.stderr.take().unwrap()).lines();
    assert!(progress.any(|line| line.unwrap().contains("best so far")));
    let interrupt = format!("kill -INT {}", search.id());
    assert!(home.command("sh").args(["-c", &interrupt]).status().unwrap().success());

    let output = search.wait_with_output().unwrap();
    let solved: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!((&solved["verdict"], &solved["shortest"]), (&"solvable".into(), &false.into()));
    assert!(solved["lower_bound"].as_u64() < solved["moves"].as_u64());
}
