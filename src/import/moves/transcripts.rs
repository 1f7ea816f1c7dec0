//! Chooses among the readings of a printed list.

use anyhow::{Result, ensure};
use indexmap::IndexSet;

use super::naming::{HoleLookup, Naming};
use super::search::REWARD;
use super::setup::GameSetup;
use super::tokens::without_bullets;
use super::transcript::{Transcriber, Transcript};
use super::trial::{BEYOND_CHANCE, ListTrial, best_trials};
use crate::notation::{MAX_LENGTH, Names, Notation, Reading};
use crate::rules::Jump;

/// Which namings to try.
#[derive(Clone, Copy, Debug)]
pub enum Namings {
    /// Every naming. The puzzle's own wins where it plays as far, and next the user's favourite.
    Any(Option<Notation>),
    /// Only this naming.
    Only(Naming),
}

/// Those of the namings to try that fit one board.
pub(super) struct FittingNamings {
    asked: Namings,
    /// The namings that win where they play as far as any other, the stronger first.
    favourites: [Naming; 2],
    /// The board's holes under each naming, the favourites first.
    lookups: Vec<HoleLookup>,
}

impl FittingNamings {
    /// Fits the namings that are `asked` for to the board. It fails if none fits.
    pub fn new(setup: GameSetup<'_>, names: &Names, asked: Namings) -> Result<Self> {
        let own = Naming::of(names);
        let (favourites, others) = match asked {
            Namings::Any(usual) => ([own, usual.map_or(own, Naming::Ours)], Naming::all()),
            Namings::Only(naming) => ([naming; 2], Vec::new()),
        };
        let wanted = IndexSet::<_>::from_iter(favourites.into_iter().chain(others));
        let start = setup.problem.start.position().filter(|_| setup.reversed_from.is_none());
        let lookup = |&naming: &Naming| HoleLookup::new(&setup.problem.board, start, naming);
        let lookups: Vec<HoleLookup> = wanted.iter().filter_map(lookup).collect();
        ensure!(!lookups.is_empty(), "{} notation does not fit this board", favourites[0]);
        Ok(Self { asked, favourites, lookups })
    }
}

/// The ways to read a printed list.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcripts {
    /// The reading that explains the text best.
    pub best: Transcript,
    /// The readings that make another game and do about as well.
    pub ties: Vec<Transcript>,
    /// The readings that make yet other games, the better first.
    pub others: Vec<Transcript>,
}

impl From<Transcript> for Transcripts {
    fn from(best: Transcript) -> Self {
        Self { best, ties: Vec::new(), others: Vec::new() }
    }
}

impl Transcripts {
    /// Reads `text` in every way, into `names`. It fails only if the one naming that is asked for
    /// does not fit the board or the text.
    pub fn read(text: &str, setup: GameSetup<'_>, names: &Names, namings: Namings) -> Result<Self> {
        Self::read_with(text, setup, names, &FittingNamings::new(setup, names, namings)?)
    }

    /// The same, with namings that are already fitted to the board.
    pub(super) fn read_with(
        text: &str,
        setup: GameSetup<'_>,
        names: &Names,
        namings: &FittingNamings,
    ) -> Result<Self> {
        let read = Self::rank(text, setup, names, namings);
        let has_own_moves = read.as_ref().is_ok_and(|Self { best, .. }| {
            best.fitting > 1 || best.reading.error.is_none() && !best.reading.line.is_empty()
        });
        let bulleted = without_bullets(text).filter(|_| !has_own_moves);
        match bulleted.map(|text| Self::rank(&text, setup, names, namings)) {
            Some(Ok(listed)) if listed.best.fitting >= BEYOND_CHANCE => Ok(listed),
            _ => read,
        }
    }

