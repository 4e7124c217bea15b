use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::pegs::Pegs;
use super::tile::{Face, Scale, Tile};
use crate::app::Command;
use crate::engine::{Clue, Rules};
use crate::play::Work;
use crate::play::draft::{Draft, Edit};
use crate::tutor::Facts;
use crate::ui::Context;
use crate::ui::layout::{cells, columns, rows};
use crate::ui::theme::{EXACT, MISPLACED};

/// Most games end within this many rows, so their tiles keep one size to the end.
const USUAL_ROWS: usize = 6;

/// The secret, the guesses with their pegs, and the row being typed.
pub struct GuessRows<'a> {
    pub rules: Rules,
    /// Empty if there is no secret to show.
    pub secret: Vec<Face>,
    pub clues: &'a [Clue],
    pub codes_left: Option<&'a [usize]>,
    pub input: Option<Input<'a>>,
    /// Rows still to come are sketched in spare space, up to this many in all.
    pub row_limit: usize,
    /// The rows that get a `!`.
    pub flagged: Vec<usize>,
    /// The rows that light up.
    pub lit: Vec<usize>,
    /// The row to mark and keep in view, where none is being typed.
    pub focus: Option<usize>,
    /// What a click on a played row does.
    pub pick_row: Option<fn(usize) -> Command>,
    pub notes: Facts,
}

/// The row being typed, and the command that plays it.
pub struct Input<'a> {
    pub row: usize,
    pub draft: &'a Draft,
    pub submit: Command,
}

