use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::SecretScreen;
use crate::app::screens::secret::Command;
use crate::play::BenchAction;
use crate::ui::Context;
use crate::ui::message::Tone;
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::guess_rows::{GuessRows, RowContent, SideColumn};
use crate::ui::widgets::header_and_footer::HeaderAndFooter;
use crate::ui::widgets::messages::Overflow;
use crate::ui::widgets::notes_grid::NotesGrid;

impl<'a> StatefulWidget for &'a SecretScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (status, row, messages) = match self.ready {
            None => {
                let task =
                    Tone::Strong.say("Type a code for your friend to find. It stays hidden.");
                (
                    "Your code",
                    RowContent::MaskedDraft(&self.draft),
                    vec![task.offering(BenchAction::Submit, "done")],
                )
            }
            Some(_) => {
                let ready = Tone::Success.say("Your code is set.");
                let ready = ready
                    .offering(Command::HandOver, "hand the keyboard over")
                    .offering(Command::Share, "send it as a challenge");
                ("Ready", RowContent::Hidden, vec![ready])
            }
        };
        let body = HeaderAndFooter {
            titles: super::rule_titles(self.rules, context),
            status: status.to_owned(),
        }
        .around(area, buffer, context);
        let mut board = GuessRows::new(self.rules.length(), &[]);
        board.margin = SideColumn::beside_a_draft("", self.rules.length());
        board.rows.push(row.into());
        let keypad = (!matches!(row, RowContent::Hidden)).then(|| NotesGrid::keypad(self.rules));
        BoardLayout {
            board,
            rival: None,
            keypad,
            text: &|_| messages.clone(),
            overflow: Overflow::DropFirst,
        }
        .render(body, buffer, context);
    }
}
