//! What is known or supposed of a tile's digit, as a word under the tile.

use ratatui::text::Span;

use super::tile::Scale;
use crate::tutor::{Fact, Facts};
use crate::ui::theme::{EXACT, Theme};

pub const PLACES: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Badge {
    Known(Finding),
    Supposed(Finding),
    /// The digit is copied into the same place of the row that is being built.
    Copied,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    In,
    Out,
    /// It belongs in this slot, where the tile stands.
    Placed(usize),
}

impl Finding {
    /// The most that the `facts` say of a `digit` in a `slot`.
    pub fn among(facts: Facts, digit: u8, slot: Option<usize>) -> Option<Self> {
        match slot {
            Some(slot) if facts.contains(Fact::at(digit, slot)) => Some(Self::Placed(slot)),
            _ if facts.contains(Fact::present(digit)) => Some(Self::In),
            _ => facts.contains(!Fact::present(digit)).then_some(Self::Out),
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::In => "in",
            Self::Out => "out",
            Self::Placed(slot) => PLACES[slot],
        }
    }
}

impl Badge {
    /// A word where there is a line below the tile, and otherwise one sign to stand beside it.
    pub fn span(self, scale: Scale, theme: &Theme) -> Span<'static> {
        let text = match (self, scale) {
            (Self::Copied, _) => "↓".to_owned(),
            (Self::Known(Finding::In), Scale::Compact) => "✓".to_owned(),
            (Self::Known(Finding::Placed(_)), Scale::Compact) => EXACT.to_owned(),
            (Self::Known(Finding::Out), Scale::Compact) => String::new(),
            (Self::Known(finding), _) => finding.word().to_owned(),
            (Self::Supposed(_), Scale::Compact) => "?".to_owned(),
            (Self::Supposed(Finding::Out), Scale::Small) => "no?".to_owned(),
            (Self::Supposed(_), Scale::Small) => "in?".to_owned(),
            (Self::Supposed(finding), Scale::Large) => format!("{}?", finding.word()),
        };
        let style = match self {
            Self::Known(Finding::Out) => theme.frame,
            Self::Known(_) => theme.success,
            Self::Supposed(_) => theme.warning.italic(),
            Self::Copied => theme.accent.bold(),
        };
        Span::styled(text, style)
    }
}
