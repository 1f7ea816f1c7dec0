//! The panes, and how the four readouts share their column.

mod answers;
pub mod board;
mod charosh;
mod class;
pub mod moves;
mod report;
mod solver;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::app::App;
use super::commands::Command;
use super::sheet::{Canvas, Sheet, Target, fitted, grouped};
use crate::search::Progress;

/// A part of the screen that can be in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    /// The pegs.
    Board,
    /// The move list.
    Moves,
    /// de Bruijn's classes.
    Class,
    /// Charosh's flips.
    Charosh,
    /// The verdict, and answers to questions.
    Solver,
    /// The rating.
    Report,
}

impl Pane {
    const ALL: [Self; 6] =
        [Self::Board, Self::Moves, Self::Class, Self::Charosh, Self::Solver, Self::Report];

    /// The pane this many places on, going round.
    pub fn beside(self, places: isize) -> Self {
        Self::ALL[(self as isize + places).rem_euclid(Self::ALL.len() as isize) as usize]
    }

    fn title(self) -> String {
        format!("{} {self:?}", self as usize + 1)
    }

    /// Writes a readout, briefly or in full.
    fn write<'a>(self, app: &'a App, width: u16, in_full: bool) -> Sheet<'a> {
        let mut sheet = app.sheet(width);
        match self {
            Self::Class => class::write(app, &mut sheet, in_full),
            Self::Charosh => charosh::write(app, &mut sheet, in_full),
            Self::Solver => solver::write(app, &mut sheet, in_full),
            Self::Report => report::write(app, &mut sheet, in_full),
            Self::Board | Self::Moves => {}
        }
        sheet
    }
}

/// Draws a pane's border with its title and a note, and gives the room inside.
fn frame(
    app: &App,
    pane: Pane,
    title: &str,
    note: &str,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let (theme, styles) = (&app.theme, &app.theme.styles);
    let has_focus = app.focus == pane;
    let pointer = if has_focus { &*theme.glyphs.pointer } else { " " };
    let mut spans = vec![Span::styled(
        format!("{pointer}{title} "),
        if has_focus { styles.key } else { styles.title },
    )];
    if !note.is_empty() {
        let room = usize::from(area.width).saturating_sub(title.len() + 7);
        let note = format!("{} {} ", theme.glyphs.separator, fitted(note, room, theme));
        spans.push(Span::styled(note, styles.muted));
    }
    Block::bordered()
        .border_set(theme.border_set())
        .border_style(if has_focus { styles.border_focus } else { styles.border })
        .title(Line::from(spans))
        .render(area, canvas.buffer);
    canvas.hits.add(area, Target::Pane(pane));
    area.inner(Margin::new(2, 1))
}

/// Draws one row of a sheet into the bottom border of a pane, at the right.
fn footer(sheet: &Sheet<'_>, pane: Rect, canvas: &mut Canvas<'_>) {
    let width = sheet.used();
    if width > 0 && width + 4 <= pane.width {
        let area = Rect::new(pane.right() - width - 2, pane.bottom() - 1, width, 1);
        canvas.buffer.set_string(
            area.x - 1,
            area.y,
            " ".repeat(usize::from(width) + 2),
            sheet.theme.styles.text,
        );
        sheet.draw(area, 0, canvas);
    }
}

/// Draws the readouts. Each gets its brief form, and then its full form while there is room, the one
/// in use coming first.
pub fn draw_readouts(app: &mut App, column: Rect, canvas: &mut Canvas<'_>) {
    let mut panes = vec![Pane::Class, Pane::Charosh, Pane::Solver];
    panes.extend(app.studio.rating().map(|_| Pane::Report));
    let width = column.width - 4;
    let lead = if panes.contains(&app.focus) { app.focus } else { Pane::Solver };
    let mut sheets: Vec<Sheet<'_>> =
        panes.iter().map(|&it| it.write(app, width, it == app.focus)).collect();
    let mut order: Vec<usize> = (0..panes.len()).rev().collect();
    order.sort_by_key(|&index| panes[index] != lead);
    let mut heights = vec![1; panes.len()];
    let mut spare = column.height.saturating_sub(3 * panes.len() as u16);
    for in_full in [false, true] {
        for &index in &order {
            let fuller = in_full.then(|| panes[index].write(app, width, true));
            if let Some(sheet) = fuller.filter(|it| it.height() <= heights[index] + spare) {
                sheets[index] = sheet;
            }
            let more = sheets[index].height().saturating_sub(heights[index]).min(spare);
            (heights[index], spare) = (heights[index] + more, spare - more);
        }
    }
    heights[2] += spare;
    let (mut y, mut scrolled) = (column.y, 0);
    for ((&pane, sheet), height) in panes.iter().zip(&sheets).zip(heights) {
        let area = Rect { y, height: height + 2, ..column }.intersection(column);
        y = area.bottom();
        let inside = frame(app, pane, &pane.title(), "", area, canvas);
        let hidden = sheet.height().saturating_sub(inside.height);
        let top = if pane == lead { app.pane_top.min(hidden) } else { 0 };
        scrolled += top;
        sheet.draw(inside, top, canvas);
        if hidden > 0 && pane == lead {
            let mut more = app.sheet(width);
            let command = if top < hidden { Command::ScrollDown } else { Command::ScrollUp };
            footer(more.buttons(&[command]), area, canvas);
        }
    }
    app.pane_top = scrolled;
}

/// Writes what a running search is doing.
fn write_progress(app: &App, sheet: &mut Sheet<'_>, progress: Progress) {
    let (styles, glyphs) = (&app.theme.styles, &app.theme.glyphs);
    let frames = glyphs.spinner.chars().count().max(1);
    let turn = (app.opened.elapsed().as_millis() / 100) as usize % frames;
    let spinner = glyphs.spinner.chars().nth(turn).unwrap_or(' ');
    let stage = if progress.stage.is_empty() { "searching" } else { progress.stage };
    sheet.end().words(spinner.to_string(), styles.accent).muted(stage).end();
    if let Some(done) =
        (progress.done.min(progress.total) * sheet.width()).checked_div(progress.total)
    {
        let bar = [
            (&glyphs.bar_full, done, styles.accent),
            (&glyphs.bar_empty, sheet.width() - done, styles.muted),
        ];
        sheet
            .spans(bar.map(|(glyph, cells, style)| Span::styled(glyph.repeat(cells), style)))
            .end();
    }
    if progress.positions > 0 {
        sheet.muted(format!("{} positions", grouped(progress.positions)));
    }
    sheet.buttons(&[Command::Cancel]).end();
}
