//! What the commands that need a choice put into their dialogs.

pub mod files;
pub mod gallery;
pub mod sharing;

use anyhow::{Context, Result, ensure};

use super::app::App;
use super::commands::{COMMANDS, Command, Effect};
use super::dialog::{Form, Item, Notice, Picker, deed};
use super::keys::Key;
use super::sheet::Target;
use super::theme::Theme;
use crate::notation::{Names, Notation, read_moves};
use crate::puzzle::export::words::{length, several};
use crate::rules::{Goal, Grid, Layout, Position, Rules};

/// Runs a command from the palette, which closes whether or not that works.
fn from_palette(command: Command, argument: String) -> impl Fn(&mut App) -> Result<()> {
    move |app| {
        let outcome = app.run(command, &argument);
        app.report(outcome);
        Ok(())
    }
}

/// Every command. A space after one that has choices lists those.
pub fn palette(app: &App) -> Result<Picker> {
    let mut specs: Vec<_> =
        COMMANDS.iter().filter(|spec| spec.command != Command::Palette).collect();
    // Nobody opens the palette to move the cursor, so that section goes last.
    specs.sort_by_key(|spec| spec.section == Command::Left.spec().section);
    let items = specs.into_iter().map(|spec| Item {
        group: spec.section.into(),
        aside: app.keymap.keys(spec.command).next().map(Key::name).unwrap_or_default(),
        alias: if spec.command == Command::Quit { "q".into() } else { String::new() },
        disabled: !spec.scope.holds(&app.studio),
        ..Item::new(spec.name, from_palette(spec.command, String::new())).detail(spec.help)
    });
    let mut picker = Picker::new("Commands", items);
    (picker.verb, picker.empty) = ("run", "There is no such command.".into());
    picker.from_text = Some(Box::new(|text, _| {
        let (name, argument) = text.split_once(' ')?;
        let command = Command::named(name).ok()?;
        Some(Item::new(text, from_palette(command, argument.into())).detail(command.spec().help))
    }));
    picker.divert = Some(|text| {
        let command = Command::named(text.strip_suffix(' ')?).ok()?;
        let has_choices = matches!(command.spec().effect, Effect::Offers(_));
        has_choices.then(|| deed(from_palette(command, String::new())))
    });
    Ok(picker)
}

/// Shows how to play, and every command with its keys.
pub fn help(app: &mut App) {
    let keymap = app.keymap.clone();
    app.show(Notice::page("Help", move |sheet| {
        let styles = &sheet.theme.styles;
        sheet
            .text("A peg jumps over its neighbour into an empty hole, and the neighbour is taken.");
        sheet.text("Click a peg and then its landing hole, or use the keys. Anything that shows a");
        sheet.text("key can be clicked. Paste moves, an ID or a drawn board at any time.");
        for section in COMMANDS.chunk_by(|a, b| a.section == b.section) {
            sheet.gap().words(section[0].section, styles.title);
            for spec in section {
                let keys: Vec<String> = keymap.keys(spec.command).take(2).map(Key::name).collect();
                let keys =
                    if keys.is_empty() { keymap.label(spec.command) } else { keys.join(" ") };
                let target = Target::Run(spec.command, String::new());
                sheet.end().link(format!("{keys:>15} "), styles.key, target).text(spec.help);
            }
        }
    }));
}

/// The themes, each shown as it is pointed at.
pub fn themes(app: &App) -> Result<Picker> {
    let item = |name: &str| {
        let owned = name.to_owned();
        let wear = move |app: &mut App| Theme::load(&owned).map(|theme| app.theme = theme);
        Item { point: Some(deed(wear.clone())), ..Item::new(name, wear) }
    };
    let (worn, names) = (app.theme.clone(), Theme::names());
    let mut picker =
        Picker::new("Theme", names.iter().map(|name| item(name))).pointing_at(&worn.name);
    picker.from_text = Some(Box::new(move |path, fits| {
        (!fits).then(|| Item { point: None, ..item(path).detail("a theme file") })
    }));
    picker.cancel = Some(deed(move |app| {
        app.theme = worn.clone();
        Ok(())
    }));
    Ok(picker)
}

/// The ways to name this board's holes.
pub fn notations(app: &App) -> Result<Picker> {
    let (board, current) = (app.studio.board(), app.studio.names().notation());
    let current = current.context("A graph board names its own holes")?;
    let items = Notation::ALL.map(|notation| {
        let item = Item::new(notation.to_string(), move |app| app.studio.set_notation(notation));
        match Names::new(board, Some(notation)) {
            Ok(names) => item.detail(names.write(&board.jumps()[..board.jumps().len().min(2)])),
            Err(why) => Item { disabled: true, ..item.detail(why.to_string()) },
        }
    });
    Ok(Picker::new("Notation", items).pointing_at(&current.to_string()))
}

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
            files::leaving(app, deed(move |app| app.studio.recast_solution(symmetry)))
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

