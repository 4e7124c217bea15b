//! The board: the secret, and under it the rows in a frame.

mod row;

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::pegs::PegSpacing;
use super::tile::{Face, Scale};
use crate::app::Command;
use crate::engine::{Clue, Code, Pattern};
use crate::play::draft::Draft;
use crate::tutor::{Beat, Facts};
use crate::ui::Context;
use crate::ui::layout::{cells, rows};
use crate::ui::theme::Theme;

/// The size of the tiles is chosen so that this many rows fit. A longer board scrolls.
const USUAL_ROWS: usize = 10;

/// A board that can't be shown whole keeps its frame only from this height on.
const LOWEST_FRAMED: u16 = 9;
/// The two sides of the frame, and a cell of air inside the right one.
const FRAME_WIDTH: u16 = 3;
const FRAME_HEIGHT: u16 = 2;

pub struct GuessRows<'a> {
    pub length: usize,
    /// Empty if there is no secret to show.
    pub secret: Vec<Face>,
    /// Whose board it is, where there are two.
    pub name: String,
    /// What stands beside the secret.
    pub caption: String,
    pub rows: Vec<Row<'a>>,
    /// Empty rows are drawn up to this many, as far as there is room.
    pub attempts: usize,
    pub margin: SideColumn,
    /// The player's notes, which put marks on the tiles.
    pub notes: Facts,
    /// The step that is being shown. The tiles and pegs that it is not about go dim.
    pub beat: Option<Beat>,
    pub peg_spacing: PegSpacing,
}

/// The column to the right of the pegs.
#[derive(Debug, Clone, Copy, Default)]
pub struct SideColumn {
    pub title: &'static str,
    pub width: u16,
}

pub struct Row<'a> {
    pub content: RowContent<'a>,
    pub mark: RowMark,
    pub margin: Line<'static>,
    pub on_click: Option<Command>,
}

#[derive(Clone, Copy)]
pub enum RowContent<'a> {
    Played(Clue),
    /// A code with no pegs, or as much of one as is built.
    Unscored(Pattern),
    Typed(&'a Draft),
    /// A row that is typed with its tiles face down.
    MaskedDraft(&'a Draft),
    Hidden,
    ToCome,
}

/// The sign before a row's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowMark {
    None,
    Active,
    /// The step in view is about it.
    Lit,
    /// It can't have earned its pegs, with what the step supposes or has typed.
    Broken,
    InDoubt,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Framing {
    Framed,
    Bare,
}

impl<'a> From<RowContent<'a>> for Row<'a> {
    fn from(content: RowContent<'a>) -> Self {
        let mark = if matches!(content, RowContent::Typed(_) | RowContent::MaskedDraft(_)) {
            RowMark::Active
        } else {
            RowMark::None
        };
        Self { content, mark, margin: Line::default(), on_click: None }
    }
}

impl SideColumn {
    /// A column that is wide enough for a row of pegs with a tick, or for two counts to type.
    pub fn beside_a_draft(title: &'static str, length: usize) -> Self {
        Self { title, width: (cells(length) + 2).max(7) }
    }
}

