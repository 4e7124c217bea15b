//! The end of a game, for both front ends: one result, one measure and one thing to learn.

use super::{course, duel};
use crate::engine::{GameResult, Status};
use crate::english::counted;
use crate::play::{ActiveGame, GameReport, Rating, RatingChange, RatingReport};
use crate::records::HowPlayed;

pub struct ReportWords {
    pub result: String,
    /// This game's rating, and then the player's. It is empty until the game is judged.
    pub measure: Vec<String>,
    pub lesson: Option<String>,
}

/// None while the game goes on.
pub fn verdict(active: &ActiveGame, report: &GameReport) -> Option<ReportWords> {
    let ending = active.game().result()?;
    let news = duel::news(active, report.in_match);
    let result = match (&news, report.streak) {
        (Some(news), _) => news.text.clone(),
        (None, Some(days)) => format!("{ending} Your daily streak is {}.", counted(days, "day")),
        (None, None) => ending.to_string(),
    };
    let sentences = |measure: RatingReport| {
        let is_whole = active.game().status() != Status::GaveUp && !active.is_assisted();
        let of_the_game = is_whole.then(|| this_game(ending, measure.rating, news.is_some()));
        of_the_game.into_iter().chain(the_players_rating(measure)).collect()
    };
    Some(ReportWords {
        result,
        measure: report.measure.map_or(Vec::new(), sentences),
        lesson: lesson(report),
    })
}

/// A lost match always gets a word on why.
pub fn lesson(report: &GameReport) -> Option<String> {
    let is_lost = report.in_match.is_some_and(|duels| duels.score.is_lost());
    let luck =
        (is_lost && report.measure.is_some()).then_some("No lesson would have saved you much.");
    report.weakness.map(course::weakness).or(luck.map(str::to_owned))
}

/// The result of a duel does not say how many guesses it took, so there this does.
fn this_game(
    GameResult { won, guesses, .. }: GameResult,
    rating: Rating,
    is_a_duel: bool,
) -> String {
    let needs = format!("play like this needs {rating} guesses on average");
    let Some(taken) = u32::try_from(guesses).ok().filter(|_| won) else {
        return format!("With more attempts, {needs}.");
    };
    let luck = match f64::from(taken) - rating.guesses() {
        ..=-0.5 => "were lucky",
        0.5.. => "were unlucky",
        _ => "were neither lucky nor unlucky",
    };
    let took =
        if is_a_duel { format!("took {} and ", counted(guesses, "guess")) } else { String::new() };
    format!("You {took}{luck}: {needs}.")
}

fn the_players_rating(RatingReport { rating, how_played, change }: RatingReport) -> Option<String> {
    let reason = match how_played {
        HowPlayed::PlayedOut => {
            return Some(format!("That is this game's rating. {}", rating_change(change?)));
        }
        HowPlayed::GivenUp => "You gave up",
        HowPlayed::Assisted => "You had help",
        HowPlayed::Chosen => "You chose the secret",
        HowPlayed::Replay => "You had played it before",
    };
    Some(match change {
        None => format!("{reason}, so this game does not count for your rating."),
        Some(change) => format!(
            "{reason}, but this game counts: by then it rated {rating:.2}, which is worse than your \
             rating. {}",
            rating_change(change)
        ),
    })
}

fn rating_change(RatingChange { from, to }: RatingChange) -> String {
    let Some(now) = to.get() else {
        let more = counted(to.games_to_go(), "more game");
        return format!("Lower is better. Play {more} to get a rating of your own.");
    };
    let change = match from.get() {
        Some(before) if before.rounded() == now.rounded() => format!("stays at {before}"),
        Some(before) => format!("is now {now} (was {before})"),
        None => format!("starts at {now}"),
    };
    format!("Your rating {change}. Lower is better.")
}
