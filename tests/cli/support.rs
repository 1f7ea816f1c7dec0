//! Runs the program in a folder of its own, away from the developer's settings.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pegstudio");

/// A path in the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A puzzle file's text.
pub fn puzzle(board: &str, start: &str, goal: &str) -> String {
    format!("board: {board}\nstart: {{{start}}}\ngoal: {{{goal}}}\n")
}

/// How a command ended.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command, input: &str) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A command that reads nothing may have ended already.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().expect("it was killed"), out, err }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    /// Standard output has these words, however its lines are broken.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(flat(&self.out).contains(&flat(words)), "no {words:?} in:\n{}", self.out);
        self
    }

    /// It is refused as bad input, for this cause, with nothing on standard output.
    #[track_caller]
    pub fn refuses(self, cause: &str) -> Self {
        assert!(self.err.contains(cause), "no {cause:?} in:\n{}", self.err);
        assert_eq!(self.out, "");
        self.exits(2)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

/// An empty folder that is also the user's home.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HOME", self.0.path());
        command.env("XDG_CONFIG_HOME", self.path(".config")).env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs the program on the words of `line`; single quotes keep spaces.
    pub fn run(&self, line: &str) -> Run {
        self.pipe("", line)
    }

    /// The same, with `input` on standard input.
    pub fn pipe(&self, input: &str, line: &str) -> Run {
        let words = line.split('\'').enumerate().flat_map(|(index, part)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        Run::of(self.command(PROGRAM).args(words), input)
    }
}

pub fn run(line: &str) -> Run {
    Home::new().run(line)
}

pub fn pipe(input: &str, line: &str) -> Run {
    Home::new().pipe(input, line)
}

/// The items of a JSON array.
#[track_caller]
pub fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap_or_else(|| panic!("{array} is not an array"))
}

/// The items of a JSON array of strings.
#[track_caller]
pub fn strings(array: &Value) -> Vec<&str> {
    items(array).iter().map(|item| item.as_str().expect("a string")).collect()
}
