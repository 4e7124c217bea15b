use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{Binding, FooterPriority, State};
use crate::ui::Context;
use crate::ui::layout::{ROOMY, WIDEST_TEXT, cells};

const GAP: u16 = 2;
/// A newcomer can take in this many at a glance. The help has the rest.
const MOST_KEYS: usize = 8;
/// Where the keys that are always needed are many, so many others may still join them.
const FEWEST_OPTIONAL_KEYS: usize = 2;

/// The keys that do something now, as many as fit. Each is a button.
pub struct Footer {
    /// With their places, measured from the footer's corner.
    items: Vec<(Rect, Binding)>,
}

impl Footer {
    /// Draws the footer at the foot of `area`, and gives what is left above it.
    pub fn below(area: Rect, buffer: &mut Buffer, context: &mut Context) -> Rect {
        let footer = Self::new(context.state, area);
        let [rest, bottom] = Layout::vertical([Fill(1), Length(footer.height())]).areas(area);
        footer.render(bottom, buffer, context);
        rest
    }

    fn new(state: &State, Rect { width, height, .. }: Rect) -> Self {
        let is_roomy = height >= ROOMY;
        let most_rows = 1 + u16::from(is_roomy && width < WIDEST_TEXT);
        let least_needed =
            if is_roomy { FooterPriority::UnlessCramped } else { FooterPriority::Always };
        let mut bindings =
            state.offers().filter(|binding| binding.shown != FooterPriority::Never).collect_vec();
        let needed =
            bindings.iter().filter(|binding| binding.shown <= least_needed).cloned().collect_vec();
        let most_rows =
            places(&needed, width).last().map_or(1, |place| place.bottom()).max(most_rows);
        let most_keys = MOST_KEYS.max(needed.len() + FEWEST_OPTIONAL_KEYS);
        while (bindings.len() > most_keys
            || places(&bindings, width).iter().any(|place| place.y >= most_rows))
            && let Some(least_needed) = bindings.iter().position_max_by_key(|binding| binding.shown)
        {
            bindings.remove(least_needed);
        }
        Self { items: places(&bindings, width).into_iter().zip(bindings).collect() }
    }

    fn height(&self) -> u16 {
        self.items.last().map_or(1, |(place, _)| place.bottom())
    }

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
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