/// The kinds of goal. A number typed is that many survivors.
pub fn goals(app: &App) -> Result<Picker> {
    let item = |label: &str, goal| Item::new(label, move |app| app.studio.set_goal(goal));
    let survivors =
        move |pegs| item(&several(pegs, "survivor"), Goal::Survivors(pegs)).detail("anywhere");
    let figure = match app.studio.problem().goal {
        Goal::Pegs(pegs) => pegs,
        _ => app.cursor.hole().map_or(Position::EMPTY, Position::lone),
    };
    let items = [
        item("figure", Goal::Pegs(figure)).detail("exactly the pegs that are drawn"),
        item("stalemate", Goal::Stalemate).detail("two or more pegs and no jump"),
    ];
    let mut picker = Picker::new("Goal", items.into_iter().chain((1..=4).map(survivors)));
    picker.from_text =
        Some(Box::new(move |text, fits| text.parse().ok().filter(|_| !fits).map(survivors)));
    Ok(picker)
}

/// A field's number; `None` if it is blank or says so.
fn number(label: &str, text: &str) -> Result<Option<usize>> {
    if matches!(text, "" | "any") {
        return Ok(None);
    }
    let number = text.parse::<u16>().ok().filter(|&number| number > 0);
    Ok(Some(
        number.with_context(|| format!("{label} needs a whole number from 1, or \"any\""))?.into(),
    ))
}

/// What a field of numbers up to `most` goes round.
fn numbers(most: usize) -> Vec<String> {
    ["any".into()].into_iter().chain((1..=most).map(|number| number.to_string())).collect()
}

/// Asks for Bergholt's four restrictions.
pub fn rules(app: &mut App) {
    let form = Form::new("Rules", "set", |app, texts| {
        let hole = |text: &str| (!matches!(text, "" | "none")).then(|| app.hole(text)).transpose();
        let (watch, dead) = (hole(&texts[0])?, hole(&texts[1])?);
        let (sweep, max_moves) = (number("The sweep", &texts[2])?, number("The limit", &texts[3])?);
        app.studio.set_rules(Rules { watch, dead, sweep, max_moves })
    });
    let (rules, names) = (app.studio.problem().rules, app.studio.names());
    let pegs = names.list(app.studio.problem().start_of(&[]));
    let holes: Vec<String> = ["none".into()].into_iter().chain(pegs.clone()).collect();
    let name = |hole: Option<_>| hole.map_or("none", |hole| names.name(hole));
    let count = |number: Option<usize>| number.map_or("any".into(), |number| number.to_string());
    let form = form
        .suggest("Ball on the watch", name(rules.watch), holes.clone())
        .suggest("Dead ball", name(rules.dead), holes)
        .suggest("Closing sweep", &count(rules.sweep), numbers(pegs.len()))
        .suggest("Most moves", &count(rules.max_moves), numbers(pegs.len()))
        .note(
            "The ball on the watch waits, and makes the last move. The dead ball never moves, and \
             the last jump takes it. The last move takes at least the sweep.",
        );
    app.show(form);
}

/// The ways to join a grid's holes.
pub fn grids(_: &App) -> Result<Picker> {
    let item =
        |label, grid, diagonals| Item::new(label, move |app| app.studio.regrid(grid, diagonals));
    let items = [
        item("square", Grid::Square, false).detail("jumps along rows and columns"),
        item("diagonals", Grid::Square, true).detail("and along both diagonals"),
        item("triangular", Grid::Triangular, false).detail("jumps in three directions"),
        Item::new("graph", |app| app.studio.make_graph()).detail("free holes, lines and loops"),
    ];
    Ok(Picker::new("Lines", items))
}

/// A graph's lines and loops, to remove one.
pub fn lines(app: &App) -> Result<Picker> {
    let mut items = Vec::new();
    if let Layout::Graph(graph) = app.studio.board().layout() {
        for (index, path) in graph.lines.iter().chain(&graph.loops).enumerate() {
            let holes: Vec<&str> = path.iter().map(|&hole| app.studio.names().name(hole)).collect();
            let kind = if index < graph.lines.len() { "line" } else { "loop" };
            items
                .push(Item::new(holes.join(" "), move |app| app.studio.unjoin(index)).detail(kind));
        }
    }
    ensure!(!items.is_empty(), "The board has no lines");
    let mut picker = Picker::new("Remove a line", items);
    picker.verb = "remove";
    Ok(picker)
}
