//! Dialogs and their actions, and all that an action may work on.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use ratatui::layout::Position;

use super::commands::Command;
use super::dialog::window::Window;
use super::keys::{Key, Keymap};
use super::sheet::{Canvas, Hits, StatusMessage};
use super::theme::Theme;
use crate::rules::Hole;
use crate::studio::Studio;
use crate::studio::recovery::{FormState, Recovery};

/// What happens when the user chooses something in a dialog.
pub type Action = Rc<dyn Fn(&mut UiContext) -> Result<()>>;

/// Makes an action of a closure.
pub fn action(work: impl Fn(&mut UiContext) -> Result<()> + 'static) -> Action {
    Rc::new(work)
}

/// Makes an action of a closure that cannot fail.
pub fn does(work: impl Fn(&mut UiContext) + 'static) -> Action {
    action(move |ui| {
        work(ui);
        Ok(())
    })
}

/// The action that runs `command`. Its dialog closes whether or not the command works.
pub fn runs(command: Command, argument: &str) -> Action {
    let argument = argument.to_owned();
    does(move |ui| ui.requests.push_back(UiRequest::Run(command, argument.clone())))
}

/// What a dialog asks for after an input.
pub enum Reply {
    Stay,
    /// To do this and stay open.
    Show(Action),
    /// To close and do this. If that fails, the dialog opens again with the reason.
    Close(Action),
    /// To close and do nothing more.
    Cancel,
}

/// A box over the panes, which takes all input until it closes.
pub trait Dialog {
    fn press(&mut self, key: Key) -> Reply;

    fn paste(&mut self, _text: &str) -> Reply {
        Reply::Stay
    }

    /// Takes a click on what the dialog drew as `Target::Row(row)`.
    fn click(&mut self, _row: usize, _point: Position) -> Reply {
        Reply::Stay
    }

    /// Takes in what the searches have found.
    fn poll(&mut self, _ui: &UiContext) {}

    /// What has been typed into the dialog, and would be missed after a crash.
    fn draft(&self) -> Option<FormState> {
        None
    }

    /// Fills in the fields of a draft again.
    fn resume(&mut self, _fields: &[String]) {}

    /// Whether the panes stay as they are behind the dialog, because the user needs to see them.
    fn shows_panes(&self) -> bool {
        false
    }

    fn draw(&mut self, window: &Window, canvas: &mut Canvas);
}

/// What a menu asks of the rest of the screen, once its dialog has closed.
pub enum UiRequest {
    Run(Command, String),
    /// To take this text as if it had been pasted with no dialog open.
    Paste(String),
    /// To turn to the puzzle that has just been opened.
    PuzzleOpened,
    /// To fill in the open form with these fields.
    Resume(Vec<String>),
}

/// The folders in which the user's puzzles are looked for and saved.
#[derive(Default)]
pub struct Folders {
    pub puzzles: Option<PathBuf>,
    /// What relative paths are relative to; empty for the current directory.
    pub current: PathBuf,
}

impl Folders {
    /// The file that the user means by `typed`.
    pub fn path(&self, typed: &str) -> PathBuf {
        match (Path::new(typed).strip_prefix("~"), etcetera::home_dir()) {
            (Ok(rest), Ok(home)) => home.join(rest),
            _ => self.current.join(typed),
        }
    }

    /// Makes the user's puzzle folder, if `file` is to be saved in it.
    pub fn prepare(&self, file: &Path) -> Result<()> {
        let own = self.puzzles.as_ref().filter(|&folder| file.parent() == Some(folder));
        let Some(folder) = own else { return Ok(()) };
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))
    }
}

/// All that a dialog's actions may work on.
pub struct UiContext {
    pub studio: Studio,
    pub theme: Theme,
    pub keymap: Keymap,
    pub folders: Folders,
    pub recovery: Recovery,
    /// Whether the last attempt to write down unsaved work failed.
    cannot_keep: bool,
    pub dialog: Option<Box<dyn Dialog>>,
    /// What is being said about the last thing done.
    pub message: Option<StatusMessage>,
    pub requests: VecDeque<UiRequest>,
    /// The text that the user has asked to copy, until the terminal is given it.
    pub clipboard: Option<String>,
    pub has_quit: bool,
}

impl UiContext {
    /// A context with no dialog and no message.
    pub fn new(
        studio: Studio,
        theme: Theme,
        keymap: Keymap,
        folders: Folders,
        recovery: Recovery,
    ) -> Self {
        Self {
            studio,
            theme,
            keymap,
            folders,
            recovery,
            cannot_keep: false,
            dialog: None,
            message: None,
            requests: VecDeque::new(),
            clipboard: None,
            has_quit: false,
        }
    }

    /// The hole that the user means by `name`.
    pub fn hole(&self, name: &str) -> Result<Hole> {
        self.studio.names().find(name).with_context(|| format!("There is no hole {name}"))
    }

    /// Tells the user of something that has been done.
    pub fn say(&mut self, text: impl Into<String>) {
        self.message = Some(StatusMessage::Done(text.into()));
    }

    /// Tells the user why something failed, if it did.
    pub fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.message = Some(StatusMessage::Failed(format!("{error:#}")));
        }
    }

    /// Opens a dialog, in place of any other.
    pub fn show(&mut self, dialog: impl Dialog + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    /// Gives an input to the open dialog, and does what it asks.
    pub fn send_to_dialog(&mut self, input: &dyn Fn(&mut dyn Dialog) -> Reply) -> Result<()> {
        let Some(mut dialog) = self.dialog.take() else { return Ok(()) };
        let (outcome, closes) = match input(&mut *dialog) {
            Reply::Stay => (Ok(()), false),
            Reply::Show(action) => (action(self), false),
            Reply::Close(action) => (action(self), true),
            Reply::Cancel => (Ok(()), true),
        };
        if self.dialog.is_none() && (!closes || outcome.is_err()) {
            self.dialog = Some(dialog);
        }
        outcome
    }

    /// Draws the dialog, if there is one. Nothing under it can be clicked.
    pub fn draw_dialog(&mut self, canvas: &mut Canvas) {
        if let Some(dialog) = &mut self.dialog {
            *canvas.hits = Hits::default();
            let (theme, keymap, message) = (&self.theme, &self.keymap, self.message.as_ref());
            let window = Window { screen: canvas.buffer.area, theme, keymap, message };
            if !dialog.shows_panes() {
                window.fade(canvas.buffer);
            }
            dialog.draw(&window, canvas);
        }
    }

    /// Lets the studio and the dialog take in what the searches have found.
    pub fn poll(&mut self) {
        if let Some(notice) = self.studio.poll() {
            self.say(notice);
        }
        let progress_error = self.studio.progress_error.take();
        self.report(progress_error.map_or(Ok(()), Err));
        if let Some(mut dialog) = self.dialog.take() {
            dialog.poll(self);
            self.dialog = Some(dialog);
        }
    }

    /// Writes down unsaved work, so that a crash cannot lose it.
    pub fn write_work(&mut self) -> Result<()> {
        let draft = self.dialog.as_ref().and_then(|dialog| dialog.draft());
        let Some(snapshot) = self.studio.snapshot(draft) else {
            self.recovery.discard();
            return Ok(());
        };
        self.recovery.keep(&snapshot)
    }

    /// Writes down unsaved work, and reports a failure to do so only once.
    pub fn keep_work(&mut self) {
        let kept = self.write_work();
        if !std::mem::replace(&mut self.cannot_keep, kept.is_err()) {
            self.report(kept);
        }
    }
}
