//! A lesson is an exercise, with a page to read before the first and after each answer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::exercise::{render_exercise, rows_of, verdict_page};
use crate::journal::Skill;
use crate::play::course::{Lesson, LessonStage};
use crate::play::{Goal, HasWorkbench};
use crate::report::{course, exercise};
use crate::ui::Context;
use crate::ui::layout::Surround;
use crate::ui::theme::PEGS;
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::rows_and_page::RowsAndPage;

pub fn surround(skill: Skill) -> Surround {
    let title = course::title(skill);
    Surround {
        titles: vec![format!("{title}: {}", course::summary(skill)), title.to_owned()],
        ..Surround::default()
    }
}

pub fn render(lesson: &Lesson, area: Rect, buffer: &mut Buffer, context: &mut Context) {
    let exercise = lesson.exercise();
    let mut surround = surround(lesson.skill);
    surround.status = format!("{} of {} in a row", lesson.streak, Skill::IN_A_ROW);
    match lesson.stage() {
        LessonStage::Working => render_exercise(exercise, surround, area, buffer, context),
        LessonStage::Waiting => _ = surround.around(area, buffer, context),
        LessonStage::Reading => {
            "Example".clone_into(&mut surround.status);
            let gain = course::gain(lesson.skill, exercise.bench().rules());
            surround.messages = Vec::from_iter(gain.map(|gain| Tone::Quiet.say(gain)));
            surround.messages.push(Tone::Plain.say("Press Enter for your turn."));
            let body = surround.around(area, buffer, context);
            let mut rows = rows_of(exercise);
            if let Goal::Mark(marks) = exercise.goal() {
                rows.notes = marks.given | marks.wanted;
            }
            RowsAndPage { rows, paragraphs: &|width| reading(lesson, width) }
                .render(body, buffer, context);
        }
        LessonStage::Answered => {
            let tone = if lesson.is_complete() { Tone::Success } else { Tone::Plain };
            surround.messages = vec![tone.say(course::standing(lesson))];
            let body = surround.around(area, buffer, context);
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
