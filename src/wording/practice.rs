//! What Practice asks, what it makes of an answer, and its score.

use strum::VariantArray;

use super::scene::{Column, Role, Scene};
use super::{day, opening, review};
use crate::play::Yardstick;
use crate::play::course::Practice;
use crate::records::{GoodAnswers, GuessKind, PracticeScore};
use crate::solver::{JudgedGuess, Merit, Situation};
use crate::text_style::TextStyle;
use crate::tutor::Beat;

pub const ABOUT: &str =
    "Choose a guess in one position after another, and see at once how good it was.";

pub const WHAT_IS_GOOD: &str = "A guess's cost is how many guesses it adds to a game on average. A good one costs less than 0.10.";

/// A line of the score.
pub struct ScoreLine {
    pub kind: &'static str,
    pub answers: String,
    /// Whether most of the positions to come are of this kind.
    pub is_favoured: bool,
}

/// Where the position is from.
pub fn source(practice: &Practice) -> String {
    practice.played_on().map_or("choosing a good guess".to_owned(), |date| {
        format!("from your game of {}", day(date))
    })
}

pub(super) fn task(yardstick: &Yardstick, situation: &Situation, style: TextStyle) -> String {
    let (Yardstick::Played(judged) | Yardstick::Taught(judged)) = yardstick;
    let codes = match &judged.own.few[..] {
        [] => format!("{} codes fit.", judged.own.codes()),
        [_] => "Just one code fits.".to_owned(),
        few => format!("Only {} fit.", style.codes(few, "and")),
    };
    let limit = match situation.attempts_left() {
        _ if situation.is_hard => " This is hard mode.",
        Some(1) => " This is your last attempt.",
        Some(2) => " You have two attempts left.",
        _ => "",
    };
    match yardstick {
        Yardstick::Played(old) => format!(
            "{codes}{limit} You played {}, which cost {}. Choose a good guess.",
            style.code(old.guess()),
            review::cost(old)
        ),
        Yardstick::Taught(_) => format!("{codes} Choose a good guess."),
    }
}

/// How the `answer` splits the codes, beside a better guess or the one that the player made before.
pub(super) fn verdict(
    answer: &JudgedGuess,
    yardstick: &Yardstick,
    situation: &Situation,
    style: TextStyle,
) -> Scene {
    let guess = style.code(answer.guess());
    let cost = review::cost(answer);
    let estimate = if answer.is_exact { "" } else { " Here the costs are only estimates." };
    let said = |role, text: String| {
        Scene::new(role, Beat::new(text + estimate).with_draft(answer.guess()))
    };
    let best =
        Column { cost: Some("0.00".to_owned()), ..Column::better("Better", answer.coach.clone()) };
    if answer.cost.is_notable() {
        let better = match yardstick {
            Yardstick::Taught(taught) => {
                Column { is_better: true, ..review::column("Better", taught) }
            }
            Yardstick::Played(_) => best,
        };
        let opening = situation.advised_opening().filter(|opening| {
            opening.is_kept_by(better.outcomes.guess) && !opening.is_kept_by(answer.guess())
        });
        let reason = opening.map_or_else(
            || review::advantage(&better.outcomes, answer),
            |opening| opening::rule(opening.rule, style),
        );
        let text = format!(
            "{guess} costs {cost}. Better: {}. {reason}",
            style.code(better.outcomes.guess)
        );
        return said(Role::Wrong, text).showing([review::column("Yours", answer), better]);
    }
    let text = match answer.merit() {
        Merit::Best => format!("Best: no guess does better than {guess}."),
        _ => format!("Good: {guess} costs {cost}."),
    };
    let own = |label| Column { is_better: true, ..review::column(label, answer) };
    said(Role::Right, text).showing(match yardstick {
        Yardstick::Played(old) => vec![own("Now"), review::column("In that game", old)],
        Yardstick::Taught(_) if answer.better().is_some() => {
            vec![own("Yours"), Column { label: "Best", is_better: false, ..best }]
        }
        Yardstick::Taught(_) => vec![own("Yours")],
    })
}

/// `3 of 4 good`, or once there are more answers than are kept, `last 20: 14 good`.
pub fn total(score: &PracticeScore) -> String {
    match score.total() {
        GoodAnswers { all: 0, .. } => "no answers yet".to_owned(),
        GoodAnswers { good, all: all @ PracticeScore::KEPT } => format!("last {all}: {good} good"),
        GoodAnswers { good, all } => format!("{good} of {all} good"),
    }
}

/// A line for each kind of guess that has been answered.
pub fn score(practice: &Practice) -> Vec<ScoreLine> {
    let score = practice.score();
    let worst = practice.favoured();
    let line = |&kind: &GuessKind| {
        let GoodAnswers { good, all } = score.of(kind);
        (all > 0).then(|| ScoreLine {
            kind: match kind {
                GuessKind::Second => "Second guess",
                GuessKind::Third => "Third guess",
                GuessKind::Later => "Later guesses",
            },
            answers: format!("{good} of {all} good"),
            is_favoured: worst == Some(kind),
        })
    };
    GuessKind::VARIANTS.iter().filter_map(line).collect()
}

/// What becomes of an answer, where that is not plain from the score.
pub fn consequence(practice: &Practice) -> Option<&'static str> {
    let exercise = practice.exercise()?;
    match (exercise.is_assisted, exercise.is_right()?, practice.played_on()) {
        (true, _, None) => Some("An answer after a hint does not count."),
        (true, _, Some(_)) => {
            Some("An answer after a hint does not count. This comes back on another day.")
        }
        (false, false, Some(_)) => Some("This position comes back on another day."),
        (false, ..) => None,
    }
}
