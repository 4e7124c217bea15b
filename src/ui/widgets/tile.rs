use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};

use super::badge::{Badge, Finding};
use crate::tutor::{Beat, Facts};
use crate::ui::theme::{Paint, Theme};

/// How large the tiles and pegs are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// Rows touch, so a line under each tile keeps it apart from the next.
    Compact,
    Small,
    Large,
}

impl Scale {
    /// The scales that the terminal can draw, the largest first.
    pub fn all(theme: &Theme) -> impl Iterator<Item = Self> {
        [Self::Large, Self::Small, Self::Compact].into_iter().skip((!theme.has_blocks).into())
    }

    /// The cells that a tile takes, with the gaps to its right and below it.
    pub fn pitch(self) -> Size {
        match self {
            Self::Compact => Size::new(4, 1),
            Self::Small => Size::new(4, 2),
            Self::Large => Size::new(7, 3),
        }
    }

    /// The row of `area` that is level with the digits of the tiles in it.
    pub fn middle(self, area: Rect) -> Rect {
        Rect { y: area.y + u16::from(self == Self::Large), height: 1, ..area }
    }

    pub fn centre(self, area: Rect) -> Position {
        Position::new(area.x + self.tile_width() / 2, self.middle(area).y)
    }

    fn tile_width(self) -> u16 {
        self.pitch().width - if self < Self::Large { 1 } else { 2 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Digit(u8),
    /// A digit that the notes have out.
    Out(u8),
    Hidden,
    /// Seen edge on, as it turns over.
    Turning,
    Empty,
    /// A slot of a row that is still to come.
    Later,
}

/// How a tile stands to the step that is being shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Light {
    /// There is no step.
    Even,
    Lit,
    /// It loses its fill, so that the lit tiles stand out whatever their colour, and without any.
    Dim,
}

#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub face: Face,
    pub scale: Scale,
    /// It stands outside the tile.
    pub badge: Option<Badge>,
    pub light: Light,
    pub is_active: bool,
    /// Whether a small tile leaves half a cell free on each side, to stand without a gap.
    pub is_slim: bool,
    pub theme: &'a Theme,
}

impl<'a> Tile<'a> {
    pub fn new(face: Face, scale: Scale, theme: &'a Theme) -> Self {
        Self {
            face,
            scale,
            badge: None,
            light: Light::Even,
            is_active: false,
            is_slim: false,
            theme,
        }
    }

    /// The tile of `digit` in `slot`, showing whether the notes have it out, in or placed there.
    pub fn noted(
        digit: u8,
        slot: Option<usize>,
        notes: Facts,
        scale: Scale,
        theme: &'a Theme,
    ) -> Self {
        match Finding::among(notes, digit, slot) {
            Some(Finding::Out) => Self::new(Face::Out(digit), scale, theme),
            finding => Self {
                badge: finding.map(Badge::Known),
                ..Self::new(Face::Digit(digit), scale, theme)
            },
        }
    }

    /// The same tile while a `beat` is shown, with what that finds or supposes of it.
    pub fn during(self, beat: &Beat, slot: Option<usize>, is_lit: bool) -> Self {
        let (Face::Digit(digit) | Face::Out(digit)) = self.face else { return self };
        let supposed = Finding::among(beat.supposed, digit, slot).map(Badge::Supposed);
        let found = Finding::among(beat.finds, digit, slot).map(Badge::Known);
        let light = if is_lit { Light::Lit } else { Light::Dim };
        Self { badge: supposed.or(self.badge).or(found), light, ..self }
    }

    /// The tile's row of text, with brackets if it is the active one.
    fn label(self, symbol: char, width: usize) -> String {
        let [left, right] = if self.is_active { ['[', ']'] } else { [' ', ' '] };
        format!("{left}{symbol:^0$}{right}", width - 2)
    }

    /// Small tiles have a free line below them, and large ones give up their lower rim. Others have
    /// room only to their right.
    fn render_badge(self, area: Rect, buffer: &mut Buffer) {
        let Some(badge) = self.badge else { return };
        let width = self.scale.tile_width();
        let place = match self.scale {
            Scale::Compact => Rect::new(area.x + width, area.y, 1, 1),
            Scale::Small | Scale::Large => {
                Rect::new(area.x, self.scale.middle(area).y + 1, width, 1)
            }
        };
        let place = place.intersection(buffer.area);
        Clear.render(place, buffer);
        Line::from(badge.span(self.scale, self.theme)).centered().render(place, buffer);
    }

    fn filled(self, symbol: char, Paint { face, edge }: Paint) -> Text<'static> {
        let width = usize::from(self.scale.tile_width());
        let rim = |block: &str| Span::styled(block.repeat(width), edge);
        let label = self.label(symbol, width);
        match self.scale {
            Scale::Compact => Span::styled(label, face.underlined()).into(),
            Scale::Small if self.is_slim => Line::from_iter([
                Span::styled("▐", edge),
                Span::styled(symbol.to_string(), face),
                Span::styled("▌", edge),
            ])
            .into(),
            Scale::Small => Span::styled(label, face).into(),
            Scale::Large => Text::from_iter([rim("▄"), Span::styled(label, face), rim("▀")]),
        }
    }

    fn outlined(self, symbol: Span<'static>) -> Text<'static> {
        let style = if self.is_active { self.theme.accent.bold() } else { self.theme.frame };
        let inside = usize::from(self.scale.tile_width() - 2);
        let row = |left, middle: Span<'static>, right| {
            let padding = Span::raw(" ".repeat((inside - middle.width()) / 2));
            Line::from_iter([Span::raw(left), padding.clone(), middle, padding, Span::raw(right)])
        };
        let [top_left, top_right, bottom_left, bottom_right, across, side] = if self.is_active {
            ["┏", "┓", "┗", "┛", "━", "┃"]
        } else {
            ["╭", "╮", "╰", "╯", "─", "│"]
        };
        let rim = |left, right| row(left, across.repeat(inside).into(), right);
        let top = rim(top_left, top_right);
        let bottom = rim(bottom_left, bottom_right);
        let lines = match self.scale {
            Scale::Compact | Scale::Small if self.is_active => vec![row("[", symbol, "]")],
            Scale::Compact | Scale::Small => vec![row(" ", symbol, " ")],
            Scale::Large => vec![top, row(side, symbol, side), bottom],
        };
        lines.into_iter().map(|line| line.style(style)).collect()
    }
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let symbol = |digit| theme.text.alphabet.piece(digit);
        let text = match self.face {
            Face::Digit(digit) if self.light == Light::Dim => {
                self.outlined(symbol(digit).to_string().into())
            }
            Face::Digit(digit) => self.filled(symbol(digit), theme.tiles[usize::from(digit)]),
            Face::Hidden => self.filled('?', theme.hidden),
            Face::Out(digit) => {
                let style =
                    if self.light == Light::Lit { Style::reset().bold() } else { Style::new() };
                self.outlined(Span::styled(symbol(digit).to_string(), style.crossed_out()))
            }
            Face::Empty => self.outlined(if self.scale < Scale::Large { "_" } else { " " }.into()),
            Face::Turning | Face::Later => {
                let Position { x, y } = self.scale.centre(area);
                let symbol = if self.face == Face::Later { "·" } else { "█" };
                return Span::styled(symbol, theme.frame).render(Rect::new(x, y, 1, 1), buffer);
            }
        };
        text.render(area, buffer);
        self.render_badge(area, buffer);
    }
}
