//! `mastermind learn` and `plain --learn`.

use std::io;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use itertools::Itertools;
use strum::VariantArray;

use super::failure::complain;
use crate::engine::Rules;
use crate::journal::{Records, Skill};
use crate::line::{self, Dialogue};
use crate::play::course::Lesson;
use crate::report::course;
use crate::runtime::today;
use crate::solver::NEVER;
use crate::store::Archive;

impl ValueEnum for Skill {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(course::summary(*self)))
    }
}

/// Gives the lessons in order: from the `chosen` skill, or else from the first that is not learnt.
pub fn in_plain_text(
    dialogue: &mut Dialogue,
    chosen: Option<Skill>,
    rules: Rules,
    archive: &Archive,
) -> io::Result<()> {
    let tidied = archive.folder.tidy();
    // Without any records there is still a course to take.
    let records: Records = archive.folder.records(today(), &NEVER).unwrap_or_default();
    for warning in tidied.warnings.iter().chain(&records.warnings) {
        complain(&format!("warning: {warning}"));
    }
    let state = |&skill: &Skill| {
        format!(
            "{}{}",
            skill.name(),
            if records.course.is_learnt(skill) { " (learnt)" } else { "" }
        )
    };
    dialogue.say(format_args!("The skills: {}.", Skill::VARIANTS.iter().map(state).join(", ")))?;
    dialogue.say(
        "Type hint for a hint, or help for more. When you type quit, your progress is kept.",
    )?;

    let mut record = |answer| {
        if let Err(error) = archive.record_answer(&answer) {
            complain(&format!("warning: {error:#}"));
        }
    };
    let first = chosen.unwrap_or(records.course.next_skill());
    for &skill in Skill::VARIANTS.iter().filter(|&&skill| skill >= first) {
        let lesson = Lesson::new(skill, rules, rand::random(), &records, &NEVER);
        if !line::learn::teach(dialogue, lesson, &mut record)? {
            break;
        }
    }
    Ok(())
}
