use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Challenge;
use crate::app::screens::challenge::Shared;
use crate::report::challenge;
use crate::ui::Context;
use crate::ui::layout::Surround;
use crate::ui::widgets::messages::Tone;

impl<'a> StatefulWidget for &'a Challenge {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let advice = if !self.is_copied() {
            "Working out your skill…"
        } else if context.state.wants_mouse() {
            "Copied, if your terminal allows it. If not, press s and select the text. It is also \
             printed when you quit."
        } else {
            "Copied, if your terminal allows it. If not, select the text with the mouse. It is \
             also printed when you quit."
        };
        let surround = Surround {
            messages: vec![Tone::Plain.say(advice)],
            ..Surround::titled("Challenge a friend")
        };
        let body = surround.around(area, buffer, context);
        let lines = context.theme.paragraph(&text_within(&self.shared(), body.width), body.width);
        context.page(lines, body, buffer);
    }
}

pub fn shared_text(shared: &Shared) -> String {
    text_within(shared, u16::MAX)
}

fn text_within(shared: &Shared, width: u16) -> String {
    match shared {
        Shared::Game(playthrough, skill) => challenge::game(playthrough, *skill),
        Shared::Puzzle(puzzle) => challenge::puzzle(puzzle, width.into()),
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
            Effect::Copy(shared) => Some(super::shared_text(shared)),
            _ => None,
        });
        let text = "Mastermind: 4 digits, no duplicates, 10 attempts\nFound in 2 guesses, skill \
                    100%\nmastermind --game 5TXV1AW2GV\n●○··\n●●●●";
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
