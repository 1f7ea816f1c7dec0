//! Drawing and input: the studio on a terminal.

mod app;
mod board;
mod commands;
mod dialog;
mod editor;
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

pub use run::run;

#[cfg(test)]
mod tests;
