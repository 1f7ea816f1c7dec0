//! The panes, and the borders that they share.

mod answers;
pub mod board;
mod charosh;
mod class;
mod marks;
pub mod moves;
mod progress;
pub mod readouts;
mod report;
mod solver;
mod tools;
pub mod tour;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::app::App;
use super::sheet::{Canvas, Sheet, Target, fitted};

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
}

/// Draws a pane's border, makes a click within it go to the pane, and gives the room inside.
fn frame(
    app: &App,
    pane: Pane,
    title: &str,
    note: &str,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    canvas.hits.add(area, Target::Pane(pane));
    border(app, app.focus == pane, title, note, area, canvas)
}

/// Draws a border with a title and a note, and gives the room inside.
fn border(
    app: &App,
    has_focus: bool,
    title: &str,
    note: &str,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let (theme, styles) = (&app.theme, &app.theme.styles);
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
    area.inner(Margin::new(2, 1))
}

/// Draws one row of a sheet into the bottom border of a pane, at the right.
fn footer(sheet: &Sheet<'_>, pane: Rect, canvas: &mut Canvas<'_>) {
    let width = sheet.used();
    if width > 0 && width + 4 <= pane.width {
        let gap = Rect::new(pane.right() - width - 2, pane.bottom() - 1, width + 1, 1);
        canvas.buffer[(gap.x - 1, gap.y)].set_char(' ');
        sheet.draw_over_border(gap, canvas);
    }
}
