//! The game itself: boards, positions, jumps, patterns and restrictions.

mod automorphism;
mod board;
mod curve;
pub(crate) mod drawing;
mod geometry;
mod graph;
mod jump;
mod layout;
mod opening;
mod pattern;
pub mod plane;
mod position;
mod preset;
mod problem;
mod replay;
mod shape;
mod start;
mod symmetry;
mod unfolding;

pub use board::Board;
pub use curve::Curve;
pub use geometry::{Geometry, Plate};
pub use graph::{Graph, GraphHole};
pub use jump::{Jump, Obstacle, count_moves, moves};
pub use layout::Layout;
pub use pattern::Pattern;
pub use plane::{Bounds, Point};
pub use position::{Hole, MAX_HOLES, Position};
pub use preset::PRESETS;
pub use problem::{MAX_WAYPOINTS, Problem, Rules, Solution};
pub use replay::{Breach, Feats, Replay};
pub use shape::{Cell, Grid, Shape};
pub use start::Start;
pub use symmetry::{Motion, Symmetry};
pub use unfolding::Unfolding;
