//! The two ways to make a board.

use super::graph::Graph;
use super::shape::Shape;

/// How a board was made, and so how it is drawn and named.
#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    /// Holes on a grid.
    Shape(Shape),
    /// Named holes on lines and loops, or joined by edges.
    Graph(Graph),
}
