//! Opening, saving and leaving, with the questions that keep work from being lost.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};

use crate::puzzle::export::words::{self, several};
use crate::puzzle::{Puzzle, id, library, locate, store};
use crate::rules::Board;
use crate::studio::recovery::Orphan;
use crate::tui::app::App;
use crate::tui::commands::Command;
use crate::tui::dialog::{Deed, Form, Item, Notice, Picker, deed};

/// The boards that "new" lists. Any other size can be typed.
const BOARDS: [&str; 12] = [
    "english",
    "french",
    "wiegleb",
    "diamond-41",
    "square-6",
    "square-8",
    "rectangle-6x4",
    "triangle-5",
    "triangle-6",
    "hexagon-3",
    "box-3x3x3",
    "peace",
];

/// How deep the user's puzzle folder is searched.
const FOLDER_DEPTH: usize = 3;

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
        app.say(format!("Saved {}", path.display()));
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

/// Shows the puzzle's task, notes and credits.
pub fn about(app: &mut App) {
    let puzzle = app.studio.puzzle().clone();
    let (title, task) =
        (words::title(&puzzle).to_owned(), words::task(&puzzle.problem, app.studio.names()));
    let page = Notice::page(&title, move |sheet| {
        let styles = &sheet.theme.styles;
        sheet.words(&task, styles.accent).gap().prose(&puzzle.notes, styles.text);
        sheet.muted(&puzzle.author).end().muted(&puzzle.source);
    });
    app.show(page.answer('i', "change the details", deed(|app| app.run(Command::Details, ""))));
}

/// A deed that leaves this puzzle for what `argument` means: a file, a built-in name or an ID.
fn opening(argument: String) -> impl Fn(&mut App) -> Result<()> {
    move |app| {
        let path = app.path(&argument);
        ensure!(argument != "-", "Standard input cannot be read from here");
        ensure!(path.is_file() || !path.exists(), "{argument} is not a file");
        let located =
            locate(if path.is_file() { path.to_str().unwrap_or(&argument) } else { &argument })?;
        opens(app, move |app| app.studio.open(located.clone()))
    }
}

/// Leaves this puzzle for the one that `open` opens.
pub fn opens(app: &mut App, open: impl Fn(&mut App) + 'static) -> Result<()> {
    let next = deed(move |app| {
        open(app);
        app.welcome();
        Ok(())
    });
    leaving(app, next)
}

fn puzzle_files(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.sort();
    let is_yaml = |path: &Path| path.extension().is_some_and(|it| it == "yaml" || it == "yml");
    let (mut files, others): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|it| it.is_file() && is_yaml(it));
    files.extend(others.iter().filter(|_| depth > 0).flat_map(|it| puzzle_files(it, depth - 1)));
    files
}

fn listed(group: &str, name: &str, puzzle: Result<Puzzle>, choose: Deed) -> Item {
    let item =
        Item { group: group.into(), alias: name.into(), ..Item::new(name, move |app| choose(app)) };
    match puzzle {
        Ok(puzzle) if puzzle.title.is_empty() => Item { puzzle: Some(puzzle), ..item },
        Ok(puzzle) => Item { label: puzzle.title.clone(), puzzle: Some(puzzle), ..item },
        Err(error) => Item { note: format!("{error:#}"), disabled: true, ..item },
    }
}

/// The user's puzzles, then the built-in ones. A path or an ID can be typed instead.
pub fn library(app: &App) -> Result<Picker> {
    let file = |group: &str, path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let puzzle = store::open(path).map(|opened| opened.puzzle);
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.clone());
        listed(group, &name, puzzle, deed(opening(whole.to_string_lossy().into())))
    };
    let own = app.puzzle_folder.iter().flat_map(|folder| puzzle_files(folder, FOLDER_DEPTH));
    let mut items: Vec<Item> = own.map(|path| file("Your puzzles", &path)).collect();
    let here = app.directory.join(".");
    if app.puzzle_folder.as_ref().and_then(|it| it.canonicalize().ok()) != here.canonicalize().ok()
    {
        // Other programs' YAML may lie here too.
        let nearby = puzzle_files(&here, 0).into_iter().map(|path| file("This folder", &path));
        items.extend(nearby.filter(|item| !item.disabled));
    }
    for entry in library::entries() {
        let (collection, name, puzzle) = (entry.collection.clone(), entry.name, entry.puzzle());
        let choose = deed(move |app| {
            let puzzle = entry.puzzle()?;
            opens(app, move |app| app.studio.open(puzzle.clone().into()))
        });
        items.push(listed(&collection, name, puzzle, choose));
    }
    let mut picker = Picker::new("Open a puzzle, or type a path or an ID", items);
    picker.verb = "open";
    picker.from_text = Some(Box::new(move |text, fits| {
        let is_meant = !fits || id::resembles(text) || here.join(text).is_file();
        is_meant.then(|| Item::new(text, opening(text.into())).detail("a file or an ID"))
    }));
    Ok(picker)
}

/// The boards for a new puzzle.
pub fn boards(app: &App) -> Result<Picker> {
    let item = |label: &str, board: Result<Board>| {
        let size = board.as_ref().map(|board| several(board.holes().len(), "hole"));
        let (detail, board) =
            (size.unwrap_or_else(|why| why.to_string()), board.map_err(|why| why.to_string()));
        let begin = move |app: &mut App| {
            let board = board.clone().map_err(anyhow::Error::msg)?;
            opens(app, move |app| app.studio.begin(board.clone()))
        };
        Item::new(label, begin).detail(detail)
    };
    let own = app.studio.board();
    let same = (!own.preset_name().is_some_and(|it| BOARDS.contains(&it)))
        .then(|| item("this board", Ok(own.clone())));
    let items = BOARDS.iter().map(|name| item(name, Board::preset(name))).chain(same);
    let mut picker = Picker::new("New puzzle: choose a board, or type one such as square-9", items);
    picker.from_text =
        Some(Box::new(move |name, fits| (!fits).then(|| item(name, Board::preset(name)))));
    Ok(picker)
}

/// Offers back, one by one, the work of studios that did not end well.
pub fn offer_recovery(app: &mut App, mut orphans: Vec<Orphan>) {
    if orphans.is_empty() {
        return;
    }
    let orphan = orphans.remove(0);
    let minutes = orphan.kept.elapsed().unwrap_or_default().as_secs() as usize / 60;
    let age = match minutes {
        0 => "a moment".into(),
        1..120 => several(minutes, "minute"),
        120..2880 => several(minutes / 60, "hour"),
        _ => several(minutes / 1440, "day"),
    };
    let snapshot = orphan.snapshot.clone();
    let question = format!("Unsaved work on \"{}\" was left {age} ago.", snapshot.title);
    let held = Rc::new(RefCell::new(Some((orphan, orphans))));
    let to_restore = held.clone();
    let restore = deed(move |app| {
        app.studio.restore(&snapshot)?;
        app.welcome();
        // The old copy goes only once there is a new one.
        app.studio.snapshot().map_or(Ok(()), |kept| app.recovery.keep(&kept))?;
        to_restore.take().into_iter().for_each(|(orphan, _)| orphan.discard());
        Ok(())
    });
    let discard = deed(move |app| {
        if let Some((orphan, others)) = held.take() {
            orphan.discard();
            offer_recovery(app, others);
        }
        Ok(())
    });
    let notice = Notice::question("Recover", question, "later");
    app.show(notice.answer('r', "recover", restore).answer('d', "discard", discard));
}
