//! Finds the problem that a list solves, where that is not the one at hand.

use std::sync::{Arc, LazyLock};

use super::setup::GameSetup;
use super::transcript::Transcript;
use super::transcripts::{FittingNamings, Namings, Transcripts};
use super::trial::BEYOND_CHANCE;
use crate::notation::{Names, Reading};
use crate::rules::{Board, Pattern, Problem, Rules, Start};

/// The boards for which games are commonly published, the commoner first.
const CLASSIC: &str =
    "english triangle-5 french wiegleb diamond-41 square-6 triangle-6 triangle-7 square-8";

/// How many of those boards are tried to tell whether a text is a list at all.
const COMMONEST: usize = 3;

/// The longest text that is tried on every board: a kilobyte to each jump of a long game.
const MAX_LENGTH: usize = 64 << 10;

/// The problem of which `text` is a whole game, from one vacancy to one peg, on `board` or else on
/// a classic board.
pub fn whole_game(text: &str, board: &Arc<Board>) -> Option<Problem> {
    [board.clone()].into_iter().chain(classics().filter(|it| it != board)).find_map(|board| {
        let reader = AnyVacancyReader::on(board)?;
        let Transcript { reading, .. } = reader.read(text)?;
        let (start, finish) = (reader.problem.start_of(&reading.jumps()), reading.replay.position);
        let whole = Problem::new(reader.problem.board, start, Pattern::exactly(finish));
        reading.replay.solved.then_some(whole)
    })
}

/// How many jumps `text` lists, if it is the beginning of a game on one of the commonest boards.
pub fn classic_jumps(text: &str) -> usize {
    // Setting the readers up takes longer than reading a short text.
    static READERS: LazyLock<Vec<AnyVacancyReader>> =
        LazyLock::new(|| classics().take(COMMONEST).filter_map(AnyVacancyReader::on).collect());
    let lists = READERS.iter().filter_map(|reader| reader.read(text));
    let is_meant = |it: &Reading| it.error.is_none() || it.line.len() >= BEYOND_CHANCE;
    lists.filter(|list| is_meant(&list.reading)).map(|list| list.fitting).max().unwrap_or(0)
}

fn classics() -> impl Iterator<Item = Arc<Board>> {
    CLASSIC.split(' ').filter_map(|name| Board::preset(name).ok()).map(Arc::new)
}

/// Reads a list as a game from any vacancy to one peg, under every naming of one board's holes.
struct AnyVacancyReader {
    problem: Problem,
    names: Names,
    namings: FittingNamings,
}

impl AnyVacancyReader {
    fn on(board: Arc<Board>) -> Option<Self> {
        let names = Names::fitting(&board, None);
        let (start, goal) = (Start::AnyVacancy, Pattern::anywhere(1));
        let problem = Problem { board, start, goal, rules: Rules::default() };
        let setup = GameSetup::forwards(&problem);
        let namings = FittingNamings::new(setup, &names, Namings::Any(None)).ok()?;
        Some(Self { problem, names, namings })
    }

    /// The best reading of `text` as a game of this problem.
    fn read(&self, text: &str) -> Option<Transcript> {
        let text = Some(text).filter(|text| text.len() <= MAX_LENGTH)?;
        let setup = GameSetup::forwards(&self.problem);
        Some(Transcripts::read_with(text, setup, &self.names, &self.namings).ok()?.best)
    }
}
