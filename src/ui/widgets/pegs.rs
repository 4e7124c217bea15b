use std::iter::{repeat, repeat_n};

use itertools::Itertools;
use ratatui::text::{Line, Span};

use crate::engine::Feedback;
use crate::ui::layout::cells;
use crate::ui::theme::{EXACT, MISPLACED, Theme};

/// The pegs of a guess, and a hole for each that it did not earn.
#[derive(Clone, Copy)]
pub struct Pegs<'a> {
    pub feedback: Feedback,
    pub length: usize,
    pub spacing: PegSpacing,
    pub theme: &'a Theme,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PegSpacing {
    /// For a narrow window, and for pegs that were not really earned.
    Close,
    Apart,
    /// Beside large tiles.
    Wide,
}

impl PegSpacing {
    fn gap(self) -> &'static str {
        match self {
            Self::Close => "",
            Self::Apart => " ",
            Self::Wide => "  ",
        }
    }

    /// The cells that a row of so many pegs takes.
    pub fn width(self, length: usize) -> u16 {
        cells(length + (length - 1) * self.gap().len())
    }
}

impl Pegs<'_> {
    /// The exact ones come first, so their order tells nothing of position.
    pub fn line(self) -> Line<'static> {
        let Self { feedback, length, spacing, theme } = self;
        let pegs = repeat_n(Span::styled(EXACT, theme.exact), feedback.exact().into())
            .chain(repeat_n(Span::styled(MISPLACED, theme.misplaced), feedback.misplaced().into()))
            .chain(repeat(Span::styled("·", theme.frame)))
            .take(length);
        Itertools::intersperse(pegs, Span::raw(spacing.gap())).collect()
    }
}
