//! The studio as the terminal shows it: focus, cursor, dialogs and messages.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use crossterm::event::KeyCode;

use super::autoplay::Autoplay;
use super::board::{HitMap, Scroll, Spot};
use super::commands::{Command, Effect};
use super::dialog::{Dialog, Reply};
use super::editor::Editor;
use super::keys::Keymap;
use super::panes::Pane;
use super::scope::Scope;
use super::sheet::Hits;
use super::theme::Theme;
use crate::puzzle::{Located, library};
use crate::rules::Hole;
use crate::studio::recovery::Recovery;
use crate::studio::{Gallery, Layer, Mode, Question, Settings, Studio};
use crate::theory::DeBruijn;

/// How often progress is redrawn.
const TICK: Duration = Duration::from_millis(100);

/// Which of de Bruijn's sums the board shows the terms of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    /// The first.
    A,
    /// The second.
    B,
    /// On a board without them, the class of a lone peg.
    Class,
}

/// Everything on the screen.
pub struct App {
    /// What the user is doing.
    pub studio: Studio,
    /// Styles and glyphs.
    pub theme: Theme,
    /// The keys of the commands.
    pub keymap: Keymap,
    /// Where the user's own puzzles are.
    pub puzzle_folder: Option<PathBuf>,
    /// What relative paths are relative to; empty for the current directory.
    pub directory: PathBuf,
    /// Where unsaved work is kept.
    pub recovery: Recovery,
    /// The pane that is in use.
    pub focus: Pane,
    /// The place on the board that keys act on.
    pub cursor: Spot,
    /// The text of the Moves pane.
    pub moves: Editor,
    /// The dialog on top, if one is open.
    pub dialog: Option<Box<dyn Dialog>>,
    /// What came of the last thing done, and whether it failed.
    pub message: Option<(String, bool)>,
    /// The terms shown on the board.
    pub terms: Option<Terms>,
    /// Whether the solver keeps its verdict to itself.
    pub hides_verdict: bool,
    /// Which of the offers at the cursor is chosen.
    pub offer: usize,
    /// Whether a drag puts pegs in or takes them out.
    pub stroke: Option<bool>,
    /// Text that is waiting to go to the clipboard.
    pub clipboard: Option<String>,
    /// The puzzles that were last generated.
    pub gallery: Option<Rc<RefCell<Gallery>>>,
    /// Whether the user has left.
    pub is_done: bool,
    /// The rows that the pane in use is scrolled by.
    pub pane_top: u16,
    /// Holds a large board still.
    pub board_scroll: Scroll,
    /// What the last frame drew where.
    pub hits: Hits,
    /// Where it drew the holes.
    pub board_hits: Option<HitMap>,
    /// When the studio opened, for the spinner.
    pub opened: Instant,
    /// Steps through the moves or the flips.
    pub autoplay: Autoplay,
    dialog_is_busy: bool,
    cannot_keep: bool,
}

impl App {
    /// The studio on this puzzle, or on the central game.
    pub fn new(
        located: Option<Located>,
        settings: Settings,
        theme: Theme,
        keymap: Keymap,
    ) -> Result<Self> {
        let first = || library::find("central-game").context("the library is empty")?.puzzle();
        let studio = Studio::new(located.map_or_else(|| first().map(Located::from), Ok)?, settings);
        let mut app = Self {
            cursor: Spot::centre(studio.board()),
            studio,
            theme,
            keymap,
            puzzle_folder: None,
            directory: PathBuf::new(),
            recovery: Recovery::new(None),
            focus: Pane::Board,
            moves: Editor::default(),
            dialog: None,
            message: None,
            terms: None,
            hides_verdict: false,
            offer: 0,
            stroke: None,
            clipboard: None,
            gallery: None,
            is_done: false,
            pane_top: 0,
            board_scroll: Scroll::default(),
            hits: Hits::default(),
            board_hits: None,
            opened: Instant::now(),
            autoplay: Autoplay::default(),
            dialog_is_busy: false,
            cannot_keep: false,
        };
        app.welcome();
        Ok(app)
    }

    /// Turns to a puzzle that has just been opened, with the cursor on a peg that can jump.
    pub fn welcome(&mut self) {
        let first = self.studio.open_jumps().first().map(|&jump| self.studio.travel(jump).from);
        self.cursor = first.map_or_else(|| Spot::centre(self.studio.board()), Spot::Hole);
        (self.focus, self.terms) = (Pane::Board, None);
    }

    /// Runs a command, or says why it does not apply.
    pub fn run(&mut self, command: Command, argument: &str) -> Result<()> {
        let spec = command.spec();
        if !spec.scope.holds(&self.studio) {
            let way_in = match spec.scope {
                Scope::Anywhere | Scope::Play => Command::Back,
                Scope::Edit => Command::EditStart,
                Scope::Grid | Scope::Graph => Command::EditShape,
                Scope::Map => Command::WhatIf,
                Scope::Tour => Command::Tour,
            };
            bail!("\"{}\" works {} ({})", spec.name, spec.scope.when(), self.keymap.label(way_in));
        }
        if !matches!(command, Command::Autoplay | Command::Faster | Command::Slower) {
            self.autoplay.pause();
        }
        match spec.effect {
            Effect::Does(deed) => {
                deed(self);
                Ok(())
            }
            Effect::Acts(act) => act(self, argument.trim()),
            Effect::Offers(offer) => {
                let mut picker = offer(self)?;
                if !argument.trim().is_empty() {
                    picker.paste(argument);
                    if let Reply::Close(deed) = picker.press(KeyCode::Enter.into()) {
                        return deed(self);
                    }
                }
                self.show(picker);
                Ok(())
            }
        }
    }