impl GuessRows<'_> {
    pub fn new(length: usize, clues: &[Clue]) -> Self {
        Self {
            length,
            secret: Vec::new(),
            name: String::new(),
            caption: "← secret".to_owned(),
            rows: clues.iter().map(|&clue| RowContent::Played(clue).into()).collect(),
            attempts: 0,
            margin: SideColumn::default(),
            notes: Facts::default(),
            beat: None,
            peg_spacing: PegSpacing::Apart,
        }
    }

    pub fn show_secret(&mut self, secret: Code) {
        self.secret = secret.digits().iter().copied().map(Face::Digit).collect();
    }

    /// Lights what the `beat` is about.
    pub fn light(&mut self, beat: &Beat) {
        let marks = beat.rows.iter().map(|&row| (row, RowMark::Lit));
        for (row, mark) in marks.chain(beat.broken_row.map(|row| (row, RowMark::Broken))) {
            self.rows[row].mark = mark;
        }
        self.beat = Some(beat.clone());
    }

    pub fn show_rows_to_come(&mut self, attempts: Option<usize>) {
        self.attempts =
            attempts.filter(|&attempts| attempts <= 2 * USUAL_ROWS).unwrap_or(USUAL_ROWS);
    }

    pub fn count_in_the_margin(&mut self, codes_left: &[usize], theme: &Theme) {
        for (row, count) in self.rows.iter_mut().zip(codes_left) {
            row.margin = Line::styled(count.to_string(), theme.frame);
        }
    }

    pub fn width(&self, scale: Scale) -> u16 {
        self.part_widths(scale).iter().sum::<u16>() + FRAME_WIDTH
    }

    /// Whether the rows fit `width`, if need be without their frame.
    pub fn fits_unframed(&self, width: u16) -> bool {
        self.width(Scale::Compact) - FRAME_WIDTH <= width
    }

    /// The height that shows every row, the empty ones too.
    pub fn full_height(&self, scale: Scale) -> u16 {
        self.height(scale, self.rows.len().max(self.attempts))
    }

    /// The height that the size of the tiles is chosen for. It stays the same during a game.
    pub fn usual_height(&self, scale: Scale) -> u16 {
        self.height(scale, self.rows.len().max(self.attempts).min(USUAL_ROWS))
    }

    /// The height that shows the rows in use.
    pub fn least_height(&self, scale: Scale) -> u16 {
        self.height(scale, self.rows.len())
    }

    pub fn height(&self, scale: Scale, rows: usize) -> u16 {
        let rows = cells(rows).saturating_mul(scale.pitch().height);
        // The last row of small tiles needs no gap below it.
        rows.saturating_add(self.secret_height(scale) + FRAME_HEIGHT)
            - u16::from(scale == Scale::Small)
    }

    pub fn secret_height(&self, scale: Scale) -> u16 {
        match scale {
            _ if self.secret.is_empty() => 0,
            Scale::Compact | Scale::Small => 1,
            Scale::Large => scale.pitch().height,
        }
    }

    /// Draws the rows that are scrolled into view, and the same rows of any `rival` beside them.
    pub fn render(
        mut self,
        rival: Option<Self>,
        scale: Scale,
        mut area: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        let has_room_for_a_frame = area.width >= self.width(scale);
        let room = if has_room_for_a_frame { area.height } else { area.height + FRAME_HEIGHT };
        while self.rows.len() < self.attempts && self.height(scale, self.rows.len() + 1) <= room {
            self.rows.push(RowContent::ToCome.into());
        }
        let height = self.height(scale, self.rows.len());
        area.height = area.height.min(height);
        // The frame gives way if that brings all the rows into view.
        let is_framed = has_room_for_a_frame
            && (area.height == height
                || (LOWEST_FRAMED..height - FRAME_HEIGHT).contains(&area.height)
                || (rival.is_some() && area.height >= LOWEST_FRAMED));
        let framing = if is_framed { Framing::Framed } else { Framing::Bare };

        let [own, other] = Layout::horizontal([Length(self.width(scale)), Fill(1)])
            .spacing(u16::from(rival.is_some()))
            .areas(area);
        let list = self.render_surroundings(framing, scale, own, buffer, context.theme);
        let shown =
            context.scroll(list, buffer, self.rows.len(), scale.pitch().height, &self.foci());
        self.render_rows(shown.clone(), scale, list, buffer, context);
        if let Some(mut rival) = rival {
            rival.rows.resize_with(self.rows.len(), || RowContent::ToCome.into());
            let list = rival.render_surroundings(framing, scale, other, buffer, context.theme);
            rival.render_rows(shown, scale, list, buffer, context);
        }
    }

    /// The rows to scroll to: the first that a hint is about, but the draft must stay in view.
    fn foci(&self) -> Vec<usize> {
        let place_of = |mark| self.rows.iter().position(|row| row.mark == mark);
        let last_in_use =
            self.rows.iter().rposition(|row| !matches!(row.content, RowContent::ToCome));
        [
            place_of(RowMark::Broken).or(place_of(RowMark::Lit)).or(last_in_use),
            place_of(RowMark::Active),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Draws the secret and the frame, and returns the area for the rows.
    fn render_surroundings(
        &self,
        framing: Framing,
        scale: Scale,
        area: Rect,
        buffer: &mut Buffer,
        theme: &Theme,
    ) -> Rect {
        let secret_height = self.secret_height(scale).min(area.height.saturating_sub(1));
        let [top, mut list] = Layout::vertical([Length(secret_height), Fill(1)]).areas(area);
        if framing == Framing::Framed {
            let is_won = self
                .rows
                .iter()
                .any(|row| matches!(row.content, RowContent::Played(clue) if clue.is_win()));
            let mut frame = Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(if is_won { theme.success } else { theme.frame });
            if !self.name.is_empty() {
                frame =
                    frame.title(Line::styled(format!(" {} ", self.name), Style::reset().bold()));
            }
            if !self.margin.title.is_empty() {
                frame = frame.title(
                    Line::styled(
                        format!(" {} ", self.margin.title),
                        Style::reset().patch(theme.frame),
                    )
                    .right_aligned(),
                );
            }
            (&frame).render(list, buffer);
            list = frame.inner(list);
        }
        if secret_height > 0 {
            self.render_secret(scale, Rect { x: list.x, width: list.width, ..top }, buffer, theme);
        }

        Rect { height: list.height + u16::from(scale == Scale::Small), ..list }
    }

    fn render_rows(
        &self,
        shown: Range<usize>,
        scale: Scale,
        list: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        for (index, place) in shown.zip(rows(list, scale.pitch().height)) {
            self.render_row(index, scale, place, buffer, context);
        }
    }

    fn peg_spacing_at(&self, scale: Scale) -> PegSpacing {
        if scale == Scale::Large { PegSpacing::Wide } else { self.peg_spacing }
    }

    /// The number, the tiles, the pegs and the margin, each with the gap after it.
    fn part_widths(&self, scale: Scale) -> [u16; 4] {
        let label = cells(self.rows.len().max(USUAL_ROWS).to_string().len()) + 2;
        let spacing = self.peg_spacing_at(scale);
        // The longest codes leave no room for a wider gap before the pegs.
        let has_a_wider_gap = spacing > PegSpacing::Close && self.length < Code::MAX_LENGTH;
        let tiles = cells(self.length) * scale.pitch().width + u16::from(has_a_wider_gap);
        let gap = if scale == Scale::Large { 3 } else { 1 };
        [label, tiles, spacing.width(self.length) + gap, self.margin.width]
    }

    fn parts(&self, row: Rect, scale: Scale) -> [Rect; 4] {
        let [label, tiles, pegs, margin] = self.part_widths(scale);
        Layout::horizontal([Length(label), Length(tiles), Length(pegs), Fill(1)])
            .areas(Rect { width: row.width.min(label + tiles + pegs + margin), ..row })
    }
}
