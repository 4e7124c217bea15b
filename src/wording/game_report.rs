//! The end of a game, for both front ends: the result, some figures, and one thing to do next.

use itertools::Itertools;

use super::match_table::MatchWords;
use super::{course, duel};
use crate::english::counted;
use crate::play::{
    Achievement, ActiveGame, DailyReport, GameReport, RatingEffect, RatingReport, Span,
};
use crate::records::{DailyResult, HowPlayed, Match, Topic};
use crate::text_style::TextStyle;

const YOUR_RATING: &str = "Your rating";
const WHAT_A_RATING_IS: &str =
    "A rating is the guesses that such play needs on average. Lower is better.";

/// In the order in which they are told, after the secret and the count of guesses.
pub struct ReportWords {
    /// How the duel went, or what the coach took for the daily.
    pub rival: Option<String>,
    /// What the game has achieved.
    pub praise: Option<String>,
    pub match_table: Option<MatchWords>,
    /// Empty until the game is judged.
    pub ratings: Vec<Figure>,
    /// Why the game counts or does not, or what a rating is.
    pub remark: Option<String>,
    pub daily: Vec<Figure>,
    pub next: Option<NextStep>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    pub label: &'static str,
    pub value: String,
    pub note: String,
}

pub struct NextStep {
    pub text: String,
    pub way: Way,
}

/// Where a [`NextStep`] leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    NextDuel,
    NewMatch,
    Learn(Topic),
    Review,
}

impl Figure {
    fn new(label: &'static str, value: &impl ToString) -> Self {
        Self { label, value: value.to_string(), note: String::new() }
    }