    /// Ranks the readings of a text in which `#` begins a comment, and is no bullet.
    fn rank(
        text: &str,
        setup: GameSetup<'_>,
        names: &Names,
        namings: &FittingNamings,
    ) -> Result<Self> {
        let FittingNamings { asked, favourites, lookups } = namings;
        let (own, first) = (Naming::of(names), favourites[0]);
        let verbatim = Transcript::verbatim(text, setup.read(text, names), names);
        if text.len() > MAX_LENGTH {
            return Ok(verbatim.into());
        }

        let mut ranked = best_trials(text, setup, lookups);
        let favourite = place_of_favourite(&ranked, favourites);
        if let Some(place) = favourite {
            ranked[..=place].rotate_right(1);
        }
        drop_repeats(&mut ranked, setup);
        // The layout of a text is too weak a sign to choose between games that play equally far.
        let is_tied = |it: &&ListTrial| {
            let is_near = ranked[0].worth - it.worth < REWARD;
            is_near && favourite.is_none() && it.outcome() == ranked[0].outcome()
        };
        let tied = ranked.iter().skip(1).take_while(is_tied).count();
        let mut transcripts =
            ranked.iter().map(|trial| Transcriber { text, setup, names, trial }.transcribe());
        let best = transcripts.next();
        let mut ties: Vec<Transcript> = transcripts.by_ref().take(tied).collect();
        let mut others: Vec<Transcript> = transcripts.collect();

        // A list that does as well as it stands is kept so, with its comments and its layout.
        let is_same =
            |it: &Transcript| it.naming == own && it.reading.jumps() == verbatim.reading.jumps();
        let best = match best {
            Some(best) if first != own || !is_as_good(&verbatim, &best) => best,
            Some(best) if is_same(&best) => {
                let repair = best.repair.filter(|_| verbatim.reading.error.is_some());
                let fitting = best.fitting.max(verbatim.fitting);
                Transcript { repair, fitting, taken: best.taken, ..verbatim }
            }
            best => {
                others.splice(..0, best.into_iter().chain(ties.drain(..)));
                others.retain(|other| other.naming != own && !other.reading.line.is_empty());
                verbatim
            }
        };
        let is_as_asked = best.naming == first || matches!(asked, Namings::Any(_));
        ensure!(is_as_asked, "the list has no move in {first} notation");
        Ok(Self { best, ties, others })
    }

    /// A reading that was passed over for the puzzle's notation, and that does better.
    pub fn rival(&self) -> Option<&Transcript> {
        let merit = |it: &Reading| (it.replay.solved, it.error.is_none(), it.line.len());
        let (best, mut others) = (&self.best.reading, self.others.iter());
        others.find(|other @ Transcript { reading, .. }| {
            let is_whole = reading.error.is_none() && other.is_as_written();
            is_whole && reading.line.len() >= best.line.len() && merit(reading) > merit(best)
        })
    }
}

/// Whether the text as it stands does as well as its best transcript.
fn is_as_good(verbatim: &Transcript, best: &Transcript) -> bool {
    let (played, to_beat) = (verbatim.reading.line.len(), best.reading.line.len());
    match (&verbatim.reading.error, &best.reading.error) {
        (None, _) => played > 0 && (best.move_order.is_none() || played >= to_beat) || to_beat == 0,
        (Some(ours), Some(theirs)) if played == to_beat => {
            let is_same_move = ours.span.end == theirs.span.end && ours.written.contains('-');
            verbatim.naming == best.naming && is_same_move
        }
        (Some(_), _) => played > to_beat,
    }
}

/// The place among the `ranked` readings of the first favourite that does as well as the best.
fn place_of_favourite(ranked: &[ListTrial], favourites: &[Naming]) -> Option<usize> {
    let best = ranked.first()?;
    let holds_its_own = |trial: &ListTrial| {
        // One jump that plays, alone or in a list that mostly does not, is luck.
        let is_luck = best.jumps.len() <= trial.jumps.len() + 1
            && (best.fitting <= 1 || best.reach * 2 < best.fitting)
            && trial.fitting >= best.fitting;
        let plays_as_far =
            trial.reach >= best.reach.max(1) && trial.jumps.len() >= best.jumps.len();
        (is_luck || plays_as_far) && trial.evidence >= best.evidence
    };
    let place = |naming| ranked.iter().position(|it| it.naming == naming && holds_its_own(it));
    favourites.iter().copied().find_map(place)
}

/// Keeps, after the first, the readings that play some game that no earlier one does, however the
/// puzzle is turned.
fn drop_repeats(ranked: &mut Vec<ListTrial>, setup: GameSetup<'_>) {
    let mut games: Vec<Vec<Jump>> = Vec::new();
    ranked.retain(|trial| {
        let is_new = games.is_empty() || !trial.jumps.is_empty() && !games.contains(&trial.jumps);
        let symmetries = setup.problem.symmetries();
        games.extend(symmetries.map(|it| trial.jumps.iter().map(|&jump| it.jump(jump)).collect()));
        is_new
    });
}
