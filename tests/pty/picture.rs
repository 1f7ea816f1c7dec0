//! Makes the README's picture from the real screen:
//! `cargo test --test pty -- --ignored the_readmes_picture`.

use std::collections::BTreeMap;
use std::fmt::Write;

use vt100::{Cell, Color, Screen};

use crate::session::{Home, Session};

/// A cell, in pixels.
const WIDTH: u16 = 8;
const HEIGHT: u16 = 16;

#[test]
#[ignore = "rewrites docs/studio.svg"]
fn the_readmes_picture() {
    let home = Home::new();
    let mut studio = Session::start(home.command(&["central-game"]), 140, 40);
    studio.sees("Solvable.").types("l\r}}}}}}}}}}").sees("move 10 of 18").types("c");
    studio.until("judged jumps", |screen| {
        let text = screen.contents();
        text.contains(" win") && !text.contains("x stop") && !text.contains("?█")
    });
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/studio.svg"), svg(studio.screen()))
        .unwrap();
}

#[test]
fn a_picture_keeps_text_as_text_and_draws_blocks_as_shapes() {
    let mut parser = vt100::Parser::new(2, 8, 0);
    parser.process("a<b\x1b[38;5;196m▄".as_bytes());
    let picture = svg(parser.screen());
    assert!(picture.contains(">&lt;</text>"), "{picture}");
    assert!(picture.contains(r##"<path fill="#ff0000" d="M24 8h8v8h-8z"/>"##), "{picture}");
}

/// Blocks, braille and borders become shapes, as in a terminal, so that no font can spoil them.
fn svg(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let paper = colours(screen.cell(0, 0).unwrap())[1].clone();
    // Keyed by layer, so that backgrounds come first, and then by the attributes of the element.
    let mut paths: BTreeMap<(u8, String), String> = BTreeMap::new();
    let mut letters: BTreeMap<String, String> = BTreeMap::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let ([ink, ground], x, y) = (colours(cell), column * WIDTH, row * HEIGHT);
        let mut add = |layer, attributes, path: String| {
            *paths.entry((layer, attributes)).or_default() += &path;
        };
        if ground != paper {
            add(0, format!(r#"fill="{ground}""#), block('█', x, y).unwrap());
        }
        let character = cell.contents().chars().next().unwrap_or(' ');
        if let Some(path) = block(character, x, y) {
            add(0, format!(r#"fill="{ink}""#), path);
        } else if let Some((weight, path)) = stroke(character, x, y) {
            add(1, format!(r#"stroke="{ink}" stroke-width="{weight}""#), path);
        } else if character != ' ' {
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            let text = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            let group = letters.entry(format!(r#"fill="{ink}"{weight}"#)).or_default();
            write!(group, r#"<text x="{}" y="{}">{text}</text>"#, x + WIDTH / 2, y + 12).unwrap();
        }
    }
    let (width, height) = (columns * WIDTH + 16, rows * HEIGHT + 16);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-8 -8 {width} {height}"
 font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="13" text-anchor="middle" fill="none" stroke-linecap="round">
<title>The pegstudio screen</title>
<rect x="-8" y="-8" width="{width}" height="{height}" rx="8" fill="{paper}"/>
"#
    );
    for ((_, attributes), path) in paths {
        writeln!(svg, r#"<path {attributes} d="{path}"/>"#).unwrap();
    }
    for (attributes, text) in letters {
        writeln!(svg, "<g {attributes}>{text}</g>").unwrap();
    }
    svg + "</svg>\n"
}

/// A cell's ink and ground, in xterm's palette.
fn colours(cell: &Cell) -> [String; 2] {
    let hex = |colour, default: u8| {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let [red, green, blue] = match colour {
            Color::Rgb(red, green, blue) => [red, green, blue],
            Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Color::Idx(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
            Color::Idx(basic) => [1, 2, 4].map(|bit| if basic & bit == 0 { 0 } else { 205 }),
            Color::Default => [default; 3],
        };
        format!("#{red:02x}{green:02x}{blue:02x}")
    };
    let (ink, ground) = (hex(cell.fgcolor(), 208), hex(cell.bgcolor(), 0));
    if cell.inverse() { [ground, ink] } else { [ink, ground] }
}

fn block(character: char, x: u16, y: u16) -> Option<String> {
    let (x, y, width, height) = match character {
        '█' => (x, y, WIDTH, HEIGHT),
        '▀' => (x, y, WIDTH, HEIGHT / 2),
        '▄' => (x, y + HEIGHT / 2, WIDTH, HEIGHT / 2),
        '▌' => (x, y, WIDTH / 2, HEIGHT),
        '▐' => (x + WIDTH / 2, y, WIDTH / 2, HEIGHT),
        _ => return None,
    };
    Some(format!("M{x} {y}h{width}v{height}h-{width}z"))
}

/// The width and the path of the pen strokes that make up `character`.
fn stroke(character: char, x: u16, y: u16) -> Option<(u8, String)> {
    if ('\u{2800}'..='\u{28ff}').contains(&character) {
        let dots = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
        let raised = (0..).zip(dots).filter(|(bit, _)| u32::from(character) >> bit & 1 == 1);
        let dot = |(_, (across, down)): (usize, (u16, u16))| {
            format!("M{} {}h.01", x + 2 + 4 * across, y + 2 + 4 * down)
        };
        return Some((2, raised.map(dot).collect()));
    }
    let (weight, path) = match character {
        '─' => (1, "m0 8h8"),
        '│' => (1, "m4 0v16"),
        '╭' => (1, "m8 8q-4 0-4 8"),
        '╮' => (1, "m0 8q4 0 4 8"),
        '╰' => (1, "m4 0q0 8 4 8"),
        '╯' => (1, "m4 0q0 8-4 8"),
        '┃' => (2, "m4 0v16"),
        '┏' => (2, "m8 8h-4v8"),
        '┓' => (2, "m0 8h4v8"),
        '┗' => (2, "m4 0v8h4"),
        '┛' => (2, "m4 0v8h-4"),
        _ => return None,
    };
    Some((weight, format!("M{x} {y}{path}")))
}
