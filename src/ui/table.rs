use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::panel::Panel;
use super::room::{Density, Room};
use super::text::{aired, blank};
use super::theme::{EXACT, MISPLACED, Theme};
use crate::app::Draft;
use crate::engine::{Clue, Code, Feedback};
use crate::journal::Notes;

/// The rows on a board without a limit, until the guesses need more.
const USUAL_ROWS: usize = 10;
/// The columns before the tiles: a mark and the row's number, or a label.
const LEAD: usize = 7;
const LEFT: usize = 6;

/// The guesses of a game, whoever makes them.
pub struct Table<'a> {
    pub length: usize,
    pub attempts: Option<usize>,
    pub secret: Option<Code>,
    pub clues: &'a [Clue],
    /// The codes left after each clue, if that column is wanted.
    pub codes_left: Option<&'a [usize]>,
    /// The half-typed row, with its index.
    pub draft: Option<(usize, &'a Draft)>,
    /// The rows that wear a warning.
    pub flagged: Vec<usize>,
    pub notes: &'a Notes,
    pub scroll: usize,
}

impl Table<'_> {
    /// The table in a panel of `rows` lines, and how far it can scroll.
    pub fn panel(&self, width: usize, rows: usize, theme: &Theme, room: Room) -> (Panel, usize) {
        let columns = Columns::fitting(self, room.columns_inside(width), theme);
        let mut lines = vec![columns.heading()];
        lines.extend((room.density >= Density::Normal).then(Line::default));

        let is_airy = room.density == Density::Airy;
        let capacity = (rows - lines.len()).div_ceil(if is_airy { 2 } else { 1 });
        let active = self.draft.map_or(self.clues.len().saturating_sub(1), |(row, _)| row);
        let total = self.attempts.unwrap_or(USUAL_ROWS.max(active + 1).max(self.clues.len()));
        let overflow = (active + 1).saturating_sub(capacity);
        let first = overflow.saturating_sub(self.scroll);
        let mut shown: Vec<usize> = (first..total).take(capacity).collect();
        // However far the others are scrolled, the active row stays in view.
        if let Some(last) = shown.last_mut() {
            *last = active.max(*last);
        }
        let guesses = shown.into_iter().map(|row| columns.row(row)).collect();
        lines.extend(if is_airy { aired(guesses) } else { guesses });
        let more_below = first + capacity < self.clues.len().max(active + 1);
        (Panel::new("Board", lines, width, theme, room).continued(first > 0, more_below), overflow)
    }
}

/// Lines a table's rows up, as widely spaced as fits.
struct Columns<'a> {
    table: &'a Table<'a>,
    theme: &'a Theme,
    indent: usize,
    tile_gap: usize,
    peg_gap: usize,
    count_gap: usize,
}

impl<'a> Columns<'a> {
    fn fitting(table: &'a Table, width: usize, theme: &'a Theme) -> Self {
        let spaced = |(tile_gap, count_gap, peg_gap)| Self {
            table,
            theme,
            indent: 0,
            tile_gap,
            peg_gap,
            count_gap,
        };
        let fitting = [(1, 1, 1), (1, 1, 0), (1, 0, 0)]
            .map(spaced)
            .into_iter()
            .find(|columns| columns.heading().width() <= width);
        let columns = fitting.unwrap_or_else(|| spaced((0, 0, 0)));
        Self { indent: width.saturating_sub(columns.heading().width()) / 2, ..columns }
    }

