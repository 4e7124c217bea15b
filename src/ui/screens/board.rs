use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Board;
use crate::app::screens::board::Command;
use crate::engine::Ending;
use crate::english::{capitalised, counted, spelt};
use crate::journal::{Duel, Outcome};
use crate::play::BenchAction;
use crate::report::duel::{self, News};
use crate::report::{self, course, stats};
use crate::solver::Par;
use crate::ui::layout::ROOMY;
use crate::ui::message::{Message, Tone};
use crate::ui::widgets::guess_rows::{GuessRows, Margin};
use crate::ui::widgets::messages::Reading;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::surround::Surround;
use crate::ui::widgets::tile::Face;
use crate::ui::{Context, guide, workbench};

const LEGEND: &str = "● right digit, right place\n○ right digit, wrong place";

impl<'a> StatefulWidget for &'a Board {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let active = &*self.active;
        let ending = self.game().ending();
        let body = Surround { titles: titles(self, context), status: super::progress(self.game()) }
            .around(area, buffer, context);
        let aftermath = self.aftermath(&context.state.services);
        let checks = workbench::checks(active, context);
        let text = |width| {
            let mut messages =
                ending.map_or_else(|| standing(self), |ending| outcome(self, ending, aftermath));
            // The news of a duel is the first thing at its end, and the latest while it goes on.
            let place = if ending.is_some() { 0 } else { messages.len() };
            messages.splice(place..place, duel_news(self));
            if area.height >= ROOMY {
                messages.splice(..0, banner(self));
            }
            messages.extend(active.is_guided().then(|| guide::advice(active)));
            messages.extend(workbench::messages(active, &checks, width));
            messages
        };
        let keypad = ending.is_none().then(|| workbench::notes(active));
        let reading = if ending.is_some() { Reading::Page } else { Reading::Glance };
        Stage {
            board: rows(self, context),
            rival: opponents_rows(self, context),
            keypad,
            text: &text,
            reading,
        }
        .render(body, buffer, context);
    }
}

fn rows<'a>(board: &'a Board, context: &Context) -> GuessRows<'a> {
    let active = &*board.active;
    let config = &context.state.services.preferences.config;
    let mut rows = if board.game().is_over() {
        workbench::rows(active, context)
    } else {
        workbench::rows_and_draft(active, context)
    };
    if config.show_codes_left && rows.margin.title.is_empty() {
        rows.margin.title = "codes left";
        rows.count_in_the_margin(&active.codes_left, context.theme);
    }
    rows.secret = secret(board, config.animate);
    rows.show_rows_to_come(board.game().rules().attempts());
    rows.name = active.duel().map_or(String::new(), |_| "You".to_owned());
    rows
}

fn opponents_rows<'a>(board: &'a Board, context: &Context) -> Option<GuessRows<'a>> {
    let Duel { opponent, game } = board.active.duel()?;
    let rules = game.rules();
    let mut rows = GuessRows::new(rules.length(), game.clues());
    rows.show_secret(game.secret());
    rows.caption = "← yours".into();
    rows.name = format!("The {}, {}", opponent.name(), opponent.strength(rules, game.is_hard()));
    rows.margin = Margin { title: "codes", width: 5 };
    rows.count_in_the_margin(&board.active.opponents_codes_left, context.theme);
    rows.show_rows_to_come(rules.attempts());
    Some(rows)
}

/// Only for a win, and in a duel only if that is won too.
fn banner(board: &Board) -> Option<Message> {
    let word = match board.active.duel().map(|duel| duel.outcome(board.game())) {
        _ if !board.game().ending()?.won => return None,
        None => "CRACKED!",
        Some(Some(Outcome::Won)) => "VICTORY!",
        Some(_) => return None,
    };
    Some(Tone::Banner.say(word))
}

fn duel_news(board: &Board) -> Option<Message> {
    let News { text, outcome, is_last_chance } = duel::news(&board.active)?;
    Some(match outcome {
        Some(Outcome::Won) => Tone::Success.say(format!("★ {text}")),
        None if is_last_chance => Tone::Warning.say(text),
        _ => Tone::Strong.say(text),
    })
}

fn titles(board: &Board, context: &Context) -> Vec<String> {
    let rules = board.game().rules();
    let titles = match board.active.origin().daily_date() {
        None if board.active.duel().is_some() => vec![format!("Duel, {rules}"), "Duel".to_owned()],
        Some(date) => vec![format!("Daily {date}, {rules}"), format!("Daily {date}")],
        None => super::rule_titles(rules, context),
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

/// At the end it turns over from the left, a tile at a time.
fn secret(board: &Board, animates: bool) -> Vec<Face> {
    let is_turning = animates && board.is_turning_over();
    let face = |(slot, &digit): (usize, &u8)| match board.frames_turned {
        frames if is_turning && frames == 2 * slot + 1 => Face::Turning,
        frames if is_turning && frames <= 2 * slot => Face::Hidden,
        _ if board.active.shows_secret() => Face::Digit(digit),
        _ => Face::Hidden,
    };
    board.game().secret().digits().iter().enumerate().map(face).collect()
}

/// Where a game that goes on stands.
fn standing(board: &Board) -> Vec<Message> {
    let clues = board.game().clues();
    let latest = match clues.last().map(|clue| clue.feedback()) {
        None => Tone::Plain
            .say(format!("Find the secret number: type {} digits.", board.game().rules().length()))
            .offering(BenchAction::Submit, "play them"),
        Some(pegs) => Tone::Plain.say(format!(
            "Guess {}: {} correct, {} in the right place.",
            clues.len(),
            counted(pegs.correct().into(), "digit"),
            pegs.exact(),
        )),
    };
    match board.active.duel() {
        _ if board.active.is_guided() => Vec::new(),
        Some(_) => vec![latest],
        None => vec![Tone::Quiet.say(LEGEND), latest],
    }
}

/// How the game ended, and what was good about it.
fn outcome(
    board: &Board,
    ending: Ending,
    aftermath: Option<crate::play::Aftermath>,
) -> Vec<Message> {
    let mut messages = vec![match board.active.duel() {
        _ if !ending.won => {
            Tone::Strong.say(ending.to_string()).offering(Command::Review, "review")
        }
        Some(_) => Tone::Plain.say(ending.to_string()),
        None => Tone::Success.say(format!("★ {ending}")),
    }];
    messages.extend(board.active.par.and_then(|par| against_par(board, ending, par)));
    if let Some(aftermath) = aftermath {
        messages.extend(aftermath.streak.map(|days| {
            Tone::Success.say(format!("★ Your daily streak is {}.", counted(days, "day")))
        }));
        messages.extend(aftermath.rating.map(|change| {
            let tone = if change.is_good_news() { Tone::Success } else { Tone::Plain };
            tone.say(stats::rating_change(change))
        }));
        messages.extend(aftermath.weakness.map(|weakness| {
            Tone::Plain.say(course::weakness(weakness)).offering(Command::Learn, "learn it")
        }));
    }
    messages
}

/// A duel has a measure of its own, so there only beating par is news.
fn against_par(board: &Board, ending: Ending, par: Par) -> Option<Message> {
    Some(match par {
        Par::Found(par) if ending.won && ending.guesses < par => Tone::Success.say(format!(
            "★ {} under par: the coach takes {par} for this secret.",
            capitalised(&spelt(par - ending.guesses))
        )),
        _ if board.active.duel().is_some() => return None,
        Par::Found(par) if ending.won && ending.guesses == par => {
            Tone::Success.say(format!("★ Level with par: the coach takes {par} too."))
        }
        _ => Tone::Plain.say(report::par(par)),
    })
}
