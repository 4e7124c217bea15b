use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::app::Services;
use crate::app::screens::Home;
use crate::app::screens::home::{Command, MenuItem};
use crate::config::Config;
use crate::engine::{Code, GameId, Preset, Rules};
use crate::english::{capitalised, counted};
use crate::records::{History, Opponent, Records, Rivalry, Skill, SolvedPuzzle};
use crate::ui::Context;
use crate::ui::layout::{cells, columns, rows};
use crate::ui::message::Tone;
use crate::ui::theme::Theme;
use crate::ui::widgets::header_and_footer::HeaderAndFooter;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::pegs::Pegs;
use crate::ui::widgets::tile::{Face, Scale, Tile};
use crate::ui::widgets::title::title;
use crate::wording::{duel, stats};

const MENU_WIDTH: u16 = 68;
const LABEL_WIDTH: u16 = 14;
/// Where the details begin: after the marker, the label and a gap.
const DETAILS: u16 = LABEL_WIDTH + 3;
const PRESET_WIDTH: usize = 12;
const EXAMPLE: [(&str, [u8; 4], &str); 2] = [
    ("Secret", [7, 5, 8, 2], "● the 5: right digit, right place"),
    ("Guess", [4, 5, 6, 7], "○ the 7: right digit, wrong place"),
];
const LEGEND_WIDTH: u16 = 34;
impl<'a> StatefulWidget for &'a Home {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let items = Home::items(&context.state.services);
        let count = cells(items.len());
        let menu_height = if area.height < 2 * count + 14 { count } else { 2 * count };
        let title = title((area.width, area.height / 6).into(), theme);
        let services = &context.state.services;
        let rules = services.preferences.config.rules;
        let has_played = services.history().filter(|history| !history.games.is_empty());
        let spare = area.height.saturating_sub(menu_height + cells(title.height()) + 7);
        let fits = |&scale: &Scale| {
            example_width(scale) <= area.width && 2 * scale.pitch().height <= spare
        };
        let scale = Scale::all(theme).find(fits).filter(|_| items.contains(&MenuItem::Guided));
        let beaten_line = has_played
            .map(|history| beaten_line(history, rules, theme))
            .filter(|beaten_line| spare > 0 && cells(beaten_line.width()) <= area.width);
        let messages = vec![Tone::Plain.say(about(self.picked(services), rules))];
        let body = Messages::below(
            messages,
            HeaderAndFooter::default().around(area, buffer, context),
            buffer,
            context,
        );
        let heights = [
            cells(title.height()),
            menu_height,
            scale.map_or(beaten_line.is_some().into(), |scale| 2 * scale.pitch().height),
        ];
        // The gaps between the parts matter more than those around them.
        let is_tight = body.height < heights.iter().sum::<u16>() + 4;
        let flex = if is_tight && scale.is_some() { Flex::SpaceBetween } else { Flex::SpaceEvenly };
        let [top, middle, bottom] = Layout::vertical(heights).flex(flex).areas(body);
        let top = top.centered_horizontally(Length(cells(title.width())));
        title.render(top, buffer);
        render_menu(
            self,
            &items,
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
        } else if let Some(beaten_line) = beaten_line {
            beaten_line.centered().render(bottom, buffer);
        }
    }
}

fn render_menu(
    home: &Home,
    items: &[MenuItem],
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let theme = context.theme;
    let services = &context.state.services;
    let row = |index: usize| {
        let (label, details) = words(home, items[index], services, area.width == MENU_WIDTH, theme);
        (vec![label.into(), details], Command::Choose(items[index]).into())
    };
    let picked = items.iter().position(|&item| item == home.picked(services)).unwrap_or(0);
    let menu =
        Menu { count: items.len(), picked, widths: &[Length(LABEL_WIDTH), Fill(1)], row: &row };
    for (index, place) in menu.render(area, buffer, context) {
        let part = |offset, width| Rect { x: place.x + DETAILS + offset, width, ..place };
        match (items[index], &home.typed_id) {
            (item @ (MenuItem::Play | MenuItem::Duel | MenuItem::Daily | MenuItem::Puzzles), _)
            | (item @ MenuItem::Friend, None) => {
                context.button(part(0, 2), Command::PickAndChange(item, -1));
                context.button(part(2, cells(PRESET_WIDTH) + 3), Command::PickAndChange(item, 1));
            }
            (MenuItem::Friend, Some(id)) => {
                context.drawn.cursor = Some(part(cells(id.len()), 1).as_position());
            }
            _ => {}
        }
    }
}

