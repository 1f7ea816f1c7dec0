//! The application, which takes events and draws frames.

mod arguing;
mod burst;
mod effects;
mod input;
mod typing;

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::animation::BoardAnimation;
use super::autoplay::Autoplay;
use super::context::{UiContext, UiRequest};
use super::cursor::Cursor;
use super::editor::Editor;
use super::focus::{Focus, Pane};
use super::menus::exporting;
use super::overlay::Overlay;
use super::panes::{self, Drawn};
use super::scene::Scene;
use super::sheet::Canvas;
use crate::rules::Hole;
use crate::studio::Exercise;

/// How often progress is redrawn.
const TICK: Duration = Duration::from_millis(100);

/// The studio with all that its screen adds: the focus, the cursor and the text being typed.
pub struct App {
    pub ui: UiContext,
    pub animation: BoardAnimation,
    focus: Focus,
    pub cursor: Cursor,
    overlay: Overlay,
    /// The text of the Moves pane.
    moves: Editor,
    /// Whether the caret came to its place by other means than typing.
    is_caret_placed: bool,
    autoplay: Autoplay,
    drawn: Drawn,
    /// The size of the last frame.
    screen: Rect,
    /// When the studio opened, from which the spinner is timed.
    opened: Instant,
}

impl App {
    /// The screen of the studio in `ui`, with the keys on the board.
    pub fn new(ui: UiContext) -> Self {
        Self {
            cursor: Cursor::on(&ui.studio),
            ui,
            animation: BoardAnimation::default(),
            focus: Focus::default(),
            overlay: Overlay::default(),
            moves: Editor::default(),
            is_caret_placed: true,
            autoplay: Autoplay::default(),
            drawn: Drawn::default(),
            screen: Rect::ZERO,
            opened: Instant::now(),
        }
    }

    /// Draws everything, and notes what can be clicked where.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        if std::mem::replace(&mut self.screen, buffer.area) != buffer.area {
            self.cursor.scroll.release();
        }
        let scene = Scene {
            studio: &self.ui.studio,
            theme: &self.ui.theme,
            keymap: &self.ui.keymap,
            message: self.ui.message.as_ref(),
            has_dialog: self.ui.dialog.is_some(),
            focus: &self.focus,
            cursor: &self.cursor,
            transition: self.animation.transition(),
            overlay: self.overlay.in_force(&self.ui.studio),
            is_autoplaying: self.autoplay.is_on(),
            clock: self.opened.elapsed(),
        };
        self.drawn = panes::draw(&scene, &mut self.moves, buffer);
        if self.drawn.has_panes {
            self.ui.draw_dialog(&mut Canvas { buffer, hits: &mut self.drawn.hits });
        }
    }

    /// How long the screen can stay as it is without an event; for ever when nothing is going on.
    pub fn timeout(&self) -> Option<Duration> {
        let tick = self.ui.studio.searches.is_busy().then_some(TICK);
        [self.autoplay.wait(), self.animation.wait(), tick].into_iter().flatten().min()
    }

    /// The hole with this name, or the one at the cursor if the name is empty.
    pub fn hole(&self, name: &str) -> Result<Hole> {
        if name.is_empty() { self.cursor.hole() } else { self.ui.hole(name) }
    }

    /// Does what the actions of dialogs have asked for.
    fn grant_requests(&mut self) -> Result<()> {
        while let Some(request) = self.ui.requests.pop_front() {
            match request {
                UiRequest::Run(command, argument) => self.run(command, &argument)?,
                UiRequest::Paste(text) => self.paste(&text)?,
                UiRequest::PuzzleOpened => {
                    self.cursor = Cursor::on(&self.ui.studio);
                    self.overlay.terms = None;
                    self.go(match self.ui.studio.lesson().map(|lesson| lesson.exercise) {
                        Some(Exercise::Classes) => Pane::Class,
                        Some(Exercise::Flip) => Pane::Charosh,
                        _ => Pane::Board,
                    });
                }
                UiRequest::Resume(fields) => {
                    self.ui.dialog.iter_mut().for_each(|form| form.resume(&fields))
                }
            }
        }
        Ok(())
    }

    /// Takes in news of searches, and brings each part into line with the studio.
    fn settle(&mut self) {
        self.ui.poll();
        let delivered = exporting::deliver_finished(&mut self.ui);
        self.ui.report(delivered);
        let studio = &self.ui.studio;
        self.cursor.settle(studio);
        self.focus.settle(studio.mode());
        self.settle_moves();
    }
}
