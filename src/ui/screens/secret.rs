use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::SecretScreen;
use crate::app::screens::secret::Command;
use crate::play::BenchAction;

use crate::ui::Context;
use crate::ui::message::Tone;
use crate::ui::widgets::guess_rows::{Content, GuessRows, Margin};
use crate::ui::widgets::messages::Reading;
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::surround::Surround;

impl<'a> StatefulWidget for &'a SecretScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (status, row, messages) = match self.ready {
            None => {
                let task =
                    Tone::Strong.say("Type a code for your friend to find. It stays hidden.");
                (
                    "Your code",
                    Content::Unseen(&self.draft),
                    vec![task.offering(BenchAction::Submit, "done")],
                )
            }
            Some(_) => {
                let ready = Tone::Success.say("Your code is set.");
                let ready = ready
                    .offering(Command::HandOver, "hand the keyboard over")
                    .offering(Command::Share, "send it as a challenge");
                ("Ready", Content::Hidden, vec![ready])
            }
        };
        let body =
            Surround { titles: super::rule_titles(self.rules, context), status: status.to_owned() }
                .around(area, buffer, context);
        let mut board = GuessRows::new(self.rules.length(), &[]);
        board.margin = Margin::for_typing("", self.rules.length());
        board.rows.push(row.into());
        let keypad = (!matches!(row, Content::Hidden)).then(|| NotesGrid::keypad(self.rules));
        Stage { board, rival: None, keypad, text: &|_| messages.clone(), reading: Reading::Glance }
            .render(body, buffer, context);
    }
}
