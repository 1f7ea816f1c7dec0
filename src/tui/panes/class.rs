//! The Class pane: de Bruijn's sums, his chart and his key pegs.

use ratatui::text::Span;

use crate::rules::{Goal, Hole, Position};
use crate::studio::Studio;
use crate::theory::{DeBruijn, Gf4, key_holes};
use crate::tui::app::App;
use crate::tui::board::Mark;
use crate::tui::commands::Command;
use crate::tui::sheet::Sheet;

/// The holes on which the classes let a last peg stand.
pub fn finishes(studio: &Studio) -> Position {
    studio.classes().finishes(studio.position())
}

/// Where the goal is one peg, its hole and the pegs that could still travel there.
pub fn key_pegs(studio: &Studio) -> Option<(Hole, Position)> {
    let Goal::Pegs(goal) = studio.target() else { return None };
    let finish = goal.pegs().next().filter(|_| goal.count() == 1 && !studio.is_reversed())?;
    Some((finish, key_holes(studio.board(), finish) & studio.position()))
}

/// Writes the readout.
pub fn write(app: &App, sheet: &mut Sheet<'_>, in_full: bool) {
    let (studio, styles, glyphs) = (&app.studio, &app.theme.styles, &app.theme.glyphs);
    let (board, classes, position) = (studio.board(), studio.classes(), studio.position());
    if studio.awaits_vacancy() {
        sheet.muted("The class depends on the vacancy.");
        return;
    }
    let goal = match studio.target() {
        Goal::Pegs(goal) => Some(goal),
        _ => None,
    };
    let sums = |pegs| DeBruijn::of(board, pegs);
    let name = |pegs| {
        sums(pegs).map_or_else(|| format!("no. {}", classes.name(pegs)), |it| it.to_string())
    };
    let target = if studio.is_reversed() { "start" } else { "goal" };
    sheet.muted("here").text(name(position));
    if let Some(goal) = goal {
        sheet.muted(target).text(name(goal));
    }
    let sums_agree = sums(position).is_some() && sums(position) == goal.and_then(sums);
    let (glyph, words, style) = match (studio.flipping().reaches_target(), goal) {
        (_, Some(goal)) if classes.equivalent(position, goal) => {
            (&glyphs.yes, "same class", styles.good)
        }
        (_, Some(_)) if sums_agree => (&glyphs.no, "this board's finer classes differ", styles.bad),
        (_, Some(_)) => (&glyphs.no, "different classes", styles.bad),
        (Some(true), _) => (&glyphs.yes, "the class allows it", styles.good),
        (Some(false), _) => (&glyphs.no, "the class forbids it", styles.bad),
        (None, _) => (&glyphs.unknown, "class test undecided", styles.warning),
    };
    sheet.end().words(glyph, style).words(words, style).end();
    let list = |holes: Position| {
        let mut names = studio.names().list(holes);
        names.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        if names.len() > 12 { format!("{} holes", names.len()) } else { names.join(" ") }
    };
    let keys = key_pegs(studio).filter(|_| !position.is_empty());
    match finishes(studio) {
        Position::EMPTY => sheet.muted("No lone peg can be left."),
        holes if in_full => {
            sheet.legend(Mark::Finish).muted("a last peg can stand on").text(list(holes))
        }
        holes => sheet.muted("last peg").text(list(holes)),
    }
    .end();
    match keys {
        Some((finish, Position::EMPTY)) => {
            sheet.words(
                format!("No key peg is left for {}.", studio.names().name(finish)),
                styles.bad,
            );
        }
        Some((finish, pegs)) if in_full => {
            let label = format!("key pegs, which can reach {}:", studio.names().name(finish));
            sheet.legend(Mark::Key).muted(label).text(list(pegs));
        }
        Some((_, pegs)) => _ = sheet.muted("key pegs").text(list(pegs)),
        None => {}
    }
    if in_full {
        match sums(position) {
            Some(here) => write_chart(sheet, here, goal.and_then(sums), target),
            None => {
                _ = sheet.end().muted(format!(
                    "This board has no A and B. Its own lines make {} classes.",
                    classes.how_many()
                ))
            }
        }
        sheet.end().button_as(Command::Terms, "show each hole's term");
    }
}

/// The 16 classes, each as the way to fill four holes that has its sums.
fn write_chart(sheet: &mut Sheet<'_>, here: DeBruijn, goal: Option<DeBruijn>, target: &str) {
    let (styles, glyphs) = (&sheet.theme.styles, &sheet.theme.glyphs);
    let heading: String = Gf4::ALL.iter().map(|b| format!(" B={b}  ")).collect();
    sheet.end().spans([Span::styled(format!("    {heading}"), styles.axis)]);
    for classes in DeBruijn::chart() {
        for half in 0..2 {
            let label = if half == 0 { format!("A={} ", classes[0].a) } else { "    ".into() };
            sheet.end().spans([Span::styled(label, styles.axis)]);
            for class in classes {
                let [left, right] =
                    class.block()[half].map(|peg| if peg { &glyphs.peg } else { &glyphs.hole });
                let ([open, close], style) = match class {
                    _ if class == here => (["[", "]"], styles.current),
                    _ if Some(class) == goal => (["(", ")"], styles.good),
                    _ if (class.a as usize + class.b as usize).is_multiple_of(2) => {
                        ([" ", " "], styles.text)
                    }
                    _ => ([" ", " "], styles.muted),
                };
                sheet.spans([
                    Span::styled(format!("{open}{left} {right}{close}"), style),
                    Span::raw(" "),
                ]);
            }
        }
    }
    if goal.is_some_and(|goal| goal != here) {
        sheet.end().muted(format!("[here] ({target})"));
    }
}
