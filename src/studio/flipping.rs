//! Charosh's flips, played one at a time or made by hand.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::{Job, Running, Settings, Stride, Studio};
use crate::rules::{Board, Goal, Hole, Position};
use crate::theory::{Flip, Transformation, flipped, transform};

/// A sequence of flips from the position in play, and a place in it.
#[derive(Default)]
pub struct Flipping {
    asked: Option<(Arc<Board>, Position, Goal)>,
    /// The flips up to the last one made by hand. The job finds those that follow.
    made: Vec<Flip>,
    job: Option<Job<Transformation>>,
    shown: usize,
}

impl Flipping {
    pub(super) fn follow(&mut self, board: Arc<Board>, from: Position, to: Goal, by: &Settings) {
        let asked = Some((board, from, to));
        if asked != self.asked || self.shown == 0 && !self.made.is_empty() {
            *self = Self { asked, ..Self::default() };
            self.search(by);
        }
    }

    fn search(&mut self, settings: &Settings) {
        let from = self.after(self.made.iter().copied());
        self.job = self.asked.clone().map(|(board, _, goal)| {
            Job::answer(settings.live, &settings.wake, move |_| transform(&board, from, goal))
        });
    }

    pub(super) fn poll(&mut self) {
        self.job.iter_mut().for_each(Job::poll);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.progress().is_some())
    }

    pub(super) fn rewind(&mut self) {
        self.shown = 0;
    }

    /// Goes this many flips on or back, and says whether that was anywhere.
    pub(super) fn step(&mut self, flips: isize) -> bool {
        let next = self.shown.saturating_add_signed(flips).min(self.flips().len());
        std::mem::replace(&mut self.shown, next) != next
    }

    /// What flips make of the position after those made by hand, once that is known.
    pub fn transformation(&self) -> Option<&Transformation> {
        self.job.as_ref()?.latest()
    }

    /// Whether flips lead to the target, if that is known.
    pub fn reaches_target(&self) -> Option<bool> {
        match self.transformation()? {
            Transformation::Equivalent(_) => Some(true),
            Transformation::Apart { .. } => Some(false),
            Transformation::Unknown(_) => None,
        }
    }

    /// The whole sequence: to the goal if the two are equivalent, or else to the simplest form.
    pub fn flips(&self) -> Vec<Flip> {
        let found = self.transformation().map(|transformation| match transformation {
            Transformation::Equivalent(start)
            | Transformation::Apart { start, .. }
            | Transformation::Unknown(start) => &start.flips[..],
        });
        [&self.made, found.unwrap_or_default()].concat()
    }

    /// How many flips have been played.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// The position after them.
    pub fn position(&self) -> Position {
        self.after(self.flips().into_iter().take(self.shown))
    }

    fn after(&self, flips: impl Iterator<Item = Flip>) -> Position {
        flips.fold(self.asked.as_ref().map_or(Position::EMPTY, |asked| asked.1), flipped)
    }
}

impl Studio {
    /// The flips from the position in play.
    pub fn flipping(&self) -> &Flipping {
        &self.flipping
    }

    pub(super) fn step_flips(&mut self, stride: Stride, forwards: bool) -> Result<()> {
        let flips = if stride == Stride::All { isize::MAX } else { 1 };
        self.picked = None;
        if forwards {
            ensure!(self.flipping.step(flips), "There are no more flips");
        } else {
            ensure!(self.flipping.step(-flips), "No flip has been made");
        }
        Ok(())
    }

    /// Chooses one end of a line of three, or flips it when `hole` is the other end.
    pub(super) fn touch_flip(&mut self, hole: Hole) -> Result<()> {
        let Some(first) = self.picked.take() else {
            self.picked = Some(hole);
            return Ok(());
        };
        if first != hole {
            let line = self.board().jumps_from(first).iter().find(|jump| jump.to == hole);
            let line = *line.context("A flip needs the two ends of a line of three")?;
            let flipping = &mut self.flipping;
            flipping.made = flipping.flips()[..flipping.shown].to_vec();
            flipping.made.push([line.from, line.over, line.to]);
            flipping.shown += 1;
            flipping.search(&self.settings);
        }
        Ok(())
    }
}
