//! Finding, opening and saving files.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::notation::read_moves;
use crate::puzzle::store::{Concern, open, save, save_concerns};
use crate::puzzle::{id, locate};

const PUZZLE: &str =
    "title: \"No. #1\"\nboard: english\nstart: {vacant: [44]}\ngoal: {pegs: [44]}\n";

fn file(text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("puzzle.yaml");
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn a_save_asks_only_when_it_would_lose_something() {
    let (folder, path) = file(PUZZLE);
    let opened = open(&path).unwrap();
    assert_eq!(save_concerns(&path, Some(&opened.stamp)), []);
    assert_eq!(save_concerns(&path, None), [Concern::AnotherFile]);
    assert_eq!(save_concerns(&folder.path().join("new.yaml"), None), []);
    fs::write(&path, format!("{PUZZLE}# mine\n")).unwrap();
    let both = [Concern::ChangedOnDisk, Concern::DropsComments];
    assert_eq!(save_concerns(&path, Some(&opened.stamp)), both);
    let stamp = save(&path, &opened.puzzle).unwrap();
    assert_eq!(save_concerns(&path, Some(&stamp)), []);
    assert_eq!(open(&path).unwrap().puzzle, opened.puzzle);
}

#[test]
fn a_puzzle_that_would_not_open_again_is_not_saved() {
    let (_folder, path) = file(PUZZLE);
    let mut puzzle = open(&path).unwrap().puzzle;
    puzzle.problem.rules.watch = puzzle.names().find("44");
    assert!(format!("{:#}", save(&path, &puzzle).unwrap_err()).contains("44 starts empty"));
    assert_eq!(fs::read_to_string(&path).unwrap(), PUZZLE);
}

#[test]
fn an_argument_is_a_path_a_name_or_an_id() {
    let (_folder, path) = file(PUZZLE);
    let from_file = locate(path.to_str().unwrap()).unwrap();
    assert_eq!(from_file.opened.unwrap(), open(&path).unwrap());
    let id = id::write(&from_file.puzzle);
    // Saving must not turn a file that holds an ID into YAML.
    fs::write(&path, format!("{id}\n")).unwrap();
    for argument in ["central-game", &id, path.to_str().unwrap()] {
        let located = locate(argument).unwrap();
        assert_eq!((&located.puzzle.problem, located.opened), (&from_file.puzzle.problem, None));
    }
    for (argument, advice) in
        [("latin-cros", "\"latin-cross\"?"), ("no/such.yaml", "cannot read"), (".", "folder")]
    {
        assert!(locate(argument).unwrap_err().to_string().contains(advice), "{argument}");
    }
}

#[test]
fn a_bad_stored_move_opens_and_has_a_line() {
    let solutions = "solutions:\n  - moves: 46-45\n  - moves: |\n      46-44\n\n      46-44\n";
    let (_folder, path) = file(&format!("{PUZZLE}{solutions}"));
    let located = locate(path.to_str().unwrap()).unwrap();
    let puzzle = &located.puzzle;
    for (index, line) in [(0, 6), (1, 10)] {
        let reading = read_moves(&puzzle.solutions[index].moves, &puzzle.problem, &puzzle.names());
        let place = located.place_of(index, &reading.error.unwrap());
        assert_eq!(place, Some(format!("{}, line {line}", path.display())));
    }
}
