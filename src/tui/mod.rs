//! Drawing and input: the studio on a terminal.

mod board;
mod terminal;
mod theme;
