//! Turns bytes into text and back. Encodings and byte-order marks are dealt with here alone.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};

use super::error::line_at;
use super::printable::clean;

/// The most bytes in a puzzle, a theme or any other input.
pub const MAX_BYTES: usize = 1 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Refuses a text that has more than [`MAX_BYTES`].
pub fn check_size(bytes: usize) -> Result<()> {
    ensure!(bytes <= MAX_BYTES, "the text is larger than the limit of {} MiB", MAX_BYTES >> 20);
    Ok(())
}

/// Reads the text of a file. An error names the file.
pub fn read(path: &Path) -> Result<String> {
    File::open(path)
        .map_err(Into::into)
        .and_then(read_from)
        .with_context(|| format!("cannot read {}", clean(&path.to_string_lossy())))
}

/// Reads the text of a stream, up to [`MAX_BYTES`].
pub fn read_from(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    decode(&bytes)
}

/// Decodes UTF-8, or whatever the byte-order mark says. An error names the first bad line.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, encoding, is_malformed) = decode_any(bytes);
    ensure!(
        !is_malformed,
        "line {} is not {} text; save the file as UTF-8",
        line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0)),
        encoding.name()
    );
    Ok(text)
}

/// Decodes as [`decode`] does, but puts a replacement character for each bad byte.
pub fn decode_lossy(bytes: &[u8]) -> String {
    decode_any(bytes).0
}

/// The text, its encoding, and whether some bytes were malformed.
fn decode_any(bytes: &[u8]) -> (String, &'static Encoding, bool) {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    // Files that were joined with `cat` each bring a mark of their own.
    (text.replace(BYTE_ORDER_MARK, ""), encoding, is_malformed)
}

/// Ends every line with a line feed, and removes the byte-order marks that a pasted text may have.
pub fn normalize(text: &str) -> String {
    text.replace(BYTE_ORDER_MARK, "").replace("\r\n", "\n").replace('\r', "\n")
}

/// Encodes `text` with the byte-order mark and the encoding that the `old` bytes have.
pub fn encoded_like(old: &[u8], text: &str) -> Vec<u8> {
    let marked = format!("{BYTE_ORDER_MARK}{text}");
    match old {
        [0xff, 0xfe, ..] => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [0xfe, 0xff, ..] => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [0xef, 0xbb, 0xbf, ..] => marked.into(),
        _ => text.into(),
    }
}

/// The line ending that most lines of `text` have.
pub fn line_ending(text: &str) -> &'static str {
    if 2 * text.matches("\r\n").count() > text.matches('\n').count() { "\r\n" } else { "\n" }
}
