//! Text as it comes from people and goes back to them. It knows nothing of solitaire.

mod error;
mod files;
mod printable;
mod words;

pub use error::{LineError, line_at};
pub use files::{
    MAX_BYTES, check_size, decode, decode_lossy, encoded_like, line_ending, normalize, read,
    read_from,
};
pub use printable::{abridged, clean, clean_lines, is_unprintable, printable, quoted};
pub use words::{and_list, capitalised, in_digits, nearest, or_list, several};
