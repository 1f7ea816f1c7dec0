//! A terminal studio for peg solitaire.

mod rules;

mod theory;

mod search;
