//! From arguments and settings to puzzles and hole names.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};
use clap::{Args, ValueHint};

use super::report::notice;
use crate::config::Config;
use crate::notation::{Names, Notation};
use crate::puzzle::text::{self, clean};
use crate::puzzle::{Located, Puzzle, locate};
use crate::rules::{Board, Goal, PRESETS, Problem, Rules, Start};

/// The flags that every command takes, and the user's settings.
#[derive(Args, Debug)]
#[command(next_help_heading = "For every command")]
pub struct Context {
    /// Print the result as JSON
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    /// Read and write holes as gardner (44), letters (d4) or serial (17)
    #[arg(long, global = true, value_name = "NAME", display_order = 101)]
    pub notation: Option<Notation>,
    #[arg(skip)]
    config: OnceCell<Config>,
}

impl Context {
    /// The user's settings. A mistake in them is worth a warning, but need not stop a script.
    pub fn config(&self) -> &Config {
        self.config.get_or_init(|| {
            let warn = |error: &_| notice(&clean(&format!("warning: {error:#}")));
            Config::load().inspect_err(warn).unwrap_or_default()
        })
    }

    /// The puzzle that `argument` means; failing all else, a file in the user's puzzle folder.
    pub fn locate(&self, argument: &str) -> Result<Located> {
        locate(argument).or_else(|error| {
            let own = self.own_puzzles().into_iter().find(|path| {
                [path.file_stem(), path.file_name()].contains(&Some(OsStr::new(argument)))
            });
            match own {
                Some(path) if !Path::new(argument).is_file() => locate(&path.to_string_lossy()),
                _ => Err(error),
            }
        })
    }

    /// The files in the user's puzzle folder.
    pub fn own_puzzles(&self) -> Vec<PathBuf> {
        let folder = self.config().puzzle_folder.as_deref();
        folder.and_then(|folder| puzzle_files(folder).ok()).unwrap_or_default()
    }

    /// A puzzle on the board that `argument` means: a preset, or else any puzzle.
    pub fn board(&self, argument: &str) -> Result<Puzzle> {
        match Board::preset(argument) {
            Ok(board) => Ok(Puzzle::new(Problem {
                board: Arc::new(board),
                start: Start::AnyVacancy,
                goal: Goal::Survivors(1),
                rules: Rules::default(),
            })),
            Err(error) => self.locate(argument).map(|located| located.puzzle).map_err(|other| {
                let family = |name: &str| name.split('-').next().map(str::to_owned);
                let sized = PRESETS.iter().any(|preset| family(preset) == family(argument));
                let filed = argument == "-"
                    || argument.contains(['.', '/', ':'])
                    || Path::new(argument).exists();
                if filed && !sized { other } else { error }
            }),
        }
    }

    /// What to call the puzzle's holes. The notation in the settings is for readers, never for
    /// scripts, and gives way to the puzzle's own.
    pub fn names(&self, puzzle: &Puzzle) -> Result<Names> {
        let board = &puzzle.problem.board;
        Ok(match self.notation {
            Some(_) => Names::new(board, self.notation)?,
            None if self.json || puzzle.notation.is_some() => puzzle.names(),
            None => Names::fitting(board, self.config().notation),
        })
    }
}

/// One puzzle.
#[derive(Args, Debug)]
pub struct PuzzleArg {
    /// A file, a built-in name (see `list`), a one-line ID, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    puzzle: String,
}

impl PuzzleArg {
    /// The puzzle, and where it was found.
    pub fn locate(&self, context: &Context) -> Result<Located> {
        context.locate(&self.puzzle)
    }

    /// The puzzle.
    pub fn load(&self, context: &Context) -> Result<Puzzle> {
        Ok(self.locate(context)?.puzzle)
    }
}

/// Any number of puzzles.
#[derive(Args, Debug)]
pub struct PuzzleArgs {
    /// Files, folders, built-in names (see `list`), one-line IDs, or - for standard input
    #[arg(value_name = "PUZZLE", required = true, value_hint = ValueHint::AnyPath)]
    puzzles: Vec<String>,
}

impl PuzzleArgs {
    /// The only argument, if there is one and it is not a folder.
    pub fn single(&self) -> Option<&str> {
        match &self.puzzles[..] {
            [only] if !is_folder(only) => Some(only),
            _ => None,
        }
    }

    /// The arguments, with each folder replaced by its puzzle files.
    pub fn expanded(&self) -> Result<Vec<String>> {
        let mut all = Vec::new();
        for argument in &self.puzzles {
            if is_folder(argument) {
                let files = puzzle_files(Path::new(argument))?;
                ensure!(!files.is_empty(), "the folder {argument} has no .yaml or .yml file");
                all.extend(files.iter().map(|path| path.to_string_lossy().into_owned()));
            } else {
                all.push(argument.clone());
            }
        }
        Ok(all)
    }
}

fn is_folder(argument: &str) -> bool {
    argument != "-" && Path::new(argument).is_dir()
}

/// Whether a file's name says that it is YAML.
pub fn is_yaml(path: &Path) -> bool {
    let is = |ending| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending));
    is("yaml") || is("yml")
}

/// The YAML files in a folder and below it, in order. Hidden ones and linked folders are left out.
fn puzzle_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let unreadable = || format!("cannot read the folder {}", folder.display());
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        let entry = entry.with_context(unreadable)?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if entry.file_type().with_context(unreadable)?.is_dir() {
            files.extend(puzzle_files(&path)?);
        } else if is_yaml(&path) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// The name and the text of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<(String, String)> {
    if path == Path::new("-") {
        let text =
            text::read_from(std::io::stdin().lock()).context("cannot read standard input")?;
        Ok(("standard input".into(), text))
    } else {
        Ok((path.display().to_string(), text::read(path)?))
    }
}
