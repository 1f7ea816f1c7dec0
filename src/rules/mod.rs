//! The game itself: boards, positions, jumps, goals and Bergholt's restrictions.

mod automorphism;
mod board;
mod curve;
mod graph;
mod jump;
mod position;
mod preset;
mod problem;
mod replay;
mod shape;
mod symmetry;

pub use board::{Board, Layout};
pub use curve::Curve;
pub use graph::{Graph, GraphHole};
pub use jump::{Jump, Obstacle, count_moves, moves};
pub use position::{Hole, MAX_HOLES, Position};
pub use preset::PRESETS;
pub use problem::{Goal, Problem, Rules, Solution, Start};
pub use replay::{Breach, Feats, Replay};
pub use shape::{Cell, Grid, Shape};
pub use symmetry::{Motion, Symmetry};
