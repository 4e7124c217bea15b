//! The past games, and the matches with each opponent.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::screens::StatsScreen;
use crate::app::screens::stats::Command;
use crate::engine::Rules;
use crate::play::RatingCache;
use crate::records::{
    DuelOutcome, GameKind, History, HowPlayed, Matches, Opponent, PastGame, Rivalry,
};
use crate::ui::Context;
use crate::ui::layout::{cells, rows};
use crate::ui::screens::progress;
use crate::ui::theme::Theme;
use crate::ui::widgets::menu::Menu;
use crate::wording::{duel, stats};

/// From this width on, a game's row has a column for its kind.
const WITH_KINDS: u16 = 40;
const NAME_WIDTH: usize = 14;

pub struct MatchLine {
    pub has_begun: bool,
    name: Span<'static>,
    /// The score of the open match, and the count of the finished ones, as far as there are any.
    standing: Vec<String>,
}

pub fn render_games(
    screen: &StatsScreen,
    history: &History,
    rules: Rules,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let theme = context.theme;
    let count = history.under(rules).len();
    if count == 0 {
        return super::render_placeholder("No games under these rules yet.", area, buffer, theme);
    }
    let ratings = &context.state.services.ratings;
    let row = |index: usize| {
        let game = history.latest_under(rules, index);
        (
            game.map_or(Vec::new(), |game| game_cells(game, ratings, theme)),
            Command::Review(index).into(),
        )
    };
    let kind_width = if area.width >= WITH_KINDS { 10 } else { 6 };
    // The last column is empty, and keeps the ratings off the scroll bar.
    let widths = [Length(7), Length(kind_width), Fill(1), Length(5), Length(0)];
    // A short list stays at the top, without gaps.
    let list = Rect { height: area.height.min(cells(count)), ..area };
    Menu { count, picked: screen.picked, widths: &widths, row: &row }.render(list, buffer, context);
}

/// Its date, its kind, how it went and its rating.
fn game_cells(
    PastGame { record, how_played, .. }: &PastGame,
    ratings: &RatingCache,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let kind = match record.kind {
        GameKind::Ordinary if record.game.is_hard() => "Hard",
        GameKind::Ordinary | GameKind::Guided => "Game",
        GameKind::Daily { .. } => "Daily",
        GameKind::Duel(_) => "Duel",
        GameKind::Chosen(_) => "Own",
        GameKind::Challenge { .. } => "Friend",
    };
    let outcome = match (record.counted_duel(), how_played) {
        (Some((_, DuelOutcome::Won)), _) => "won".to_owned(),
        (Some((_, DuelOutcome::Drawn)), _) => "drawn".to_owned(),
        (Some((_, DuelOutcome::Lost)), _) => "lost".to_owned(),
        (None, HowPlayed::Assisted) => "with help".to_owned(),
        (None, HowPlayed::Replay) => "replay".to_owned(),
        (None, _) => progress(&record.game).to_lowercase(),
    };
    let rating = ratings.get(record).map(|judged| judged.rating.to_string()).unwrap_or_default();
    let rating_style = if *how_played == HowPlayed::PlayedOut { Style::new() } else { theme.frame };
    let date = record.daily_date().unwrap_or(record.recorded_at.unwrap_or_default().date);
    vec![
        Line::styled(date.strftime("%e %b").to_string(), theme.frame),
        kind.into(),
        outcome.into(),
        Line::styled(rating, rating_style).right_aligned(),
    ]
}

/// A line for each opponent, with a tick if the player has won a match against it.
pub fn matches(history: &History, rules: Rules, theme: &Theme) -> Vec<MatchLine> {
    let line = |(opponent, rivalry): (Opponent, Rivalry)| {
        let (sign, style) = match rivalry {
            _ if rivalry.is_beaten() => ('✓', theme.success),
            _ if rivalry.has_begun() => (' ', Style::new()),
            _ => (' ', theme.frame),
        };
        let Matches { won, lost, open } = rivalry.matches;
        let counts = [("won", won), ("lost", lost)].into_iter().filter(|&(_, count)| count > 0);
        let finished = counts.map(|(word, count)| format!("{word} {count}")).join(", ");
        let score = rivalry.open_since.map(|_| duel::score(open));
        MatchLine {
            has_begun: rivalry.has_begun(),
            name: Span::styled(
                format!("{:NAME_WIDTH$}", format!("{sign} {}", opponent.name())),
                style,
            ),
            standing: score
                .into_iter()
                .chain(Some(finished).filter(|text| !text.is_empty()))
                .collect(),
        }
    };
    stats::rivalries(history, rules).map(line).collect()
}

pub fn render_matches(lines: Vec<MatchLine>, area: Rect, buffer: &mut Buffer) {
    let height = if area.height >= 2 * cells(lines.len()) { 2 } else { 1 };
    for (MatchLine { name, mut standing, .. }, place) in lines.into_iter().zip(rows(area, height)) {
        if NAME_WIDTH + standing.join("; ").len() > area.width.into() {
            standing.truncate(1);
        }
        Line::from_iter([name, standing.join("; ").into()]).render(place, buffer);
    }
}
