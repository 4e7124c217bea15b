//! A lesson: its examples and verdicts a step at a time, and its exercises with the rule in view.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::exercise::{Showing, render_work};
use crate::app::screens::LessonScreen;
use crate::app::screens::lesson::{Command, scenes};
use crate::english::capitalised;
use crate::play::course::{Lesson, LessonStage, Practice};
use crate::records::{Skill, Topic};
use crate::ui::Context;
use crate::ui::message::{Message, Tone};
use crate::ui::scene::gap;
use crate::ui::theme::{TILES, Theme};
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::messages::Messages;
use crate::wording::practice::{self, ScoreLine};
use crate::wording::{course, exercise, idea};

impl<'a> StatefulWidget for &'a LessonScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        match self {
            &LessonScreen::Preparing { topic, .. } => {
                render_waiting(&Heading::titled(course::title(topic)), area, buffer, context);
            }
            LessonScreen::Practising(practice) => render_practice(practice, area, buffer, context),
            LessonScreen::Open { lesson, step } => {
                render_lesson(lesson, *step, area, buffer, context);
            }
        }
    }
}

fn render_waiting(heading: &Heading, area: Rect, buffer: &mut Buffer, context: &mut Context) {
    Messages::below(Vec::new(), heading.around(area, buffer, context), buffer, context);
}

fn render_lesson(
    lesson: &Lesson,
    step: usize,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let exercise = lesson.exercise();
    let scenes = scenes(lesson);
    let title = course::title(Topic::Lesson(lesson.skill));
    let whose = if lesson.is_own_position() { "Your game, " } else { "" };
    let status = if lesson.stage() == LessonStage::Reading || step > 0 {
        format!("Step {} of {}", step + 1, scenes.len())
    } else {
        format!("{whose}{} of {} in a row", lesson.streak(), Skill::IN_A_ROW)
    };
    let heading = Heading {
        titles: vec![format!("{title}: {}", idea::name(lesson.idea())), title.to_owned()],
        status,
    };
    match lesson.stage() {
        LessonStage::Waiting => render_waiting(&heading, area, buffer, context),
        LessonStage::Working => {
            let rule = Tone::Quiet.say(idea::rule(lesson.idea(), exercise, TILES));
            let reminder = [rule]
                .into_iter()
                .chain(course::other_rules(lesson).map(|text| Tone::Quiet.say(text)));
            render_work(
                exercise,
                heading,
                Some(&Message::Group(reminder.collect())),
                area,
                buffer,
                context,
            );
        }
        LessonStage::Reading | LessonStage::Answered => {
            let remarks = Vec::from_iter(remark(lesson, step, scenes.len()));
            Showing { exercise, scenes: &scenes, step, remarks }
                .render(heading, area, buffer, context);
        }
    }
}

/// What the first step of an example or a verdict adds to its sentence.
fn remark(lesson: &Lesson, step: usize, steps: usize) -> Option<Message> {
    if step > 0 {
        return None;
    }
    if lesson.stage() == LessonStage::Reading {
        return course::other_rules(lesson).map(|text| Tone::Quiet.say(text));
    }
    let standing = if lesson.is_complete() { Tone::Success } else { Tone::Quiet }
        .say(course::standing(lesson));
    Some(if steps > 1 { standing.offering(Command::GoOn, "see how") } else { standing })
}

fn render_practice(practice: &Practice, area: Rect, buffer: &mut Buffer, context: &mut Context) {
    let title = course::title(Topic::Practice);
    let heading = Heading {
        titles: vec![format!("{title}: {}", practice::source(practice)), title.to_owned()],
        status: capitalised(&practice::total(&practice.score())),
    };
    match practice.exercise() {
        None => render_waiting(&heading, area, buffer, context),
        Some(exercise) if practice.is_answered() => {
            let consequence = practice::consequence(practice).map(|text| Tone::Quiet.say(text));
            let remarks = consequence.into_iter().chain(score(practice, context.theme)).collect();
            let scenes = exercise::verdict(exercise, TILES);
            Showing { exercise, scenes: &scenes, step: 0, remarks }
                .render(heading, area, buffer, context);
        }
        Some(exercise) => render_work(
            exercise,
            heading,
            Some(&Tone::Quiet.say(practice::WHAT_IS_GOOD)),
            area,
            buffer,
            context,
        ),
    }
}

fn score(practice: &Practice, theme: &Theme) -> Option<Message> {
    let line = |ScoreLine { kind, answers, is_favoured }| {
        let note = if is_favoured { " ← more to come" } else { "" };
        let quiet = |text: String| Span::styled(text, theme.frame);
        Line::from_iter([quiet(format!("{kind:14}")), answers.into(), quiet(note.to_owned())])
    };
    let lines: Vec<Line> = practice::score(practice).into_iter().map(line).collect();
    (!lines.is_empty()).then(|| Message::Group(vec![gap(), Message::Lines(lines)]))
}
