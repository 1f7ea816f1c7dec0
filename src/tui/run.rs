//! The loop that draws, waits for an event and handles it.

use std::sync::Arc;

use anyhow::Result;

use super::app::App;
use super::keys::Keymap;
use super::menus::recovering::offer_recovery;
use super::terminal::{Event, Terminal};
use super::theme::Theme;
use crate::config::{self, Config};
use crate::puzzle::Located;
use crate::studio::Settings;
use crate::studio::recovery::Recovery;

/// Opens the studio on a puzzle, or on the welcome, and returns when the user leaves.
///
/// `theme` is a name or a path, and overrides the config file.
pub fn run(located: Option<Located>, theme: Option<&str>) -> Result<()> {
    let config = Config::load()?;
    let theme = Theme::choose(theme, config.theme.as_deref())?;
    let keymap = Keymap::new(&config)?;
    let mut terminal = Terminal::open()?;
    let waker = terminal.waker();
    let settings = Settings::new(config.notation, Arc::new(move || waker.wake()));
    let mut app = App::new(located, settings, theme, keymap)?;
    app.puzzle_folder = config.puzzle_folder;
    app.recovery = Recovery::new(config::recovery_folder());
    let orphans = app.recovery.orphans();
    offer_recovery(&mut app, orphans);
    while !app.is_done {
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        match terminal.next(app.patience())? {
            Event::Terminate => {
                app.keep_work();
                return Ok(());
            }
            event => app.handle(event),
        }
        if let Some(text) = app.clipboard.take() {
            terminal.copy(&text)?;
        }
    }
    app.recovery.discard();
    Ok(())
}
