//! The layout of the screen: title line, panes, message and key bar.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::commands::Command;
use super::dialog::Window;
use super::panes;
use super::prompts;
use super::sheet::{Canvas, Hits, Sheet, Target, fitted};
use crate::puzzle::export::words::{several, title};

/// The fewest columns and rows in which the panes are drawn.
const SMALLEST: (u16, u16) = (60, 18);

impl App {
    /// Draws everything, and notes what can be clicked where.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let screen = buffer.area;
        buffer.set_style(screen, self.theme.styles.background);
        let mut hits = Hits::default();
        let canvas = &mut Canvas { buffer, hits: &mut hits };
        if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
            let text = format!("Too small: pegstudio needs {}x{}", SMALLEST.0, SMALLEST.1);
            Span::raw(text).render(screen, canvas.buffer);
        } else {
            self.draw_panes(screen, canvas);
            if let Some(dialog) = &mut self.dialog {
                *canvas.hits = Hits::default();
                let (theme, keymap, message) = (&self.theme, &self.keymap, self.message.as_ref());
                dialog.draw(&Window { screen, theme, keymap, message }, canvas);
            }
        }
        self.hits = hits;
    }

    /// An empty sheet of this width.
    pub fn sheet(&self, width: u16) -> Sheet<'_> {
        Sheet::new(&self.theme, &self.keymap, width)
    }

    fn draw_panes(&mut self, screen: Rect, canvas: &mut Canvas<'_>) {
        let (line, fill) = (Constraint::Length(1), Constraint::Fill(1));
        let [top, middle, message, keys] = Layout::vertical([line, fill, line, line]).areas(screen);
        let side = (middle.width / 5 * 2).clamp(26, 54);
        let [left, right] = Layout::horizontal([fill, Constraint::Length(side)]).areas(middle);
        // The large English board takes 30 rows, so the moves grow only once it has them.
        let rows = match left.height {
            ..=26 => 5,
            height => height.saturating_sub(30).clamp(7, 10),
        };
        let [board, moves] = Layout::vertical([fill, Constraint::Length(rows)]).areas(left);
        self.draw_title(top, canvas);
        panes::board::draw(self, board, canvas);
        panes::moves::draw(self, moves, canvas);
        let right = panes::tour::draw(self, right, canvas);
        panes::readouts::draw(self, right, canvas);
        if self.dialog.is_none() {
            self.draw_message(message, canvas);
            let keys = Rect { x: keys.x + 1, width: keys.width - 2, ..keys };
            prompts::key_bar(self, keys.width).draw(keys, 0, canvas);
        }
    }

    fn draw_title(&self, line: Rect, canvas: &mut Canvas<'_>) {
        let (studio, styles) = (&self.studio, &self.theme.styles);
        let board = studio.board();
        let file = studio.path().and_then(|path| path.file_name());
        let facts = [
            file.map(|name| {
                fitted(&name.to_string_lossy(), usize::from(line.width) / 5, &self.theme)
            }),
            Some(
                board
                    .preset_name()
                    .map_or_else(|| several(board.holes().len(), "hole"), String::from),
            ),
            Some(several(studio.shown().count(), "peg")),
            studio.is_unsaved().then(|| "unsaved".into()),
        ];
        let separator = format!(" {} ", self.theme.glyphs.separator);
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(&separator);
        let room = usize::from(line.width).saturating_sub(facts.width() + 15);
        let mut sheet = self.sheet(line.width);
        let name = fitted(title(studio.puzzle()), room, &self.theme);
        let gap = " ".repeat((room + 1).saturating_sub(name.width()));
        let about = Target::Run(Command::About, String::new());
        sheet.spans([Span::styled(" pegstudio  ", styles.accent)]).link(name, styles.title, about);
        sheet.spans([Span::raw(gap), Span::styled(facts, styles.muted)]).draw(line, 0, canvas);
    }

    /// A long message grows upwards, over the panes.
    fn draw_message(&self, line: Rect, canvas: &mut Canvas<'_>) {
        let styles = &self.theme.styles;
        let mut sheet = self.sheet(line.width - 2);
        match &self.message {
            Some((text, true)) => {
                sheet.words(&self.theme.glyphs.no, styles.bad).words(text, styles.bad)
            }
            Some((text, false)) => sheet.words(text, styles.good),
            None => {
                let text = fitted(&prompts::guidance(self), sheet.width(), &self.theme);
                sheet.words(text, styles.accent)
            }
        };
        let height = sheet.cut(5).height().max(1);
        let area = Rect { y: line.bottom() - height, height, ..line };
        Clear.render(area, canvas.buffer);
        canvas.buffer.set_style(area, styles.background);
        sheet.draw(Rect { x: area.x + 1, width: area.width - 2, ..area }, 0, canvas);
    }
}
