use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{Binding, Command, Shown, State};
use crate::play::BenchAction;
use crate::play::draft::Edit;
use crate::ui::Context;
use crate::ui::layout::cells;

const GAP: u16 = 2;
/// A newcomer can take in this many at a glance. The help has the rest.
const MOST_KEYS: usize = 6;

/// The keys that do something now, as many as fit. Each is a button.
pub struct Footer {
    /// With their places, measured from the footer's corner.
    items: Vec<(Rect, Binding)>,
}

impl Footer {
    pub fn new(state: &State, width: u16, most_rows: u16) -> Self {
        // Once the row is full, a digit would be refused, and its place goes to the next key.
        let is_row_full = state.page.screen.bench().is_some_and(|bench| bench.draft.is_full());
        let types_digits = |binding: &Binding| {
            binding
                .commands()
                .any(|command| matches!(command, Command::Bench(BenchAction::Edit(Edit::Digit(_)))))
        };
        let is_needed = |binding: &Binding| {
            binding.shown != Shown::Never && !(is_row_full && types_digits(binding))
        };
        let mut bindings = state.offers().filter(is_needed).collect_vec();
        while (bindings.len() > MOST_KEYS
            || places(&bindings, width).iter().any(|place| place.y >= most_rows))
            && let Some(least_needed) = bindings.iter().position_max_by_key(|binding| binding.shown)
        {
            bindings.remove(least_needed);
        }
        Self { items: places(&bindings, width).into_iter().zip(bindings).collect() }
    }

    pub fn height(&self) -> u16 {
        self.items.last().map_or(1, |(place, _)| place.bottom())
    }

    pub fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        for (place, binding) in self.items {
            let place =
                Rect { x: area.x + place.x, y: area.y + place.y, ..place }.intersection(area);
            let keys = Span::styled(binding.key_names(), context.theme.accent.bold());
            Line::from_iter([keys, " ".into(), binding.label.into()]).render(place, buffer);
            if let [(first_key, first), (_, second)] = binding.keys[..] {
                context.button(place, second);
                context.button(
                    Rect { width: cells(first_key.to_string().chars().count()), ..place },
                    first,
                );
            } else if let [(_, command)] = binding.keys[..] {
                context.button(place, command);
            }
        }
    }
}

/// Lays the bindings out from left to right, and starts a new row where one is full.
fn places(bindings: &[Binding], width: u16) -> Vec<Rect> {
    let mut places: Vec<Rect> = Vec::new();
    for binding in bindings {
        let item = cells(binding.key_names().chars().count() + 1 + binding.label.len());
        places.push(match places.last() {
            None => Rect::new(0, 0, item, 1),
            Some(last) if last.right() + GAP + item > width => Rect::new(0, last.y + 1, item, 1),
            Some(last) => Rect::new(last.right() + GAP, last.y, item, 1),
        });
    }
    places
}
