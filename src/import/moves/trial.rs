//! Tries the likeliest forms of a text under each naming, and ranks the lists that come of them.

use std::cmp::Reverse;
use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::form::JumpForm;
use super::gaps::PrintedList;
use super::naming::{HoleLookup, Naming};
use super::phrases::{PartOrder, PhraseReader, PrintedMove};
use super::reorder::MoveOrder;
use super::repair::{MoveEdit, PlayedMoves, best_edit};
use super::search::{REWARD, find_game};
use super::setup::GameSetup;
use super::terms::{Spelling, TermList};
use super::tokens::tokens;
use crate::rules::Jump;
use crate::sorting::Arrange;

/// A drawing or a comment may spell a jump or two by chance, as `o x` does in Wikipedia's letters.
/// This many jumps are meant.
pub const BEYOND_CHANCE: usize = 3;

/// A text may have this many terms for each one that a very short game of bare numbers explains.
const MAX_TERMS_PER_EXPLAINED: usize = 12;

/// The most forms that are tried, under all namings together.
const MAX_FORMS: usize = 40;

/// One reading of a text, played.
pub struct ListTrial {
    pub naming: Naming,
    pub part_order: PartOrder,
    pub move_order: Option<MoveOrder>,
    pub moves: Vec<PrintedMove>,
    /// The bytes of whatever else could be a move.
    pub left_out: Vec<Range<usize>>,
    /// The jumps of the main line that play as they are printed.
    pub jumps: Vec<Jump>,
    pub is_solved: bool,
    /// The number of its jumps that follow the board's lines, legal or not.
    pub fitting: usize,
    /// The number of printed jumps that play once one slip is put right. Without that allowance, a
    /// wrong reading that is lucky for a move would hide a slip near the beginning.
    pub reach: usize,
    /// The number of numbers, letters and directions in each jump.
    pub evidence: i32,
    pub edit: Option<MoveEdit>,
    /// What its jumps earn, as in the search, less what its slips and its layout cost.
    pub worth: i32,
}

/// For each naming that has one, the best reading of `text`. The better come first.
pub fn best_trials(text: &str, setup: GameSetup<'_>, lookups: &[HoleLookup]) -> Vec<ListTrial> {
    let given = lookups.iter().find(|lookup| lookup.naming == Naming::Given);
    let plain_tokens = tokens(text, &|_| false);
    let given_tokens = given.map(|given| tokens(text, &|name| given.find(name).is_some()));
    let mut lists = Vec::new();
    for &spelling in IndexSet::<_>::from_iter(lookups.iter().flat_map(|it| it.naming.spellings())) {
        let given = given_tokens.as_ref().filter(|_| spelling == Spelling::GivenName);
        let tokens = given.unwrap_or(&plain_tokens);
        lists.extend(TermList::all(tokens, spelling, &setup.problem.board));
    }
    let pairs = lookups.iter().flat_map(|lookup| lists.iter().map(move |list| (lookup, list)));
    let pairs = pairs.filter(|(lookup, list)| lookup.naming.spellings().contains(&list.spelling));
    let readers = Vec::from_iter(pairs.map(|(names, list)| PhraseReader::new(setup, list, names)));
    let mut forms: Vec<JumpForm<'_>> = readers.iter().flat_map(JumpForm::all).collect();
    let promise = |it: &JumpForm<'_>| it.jumps as i32 * it.evidence * (1 + it.is_explicit as i32);
    forms.arrange_by_key(|form| (Reverse(promise(form)), form.model.order));

    let (mut trials, mut to_rival) = (Vec::new(), 0);
    for form in forms.iter().take(MAX_FORMS) {
        // A form with far fewer jumps than a solution has is no rival to it.
        if 2 * promise(form) >= to_rival
            && let Some(trial) = ListTrial::of(text, form)
        {
            to_rival = to_rival.max(if trial.is_solved { promise(form) } else { 0 });
            trials.push(trial);
        }
    }
    let place = |naming| lookups.iter().position(|lookup| lookup.naming == naming);
    trials.arrange_by_key(|it| (Reverse((it.worth, it.outcome())), place(it.naming)));
    let mut seen = FxHashSet::default();
    trials.retain(|trial| seen.insert(trial.naming));
    trials
}

