//! The end of a game on the screen: a banner, the result, figures, and one thing to do next.

use itertools::Itertools;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::guide;
use super::message::{Message, Tone};
use super::theme::{PEGS, Theme};
use crate::app::screens::board::Command;
use crate::engine::GameResult;
use crate::english::counted;
use crate::play::{ActiveGame, GameReport};
use crate::records::{DuelOutcome, GameKind, Match, Topic};
use crate::ui::widgets::board_layout::NARROWEST_PANEL;
use crate::wording::duel;
use crate::wording::game_report::{Figure, NextStep, ReportWords, Way};
use crate::wording::match_table::{MatchWords, Side};

const LABEL_WIDTH: usize = 17;
/// With these, the table of five duels just fits the narrowest panel.
const NAME_WIDTH: usize = 10;
const DUEL_WIDTH: usize = 3;
const RATING_WIDTH: usize = 7;

pub fn messages(
    active: &ActiveGame,
    result: GameResult,
    report: &GameReport,
    width: u16,
    theme: &Theme,
) -> Vec<Message> {
    let ReportWords { rival, praise, match_table, ratings, remark, daily, next } =
        ReportWords::of(active, report, PEGS);
    let outcome = active.duel().and_then(|duel| duel.outcome(active.game()));
    let is_a_win = outcome.map_or(result.won, |outcome| outcome == DuelOutcome::Won);
    // In a duel, its outcome matters more than the count of guesses.
    let mut sentences = Vec::from_iter(rival);
    sentences.insert(if outcome.is_some() { sentences.len() } else { 0 }, in_short(result));
    let tones = [if is_a_win { Tone::Success } else { Tone::Strong }, Tone::Plain];

    let mut messages = vec![Message::Group(
        tones.into_iter().zip(sentences).map(|(tone, text)| tone.say(text)).collect(),
    )];
    messages.extend(praise.map(|text| Tone::Success.say(format!("★ {text}"))));
    if let Some(MatchWords { sides, verdict }) = match_table {
        let verdict = verdict.map(|text| Tone::Plain.say(text));
        messages.push(Message::Group(
            [duels(&sides, width, theme)].into_iter().chain(verdict).collect(),
        ));
    }
    messages.extend(table(&ratings, theme));
    messages.extend(report.is_being_judged.then(|| Tone::Quiet.say("Working out your rating…")));
    messages.extend(remark.map(|text| Tone::Quiet.say(text)));
    messages.extend(table(&daily, theme));
    if *active.kind() == GameKind::Guided {
        messages.push(guide::advice(active));
    } else {
        messages.extend(next.map(invitation));
    }
    messages
}

/// A found secret gets a banner. In a duel, only winning the match gets one.
pub fn banner(
    active: &ActiveGame,
    result: GameResult,
    in_match: Option<Match>,
    theme: &Theme,
) -> Option<Message> {
    let tall = |words: &[&str]| {
        let blanks = words.iter().map(|word| " ".repeat(word.len())).collect_vec();
        vec![on_tiles(&blanks, theme), on_tiles(words, theme), on_tiles(&blanks, theme)]
    };
    Some(Message::Lines(match in_match {
        Some(in_match) if duel::is_first_win_over_the_coach(in_match) => tall(&["CHAMPION!!"]),
        Some(in_match) if in_match.score.is_won() => tall(&["MATCH", "WON!"]),
        _ if active.duel().is_some() || !result.won => return None,
        _ => vec![on_tiles(&["CRACKED!"], theme)],
    }))
}

fn on_tiles(words: &[impl AsRef<str>], theme: &Theme) -> Line<'static> {
    let words = words.iter().map(|word| theme.on_tiles(word.as_ref()).spans);
    words.collect_vec().join(&Span::raw("   ")).into()
}

fn in_short(GameResult { won, secret, guesses }: GameResult) -> String {
    if won {
        format!("You found {secret} in {}.", counted(guesses, "guess"))
    } else {
        format!("The secret number was {secret}.")
    }
}

/// A column for each duel, with the winner's guesses marked. Draws can make a match too long for one
/// block.
fn duels(sides: &[Side; 2], width: u16, theme: &Theme) -> Message {
    let in_a_block =
        (usize::from(width).saturating_sub(NAME_WIDTH + RATING_WIDTH) / DUEL_WIDTH).max(1);
    let count = sides[0].duels.len();
    let mut lines = Vec::new();
    for first in (0..count).step_by(in_a_block) {
        let block = first..count.min(first + in_a_block);
        let last_column = |text: &str| {
            if block.end == count { format!("{text:>RATING_WIDTH$}") } else { String::new() }
        };
        let numbers = block.clone().map(|index| format!("{:DUEL_WIDTH$}", index + 1)).join("");
        lines.push(Line::styled(
            format!("{:NAME_WIDTH$}{numbers}{}", "Duel", last_column("rating")),
            theme.frame,
        ));
        for side in sides {
            let cell = |(guesses, has_won): &(String, bool)| {
                Span::styled(
                    format!("{guesses:>DUEL_WIDTH$}"),
                    if *has_won { theme.success } else { Style::new() },
                )
            };
            let mut line = Line::from(format!("{:NAME_WIDTH$}", side.name));
            line.extend(
                side.duels[block.clone()]
                    .iter()
                    .map(cell)
                    .chain([last_column(&side.rating).bold()]),
            );
            lines.push(line);
        }
    }
    Message::Lines(lines)
}

fn table(figures: &[Figure], theme: &Theme) -> Option<Message> {
    let lines = figures.iter().flat_map(|figure| figure_lines(figure, theme));
    (!figures.is_empty()).then(|| Message::Lines(lines.collect()))
}

/// One line, or a line for each part if that would be too wide for the narrowest panel.
fn figure_lines(Figure { label, value, note }: &Figure, theme: &Theme) -> Vec<Line<'static>> {
    let quiet = |text: String| Span::styled(text, theme.frame);
    let label = quiet(format!("{label:LABEL_WIDTH$}"));
    let value = value.clone().bold();
    let gap = if value.width() == 0 { "" } else { "  " };
    let fits = |line: &Line| line.to_string().trim_end().chars().count() <= NARROWEST_PANEL.into();
    let whole = Line::from_iter([label.clone(), value.clone(), quiet(format!("{gap}{note}"))]);
    if fits(&whole) {
        return vec![whole];
    }
    let without_the_note = Line::from_iter([label.clone(), value.clone()]);
    let mut lines = if fits(&without_the_note) {
        vec![without_the_note]
    } else {
        vec![label.into(), value.into()]
    };
    lines.extend((!note.is_empty()).then(|| quiet(note.clone()).into()));
    lines
}

fn invitation(NextStep { text, way }: NextStep) -> Message {
    let message = Tone::Plain.say(text);
    match way {
        Way::NextDuel => message.offering(Command::NewGame, "next duel"),
        Way::NewMatch => message.offering(Command::NewGame, "new match"),
        Way::Learn(Topic::Lesson(_)) => message.offering(Command::Learn, "open it"),
        Way::Learn(Topic::Practice) => message.offering(Command::Learn, "practise"),
        Way::Review => message.offering(Command::Review, "see why"),
    }
}
