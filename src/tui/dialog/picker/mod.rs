//! The dialog that lists things to choose from. Every menu of the studio is one.

mod drawing;
mod item;

use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::layout::Position as Point;

use super::window::Window;
use crate::rules::{Board, Position};
use crate::sorting::Arrange;
use crate::studio::Way;
use crate::text::clean;
use crate::tui::context::{Action, Dialog, Reply, UiContext, UiRequest, action, does};
use crate::tui::editor::{Editor, is_line_feed};
use crate::tui::keys::Key;
use crate::tui::sheet::Canvas;
pub use item::Item;

/// How many items the page keys go by.
const PAGE: usize = 10;

/// A click on the name of a group is reported as this number plus the row of its first item.
const FIRST_GROUP: usize = usize::MAX / 2;

/// How a picker is laid out, and what typing in it does.
#[derive(Default)]
pub enum PickerKind {
    /// One list under a filter, with headings, and with a preview if its items have one.
    #[default]
    List,
    /// One group at a time, under a row of their names. The filter finds an item in any group.
    /// Text for which the function gives an action closes the picker as soon as it is typed.
    Groups(fn(&str) -> Option<Action>),
    /// One list at the right of the screen, which leaves the board in view. It has no filter.
    Beside,
    /// One list under these words, with only a picture of this board beside it. It has no filter.
    Welcome(&'static str, Arc<Board>, Position),
}

/// A title and items to take the place of a picker's.
pub struct Listing {
    pub title: String,
    pub items: Vec<Item>,
    /// The index of the item to point at. With none, a pointer that was moved stays on its label.
    pub chosen: Option<usize>,
}

type FromText = Box<dyn Fn(&str, bool) -> Option<Item>>;
type Feed = Box<dyn FnMut(&UiContext) -> Option<Listing>>;
type KeyReply = Box<dyn Fn(usize) -> Reply>;

/// A list of things, of which the user chooses one.
#[derive(Default)]
pub struct Picker {
    title: String,
    items: Vec<Item>,
    pub kind: PickerKind,
    /// What the Enter key is said to do.
    verb: &'static str,
    /// What is said while no item is shown.
    pub empty: &'static str,
    /// Makes an item of the filter's own text, given whether any listed item fits it.
    pub from_text: Option<FromText>,
    /// What Esc does besides closing the picker.
    pub cancel: Option<Action>,
    /// Gives a new listing whenever there is one.
    pub feed: Option<Feed>,
    /// Gives the items that only the filter finds, when it is first used.
    pub unlisted: Option<Box<dyn FnOnce() -> Vec<Item>>>,
    /// How many of the items are listed with no filter.
    listed: usize,
    /// More keys: the name of each, its label, and its reply given the index of the chosen item.
    keys: Vec<(&'static str, &'static str, KeyReply)>,
    filter: Editor,
    /// Whether the user is typing in the filter, and has not moved the pointer since.
    is_typing: bool,
    /// The item that was made of the filter's text.
    typed: Option<Item>,
    /// The indices of the items that fit the filter; `items.len()` stands for the typed one.
    shown: Vec<usize>,
    /// The row that is pointed at, as an index into `shown`.
    chosen: usize,
    /// How many lines of the list are scrolled out of view.
    top: usize,
}

impl Picker {
    /// A list of `items` that opens on the first one that can be used.
    pub fn new(title: &str, items: Vec<Item>) -> Self {
        let chosen = items.iter().position(|item| !item.is_disabled);
        let mut picker = Self { verb: "choose", empty: "Nothing fits.", ..Self::default() };
        picker.relist(Listing { title: title.into(), items, chosen });
        picker
    }

    /// Says what the Enter key does.
    pub fn verb(self, verb: &'static str) -> Self {
        Self { verb, ..self }
    }

    /// Makes the picker open on the item with this label or alias.
    pub fn pointing_at(mut self, name: &str) -> Self {
        let is_it = |item: &Item| item.label == name || item.alias == name;
        self.chosen = self.items.iter().position(is_it).unwrap_or(0);
        self
    }