    /// The secret, if it is shown, beside the heads of the columns.
    fn heading(&self) -> Line<'static> {
        let tile = |slot| match self.table.secret {
            Some(secret) => self.theme.tile(secret.digits()[slot]),
            None => Span::styled(" ? ", Style::new().bold()),
        };
        let mut line = self.start("Secret".into(), (0..self.table.length).map(tile));
        line.push_span(blank(self.pegs(Feedback::new(0, 0)).width()));
        line.extend(self.counts([EXACT, MISPLACED].map(str::to_owned), None));
        line.extend(self.table.codes_left.map(|_| self.left("left")));
        line
    }

    fn row(&self, row: usize) -> Line<'static> {
        let number = row + 1;
        match (self.table.draft, self.table.clues.get(row)) {
            (Some((active, draft)), _) if active == row => self.drafted(number, draft),
            (_, Some(&clue)) => self.scored(row, clue),
            (_, None) => {
                let holes = (0..self.table.length).map(|_| Span::raw(" · "));
                self.start(format!(" {number:>4}").into(), holes).style(self.theme.frame)
            }
        }
    }

    fn scored(&self, row: usize, clue: Clue) -> Line<'static> {
        let (guess, pegs, number) = (clue.guess(), clue.feedback(), row + 1);
        let lead = if self.table.flagged.contains(&row) {
            Span::styled(format!("!{number:>4}"), self.theme.warning.bold())
        } else {
            Span::raw(format!(" {number:>4}"))
        };
        let tiles =
            guess.digits().iter().map(|&digit| self.theme.noted_tile(digit, self.table.notes));
        let mut line = self.start(lead, tiles);
        line.extend(self.pegs(pegs));
        line.extend(
            self.counts([pegs.exact(), pegs.misplaced()].map(|count| count.to_string()), None),
        );
        let left =
            self.table.codes_left.and_then(|counts| counts.get(row)).filter(|_| !clue.is_win());
        line.extend(left.map(|count| self.left(&count.to_string())));
        line
    }

    fn drafted(&self, number: usize, draft: &Draft) -> Line<'static> {
        let accent = self.theme.accent.bold();
        let tile = |(slot, &digit): (usize, &Option<u8>)| match (digit, slot == draft.cursor()) {
            (Some(digit), true) => {
                self.theme.noted_tile(digit, self.table.notes).content(format!("[{digit}]"))
            }
            (Some(digit), false) => self.theme.noted_tile(digit, self.table.notes),
            (None, true) => Span::styled("[_]", accent),
            (None, false) => Span::raw(" _ "),
        };
        let tiles = draft.slots().iter().enumerate().take(self.table.length).map(tile);
        let mut line = self.start(Span::styled(format!(">{number:>4}"), accent), tiles);
        if let [exact, misplaced] = *draft.pegs() {
            line.extend(self.pegs(Feedback::new(exact.unwrap_or(0), misplaced.unwrap_or(0))));
            let counts = [exact, misplaced]
                .map(|count| count.map_or("_".to_owned(), |count| count.to_string()));
            line.extend(self.counts(counts, draft.cursor().checked_sub(self.table.length)));
        }
        line
    }

    fn start(
        &self,
        lead: Span<'static>,
        tiles: impl Iterator<Item = Span<'static>>,
    ) -> Line<'static> {
        let padding = blank(LEAD.saturating_sub(lead.width()));
        let tiles = tiles.flat_map(|tile| [tile, blank(self.tile_gap)]);
        [blank(self.indent), lead, padding].into_iter().chain(tiles).chain([blank(1)]).collect()
    }

    fn pegs(&self, feedback: Feedback) -> Line<'static> {
        let pegs = self.theme.pegs(feedback, self.table.length);
        pegs.flat_map(|peg| [blank(self.peg_gap), peg]).skip(1).collect()
    }

    /// The two counts of pegs, with the cursor's brackets in the gaps around one of them.
    fn counts(&self, [exact, misplaced]: [String; 2], cursor: Option<usize>) -> [Span<'static>; 5] {
        let air = " ".repeat(self.count_gap);
        let [before, between, after] = match cursor {
            None => [format!("{air} "), format!("{air} "), String::new()],
            Some(0) => [format!("{air}["), format!("]{air}"), String::new()],
            Some(_) => [format!("{air} "), format!("{air}["), "]".to_owned()],
        }
        .map(|gap| Span::styled(gap, self.theme.accent.bold()));
        [
            before,
            Span::styled(exact, self.theme.exact),
            between,
            Span::styled(misplaced, self.theme.misplaced),
            after,
        ]
    }

    fn left(&self, text: &str) -> Span<'static> {
        Span::raw(format!("{text:>width$}", width = LEFT + self.count_gap))
    }
}