/// A row's label and its details, which are shorter in a narrow window.
fn words(
    home: &Home,
    item: MenuItem,
    services: &Services,
    is_wide: bool,
    theme: &Theme,
) -> (&'static str, Line<'static>) {
    let Config { rules, hard, .. } = services.preferences.config;
    let records = services.records.as_deref();
    let history = services.history();
    let remark = |text: Option<String>| Line::styled(text.unwrap_or_default(), theme.frame);
    let choice = |name: &str, text: Option<String>| {
        let text = text.filter(|_| is_wide).unwrap_or_default();
        Line::from(format!("‹ {:^PRESET_WIDTH$} › ", capitalised(name)))
            + Span::styled(text, theme.frame)
    };
    match item {
        MenuItem::Play => {
            let name = Preset::of(rules).map_or("yours", Preset::name);
            ("Play", choice(name, Some(rules.to_string())))
        }
        MenuItem::Guided => ("Guided game", remark(Some("if you are new here".into()))),
        MenuItem::Resume => {
            let saved = history.and_then(|history| history.saved.first());
            ("Resume", remark(saved.map(|saved| super::progress(&saved.game).to_lowercase())))
        }
        MenuItem::ResumePuzzle => {
            let saved = records.and_then(|records| records.saved_puzzle.as_ref());
            ("Resume puzzle", remark(saved.map(|puzzle| puzzle.grade.name().to_owned())))
        }
        MenuItem::Duel => {
            let opponent = home.opponent(services);
            let rivalry =
                history.map(|history| history.rivalry(rules, opponent)).unwrap_or_default();
            let name = capitalised(opponent.name()) + if rivalry.is_beaten() { " ✓" } else { "" };
            let standing = match rivalry.open_since {
                Some(_) => duel::score(rivalry.matches.open),
                None => format!("needs {} guesses", opponent.strength(rules, hard)),
            };
            ("Duel", choice(&name, Some(standing)))
        }
        MenuItem::Learn => {
            let learnt = |records: &Records| match records.course.learnt() {
                0 => "a short course".to_owned(),
                learnt => format!("{learnt} of {} lessons", Skill::VARIANTS.len()),
            };
            ("Learn", remark(records.map(learnt)))
        }
        MenuItem::Daily => {
            let today = services.now.date;
            let day = home.day(today);
            let name = if day == today { "today".to_owned() } else { day.to_string() };
            ("Daily", choice(&name, history.map(|history| daily(history, day, today))))
        }
        MenuItem::Puzzles => {
            let solved = records.map(|records| SolvedPuzzle::count(&records.puzzles, home.grade));
            ("Puzzles", choice(home.grade.name(), solved.map(|count| format!("{count} solved"))))
        }
        MenuItem::Friend => match &home.typed_id {
            Some(id) => ("Friend", format!("{id:_<0$}", GameId::LENGTH).into()),
            None if home.sets_a_code => {
                ("Friend", choice("set a code", Some("for a friend to find".into())))
            }
            None => ("Friend", choice("their game", Some("type or paste its id".into()))),
        },
        MenuItem::Codebreaker => ("Codebreaker", remark(Some("it finds your code".into()))),
        MenuItem::Stats => {
            match history.and_then(|history| services.ratings.player(history, rules)) {
                Some(rating) => {
                    ("Statistics", Line::styled(format!("rating {rating:.2}"), theme.success))
                }
                None => (
                    "Statistics",
                    remark(history.map(|history| counted(history.games.len(), "game"))),
                ),
            }
        }
        MenuItem::Settings => ("Settings", Line::default()),
    }
}

/// What a row is for. The rules beside Play hold for most of the others too, so it names them.
fn about(item: MenuItem, rules: Rules) -> String {
    match item {
        MenuItem::Play => "Find the secret number.".to_owned(),
        MenuItem::Guided => format!("Play a game that explains itself, with {rules}."),
        MenuItem::Resume | MenuItem::ResumePuzzle => "Go on from where you left off.".to_owned(),
        MenuItem::Duel => format!("Race the computer to three wins, with {rules}."),
        MenuItem::Learn => format!("Learn how good players think, with {rules}."),
        MenuItem::Daily => "Everybody gets the same secret each day.".to_owned(),
        MenuItem::Puzzles => format!("Find the one code that fits, with {rules}."),
        MenuItem::Friend => "Play a friend's game, or set a code for them.".to_owned(),
        MenuItem::Codebreaker => format!("Think of a code of {rules}."),
        MenuItem::Stats => "See your rating, matches and past games.".to_owned(),
        MenuItem::Settings => "Change the rules and the look.".to_owned(),
    }
}

/// The four opponents, with a tick for each whom the player has beaten in a match.
fn beaten_line(history: &History, rules: Rules, theme: &Theme) -> Line<'static> {
    let mark = |(opponent, rivalry): (Opponent, Rivalry)| {
        let (sign, style) =
            if rivalry.is_beaten() { ('✓', theme.success) } else { ('·', theme.frame) };
        Span::styled(format!("  {sign} {}", opponent.name()), style)
    };
    [Span::raw("Beaten in a match:")]
        .into_iter()
        .chain(stats::rivalries(history, rules).map(mark))
        .collect()
}

/// How the daily of `day` stands, and beside today's the streak.
fn daily(history: &History, day: Date, today: Date) -> String {
    let saved = history.saved.iter().find(|saved| saved.origin.daily_date() == Some(day));
    let game = history.daily(day).map(|daily| &daily.record).or(saved);
    let state =
        game.map_or("not played".to_owned(), |record| super::progress(&record.game).to_lowercase());
    match history.streak(today).current {
        days @ 1.. if day == today => format!("{state}, streak of {}", counted(days, "day")),
        _ => state,
    }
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
