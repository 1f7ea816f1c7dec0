//! The palette, the help, the puzzle's notes, and how the studio looks.

use anyhow::{Context, Result};

use crate::notation::{Names, Notation};
use crate::puzzle::export::words;
use crate::tui::app::App;
use crate::tui::commands::{COMMANDS, Command, Effect};
use crate::tui::dialog::{Item, Notice, Picker, deed};
use crate::tui::keys::Key;
use crate::tui::prompts::task;
use crate::tui::sheet::Target;
use crate::tui::theme::Theme;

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
    let page = Notice::page("Help", move |sheet| {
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
    });
    app.show(page.answer('t', "tour", deed(|app| app.run(Command::Tour, ""))));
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

/// Shows the puzzle's task, notes and credits.
pub fn about(app: &mut App) {
    let puzzle = app.studio.puzzle().clone();
    let (title, task) =
        (words::title(&puzzle).to_owned(), task(&puzzle.problem, app.studio.names(), &app.theme));
    let page = Notice::page(&title, move |sheet| {
        let styles = &sheet.theme.styles;
        sheet.words(&task, styles.accent).gap().prose(&puzzle.notes, styles.text);
        sheet.muted(&puzzle.author).end().muted(&puzzle.source);
    });
    app.show(page.answer('i', "change the details", deed(|app| app.run(Command::Details, ""))));
}
