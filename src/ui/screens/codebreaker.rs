use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::codebreaker::Command;
use crate::play::codebreaker::Phase;
use crate::play::{BenchAction, Codebreaker};
use crate::ui::Context;
use crate::ui::message::{Message, Tone};
use crate::ui::theme::{PEGS, Theme};
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::guess_rows::{GuessRows, RowContent, RowMark, SideColumn};
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::widgets::tile::Face;
use crate::wording::codebreaker::{CONTRADICTED, ending};

impl<'a> StatefulWidget for &'a Codebreaker {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let status = match self.phase {
            Phase::Found(_) => format!("Found in {}", self.clues.len()),
            Phase::Contradicted(_) | Phase::Told(_) => "No code fits".to_owned(),
            Phase::Thinking | Phase::Proposing(_) => format!("My guess {}", self.row + 1),
        };
        let heading = super::heading(self.rules, status, context);
        let keypad = self.secret().is_none().then(|| NotesGrid::keypad(self.rules));
        let text = |_| Vec::from_iter(summary(self));
        BoardLayout::work(heading, rows(self, context.theme), keypad, &text)
            .render(area, buffer, context);
    }
}

fn rows<'a>(game: &'a Codebreaker, theme: &Theme) -> GuessRows<'a> {
    let length = game.rules.length();
    let mut board = GuessRows::new(length, &game.clues);
    board.caption = "← your code".into();
    board.margin = SideColumn::beside_a_draft("codes left", length);
    board.count_in_the_margin(&game.codes_left, theme);
    let in_doubt = match game.phase {
        Phase::Told(code) => code.broken_clues(&game.clues).collect(),
        Phase::Contradicted(ref rows) => rows.clone(),
        Phase::Thinking | Phase::Proposing(_) | Phase::Found(_) => Vec::new(),
    };
    for row in in_doubt {
        board.rows[row].mark = RowMark::InDoubt;
    }
    if let Some(secret) = game.secret() {
        board.show_secret(secret);
    } else {
        board.secret = vec![Face::Hidden; length];
        for (index, row) in board.rows.iter_mut().enumerate() {
            row.on_click = Some(Command::Correct(index).into());
        }
        let replaced = game.row..board.rows.len().min(game.row + 1);
        board.rows.splice(replaced, [RowContent::Typed(&game.draft).into()]);
    }
    board.show_rows_to_come(game.rules.attempts());
    board
}

/// Where the game stands, and what the player is to do.
fn summary(game: &Codebreaker) -> Option<Message> {
    Some(match game.phase {
        Phase::Thinking => return None,
        Phase::Found(_) => Tone::Success.say(ending(game, PEGS)?),
        Phase::Told(_) => Tone::Strong.say(ending(game, PEGS)?),
        _ if game.is_correcting() => Tone::Plain
            .say(format!("Correct the answer to guess {}.", game.row + 1))
            .offering(BenchAction::Submit, "done"),
        Phase::Contradicted(_) => {
            Tone::Warning.say(CONTRADICTED).offering(Command::CorrectPrevious, "correct one")
        }
        Phase::Proposing(proposal) => {
            let opening = if game.clues.is_empty() { "Think of a code.\n" } else { "" };
            let guess = PEGS.with(game.alphabet).code(game.draft.code().unwrap_or(proposal));
            Tone::Plain.say(format!("{opening}Score {guess}: type how many ●, then how many ○."))
        }
    })
}
