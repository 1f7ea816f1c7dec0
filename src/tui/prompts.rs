//! What the foot of the screen suggests: one line of guidance, and the keys that work here.

use super::app::App;
use super::commands::Command::{self, *};
use super::panes::Pane;
use super::scope::Scope;
use super::sheet::Sheet;
use super::theme;
use crate::notation::Names;
use crate::puzzle::export::words::{self, length, several};
use crate::rules::Problem;
use crate::studio::{Layer, Lesson, Mode, Question};

/// What the player must do, with the theme's signs for the marked pegs in place of the exports' letters.
pub fn task(problem: &Problem, names: &Names, theme: &theme::Theme) -> String {
    words::task(problem, names)
        .replace("(W)", &format!("({})", theme.glyphs.watch))
        .replace("(D)", &format!("({})", theme.glyphs.dead))
}

/// One line on what is going on and what to do next.
pub fn guidance(app: &App) -> String {
    let (studio, key) = (&app.studio, |command| app.keymap.label(command));
    let (names, touch, position) = (studio.names(), key(Touch), studio.position());
    let is_newcomer = studio.is_untouched() || studio.lesson() == Some(Lesson::Jump);
    match (studio.mapped(), studio.mode()) {
        (Some(Question::Survey(_)), _) => {
            format!("Choose another vacancy with {touch} or a click.")
        }
        (Some(_), _) if app.offers().0.is_empty() => {
            format!("There is nothing to apply. {} closes the map.", key(Back))
        }
        (Some(_), _) => {
            format!("Move the cursor to a mark, and apply it with {touch} or a second click.")
        }
        (_, Mode::Edit(Layer::Shape)) if !studio.drawn_path().is_empty() => {
            let path: Vec<&str> = studio.drawn_path().iter().map(|&it| names.name(it)).collect();
            format!(
                "Choose the next hole, the last to end, or the first to loop: {}",
                path.join(" ")
            )
        }
        _ if Scope::Graph.holds(studio) => match studio.picked() {
            Some(hole) => format!("Choose a free place for hole {}.", names.name(hole)),
            None => "Choose a free place to add a hole, or a hole to move it.".into(),
        },
        (_, Mode::Edit(Layer::Shape)) => {
            format!("Click, drag or press {touch} to make and remove holes, also beyond the edge.")
        }
        (_, Mode::Edit(_)) => {
            format!("Click, drag or press {touch} to put pegs in and take them out.")
        }
        (_, Mode::Flip) => {
            "A flip swaps pegs and holes on three in a line. Choose two ends to make one.".into()
        }
        _ if app.focus == Pane::Moves => {
            "Type or paste moves, and the board follows. Braces hold a side line.".into()
        }
        _ if studio.picked().is_some() => "Now press an arrow, or choose a marked hole.".into(),
        _ if studio.awaits_vacancy() => {
            format!("Take out any one peg to begin, with {touch} or a click.")
        }
        _ if studio.is_reversed() && studio.replay().solved => {
            format!("You are back at the start. {} turns this into a solution.", key(Reverse))
        }
        _ if studio.is_reversed() => {
            format!("Move a peg back two holes. {} makes a new puzzle of the result.", key(Reverse))
        }
        _ if app.focus == Pane::Class => {
            "No jump changes the class, so a game can end only in the class that it is in.".into()
        }
        _ if app.focus == Pane::Report => {
            "The report is on the start, and follows every edit.".into()
        }
        _ if studio.played().is_empty() && !studio.line().jumps.is_empty() => {
            format!("{} steps through the moves, and {} plays them.", key(Forward), key(Autoplay))
        }
        _ if is_newcomer && studio.played().is_empty() && !studio.open_jumps().is_empty() => {
            format!("Jump a peg over its neighbour: click it, or press {touch} and then an arrow.")
        }
        _ if studio.replay().solved => format!("Solved in {}.", length(studio.played())),
        _ if studio.board().is_stalemate(position) => {
            format!("Stalemate: {} and no jump.", several(position.count(), "peg"))
        }
        _ => task(studio.problem(), names, &app.theme),
    }
}

/// The commands worth showing now, most wanted first, with any label that differs from the table's.
fn wanted(app: &App) -> Vec<(Command, &'static str)> {
    let studio = &app.studio;
    let plain = |commands: &[Command]| -> Vec<_> {
        commands.iter().map(|&it| (it, it.spec().label)).collect()
    };
    let play = (Autoplay, if app.autoplay.is_on() { "pause" } else { "play" });
    let steps = [plain(&[Backward, Forward]), vec![play], plain(&[First, Last])].concat();
    match studio.mode() {
        _ if app.focus == Pane::Moves => {
            vec![(Back, "done"), (NextPane, "next pane"), (Save, "save")]
        }
        _ if studio.map().is_some() => {
            let offers = if app.offers().0.is_empty() { 0 } else { 3 };
            let choosing = plain(&[Apply, NextOffer, PreviousOffer][..offers]);
            [choosing, vec![(Back, "close")], plain(&[Undo, Save])].concat()
        }
        Mode::Edit(_) => [
            vec![
                (Back, "play"),
                (Toggle, if Scope::Graph.holds(studio) { "choose" } else { "toggle" }),
            ],
            plain(&[Undo, Save, WhatIf, Redo, Details, ReportPane, Generate]),
        ]
        .concat(),
        Mode::Flip => [vec![(Back, "done")], steps].concat(),
        _ if app.autoplay.is_on() => [vec![play], plain(&[Faster, Slower])].concat(),
        _ if studio.is_reversed() => {
            [vec![(Reverse, "turn forwards")], plain(&[Undo, Backward, Forward, Hint, Restart])]
                .concat()
        }
        _ if studio.line().jumps.is_empty() => {
            let touch = match studio.picked() {
                Some(_) => "put down",
                None if studio.awaits_vacancy() => "take out",
                None => Touch.spec().label,
            };
            let others = [EditStart, Open, New, Quit, About, Reverse, Generate, Undo, Save, Theme];
            [vec![(Touch, touch)], plain(&others)].concat()
        }
        _ => [
            steps[..3].to_vec(),
            plain(&[Undo, Restart, Open, NextMove, First, Last, EditStart, Store, Save]),
        ]
        .concat(),
    }
}

/// As many of those as fit in one row, and always the way to all the others.
pub fn key_bar(app: &App, width: u16) -> Sheet<'_> {
    let mut wanted = wanted(app);
    // Unsaved work can be saved with one click on a narrow screen too.
    let save = wanted.iter().position(|&(command, _)| command == Save);
    if let Some(place @ 5..) = save.filter(|_| app.studio.is_unsaved()) {
        wanted[4..=place].rotate_right(1);
    }
    if app.studio.lesson().is_some_and(|lesson| app.studio.has_learned(lesson)) {
        wanted.insert(0, (NextLesson, "go on"));
    }
    loop {
        let mut sheet = app.sheet(width);
        for &(command, label) in &wanted {
            sheet.button_as(command, label);
        }
        // While typing, their keys are text.
        if app.focus != Pane::Moves {
            sheet.buttons(&[Palette, Help]);
        }
        if sheet.height() <= 1 || wanted.pop().is_none() {
            return sheet;
        }
    }
}
