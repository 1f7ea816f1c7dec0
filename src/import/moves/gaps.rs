//! Accounts for the gaps between the moves that the search found.
//!
//! The search may skip a misprinted move, but the user must be told of it. So this file puts back,
//! as a slip, whatever stands where the list would have its next move, and whatever is written like
//! its moves and is not in prose. Anything else that could be a move is named as left out.
//!
//! Take `1. 46-44  2. 65-99  3. 57-55`. Each number is a term. The terms of one jump, such as
//! `46-44`, are a phrase, and the form of these phrases is "from, dash, to". The search skips
//! `65-99`, which fits no line of the board. But this list has one term between its moves, which is
//! its stride, so `65-99` stands just where a move should, and is put back.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::form::JumpForm;
use super::phrases::JumpPart::{From, To};
use super::phrases::{ChainPlace, Phrase, PrintedJump, PrintedMove};
use super::search::{GameScore, MoveSpacing};
use super::separator::{Joiner, Punctuation, Separator};
use super::terms::TermList;
use super::tokens::Token;
use crate::rules::MAX_HOLES;
use crate::sorting::Arrange;

/// The most jumps that are taken from a list. No game is nearly this long.
const MAX_JUMPS: usize = 4 * MAX_HOLES;

/// A list as the text has it, slips and all.
pub struct PrintedList<'a> {
    pub form: &'a JumpForm<'a>,
    list: &'a TermList<'a>,
    /// The score of the game that the search found.
    pub score: GameScore,
    /// How often that game has each spacing.
    spacings: FxHashMap<MoveSpacing, usize>,
    /// The commonest spacing, and the strongest break in it.
    usual: Option<(MoveSpacing, Punctuation)>,
    /// The number of terms between most moves, unless that keeps changing.
    stride: Option<usize>,
    phrases: Vec<Phrase>,
}

impl<'a> PrintedList<'a> {
    /// The list of which the search found this game.
    pub fn of(form: &'a JumpForm<'a>, (found, score): (Vec<Phrase>, GameScore)) -> Self {
        let (list, spacing) = (form.reader.list, |gap: &_| MoveSpacing::across(form, gap));
        let pairs = found.windows(2).filter(|pair| pair[1].place == ChainPlace::First);
        let gaps = pairs.map(|pair| pair[0].terms.end..pair[1].terms.start);
        let gaps: Vec<_> = gaps.filter(|gap| !form.is_in_side_line(gap.start)).collect();
        let mut spacings: FxHashMap<MoveSpacing, usize> = FxHashMap::default();
        gaps.iter().for_each(|gap| *spacings.entry(spacing(gap)).or_default() += 1);
        let usual = gaps.iter().rev().max_by_key(|gap| spacings[&spacing(gap)]);
        let usual = usual.map(|gap| (spacing(gap), list.punctuation_round(gap)));

        // One or two gaps are too few to show the stride, so the number of terms before and after
        // the whole list is counted as one more gap.
        let outside = found[0].terms.start + list.terms.len() - found[found.len() - 1].terms.end;
        let mut lengths: Vec<usize> = gaps.iter().map(Range::len).collect();
        lengths.extend((gaps.len() < 3).then_some(if gaps.is_empty() { 0 } else { outside }));
        lengths.arrange();
        let median = lengths[(lengths.len() - 1) / 2];
        let is_steady = 2 * lengths.iter().filter(|&&it| it == median).count() >= lengths.len();

        let (stride, phrases) = (is_steady.then_some(median), Vec::new());
        let mut printed = Self { form, list, score, spacings, usual, stride, phrases };
        printed.fill(found);
        printed
    }

