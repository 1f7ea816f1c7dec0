//! Drawing and input: the studio on a terminal.

mod app;
mod autoplay;
mod board;
mod commands;
mod dialog;
mod editor;
mod following;
mod gestures;
mod input;
mod keys;
mod menus;
mod panes;
mod prompts;
mod run;
mod scope;
mod screen;
mod sheet;
mod terminal;
mod theme;
mod tour;

pub use run::run;

#[cfg(test)]
mod tests;
