//! A lesson is an exercise, with a page to read before the first and after each answer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::exercise::{render_exercise, rows_of, verdict_page};
use crate::journal::Skill;
use crate::play::course::{Lesson, LessonStage};
use crate::play::{Goal, Workplace};
use crate::report::{course, exercise};
use crate::ui::Context;
use crate::ui::layout::Chrome;
use crate::ui::theme::PEGS;
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::rows_and_page::RowsAndPage;

pub fn chrome(skill: Skill) -> Chrome {
    let title = course::title(skill);
    Chrome {
        titles: vec![format!("{title}: {}", course::summary(skill)), title.to_owned()],
        ..Chrome::default()
    }
}

pub fn render(lesson: &Lesson, area: Rect, buffer: &mut Buffer, context: &mut Context) {
    let exercise = lesson.exercise();
    let mut chrome = chrome(lesson.skill);
    chrome.status = format!("{} of {} in a row", lesson.streak, Skill::IN_A_ROW);
    match lesson.stage() {
        LessonStage::Working => render_exercise(exercise, chrome, area, buffer, context),
        LessonStage::Waiting => _ = chrome.around(area, buffer, context),
        LessonStage::Reading => {
            "Example".clone_into(&mut chrome.status);
            let gain = course::gain(lesson.skill, exercise.bench().rules());
            chrome.messages = Vec::from_iter(gain.map(|gain| Tone::Quiet.say(gain)));
            chrome.messages.push(Tone::Plain.say("Press Enter for your turn."));
            let body = chrome.around(area, buffer, context);
            let mut rows = rows_of(exercise);
            if let Goal::Mark(marks) = exercise.goal() {
                rows.notes = marks.given | marks.wanted;
            }
            RowsAndPage { rows, paragraphs: &|width| reading(lesson, width) }
                .render(body, buffer, context);
        }
        LessonStage::Answered => {
            let tone = if lesson.is_complete() { Tone::Success } else { Tone::Plain };
            chrome.messages = vec![tone.say(course::standing(lesson))];
            let body = chrome.around(area, buffer, context);
            RowsAndPage {
                rows: rows_of(exercise),
                paragraphs: &|width| verdict_page(exercise, width),
            }
            .render(body, buffer, context);
        }
    }
}

fn reading(lesson: &Lesson, width: u16) -> Vec<Message> {
    let mut paragraphs = vec![Tone::Plain.say(course::introduction(lesson, PEGS))];
    if let Some(solution) = exercise::solution(lesson.exercise(), PEGS, width.into()) {
        paragraphs.push(Tone::Strong.say(solution));
    }
    paragraphs
}
