//! Sends each key, click and paste to what it is meant for.

use std::time::Instant;

use anyhow::Result;
use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::app::App;
use super::board::Direction;
use super::commands::Command;
use super::dialog::{Dialog, Reply};
use super::keys::Key;
use super::menus::sharing;
use super::panes::Pane;
use super::sheet::Target;
use super::terminal::Event;
use crate::studio::{Run, Stride};

impl App {
    /// Responds to one event.
    pub fn handle(&mut self, event: Event) {
        let is_input = matches!(event, Event::Key(_) | Event::Mouse(_) | Event::Paste(_));
        if is_input && !matches!(event, Event::Mouse(mouse) if !is_press(mouse)) {
            self.message = None;
        }
        let before = self.bearings();
        let outcome = match event {
            Event::Key(key) => self.press(key.into()),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Resize | Event::Wake | Event::Timeout | Event::Terminate => Ok(()),
        };
        self.autoplay.play_on(&mut self.studio, Instant::now());
        self.settle();
        self.follow_game(&before);
        self.report(outcome);
        if is_input {
            self.keep_work();
        }
    }

    /// Gives an input to the open dialog, and does what it asks.
    fn converse(&mut self, input: impl FnOnce(&mut dyn Dialog) -> Reply) -> Result<()> {
        let Some(mut dialog) = self.dialog.take() else { return Ok(()) };
        let (outcome, closes) = match input(&mut *dialog) {
            Reply::Stay => (Ok(()), false),
            Reply::Show(deed) => (deed(self), false),
            Reply::Close(deed) => (deed(self), true),
        };
        if self.dialog.is_none() && (!closes || outcome.is_err()) {
            self.dialog = Some(dialog);
        }
        outcome
    }

    fn press(&mut self, key: Key) -> Result<()> {
        if self.dialog.is_some() {
            let interrupts =
                key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL;
            let key = if interrupts { KeyCode::Esc.into() } else { key };
            return self.converse(|dialog| dialog.press(key));
        }
        let mut commands = self.keymap.commands(key).peekable();
        let first = commands.peek().copied();
        let command = commands.find(|it| it.spec().scope.holds(&self.studio)).or(first);
        drop(commands);
        let commands_while_typing = key.modifiers == KeyModifiers::CONTROL
            || matches!(key.code, KeyCode::Esc | KeyCode::Tab | KeyCode::F(_));
        match command {
            _ if key == KeyCode::Esc.into() => self.run(Command::Back, ""),
            Some(command) if self.focus != Pane::Moves || commands_while_typing => {
                self.run(command, "")
            }
            _ if self.focus == Pane::Moves => {
                self.moves.press(key);
                self.follow_typing(Some(Run::Typing));
                if matches!(key.code, KeyCode::Enter | KeyCode::Char(' ')) {
                    self.studio.end_run();
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn follow_typing(&mut self, run: Option<Run>) {
        self.autoplay.pause();
        self.studio.type_moves(&self.moves.text(), self.moves.caret(), run);
    }

    fn paste(&mut self, text: &str) -> Result<()> {
        if self.dialog.is_some() {
            return self.converse(|dialog| dialog.paste(text));
        }
        if self.focus == Pane::Moves {
            self.moves.paste(text);
            self.follow_typing(None);
        } else if sharing::is_move_list(self, text) {
            // A whole game is there to be stepped through, so it starts at its beginning.
            self.moves.set("");
            self.moves.paste(text.trim());
            self.follow_typing(None);
            self.studio.step(Stride::All, false).ok();
        } else {
            sharing::import(self, text, "the pasted text")?;
        }
        Ok(())
    }

    fn point(&mut self, mouse: MouseEvent) -> Result<()> {
        let point = Position::new(mouse.column, mouse.row);
        let target = self.hits.at(point).cloned();
        let spot = self.board_hits.as_ref().and_then(|map| map.spot_at(point.x, point.y));
        let spot = spot.filter(|_| target == Some(Target::Pane(Pane::Board)));
        match mouse.kind {
            MouseEventKind::ScrollDown => self.wheel(target, true),
            MouseEventKind::ScrollUp => self.wheel(target, false),
            MouseEventKind::Down(MouseButton::Left) => match (target, spot) {
                (_, Some(spot)) => self.click_board(spot),
                (Some(target), _) => self.click(target, point),
                (None, _) => Ok(()),
            },
            MouseEventKind::Down(_) => {
                self.cursor = spot.unwrap_or(self.cursor);
                Ok(())
            }
            MouseEventKind::Drag(MouseButton::Left) => spot.map_or(Ok(()), |spot| self.drag(spot)),
            MouseEventKind::Up(MouseButton::Left) => self.release(spot),
            _ => Ok(()),
        }
    }

    fn click(&mut self, target: Target, point: Position) -> Result<()> {
        match target {
            Target::Run(command, argument) => {
                // The help has such buttons too, and must not hide what they do.
                self.dialog = None;
                return self.run(command, &argument);
            }
            Target::Press(key) => return self.press(key),
            Target::Row(row) => return self.converse(|dialog| dialog.click(row, point)),
            Target::Pane(Pane::Moves) => {
                self.autoplay.pause();
                let byte = self.moves.byte_at(point);
                if self.focus == Pane::Moves || !self.studio.go_to_written(byte) {
                    self.go(Pane::Moves);
                    self.moves.place(byte);
                    self.follow_typing(None);
                }
            }
            Target::Pane(pane) if pane != self.focus => self.go(pane),
            Target::Pane(_) => {}
        }
        Ok(())
    }

    /// The wheel scrolls a dialog, a readout or a large board, and steps through the moves.
    fn wheel(&mut self, target: Option<Target>, down: bool) -> Result<()> {
        if self.dialog.is_some() {
            return self.press(if down { KeyCode::Down } else { KeyCode::Up }.into());
        }
        match target {
            Some(Target::Pane(Pane::Board)) => {
                self.move_cursor(if down { Direction::Down } else { Direction::Up });
            }
            Some(Target::Pane(Pane::Moves)) => {
                self.autoplay.pause();
                // Running into either end is no mistake with a wheel.
                self.studio.step(Stride::Jump, down).ok();
            }
            _ => self.scroll_pane(if down { 2 } else { -2 }),
        }
        Ok(())
    }
}

fn is_press(mouse: MouseEvent) -> bool {
    matches!(mouse.kind, MouseEventKind::Down(_))
}
