//! What the cursor and the mouse do on the board.

use anyhow::{Context, Result, ensure};

use super::app::App;
use super::board::{Direction, Spot, step, toward};
use super::commands::Command;
use super::dialog::deed;
use super::menus::saving::leaving;
use super::panes::Pane;
use super::scope::Scope;
use crate::studio::{Layer, Mode, Offer, Question, Run};

impl App {
    /// Whether the cursor can stand where there is no hole.
    pub fn is_shaping(&self) -> bool {
        self.studio.mode() == Mode::Edit(Layer::Shape) && self.studio.map().is_none()
    }

    /// Moves the cursor one place.
    pub fn move_cursor(&mut self, direction: Direction) {
        let freely = self.is_shaping() && self.studio.drawn_path().is_empty();
        (self.cursor, self.offer) = (step(self.studio.board(), self.cursor, direction, freely), 0);
    }

    /// Jumps with the picked peg if the cursor is on it and that way is clear; else moves the cursor.
    pub fn steer(&mut self, direction: Direction) -> Result<()> {
        let picked = self.studio.picked().filter(|&hole| self.cursor == Spot::Hole(hole));
        let landings = self.studio.landings();
        match picked.and_then(|from| toward(self.studio.board(), from, landings, direction)) {
            Some(landing) => {
                self.cursor = Spot::Hole(landing);
                self.studio.touch(landing)
            }
            None => {
                self.move_cursor(direction);
                Ok(())
            }
        }
    }

    /// Does at the cursor what the mode does.
    pub fn touch(&mut self, run: Option<Run>) -> Result<()> {
        match (self.studio.mapped(), self.studio.mode()) {
            (Some(Question::Survey(_)), _) => self.ask(Question::Survey(self.hole("")?)),
            (Some(_), _) => self.accept_offer(),
            _ if Scope::Graph.holds(&self.studio) => self.touch_graph(),
            (_, Mode::Edit(layer)) => {
                let is_on = |hole| layer == Layer::Shape || self.studio.shown().has(hole);
                let on = !self.cursor.hole().is_some_and(is_on);
                self.stroke = run.map(|_| on);
                self.paint(on, run)
            }
            _ => self.studio.touch(self.hole("")?),
        }
    }

    fn paint(&mut self, on: bool, run: Option<Run>) -> Result<()> {
        if !self.is_shaping() {
            self.studio.paint(self.hole("")?, on, run);
        } else if let Some(place @ (layer, row, column)) = self.cursor.cell(self.studio.board()) {
            let hole = self.studio.carve(place, on, run)?;
            self.cursor = hole.map_or(Spot::Cell { layer, row, column }, Spot::Hole);
        }
        Ok(())
    }

    fn touch_graph(&mut self) -> Result<()> {
        match self.cursor {
            _ if !self.studio.drawn_path().is_empty() => self.studio.draw_to(self.hole("")?)?,
            Spot::Hole(hole) => self.studio.pick_hole(hole),
            Spot::Point(point) => self.cursor = Spot::Hole(self.studio.place_hole(point)?),
            Spot::Cell { .. } => {}
        }
        Ok(())
    }

    /// Begins a graph's line at the named hole or the cursor, or ends the one being drawn.
    pub fn draw_line(&mut self, name: &str) -> Result<()> {
        let last = self.studio.drawn_path().last().copied();
        self.studio.draw_to(last.map_or_else(|| self.hole(name), Ok)?)
    }

    /// A press of the mouse button on the board.
    pub fn click_board(&mut self, spot: Spot) -> Result<()> {
        self.autoplay.pause();
        if self.focus == Pane::Moves {
            self.go(Pane::Board);
        }
        self.studio.end_run();
        let has_moved = std::mem::replace(&mut self.cursor, spot) != spot;
        let map = self.studio.mapped();
        // The first click on an offer only shows what it is.
        if has_moved && matches!(map, Some(Question::WhatIf | Question::Endings)) {
            self.offer = 0;
            return Ok(());
        }
        self.touch(Some(Run::Stroke))
    }

