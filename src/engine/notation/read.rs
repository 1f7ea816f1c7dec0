//! Plays a written move list on a board.

use std::ops::Range;

use super::error::{explain_breach, explain_obstacle};
use super::syntax::{Chain, Items, ListItem, NamedHole};
use super::{MoveError, MoveTree, Names, Notation, WrittenJump};
use crate::rules::{
    Board, Hole, Jump, MAX_HOLES, Obstacle, Position, Problem, Replay, Start, Unfolding,
    count_moves,
};
use crate::text::abridged;

/// The most bytes in a move list.
pub const MAX_LENGTH: usize = 256 << 10;

/// How deeply side lines may nest: enough to branch at every jump of the longest game.
pub const MAX_NESTING: usize = MAX_HOLES;

/// A move list, played as far as it is good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// What the comments before the first move say, a line to each.
    pub preface: String,
    /// The jumps of the main line before the first error.
    pub line: Vec<WrittenJump>,
    /// The first error.
    pub error: Option<MoveError>,
    /// The referee's account of `line`. A list with an error is never solved.
    pub replay: Replay,
}

impl Reading {
    /// The jumps of the main line.
    pub fn jumps(&self) -> Vec<Jump> {
        jumps_of(&self.line)
    }

    /// The good moves, with their comments and side lines.
    pub fn tree(&self) -> MoveTree {
        MoveTree { preface: self.preface.clone(), line: self.line.clone() }
    }
}

fn jumps_of(line: &[WrittenJump]) -> Vec<Jump> {
    line.iter().map(|written| written.jump).collect()
}

/// Plays `text` from the problem's start. Side lines must be legal, but only the main line is held
/// to the problem's rules.
pub fn read_moves(text: &str, problem: &Problem, names: &Names) -> Reading {
    let start = match problem.start {
        Start::Pegs(_) | Start::Open(_) => Some(problem.unplayed()),
        Start::AnyVacancy => None,
    };
    let reader = Reader { text, board: &problem.board, names, backwards: false };
    let (preface, mut line, mut error) = reader.read(start);
    let jumps = jumps_of(&line);
    let mut replay = Replay::of(problem, &jumps);
    if let Some((index, breach)) = replay.breach.filter(|&(index, _)| index < line.len()) {
        let reason = explain_breach(breach, &problem.rules, names);
        error = Some(reader.blame(line[index].span.clone(), count_moves(&jumps[..=index]), reason));
        line.truncate(replay.jumps);
    }
    replay.solved &= error.is_none();
    Reading { preface, line, error, replay }
}

/// Plays `text` backwards from `goal`: `44-46` takes the peg on 44 back to 46 and fills 45. The
/// line holds the forward jumps in the order in which they are undone.
pub fn read_unjumps(text: &str, board: &Board, goal: Position, names: &Names) -> Reading {
    let (preface, line, error) =
        Reader { text, board, names, backwards: true }.read(Some(Unfolding::known(goal)));
    let forwards: Vec<Jump> = line.iter().rev().map(|written| written.jump).collect();
    let replay = Replay {
        position: goal.after(&forwards),
        jumps: forwards.len(),
        moves: count_moves(&forwards),
        waypoints: 0,
        breach: None,
        solved: false,
    };
    Reading { preface, line, error, replay }
}

/// Attaches the comments before the byte `end` to the last jump of `line`. Comments that open a
/// side line are left for its first jump.
fn annotate(line: &mut [WrittenJump], items: &mut Items<'_>, end: usize) {
    if let Some(last) = line.last_mut() {
        items.take_comments(end, &mut last.comment);
    }
}

/// How far a game has got.
#[derive(Clone, Copy)]
struct Play {
    /// `None` until the first jump chooses the vacancy.
    position: Option<Unfolding>,
    moves: usize,
    last_landing: Option<Hole>,
}

impl Play {
    /// The number of a move that starts on `from`.
    fn number(self, from: Option<Hole>) -> usize {
        self.moves + usize::from(from.is_none() || from != self.last_landing)
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    board: &'a Board,
    names: &'a Names,
    backwards: bool,
}

type Outcome = Result<(), Box<MoveError>>;

impl Reader<'_> {
    /// The preface, the main line and the first error.
    fn read(self, position: Option<Unfolding>) -> (String, Vec<WrittenJump>, Option<MoveError>) {
        let (mut preface, mut line) = (String::new(), Vec::new());
        if self.text.len() > MAX_LENGTH {
            let reason = format!("the list is longer than the limit of {} KiB", MAX_LENGTH >> 10);
            return (preface, line, Some(MoveError::new(self.text, 0..self.text.len(), 1, reason)));
        }
        let play = Play { position, moves: 0, last_landing: None };
        let mut items = Items::new(self.text);
        let first = Items::new(self.text).next().map_or(self.text.len(), |item| item.start());
        items.take_comments(first, &mut preface);
        let outcome = self.line(&mut items, play, &mut line, &mut Vec::new());
        let error = outcome.err().map(|error| match self.better_notation() {
            None => *error,
            notation => MoveError { notation, unfinished: false, ..*error },
        });
        (preface, line, error)
    }

