//! Reads the pictures under every key to their symbols, and ranks the readings.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::error::{DrawingError, Result};
use super::lattice::{GridPicture, PictureBoard};
use super::likelihood::{is_beyond_doubt, likelihood};
use super::marks::{symbols_of, tally};
use super::outlines::{RowColumn, frame, outline_round};
use super::sequence::{BoardReading, Progression, ShownPosition};
use super::symbols::SymbolMeaning::{self, Empty, NoHole, Peg};
use super::symbols::{DrawingHints, SymbolKey, Symbols, legends};
use crate::sorting::Arrange;

/// The most kinds of symbol in a drawing.
const MAX_KINDS: usize = 5;

/// Boards that are drawn with the same symbols, and what is said of those.
pub struct PictureSet<'a> {
    pictures: &'a [GridPicture],
    hints: DrawingHints,
    /// The text's own legend.
    stated: &'a SymbolKey,
    drawn: BTreeSet<char>,
    /// How often each symbol is drawn, in either letter case.
    counts: BTreeMap<char, usize>,
}

impl<'a> PictureSet<'a> {
    pub fn new(pictures: &'a [GridPicture], hints: DrawingHints, stated: &'a SymbolKey) -> Self {
        let marks = || pictures.iter().flat_map(|picture| picture.marks.values());
        Self { pictures, hints, stated, drawn: symbols_of(marks()), counts: tally(marks()) }
    }

    /// The readings that agree with the hints, the likeliest first, and whether the second is
    /// nearly as likely. It fails if the likeliest has a fault.
    pub fn interpret(&self) -> Result<(Vec<BoardReading>, bool)> {
        let (line, given) = (self.pictures[0].line, self.hints.symbols);
        let list = Vec::from_iter(self.counts.keys().rev().map(|it| format!("{it:?}"))).join(", ");
        if self.counts.len() > MAX_KINDS {
            let cause = format!("the board has too many kinds of symbol: {list}");
            return Err(DrawingError::new(line, cause));
        }
        let cause = format!("the board is drawn with {list}, which does not fit \"{given}\"");
        let (mut readings, mut failure) = (Vec::new(), DrawingError::new(line, cause));
        let blank = self.pictures.iter().any(|it| !self.blanks(it).is_empty()).then_some(' ');
        for legend in legends(&self.drawn, blank, given) {
            for extras in self.extras(legend) {
                let is_guess = extras.keys().any(|symbol| !self.stated.contains_key(symbol));
                match self.reading(legend, &extras) {
                    Ok(reading) if is_guess && reading.progression == Progression::Unrelated => {}
                    Ok(reading) => readings.push(reading),
                    Err(_) if legend.has_two_meanings() && !given.has_two_meanings() => {}
                    Err(fault) => failure = fault,
                }
            }
        }
        readings.arrange_by_key(|it| (Reverse(likelihood(it, self.stated)), it.fault.is_some()));
        readings.first().ok_or(failure)?.fault.clone().map_or(Ok(()), Err)?;
        // Only a legend can be chosen, so each keeps its likeliest reading.
        let mut seen = FxHashSet::default();
        readings.retain(|it| seen.insert(it.legend.to_string()) && it.fault.is_none());
        readings.dedup_by(|later, earlier| later.puzzles == earlier.puzzles);
        let is_clear = readings.len() == 1 || is_beyond_doubt(&readings, given, self.stated);
        Ok((readings, !is_clear))
    }

    /// The ways to give a meaning to the symbols that a legend leaves over. These mean no hole,
    /// unless the text says otherwise or they point out the jumps of a game.
    fn extras(&self, legend: Symbols) -> Vec<SymbolKey> {
        let (main, pictures) = (Symbols { no_hole: None, ..legend }, self.pictures.len());
        let count =
            |symbol: Option<char>| symbol.and_then(|it| self.counts.get(&it.to_ascii_lowercase()));
        let rarest = count(legend.peg).min(count(legend.hole)).copied().unwrap_or(0);
        let mut keys = vec![SymbolKey::new()];
        for (&symbol, &count) in &self.counts {
            let spots = |it: &'a GridPicture| it.places(move |it| it.eq_ignore_ascii_case(&symbol));
            let is_rare = pictures > 2 && count <= rarest.min(2 * pictures);
            let is_pointer = is_rare && !self.pictures.is_sorted_by(|a, b| spots(a).eq(spots(b)));
            let meanings = match self.stated.get(&symbol) {
                _ if main.mentions(symbol) || self.hints.symbols.mentions(symbol) => continue,
                Some(&meaning) if count <= rarest.max(1) => vec![meaning],
                _ if is_pointer => vec![NoHole, Peg, Empty],
                _ => continue,
            };
            let with = |key: &SymbolKey, meaning| {
                let entry = (meaning != NoHole).then_some((symbol, meaning));
                key.clone().into_iter().chain(entry).collect()
            };
            keys = keys.iter().flat_map(|key| meanings.iter().map(|&it| with(key, it))).collect();
        }
        keys
    }

