//! A terminal studio for peg solitaire.

mod rules;

mod notation;

mod theory;

mod search;

mod puzzle;

mod workbench;

mod config;

mod studio;

mod tui;
