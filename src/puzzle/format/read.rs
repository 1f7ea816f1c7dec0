//! Reads a puzzle file.

use std::sync::Arc;

use super::{VERSION, board, picture};
use crate::notation::{Names, Notation};
use crate::puzzle::text::{Fault, quoted};
use crate::puzzle::yaml::Node;
use crate::puzzle::{Puzzle, StoredSolution};
use crate::rules::{Board, Goal, Hole, Position, Problem, Rules, Start};

pub(super) const PUZZLE_KEYS: [&str; 11] = [
    "version",
    "title",
    "author",
    "source",
    "notes",
    "board",
    "notation",
    "start",
    "goal",
    "rules",
    "solutions",
];
pub(super) const START_KEYS: [&str; 2] = ["pegs", "vacant"];
pub(super) const GOAL_KEYS: [&str; 4] = ["pegs", "vacant", "survivors", "stalemate"];
pub(super) const RULE_KEYS: [&str; 4] = ["watch", "dead", "sweep", "max_moves"];
pub(super) const SOLUTION_KEYS: [&str; 3] = ["title", "author", "moves"];

/// The puzzle in `text`.
pub fn read(text: &str) -> Result<Puzzle, Fault> {
    let root = Node::parse(text)?;
    if root.as_map().is_none() {
        let found = if root.is_null() { "this is empty" } else { "this is not a puzzle file" };
        return Err(root.fault(format!("{found}; a puzzle has the keys board, start and goal, and `pegstudio import` reads a drawn board")));
    }
    // First, since a newer version may well have keys that this one does not know.
    root.get("version").map_or(Ok(()), check_version)?;
    let fields = root.fields("the puzzle", &PUZZLE_KEYS)?;
    let board = board::read(fields.require("board")?, text)?;
    let notation = fields.get("notation").map(|node| notation(node, &board)).transpose()?;
    let holes = Holes { board: &board, names: Names::fitting(&board, notation) };
    let start = holes.start(fields.require("start")?)?;
    let goal = holes.goal(fields.require("goal")?)?;
    let rules = fields.get("rules").map(|node| holes.rules(node, start)).transpose()?;
    let solutions = fields.get("solutions").map_or(Ok(&[][..]), |node| node.list("solutions"))?;
    Ok(Puzzle {
        title: fields.text("title")?,
        author: fields.text("author")?,
        source: fields.text("source")?,
        notes: fields.text("notes")?,
        problem: Problem { board: Arc::new(board), start, goal, rules: rules.unwrap_or_default() },
        notation,
        solutions: solutions.iter().map(solution).collect::<Result<_, _>>()?,
    })
}

/// The board in `text`, which is the value of a `board` key.
pub fn read_board(text: &str) -> Result<Board, Fault> {
    board::read(&Node::parse(text)?, text)
}

/// The line of the file `text` that holds `line`, from 1, of a stored solution's moves.
pub fn line_of_moves(text: &str, solution: usize, line: usize) -> Option<usize> {
    let root = Node::parse(text).ok()?;
    let moves = root.get("solutions")?.as_list()?.get(solution)?.get("moves")?;
    let index = line.checked_sub(1)?;
    Some(
        moves.as_list().and_then(|list| list.get(index)).map_or(moves.line_of(index), |it| it.line),
    )
}

fn check_version(node: &Node) -> Result<(), Fault> {
    let version = node.as_text().and_then(|text| text.trim().parse::<f64>().ok());
    match version {
        Some(version) if version == VERSION as f64 => Ok(()),
        Some(version) if version > VERSION as f64 => Err(node.fault(format!(
            "this puzzle is in version {version} of the format, which is newer than the version {VERSION} that this pegstudio reads; upgrade pegstudio"
        ))),
        _ => Err(node.unlike("version", &VERSION.to_string())),
    }
}

fn notation(node: &Node, board: &Board) -> Result<Notation, Fault> {
    let named = node.text("notation")?.parse().ok();
    let notation = named.ok_or_else(|| node.unlike("notation", "gardner, letters or serial"))?;
    Names::new(board, Some(notation)).map_err(|error| node.fault(error))?;
    Ok(notation)
}

fn solution(node: &Node) -> Result<StoredSolution, Fault> {
    let fields = node.fields("a solution", &SOLUTION_KEYS)?;
    let moves = fields.require("moves")?;
    let moves = match moves.as_list() {
        Some(list) => {
            list.iter().map(|item| item.text("a move")).collect::<Result<Vec<_>, _>>()?.join("\n")
        }
        None => moves.text("moves")?.to_owned(),
    };
    Ok(StoredSolution { title: fields.text("title")?, author: fields.text("author")?, moves })
}

