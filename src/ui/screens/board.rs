use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Board;
use crate::app::screens::board::Command;
use crate::engine::Game;
use crate::english::counted;
use crate::report;
use crate::ui::layout::Chrome;
use crate::ui::theme::PEGS;
use crate::ui::widgets::guess_rows::{GuessRows, Input};
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::widgets::play_area::PlayArea;
use crate::ui::widgets::tile::Face;
use crate::ui::{Context, coaching};

impl<'a> StatefulWidget for &'a Board {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let game = self.game();
        let config = &context.state.preferences.config;
        let rules = game.rules();
        let clues = game.clues();
        let notes = self.playthrough.notes.shown(game.rules());
        let clashes = if config.warn_clashes { self.clashes() } else { Vec::new() };

        let mut messages = vec![summary(game, self.par)];
        let clash = self.draft.code().zip(clashes.first());
        messages.extend(
            clash.map(|(code, &row)| Tone::Caution.say(report::clash(code, row, clues[row], PEGS))),
        );
        messages.extend(coaching::note_question(self.note_cursor));
        messages.extend(coaching::hint(&self.hints, rules, clues));
        let chrome = Chrome { titles: titles(self), status: super::progress(game), messages };
        let body = chrome.around(area, buffer, context);

        let edit: fn(_) -> _ = |edit| Command::Edit(edit).into();
        let note: fn(_) -> _ = |note| Command::Note(note).into();
        let is_open = !game.is_over();
        let input =
            Input { row: clues.len(), draft: &self.draft, edit, submit: Command::Guess.into() };
        let guesses = GuessRows {
            secret: secret(self),
            codes_left: config.show_codes_left.then_some(&self.codes_left),
            input: is_open.then_some(input),
            row_limit: if is_open { rules.attempts().unwrap_or(usize::MAX) } else { 0 },
            flagged: clashes,
            lit: self.hints.rows(),
            notes,
            ..GuessRows::new(rules, clues)
        };
        let notes = NotesGrid {
            rules,
            notes,
            cursor: Some(self.note_cursor),
            edit: is_open.then_some(edit),
            note: is_open.then_some(note),
        };
        PlayArea { guesses, notes }.render(body, buffer, context);
    }
}

fn titles(board: &Board) -> Vec<String> {
    let rules = board.game().rules();
    let titles = match board.playthrough.origin.daily_date() {
        Some(date) => vec![format!("Daily {date}, {rules}"), format!("Daily {date}")],
        None => super::rule_titles(rules),
    };
    let marks = [
        (board.practice_from.is_some(), "practice"),
        (board.game().is_hard(), "hard"),
        (board.playthrough.assisted, "assisted"),
    ];
    let marks: Vec<&str> =
        marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect();
    if marks.is_empty() {
        return titles;
    }
    let marks = marks.join(", ");
    titles
        .iter()
        .map(|title| format!("{title} ({marks})"))
        .chain([format!("{} digits ({marks})", rules.length()), marks.clone()])
        .collect()
}

fn secret(board: &Board) -> Vec<Face> {
    let face = |(slot, &digit): (usize, &u8)| match board.flip {
        Some(chrome) if chrome == 2 * slot + 1 => Face::Turning,
        Some(chrome) if chrome <= 2 * slot => Face::Hidden,
        _ if board.shows_secret() => Face::Digit(digit),
        _ => Face::Hidden,
    };
    board.game().secret().digits().iter().enumerate().map(face).collect()
}

/// Where the game stands, in a sentence.
fn summary(game: &Game, par: Option<usize>) -> Message {
    match (game.ending(), game.clues()) {
        (Some(ending), _) => if ending.won { Tone::Success } else { Tone::Strong }.say(
            par.map_or(ending.to_string(), |par| format!("{ending}\n{}", report::review::par(par))),
        ),
        (None, []) => Tone::Plain.say(format!(
            "Find the secret number: type {} digits, then press Enter.",
            game.rules().length()
        )),
        (None, clues @ [.., last]) => Tone::Plain.say(format!(
            "Guess {}: {} correct, {} in the right place.",
            clues.len(),
            counted(last.feedback().correct().into(), "digit"),
            last.feedback().exact(),
        )),
    }
}