    /// Reads to the end of the text, or to the brace that closes the last of `braces`.
    fn line(
        self,
        items: &mut Items<'_>,
        mut play: Play,
        line: &mut Vec<WrittenJump>,
        braces: &mut Vec<usize>,
    ) -> Outcome {
        let mut last_move = None;
        let fault = |at: usize, length: usize, play: Play, reason: String| {
            Box::new(MoveError::new(self.text, at..at + length, play.number(None), reason))
        };
        while let Some(item) = items.next() {
            annotate(line, items, item.start());
            match item {
                ListItem::Chain(chain) => {
                    last_move = Some((line.len(), play));
                    self.chain(&chain, items, &mut play, line).map_err(|mut error| {
                        error.in_side_line = !braces.is_empty();
                        error
                    })?;
                }
                ListItem::Open(at) if braces.len() == MAX_NESTING => {
                    let reason = format!("side lines nest deeper than the limit of {MAX_NESTING}");
                    return Err(fault(at, 1, play, reason));
                }
                ListItem::Open(at) => {
                    let Some((index, before)) = last_move else {
                        let reason = "a side line needs a move before it, which it replaces";
                        return Err(fault(at, 1, play, reason.into()));
                    };
                    let mut side_line = Vec::new();
                    braces.push(at);
                    let outcome = self.line(items, before, &mut side_line, braces);
                    if !side_line.is_empty() {
                        line[index].side_lines.push(side_line);
                    }
                    outcome?;
                }
                ListItem::Close(at) => {
                    let unopened = || fault(at, 1, play, "this } closes no side line".into());
                    return braces.pop().map(drop).ok_or_else(unopened);
                }
                ListItem::Stray(at, character) => {
                    let reason = format!("unexpected {character:?}; {}", self.example());
                    return Err(fault(at, character.len_utf8(), play, reason));
                }
            }
        }
        annotate(line, items, self.text.len());
        braces.last().map_or(Ok(()), |&at| {
            let mut error = fault(at, 1, play, "the side line has no closing }".into());
            error.unfinished = true;
            Err(error)
        })
    }