impl ListTrial {
    /// The best reading of `text` as a list in this form, unless most of its jumps turn out to have
    /// other parts, or may be there by chance.
    fn of(text: &str, form: &JumpForm<'_>) -> Option<Self> {
        let setup = form.reader.setup;
        let (found, score) = find_game(form, Some(setup));
        let others = found.iter().filter(|phrase| phrase.order != form.model.order).count();
        // Among many numbers, some will make a jump or two.
        let explained = form.model.terms.len() * found.len();
        let is_chance = !(form.is_explicit || score.is_over || found.len() >= BEYOND_CHANCE)
            && form.reader.holes.len() > MAX_TERMS_PER_EXPLAINED * explained;
        if 2 * others > found.len() || is_chance {
            return None;
        }
        let list = PrintedList::of(form, (found, score));
        let in_order = Self::new(&list, list.moves());
        if in_order.is_solved || form.jumps <= BEYOND_CHANCE {
            return Some(in_order);
        }
        let list = PrintedList::of(form, find_game(form, None));
        for order in [MoveOrder::DownColumns, MoveOrder::LastFirst] {
            let moves = order.reorder(list.moves(), text);
            let played = PlayedMoves::default().then(setup, &Vec::from_iter(&moves));
            // Backwards, nothing less than a whole solution will do. The central game backwards is
            // a game too, so a slip in it would only move.
            let is_solved = played.stuck.is_none() && setup.referee(&played.jumps).1;
            let goes_on = order == MoveOrder::DownColumns && played.jumps.len() > in_order.reach;
            if (is_solved || goes_on) && !moves.iter().any(|it| it.is_in_side_line) {
                return Some(Self { move_order: Some(order), ..Self::new(&list, moves) });
            }
        }
        Some(in_order)
    }

    fn new(list: &PrintedList<'_>, moves: Vec<PrintedMove>) -> Self {
        let setup = list.form.reader.setup;
        let line: Vec<&PrintedMove> = moves.iter().filter(|it| !it.is_in_side_line).collect();
        let printed = || line.iter().flat_map(|printed| &printed.jumps);
        let fitting = printed().filter(|printed| printed.jump.is_some()).count();
        let mut legal = PlayedMoves::default().then(setup, &line);
        let (played, is_solved) = setup.referee(&legal.jumps);
        let is_unfinished = !is_solved && legal.stuck.is_none();
        let stuck = legal.stuck.filter(|_| played == legal.jumps.len() && fitting > 0);
        let edit = stuck.and_then(|stuck| best_edit(setup, &line, stuck));
        let reach = edit.as_ref().map_or(played, |edit| edit.reach.max(played));
        legal.jumps.truncate(played);

        // A jump that only follows the board's lines earns a little, and earns it once.
        let different: FxHashSet<&Jump> = printed().flat_map(|printed| &printed.jump).collect();
        let unplayed = different.len().min(setup.problem.board.holes().len()).saturating_sub(reach);
        let misprints = (printed().count() - fitting).min(fitting + 1);
        let earned = list.form.evidence * (REWARD * reach as i32 + unplayed as i32);
        Self {
            naming: list.form.reader.lookup.naming,
            part_order: list.form.model.order,
            move_order: None,
            moves,
            left_out: if is_unfinished { list.unexplained() } else { list.other_moves() },
            jumps: legal.jumps,
            is_solved: is_solved && legal.stuck.is_none(),
            fitting,
            reach,
            evidence: list.form.evidence,
            edit,
            worth: earned - 2 * misprints as i32 - list.score.cost / 2,
        }
    }

    /// What comes of the reading, in an order in which more is better.
    pub fn outcome(&self) -> impl Ord + use<> {
        let is_solved_once_mended = self.edit.as_ref().is_some_and(|edit| edit.solves);
        // Hardly anyone numbers the pegs, so that naming never ties with another.
        let is_common = self.naming != Naming::Pegs;
        let is_in_order = self.move_order.is_none();
        (self.is_solved, is_in_order, self.jumps.len(), is_solved_once_mended, is_common)
    }
}
