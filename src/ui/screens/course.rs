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
use crate::records::{CourseProgress, Skill};
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::Tone;
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::wording::course;

const HOW_TO_LEARN: &str = "Three right answers in a row, and a skill is yours.";
const FIGURES_TITLE: &str = "what it is worth                ";
/// Enough for the rows with gaps between them, their title and the messages.
const HEIGHT: u16 = 22;
/// From these widths on, a row has its summary, and then its figure too.
const WITH_SUMMARIES: u16 = 55;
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
        let about = if body.width < WITH_SUMMARIES {
            capitalised(course::summary(picked)) + "."
        } else {
            HOW_TO_LEARN.to_owned()
        };
        let body = Messages::below(vec![Tone::Plain.say(about)], body, buffer, context);

        let has_figures = body.width == WITH_FIGURES;
        let [titles, list] =
            Layout::vertical([Length(2 * u16::from(has_figures)), Max(2 * cells(count))])
                .flex(Flex::Center)
                .areas(body);
        Line::styled(FIGURES_TITLE, context.theme.frame).right_aligned().render(titles, buffer);
        render_list(&progress, picked, rules, list, buffer, context);
    }
}

fn render_list(
    progress: &CourseProgress,
    picked: Skill,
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
    let row = |index: usize| {
        let skill = Skill::VARIANTS[index];
        let summary = if width >= WITH_SUMMARIES { course::summary(skill) } else { "" };
        let state = match progress.streak(skill) {
            _ if progress.is_learnt(skill) => Line::styled("✓ learnt", theme.success),
            0 => Line::default(),
            streak => format!("{streak} of {}", Skill::IN_A_ROW).into(),
        };
        let cells = vec![
            format!("{} {}", index + 1, course::title(skill)).into(),
            Line::styled(summary, theme.frame),
            course::worth(skill, rules).into(),
            state,
        ];
        (cells, Command::Open(skill).into())
    };
    let widths = [Length(12), Fill(1), Length(width.saturating_sub(WITH_SUMMARIES)), Length(8)];
    let picked = Skill::VARIANTS.iter().position(|&skill| skill == picked).unwrap_or(0);
    let menu = Menu { count: Skill::VARIANTS.len(), picked, widths: &widths, row: &row };
    menu.render(area.centered_horizontally(Length(width)), buffer, context);
}
