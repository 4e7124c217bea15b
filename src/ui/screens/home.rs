use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::app::screens::Home;
use crate::app::screens::home::{Command, Entry};
use crate::config::Config;
use crate::engine::{Code, GameId, Preset};
use crate::english::{capitalised, counted};
use crate::journal::{Skill, SolvedPuzzle};
use crate::ui::Context;
use crate::ui::layout::{cells, columns, rows};
use crate::ui::message::Tone;
use crate::ui::theme::Theme;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::pegs::Pegs;
use crate::ui::widgets::surround::Surround;
use crate::ui::widgets::tile::{Face, Scale, Tile};
use crate::ui::widgets::title::title;

const MENU_WIDTH: u16 = 66;
const LABEL_WIDTH: u16 = 14;
/// Where the details begin: after the marker, the label and a gap.
const DETAILS: u16 = LABEL_WIDTH + 3;
const PRESET_WIDTH: usize = 10;
const EXAMPLE: [(&str, [u8; 4], &str); 2] = [
    ("Secret", [7, 5, 8, 2], "● the 5: right digit, right place"),
    ("Guess", [4, 5, 6, 7], "○ the 7: right digit, wrong place"),
];
const LEGEND_WIDTH: u16 = 34;
const SHORT_EXAMPLE: &str =
    "Against 7582, guess 4567 earns ● for 5 (right place) and ○ for 7 (elsewhere).";

impl<'a> StatefulWidget for &'a Home {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let entries = self.entries();
        let count = cells(entries.len());
        let (menu_height, title_space) = match area.height {
            ..30 => (count, area.height / 6),
            30..40 => (2 * count, 3),
            _ => (2 * count, 6),
        };
        let title = title((area.width, title_space).into(), theme);
        let spare = area.height.saturating_sub(menu_height + cells(title.height()) + 7);
        let scale = Scale::all(theme)
            .find(|&scale| example_width(scale) <= area.width && 2 * scale.pitch().height <= spare);

        let messages = Vec::from_iter(scale.is_none().then(|| Tone::Plain.say(SHORT_EXAMPLE)));
        let body = Messages::below(
            messages,
            Surround::default().around(area, buffer, context),
            buffer,
            context,
        );
        let heights =
            [cells(title.height()), menu_height, scale.map_or(0, |scale| 2 * scale.pitch().height)];
        // The gaps between the parts matter more than those around them.
        let is_tight = body.height < heights.iter().sum::<u16>() + 4;
        let flex = if is_tight && scale.is_some() { Flex::SpaceBetween } else { Flex::SpaceEvenly };
        let [top, middle, bottom] = Layout::vertical(heights).flex(flex).areas(body);
        let top = top.centered_horizontally(Length(cells(title.width())));
        title.render(top, buffer);
        render_menu(
            self,
            &entries,
            middle.centered_horizontally(Length(MENU_WIDTH)),
            buffer,
            context,
        );
        if let Some(scale) = scale {
            render_example(
                scale,
                bottom.centered_horizontally(Length(example_width(scale))),
                buffer,
                theme,
            );
        }
    }
}

fn render_menu(
    home: &Home,
    entries: &[Entry],
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let theme = context.theme;
    let config = &context.state.preferences.config;
    let row = |index: usize| {
        let (label, details) = words(home, entries[index], config, area.width == MENU_WIDTH, theme);
        (vec![label.into(), details], Command::Choose(entries[index]).into())
    };
    let picked = entries.iter().position(|&entry| entry == home.entry).unwrap_or(0);
    let menu =
        Menu { count: entries.len(), picked, widths: &[Length(LABEL_WIDTH), Fill(1)], row: &row };
    for (index, place) in menu.render(area, buffer, context) {
        let part = |offset, width| Rect { x: place.x + DETAILS + offset, width, ..place };
        match (entries[index], &home.typed_id) {
            (entry @ (Entry::Play | Entry::Duel | Entry::Daily | Entry::Puzzles), _)
            | (entry @ Entry::Friend, None) => {
                context.button(part(0, 2), Command::PickAndChange(entry, -1));
                context.button(part(2, cells(PRESET_WIDTH) + 3), Command::PickAndChange(entry, 1));
            }
            (Entry::Friend, Some(id)) => {
                context.drawn.cursor = Some(part(cells(id.len()), 1).as_position());
            }
            _ => {}
        }
    }
}