    /// Adds a key that does `act` to the index of the chosen item. `reply` is [`Reply::Show`] or
    /// [`Reply::Close`].
    pub fn add_key(
        &mut self,
        (key, label): (&'static str, &'static str),
        reply: fn(Action) -> Reply,
        act: impl Fn(&mut UiContext, usize) -> Result<()> + 'static,
    ) {
        let act = Rc::new(act);
        let on_item = move |index| {
            let act = act.clone();
            reply(action(move |ui| act(ui, index)))
        };
        self.keys.push((key, label, Box::new(on_item)));
    }

    /// Replaces the title and the items, and keeps the filter.
    pub fn relist(&mut self, Listing { title, items, chosen }: Listing) {
        let moved_to = self.item(self.chosen).filter(|_| self.chosen > 0).map(|it| &it.label);
        let chosen = chosen.or_else(|| items.iter().position(|it| Some(&it.label) == moved_to));
        (self.title, self.listed, self.items) = (title, items.len(), items);
        self.apply_filter();
        self.chosen = self.shown.iter().position(|&index| Some(index) == chosen).unwrap_or(0);
    }

    fn item(&self, row: usize) -> Option<&Item> {
        self.items.get(*self.shown.get(row)?).or(self.typed.as_ref())
    }

    fn has_filter(&self) -> bool {
        matches!(self.kind, PickerKind::List | PickerKind::Groups(_))
    }

    fn is_filtered(&self) -> bool {
        !self.filter.text().trim().is_empty()
    }

    /// Whether just one group is in view.
    fn is_on_a_group(&self) -> bool {
        matches!(self.kind, PickerKind::Groups(_)) && !self.is_filtered()
    }

    /// The listed items by groups, each with the index of its first item.
    fn groups(&self) -> Vec<(usize, &[Item])> {
        let mut groups: Vec<(usize, &[Item])> = Vec::new();
        for group in self.items[..self.listed].chunk_by(|one, other| one.group == other.group) {
            groups.push((groups.last().map_or(0, |(first, items)| first + items.len()), group));
        }
        groups
    }

    /// Shows the items that fit the filter, the best first.
    fn apply_filter(&mut self) {
        let text = self.filter.text();
        let filter = text.trim().to_lowercase();
        if let Some(unlisted) = self.unlisted.take_if(|_| !filter.is_empty()) {
            self.items.extend(unlisted());
        }
        let count = if filter.is_empty() { self.listed } else { self.items.len() };
        let ranks = self.items[..count].iter().enumerate();
        let mut ranked: Vec<_> =
            ranks.filter_map(|(at, item)| Some((item.rank(&filter)?, at))).collect();
        ranked.arrange();
        let from_text = self.from_text.as_ref().filter(|_| !filter.is_empty());
        self.typed = from_text.and_then(|make| make(text.trim(), !ranked.is_empty()));
        let typed = self.typed.as_ref().map(|_| self.items.len());
        self.shown = typed.into_iter().chain(ranked.into_iter().map(|(_, index)| index)).collect();
    }

    /// Follows a change of the filter's text.
    fn follow_typing(&mut self) -> Reply {
        if let PickerKind::Groups(takes_over) = self.kind
            && let Some(action) = takes_over(self.filter.text().trim_start())
        {
            return Reply::Close(action);
        }
        self.apply_filter();
        let reply = self.point_at(0);
        self.is_typing = true;
        reply
    }

    fn point_at(&mut self, row: usize) -> Reply {
        self.is_typing = false;
        self.chosen = row.min(self.shown.len().saturating_sub(1));
        self.item(self.chosen).and_then(|item| item.point.clone()).map_or(Reply::Stay, Reply::Show)
    }

    /// Points at the next item or the one before. A menu goes round, and a list stops at its ends.
    fn step(&mut self, way: Way) -> Reply {
        self.point_at(match (&self.kind, way) {
            (PickerKind::List, Way::Forward) => self.chosen + 1,
            (PickerKind::List, Way::Back) => self.chosen.saturating_sub(1),
            _ => way.next_index(self.chosen, self.shown.len().max(1)),
        })
    }

