//! What each lesson teaches, and what that is measured to be worth.

use crate::engine::Rules;
use crate::english::{capitalised, number_word};
use crate::play::course::{Lesson, Weakness};
use crate::play::{HasWorkbench, Pupil};
use crate::records::{Skill, Topic};

pub fn title(topic: Topic) -> &'static str {
    let Topic::Lesson(skill) = topic else { return "Practice" };
    match skill {
        Skill::Pegs => "Pegs",
        Skill::OneClue => "One clue",
        Skill::Counting => "Counting",
        Skill::Fitting => "Fitting",
        Skill::Opening => "Opening",
        Skill::Splitting => "Splitting",
        Skill::Supposing => "Supposing",
    }
}

pub fn summary(topic: Topic) -> &'static str {
    let Topic::Lesson(skill) = topic else { return "choosing a good guess" };
    match skill {
        Skill::Pegs => "what a guess earns",
        Skill::OneClue => "what one clue proves",
        Skill::Counting => "comparing and adding clues",
        Skill::Fitting => "fitting every clue",
        Skill::Opening => "the early guesses",
        Skill::Splitting => "telling the codes apart",
        Skill::Supposing => "trying a digit out",
    }
}

/// What the lesson is worth to a player. Where that is measured, it is the guesses that it saves.
pub fn worth(topic: Topic, rules: Rules) -> String {
    let Topic::Lesson(skill) = topic else { return "keeps you improving".to_owned() };
    let saved = Pupil { learnt: skill }
        .gain(rules)
        .map(|(before, after)| before.guesses() - after.guesses());
    match (saved, skill) {
        (Some(0.67..), _) => "saves a guess most games".to_owned(),
        (Some(saved @ 0.015..), _) => {
            format!("saves a guess in {:.0} games", saved.recip().max(2.0))
        }
        (Some(_), _) => "saves little in this game".to_owned(),
        (None, Skill::Pegs) => "the basics".to_owned(),
        (None, Skill::Splitting) => "a quicker finish".to_owned(),
        (None, Skill::Supposing) => "cracks hard puzzles".to_owned(),
        (None, _) => "fewer wasted digits".to_owned(),
    }
}

/// Says so if the example or the exercise is not under the player's rules.
pub fn other_rules(lesson: &Lesson) -> Option<String> {
    lesson.uses_other_rules().then(|| {
        format!(
            "Your kind of game has no clear case of this, so here it is {}.",
            lesson.exercise().bench().rules
        )
    })
}

/// Where the lesson stands after an answer.
pub fn standing(lesson: &Lesson) -> String {
    let exercise = lesson.exercise();
    let needed = number_word(Skill::IN_A_ROW);
    match lesson.streak() {
        _ if lesson.is_complete() => format!(
            "{} in a row: you have learnt {}. Next comes {}.",
            capitalised(&needed),
            title(Topic::Lesson(lesson.skill)),
            title(Topic::after(lesson.skill))
        ),
        0 if exercise.is_assisted => "An answer after a hint does not count.".to_owned(),
        _ if exercise.is_assisted => {
            "An answer after a hint does not count, and your streak stands.".to_owned()
        }
        _ if exercise.is_right() == Some(false) => {
            format!("The count starts again: you need {needed} in a row.")
        }
        streak => format!("That makes {streak} of {} in a row.", Skill::IN_A_ROW),
    }
}

pub fn weakness(weakness: Weakness) -> String {
    let saved = weakness.per_game().rounded().guesses();
    let each = if weakness.games > 1 { " a game" } else { "" };
    format!(
        "The {} lesson would have saved you {saved:.2} guesses{each}.",
        title(Topic::Lesson(weakness.skill))
    )
}
