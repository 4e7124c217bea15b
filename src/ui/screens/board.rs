use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Board;
use crate::app::screens::board::Command;
use crate::engine::Game;
use crate::english::counted;
use crate::play::HasWorkbench;
use crate::report;
use crate::solver::Par;
use crate::ui::layout::Surround;
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::tile::Face;
use crate::ui::{Context, workbench};

impl<'a> StatefulWidget for &'a Board {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let game = self.game();
        let bench = self.active.bench();
        let config = &context.state.preferences.config;
        let checks = workbench::checks(bench, config);

        let mut messages = vec![summary(game, self.active.par)];
        messages.extend(workbench::clash(bench, &checks));
        if self.is_guided {
            messages.push(Tone::Strong.say(report::guide::advice(&self.active)));
        }
        messages.extend(workbench::note_question(bench.cursor));
        messages.extend(workbench::hint(bench, area.width));
        let surround = Surround { titles: titles(self), status: super::progress(game), messages };
        let body = surround.around(area, buffer, context);

        let submit = if game.is_over() { None } else { Some(Command::Guess.into()) };
        let mut play_area = workbench::play_area(bench, submit, checks);
        let rows = &mut play_area.guesses;
        rows.secret = secret(self);

        if config.show_codes_left {
            rows.codes_left = Some(&self.active.codes_left);
        }
        if !game.is_over() {
            rows.row_limit = game.rules().attempts().unwrap_or(usize::MAX);
        }
        play_area.render(body, buffer, context);
    }
}

fn titles(board: &Board) -> Vec<String> {
    let rules = board.game().rules();
    let titles = match board.active.origin().daily_date() {
        Some(date) => vec![format!("Daily {date}, {rules}"), format!("Daily {date}")],
        None => super::rule_titles(rules),
    };
    let marks = match (board.game().is_hard(), board.active.is_assisted()) {
        (false, false) => return titles,
        (true, false) => "hard",
        (false, true) => "assisted",
        (true, true) => "hard, assisted",
    };
    let mut titles: Vec<String> = titles.iter().map(|title| format!("{title} ({marks})")).collect();
    titles.extend([format!("{} digits ({marks})", rules.length()), marks.to_owned()]);
    titles
}

fn secret(board: &Board) -> Vec<Face> {
    let face = |(slot, &digit): (usize, &u8)| match board.flip {
        Some(frame) if frame == 2 * slot + 1 => Face::Turning,
        Some(frame) if frame <= 2 * slot => Face::Hidden,
        _ if board.active.shows_secret() => Face::Digit(digit),
        _ => Face::Hidden,
    };
    board.game().secret().digits().iter().enumerate().map(face).collect()
}

/// Where the game stands, in a sentence.
fn summary(game: &Game, par: Option<Par>) -> Message {
    match (game.ending(), game.clues()) {
        (Some(ending), _) => {
            let tone = if ending.won { Tone::Success } else { Tone::Strong };
            match par {
                Some(par) => tone.say(format!("{ending}\n{}", report::review::par(par))),
                None => tone.say(ending.to_string()),
            }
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
