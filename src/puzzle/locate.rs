//! Finds the puzzle that a command-line argument means.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::store::{Opened, Stamp};
use super::{Puzzle, format, id, library, text};
use crate::notation::MoveError;
use crate::rules::Board;

/// A puzzle, and where it was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Located {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its file, if it has one that it can be saved back to.
    pub opened: Option<Opened>,
    /// The name and the text of the file or stream that it was read from.
    source: Option<(String, String)>,
}

impl From<Puzzle> for Located {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, opened: None, source: None }
    }
}

impl Located {
    /// The file and line of an error in the stored solution with this index: "a.yaml, line 12".
    pub fn place_of(&self, solution: usize, error: &MoveError) -> Option<String> {
        let (origin, text) = self.source.as_ref()?;
        let line = format::line_of_moves(text, solution, error.line)?;
        Some(format!("{}, line {line}", text::clean(origin)))
    }

    fn read(text: String, origin: &str, path: Option<&Path>) -> Result<Self> {
        if id::resembles(&text) {
            return id::read(&text).map(Self::from).with_context(|| text::clean(origin));
        }
        let puzzle = Puzzle::parse(&text, origin)?;
        let opened = path.map(|path| Opened {
            puzzle: puzzle.clone(),
            path: path.to_owned(),
            stamp: Stamp::of(&text),
        });
        Ok(Self { puzzle, opened, source: Some((origin.to_owned(), text)) })
    }
}

/// The puzzle that `argument` means: `-` for standard input, a path, a built-in name or an ID.
pub fn locate(argument: &str) -> Result<Located> {
    let path = Path::new(argument);
    if argument == "-" {
        let text = text::read_from(io::stdin().lock()).context("cannot read standard input")?;
        return Located::read(text, "standard input", None);
    }
    if path.exists() && !path.is_dir() {
        return Located::read(text::read(path)?, argument, Some(path));
    }
    if let Some(entry) = library::find(argument) {
        return Located::read(entry.text.to_owned(), entry.name, None);
    }
    if id::resembles(argument) {
        return id::read(argument).map(Located::from);
    }
    Err(not_found(argument))
}

fn not_found(argument: &str) -> anyhow::Error {
    let (path, name) = (Path::new(argument), text::clean(argument));
    if path.is_dir() {
        return anyhow!("{name} is a folder, not a puzzle file");
    }
    if Board::preset(argument).is_ok() {
        return anyhow!(
            "{name} is a board, not a puzzle; `pegstudio list` shows the puzzles, and `pegstudio survey {name}` this board's problems"
        );
    }
    let with_extension = ["yaml", "yml"].map(|extension| format!("{argument}.{extension}"));
    let names = library::entries().into_iter().map(|entry| entry.name);
    let file = with_extension.iter().map(String::as_str).find(|file| Path::new(file).is_file());
    let like_a_path = argument.contains(['/', '\\', '.']);
    match (
        file.or_else(|| text::nearest(argument, names).filter(|_| !like_a_path)),
        path.metadata(),
    ) {
        (Some(meant), _) => anyhow!(
            "there is no file or built-in puzzle named {}; did you mean \"{}\"?",
            text::quoted(argument),
            text::clean(meant)
        ),
        (None, Err(error)) if like_a_path => anyhow!("cannot read {name}: {error}"),
        (None, _) => anyhow!(
            "there is no file or built-in puzzle named {}; `pegstudio list` shows the names",
            text::quoted(argument)
        ),
    }
}
