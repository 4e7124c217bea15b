use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::menu::MARKER_WIDTH;
use crate::ui::layout::{ROOMY, cells};
use crate::ui::message::{Message, Tone};
use crate::ui::{Context, notices};

/// What to do when a screen's messages do not all fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overflow {
    /// Leave out the first ones, as the last is the most urgent.
    DropFirst,
    /// Let the player scroll. The first ones are left out only to make room for a notice.
    Scroll,
}

/// A screen's own messages, and then those that any screen shows.
pub struct Messages {
    paragraphs: Vec<Vec<Line<'static>>>,
    /// The paragraphs from this index on are never left out.
    first_needed: usize,
    /// The index of the screen's own last message.
    last_own: usize,
    overflow: Overflow,
}

impl Messages {
    pub fn new(own: Vec<Message>, overflow: Overflow, width: u16, context: &Context) -> Self {
        let state = context.state;
        let warnings = state.warnings.all();
        let last_own = own.len().saturating_sub(1);
        let mut all = own;
        all.extend(
            warnings.iter().map(|warning| Tone::Caution.say(notices::warning_text(warning))),
        );
        all.extend(state.shows_thinking().then(|| Tone::Quiet.say("Thinking…")));
        all.extend(state.notice.as_ref().map(|notice| notices::message(notice, state)));
        if let Some(prompt) = state.prompt {
            all = Vec::from_iter(
                state
                    .notice
                    .as_ref()
                    .map(|_| Tone::Caution.say("Answer with one of the keys below.")),
            );
            all.push(Tone::Warning.say(notices::question(prompt, state)));
        }
        let first_needed = match overflow {
            Overflow::Scroll if state.notice.is_none() => 0,
            // A warning must not push out the screen's own last message.
            _ if !warnings.is_empty() && state.prompt.is_none() => last_own,
            _ => all.len().saturating_sub(1),
        };
        let paragraphs =
            all.iter().map(|message| message.lines(width, state, context.theme)).collect();
        Self { paragraphs, first_needed, last_own: last_own.min(first_needed), overflow }
    }

    /// Draws messages at the foot of a `body`, in line with the labels of a menu, and gives the rest.
    pub fn below(
        own: Vec<Message>,
        body: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) -> Rect {
        let gap = u16::from(body.height >= ROOMY);
        let messages = Self::new(own, Overflow::DropFirst, body.width - MARKER_WIDTH, context);
        let height = messages.needed_height().max(2 + gap).min(body.height - 2);
        let [_, rest, _, foot] =
            Layout::vertical([Length(gap), Fill(1), Length(gap), Length(height)]).areas(body);
        let [_, foot] = Layout::horizontal([Length(MARKER_WIDTH), Fill(1)]).areas(foot);
        messages.render(foot, buffer, context);
        rest
    }

    /// The lines that a layout should make room for.
    pub fn needed_height(&self) -> u16 {
        let first = if self.overflow == Overflow::Scroll { 0 } else { self.first_needed };
        cells(self.paragraphs[first..].iter().map(Vec::len).sum())
    }

    /// The lines that keep the screen's own last message in view beside any notice.
    pub fn height_from_the_last_own(&self) -> u16 {
        cells(self.paragraphs[self.last_own..].iter().map(Vec::len).sum())
    }

    /// The lines that show all of them, with gaps in between.
    pub fn full_height(&self) -> u16 {
        cells(self.paragraphs.iter().map(|lines| lines.len() + 1).sum()).saturating_sub(1)
    }

    pub fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let fits = |lines: &Vec<Line>| lines.len() <= area.height.into();
        let with_gaps = self.paragraphs.join(&Line::default());
        let without_gaps = (0..=self.first_needed).map(|first| self.paragraphs[first..].concat());
        if let Some(lines) = [with_gaps].into_iter().chain(without_gaps).find(fits) {
            return Text::from(lines).render(area, buffer);
        }
        context.page(self.paragraphs[self.first_needed..].concat(), area, buffer);
        context.is_scroll_taken = true;
    }
}
