use std::fmt::Display;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::text::blank;
use super::theme::{EXACT, MISPLACED, Theme};
use crate::app::Draft;
use crate::engine::{Clue, Code, Feedback};

/// The columns before the tiles: a mark and the row's number, or a label.
const LEAD: usize = 7;
const TILE: usize = 3;

/// Draws rows of tiles and pegs in columns that line up, as widely spaced as fits.
pub struct Table<'a> {
    theme: &'a Theme,
    length: usize,
    indent: usize,
    tile_gap: usize,
    peg_gap: usize,
}

impl<'a> Table<'a> {
    pub fn new(length: usize, columns: usize, theme: &'a Theme) -> Self {
        let spaced = |(tile_gap, peg_gap)| Self { theme, length, indent: 0, tile_gap, peg_gap };
        let fitting =
            [(1, 1), (1, 0)].map(spaced).into_iter().find(|table| table.width() <= columns);
        let table = fitting.unwrap_or_else(|| spaced((0, 0)));
        Self { indent: columns.saturating_sub(table.width()) / 2, ..table }
    }

    fn width(&self) -> usize {
        LEAD + self.length * (TILE + self.tile_gap)
            + 1
            + self.pegs_width()
            + self.counts(EXACT, MISPLACED).width()
    }

    fn pegs_width(&self) -> usize {
        self.length * (1 + self.peg_gap) - self.peg_gap
    }

    /// The secret, if it is shown, beside the heads of the columns.
    pub fn heading(&self, secret: Option<Code>) -> Line<'static> {
        let tile = |slot| match secret {
            Some(secret) => self.theme.tile(secret.digits()[slot]),
            None => Span::styled(" ? ", Style::new().bold()),
        };
        let mut line = self.row("Secret".into(), (0..self.length).map(tile));
        line.push_span(blank(self.pegs_width()));
        line.extend(self.counts(EXACT, MISPLACED));
        line
    }

    pub fn scored(&self, number: usize, clue: Clue) -> Line<'static> {
        let guess = clue.guess();
        let tiles = guess.digits().iter().map(|&digit| self.theme.tile(digit));
        let mut line = self.row(format!(" {number:>4}").into(), tiles);
        line.extend(self.pegs(clue.feedback()));
        line.extend(self.counts(clue.feedback().exact(), clue.feedback().misplaced()));
        line
    }

    pub fn drafted(&self, number: usize, draft: &Draft) -> Line<'static> {
        let accent = self.theme.accent.bold();
        let tile = |(slot, &digit): (usize, &Option<u8>)| match (digit, slot == draft.cursor()) {
            (Some(digit), true) => self.theme.tile(digit).content(format!("[{digit}]")),
            (Some(digit), false) => self.theme.tile(digit),
            (None, true) => Span::styled("[_]", accent),
            (None, false) => Span::raw(" _ "),
        };
        self.row(
            Span::styled(format!(">{number:>4}"), accent),
            draft.slots().iter().enumerate().map(tile),
        )
    }

    pub fn unplayed(&self, number: usize) -> Line<'static> {
        let holes = (0..self.length).map(|_| Span::raw(" · "));
        self.row(format!(" {number:>4}").into(), holes).style(self.theme.frame)
    }

    fn row(
        &self,
        lead: Span<'static>,
        tiles: impl Iterator<Item = Span<'static>>,
    ) -> Line<'static> {
        let padding = blank(LEAD.saturating_sub(lead.width()));
        let tiles = tiles.flat_map(|tile| [tile, blank(self.tile_gap)]);
        [blank(self.indent), lead, padding].into_iter().chain(tiles).chain([blank(1)]).collect()
    }

    /// Exact pegs come first, so their order tells nothing of position.
    fn pegs(&self, feedback: Feedback) -> impl Iterator<Item = Span<'static>> {
        let peg = move |index| match index {
            _ if index < feedback.exact().into() => Span::styled(EXACT, self.theme.exact),
            _ if index < feedback.correct().into() => Span::styled(MISPLACED, self.theme.misplaced),
            _ => Span::styled("·", self.theme.frame),
        };
        (0..self.length).flat_map(move |index| [blank(self.peg_gap), peg(index)]).skip(1)
    }

    fn counts<T: Display>(&self, exact: T, misplaced: T) -> Line<'static> {
        let gap = || blank(1 + self.peg_gap);
        let exact = Span::styled(format!("{exact}"), self.theme.exact.bold());
        Line::from_iter([
            gap(),
            exact,
            gap(),
            Span::styled(format!("{misplaced}"), self.theme.misplaced),
        ])
    }
}

/// Which of `total` rows to show in `capacity` lines: those up to the `active` one, or earlier
/// ones when scrolled, but always the active one. Also gives how far it can scroll.
pub fn window(total: usize, active: usize, capacity: usize, scroll: usize) -> (Vec<usize>, usize) {
    let overflow = (active + 1).saturating_sub(capacity);
    let mut rows: Vec<usize> = (overflow.saturating_sub(scroll)..total).take(capacity).collect();
    if let Some(last) = rows.last_mut() {
        *last = active.max(*last);
    }
    (rows, overflow)
}
