use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::pegs::Pegs;
use super::tile::{Face, Scale, Tile};
use crate::app::Command;
use crate::engine::{Clue, Code, Rules};
use crate::play::draft::{Draft, Edit};
use crate::play::{BenchAction, Fit, RowCheck};
use crate::tutor::Facts;
use crate::ui::Context;
use crate::ui::layout::{cells, columns, rows};
use crate::ui::theme::{EXACT, MISPLACED, Theme};

/// Most games end within this many rows, so their tiles keep one size to the end.
const USUAL_ROWS: usize = 6;

/// The secret, the guesses with their pegs, and the row being typed.
pub struct GuessRows<'a> {
    pub rules: Rules,
    /// Empty if there is no secret to show.
    pub secret: Vec<Face>,
    pub clues: Cow<'a, [Clue]>,
    /// A code that stands under the clues, with no pegs.
    pub answer: Option<Code>,
    pub codes_left: Option<&'a [usize]>,
    pub input: Option<Input<'a>>,
    /// Rows still to come are sketched in spare space, up to this many in all.
    pub row_limit: usize,
    /// What each row says of the draft. It takes the place of the codes left.
    pub checks: Vec<RowCheck>,
    /// The rows that are in doubt, which get a `?`.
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
            clues: clues.into(),
            answer: None,
            codes_left: None,
            input: None,
            row_limit: 0,
            checks: Vec::new(),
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
        let rows = cells(self.row_count().max(USUAL_ROWS)).saturating_mul(scale.pitch().height);
        rows.saturating_add(self.heading_height(scale)) - u16::from(scale == Scale::Small)
    }

    pub fn render(self, scale: Scale, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let pitch = scale.pitch();
        // The last row of small tiles needs no gap below it.
        let area = Rect { height: area.height + u16::from(scale == Scale::Small), ..area };
        let heading = self.heading_height(scale);
        let [top, list] = Layout::vertical([Length(heading), Fill(1)]).areas(area);
        if heading > 0 && top.height == heading {
            self.render_heading(scale, top, buffer, theme);
        }

        // The first row that is lit comes into view, as far as it can without pushing the draft out.
        let mut foci = vec![self.lit.first().copied().unwrap_or(self.active_row())];
        foci.extend(self.input.as_ref().map(|input| input.row));
        let shown = context.scroll(list, buffer, self.row_count(), pitch.height, &foci);
        for (row, place) in
            (shown.start..shown.end.max(self.row_limit)).zip(rows(list, pitch.height))
        {
            self.render_row(row, scale, place, buffer, context);
        }
    }

    /// The secret, and the title of the last column.
    fn render_heading(&self, scale: Scale, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let [_, tiles, pegs, count] = self.parts(area, scale);
        for (&face, place) in self.secret.iter().zip(columns(tiles, scale.pitch().width)) {
            Tile::new(face, scale, theme).render(place, buffer);
        }
        let labels = pegs.union(count);
        let labels = if self.secret.is_empty() {
            Rect { height: 1, ..labels }
        } else {
            scale.middle(labels)
        };
        let is_wide = labels.width >= 20;
        let title = match (self.checks.is_empty(), self.codes_left) {
            (false, _) if is_wide || self.secret.is_empty() => "would earn",
            (false, _) => "check",
            (true, Some(_)) if is_wide => "codes left",
            (true, Some(_)) => "codes",
            (true, None) => "",
        };
        Line::styled(title, theme.frame).right_aligned().render(labels, buffer);
        if !self.secret.is_empty() {
            Line::styled("← secret", theme.frame).render(labels, buffer);
        }
    }

    /// Without a secret, a row that is typed in still needs a line for the title of the check.
    fn heading_height(&self, scale: Scale) -> u16 {
        if self.secret.is_empty() {
            (self.input.is_some() || !self.checks.is_empty()).into()
        } else {
            scale.pitch().height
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
            _ if self.checks.get(row).is_some_and(|check| check.fit == Fit::Broken) => {
                ('!', theme.warning.bold())
            }
            _ if self.flagged.contains(&row) => ('?', theme.warning.bold()),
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
        let clue = self.clues.get(row);
        let Some(code) = clue.map(|clue| clue.guess()).or(self.answer) else {
            for place in places {
                Tile::new(Face::Later, scale, theme).render(place, buffer);
            }
            return;
        };
        for (slot, (&digit, place)) in code.digits().iter().zip(places).enumerate() {
            Tile::noted(digit, Some(slot), self.notes, scale, theme).render(place, buffer);
        }
        let Some(clue) = clue else {
            return Line::styled("← yours", theme.frame).render(scale.middle(pegs), buffer);
        };
        Pegs { feedback: clue.feedback(), length, scale, theme }.render(pegs, buffer);
        if let Some(&check) = self.checks.get(row) {
            check_line(check, length, theme).render(scale.middle(count), buffer);
        } else if let Some(left) = self.codes_left.and_then(|counts| counts.get(row)) {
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
            context.button(place, BenchAction::Edit(Edit::Slot(slot)));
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
            context.button(place, BenchAction::Edit(Edit::Slot(slot)));
        }
        let buttons = [
            (" erase", BenchAction::Edit(Edit::Erase).into(), digits.iter().any(Option::is_some)),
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
        let shown = self.clues.len() + usize::from(self.answer.is_some());
        shown.max(self.input.as_ref().map_or(0, |input| input.row + 1))
    }

    fn label_width(&self) -> u16 {
        // The rows to come are numbered too, and fewer than fifty are ever in view.
        cells((self.row_count() + 50).to_string().len()) + 2
    }

    /// The last column has room for the check while there is a draft, and else for the count.
    fn count_width(&self) -> u16 {
        if self.codes_left.is_some() || self.input.is_some() || !self.checks.is_empty() {
            cells(self.rules.length()) + 3
        } else {
            0
        }
    }
}

/// The pegs that a row would earn, and a sign for whether those are its own.
fn check_line(
    RowCheck { would_earn, fit }: RowCheck,
    length: usize,
    theme: &Theme,
) -> Line<'static> {
    let sign = match fit {
        Fit::Fits => Span::styled(" ✓", theme.exact),
        Fit::Open => Span::raw("  "),
        Fit::Broken => Span::styled(" ✗", theme.warning.bold()),
    };
    let pegs = [
        Span::styled(EXACT.repeat(would_earn.exact().into()), theme.exact),
        Span::styled(MISPLACED.repeat(would_earn.misplaced().into()), theme.misplaced),
        Span::styled("·".repeat(length - usize::from(would_earn.correct())), theme.frame),
    ];
    pegs.into_iter().chain([sign]).collect::<Line>().right_aligned()
}
