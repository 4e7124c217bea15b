use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::tile::Scale;
use crate::engine::Feedback;
use crate::ui::layout::{cells, columns};
use crate::ui::theme::{EXACT, MISPLACED, Theme};

/// The exact peg and the misplaced one.
const MEDIUM: [&str; 2] = ["▗▄▄▖\n████\n▝▀▀▘", "▗▄▄▖\n█  █\n▝▀▀▘"];
const LARGE: [&str; 2] = ["\n▄███▄\n█████\n ▀▀▀", "\n▄▀▀▀▄\n█   █\n ▀▀▀"];

/// The pegs of a guess. The exact ones come first, so their order tells nothing of position.
pub struct Pegs<'a> {
    pub feedback: Feedback,
    pub length: usize,
    pub scale: Scale,
    pub theme: &'a Theme,
}

impl Pegs<'_> {
    /// The width of `length` pegs. The smallest scales make do with less, down to a cell each.
    pub fn width(length: usize, scale: Scale) -> u16 {
        cells(length)
            * match scale {
                Scale::Compact | Scale::Small => 3,
                Scale::Medium => 5,
                Scale::Large => 6,
            }
    }
}

impl Widget for Pegs<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { feedback, length, scale, theme } = self;
        let pitch = (area.width.min(Self::width(length, scale)) / cells(length)).max(1);
        for (index, place) in (0..).zip(columns(area, pitch)).take(length) {
            let (kind, symbol, style) = match index {
                _ if index < feedback.exact() => (0, EXACT, theme.exact),
                _ if index < feedback.correct() => (1, MISPLACED, theme.misplaced),
                _ => {
                    let hole =
                        Rect { x: place.x + (pitch - 1) / 2, width: 1, ..scale.middle(place) };
                    Span::styled("·", theme.frame).render(hole, buffer);
                    continue;
                }
            };
            let chip = |symbol| Span::styled(symbol, style.reversed());
            let peg = match scale {
                Scale::Large => Text::from(LARGE[kind]),
                Scale::Medium => Text::from(MEDIUM[kind]),
                Scale::Small if pitch == 3 && theme.has_blocks => {
                    Line::from_iter(["▐".into(), chip(symbol), "▌".into()]).into()
                }
                Scale::Compact | Scale::Small => format!("{symbol:^0$}", pitch.into()).into(),
            };
            peg.style(style).render(place, buffer);
        }
    }
}
