//! The terminal: taken over while the studio runs, and given back however it ends.

use std::io::{self, Stdout, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{panic, process, thread};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::event::{self as input, KeyEvent, KeyEventKind, MouseEvent, MouseEventKind};
use crossterm::terminal::{self as screen, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

/// Whether the terminal is in the studio's modes. The panic hook and the signal thread need it too.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Something that the studio must respond to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key was pressed or repeated.
    Key(KeyEvent),
    /// A button or the wheel was used. Bare motion is not reported.
    Mouse(MouseEvent),
    /// Text was pasted. Its lines end in `\n`.
    Paste(String),
    /// The screen must be drawn afresh.
    Resize,
    /// A [`Waker`] was used.
    Wake,
    /// The wait ran out.
    Timeout,
    /// The process was told to end, or its terminal is gone: keep the work and return.
    Terminate,
}

enum Message {
    Event(Event),
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
}

/// Lets a background job interrupt [`Terminal::next`].
#[derive(Clone, Debug)]
pub struct Waker(Sender<Message>);

impl Waker {
    /// Sends [`Event::Wake`], unless the studio has closed.
    pub fn wake(&self) {
        self.0.send(Message::Event(Event::Wake)).ok();
    }
}

/// The screen and all input. Dropping it restores the terminal.
pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<Stdout>>,
    sender: Sender<Message>,
    messages: Receiver<Message>,
}

impl Terminal {
    /// Takes over the terminal. From here on a panic in any thread restores it and ends the process.
    pub fn open() -> Result<Self> {
        let (sender, messages) = mpsc::channel();
        let screen = ratatui::Terminal::new(CrosstermBackend::new(stdout()))?;
        let terminal = Self { screen, sender: sender.clone(), messages };
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| end(101, || report(panic))));
        #[cfg(unix)]
        unix::watch(&sender)?;
        // The theme honours NO_COLOR. crossterm's own way would also cancel bold and reverse.
        crossterm::style::force_color_output(true);
        take().context("cannot set up the terminal")?;
        thread::spawn(move || read_input(&sender));
        Ok(terminal)
    }

    /// Draws one frame. A terminal that knows how shows all of it at once.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> Result<()> {
        queue!(stdout(), screen::BeginSynchronizedUpdate)
            .and_then(|()| self.screen.draw(draw))
            .and_then(|_| execute!(stdout(), screen::EndSynchronizedUpdate))
            .context("cannot draw on the terminal")
    }

    /// A way for other threads to end the wait in [`Self::next`].
    pub fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

    /// Sleeps until something happens, or until `timeout` has passed.
    pub fn next(&mut self, timeout: Option<Duration>) -> Result<Event> {
        let message = match timeout {
            Some(timeout) => self.messages.recv_timeout(timeout).ok(),
            None => self.messages.recv().ok(),
        };
        match message {
            None => Ok(Event::Timeout),
            Some(Message::Event(Event::Resize)) => self.repaint(),
            Some(Message::Event(event)) => Ok(event),
            #[cfg(unix)]
            Some(Message::Suspend) => {
                restore();
                signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
                take()?;
                self.repaint()
            }
            // After a SIGSTOP from outside, the shell will have put its own modes back.
            #[cfg(unix)]
            Some(Message::Resume) => {
                screen::disable_raw_mode()?;
                take()?;
                self.repaint()
            }
        }
    }

    /// Forgets what is on the screen, which a shell or a shrunken window may have spoilt.
    fn repaint(&mut self) -> Result<Event> {
        self.screen.clear()?;
        Ok(Event::Resize)
    }

    /// Puts `text` on the clipboard of the machine that shows the terminal, by OSC 52.
    pub fn copy(&mut self, text: &str) -> Result<()> {
        let mut out = stdout().lock();
        write!(out, "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))?;
        Ok(out.flush()?)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
        // Otherwise ratatui shows the cursor again as it drops, and panics printing the failure
        // when the terminal has hung up.
        if self.screen.show_cursor().is_err() {
            process::exit(HUNG_UP);
        }
    }
}

/// The status that a shell reports for a process ended by a hang-up.
const HUNG_UP: i32 = 129;

fn take() -> io::Result<()> {
    screen::enable_raw_mode()?;
    if !TAKEN.swap(true, Ordering::SeqCst) {
        execute!(stdout(), EnterAlternateScreen)?;
    }
    execute!(stdout(), input::EnableMouseCapture)?;
    // The old Windows console cannot bracket a paste, and types it instead.
    execute!(stdout(), input::EnableBracketedPaste).ok();
    Ok(())
}

/// Each step is tried even if another fails, and a terminal that is gone cannot be told of failure.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        execute!(stdout(), screen::EndSynchronizedUpdate).ok();
        execute!(stdout(), input::DisableBracketedPaste).ok();
        execute!(stdout(), input::DisableMouseCapture).ok();
        execute!(stdout(), LeaveAlternateScreen, cursor::Show).ok();
        screen::disable_raw_mode().ok();
    }
}

/// Ends the process from any thread. Holding standard output stops the main one drawing meanwhile.
fn end(status: i32, last_words: impl FnOnce()) -> ! {
    let _held = stdout().lock();
    restore();
    last_words();
    process::exit(status)
}

fn read_input(sender: &Sender<Message>) {
    while let Ok(event) = input::read() {
        if message_for(event).is_some_and(|message| sender.send(message).is_err()) {
            return;
        }
    }
    sender.send(Message::Event(Event::Terminate)).ok();
}

fn message_for(event: input::Event) -> Option<Message> {
    Some(Message::Event(match event {
        input::Event::Key(key) if key.kind == KeyEventKind::Release => return None,
        #[cfg(unix)]
        input::Event::Key(key)
            if key.code.eq(&input::KeyCode::Char('z'))
                && key.modifiers == input::KeyModifiers::CONTROL =>
        {
            return Some(Message::Suspend);
        }
        input::Event::Key(key) => Event::Key(key),
        input::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => return None,
        input::Event::Mouse(mouse) => Event::Mouse(mouse),
        // Terminals paste a line break as the Enter key's carriage return.
        input::Event::Paste(text) => Event::Paste(text.replace("\r\n", "\n").replace('\r', "\n")),
        input::Event::Resize(..) => Event::Resize,
        input::Event::FocusGained | input::Event::FocusLost => return None,
    }))
}

#[cfg(unix)]
mod unix {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::*;

    /// How long the studio has to keep its work and return before it is ended regardless.
    const GRACE: Duration = Duration::from_secs(5);

    /// Starts the threads that sleep until a signal comes or the terminal hangs up.
    pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT])?;
        let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
        thread::spawn(move || {
            for signal in &mut signals {
                let message = match signal {
                    SIGTSTP => Message::Suspend,
                    SIGCONT => Message::Resume,
                    _ => terminate(&on_signal, 128 + signal),
                };
                on_signal.send(message).ok();
            }
        });
        // SIGHUP does not always come, and crossterm spins on a dead terminal without reporting it.
        thread::spawn(move || {
            let out = stdout();
            let mut terminal = [PollFd::new(&out, PollFlags::HUP)];
            while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
            if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                terminate(&on_hang_up, HUNG_UP);
            }
        });
        Ok(())
    }

    fn terminate(sender: &Sender<Message>, status: i32) -> ! {
        sender.send(Message::Event(Event::Terminate)).ok();
        thread::sleep(GRACE);
        end(status, || {})
    }
}

#[cfg(test)]
mod tests;
