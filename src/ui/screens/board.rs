use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Board;
use crate::app::screens::board::Command;
use crate::english::number_word;
use crate::play::{GameReport, HasWorkbench};
use crate::records::{Duel, GameKind, Match};
use crate::ui::layout::ROOMY;
use crate::ui::message::{Message, Tone};
use crate::ui::theme::PEGS;
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::guess_rows::{GuessRows, SideColumn};
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::messages::Overflow;
use crate::ui::widgets::tile::Face;
use crate::ui::{Context, game_report, guide, workbench};
use crate::wording::duel::{self, News, Urgency};
use crate::wording::{self, course, hint};

const LEGEND: &str = "● right digit, right place\n○ right digit, wrong place";

impl<'a> StatefulWidget for &'a Board {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let active = &*self.active;
        let report = self.report(&context.state.services);
        let heading = Heading {
            titles: titles(self, report.in_match, context),
            status: super::progress(self.game()),
        };

        let is_over = self.game().is_over();
        let is_turning =
            self.is_turning_over() && context.state.services.preferences.config().animate;
        let checks = workbench::checks(active, context);
        let theme = context.theme;
        let (board, rival) = (rows(self, context), opponents_rows(self, context));
        let shows_the_rival =
            rival.as_ref().is_some_and(|rival| BoardLayout::has_room_for_both(&board, rival, area));
        let text = |width| match self.game().result() {
            // The words must not tell the secret before its tiles do.
            Some(_) if is_turning => Vec::new(),
            Some(result) => {
                let banner = game_report::banner(active, result, report.in_match, theme)
                    .filter(|_| area.height >= ROOMY);
                banner
                    .into_iter()
                    .chain(game_report::messages(active, result, &report, width, theme))
                    .collect()
            }
            None => [
                standing(self, &report, shows_the_rival),
                workbench::messages(active, &checks, width, theme),
            ]
            .concat(),
        };
        let keypad = (!is_over).then(|| workbench::notes(active));
        let overflow = if is_over { Overflow::Scroll } else { Overflow::DropFirst };
        let mut layout = BoardLayout { heading, board, rival, keypad, text: &text, overflow };
        // The table of a match is worth more room than the opponent's last board.
        if report.match_table.is_some() && !layout.has_room_for_all(area) {
            layout.rival = None;
            layout.board.show_rows_to_come(self.game().rules().attempts());
        }
        layout.render(area, buffer, context);
    }
}

fn rows<'a>(board: &'a Board, context: &Context) -> GuessRows<'a> {
    let active = &*board.active;
    let config = context.state.services.preferences.config();
    let mut rows = if board.game().is_over() {
        workbench::rows(active, context)
    } else {
        workbench::rows_and_draft(active, context)
    };
    if config.show_codes_left && rows.margin.title.is_empty() {
        rows.margin.title = "codes left";
        rows.count_in_the_margin(&active.codes_left, context.theme);
    }
    rows.secret = secret(board, config.animate);
    rows.show_rows_to_come(rows_of(board));
    rows.name = active.duel().map_or(String::new(), |_| "You".to_owned());
    rows
}

/// A finished duel gives its empty rows up, to make room for the report.
fn rows_of(board: &Board) -> Option<usize> {
    let game = board.game();
    if game.is_over() && board.active.duel().is_some() {
        Some(game.clues().len())
    } else {
        game.rules().attempts()
    }
}

fn opponents_rows<'a>(board: &'a Board, context: &Context) -> Option<GuessRows<'a>> {
    let Duel { opponent, game, .. } = board.active.duel()?;
    let mut rows = GuessRows::new(game.rules().length(), game.clues());
    rows.show_secret(game.secret());
    rows.caption = "← yours".into();
    rows.name = format!("The {}", opponent.name());
    rows.margin = SideColumn { title: "codes", width: 5 };
    rows.count_in_the_margin(&board.active.opponents_codes_left, context.theme);
    Some(rows)
}

fn titles(board: &Board, in_match: Option<Match>, context: &Context) -> Vec<String> {
    let rules = board.game().rules();
    let titles = match *board.active.kind() {
        GameKind::Duel(_) => {
            let name = in_match.map_or("Duel".to_owned(), |in_match| {
                format!("Match: {}", duel::score(in_match.score))
            });
            vec![format!("{name}, {rules}"), name]
        }
        GameKind::Daily { date, .. } => {
            let is_of_this_year = date.year() == context.state.services.now.date.year();
            vec![if is_of_this_year {
                format!("Daily, {}", wording::day(date))
            } else {
                format!("Daily {date}")
            }]
        }
        GameKind::Ordinary
        | GameKind::Guided
        | GameKind::Chosen(_)
        | GameKind::Challenge { .. } => super::rule_titles(rules, context),
    };
    let marks = match (board.game().is_hard(), board.active.is_assisted()) {
        (false, false) => return titles,
        (true, false) => "hard",
        (false, true) => "with help",
        (true, true) => "hard, with help",
    };
    let mut titles: Vec<String> = titles.iter().map(|title| format!("{title} ({marks})")).collect();
    titles.extend([format!("{} digits ({marks})", rules.length()), marks.to_owned()]);
    titles
}

/// The secret's tiles. When the game ends, they turn over from the left.
fn secret(board: &Board, animates: bool) -> Vec<Face> {
    let is_turning = animates && board.is_turning_over();
    let face = |(slot, &digit): (usize, &u8)| match board.frames_turned {
        frames if is_turning && frames == 2 * slot + 1 => Face::Turning,
        frames if is_turning && frames <= 2 * slot => Face::Hidden,
        _ if board.active.shows_secret() => Face::Digit(digit),
        _ => Face::Hidden,
    };
    board.game().secret().digits().iter().enumerate().map(face).collect()
}

/// The messages for an unfinished game, the most urgent last.
fn standing(board: &Board, report: &GameReport, shows_the_rival: bool) -> Vec<Message> {
    let active = &*board.active;
    let clues = board.game().clues();
    let numbers = clues
        .last()
        .map(|clue| Tone::Plain.say(wording::two_numbers(clues.len(), clue.feedback(), PEGS)));
    let has_a_hint = active.bench().hints.shown().is_some();
    if has_a_hint {
        return Vec::from_iter(numbers);
    }
    let help = active.hint_would_end_the_rating().then(|| Tone::Quiet.say(hint::COUNTS_AS_HELP));
    if *active.kind() == GameKind::Guided {
        return help.into_iter().chain(numbers).chain([guide::advice(active)]).collect();
    }
    let latest = numbers.unwrap_or_else(|| {
        Tone::Plain.say(format!(
            "Type {} digits, or pick them with the arrow keys.",
            number_word(board.game().rules().length())
        ))
    });
    let Some(News { text, urgency }) = duel::news(active, report.in_match) else {
        return [Tone::Quiet.say(LEGEND)].into_iter().chain(help).chain([latest]).collect();
    };
    let news = match urgency {
        Urgency::Routine if shows_the_rival => return vec![latest],
        Urgency::Routine | Urgency::Notable => Tone::Strong.say(text),
        Urgency::LastChance => Tone::Warning.say(text),
    };
    if active.game_record().duel_outcome().is_none() {
        return vec![latest, news];
    }
    let lesson = report.weakness.map(|weakness| {
        Tone::Plain.say(course::weakness(weakness)).offering(Command::Learn, "open it")
    });
    lesson.into_iter().chain([news.offering(Command::NewGame, "give up, and go on")]).collect()
}
