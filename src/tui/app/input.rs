//! Sends each key, click and paste to what it is meant for.

use std::time::Instant;

use anyhow::Result;
use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::import::paste::PasteKind;
use crate::studio::{PastePurpose, Question, Stride, Way};
use crate::tui::animation::ShownBoard;
use crate::tui::board::{Arrow, Spot};
use crate::tui::commands::Command;
use crate::tui::focus::Pane;
use crate::tui::keys::Key;
use crate::tui::menus::pasting;
use crate::tui::sheet::Target;
use crate::tui::terminal::Event;

impl App {
    /// Handles one event, and lets every part catch up with it.
    pub fn handle(&mut self, event: Event) {
        self.handle_at(event, Instant::now());
    }

    /// Handles one event as if the time were `now`.
    pub fn handle_at(&mut self, event: Event, now: Instant) {
        let is_input = matches!(event, Event::Key(_) | Event::Mouse(_) | Event::Paste(_));
        if is_input && !matches!(event, Event::Mouse(mouse) if !is_press(mouse)) {
            self.ui.message = None;
        }
        let (before, spot) = (ShownBoard::by(&self.ui.studio), self.cursor.spot);
        let outcome = match event {
            Event::Key(key) => self.press(key.into()),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Burst(keys) => return self.handle_burst(&keys, now),
            Event::Resize | Event::Wake | Event::Terminate => Ok(()),
        };
        // Only the typing or the stroke of this event may have joined a run of changes.
        self.ui.studio.document.history.is_in_run = false;
        let outcome = outcome.and(self.grant_requests());
        self.autoplay.play_on(&mut self.ui.studio, now);
        self.settle();
        let has_pasted = self.finish_paste();
        let shown = ShownBoard::by(&self.ui.studio);
        if self.cursor.spot == spot {
            self.cursor.follow_game(&self.ui.studio, &before, &shown);
        }
        self.animation.follow(&before, &shown, now);
        self.ui.report(outcome);
        if is_input || has_pasted {
            self.ui.keep_work();
        }
    }

