//! The boards that have names.

use anyhow::{Result, bail, ensure};

use super::{Cell, Graph, GraphHole, Grid, Layout, MAX_HOLES, Shape};

/// The presets, with capitals standing for sizes.
pub const PRESETS: [&str; 10] = [
    "english",
    "french",
    "wiegleb",
    "diamond-41",
    "square-N",
    "rectangle-WxH",
    "triangle-N",
    "hexagon-N",
    "box-WxHxD",
    "peace",
];

/// The layout of the preset with this name, or why there is none.
pub(super) fn layout(name: &str) -> Result<Layout> {
    let shape = match name {
        "english" => centred(3, |across, up| across.min(up) <= 1),
        "french" => centred(3, |across, up| across + up <= 4),
        "wiegleb" => centred(4, |across, up| across.min(up) <= 1),
        "diamond-41" => centred(4, |across, up| across + up <= 4),
        "peace" => return Ok(Layout::Graph(peace())),
        _ => sized(name)?,
    };
    Ok(Layout::Shape(shape))
}

/// The cells of a square of this radius that pass `keep`, which is given their distances from the
/// middle column and row.
fn centred(radius: usize, keep: fn(usize, usize) -> bool) -> Shape {
    let side = 2 * radius + 1;
    Shape::carved(Grid::Square, [side, side, 1], |cell| {
        keep(cell.column.abs_diff(radius), cell.row.abs_diff(radius))
    })
}

fn sized(name: &str) -> Result<Shape> {
    let (family, sizes) = name.split_once('-').unwrap_or((name, ""));
    let sizes: Vec<usize> =
        sizes.split(['x', '×']).map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
    ensure!(!sizes.contains(&0), "board {name} has no holes");
    let too_large = || format!("board {name} has more than the limit of {MAX_HOLES} holes");
    ensure!(sizes.iter().all(|&size| size <= MAX_HOLES), too_large());
    let solid = |frame: [usize; 3]| {
        ensure!(frame.iter().product::<usize>() <= MAX_HOLES, too_large());
        Ok(Shape::carved(Grid::Square, frame, |_| true))
    };
    match (family, &sizes[..]) {
        ("square", &[side]) => solid([side, side, 1]),
        ("rectangle", &[width, height]) => solid([width, height, 1]),
        ("box", &[width, height, depth]) => solid([width, height, depth]),
        ("triangle", &[side]) => {
            Ok(Shape::carved(Grid::Triangular, [side, side, 1], |cell| cell.column <= cell.row))
        }
        ("hexagon", &[side]) => {
            let within = |cell: Cell| cell.column.abs_diff(cell.row) < side;
            Ok(Shape::carved(Grid::Triangular, [2 * side - 1, 2 * side - 1, 1], within))
        }
        _ => bail!("there is no board named \"{name}\"; the boards are {}", PRESETS.join(", ")),
    }
}

/// The peace symbol: a ring 5 6 7 8 9 10, an upright 9 4 1 6 and two legs that run down from 1.
fn peace() -> Graph {
    let points = [
        [0.0, 0.0],
        [-1.5, -1.5],
        [1.5, -1.5],
        [0.0, 2.12],
        [-3.0, -3.0],
        [0.0, -4.24],
        [3.0, -3.0],
        [3.92, 1.62],
        [0.0, 4.24],
        [-3.92, 1.62],
    ];
    let path = |names: &[usize]| names.iter().map(|name| name - 1).collect();
    Graph {
        holes: (1..)
            .zip(points)
            .map(|(name, point)| GraphHole { name: format!("{name}"), point })
            .collect(),
        lines: vec![path(&[9, 4, 1, 6]), path(&[1, 2, 5]), path(&[1, 3, 7])],
        loops: vec![path(&[5, 6, 7, 8, 9, 10])],
        ..Graph::default()
    }
}
