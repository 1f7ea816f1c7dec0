//! Reads the `board` key: a preset, a drawn shape or a graph.

use rustc_hash::FxHashMap;

use super::picture;
use crate::notation::{abridged, is_name};
use crate::puzzle::frame::fixed_presets;
use crate::puzzle::text::{Fault, nearest, quoted};
use crate::puzzle::yaml::{Fields, Node};
use crate::rules::{Board, Graph, GraphHole, Grid, Hole, Layout, Shape};

pub(super) const SHAPE_KEYS: [&str; 4] = ["shape", "grid", "diagonals", "layers"];
pub(super) const GRAPH_KEYS: [&str; 3] = ["holes", "lines", "loops"];

/// The board that `node` describes. `source` is the whole file.
pub fn read(node: &Node, source: &str) -> Result<Board, Fault> {
    if let Some(name) = node.as_text() {
        return preset(node, name.trim());
    }
    let keys = [&SHAPE_KEYS[..], &GRAPH_KEYS[..]].concat();
    match node.fields("board", &keys)?.one_of(&["shape", "holes"])? {
        ("shape", picture) => shape(node.fields("a drawn board", &SHAPE_KEYS)?, picture, source),
        (_, holes) => graph(node.fields("a graph board", &GRAPH_KEYS)?, holes),
    }
}

fn preset(node: &Node, name: &str) -> Result<Board, Fault> {
    if name.contains('\n') {
        return Err(node.fault("a drawn board goes under a \"shape\" key inside \"board\""));
    }
    Board::preset(&abridged(name)).map_err(|error| match nearest(name, fixed_presets()) {
        Some(preset) => node.fault(format!("{error}; did you mean \"{preset}\"?")),
        None => node.fault(error),
    })
}

fn shape(fields: Fields<'_>, picture: &Node, source: &str) -> Result<Board, Fault> {
    let grid = match fields.get("grid") {
        None => Grid::Square,
        Some(node) => match node.text("grid")?.trim().to_ascii_lowercase().as_str() {
            "square" => Grid::Square,
            "triangular" => Grid::Triangular,
            _ => return Err(node.unlike("grid", "square or triangular")),
        },
    };
    let diagonals = fields.get("diagonals").map_or(Ok(false), |node| node.flag("diagonals"))?;
    let layers = fields.get("layers").map(|node| node.count("layers")).transpose()?;
    // Without a `|`, YAML joins the rows, and they would pass for a board of one long row.
    let drawn = picture.text("shape")?.trim();
    if !drawn.contains('\n') && !source.contains(drawn) {
        return Err(picture.fault("YAML has joined the rows of this picture; write \"shape: |\""));
    }
    let shape = Shape { diagonals, ..picture::read_shape(picture, grid, layers)? };
    Board::new(Layout::Shape(shape)).map_err(|error| picture.fault(error))
}

fn graph(fields: Fields<'_>, holes: &Node) -> Result<Board, Fault> {
    let entries =
        holes.as_map().ok_or_else(|| holes.unlike("holes", "a mapping of NAME: [X, Y]"))?;
    let holes_read = entries.iter().map(|(name, point)| graph_hole(name, point));
    let mut graph = Graph { holes: holes_read.collect::<Result<_, _>>()?, ..Graph::default() };
    let index: FxHashMap<&str, Hole> =
        graph.holes.iter().map(|hole| &*hole.name).zip(0..).collect();
    let [lines, loops] =
        ["lines", "loops"].map(|key| fields.get(key).map_or(Ok(&[][..]), |node| node.list(key)));
    let (lines, loops) = (lines?, loops?);
    let paths =
        |nodes: &[Node]| nodes.iter().map(|node| path(node, &index)).collect::<Result<_, _>>();
    (graph.lines, graph.loops) = (paths(lines)?, paths(loops)?);
    for path in graph.loops.iter_mut().filter(|path| path.len() > 3 && path.first() == path.last())
    {
        path.pop();
    }
    Board::new(Layout::Graph(graph.clone())).map_err(|error| {
        let parts: Vec<&Node> =
            entries.iter().map(|entry| &entry.0).chain(lines).chain(loops).collect();
        let counts: Vec<usize> = (1..=parts.len()).collect();
        let sound = counts.partition_point(|&count| Board::new(first_parts(&graph, count)).is_ok());
        let cause = Board::new(first_parts(&graph, sound + 1)).err().unwrap_or(error);
        parts.get(sound).unwrap_or(&holes).fault(cause)
    })
}

/// The graph's first `count` holes, lines and loops, for finding the one that is at fault.
fn first_parts(graph: &Graph, count: usize) -> Layout {
    let mut graph = graph.clone();
    graph.loops.truncate(count.saturating_sub(graph.holes.len() + graph.lines.len()));
    graph.lines.truncate(count.saturating_sub(graph.holes.len()));
    graph.holes.truncate(count);
    Layout::Graph(graph)
}

fn graph_hole(key: &Node, point: &Node) -> Result<GraphHole, Fault> {
    let name = key.text("a hole's name")?;
    if !is_name(name) {
        let cause = "cannot stand in a move list; use up to 32 letters, digits and underscores";
        return Err(key.fault(format!("the name {} {cause}", quoted(name))));
    }
    let number = |node: &Node| node.as_text()?.trim().parse().ok();
    let point = match point.as_list() {
        Some([x, y]) => number(x).zip(number(y)),
        _ => None,
    };
    let (x, y) =
        point.ok_or_else(|| key.fault(format!("hole {name} needs two numbers, [X, Y]")))?;
    Ok(GraphHole { name: name.to_owned(), point: [x, y] })
}

fn path(node: &Node, index: &FxHashMap<&str, Hole>) -> Result<Vec<Hole>, Fault> {
    let holes = node.list("each line or loop")?.iter().map(|item| {
        let name = item.text("a hole")?;
        let unknown = || item.fault(format!("there is no hole {} in \"holes\"", quoted(name)));
        index.get(name).copied().ok_or_else(unknown)
    });
    holes.collect()
}
