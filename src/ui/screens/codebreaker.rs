use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Codebreaker;
use crate::app::screens::codebreaker::{Command, Status};
use crate::english::{counted, listed};
use crate::tutor::Facts;
use crate::ui::Context;
use crate::ui::layout::Frame;
use crate::ui::widgets::guess_rows::{GuessRows, Input};
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::widgets::play_area::PlayArea;
use crate::ui::widgets::tile::Face;

impl<'a> StatefulWidget for &'a Codebreaker {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let rules = self.rules;
        let found =
            self.clues.last().filter(|_| self.status == Status::Found).map(|clue| clue.guess());
        let status = found.map_or(format!("My guess {}", self.row + 1), |_| {
            format!("Found in {}", self.clues.len())
        });
        let frame = Frame {
            titles: super::rule_titles(rules),
            status,
            messages: Vec::from_iter(summary(self)),
        };
        let body = frame.around(area, buffer, context);

        let edit: fn(_) -> _ = |edit| Command::Edit(edit).into();
        let pick_row: fn(_) -> _ = |row| Command::Correct(row).into();
        let input = Input {
            row: self.row,
            draft: &self.draft,
            edit,
            submit: Command::Answer.into(),
            pick_row: Some(pick_row),
        };
        let guesses = GuessRows {
            secret: (0..rules.length())
                .map(|slot| found.map_or(Face::Hidden, |code| Face::Digit(code.digits()[slot])))
                .collect(),
            codes_left: Some(&self.codes_left),
            input: found.is_none().then_some(input),
            flagged: if let Status::Contradicted(rows) = &self.status {
                rows.clone()
            } else {
                Vec::new()
            },
            ..GuessRows::new(rules, &self.clues)
        };
        let notes = NotesGrid {
            rules,
            notes: Facts::default(),
            cursor: None,
            edit: found.is_none().then_some(edit),
            note: None,
        };
        PlayArea { guesses, notes }.render(body, buffer, context);
    }
}

/// Where the game stands, and what the player is to do.
fn summary(game: &Codebreaker) -> Option<Message> {
    Some(match &game.status {
        Status::Thinking => return None,
        Status::Found => {
            let (secret, guesses) =
                (game.clues.last()?.guess(), counted(game.clues.len(), "guess"));
            Tone::Success.say(format!("Your code is {secret}, found in {guesses}."))
        }
        Status::Contradicted(rows) => {
            let blame = match &rows[..] {
                [] => "Several answers are wrong".to_owned(),
                rows => format!(
                    "Answer {} could be wrong",
                    listed(rows.iter().map(|row| row + 1), "or")
                ),
            };
            Tone::Warning.say(format!("No code fits. {blame}: pick one with p, and correct it."))
        }
        Status::Proposing(_) if game.row < game.clues.len() => Tone::Plain
            .say(format!("Correct the answer to guess {}, then press Enter.", game.row + 1)),
        &Status::Proposing(proposal) => {
            let opening = if game.clues.is_empty() { "Think of a code. " } else { "" };
            let guess = game.draft.code().unwrap_or(proposal);
            Tone::Plain.say(format!("{opening}Score {guess}: type how many ●, then how many ○."))
        }
    })
}
