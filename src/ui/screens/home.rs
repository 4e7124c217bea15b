use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::app::Services;
use crate::app::screens::Home;
use crate::app::screens::home::{Command, MenuItem};
use crate::config::Config;
use crate::engine::{GameId, Preset, Rules};
use crate::english::{capitalised, counted};
use crate::records::{
    GameKind, History, Opponent, Records, Resumable, Rivalry, Skill, SolvedPuzzle,
};
use crate::ui::Context;
use crate::ui::layout::{ROOMY, cells};
use crate::ui::message::Tone;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::title::title;
use crate::wording::{duel, stats};

const MENU_WIDTH: u16 = 76;
const LABEL_WIDTH: u16 = 14;
/// Where the details begin: after the marker, the label and a gap.
const DETAILS: u16 = LABEL_WIDTH + 3;
const PRESET_WIDTH: usize = 12;
const EXAMPLE: &str = "Find the secret number. If it is 7582, the guess 4567 earns ● for the 5, which \
                       is in the right place, and ○ for the 7, which is not.";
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
        let about = Tone::Plain.say(about(self.picked(services), rules));
        let body = Footer::below(area, buffer, context);
        let body = Messages::below(vec![about], body, buffer, context);

        let beaten = services.history().filter(|history| !history.games.is_empty());
        let beaten = beaten.map(|history| beaten_line(history, rules, theme));
        let beaten =
            beaten.filter(|line| area.height >= ROOMY && cells(line.width()) <= area.width);
        let heights = [cells(title.height()), menu_height, beaten.is_some().into()];
        let [top, middle, bottom] = Layout::vertical(heights).flex(Flex::SpaceEvenly).areas(body);
        let top = top.centered_horizontally(Length(cells(title.width())));
        title.render(top, buffer);
        render_menu(
            self,
            &items,
            middle.centered_horizontally(Length(MENU_WIDTH)),
            buffer,
            context,
        );
        beaten.unwrap_or_default().centered().render(bottom, buffer);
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
            (
                item @ (MenuItem::Resume
                | MenuItem::Play
                | MenuItem::Duel
                | MenuItem::Daily
                | MenuItem::Puzzles),
                _,
            )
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
            let limit = if rules.attempts() == Rules::default().attempts() {
                String::new()
            } else {
                format!(", {}", rules.limit())
            };
            ("Play", choice(name, Some(format!("{rules}{limit}"))))
        }
        MenuItem::Guided => ("Guided game", remark(Some("if you are new here".into()))),
        MenuItem::Resume => {
            let count = records.map_or(0, |records| records.resumable().count());
            let line = home.resumed(services).map(|(index, open)| {
                choice(&format!("{} of {count}", index + 1), Some(open_game(open)))
            });
            ("Resume", line.unwrap_or_default())
        }
        MenuItem::Duel => {
            let opponent = home.opponent(services);
            let rivalry =
                history.map(|history| history.rivalry(rules, opponent)).unwrap_or_default();
            let name = capitalised(opponent.name()) + if rivalry.is_beaten() { " ✓" } else { "" };
            let standing = match rivalry.open_since {
                Some(_) => duel::score(rivalry.matches.open),
                None => format!("needs {:.1} guesses", opponent.strength(rules, hard)),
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
            None => ("Friend", choice("their game", Some("from its id".into()))),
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
        MenuItem::Play => EXAMPLE.to_owned(),
        MenuItem::Guided => format!("Play a game that explains itself, with {rules}."),
        MenuItem::Resume => "Go on from where you left off.".to_owned(),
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

fn open_game(open: Resumable) -> String {
    let saved = match open {
        Resumable::Game(saved) => saved,
        Resumable::Puzzle(puzzle) => return format!("{} puzzle", capitalised(puzzle.grade.name())),
    };
    let name = match saved.kind() {
        GameKind::Duel(opponent) => format!("Duel with the {}", opponent.name()),
        GameKind::Daily(date) => format!("Daily of {date}"),
        _ => saved.game.rules().to_string(),
    };
    format!("{name}, {}", super::progress(&saved.game).to_lowercase())
}

/// How the daily of `day` stands, and beside today's the streak.
fn daily(history: &History, day: Date, today: Date) -> String {
    let saved = history.saved.iter().find(|saved| saved.daily_date() == Some(day));
    let game = history.daily(day).map(|daily| &daily.record).or(saved);
    let state =
        game.map_or("not played".to_owned(), |record| super::progress(&record.game).to_lowercase());
    match history.streak(today).current {
        days @ 1.. if day == today => format!("{state}, streak of {}", counted(days, "day")),
        _ => state,
    }
}