    /// The mouse is dragged over the board.
    pub fn drag(&mut self, spot: Spot) -> Result<()> {
        let (Some(on), Mode::Edit(_)) = (self.stroke, self.studio.mode()) else { return Ok(()) };
        // The board shifts as its frame grows, so a drag beyond it would never stop growing it.
        let shape = self.studio.board().shape();
        let is_beyond = matches!((spot, shape), (Spot::Cell { row, column, .. }, Some(shape))
            if !(0..shape.height as isize).contains(&row) || !(0..shape.width as isize).contains(&column));
        if is_beyond || spot == self.cursor {
            return Ok(());
        }
        self.cursor = spot;
        self.paint(on, Some(Run::Stroke))
    }

    /// The mouse button is let go. What was dragged here is put down.
    pub fn release(&mut self, spot: Option<Spot>) -> Result<()> {
        self.stroke = None;
        self.studio.end_run();
        let is_held = self.studio.picked().is_some_and(|hole| self.cursor == Spot::Hole(hole));
        let lands = |spot: &Spot| match spot {
            Spot::Hole(hole) => self.studio.landings().has(*hole),
            _ => true,
        };
        let Some(spot) = spot.filter(lands).filter(|_| is_held) else { return Ok(()) };
        self.cursor = spot;
        self.touch(None)
    }

    /// Picks up the peg of one good jump.
    pub fn hint(&mut self) -> Result<()> {
        let jump = self.studio.hint()?;
        self.cursor = Spot::Hole(if self.studio.awaits_vacancy() { jump.to } else { jump.from });
        Ok(())
    }

    /// Begins reverse play, or turns it into a forward game.
    pub fn toggle_reverse(&mut self) -> Result<()> {
        if !self.studio.is_reversed() {
            self.studio.reverse(self.cursor.hole())?;
            self.cursor = self.studio.position().pegs().next().map_or(self.cursor, Spot::Hole);
            return Ok(());
        }
        if self.studio.played().is_empty() || self.studio.replay().solved {
            return self.studio.play_forwards();
        }
        leaving(self, deed(|app| app.studio.play_forwards()))
    }

    /// The offers of the map, and the index of the chosen one, which is at the cursor.
    pub fn offers(&self) -> (Vec<Offer>, Option<usize>) {
        let offers = self.studio.map().map(|map| map.offers()).unwrap_or_default();
        let here = (0..offers.len()).filter(|&it| self.cursor == Spot::Hole(offers[it].hole()));
        let chosen = here.take(self.offer + 1).last();
        (offers, chosen)
    }

    /// Chooses the offer this many places on, and takes the cursor there.
    pub fn next_offer(&mut self, places: isize) -> Result<()> {
        let (offers, chosen) = self.offers();
        ensure!(!offers.is_empty(), "Nothing is marked");
        let next = chosen.map_or(0, |it| (it as isize + places).rem_euclid(offers.len() as isize));
        let (before, rest) = offers.split_at(next as usize);
        self.cursor = Spot::Hole(rest[0].hole());
        self.offer = before.iter().filter(|offer| offer.hole() == rest[0].hole()).count();
        Ok(())
    }

    /// Makes the change that is chosen, or the first one if the cursor is on none.
    pub fn accept_offer(&mut self) -> Result<()> {
        let (offers, chosen) = self.offers();
        let offer = *offers.get(chosen.unwrap_or(0)).with_context(|| {
            format!("Nothing is marked; {} closes the map", self.keymap.label(Command::Back))
        })?;
        (self.cursor, self.offer) = (Spot::Hole(offer.hole()), 0);
        if matches!(self.studio.mapped(), Some(Question::Survey(_))) {
            let open = deed(move |app| app.studio.accept(offer));
            return leaving(self, open);
        }
        self.studio.accept(offer)
    }
}