impl<'a> GuessRows<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        Self {
            rules,
            secret: Vec::new(),
            clues,
            codes_left: None,
            input: None,
            row_limit: 0,
            flagged: Vec::new(),
            lit: Vec::new(),
            focus: None,
            pick_row: None,
            notes: Facts::default(),
        }
    }

    /// The least width at `scale`, and the width at which nothing is squeezed.
    pub fn widths(&self, scale: Scale) -> (u16, u16) {
        let length = self.rules.length();
        let pegs = Pegs::width(self.rules.length(), scale);
        let rest = self.label_width() + cells(length) * scale.pitch().width + self.count_width();
        (rest + if scale < Scale::Medium { 10 } else { pegs }, rest + pegs.max(12) + 2)
    }

    pub fn height(&self, scale: Scale) -> u16 {
        let rows = self.row_count().max(USUAL_ROWS) + usize::from(!self.secret.is_empty());
        cells(rows).saturating_mul(scale.pitch().height) - u16::from(scale == Scale::Small)
    }

    pub fn render(self, scale: Scale, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let pitch = scale.pitch();
        // The last row of small tiles needs no gap below it.
        let area = Rect { height: area.height + u16::from(scale == Scale::Small), ..area };
        let heading = if self.secret.is_empty() { 0 } else { pitch.height };
        let [top, list] = Layout::vertical([Length(heading), Fill(1)]).areas(area);
        let [_, tiles, pegs, count] = self.parts(top, scale);
        if heading > 0 && top.height == heading {
            for (&face, place) in self.secret.iter().zip(columns(tiles, pitch.width)) {
                Tile::new(face, scale, theme).render(place, buffer);
            }
            let labels = scale.middle(pegs.union(count));
            Line::styled("secret", theme.frame).render(labels, buffer);
            let left = if labels.width >= 18 { "codes left" } else { "codes" };
            Line::styled(self.codes_left.map_or("", |_| left), theme.frame)
                .right_aligned()
                .render(labels, buffer);
        }

        let room = usize::from(list.height / pitch.height);
        let lit = self.lit.first().copied();
        // A row that is lit comes into view as far as it can without pushing the draft out.
        context.drawn.scroll =
            context.drawn.scroll.fitted(self.row_count(), room, lit.or(Some(self.active_row())));
        let focus =
            if self.input.is_some() { self.active_row() } else { lit.unwrap_or(self.active_row()) };
        let shown = context.scroll(list, buffer, self.row_count(), pitch.height, Some(focus));
        for (row, place) in
            (shown.start..shown.end.max(self.row_limit)).zip(rows(list, pitch.height))
        {
            self.render_row(row, scale, place, buffer, context);
        }
    }

    fn render_row(
        &self,
        row: usize,
        scale: Scale,
        area: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        let theme = context.theme;
        let length = self.rules.length();
        let [label, tiles, pegs, count] = self.parts(area, scale);
        let input = self.input.as_ref().filter(|input| input.row == row);
        let (marker, style) = match input {
            _ if self.flagged.contains(&row) => ('!', theme.warning.bold()),
            _ if self.lit.contains(&row) => ('»', theme.accent.bold().reversed()),
            Some(_) => ('▸', theme.accent.bold()),
            None if self.focus == Some(row) => ('▸', theme.accent.bold()),
            None if row < self.clues.len() => (' ', Style::new()),
            None => (' ', theme.frame),
        };
        let number = format!("{marker}{:>1$}", row + 1, usize::from(self.label_width() - 2));
        Span::styled(number, style).render(scale.middle(label), buffer);

        let places = columns(tiles, scale.pitch().width);
        if let Some(input) = input {
            return self.render_input(input, scale, places, pegs.union(count), buffer, context);
        }
        let Some(clue) = self.clues.get(row) else {
            for place in places {
                Tile::new(Face::Later, scale, theme).render(place, buffer);
            }
            return;
        };
        for (slot, (&digit, place)) in clue.guess().digits().iter().zip(places).enumerate() {
            let tile = Tile::noted(digit, Some(slot), self.notes, scale, theme);
            Tile { is_dimmed: !self.lit.is_empty() && !self.lit.contains(&row), ..tile }
                .render(place, buffer);
        }
        Pegs { feedback: clue.feedback(), length, scale, theme }.render(pegs, buffer);
        if let Some(left) = self.codes_left.and_then(|counts| counts.get(row)) {
            Line::styled(left.to_string(), theme.frame)
                .right_aligned()
                .render(scale.middle(count), buffer);
        }
        if let Some(pick_row) = self.pick_row {
            context.button(area, pick_row(row));
        }
    }

    fn render_input(
        &self,
        input: &Input,
        scale: Scale,
        places: impl Iterator<Item = Rect>,
        beside: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        let theme = context.theme;
        let draft = input.draft;
        let (digits, peg_counts) = draft.slots().split_at(self.rules.length());
        for (slot, (digit, place)) in digits.iter().zip(places).enumerate() {
            let noted = |digit| Tile::noted(digit, Some(slot), self.notes, scale, theme);
            let tile = digit.map_or(Tile::new(Face::Empty, scale, theme), noted);
            Tile { is_active: slot == draft.cursor(), ..tile }.render(place, buffer);
            context.button(place, Work::Edit(Edit::Slot(slot)));
            if slot == draft.cursor() {
                context.drawn.cursor = Some(scale.centre(place));
            }
        }
        let pegs = [Span::styled(EXACT, theme.exact), Span::styled(MISPLACED, theme.misplaced)];
        let mut fields = columns(scale.middle(beside), 5);
        for (slot, ((count, peg), place)) in
            (digits.len()..).zip(peg_counts.iter().zip(pegs).zip(&mut fields))
        {
            let count = count.map_or('_', |count| char::from(b'0' + count));
            let mut field = Span::raw(format!(" {count} "));
            if slot == draft.cursor() {
                field = Span::styled(format!("[{count}]"), theme.accent.bold());
                context.drawn.cursor = Some((place.x + 1, place.y).into());
            }
            Line::from_iter([field, peg]).render(place, buffer);
            context.button(place, Work::Edit(Edit::Slot(slot)));
        }
        let buttons = [
            (" erase", Work::Edit(Edit::Erase).into(), digits.iter().any(Option::is_some)),
            (" Enter", input.submit, draft.code().is_some()),
        ];
        for ((label, command, is_shown), place) in
            buttons.into_iter().zip(columns(scale.middle(beside), 6))
        {
            if is_shown && peg_counts.is_empty() && context.state.wants_mouse() {
                Span::styled(label, theme.accent).render(place, buffer);
                context.button(place, command);
            }
        }
    }

    /// The number, the tiles, the pegs and the count of codes left.
    fn parts(&self, row: Rect, scale: Scale) -> [Rect; 4] {
        let tiles = cells(self.rules.length()) * scale.pitch().width;
        let gap = u16::from(row.width >= self.widths(scale).1);
        let widths = [
            Length(self.label_width()),
            Length(tiles),
            Length(gap),
            Fill(1),
            Length(self.count_width()),
        ];
        let [label, tiles, _, pegs, count] = Layout::horizontal(widths).areas(Rect { y: 0, ..row });
        [label, tiles, pegs, count].map(|part| Rect { y: row.y, ..part })
    }

    fn active_row(&self) -> usize {
        self.input.as_ref().map_or(self.clues.len().saturating_sub(1), |input| input.row)
    }

    fn row_count(&self) -> usize {
        self.clues.len().max(self.input.as_ref().map_or(0, |input| input.row + 1))
    }

    fn label_width(&self) -> u16 {
        // The rows to come are numbered too, and fewer than fifty are ever in view.
        cells((self.row_count() + 50).to_string().len()) + 2
    }

    fn count_width(&self) -> u16 {
        if self.codes_left.is_some() { cells(self.rules.length().max(4)) + 1 } else { 0 }
    }
}