/// An entry's label and its details, which are shorter in a narrow window.
fn words(
    home: &Home,
    entry: Entry,
    config: &Config,
    is_wide: bool,
    theme: &Theme,
) -> (&'static str, Line<'static>) {
    let rules = config.rules;
    let summary = home.summary.as_ref();
    let choice = |name: &str, remark: String| {
        let remark = if is_wide { remark } else { String::new() };
        Line::from_iter([
            format!("‹ {name:^PRESET_WIDTH$} › ").into(),
            Span::styled(remark, theme.frame),
        ])
    };
    let (label, details) = match (entry, &home.typed_id) {
        (Entry::Play, _) => {
            let name = Preset::of(rules).map_or("yours", Preset::name);
            return ("Play", choice(&capitalised(name), rules.to_string()));
        }
        (Entry::Puzzles, _) => {
            let solved = summary.map(|summary| {
                format!("{} solved", SolvedPuzzle::count(&summary.puzzles, home.grade))
            });
            return (
                "Puzzles",
                choice(&capitalised(home.grade.name()), solved.unwrap_or_default()),
            );
        }
        (Entry::Friend, Some(id)) => {
            return ("Friend", format!("{id:_<0$}", GameId::LENGTH).into());
        }
        (Entry::Friend, None) if home.sets_a_code => {
            return ("Friend", choice("Set a code", "for a friend to find".into()));
        }
        (Entry::Friend, None) => {
            return ("Friend", choice("Their game", "type or paste its id".into()));
        }
        (Entry::Duel, _) => {
            let opponent = home.opponent(config);
            let strength = format!("takes {} guesses", opponent.strength(rules, config.hard));
            return ("Duel", choice(&capitalised(opponent.name()), strength));
        }
        (Entry::Guided, _) => ("Guided game", Some("new here? Start with this".into())),
        (Entry::Resume, _) => (
            "Resume",
            summary.and_then(|summary| {
                Some(super::progress(&summary.saved.as_ref()?.game).to_lowercase())
            }),
        ),
        (Entry::ResumePuzzle, _) => (
            "Resume puzzle",
            summary.and_then(|summary| Some(summary.saved_puzzle?.name().to_owned())),
        ),
        (Entry::Learn, _) => (
            "Learn",
            summary.map(|summary| match summary.skills_learnt {
                0 => "a short course".to_owned(),
                learnt => format!("{learnt} of {} skills", Skill::VARIANTS.len()),
            }),
        ),
        (Entry::Daily, _) => {
            let name = if home.days_back == 0 {
                "Today".to_owned()
            } else {
                format!("{} days ago", home.days_back)
            };
            return (
                "Daily",
                choice(
                    &name,
                    summary.map_or(String::new(), |summary| {
                        format!("{:?}, streak {}", summary.daily, summary.streak)
                    }),
                ),
            );
        }
        (Entry::Codebreaker, _) => (
            "Codebreaker",
            Some(
                if is_wide { "the computer finds your code" } else { "it finds your code" }.into(),
            ),
        ),
        (Entry::Stats, _) => match home.rating(rules) {
            Some(rating) => {
                return ("Statistics", Line::styled(format!("rating {rating:.2}"), theme.success));
            }
            None => ("Statistics", summary.map(|summary| counted(summary.games, "game"))),
        },
        (Entry::Settings, _) => ("Settings", None),
    };
    (label, Line::styled(details.unwrap_or_default(), theme.frame))
}

fn example_widths(scale: Scale) -> [u16; 4] {
    [8, 4 * scale.pitch().width + 1, 5, LEGEND_WIDTH]
}

fn example_width(scale: Scale) -> u16 {
    example_widths(scale).iter().sum()
}

/// The rules by one example.
fn render_example(scale: Scale, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let [secret, guess] = EXAMPLE.map(|(_, digits, _)| Code::from_digits(digits));
    for ((name, digits, legend), row) in EXAMPLE.into_iter().zip(rows(area, scale.pitch().height)) {
        let [label, tiles, pegs, remark] = Layout::horizontal(example_widths(scale)).areas(row);
        Text::from(name).render(scale.middle(label), buffer);
        for (digit, place) in digits.into_iter().zip(columns(tiles, scale.pitch().width)) {
            Tile::new(Face::Digit(digit), scale, theme).render(place, buffer);
        }
        if digits == guess.digits() {
            Pegs { feedback: secret.score(guess), length: 4, theme }.render(scale, pegs, buffer);
        }
        theme.prose(legend).render(scale.middle(remark), buffer);
    }
}