    fn reading(&self, mut legend: Symbols, extras: &SymbolKey) -> Result<BoardReading> {
        legend.no_hole.take_if(|symbol| extras.contains_key(symbol));
        let meaning = |symbol: char| match Some(legend.fold(symbol)) {
            folded if folded == legend.peg => Peg,
            folded if folded == legend.hole => Empty,
            _ => extras.get(&symbol.to_ascii_lowercase()).copied().unwrap_or(NoHole),
        };
        let drawn = self.drawn.iter().copied().chain(legend.hole.filter(|&it| it == ' '));
        let key = drawn.map(|symbol| (symbol, meaning(symbol))).collect();
        let mut reading = BoardReading { legend, key, ..BoardReading::default() };
        let shown = self.positions(&reading)?;
        reading.is_classic = shown[0].layout.is_classic;
        let redrawn = shown.iter().find_map(|it| it.layout.redrawn);
        if self.hints.separate {
            shown.iter().for_each(|one| reading.add_alone(one));
        } else {
            reading.add_all(shown);
        }

        let mut remark = |remark: String| reading.remarks.push(remark);
        if let Some(how) = redrawn.filter(|_| self.hints.grid.is_none()) {
            remark(format!("The board is read {how}. Choosing the square grid keeps it as drawn."));
        }
        if let Some(it) = self.pictures.iter().find(|it| self.capitals(it, legend).len() > 1) {
            remark(format!("From line {}, capitals are read as small letters.", it.line));
        }
        for (symbol, &meaning) in extras {
            let meaning = if meaning == Peg { "a peg" } else { "an empty hole" };
            remark(format!("{symbol:?} is read as {meaning} too."));
        }
        Ok(reading)
    }

    /// What each picture shows, under the key of this reading.
    fn positions(&self, reading: &BoardReading) -> Result<Vec<ShownPosition>> {
        let places = |picture: &GridPicture, meanings: &[SymbolMeaning]| -> BTreeSet<RowColumn> {
            picture.places(|symbol| meanings.contains(&reading.key[&symbol])).collect()
        };
        let (mut shown, mut outlines, mut layouts) =
            (Vec::new(), FxHashMap::default(), FxHashMap::default());
        for picture in self.pictures {
            let &GridPicture { line, role, size, is_slanted, .. } = picture;
            let mut holes = places(picture, &[Peg, Empty]);
            if reading.legend.has_two_meanings() {
                // The board is the classic one that the pegs of all such pictures nearly fill.
                let outline = outlines.entry(size).or_insert_with(|| {
                    let alike = self.pictures.iter().filter(|other| other.size == size);
                    let pegs = BTreeSet::from_iter(alike.flat_map(|it| places(it, &[Peg])));
                    let is_given = self.hints.symbols.has_two_meanings();
                    outline_round(&pegs, size)
                        .filter(|it| is_given || 4 * pegs.len() >= 3 * it.len())
                });
                let cause =
                    "one symbol can be both an empty hole and no hole only on a classic board";
                let outline = outline.clone().filter(|it| it.is_subset(&holes) && *it != holes);
                holes = outline.ok_or_else(|| DrawingError::new(line, cause))?;
            } else if reading.legend.hole == Some(' ') {
                holes.extend(self.blanks(picture));
            }
            let holes = Vec::from_iter(holes);
            let board = || PictureBoard::of(picture, &holes, self.hints.grid).map(Rc::new);
            let layout =
                layouts.entry((is_slanted, size, holes.clone())).or_insert_with(board).clone()?;
            let hole = |place: &RowColumn| layout.holes.get(place).copied();
            let pegs = places(picture, &[Peg]).iter().filter_map(hole).collect();
            let capitals = self.capitals(picture, reading.legend);
            let finish = capitals.first().filter(|_| capitals.len() == 1).and_then(hole);
            shown.push(ShownPosition { line, role, layout, pegs, finish });
        }
        Ok(shown)
    }

    /// The places that a capital sets apart, in a drawing that is otherwise in small letters.
    fn capitals(&self, picture: &GridPicture, legend: Symbols) -> Vec<RowColumn> {
        let small = self.drawn.iter().filter(|it| it.is_ascii_lowercase()).count();
        let has_small = |it: char| small > 1 || self.drawn.contains(&it.to_ascii_lowercase());
        let stands_out =
            |it: char| it.is_ascii_uppercase() && !legend.keeps_case() && has_small(it);
        picture.places(stands_out).collect()
    }

    /// The undrawn places that may be empty holes: those that make up a classic board or a
    /// rectangle, or else those between two symbols. A second symbol must fill the frame.
    fn blanks(&self, picture: &GridPicture) -> BTreeSet<RowColumn> {
        if self.counts.len() > 2 || self.drawn.contains(&' ') {
            return BTreeSet::new();
        }
        let drawn: BTreeSet<RowColumn> = picture.marks.keys().copied().collect();
        let (is_alone, is_given) = (self.counts.len() == 1, self.hints.symbols.hole == Some(' '));
        let outline = is_alone.then(|| outline_round(&drawn, picture.size)).flatten();
        if let Some(outline) = outline.filter(|it| is_given || 3 * drawn.len() >= 2 * it.len()) {
            return &outline - &drawn;
        }
        let [rows, columns] = picture.size;
        let is_between = |&[row, column]: &RowColumn| {
            let in_row = |other| drawn.contains(&[row, other]);
            let in_column = |other| drawn.contains(&[other, column]);
            (0..column).any(in_row) && (column..columns).any(in_row)
                || (0..row).any(in_column) && (row..rows).any(in_column)
        };
        let undrawn = frame(picture.size).filter(|it| !drawn.contains(it));
        let (between, outside): (BTreeSet<_>, BTreeSet<_>) = undrawn.partition(is_between);
        match outside.len() {
            1 if between.is_empty() && (is_alone || is_given) => outside,
            1.. if !is_alone => BTreeSet::new(),
            _ => between,
        }
    }
}