    /// Opens a dialog.
    pub fn show(&mut self, dialog: impl Dialog + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    /// Says that something went well.
    pub fn say(&mut self, message: impl Into<String>) {
        self.message = Some((message.into(), false));
    }

    /// Says why something failed, if it did.
    pub fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.message = Some((format!("{error:#}"), true));
        }
    }

    /// Brings the screen's own state into line with the studio's, and takes in news of searches.
    pub fn settle(&mut self) {
        self.studio.poll();
        self.dialog_is_busy = self.dialog.as_mut().is_some_and(|dialog| dialog.poll());
        if let Some(notice) = self.studio.take_notice() {
            self.say(notice);
        }
        if self.moves.text() != self.studio.text() {
            self.moves.set(self.studio.text());
        }
        let (board, mode) = (self.studio.board(), self.studio.mode());
        let fits = match self.cursor {
            Spot::Hole(hole) => board.holes().contains(&hole),
            Spot::Cell { .. } => Scope::Grid.holds(&self.studio),
            Spot::Point(_) => Scope::Graph.holds(&self.studio),
        };
        self.cursor = match self.cursor {
            _ if !fits => Spot::centre(board),
            Spot::Cell { layer, row, column } => Spot::at_cell(board, layer, row, column),
            cursor => cursor,
        };
        let stale = self.focus == Pane::Charosh && mode != Mode::Flip
            || self.focus == Pane::Moves && mode != Mode::Play;
        if stale {
            self.focus = Pane::Board;
        }
    }

    /// Writes down unsaved work, so that a crash cannot lose it. A failure is reported once.
    pub fn keep_work(&mut self) {
        let Some(snapshot) = self.studio.snapshot() else { return self.recovery.discard() };
        let kept = self.recovery.keep(&snapshot);
        if !std::mem::replace(&mut self.cannot_keep, kept.is_err()) {
            self.report(kept);
        }
    }

    /// How long the screen can stay as it is without an event; for ever when nothing is going on.
    pub fn patience(&self) -> Option<Duration> {
        let tick = (self.studio.is_busy() || self.dialog_is_busy).then_some(TICK);
        self.autoplay.wait().into_iter().chain(tick).min()
    }

    /// Goes to a pane.
    pub fn go(&mut self, pane: Pane) {
        match (pane, self.studio.mode()) {
            (Pane::Charosh, _) => self.studio.set_mode(Mode::Flip),
            (Pane::Moves, _) | (_, Mode::Flip) => self.studio.set_mode(Mode::Play),
            _ => {}
        }
        if matches!(pane, Pane::Class | Pane::Report) && self.studio.is_looking_elsewhere() {
            self.studio.dismiss();
        }
        if pane == Pane::Report {
            self.studio.set_rating(true);
        }
        self.studio.end_run();
        (self.focus, self.pane_top) = (pane, 0);
    }

    /// Scrolls the pane in use.
    pub fn scroll_pane(&mut self, rows: i16) {
        self.pane_top = self.pane_top.saturating_add_signed(rows);
    }

    /// Undoes the innermost thing that is going on.
    pub fn back(&mut self) {
        if self.studio.let_go() || self.focus != Pane::Moves && self.studio.dismiss() {
            return;
        }
        if self.focus == Pane::Report {
            self.studio.set_rating(false);
        }
        if self.focus != Pane::Board {
            self.go(Pane::Board);
        } else if self.terms.take().is_none() {
            self.studio.set_mode(Mode::Play);
        }
    }

    /// Edits a layer, or stops editing it.
    pub fn edit(&mut self, layer: Layer) {
        let mode = Mode::Edit(layer);
        self.studio.set_mode(if self.studio.mode() == mode { Mode::Play } else { mode });
    }

    /// The hole with this name, or the one at the cursor if the name is empty.
    pub fn hole(&self, name: &str) -> Result<Hole> {
        match name {
            "" => self.cursor.hole().context("There is no hole at the cursor"),
            _ => self.studio.names().find(name).with_context(|| format!("There is no hole {name}")),
        }
    }

    /// Asks the solver a question, and turns to its pane.
    pub fn ask(&mut self, question: Question) -> Result<()> {
        self.studio.ask(question)?;
        if question != Question::Blunder {
            (self.focus, self.pane_top, self.offer) = (Pane::Board, 0, 0);
        }
        Ok(())
    }

    /// Gives the rating, or else the verdict, more time.
    pub fn search_deeper(&mut self) -> Result<()> {
        if self.focus == Pane::Report {
            self.studio.rate_deeper();
            return Ok(());
        }
        self.studio.search_deeper()
    }

    /// Stops the searches.
    pub fn cancel(&mut self) -> Result<()> {
        ensure!(self.studio.is_busy(), "No search is running");
        self.studio.cancel();
        Ok(())
    }

    /// Shows the next of de Bruijn's terms on the board.
    pub fn next_terms(&mut self) -> Result<()> {
        self.terms = match (self.terms, DeBruijn::terms(self.studio.board())) {
            (None, Some(_)) => Some(Terms::A),
            (None, None) => {
                let few = self.studio.classes().dimension() <= 9;
                ensure!(few, "This board has too many classes to number on its holes");
                Some(Terms::Class)
            }
            (Some(Terms::A), Some(_)) => Some(Terms::B),
            _ => None,
        };
        Ok(())
    }

    /// Makes autoplay this many notches faster.
    pub fn change_speed(&mut self, notches: isize) {
        let speed = self.autoplay.change_speed(notches);
        self.say(format!("Jumps a second: {speed}"));
    }
}
