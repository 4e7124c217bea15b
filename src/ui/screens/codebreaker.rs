use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Codebreaker;
use crate::app::screens::codebreaker::{Command, Phase};
use crate::engine::Code;
use crate::english::counted;
use crate::tutor::Facts;
use crate::ui::Context;
use crate::ui::layout::Surround;
use crate::ui::widgets::guess_rows::{GuessRows, Input};
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::widgets::play_area::PlayArea;
use crate::ui::widgets::tile::Face;

const CONTRADICTED: &str =
    "No code fits those answers. Type your code to see which was wrong, or correct one with p.";

impl<'a> StatefulWidget for &'a Codebreaker {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let rules = self.rules;
        let (found, flagged) = match &self.phase {
            Phase::Found => (self.clues.last().map(|clue| clue.guess()), Vec::new()),
            &Phase::Told(code) => (Some(code), code.broken_clues(&self.clues).collect()),
            Phase::Contradicted(rows) => (None, rows.clone()),
            Phase::Thinking | Phase::Proposing(_) => (None, Vec::new()),
        };
        let status = match self.phase {
            Phase::Found => format!("Found in {}", self.clues.len()),
            Phase::Contradicted(_) | Phase::Told(_) => "No code fits".to_owned(),
            Phase::Thinking | Phase::Proposing(_) => format!("My guess {}", self.row + 1),
        };
        let surround = Surround {
            titles: super::rule_titles(rules),
            status,
            messages: Vec::from_iter(summary(self)),
        };
        let body = surround.around(area, buffer, context);

        let pick_row: fn(_) -> _ = |row| Command::Correct(row).into();
        let input = Input { row: self.row, draft: &self.draft, submit: Command::Answer.into() };
        let guesses = GuessRows {
            secret: (0..rules.length())
                .map(|slot| found.map_or(Face::Hidden, |code| Face::Digit(code.digits()[slot])))
                .collect(),
            codes_left: Some(&self.codes_left),
            input: found.is_none().then_some(input),
            flagged,
            pick_row: found.is_none().then_some(pick_row),
            ..GuessRows::new(rules, &self.clues)
        };
        let notes = NotesGrid {
            rules,
            notes: Facts::default(),
            cursor: None,
            takes_clicks: found.is_none(),
            groups: Vec::new(),
        };
        PlayArea { guesses, notes }.render(body, buffer, context);
    }
}

/// Where the game stands, and what the player is to do.
fn summary(game: &Codebreaker) -> Option<Message> {
    Some(match &game.phase {
        Phase::Thinking => return None,
        Phase::Found => {
            let secret = game.clues.last()?.guess();
            let guesses = counted(game.clues.len(), "guess");
            Tone::Success.say(format!("Your code is {secret}, found in {guesses}."))
        }
        &Phase::Told(code) => {
            let wrong = code
                .broken_clues(&game.clues)
                .map(|row| wrong_answer(code, row, game.clues[row].guess()));
            Tone::Strong.say(wrong.collect::<Vec<_>>().join(" "))
        }
        _ if game.row < game.clues.len() => Tone::Plain
            .say(format!("Correct the answer to guess {}, then press Enter.", game.row + 1)),
        Phase::Contradicted(_) => Tone::Warning.say(CONTRADICTED),
        &Phase::Proposing(proposal) => {
            let opening = if game.clues.is_empty() { "Think of a code. " } else { "" };
            let guess = game.draft.code().unwrap_or(proposal);
            Tone::Plain.say(format!("{opening}Score {guess}: type how many ●, then how many ○."))
        }
    })
}

fn wrong_answer(code: Code, row: usize, guess: Code) -> String {
    let pegs = code.score(guess);
    format!(
        "Answer {} was wrong: against {code}, {guess} earns {} ● {} ○.",
        row + 1,
        pegs.exact(),
        pegs.misplaced()
    )
}
