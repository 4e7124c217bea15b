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
use crate::ui::widgets::notes_grid::NotesGrid;

impl<'a> StatefulWidget for &'a SecretScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (status, row, message) = if self.ready.is_some() {
            let ready = Tone::Success
                .say("Your code is set.")
                .offering(Command::HandOver, "hand the keyboard over")
                .offering(Command::Share, "send it as a challenge");
            ("Ready", RowContent::Hidden, ready)
        } else {
            let task = Tone::Strong.say("Type a code for your friend to find. It stays hidden.");
            let task = task.offering(BenchAction::Submit, "done");
            ("Your code", RowContent::MaskedDraft(&self.draft), task)
        };
        let heading = super::heading(self.rules, status.into(), context);
        let mut board = GuessRows::new(self.rules.length(), &[]);
        board.margin = SideColumn::beside_a_draft("", self.rules.length());
        board.rows.push(row.into());
        let keypad = self.ready.is_none().then(|| NotesGrid::keypad(self.rules));
        BoardLayout::work(heading, board, keypad, &|_| vec![message.clone()])
            .render(area, buffer, context);
    }
}
