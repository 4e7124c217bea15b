use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Challenge;
use crate::app::screens::challenge::Shared;
use crate::report::challenge;
use crate::ui::Context;
use crate::ui::layout::Chrome;
use crate::ui::widgets::messages::Tone;

impl<'a> StatefulWidget for &'a Challenge {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let advice = if context.state.wants_mouse() {
            "Copied, if your terminal allows it. If not, press s and select the text. It is also printed when you quit."
        } else {
            "Copied, if your terminal allows it. If not, select the text with the mouse. It is also printed when you quit."
        };
        let chrome = Chrome {
            messages: vec![Tone::Plain.say(advice)],
            ..Chrome::titled("Challenge a friend")
        };
        let body = chrome.around(area, buffer, context);
        let lines = context.theme.paragraph(&shared_text(&self.shared), body.width);
        super::render_page(lines, body, buffer, context);
    }
}

pub fn shared_text(shared: &Shared) -> String {
    match shared {
        Shared::Game(playthrough) => challenge::game(playthrough),
        Shared::Puzzle(puzzle) => challenge::puzzle(puzzle),
    }
}
