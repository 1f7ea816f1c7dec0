//! Turns lines and curves into characters.

use std::collections::BTreeMap;

use ratatui::symbols::braille;

use super::graph::Plane;
use super::plan::Xy;
use crate::rules::Graph;
use crate::tui::theme::Pen;

type Point = [f64; 2];

/// Each curve is drawn as this many straight pieces.
const PIECES: u8 = 12;

/// The character for each cell that the graph's lines and loops pass through.
pub(super) fn strokes(graph: &Graph, plane: &Plane, pen: Pen) -> BTreeMap<Xy, char> {
    let mut cells = BTreeMap::new();
    for curve in graph.curves() {
        let point = |piece: u8| plane.project(curve.at(f64::from(piece) / f64::from(PIECES)));
        for (from, to) in (0..PIECES).map(|piece| (point(piece), point(piece + 1))) {
            match pen {
                Pen::Braille => dots(from, to, &mut cells),
                Pen::Ascii => slashes(from, to, &mut cells),
            }
        }
    }
    cells
}

fn dots(from: Point, to: Point, cells: &mut BTreeMap<Xy, char>) {
    // The nudge keeps a line that runs exactly between two dots from wavering.
    let in_dots = |[x, y]: Point| [x * 2.0 + 0.501, y * 4.0 + 1.501];
    let (from, to) = (in_dots(from), in_dots(to));
    let steep = (to[1] - from[1]).abs() > (to[0] - from[0]).abs();
    for dot in crossings(from, to, usize::from(steep)) {
        let [x, y] = dot.map(|part| part.round() as i32);
        let bit = braille::DOTS[y.rem_euclid(4) as usize][x.rem_euclid(2) as usize];
        let cell = cells.entry([x.div_euclid(2), y.div_euclid(4)]).or_insert('\u{2800}');
        *cell = char::from_u32(u32::from(*cell) | u32::from(bit)).unwrap_or(*cell);
    }
}

fn slashes(from: Point, to: Point, cells: &mut BTreeMap<Xy, char>) {
    let (across, down) = (to[0] - from[0], 2.0 * (to[1] - from[1]));
    let steep = down.abs() > 0.8 * across.abs();
    for [x, y] in crossings(from, to, usize::from(steep)) {
        let character = match (steep, y - y.round()) {
            (true, _) if down.abs() > 3.0 * across.abs() => '|',
            (true, _) if down * across > 0.0 => '\\',
            (true, _) => '/',
            (false, ..-0.2) => '\'',
            (false, 0.2..) => '.',
            (false, _) => '-',
        };
        cells.insert([x.round() as i32, y.round() as i32], character);
    }
}

/// The points of a straight piece at which its coordinate on `axis` is a whole number.
fn crossings(from: Point, to: Point, axis: usize) -> impl Iterator<Item = Point> {
    let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
    (low.ceil() as i32..high.ceil() as i32).map(move |whole| {
        let part = (f64::from(whole) - from[axis]) / (to[axis] - from[axis]);
        [0, 1].map(|axis| from[axis] + part * (to[axis] - from[axis]))
    })
}