    /// Points at the first item of the next group, or of the one before.
    fn turn_group(&mut self, way: Way) -> Reply {
        let groups = self.groups();
        let open = groups.iter().rposition(|&(first, _)| first <= self.chosen).unwrap_or(0);
        self.point_at(groups[way.next_index(open, groups.len())].0)
    }

    fn choose(&self, row: usize) -> Reply {
        self.item(row).map_or(Reply::Stay, |item| Reply::Close(item.choose.clone()))
    }

    fn has_preview(&self) -> bool {
        let shows_more = |item: &Item| item.puzzle.is_some() || !item.note.is_empty();
        matches!(self.kind, PickerKind::List)
            && (self.feed.is_some() || self.items.iter().any(shows_more))
    }
}

impl Dialog for Picker {
    fn press(&mut self, key: Key) -> Reply {
        // While the user types, a key that edits text edits the filter and does nothing else.
        let name = key.name();
        let edits_text = key.character().is_some() || matches!(&*name, "delete" | "ctrl-u");
        let added = self.keys.iter().find(|added| added.0 == name);
        if let Some((.., reply)) = added.filter(|_| !(self.is_typing && edits_text)) {
            return self.shown.get(self.chosen).map_or(Reply::Stay, |&index| reply(index));
        }
        match key.code {
            _ if key.code == KeyCode::Enter || is_line_feed(key) => self.choose(self.chosen),
            KeyCode::Esc => self.cancel.clone().map_or(Reply::Cancel, Reply::Close),
            KeyCode::Up => self.step(Way::Back),
            KeyCode::Down => self.step(Way::Forward),
            KeyCode::PageUp => self.point_at(self.chosen.saturating_sub(PAGE)),
            KeyCode::PageDown => self.point_at(self.chosen + PAGE),
            _ if !self.has_filter() => {
                let row = self.items.iter().position(|item| item.key == Some(key));
                row.map_or(Reply::Stay, |row| self.choose(row))
            }
            KeyCode::Left if self.is_on_a_group() => self.turn_group(Way::Back),
            KeyCode::Right | KeyCode::Tab if self.is_on_a_group() => self.turn_group(Way::Forward),
            KeyCode::Tab => {
                let listed = self.shown.get(self.chosen).and_then(|&index| self.items.get(index));
                let Some(item) = listed else { return Reply::Stay };
                let is_command = matches!(self.kind, PickerKind::Groups(_));
                self.filter.set(&clean(if is_command { &item.alias } else { &item.label }));
                self.follow_typing()
            }
            _ => {
                let before = self.filter.text();
                self.filter.press(key);
                if self.filter.text() == before { Reply::Stay } else { self.follow_typing() }
            }
        }
    }

    fn paste(&mut self, text: &str) -> Reply {
        if matches!(self.kind, PickerKind::Welcome(..)) {
            let text = text.to_owned();
            let pass_on = does(move |ui| ui.requests.push_back(UiRequest::Paste(text.clone())));
            return Reply::Close(pass_on);
        }
        if !self.has_filter() {
            return Reply::Stay;
        }
        self.filter.paste(&clean(text));
        self.follow_typing()
    }

    fn click(&mut self, row: usize, _: Point) -> Reply {
        if let Some(first) = row.checked_sub(FIRST_GROUP) {
            self.filter.set("");
            self.apply_filter();
            return self.point_at(first);
        }
        // Where pointing shows something or other keys act on the item, a first click only points.
        let points_first = self.has_preview()
            || !self.keys.is_empty()
            || self.item(row).is_some_and(|item| item.point.is_some());
        if points_first && row != self.chosen { self.point_at(row) } else { self.choose(row) }
    }

    /// An item that acts while it is pointed at, as a theme does, shows its effect on the panes.
    fn shows_panes(&self) -> bool {
        !self.has_filter() || self.items.first().is_some_and(|item| item.point.is_some())
    }

    fn poll(&mut self, ui: &UiContext) {
        if let Some(listing) = self.feed.as_mut().and_then(|feed| feed(ui)) {
            self.relist(listing);
        }
    }

    fn draw(&mut self, window: &Window, canvas: &mut Canvas) {
        self.draw_box(window, canvas);
    }
}
