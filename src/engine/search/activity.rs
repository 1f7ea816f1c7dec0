//! What a search can be busy with. `report::progress` has the words for each.

/// What a search is doing, for whoever watches its progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// The search has not yet said what it does.
    #[default]
    Searching,
    CheckingCertificate,
    ComparingEndings,
    CountingJumps,
    CountingSolutions,
    CountingPositions,
    FindingWinners,
    FollowingChains,
    FollowingGames,
    Generating,
    ListingMoves,
    FindingPagoda,
    Shortening,
    FindingSolution,
    PlayingBack,
    PlayingInGroups,
    SearchingPositions,
    SearchingMoves,
    SimplifyingProof,
    TryingEdits,
    TryingStarts,
    Waiting,
    WritingCertificate,
}
