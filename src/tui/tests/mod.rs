//! The studio driven as a user drives it, on a screen in memory.

mod animation;
mod annotating;
mod arguing;
mod armies;
mod asking;
mod collections;
mod composing;
mod designing;
mod edges;
mod files;
mod lessons;
mod manual;
mod navigation;
mod pasting;
mod patterns;
mod playing;
mod random;
mod recording;
mod screens;
mod session;
mod typing;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::board::Spot;
use super::context::{Folders, UiContext};
use super::keys::{Key, Keymap};
use super::menus::recovering::offer_recovery;
use super::terminal::Event;
use super::theme::Theme;
use crate::config::Config;
use crate::puzzle::{Puzzle, library};
use crate::rules::Position;
use crate::studio::recovery::Recovery;
use crate::studio::{Opening, PlayerProgress, Recent, SearchSettings, Studio};

const LATIN_CROSS: &str = "45-25, 43-45, 55-35, 25-45, 46-44";

/// A studio with a folder of its own.
struct User {
    app: App,
    size: (u16, u16),
    folder: TempDir,
    /// Whether each input waits for the searches to end, and for the screen to be drawn.
    is_patient: bool,
}

impl User {
    fn with(puzzle: Puzzle, adjust: impl FnOnce(&mut SearchSettings)) -> Self {
        Self::keeping(None, puzzle, adjust)
    }

    /// With unsaved work and progress kept in `shelf`, and what is there already on offer.
    fn keeping(
        shelf: Option<&Path>,
        puzzle: Puzzle,
        adjust: impl FnOnce(&mut SearchSettings),
    ) -> Self {
        let test = std::thread::current();
        let mut settings = SearchSettings::new(Arc::new(move || test.unpark()));
        // No answer may depend on the speed of the machine.
        settings.live.time = settings.deep.time;
        adjust(&mut settings);
        let keymap = Keymap::new(&Config::default()).unwrap();
        let (studio, folder) =
            (Studio::new(Opening::of(puzzle.into()), None, settings), TempDir::new().unwrap());
        let studio = studio.keeping(
            PlayerProgress::new(shelf.map(|it| it.join("progress.jsonl"))),
            Recent::new(shelf.map(|it| it.join("state/recent.json"))),
        );
        let folders = Folders { puzzles: None, current: folder.path().into() };
        let recovery = Recovery::new(shelf.map(PathBuf::from));
        let orphans = recovery.orphans();
        let mut app = App::new(UiContext::new(studio, Theme::plain(), keymap, folders, recovery));
        offer_recovery(&mut app.ui, orphans);
        let mut user = Self { app, size: (80, 24), folder, is_patient: true };
        user.send(Event::Resize);
        user
    }

    fn studio(&self) -> &Studio {
        &self.app.ui.studio
    }

    /// On a built-in puzzle.
    fn opens(name: &str) -> Self {
        Self::with(library::find(name).unwrap().puzzle().unwrap(), |_| {})
    }

    /// On a puzzle written in YAML.
    fn reads(yaml: &str) -> Self {
        Self::with(Puzzle::parse(yaml, "test").unwrap(), |_| {})
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.handle(event);
        if self.is_patient {
            self.buffer();
        }
        self
    }

    fn handle(&mut self, event: Event) {
        self.app.handle(event);
        while self.is_patient && self.studio().searches.is_busy() {
            std::thread::park_timeout(std::time::Duration::from_millis(5));
            self.app.handle(Event::Wake);
        }
    }

    /// Presses the keys with these names. A name after a colon is a command, which is typed.
    fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            if let Some(command) = name.strip_prefix(':').filter(|command| !command.is_empty()) {
                self.press(":").paste(command).press("enter");
            } else {
                let key = Key::named(name).unwrap();
                self.send(Event::Key(KeyEvent::new(key.code, key.modifiers)));
            }
        }
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|key| self.handle(Event::Key(KeyCode::Char(key).into())));
        self.send(Event::Wake)
    }

    /// Types a command after a colon.
    fn command(&mut self, line: &str) -> &mut Self {
        self.press(":").types(line).press("enter")
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()))
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Presses the button at the first point and lets go at the last.
    fn drag(&mut self, points: &[(u16, u16)]) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), points[0]);
        for &point in &points[1..] {
            self.mouse(MouseEventKind::Drag(MouseButton::Left), point);
        }
        self.mouse(MouseEventKind::Up(MouseButton::Left), points[points.len() - 1])
    }

    /// Clicks on the last place where the screen has this text.
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let places = screen
            .lines()
            .zip(0..)
            .filter_map(|(line, row)| Some((line[..line.rfind(text)?].width() as u16, row)));
        let point = places.last().unwrap_or_else(|| panic!("no \"{text}\" on\n{screen}"));
        self.drag(&[point])
    }

    /// Where the board shows a spot that passes `test`.
    fn place(&self, test: impl Fn(Spot) -> bool) -> (u16, u16) {
        let mut points =
            Rect::new(0, 0, self.size.0, self.size.1).positions().map(|it| (it.x, it.y));
        points.find(|&(x, y)| self.app.cursor.scroll.spot_at(x, y).is_some_and(&test)).unwrap()
    }

    /// The middle of the cells that count as `spot`.
    fn middle(&self, spot: Spot) -> (u16, u16) {
        let points = Rect::new(0, 0, self.size.0, self.size.1).positions();
        let cells: Vec<_> =
            points.filter(|it| self.app.cursor.scroll.spot_at(it.x, it.y) == Some(spot)).collect();
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        (first.x.midpoint(last.x), first.y.midpoint(last.y))
    }

    fn place_of(&self, hole: &str) -> (u16, u16) {
        self.place(|spot| spot == Spot::Hole(self.app.hole(hole).unwrap()))
    }

    /// Clicks on the holes with these names.
    fn touch(&mut self, holes: &str) -> &mut Self {
        holes.split_whitespace().fold(self, |user, hole| user.drag(&[user.place_of(hole)]))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = (width, height);
        self.send(Event::Resize)
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer);
        buffer
    }

    fn screen(&mut self) -> String {
        let mut screen = String::new();
        for cells in self.buffer().content.chunks(self.size.0.into()) {
            let (mut line, mut width) = (String::new(), 0);
            for (column, cell) in cells.iter().enumerate() {
                if width <= column {
                    line += cell.symbol();
                    width += cell.symbol().width();
                }
            }
            screen.extend([line.trim_end(), "\n"]);
        }
        screen
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no \"{text}\" on\n{screen}");
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "\"{text}\" is on\n{screen}");
        self
    }

    fn names(&self, pegs: Position) -> String {
        let mut names = self.studio().names().list(pegs);
        names.sort();
        names.join(" ")
    }

    /// The pegs on the board.
    fn pegs(&self) -> String {
        self.names(self.studio().shown())
    }

    /// The text of the Moves pane.
    fn moves(&self) -> &str {
        self.studio().document.text()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}