    fn press(&mut self, key: Key) -> Result<()> {
        if self.ui.dialog.is_some() {
            let interrupts =
                key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL;
            let key = if interrupts { KeyCode::Esc.into() } else { key };
            return self.ui.send_to_dialog(&|dialog| dialog.press(key));
        }
        if let Some(outcome) = self.type_weight(key) {
            return outcome;
        }
        let shortcuts: Vec<_> = self.ui.keymap.shortcuts(key).collect();
        let applying = shortcuts.iter().find(|shortcut| shortcut.scope.holds(&self.ui.studio));
        // A key that does not apply here says so, unless it is for one place of a wider command.
        let refused =
            || shortcuts.iter().find(|it| !it.command.spec().scope.holds(&self.ui.studio));
        let is_text = self.focus.pane() == Pane::Moves
            && !key.modifiers.contains(KeyModifiers::CONTROL)
            && !matches!(key.code, KeyCode::Tab | KeyCode::F(_));
        match applying.or_else(refused).copied() {
            _ if key == KeyCode::Esc.into() => self.run(Command::Back, ""),
            Some(shortcut) if !is_text => self.run(shortcut.command, shortcut.argument),
            _ if self.focus.pane() == Pane::Moves => {
                self.type_move_key(key);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<()> {
        if self.ui.dialog.is_some() {
            return self.ui.send_to_dialog(&|dialog| dialog.paste(text));
        }
        self.autoplay.pause();
        if self.ui.studio.view().pagoda().is_some() {
            return self.paste_weights(text);
        }
        let is_in_moves = self.focus.pane() == Pane::Moves;
        let goes_on = is_in_moves && !self.moves.text().trim().is_empty();
        let purpose = if goes_on { PastePurpose::Continue } else { PastePurpose::Replace };
        pasting::begin(&mut self.ui, text, is_in_moves.then_some(PasteKind::Moves), purpose);
        Ok(())
    }

    /// Acts on a paste, if one has just been read. Returns whether there was one.
    fn finish_paste(&mut self) -> bool {
        let Some(ready) = pasting::take_ready(&mut self.ui) else { return false };
        if ready.purpose == PastePurpose::Continue {
            let sequel = pasting::sequel(&mut self.ui, &ready);
            self.paste_into_moves(&sequel);
        } else {
            pasting::replace_with(&mut self.ui, &ready);
            if self.focus.pane() == Pane::Moves {
                // The board follows the caret, which is at the end.
                self.ui.studio.step(Stride::All, Way::Forward).ok();
                // In this pane a space is typed and plays nothing, so the message names no key.
                let paste = self.ui.studio.document.paste().filter(|it| it.text == ready.text);
                let good = paste.filter(|paste| paste.reading.reading.error.is_none());
                if let Some(words) = good.map(pasting::what_was_read) {
                    self.ui.say(words);
                }
            }
        }
        self.settle();
        true
    }

    fn point(&mut self, mouse: MouseEvent) -> Result<()> {
        let point = Position::new(mouse.column, mouse.row);
        let target = self.drawn.hits.at(point).cloned();
        let is_on_board = target == Some(Target::Pane(Pane::Board));
        let spot = self.cursor.scroll.spot_at(point.x, point.y).filter(|_| is_on_board);
        match mouse.kind {
            MouseEventKind::ScrollDown => self.wheel(target, Way::Forward),
            MouseEventKind::ScrollUp => self.wheel(target, Way::Back),
            MouseEventKind::Down(MouseButton::Left) => match (target, spot) {
                (_, Some(spot)) => {
                    self.autoplay.pause();
                    if self.focus.pane() == Pane::Moves {
                        self.go(Pane::Board);
                    }
                    self.click_board(spot)
                }
                (Some(target), _) => self.click(target, point),
                (None, _) => Ok(()),
            },
            MouseEventKind::Down(_) => {
                self.cursor.point_at(spot);
                match self.drawn.term_at(point).filter(|_| self.ui.dialog.is_none()) {
                    Some(term) => self.run(Command::Explain, term.names[0]),
                    None => Ok(()),
                }
            }
            MouseEventKind::Drag(MouseButton::Left) => self.cursor.drag(&mut self.ui.studio, spot),
            MouseEventKind::Up(MouseButton::Left) => self.cursor.release(&mut self.ui.studio, spot),
            _ => Ok(()),
        }
    }

    /// The first click on a mark of a map only shows what the mark is, and the second applies it.
    /// The nearest starts have no marks of their own, so there a click locks the hole.
    fn click_board(&mut self, spot: Spot) -> Result<()> {
        let is_second = self.cursor.spot == spot;
        self.cursor.click(&mut self.ui.studio, spot)?;
        let studio = &self.ui.studio;
        let (offers, chosen) = self.cursor.offers(studio);
        match (studio.view().map().map(|map| map.question), chosen.map(|it| offers[it].hole())) {
            (None, _) => Ok(()),
            (Some(Question::Nearest), _) => self.run(Command::Lock, ""),
            (_, Some(None)) if studio.can_move_vacancy() => self.run(Command::Endings, ""),
            (_, None) => self.touch_map(),
            (_, Some(Some(_))) if is_second => self.touch_map(),
            _ => Ok(()),
        }
    }

    fn click(&mut self, target: Target, point: Position) -> Result<()> {
        match target {
            Target::Run(command, argument) => {
                // The help has such buttons too, and must not hide what they do.
                self.ui.dialog = None;
                return self.run(command, &argument);
            }
            Target::Press(key) => return self.press(key),
            Target::Row(row) => return self.ui.send_to_dialog(&|dialog| dialog.click(row, point)),
            Target::Pane(Pane::Moves) => {
                self.autoplay.pause();
                let byte = self.moves.byte_at(point);
                if self.focus.pane() == Pane::Moves || !self.ui.studio.go_to_written(byte) {
                    self.go(Pane::Moves);
                    self.place_caret(byte);
                }
            }
            Target::Pane(pane) if pane != self.focus.pane() => self.go(pane),
            Target::Pane(_) | Target::Nothing => {}
        }
        Ok(())
    }

    /// The wheel scrolls a dialog, a readout or a large board, and steps through the moves.
    fn wheel(&mut self, target: Option<Target>, way: Way) -> Result<()> {
        let down = way == Way::Forward;
        if self.ui.dialog.is_some() {
            return self.press(if down { KeyCode::Down } else { KeyCode::Up }.into());
        }
        match target {
            Some(Target::Pane(Pane::Board)) => {
                self.cursor.step(&self.ui.studio, if down { Arrow::Down } else { Arrow::Up });
            }
            Some(Target::Pane(Pane::Moves)) => {
                self.autoplay.pause();
                // Running into either end is no mistake with a wheel.
                self.ui.studio.step(Stride::Jump, way).ok();
            }
            _ => self.focus.scroll(if down { 2 } else { -2 }),
        }
        Ok(())
    }
}

fn is_press(mouse: MouseEvent) -> bool {
    matches!(mouse.kind, MouseEventKind::Down(_))
}
