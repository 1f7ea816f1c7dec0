//! The built-in puzzles: the files under `puzzles/`, parsed only when one is asked for.
//!
//! A folder is a collection. Its name is a number that orders it, then its title.

use anyhow::Result;
use include_dir::{Dir, File, include_dir};

use super::Puzzle;

static PUZZLES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// A built-in puzzle that has not been parsed yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What commands call it: its file's stem.
    pub name: &'static str,
    /// The title of its collection, such as "Gardner figures".
    pub collection: String,
    /// Its YAML.
    pub text: &'static str,
}

impl Entry {
    /// Parses it.
    pub fn puzzle(&self) -> Result<Puzzle> {
        Puzzle::parse(self.text, self.name)
    }

    fn of(file: &'static File<'static>) -> Option<Self> {
        let (_, words) = file.path().parent()?.to_str()?.split_once('-')?;
        let (initial, rest) = words.split_at_checked(1)?;
        Some(Self {
            name: name_of(file)?,
            collection: initial.to_uppercase() + &rest.replace('-', " "),
            text: file.contents_utf8()?,
        })
    }
}

/// Every built-in puzzle, collection by collection.
pub fn entries() -> Vec<Entry> {
    let mut files: Vec<_> = files().collect();
    files.sort_by_key(|file| (file.path().parent(), name_of(file)));
    files.into_iter().filter_map(Entry::of).collect()
}

/// The built-in puzzle of this name, in either letter case.
pub fn find(name: &str) -> Option<Entry> {
    files()
        .find(|file| name_of(file).is_some_and(|known| known.eq_ignore_ascii_case(name)))
        .and_then(Entry::of)
}

fn files() -> impl Iterator<Item = &'static File<'static>> {
    PUZZLES.dirs().flat_map(Dir::files)
}

fn name_of(file: &'static File<'static>) -> Option<&'static str> {
    file.path().file_name()?.to_str()?.strip_suffix(".yaml")
}
