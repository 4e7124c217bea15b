//! Draws one row of the board: its number, its tiles and its pegs.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{GuessRows, RowContent, RowMark};
use crate::engine::Pattern;
use crate::play::BenchAction;
use crate::play::draft::{Draft, Edit};
use crate::ui::Context;
use crate::ui::layout::columns;
use crate::ui::theme::{EXACT, MISPLACED, Theme};
use crate::ui::widgets::badge::Badge;
use crate::ui::widgets::pegs::Pegs;
use crate::ui::widgets::tile::{Face, Scale, Tile};

impl GuessRows<'_> {
    pub(super) fn render_secret(
        &self,
        scale: Scale,
        area: Rect,
        buffer: &mut Buffer,
        theme: &Theme,
    ) {
        let [_, tiles, pegs, margin] = self.parts(area, scale);
        for (&face, place) in self.secret.iter().zip(columns(tiles, scale.pitch().width)) {
            let mut tile = Tile::new(face, scale, theme);
            if let (Face::Digit(digit), Some(beat)) = (face, &self.beat) {
                tile = Tile { badge: None, ..tile.during(beat, None, beat.lights_digit(digit)) };
            }
            tile.render(place, buffer);
        }
        Line::styled(&self.caption, theme.frame).render(scale.middle(pegs.union(margin)), buffer);
    }

    pub(super) fn render_row(
        &self,
        index: usize,
        scale: Scale,
        area: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        let theme = context.theme;
        let row = &self.rows[index];
        let [label, tiles, pegs, margin] = self.parts(area, scale);
        self.number(index, label.width, theme).render(scale.middle(label), buffer);
        row.margin.clone().right_aligned().render(scale.middle(margin), buffer);
        if let Some(command) = row.on_click {
            context.button(area, command);
        }
        let digits = match row.content {
            RowContent::Played(clue) => {
                let spacing = self.peg_spacing_at(scale);
                let mut line =
                    Pegs { feedback: clue.feedback(), length: self.length, spacing, theme }.line();
                if self.beat.as_ref().is_some_and(|beat| !beat.lights_row(index)) {
                    line = Line::styled(line.to_string(), theme.frame);
                }
                line.render(scale.middle(pegs), buffer);
                clue.guess().into()
            }
            RowContent::Unscored(pattern) => pattern,
            RowContent::Typed(draft) | RowContent::MaskedDraft(draft) => {
                self.render_counts(draft, scale.middle(pegs.union(margin)), buffer, context);
                draft.pattern()
            }
            RowContent::Hidden | RowContent::ToCome => Pattern::from_slots(vec![None; self.length]),
        };
        for (slot, (&digit, place)) in
            digits.slots().iter().zip(columns(tiles, scale.pitch().width)).enumerate()
        {
            let mut tile = self.tile(index, slot, digit, scale, theme);
            if let RowContent::Typed(draft) | RowContent::MaskedDraft(draft) = row.content {
                tile.is_active = slot == draft.cursor();
                context.button(place, BenchAction::Edit(Edit::Slot(slot)));
                if tile.is_active {
                    // The terminal's cursor would hide a digit, so it moves to the bracket.
                    let centre = scale.centre(place);
                    context.drawn.cursor =
                        Some(if digit.is_some() { (place.x, centre.y).into() } else { centre });
                }
            }
            tile.render(place, buffer);
        }
    }

    /// The row's number, after the sign of its mark.
    fn number(&self, index: usize, width: u16, theme: &Theme) -> Span<'static> {
        let row = &self.rows[index];
        let (sign, style) = match row.mark {
            RowMark::InDoubt => ('?', theme.warning.bold()),
            RowMark::Broken => ('✗', theme.warning.bold()),
            RowMark::Lit => ('»', theme.accent.bold()),
            RowMark::Active => ('▸', theme.accent.bold()),
            RowMark::None if matches!(row.content, RowContent::ToCome) => (' ', theme.frame),
            RowMark::None => (' ', Style::new()),
        };
        Span::styled(
            format!("{sign}{:>1$}", index + 1, usize::from(width.saturating_sub(2))),
            style,
        )
    }

    fn tile<'a>(
        &self,
        row: usize,
        slot: usize,
        digit: Option<u8>,
        scale: Scale,
        theme: &'a Theme,
    ) -> Tile<'a> {
        let content = self.rows[row].content;
        let digit = match (content, digit) {
            (RowContent::ToCome, _) => return Tile::new(Face::Later, scale, theme),
            (RowContent::Hidden, _) | (RowContent::MaskedDraft(_), Some(_)) => {
                return Tile::new(Face::Hidden, scale, theme);
            }
            (_, None) => return Tile::new(Face::Empty, scale, theme),
            (_, Some(digit)) => digit,
        };
        let tile = Tile::noted(digit, Some(slot), self.notes, scale, theme);
        let Some(beat) = &self.beat else { return tile };
        let RowContent::Played(clue) = content else {
            return tile.during(beat, Some(slot), beat.lights_digit(digit));
        };
        let is_about_it =
            beat.rows == [row] && beat.digits.contains(&digit) && beat.broken_row.is_none();
        let is_copied =
            is_about_it && beat.draft.is_some_and(|draft| draft.slots()[slot] == Some(digit));
        let tile = tile.during(beat, Some(slot), beat.lights_tile(row, clue.guess(), digit));
        Tile { badge: is_copied.then_some(Badge::Copied).or(tile.badge), ..tile }
    }

    /// The two counts of pegs, if the player is to give them.
    fn render_counts(&self, draft: &Draft, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let counts = &draft.slots()[self.length..];
        let pegs = [Span::styled(EXACT, theme.exact), Span::styled(MISPLACED, theme.misplaced)];
        for (slot, ((count, peg), place)) in
            (self.length..).zip(counts.iter().zip(pegs).zip(columns(area, 5)))
        {
            let count = count.map_or('_', |count| char::from(b'0' + count));
            let mut field = Span::raw(format!(" {count} "));
            if slot == draft.cursor() {
                field = Span::styled(format!("[{count}]"), theme.accent.bold());
                context.drawn.cursor = Some((place.x + 1, place.y).into());
            }
            Line::from_iter([field, peg]).render(place, buffer);
            context.button(place, BenchAction::Edit(Edit::Slot(slot)));
        }
    }
}
