//! Saving and leaving, with the questions that keep work from being lost.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::puzzle::Puzzle;
use crate::puzzle::export::words::{self, several};
use crate::studio::Studio;
use crate::tui::app::App;
use crate::tui::dialog::{Deed, Form, Notice, deed};

impl App {
    /// The file that the user means by `typed`.
    pub fn path(&self, typed: &str) -> PathBuf {
        match (Path::new(typed).strip_prefix("~"), etcetera::home_dir()) {
            (Ok(rest), Ok(home)) => home.join(rest),
            _ => self.directory.join(typed),
        }
    }
}

/// A file name for a puzzle with this title, without an ending.
pub fn file_stem(title: &str) -> String {
    let title = title.to_lowercase();
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(48).collect();
    if stem.is_empty() { "puzzle".into() } else { stem }
}

fn ask_to_save(app: &mut App, question: String, save_first: Deed, next: Deed) {
    let notice = Notice::question("Unsaved work", question, "cancel");
    app.show(notice.answer('s', "save", save_first).answer('d', "discard", next));
}

/// Does `next`, which leaves this puzzle, after asking about unsaved changes.
pub fn leaving(app: &mut App, next: Deed) -> Result<()> {
    if !app.studio.is_unsaved() {
        return next(app);
    }
    let question = format!("\"{}\" has unsaved changes.", words::title(app.studio.puzzle()));
    let then = next.clone();
    ask_to_save(app, question, deed(move |app| save(app, "", Some(then.clone()))), next);
    Ok(())
}

/// Leaves the studio. Unlike opening a puzzle this cannot be undone, so it also asks about the moves.
pub fn quit(app: &mut App) -> Result<()> {
    let leave = deed(|app| {
        app.is_done = true;
        Ok(())
    });
    if !app.studio.has_unstored_moves() {
        return leaving(app, leave);
    }
    let and_changes = if app.studio.is_unsaved() { ", and it has unsaved changes" } else { "" };
    let question = format!("Your moves are not stored with the puzzle{and_changes}.");
    let then = leave.clone();
    let store_and_save = deed(move |app| {
        if app.studio.has_unstored_moves() {
            app.studio.store(&several(app.studio.line().reading.replay.moves, "move"), "")?;
        }
        save(app, "", Some(then.clone()))
    });
    ask_to_save(app, question, store_and_save, leave);
    Ok(())
}

/// Saves to the typed path or else the puzzle's own file, and then does `next`.
pub fn save(app: &mut App, typed: &str, next: Option<Deed>) -> Result<()> {
    match app.studio.path().filter(|_| typed.is_empty()) {
        Some(path) => write(app, path.to_owned(), next),
        None => save_as(app, typed, next),
    }
}

/// Saves to the typed path, or asks for a title and a file, and then does `next`.
pub fn save_as(app: &mut App, typed: &str, next: Option<Deed>) -> Result<()> {
    if !typed.is_empty() {
        let mut path = app.path(typed);
        if path.extension().is_none() && !path.is_dir() {
            path.set_extension("yaml");
        }
        return write(app, path, next);
    }
    let puzzle = app.studio.puzzle();
    let name = format!("{}.yaml", file_stem(&puzzle.title));
    let folder = app.puzzle_folder.clone().unwrap_or_default();
    let suggestion = app.studio.path().map_or_else(|| folder.join(name), Path::to_owned);
    let form = Form::new("Save as", "save", move |app, texts| {
        ensure!(!texts[0].is_empty(), "The file needs a name");
        app.studio.describe([1, 2, 3, 4].map(|field| texts[field].clone()));
        save_as(app, &texts[0], next.clone())
    });
    app.show(with_details(form.suggest("File", &suggestion.to_string_lossy(), Vec::new()), puzzle));
    Ok(())
}

fn write(app: &mut App, path: PathBuf, next: Option<Deed>) -> Result<()> {
    let concerns: Vec<String> =
        app.studio.save_concerns(&path).iter().map(|it| it.to_string()).collect();
    let (title, otherwise) = (path.display().to_string(), next.clone());
    let replace = deed(move |app| {
        if let Some(folder) = app.puzzle_folder.as_ref().filter(|&it| path.parent() == Some(it)) {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        app.studio.save(&path)?;
        app.say(saved(&app.studio, &path));
        next.as_ref().map_or(Ok(()), |next| next(app))
    });
    if concerns.is_empty() {
        return replace(app);
    }
    let rename = deed(move |app| save_as(app, "", otherwise.clone()));
    let question = Notice::question(&title, concerns.join(" "), "cancel");
    app.show(question.answer('o', "overwrite", replace).answer('a', "save as", rename));
    Ok(())
}

/// Says that the puzzle is saved, and what its file lacks.
fn saved(studio: &Studio, path: &Path) -> String {
    let failing = studio.puzzle().solutions.len() - studio.working_solutions().count();
    if studio.has_unstored_moves() {
        "Saved, but without your moves: store them first".into()
    } else if failing > 0 {
        format!("Saved, but the goal is not reached by {}", several(failing, "stored solution"))
    } else {
        format!("Saved {}", path.display())
    }
}

fn with_details(form: Form, puzzle: &Puzzle) -> Form {
    form.field("Title", &puzzle.title, 1)
        .field("Author", &puzzle.author, 1)
        .field("Source", &puzzle.source, 1)
        .field("Notes", &puzzle.notes, 6)
}

/// Asks for the puzzle's title, author, source and notes.
pub fn details(app: &mut App) {
    let form = Form::new("Details", "set", |app, texts| {
        app.studio.describe([0, 1, 2, 3].map(|field| texts[field].clone()));
        Ok(())
    });
    app.show(with_details(form, app.studio.puzzle()));
}
