use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Challenge;
use crate::app::screens::challenge::Command;
use crate::ui::layout::{WIDEST_TEXT, cells};
use crate::ui::message::Tone;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::surround::Surround;
use crate::ui::{Context, shared_text};

const COPIED: &str = "Copied, if your terminal allows it. It is also printed when you quit.";

impl<'a> StatefulWidget for &'a Challenge {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let advice = if !self.is_copied() {
            Tone::Plain.say("Rating this game…")
        } else if context.state.wants_mouse() {
            Tone::Plain.say(COPIED).offering(Command::Select, "select the text")
        } else {
            Tone::Plain.say(format!("{COPIED} You can select it with the mouse."))
        };
        let body = Surround::titled("Challenge a friend").around(area, buffer, context);
        let body = Messages::below(vec![advice], body, buffer, context)
            .centered_horizontally(Max(WIDEST_TEXT));
        let lines = context.theme.paragraph(&shared_text(&self.shared(), body.width), body.width);
        let page = body.centered_vertically(Max(cells(lines.len())));
        context.page(lines, page, buffer);
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Effect;
    use crate::testing::Player;

    #[test]
    fn the_copied_text_has_the_pegs_and_the_id_and_no_digit_of_the_game() {
        let player = Player::at_board("7582").press("4567 Enter c 7582 Enter c");
        let copies = player.effects.iter().filter_map(|effect| match effect {
            Effect::Copy(shared) => Some(super::shared_text(shared, u16::MAX)),
            _ => None,
        });
        let text = "Mastermind: 4 digits, no duplicates, 10 attempts\nFound in 2 guesses, rating \
                    5.2\nmastermind --game 5TXV1AW2GV\n●○··\n●●●●";
        assert_eq!(copies.collect::<Vec<_>>(), [text]);
    }

    #[test]
    fn a_command_that_is_too_long_for_the_screen_is_continued_as_a_shell_reads_it() {
        let screen = Player::at_the_lock().press("042 Enter c").text();
        let command = screen.replace("\\\n ", "");
        let whole = "mastermind puzzle --symbols 10 --no-duplicates 682=1,0 614=0,1 206=0,2 \
                     738=0,0 780=0,1";
        assert!(command.contains(whole), "{screen}");
    }
}
