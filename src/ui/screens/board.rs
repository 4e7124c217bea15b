use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::hints::{Hint, Hints};
use crate::app::note_cursor::NoteCursor;
use crate::app::screens::Board;
use crate::app::screens::board::Command;
use crate::engine::Game;
use crate::english::{ORDINALS, counted, listed};
use crate::ui::Context;
use crate::ui::layout::Frame;
use crate::ui::widgets::guess_rows::{GuessRows, Input};
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::widgets::play_area::PlayArea;
use crate::ui::widgets::tile::Face;

impl<'a> StatefulWidget for &'a Board {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (game, config) = (self.game(), &context.state.preferences.config);
        let (rules, clues, notes) = (game.rules(), game.clues(), &self.playthrough.notes);
        let clashes = if config.warn_clashes { self.clashes() } else { Vec::new() };

        let mut messages = vec![summary(game)];
        messages.extend(clashes.first().and_then(|&row| clash(self, row)));
        messages.extend(hint(&self.hints).map(|hint| Tone::Strong.say(hint)));
        messages.extend(self.note_cursor.is_active.then(|| note_question(self.note_cursor)));
        let frame = Frame { titles: titles(self), status: super::progress(game), messages };
        let body = frame.around(area, buffer, context);

        let edit: fn(_) -> _ = |edit| Command::Edit(edit).into();
        let note: fn(_) -> _ = |note| Command::Note(note).into();
        let is_open = !game.is_over();
        let input = Input {
            row: clues.len(),
            draft: &self.draft,
            edit,
            submit: Command::Guess.into(),
            pick_row: None,
        };
        let guesses = GuessRows {
            rules,
            secret: secret(self),
            clues,
            codes_left: config.show_codes_left.then_some(&self.codes_left),
            input: is_open.then_some(input),
            flagged: clashes,
            notes,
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
    let titles = match board.playthrough.daily_date() {
        Some(date) => vec![format!("Daily {date}, {rules}"), format!("Daily {date}")],
        None => super::rule_titles(rules),
    };
    let marked = titles
        .iter()
        .filter(|_| board.playthrough.assisted)
        .map(|title| format!("{title} (assisted)"));
    marked.collect::<Vec<_>>().into_iter().chain(titles).collect()
}

fn secret(board: &Board) -> Vec<Face> {
    let face = |(slot, &digit): (usize, &u8)| match board.flip {
        Some(frame) if frame == 2 * slot + 1 => Face::Turning,
        Some(frame) if frame <= 2 * slot => Face::Hidden,
        _ if board.shows_secret() => Face::Digit(digit),
        _ => Face::Hidden,
    };
    board.game().secret().digits().iter().enumerate().map(face).collect()
}

/// Where the game stands, in a sentence.
fn summary(game: &Game) -> Message {
    match (game.ending(), game.clues()) {
        (Some(ending), _) => {
            if ending.won { Tone::Success } else { Tone::Strong }.say(ending.to_string())
        }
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

fn clash(board: &Board, row: usize) -> Option<Message> {
    let code = board.draft.code()?;
    let pegs = code.score(board.game().clues()[row].guess());
    let (number, exact, misplaced) = (row + 1, pegs.exact(), pegs.misplaced());
    Some(Tone::Caution.say(format!(
        "{code} can't be the secret: guess {number} would have scored {exact} ● {misplaced} ○."
    )))
}

fn note_question(NoteCursor { digit, slot, .. }: NoteCursor) -> Message {
    let place = slot.map_or("in the code", |slot| ORDINALS[slot]);
    Tone::Strong.say(format!("Is {digit} {place}? y yes, x no."))
}

fn hint(hints: &Hints) -> Option<String> {
    let advice = hints.advice.as_ref()?;
    let (guess, left) = (advice.guess(), advice.average_left());
    Some(match hints.shown? {
        Hint::Deduction(fact) => format!("Hint: {fact}. Press h again for the best guess."),
        Hint::Guess if advice.codes_left() == 1 => format!("Hint: only {guess} fits every clue."),
        Hint::Guess if advice.could_win() => {
            format!("Hint: try {guess}. It could win, and leaves {left:.1} codes on average.")
        }
        Hint::Guess => {
            format!("Hint: try {guess}. It can't win, but leaves {left:.1} codes on average.")
        }
        Hint::LastCodes => {
            format!("Hint: try {guess}. The secret is {}.", listed(&advice.few, "or"))
        }
    })
}
