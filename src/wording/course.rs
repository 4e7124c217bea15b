//! What each lesson teaches, and what that is measured to be worth.

use super::opening;
use crate::average::average;
use crate::engine::{Preset, Rules};
use crate::english::{capitalised, number_word};
use crate::play::course::{Lesson, Weakness};
use crate::play::{HasWorkbench, Pupil};
use crate::records::Skill;
use crate::text_style::{Peg, TextStyle};

pub fn title(skill: Skill) -> &'static str {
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

pub fn summary(skill: Skill) -> &'static str {
    match skill {
        Skill::Pegs => "what a guess earns",
        Skill::OneClue => "what one clue proves",
        Skill::Counting => "comparing clues",
        Skill::Fitting => "fitting every clue",
        Skill::Opening => "the second and third guess",
        Skill::Splitting => "telling the last codes apart",
        Skill::Supposing => "trying a digit out",
    }
}

/// The lesson in a few sentences.
pub fn introduction(lesson: &Lesson, style: TextStyle) -> String {
    let rules = lesson.exercise().bench().rules;
    match lesson.skill {
        Skill::Pegs => pegs(rules, style),
        Skill::OneClue => "A row without pegs puts its digits out: the secret has none of them. \
                           Then read the next row without those. If it needs all its other digits \
                           for its pegs, they are in. If digits that are in explain its pegs, the \
                           rest are out."
            .to_owned(),
        Skill::Counting => format!(
            "Two rows say more together. Compare: if a row swaps one digit for another and gains \
             a peg, the new digit is in and the old one out. Add: if rows with no digit in common \
             earn {} pegs between them, all other digits are out.",
            number_word(rules.length())
        ),
        Skill::Fitting => "Play a code that could be the secret: every row must earn just its own \
                           pegs from it. Start with the row that has most pegs, and pick digits \
                           to earn them. Then give the next row what it lacks. If a row gets too \
                           much, back up."
            .to_owned(),
        Skill::Opening => rules_of_the_opening(lesson, style),
        Skill::Splitting => "With a dozen codes or fewer left, list them. Ask what one of them \
                             would earn from each of the others, and take the one that gets the \
                             most different answers. If it leaves some alike, try changing one \
                             of its digits to one in which they differ. Play that if it gets \
                             more answers, even though it can't win."
            .to_owned(),
        Skill::Supposing => "When nothing follows, suppose that a digit is in, and go through the \
                             rows with that. If some row can no longer earn its pegs, the digit \
                             is out. If nothing breaks, suppose that it is out."
            .to_owned(),
    }
}

/// Each rule comes with its own example. Without one for the third guess, they come together.
fn rules_of_the_opening(lesson: &Lesson, style: TextStyle) -> String {
    let example = lesson.exercise();
    if example.clues().len() > 1 {
        return opening::third_guess(style);
    }
    let mut parts =
        vec![opening::WHEN.to_owned(), opening::second_guess(example.bench().rules, style)];
    parts.extend((!lesson.has_another_example()).then(|| opening::third_guess(style)));
    parts.join("\n")
}

fn pegs(rules: Rules, style: TextStyle) -> String {
    let exact = style.one(Peg::Exact);
    let misplaced = style.one(Peg::Misplaced);
    let copies =
        if rules.duplicates() { " Each digit of the secret gives at most one peg." } else { "" };
    format!(
        "A guess earns {exact} for each digit that the secret has in the same place, and \
         {misplaced} for each that it has elsewhere. The pegs never tell which digit earned \
         them.{copies}"
    )
}

/// What the skill saves, if it is a rule of thumb and every lesson is measured under these rules.
pub fn gain(lesson: &Lesson) -> Option<String> {
    let Lesson { skill, .. } = *lesson;
    if skill == Skill::Opening && lesson.uses_other_rules() {
        return Some(
            "They save nothing in your kind of game, so this is the standard one.".to_owned(),
        );
    }
    let rules = lesson.exercise().bench().rules;
    [Preset::Standard, Preset::Classic].iter().find(|preset| preset.over(rules) == rules)?;
    let (before, after) = Pupil { learnt: skill }.gain(rules)?;
    Some(format!("This takes a simulated player from {before:.2} guesses a game to {after:.2}."))
}

/// Where the lesson stands after an answer.
pub fn standing(lesson: &Lesson) -> String {
    let exercise = lesson.exercise();
    let needed = number_word(Skill::IN_A_ROW);
    match (lesson.streak(), lesson.skill.next()) {
        (_, Some(next)) if lesson.is_complete() => {
            format!(
                "{} in a row: you have learnt {}. Next comes {}.",
                capitalised(&needed),
                title(lesson.skill),
                title(next)
            )
        }
        _ if lesson.is_complete() => {
            format!("{} in a row: you have learnt the last skill.", capitalised(&needed))
        }
        (0, _) if exercise.is_assisted => "An answer after a hint does not count.".to_owned(),
        _ if exercise.is_assisted => {
            "An answer after a hint does not count, and your streak stands.".to_owned()
        }
        _ if exercise.is_right() == Some(false) => {
            format!("The count starts again: you need {needed} in a row.")
        }
        (streak, _) => format!("That makes {streak} of {} in a row.", Skill::IN_A_ROW),
    }
}

pub fn weakness(Weakness { skill, cost, games }: Weakness) -> String {
    let saved = average(1, games) * cost.rounded().guesses();
    let each = if games > 1 { " a game" } else { "" };
    format!("The {} lesson would have saved you {saved:.2} guesses{each}.", title(skill))
}
