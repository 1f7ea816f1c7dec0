//! Stored solutions, symmetric play and the images of a solution.

use anyhow::{Result, ensure};

use super::saving::leaving;
use crate::notation::read_moves;
use crate::puzzle::export::words::{length, several};
use crate::tui::app::App;
use crate::tui::commands::Command;
use crate::tui::dialog::{Form, Item, Picker, deed};
use crate::tui::keys::Key;

/// The symmetries that jumps and strokes can be repeated by.
pub fn brushes(app: &App) -> Result<Picker> {
    let brushes = app.studio.brushes();
    ensure!(brushes.len() > 1, "This board has no mirror or turn");
    let items = brushes.iter().map(|&brush| {
        Item::new(brush.name(), move |app| {
            app.studio.set_brush(brush);
            Ok(())
        })
    });
    // Enter alone then switches it on or off.
    let other = brushes[usize::from(app.studio.brush() == brushes[0])];
    Ok(Picker::new("Jump, step and paint with", items).pointing_at(&other.name()))
}

/// The puzzle's stored solutions.
pub fn solutions(app: &App) -> Result<Picker> {
    let puzzle = app.studio.puzzle();
    let solve = app.keymap.label(Command::Solve);
    ensure!(!puzzle.solutions.is_empty(), "No solution is stored; {solve} asks the solver for one");
    let names = puzzle.names();
    let items = puzzle.solutions.iter().enumerate().map(|(index, stored)| {
        let reading = read_moves(&stored.moves, &puzzle.problem, &names);
        let title = if stored.title.is_empty() {
            format!("Solution {}", index + 1)
        } else {
            stored.title.clone()
        };
        let remove = deed(move |app| {
            app.studio.forget_stored(index)?;
            app.say(format!("Removed; {} brings it back", app.keymap.label(Command::Undo)));
            app.show(solutions(app).unwrap_or_else(|_| Picker::new("Stored solutions", [])));
            Ok(())
        });
        Item {
            aside: if reading.replay.solved {
                length(&reading.jumps())
            } else {
                "does not solve it".into()
            },
            second: Some(remove),
            ..Item::new(title, move |app| app.studio.load_stored(index)).detail(&stored.author)
        }
    });
    let mut picker = Picker::new("Stored solutions", items);
    (picker.verb, picker.second) = ("load", Some((Key::named("delete")?, "remove")));
    Ok(picker)
}

/// Stores the moves under `title`, or asks for one.
pub fn store(app: &mut App, title: &str) -> Result<()> {
    app.studio.check_storable()?;
    if !title.is_empty() {
        return app.studio.store(title, "");
    }
    let suggestion = several(app.studio.line().reading.replay.moves, "move");
    let form =
        Form::new("Store the moves", "store", |app, texts| app.studio.store(&texts[0], &texts[1]));
    app.show(form.suggest("Title", &suggestion, Vec::new()).field("Author", "", 1));
    Ok(())
}

/// The ways to make another solution of the listed one.
pub fn recastings(app: &App) -> Result<Picker> {
    ensure!(app.studio.listed_solution().is_some(), "The move list is not a solution yet");
    let item = |label: String, symmetry| {
        Item::new(label, move |app| {
            leaving(app, deed(move |app| app.studio.recast_solution(symmetry)))
        })
    };
    let (names, first) = (app.studio.names(), app.studio.line().jumps.first());
    let images = app.studio.board().symmetries().iter().enumerate().skip(1).map(|(index, it)| {
        let opening = first.map(|&jump| format!("begins {}", names.write_move(&[it.jump(jump)])));
        item(it.motion.to_string(), Some(index)).detail(opening.unwrap_or_default())
    });
    let reverse = item("reverse".into(), None).detail("solves the complementary problem");
    Ok(Picker::new("Recast the solution", [reverse].into_iter().chain(images)))
}
