//! The course as a ladder: each skill, and the guesses that a player takes who has climbed to it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::app::screens::Course;
use crate::app::screens::course::Command;
use crate::engine::Rules;
use crate::journal::{CourseProgress, Opponent, Rating, Skill};
use crate::play::Pupil;
use crate::report::course;
use crate::ui::Context;
use crate::ui::layout::{WIDEST_TEXT, cells};
use crate::ui::message::Tone;
use crate::ui::theme::{PEGS, Theme};
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::surround::Surround;

const HOW_TO_LEARN: &str = "Three right answers in a row, and a skill is yours.";
/// From these widths on, a row has its summary, its figure, and a bar beside that.
const WITH_SUMMARIES: u16 = 56;
const WITH_FIGURES: u16 = 74;
const WITH_BARS: u16 = 106;
const CELLS_PER_GUESS: f64 = 4.0;
/// From this height on, the picked lesson can be read under the list.
const WITH_PREVIEW: u16 = 28;
const PREVIEW_HEIGHT: u16 = 8;

impl<'a> StatefulWidget for &'a Course {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let rules = context.state.services.preferences.config.rules;
        let services = &context.state.services;
        let picked = self.picked(services);
        let progress =
            services.records.as_ref().map(|records| records.course.clone()).unwrap_or_default();
        let count = Skill::VARIANTS.len();
        let status = format!("{} of {count} learnt", progress.learnt());
        let body = Surround { status, ..Surround::titled("Learn") }.around(area, buffer, context);
        let about = match area.width {
            ..WITH_SUMMARIES => course::summary(picked).to_owned(),
            WITH_SUMMARIES..WITH_FIGURES => HOW_TO_LEARN.to_owned(),
            _ => format!(
                "{HOW_TO_LEARN} The figures are the guesses that a simulated player then needs in \
                 a {} game.",
                course::measured_game(rules).1
            ),
        };
        let body = Messages::below(vec![Tone::Plain.say(about)], body, buffer, context);

        let preview_height = if body.height >= WITH_PREVIEW { PREVIEW_HEIGHT } else { 0 };
        let [list, preview] = Layout::vertical([Max(2 * cells(count)), Length(preview_height)])
            .flex(Flex::Center)
            .spacing(preview_height / 4)
            .areas(body);
        render_list(&progress, picked, rules, list, buffer, context);
        let preview = preview.centered_horizontally(Max(WIDEST_TEXT));
        lesson_preview(picked, rules, preview.width, context.theme).render(preview, buffer);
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
    let width = [WITH_BARS, WITH_FIGURES, WITH_SUMMARIES]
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
            strength(skill, rules, width >= WITH_BARS, theme),
            state,
        ];
        (cells, Command::Open(skill).into())
    };
    let widths = [Length(13), Fill(1), Length(width.saturating_sub(WITH_SUMMARIES)), Length(8)];
    let picked = Skill::VARIANTS.iter().position(|&skill| skill == picked).unwrap_or(0);
    let menu = Menu { count: Skill::VARIANTS.len(), picked, widths: &widths, row: &row };
    menu.render(area.centered_horizontally(Length(width)), buffer, context);
}

/// What a pupil takes who has learnt the skill, and the opponent who plays so.
fn strength(learnt: Skill, rules: Rules, has_bar: bool, theme: &Theme) -> Line<'static> {
    let pupil = Pupil { learnt };
    let Some(guesses) = pupil.strength(course::measured_game(rules).0, false) else {
        return Line::default();
    };
    let opponent = Opponent::VARIANTS.iter().find(|opponent| opponent.pupil() == Some(pupil));
    Line::from_iter([
        Span::raw(format!("{guesses} ")),
        Span::styled(if has_bar { bar(guesses, theme) } else { String::new() }, theme.accent),
        Span::styled(opponent.map_or("", |opponent| opponent.name()), theme.frame),
    ])
}

fn bar(rating: Rating, theme: &Theme) -> String {
    let cells = (1..).take_while(|&cell| f64::from(cell) <= rating.guesses() * CELLS_PER_GUESS);
    theme.bar(cells.count()) + " "
}

fn lesson_preview(skill: Skill, rules: Rules, width: u16, theme: &Theme) -> Text<'static> {
    let heading = Line::styled(course::title(skill), theme.accent.bold());
    let introduction = theme.paragraph(&course::introduction(skill, rules, PEGS), width);
    [heading].into_iter().chain(introduction).collect()
}