    /// Takes the phrases that were `found`, and the slips before, among and after them.
    fn fill(&mut self, mut found: Vec<Phrase>) {
        // A list may have a picture between its moves. Numbers in it that make a jump by chance
        // must not stand in for a move that is missing.
        found.dedup_by(|later, earlier| {
            later.place == ChainPlace::First
                && Some(later.terms.end - earlier.terms.end) <= self.stride
                && !self.repeats(&(earlier.terms.end..later.terms.start))
        });
        let mut next = std::iter::successors(Some(found[0].clone()), |it| self.before(it)).last();
        while let Some(phrase) = next.filter(|_| self.phrases.len() < MAX_JUMPS) {
            let end = phrase.terms.end;
            self.phrases.push(phrase);
            let mut rest = found[found.partition_point(|it| it.terms.start < end)..].iter();
            let following = rest.find(|it| it.place == ChainPlace::First || it.terms.start == end);
            let gap = end..following.map_or(self.list.terms.len(), |it| it.terms.start);
            let chained = self.form.phrase(ChainPlace::Later, end).filter(|_| self.is_chain(end));
            next = chained.or_else(|| self.slip(gap)).or(following.cloned());
        }
    }

    fn phrase(&self, start: usize) -> Option<Phrase> {
        self.form.phrase(ChainPlace::First, start)
    }

    /// The jump that runs on into the one that seemed to be the first.
    fn before(&self, first: &Phrase) -> Option<Phrase> {
        let (start, length) = (first.terms.start, self.form.model.terms.len());
        if self.is_chain(start) {
            return self.phrase(start.checked_sub(length - self.list.width)?);
        }
        let end = start.checked_sub(self.stride.unwrap_or(0))?;
        let earlier = self.phrase(end.checked_sub(length)?).filter(|it| it.terms.end == end)?;
        let is_solved = self.score.is_over && !self.score.has_slip;
        let is_meant = self.form.is_explicit || !is_solved || self.fits(&earlier);
        (is_meant && self.is_attached(&(end..start), &earlier)).then_some(earlier)
    }

    /// Whether the separator before this term joins the jumps of a chain, and does not part moves.
    fn is_chain(&self, term: usize) -> bool {
        let (separator, model) = (&self.list.separators[term], &self.form.model);
        let own = &self.list.separators[model.terms.start + self.list.width];
        let is_dash = separator.joiner == Joiner::To && separator.tokens.len() == 1;
        let parts_moves = self.usual.map_or(!self.form.is_explicit, |(usual, _)| {
            usual.lead == separator.lead || usual.trail == separator.trail
        });
        (separator.look == own.look || is_dash && self.form.is_explicit) && !parts_moves
    }

    /// The first move of the list that the search skipped in this gap.
    fn slip(&self, gap: Range<usize>) -> Option<Phrase> {
        let (form, is_last) = (self.form, gap.end == self.list.terms.len());
        if !gap.is_empty() && form.is_in_side_line(gap.start) {
            return self.phrase(gap.start).or(Some(half_move(gap.start..gap.start + 1)));
        } else if self.is_routine(&gap) {
            return None;
        }
        let expected = gap.start + self.stride.unwrap_or(0);
        let next = self.phrase(expected).or_else(|| self.remains(expected..gap.end));
        let next =
            next.filter(|it| self.stride.is_some() && self.is_attached(&(gap.start..expected), it));
        if is_last && self.score.is_over {
            return next.filter(|it| self.is_one_too_many(it));
        }
        let is_listed = |phrase: &Phrase| {
            // A move in prose is a slip only where it would have ended the game.
            let is_final = || {
                is_last
                    && self.list.punctuation_round(&(gap.start..phrase.terms.start))
                        < Punctuation::Line
            };
            self.names_a_hole(phrase)
                && (form.is_exact(phrase) || self.fits(phrase))
                && (!self.is_apart(phrase) || is_final())
        };
        let later = (expected..gap.end).filter(|_| form.is_explicit);
        next.or_else(|| later.filter_map(|start| self.phrase(start)).find(is_listed))
    }

