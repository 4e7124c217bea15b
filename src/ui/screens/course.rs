//! The course as a list: each lesson, and what it is worth.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::app::screens::Course;
use crate::app::screens::course::Command;
use crate::engine::Rules;
use crate::english::capitalised;
use crate::records::{CourseProgress, GoodAnswers, Skill, Topic};
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::Tone;
use crate::ui::theme::Theme;
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::wording::{course, practice};

const HOW_TO_LEARN: &str = "Three right answers in a row, and a skill is yours.";
const FIGURES_TITLE: &str = "what it is worth                   ";
/// Enough for the rows with gaps between them, their title and the messages.
const HEIGHT: u16 = 24;
/// From these widths on, a row has its summary, and then its figure too.
const WITH_SUMMARIES: u16 = 52;
const WITH_FIGURES: u16 = 78;

impl<'a> StatefulWidget for &'a Course {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let services = &context.state.services;
        let rules = services.preferences.config().rules;
        let picked = self.picked(services);
        let progress =
            services.records.as_ref().map(|records| records.course.clone()).unwrap_or_default();
        let count = Skill::VARIANTS.len();
        let status = format!("{} of {count} learnt", progress.learnt());
        let titles = vec![format!("Learn, with {rules}"), "Learn".to_owned()];
        let body = Heading { titles, status }.around(area, buffer, context);
        let body = body.centered(Max(WITH_FIGURES), Max(HEIGHT));
        let about = if picked == Topic::Practice {
            practice::ABOUT.to_owned()
        } else if body.width < WITH_SUMMARIES {
            capitalised(course::summary(picked)) + "."
        } else {
            HOW_TO_LEARN.to_owned()
        };
        let body = Messages::below(vec![Tone::Plain.say(about)], body, buffer, context);

        let has_figures = body.width == WITH_FIGURES;
        let [titles, list] =
            Layout::vertical([Length(has_figures.into()), Max(2 * cells(Topic::all().len()))])
                .flex(Flex::Center)
                .areas(body);
        Line::styled(FIGURES_TITLE, context.theme.frame).right_aligned().render(titles, buffer);
        render_list(&progress, picked, rules, list, buffer, context);
    }
}

fn render_list(
    progress: &CourseProgress,
    picked: Topic,
    rules: Rules,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let theme = context.theme;
    let width = [WITH_FIGURES, WITH_SUMMARIES]
        .into_iter()
        .find(|&width| width <= area.width)
        .unwrap_or(area.width);
    let topics = Topic::all();
    let row = |index: usize| {
        let topic = topics[index];
        let summary = if width >= WITH_SUMMARIES { course::summary(topic) } else { "" };
        let number =
            if topic == Topic::Practice { " ".to_owned() } else { (index + 1).to_string() };
        let cells = vec![
            format!("{number} {}", course::title(topic)).into(),
            Line::styled(summary, theme.frame),
            course::worth(topic, rules).into(),
            standing(topic, progress, theme),
        ];
        (cells, Command::Open(topic).into())
    };
    let widths = [Length(12), Fill(1), Length(width.saturating_sub(WITH_SUMMARIES)), Length(8)];
    let picked = topics.iter().position(|&topic| topic == picked).unwrap_or(0);
    let menu = Menu { count: topics.len(), picked, widths: &widths, row: &row };
    menu.render(area.centered_horizontally(Length(width)), buffer, context);
}

fn standing(topic: Topic, progress: &CourseProgress, theme: &Theme) -> Line<'static> {
    let GoodAnswers { good, all } = progress.practice.score.total();
    match topic {
        Topic::Lesson(skill) if progress.is_learnt(skill) => {
            Line::styled("✓ learnt", theme.success)
        }
        Topic::Lesson(skill) if progress.streak(skill) > 0 => {
            format!("{} of {}", progress.streak(skill), Skill::IN_A_ROW).into()
        }
        Topic::Practice if all > 0 => format!("{good} of {all}").into(),
        Topic::Lesson(_) | Topic::Practice => Line::default(),
    }
}