    fn chain(
        self,
        chain: &Chain<'_>,
        items: &mut Items<'_>,
        play: &mut Play,
        line: &mut Vec<WrittenJump>,
    ) -> Outcome {
        let number = play.number(self.names.find(chain.stops[0].name));
        let fault = |from: &NamedHole<'_>, reason, unfinished| {
            Box::new(MoveError { unfinished, ..self.blame(from.span.clone(), number, reason) })
        };
        let being_typed = |stop: &NamedHole<'_>| {
            stop.span.end == self.text.len()
                && self.names.could_become_a_name(stop.over.unwrap_or(stop.name))
        };
        for (index, pair) in chain.stops.windows(2).enumerate() {
            let (from, to) = (&pair[0], &pair[1]);
            if index > 0 {
                annotate(line, items, to.span.start);
            }
            let (jump, position) = self.jump(from, to, play.position).map_err(|reason| {
                fault(from, reason, being_typed(to) && self.names.find(from.name).is_some())
            })?;
            let last_landing = Some(if self.backwards { jump.from } else { jump.to });
            *play = Play { position: Some(position), moves: number, last_landing };
            line.push(WrittenJump { span: from.span.start..to.span.end, ..WrittenJump::new(jump) });
        }
        let last = &chain.stops[chain.stops.len() - 1];
        if !chain.dangling && chain.stops.len() > 1 {
            return Ok(());
        }
        // A "t" is on its way to "to".
        let at_end = matches!(self.text[chain.span.end..].trim(), "" | "t");
        Err(match self.hole(last.name) {
            Ok(_) => fault(last, format!("no hole to land on; {}", self.example()), at_end),
            Err(reason) => {
                let numbering = !chain.dangling && last.name.parse::<usize>().is_ok();
                let reason = format!("{reason}; {}", self.example());
                fault(last, reason, being_typed(last) || (at_end && numbering))
            }
        })
    }

    fn hole(self, name: &str) -> Result<Hole, String> {
        self.names.find(name).ok_or_else(|| format!("there is no hole {}", abridged(name)))
    }

    /// The jumps of the board that fit what is written, whatever the position. There is at least one.
    fn candidates(self, from: &NamedHole<'_>, to: &NamedHole<'_>) -> Result<Vec<Jump>, String> {
        let (start, end) = (self.hole(from.name)?, self.hole(to.name)?);
        let over = to.over.map(|name| self.hole(name)).transpose()?;
        let fits = |jump: &Jump| jump.to == end && over.is_none_or(|over| over == jump.over);
        let jumps: Vec<Jump> = self.board.jumps_from(start).iter().copied().filter(fits).collect();
        if jumps.is_empty() {
            let [start, end] = [start, end].map(|hole| self.names.name(hole));
            let over = over.map(|hole| format!(" over {}", self.names.name(hole)));
            return Err(format!("no jump leads from {start}{} to {end}", over.unwrap_or_default()));
        }
        Ok(jumps)
    }

    /// The forward jump that is meant, and the position after it is played or undone.
    fn jump(
        self,
        from: &NamedHole<'_>,
        to: &NamedHole<'_>,
        position: Option<Unfolding>,
    ) -> Result<(Jump, Unfolding), String> {
        let candidates = self.candidates(from, to)?;
        let position = position
            .unwrap_or_else(|| Unfolding::known(self.board.full().toggled(candidates[0].to)));
        let mut legal = candidates.iter().filter(|&&jump| self.obstacle(jump, position).is_none());
        match (legal.next(), legal.next()) {
            (Some(&jump), None) => {
                let ready = position.ready_for(jump);
                let after = Unfolding { pegs: ready.pegs ^ jump.holes(), ..ready };
                Ok((if self.backwards { jump.reversed() } else { jump }, after))
            }
            (Some(&one), Some(&other)) => Err(format!(
                "more than one line joins these holes; write {} or {}",
                self.names.write_move(&[one]),
                self.names.write_move(&[other])
            )),
            (None, _) => {
                let obstacle = self.obstacle(candidates[0], position);
                Err(obstacle.map(|it| explain_obstacle(it, self.names)).unwrap_or_default())
            }
        }
    }

    /// What stops a peg from travelling this way.
    fn obstacle(self, travelled: Jump, known: Unfolding) -> Option<Obstacle> {
        let position = known.ready_for(travelled).pegs;
        if !self.backwards {
            return travelled.obstacle(position);
        }
        let filled = [travelled.over, travelled.to].into_iter().find(|&hole| position.has(hole));
        (!position.has(travelled.from))
            .then_some(Obstacle::Empty(travelled.from))
            .or(filled.map(Obstacle::Occupied))
    }

    fn example(self) -> String {
        let jump = self.board.jumps().first();
        let written = jump.map_or("FROM-TO".into(), |&jump| self.names.write_move(&[jump]));
        format!("a move looks like {written}")
    }

    fn chains(&self) -> impl Iterator<Item = Chain<'_>> {
        Items::new(self.text).filter_map(|item| match item {
            ListItem::Chain(chain) => Some(chain),
            _ => None,
        })
    }

    /// An error in the move that holds `span`.
    fn blame(self, mut span: Range<usize>, number: usize, reason: String) -> MoveError {
        let mut written = String::new();
        if let Some(chain) = self.chains().find(|chain| chain.span.contains(&span.start)) {
            span.end = chain.span.end;
            let stops = chain.stops.iter().map(|stop| &self.text[stop.span.clone()]);
            let stops: Vec<&str> = stops.chain(chain.dangling.then_some("")).collect();
            written = abridged(&stops.join("-"));
        }
        MoveError { written, ..MoveError::new(self.text, span, number, reason) }
    }

    /// A notation in which most of the written jumps lie along lines, and more than in this one.
    fn better_notation(self) -> Option<Notation> {
        let chains: Vec<Chain<'_>> = self.chains().collect();
        let pairs = || chains.iter().flat_map(|chain| chain.stops.windows(2));
        let along_lines = |names: &Names| {
            let reader = Reader { names, ..self };
            pairs().filter(|pair| reader.candidates(&pair[0], &pair[1]).is_ok()).count()
        };
        let to_beat = along_lines(self.names).max(pairs().count() / 2);
        Notation::ALL.into_iter().find(|&notation| {
            Names::new(self.board, Some(notation)).is_ok_and(|names| along_lines(&names) > to_beat)
        })
    }
}
