//! Lists whose moves are not printed in the order of play.

use super::phrases::PrintedMove;
use crate::sorting::Arrange;

/// An order in which to take the moves, other than that of reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveOrder {
    /// Down each column in turn, as a book sets a long list.
    DownColumns,
    /// From the last move to the first, as a recursive solver prints them on its way out.
    LastFirst,
}

impl MoveOrder {
    /// The order in words, such as "from the last to the first".
    pub fn describe(self) -> &'static str {
        match self {
            Self::DownColumns => "down the columns",
            Self::LastFirst => "from the last to the first",
        }
    }

    /// The `moves` of `text` in this order.
    pub(super) fn reorder(self, moves: Vec<PrintedMove>, text: &str) -> Vec<PrintedMove> {
        if self == Self::LastFirst {
            return moves.into_iter().rev().collect();
        }
        let lines = moves.chunk_by(|a, b| !text[a.span.start..b.span.start].contains(['\n', '\r']));
        let mut columns: Vec<_> = lines.flat_map(|line| line.iter().enumerate()).collect();
        columns.arrange_by_key(|&(column, _)| column);
        columns.into_iter().map(|(_, printed)| printed.clone()).collect()
    }
}
