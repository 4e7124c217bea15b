//! A lesson is an exercise, with a page to read before the first and after each answer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::exercise::{render_work, settled_rows, verdict};
use crate::app::screens::LessonScreen;
use crate::app::screens::lesson::Command;
use crate::play::Goal;
use crate::play::course::{Lesson, LessonStage};
use crate::records::Skill;
use crate::ui::Context;
use crate::ui::message::{Message, Tone};
use crate::ui::theme::PEGS;
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::guess_rows::RowContent;
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::messages::Messages;
use crate::wording::{course, exercise};

impl<'a> StatefulWidget for &'a LessonScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (skill, status) = match self {
            &LessonScreen::Preparing { skill, .. } => (skill, String::new()),
            LessonScreen::Open(lesson) => (lesson.skill, status(lesson)),
        };
        let title = course::title(skill);
        let titles = vec![format!("{title}: {}", course::summary(skill)), title.to_owned()];
        let heading = Heading { titles, status };
        match self.lesson().map(|lesson| (lesson, lesson.stage())) {
            None | Some((_, LessonStage::Waiting)) => {
                _ = Messages::below(
                    Vec::new(),
                    heading.around(area, buffer, context),
                    buffer,
                    context,
                );
            }
            Some((lesson, LessonStage::Working)) => {
                render_work(lesson.exercise(), heading, area, buffer, context);
            }
            Some((lesson, LessonStage::Reading)) => {
                let mut rows = settled_rows(lesson.exercise(), context);
                if let Goal::Mark(marks) = lesson.exercise().goal() {
                    rows.notes = marks.given | marks.wanted;
                }
                if let Goal::Opening(contrast) = lesson.exercise().goal() {
                    rows.rows.push(RowContent::Unscored(contrast.with.guess).into());
                }
                BoardLayout::page(heading, rows, &|width| example(lesson, width))
                    .render(area, buffer, context);
            }
            Some((lesson, LessonStage::Answered)) => {
                let tone = if lesson.is_complete() { Tone::Success } else { Tone::Strong };
                let text = |width| {
                    let mut page = verdict(lesson.exercise(), width);
                    page.insert(page.len().min(1), tone.say(course::standing(lesson)));
                    page
                };
                BoardLayout::page(heading, settled_rows(lesson.exercise(), context), &text)
                    .render(area, buffer, context);
            }
        }
    }
}

fn status(lesson: &Lesson) -> String {
    let whose = if lesson.is_own_position() { "Your game, " } else { "" };
    match lesson.stage() {
        LessonStage::Reading => "Example".to_owned(),
        _ => format!("{whose}{} of {} in a row", lesson.streak(), Skill::IN_A_ROW),
    }
}

fn example(lesson: &Lesson, width: u16) -> Vec<Message> {
    let exercise = lesson.exercise();
    let solution = exercise::solution(exercise, PEGS, width.into()).unwrap_or_default();
    let next = if lesson.has_another_example() { "next rule" } else { "your turn" };
    let mut page =
        vec![Tone::Strong.say(course::introduction(lesson, PEGS)), Tone::Plain.say(solution)];
    let gain = course::gain(lesson).filter(|_| !lesson.has_another_example());
    page.extend(gain.map(|gain| Tone::Quiet.say(gain)));
    let last = page.pop().map(|last| last.offering(Command::GoOn, next));
    page.extend(last);
    page
}
