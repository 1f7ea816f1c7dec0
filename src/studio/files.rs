//! Opening and saving, and knowing what is unsaved.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;

use super::game::Game;
use super::recovery::Snapshot;
use super::{Brush, Lesson, Mode, Settings, Studio, Work};
use crate::puzzle::export::words;
use crate::puzzle::store::{self, Concern, Stamp};
use crate::puzzle::{Located, Puzzle};

/// Fewer jumps than this are a try, and not work that would be missed, unless they win.
const JUMPS_WORTH_KEEPING: usize = 6;

/// Begins the recovered moves of a game in reverse; the pegs that it began from follow.
const REVERSED_FROM: &str = "# reverse play from";

/// Where a puzzle is kept.
#[derive(Debug)]
pub(super) struct Home {
    path: Option<PathBuf>,
    stamp: Option<Stamp>,
    /// What could be opened again; `None` for a puzzle that exists nowhere else.
    pub saved: Option<Rc<Puzzle>>,
    /// The stop of the tour that it is for.
    pub lesson: Option<Lesson>,
}

impl Work {
    pub(super) fn of(located: Located, home: usize, settings: &Settings) -> (Self, Home) {
        let puzzle = Rc::new(located.puzzle);
        let (path, stamp) = located.opened.map(|opened| (opened.path, opened.stamp)).unzip();
        let notation = puzzle.notation.or(settings.notation);
        let kept = Home { path, stamp, saved: Some(puzzle.clone()), lesson: None };
        (Self { puzzle, notation, game: Game::default(), home }, kept)
    }
}

impl Studio {
    /// Opens another puzzle. Undo goes back to this one.
    pub fn open(&mut self, located: Located) {
        self.replace(located, |_, _| {});
    }

    /// Opens a puzzle that exists nowhere else yet.
    pub fn adopt(&mut self, puzzle: Puzzle) {
        self.replace(puzzle.into(), |_, home| home.saved = None);
    }

    pub(super) fn replace(&mut self, located: Located, adjust: impl FnOnce(&mut Work, &mut Home)) {
        let (mut next, mut home) = Work::of(located, self.homes.len(), &self.settings);
        adjust(&mut next, &mut home);
        self.homes.push(home);
        (self.mode, self.brush, self.inquiry) = (Mode::Play, Brush::Single, None);
        self.change(None, |work| *work = next);
    }

    pub(super) fn home(&self) -> &Home {
        &self.homes[self.work.home]
    }

    /// The puzzle's file, if it has one.
    pub fn path(&self) -> Option<&Path> {
        self.home().path.as_deref()
    }

    /// Whether the puzzle differs from what could be opened again.
    pub fn is_unsaved(&self) -> bool {
        self.home().saved.as_ref() != Some(&self.work.puzzle)
    }

    /// Whether the move list holds real work of the user's that is not stored with the puzzle.
    pub fn has_unstored_moves(&self) -> bool {
        let is_stored = |text: String| self.puzzle().solutions.iter().any(|it| it.moves == text);
        let written = self.text().matches('-').count().max(self.line.jumps.len());
        let wins = written > 0 && self.listed_solution().is_some();
        self.work.game.own
            && (wins || written >= JUMPS_WORTH_KEEPING)
            && !is_stored(self.text_for_file())
    }

    /// What saving to `path` would lose.
    pub fn save_concerns(&self, path: &Path) -> Vec<Concern> {
        let is_same =
            |own: &Path| own == path || own.canonicalize().ok() == path.canonicalize().ok();
        let stamp = self.home().stamp.filter(|_| self.path().is_some_and(is_same));
        store::save_concerns(path, stamp.as_ref())
    }

    /// Writes the puzzle to `path`, which becomes its file.
    pub fn save(&mut self, path: &Path) -> Result<()> {
        let stamp = Some(store::save(path, self.puzzle())?);
        let (saved, lesson) = (Some(self.work.puzzle.clone()), self.lesson());
        self.homes[self.work.home] = Home { path: Some(path.into()), stamp, saved, lesson };
        Ok(())
    }

    /// Sets the puzzle's title, author, source and notes.
    pub fn describe(&mut self, [title, author, source, notes]: [String; 4]) {
        self.change(None, |work| {
            let puzzle = work.puzzle_mut();
            (puzzle.title, puzzle.author, puzzle.source, puzzle.notes) =
                (title, author, source, notes);
        });
    }

    /// The work that a crash would lose, if there is any.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let has_moves = self.work.game.own && !self.text().trim().is_empty();
        (self.is_unsaved() || has_moves).then(|| {
            let heading = self.work.game.reversed_from.map(|pegs| {
                format!("{REVERSED_FROM} {}\n", self.puzzle().names().list(pegs).join(" "))
            });
            Snapshot {
                title: words::title(self.puzzle()).into(),
                puzzle: self.puzzle().to_yaml(),
                moves: heading.unwrap_or_default() + &self.text_for_file(),
                path: self.path().map(PathBuf::from),
            }
        })
    }

    /// Carries on from a snapshot.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let puzzle = Puzzle::parse(&snapshot.puzzle, "the recovered puzzle")?;
        let mut game = Game::written(&snapshot.moves);
        if let Some(rest) = snapshot.moves.strip_prefix(REVERSED_FROM) {
            let (pegs, moves) = rest.split_once('\n').unwrap_or((rest, ""));
            let names = puzzle.names();
            let pegs = pegs.split_whitespace().filter_map(|name| names.find(name));
            game = Game { reversed_from: Some(pegs.collect()), ..Game::written(moves) };
        }
        self.replace(puzzle.into(), |work, home| {
            work.notation = work.puzzle.notation;
            work.game = Game { own: true, ply: usize::MAX, ..game };
            // With no stamp, the next save asks before it replaces the file.
            (home.path, home.saved) = (snapshot.path.clone(), None);
        });
        Ok(())
    }
}