    /// Whether a phrase after the goal is a slip, and neither stray numbers nor another game.
    fn is_one_too_many(&self, phrase: &Phrase) -> bool {
        let (form, start) = (self.form, phrase.terms.start);
        let is_alone = (start + 1..self.list.terms.len()).all(|it| self.phrase(it).is_none());
        // A number on a line of its own is a total.
        let is_listed = self.list.separators[start].punctuation < Punctuation::Line
            || self.list.separators[start + 1].leads_on();
        let is_begun = !phrase.order.is_empty() || is_listed && form.reader.holes[start].is_some();
        match form.reader.read(phrase, None).jump {
            Some(jump) => {
                form.reader.setup.wrong_holes(None, jump) > 0 || is_alone && form.is_explicit
            }
            None => is_begun && form.is_explicit,
        }
    }

    /// The remains of a move at the start of these terms, unless they are a label or a picture.
    fn remains(&self, terms: Range<usize>) -> Option<Phrase> {
        let (start, separators) = (terms.start, &self.list.separators);
        let is_loose = |&term: &usize| {
            separators[term].punctuation < Punctuation::Paragraph
                && !self.form.has_prose_round(&(term..term))
                && self.phrase(term).is_none()
        };
        let loose = 1 + terms.skip(1).take_while(is_loose).count();
        let length = loose.saturating_sub(self.stride?).max(1);
        let (before, after) = (&separators[start], &separators[start + 1]);
        let is_last = start + 1 == self.list.terms.len() || after.punctuation >= Punctuation::Line;
        // The one word after the hole in "45 lfet" is a misspelled direction.
        let words = after.tokens.iter().take_while(|token| token.is_word()).count();
        let is_label = after.opens_with(&[")", "]", ":"])
            || after.opens_with(&["."]) && !is_last
            || words > usize::from(self.list.is_directed);
        let is_led = self.usual.is_none_or(|(usual, _)| usual.lead == before.lead)
            || before.tokens.len() == 1 && before.punctuation == Punctuation::Line;
        let is_short = length <= 2 * self.form.model.terms.len();
        (is_led && is_short && !(is_label && self.list.terms[start].number.is_some()))
            .then(|| half_move(start..start + length))
    }

    /// Whether the list has the spacing of this gap again and again.
    fn repeats(&self, gap: &Range<usize>) -> bool {
        self.spacings.get(&MoveSpacing::across(self.form, gap)).is_some_and(|&count| count >= 3)
    }

    /// Whether a gap has only what the list has between most of its moves.
    fn is_routine(&self, gap: &Range<usize>) -> bool {
        gap.len() <= self.stride.unwrap_or(0)
            || self.repeats(gap) && gap.clone().all(|start| self.phrase(start).is_none())
    }

    /// Whether a phrase runs on from the list, or into it, with only the usual things in the `gap`.
    fn is_attached(&self, gap: &Range<usize>, phrase: &Phrase) -> bool {
        let punctuation = self.list.punctuation_round(gap);
        let is_usual = self.usual.is_some_and(|(it, _)| it == MoveSpacing::across(self.form, gap));
        let longest = self.usual.map_or(Punctuation::Line, |(_, it)| it.max(Punctuation::Line));
        let is_one_sentence = is_usual && punctuation <= Punctuation::Comma;
        !self.form.has_prose_round(gap)
            && punctuation <= longest
            && (is_one_sentence || phrase.order.is_empty() || !self.is_apart(phrase))
    }

    /// Whether a phrase stands in prose, or is a heading such as "Moves 11-20:".
    fn is_apart(&self, phrase: &Phrase) -> bool {
        let after = &self.list.separators[phrase.terms.end];
        let is_usual = self.usual.is_some_and(|(usual, _)| usual.trail == after.trail);
        after.opens_with(&[":"]) && !is_usual || self.form.is_in_prose(&phrase.terms)
    }

    /// Whether a phrase lies along a line of the board.
    fn fits(&self, phrase: &Phrase) -> bool {
        self.form.reader.read(phrase, None).jump.is_some()
    }

    fn names_a_hole(&self, phrase: &Phrase) -> bool {
        self.form.reader.holes[phrase.terms.clone()].iter().any(Option::is_some)
    }