fn is_any(node: &Node) -> bool {
    node.as_text().is_some_and(|it| it.eq_ignore_ascii_case("any"))
}

/// Reads the keys that name holes.
struct Holes<'a> {
    board: &'a Board,
    names: Names,
}

impl Holes<'_> {
    fn start(&self, node: &Node) -> Result<Start, Fault> {
        Ok(match self.form(node, "start", &START_KEYS)? {
            ("vacant", holes) if is_any(holes) => Start::AnyVacancy,
            (form, node) => Start::Pegs(self.position(form, node)?),
        })
    }

    fn goal(&self, node: &Node) -> Result<Goal, Fault> {
        Ok(match self.form(node, "goal", &GOAL_KEYS)? {
            ("survivors", count) => Goal::Survivors(count.count("survivors")?),
            ("stalemate", flag) if flag.flag("stalemate")? => Goal::Stalemate,
            ("stalemate", flag) => return Err(flag.unlike("stalemate", "true")),
            ("vacant" | "pegs", holes) if is_any(holes) && self.names.find("any").is_none() => {
                return Err(holes.fault(
                    "only a start can say \"any\"; for one peg anywhere, write {survivors: 1}",
                ));
            }
            (form, node) => Goal::Pegs(self.position(form, node)?),
        })
    }

    /// The key that gives a start or a goal and its value, or `what` itself for a picture.
    fn form<'n>(
        &self,
        node: &'n Node,
        what: &'static str,
        keys: &[&'static str],
    ) -> Result<(&'static str, &'n Node), Fault> {
        match node.as_text() {
            Some(_) => Ok((what, node)),
            None if node.as_list().is_some() => {
                Err(node.unlike(what, "a picture, {pegs: […]} or {vacant: […]}"))
            }
            None => node.fields(what, keys)?.one_of(keys),
        }
    }

    fn position(&self, form: &str, node: &Node) -> Result<Position, Fault> {
        match form {
            "pegs" => self.list(node),
            "vacant" => Ok(self.board.complement(self.list(node)?)),
            what => picture::read_pegs(node, what, self.board),
        }
    }

    /// Holes in a list, or in one text with spaces or commas between them.
    fn list(&self, node: &Node) -> Result<Position, Fault> {
        let mut holes = Position::EMPTY;
        for item in node.as_list().unwrap_or(std::slice::from_ref(node)) {
            let text = item.as_text().ok_or_else(|| item.unlike("a hole", "a name"))?;
            let names = text.split(|it: char| it.is_whitespace() || it == ',' || it == ';');
            for name in names.filter(|name| !name.is_empty()) {
                let hole = self.hole(item, name)?;
                if holes.has(hole) {
                    return Err(item.fault(format!("hole {name} is listed twice")));
                }
                holes.set(hole, true);
            }
        }
        Ok(holes)
    }

    fn hole(&self, node: &Node, name: &str) -> Result<Hole, Fault> {
        self.names.find(name.trim()).ok_or_else(|| {
            let knows = |&notation: &Notation| {
                Names::new(self.board, Some(notation)).is_ok_and(|it| it.find(name).is_some())
            };
            let own = self.names.notation().map(|notation| format!(" in {notation} notation"));
            let other = Notation::ALL.into_iter().find(knows);
            let advice = other.map(|other| format!("; there is one with \"notation: {other}\""));
            node.fault(format!(
                "the board has no hole {}{}{}",
                quoted(name),
                own.unwrap_or_default(),
                advice.unwrap_or_default()
            ))
        })
    }

    fn rules(&self, node: &Node, start: Start) -> Result<Rules, Fault> {
        let fields = node.fields("rules", &RULE_KEYS)?;
        let count = |key| fields.get(key).map(|node| node.count(key)).transpose();
        let marked = |key| fields.get(key).map(|node| self.marked(node, key, start)).transpose();
        Ok(Rules {
            watch: marked("watch")?,
            dead: marked("dead")?,
            sweep: count("sweep")?,
            max_moves: count("max_moves")?,
        })
    }

    fn marked(&self, node: &Node, rule: &str, start: Start) -> Result<Hole, Fault> {
        let name = node.as_text().ok_or_else(|| node.unlike(rule, "one hole"))?;
        let hole = self.hole(node, name)?;
        if matches!(start, Start::Pegs(pegs) if !pegs.has(hole)) {
            return Err(node.fault(format!("the {rule} rule needs a peg, and {name} starts empty")));
        }
        Ok(hole)
    }
}
