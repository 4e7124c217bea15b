/// How hard an argument is to see, the simplest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(super) enum Tier {
    OneClue,
    NotesAlone,
    /// One clue, used to reason about the digits outside it or about two digits at once.
    OneClueIndirectly,
    Group,
    TwoClues,
    ThreeClues,
    Supposition,
    Search,
}