    /// Its moves, in the order of the text.
    pub fn moves(&self) -> Vec<PrintedMove> {
        let read = |chain: &[Phrase]| {
            let mut jumps: Vec<PrintedJump> = Vec::new();
            for phrase in chain {
                jumps.push(self.form.reader.read(phrase, jumps.last().and_then(|last| last.to)));
            }
            let terms = chain[0].terms.start..chain[chain.len() - 1].terms.end;
            let is_in_side_line = self.form.is_in_side_line(terms.start);
            PrintedMove { jumps, span: self.list.span(&terms), is_in_side_line }
        };
        self.phrases.chunk_by(|_, next| next.place == ChainPlace::Later).map(read).collect()
    }

    fn gaps(&self) -> impl Iterator<Item = Range<usize>> {
        let ends = [0].into_iter().chain(self.phrases.iter().map(|it| it.terms.end));
        let starts = self.phrases.iter().map(|it| it.terms.start).chain([self.list.terms.len()]);
        ends.zip(starts).map(|(end, start)| end..start)
    }

    /// The bytes of whatever else in the text is written like a move.
    pub fn other_moves(&self) -> Vec<Range<usize>> {
        let (form, TermList { separators, width, .. }) = (self.form, self.list);
        let others = self.gaps().filter_map(|gap| {
            let is_routine = self.is_routine(&gap);
            // Bare numbers on lines of their own, after every move, are a picture or its axis.
            let is_line = |it: &&Separator<'_>| it.punctuation >= Punctuation::Line;
            let lines = separators[gap.start..=gap.end].iter().filter(is_line).count();
            let could_be_move = |phrase: &Phrase| match form.is_exact(phrase) && self.fits(phrase) {
                true => form.is_explicit || !is_routine || lines <= 1,
                false => {
                    let is_joined =
                        form.is_explicit || separators[phrase.terms.end - width].leads_on();
                    !is_routine && is_joined && self.names_a_hole(phrase)
                }
            };
            let pair = |at| {
                form.reader.phrase(&[From, To], ChainPlace::First, at).filter(|_| !form.is_explicit)
            };
            let phrases = gap.clone().filter_map(|at| self.phrase(at).or_else(|| pair(at)));
            let mut moves = phrases.filter(|it| it.terms.end <= gap.end && could_be_move(it));
            let first = moves.next()?.terms;
            // A move in prose, a sentence or more after the solution, is only a remark on it.
            let stops = separators[gap.start].tokens.iter().filter(|it| it.text == ".").count();
            let is_after = self.score.is_over && gap.end == self.list.terms.len() && stops > 1;
            (!is_after || !form.is_in_prose(&first)).then_some(())?;
            Some(
                self.list
                    .span(&(first.start..moves.next_back().map_or(first.end, |it| it.terms.end))),
            )
        });
        others.collect()
    }

    /// The bytes of every gap that has more than the label of a move, and of any sentence after the
    /// last move. A game that stops short of the goal is no proof that the text was understood, so
    /// any of these may be what it lacks.
    pub fn unexplained(&self) -> Vec<Range<usize>> {
        let TermList { terms, separators, .. } = self.list;
        let holes = &self.form.reader.holes;
        let names_nothing = |term: usize| holes[term].is_none() && terms[term].number.is_some();
        let run = |at, count| terms.iter().skip(at).take(count).map(|it| it.number.ok_or(&it.name));
        let is_explained = |&Range { start, end }: &Range<usize>| match end - start {
            // One number before the list is its length, or the vacancy.
            1 => start == 0 || names_nothing(start) || self.stride == Some(1) && end < terms.len(),
            // A comment may announce the next move.
            length => run(start, length).eq(run(end, length)),
        };
        let is_prose = |run: &&[Token<'_>]| run.iter().all(|it| it.is_word() && it.text.len() > 1);
        let tail = separators[terms.len()].tokens;
        let sentence = tail.windows(3).find(is_prose).map(|it| it[0].span.start..it[2].span.end);
        let gaps = self.gaps().filter(|gap| !is_explained(gap));
        gaps.map(|gap| self.list.span(&gap)).chain(sentence).collect()
    }
}

fn half_move(terms: Range<usize>) -> Phrase {
    Phrase { order: &[], place: ChainPlace::First, terms }
}
