//! Makes a user's text safe to show on a terminal or a page.

/// Whether a terminal or a browser would act on this character instead of showing it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// `text` on one line and without control characters, but with the spaces at its ends.
pub fn printable(text: &str) -> String {
    text.chars()
        .filter_map(|character| match character {
            '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
            _ => (!is_unprintable(character)).then_some(character),
        })
        .collect()
}

/// Puts `text` on one line, without control characters.
pub fn clean(text: &str) -> String {
    printable(text).trim().to_owned()
}

/// Removes every control character but the line feeds between the lines of `text`.
pub fn clean_lines(text: &str) -> String {
    let lines = text.trim_end().lines().map(|line| printable(line).trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}

/// Cuts `text` short if it would swamp a message.
pub fn abridged(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// Quotes a user's words for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", clean(&abridged(text)))
}