    fn noting(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

impl ReportWords {
    pub fn of(active: &ActiveGame, report: &GameReport, style: TextStyle) -> Self {
        let coach =
            active.coachs_guesses.map(|guesses| format!("The coach found it in {guesses}."));
        Self {
            rival: duel::news(active, report.in_match).map(|news| news.text).or(coach),
            praise: praise(report),
            match_table: report
                .match_table
                .as_ref()
                .zip(report.in_match)
                .map(|(table, ended)| MatchWords::of(table, ended, style)),
            ratings: report.rating.map_or(Vec::new(), rating_figures),
            remark: report.rating.and_then(remark),
            daily: report.daily.as_ref().map_or(Vec::new(), |daily| daily_figures(daily, style)),
            next: next_step(report),
        }
    }
}

fn rating_figures(
    RatingReport { of_the_game, how_played, effect, player, .. }: RatingReport,
) -> Vec<Figure> {
    let extent = match how_played {
        HowPlayed::Assisted => "before help",
        HowPlayed::GivenUp => "so far",
        HowPlayed::PlayedOut | HowPlayed::Chosen | HowPlayed::Replay => "",
    };
    let own = match (player.get(), effect) {
        (None, _) => Figure::new(YOUR_RATING, &"")
            .noting(format!("in {}", counted(player.games_to_go(), "more game"))),
        (Some(now), RatingEffect::Moved(before)) => Figure::new(YOUR_RATING, &now)
            .noting(before.get().map_or("your first".to_owned(), |before| format!("was {before}"))),
        (Some(now), RatingEffect::LongAgo | RatingEffect::DoesNotCount) => {
            Figure::new(YOUR_RATING, &now)
        }
    };
    vec![Figure::new("This game rates", &of_the_game).noting(extent), own]
}

fn remark(RatingReport { how_played, effect, player, .. }: RatingReport) -> Option<String> {
    let reason = match how_played {
        HowPlayed::PlayedOut => return player.get().is_none().then(|| WHAT_A_RATING_IS.to_owned()),
        HowPlayed::GivenUp => "You gave up",
        HowPlayed::Assisted => "You had help",
        HowPlayed::Chosen => "You chose the secret",
        HowPlayed::Replay => "You had played it before",
    };
    let remark = match effect {
        RatingEffect::Moved(_) => {
            format!("{reason}, but it was going worse than your rating, so it counts.")
        }
        RatingEffect::DoesNotCount => {
            format!("{reason}, so this game does not count for your rating.")
        }
        RatingEffect::LongAgo => return None,
    };
    Some(if player.get().is_none() { format!("{WHAT_A_RATING_IS} {remark}") } else { remark })
}

fn daily_figures(DailyReport { streak, week }: &DailyReport, style: TextStyle) -> Vec<Figure> {
    let day = |&result: &DailyResult| {
        if style.is_spoken() { spoken_day(result) } else { marked_day(result, style) }
    };
    let gap = if style.is_spoken() { ", " } else { " " };
    vec![
        Figure::new("Streak", &counted(*streak, "day")),
        Figure::new("Last seven days", &week.iter().map(day).join(gap))
            .noting(if style.is_spoken() { String::new() } else { key_to_the_days(week) }),
    ]
}

/// Brackets mean that the day does not count for the streak.
fn marked_day(result: DailyResult, style: TextStyle) -> String {
    match result {
        DailyResult::Found { guesses, counts: true } => guesses.to_string(),
        DailyResult::Found { guesses, counts: false } => format!("({guesses})"),
        DailyResult::NotFound => "x".to_owned(),
        DailyResult::Open { counts: true } => "?".to_owned(),
        DailyResult::Open { counts: false } => "(?)".to_owned(),
        DailyResult::Unplayed => style.hole().to_owned(),
    }
}

fn spoken_day(result: DailyResult) -> String {
    match result {
        DailyResult::Found { guesses, counts: true } => guesses.to_string(),
        DailyResult::Found { guesses, counts: false } => format!("{guesses} but not counted"),
        DailyResult::NotFound => "lost".to_owned(),
        DailyResult::Open { counts: true } => "open".to_owned(),
        DailyResult::Open { counts: false } => "open but not counted".to_owned(),
        DailyResult::Unplayed => "none".to_owned(),
    }
}

/// Explains those marks of the `week` that do not explain themselves.
fn key_to_the_days(week: &[DailyResult]) -> String {
    let meaning = |day: &DailyResult| match day {
        DailyResult::Found { counts: false, .. } | DailyResult::Open { counts: false } => {
            Some("() late or helped")
        }
        DailyResult::Open { counts: true } => Some("? still open"),
        DailyResult::Found { .. } | DailyResult::NotFound | DailyResult::Unplayed => None,
    };
    week.iter().filter_map(meaning).unique().join(", ")
}

/// A won match is praised already, and outranks all else.
fn praise(report: &GameReport) -> Option<String> {
    if report.in_match.is_some_and(|in_match| in_match.score.is_won()) {
        return None;
    }
    Some(match report.achievement? {
        Achievement::Passed(opponent, span) => {
            let since = if let Span::Latest(games) = span {
                format!(" in {games} games")
            } else {
                String::new()
            };
            format!(
                "For the first time{since}, your rating is better than the {}'s average.",
                opponent.name()
            )
        }
        Achievement::PerfectGame => {
            "A perfect game: none of your guesses cost anything.".to_owned()
        }
        Achievement::BeatTheCoach => "You beat the coach on this daily.".to_owned(),
        Achievement::BestRating(Span::Ever) => "That is your best rating so far.".to_owned(),
        Achievement::BestRating(Span::Latest(games)) => {
            format!("That is your best rating in {games} games.")
        }
    })
}

/// A match comes first, then a lesson, then a costly guess. A game that has achieved something, or
/// has lost little, is not found fault with.
fn next_step(report: &GameReport) -> Option<NextStep> {
    let step = |text: String, way| Some(NextStep { text, way });
    match report.in_match {
        Some(won) if won.score.is_won() => return step(after_a_won_match(won), Way::NewMatch),
        Some(open) if !open.score.is_lost() => {
            return step("The match goes on.".to_owned(), Way::NextDuel);
        }
        Some(_) | None => {}
    }
    let may_find_fault = report.rating.is_some() && report.achievement.is_none();
    match (
        report.weakness.filter(|_| may_find_fault),
        report.costly_guess().filter(|_| may_find_fault),
    ) {
        (Some(weakness), _) => {
            step(course::weakness(weakness), Way::Learn(Topic::Lesson(weakness.skill)))
        }
        _ if report.in_match.is_some() => step("Will you try again?".to_owned(), Way::NewMatch),
        (None, Some(guess)) => {
            let text = format!(
                "Guess {} cost you {:.2} guesses.",
                guess.row + 1,
                guess.cost.rounded().guesses()
            );
            step(text, report.topic().map_or(Way::Review, Way::Learn))
        }
        (None, None) => None,
    }
}

fn after_a_won_match(won: Match) -> String {
    if won.next_opponent() == won.opponent {
        "Can you do it again?".to_owned()
    } else {
        format!("Next comes the {}.", won.next_opponent().name())
    }
}
