/// How hard an argument is to see, the simplest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(super) enum Tier {
    OneClue,
    NotesAlone,
    /// One clue, by what it says of the rest of the code or of two digits at once.
    OneClueIndirectly,
    Group,
    TwoClues,
    ThreeClues,
    Supposition,
    Search,
}
