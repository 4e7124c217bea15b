use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::panel::Panel;
use super::room::Room;
use super::theme::Theme;
use super::{View, board};
use crate::app::{Message, State};
use crate::journal::{Record, Standing, Tally};

const RESULTS: usize = 36;
const GAMES: usize = 41;
const MOST_ROWS: usize = 16;

pub fn view(state: &State, theme: &Theme, room: Room) -> View {
    let page = &state.stats;
    let Some(tally) = page.tally() else {
        let lines = ["", "No games yet.", "Finish one, and it shows here.", ""];
        let lines = lines.map(|line| Line::raw(line).centered()).into();
        return View::headed("Statistics", "", theme, room)
            .with_page("Results", lines, 0, theme, room);
    };
    let sets = page.stats.tallies.len();
    let place = if sets > 1 { format!("‹{}/{sets}›", page.set + 1) } else { String::new() };
    let mut view =
        View::headed(&format!("{}, {}", tally.rules, tally.rules.limit()), &place, theme, room);
    view.messages.extend((tally.apart() > 0).then(|| Message::plain(Tally::APART)));
    view.messages.push(Message::plain(page.stats.summary()));

    let rows = room.rows_inside(view.above.len()).min(MOST_ROWS);
    let first = page.picked.map_or(0, |picked| (picked + 1).saturating_sub(rows));
    let games = tally.games.iter().rev().enumerate().skip(first).take(rows);
    let games = games.map(|(index, (record, standing))| {
        game(record, *standing, page.picked == Some(index), theme)
    });
    let has_more = first + rows < tally.games.len();
    let panel = |title, lines, width| Panel::new(title, lines, width, theme, room);

    view.panels = if room.width > RESULTS + GAMES {
        let results = results(tally, rows, room.columns_inside(RESULTS), theme);
        vec![
            panel("Results", results, RESULTS),
            panel("Games", games.collect(), GAMES).continued(first > 0, has_more),
        ]
    } else if page.picked.is_some() {
        vec![panel("Games", games.collect(), room.width).continued(true, has_more)]
    } else {
        let mut lines = results(tally, rows, room.columns_inside(room.width), theme);
        lines.extend([Line::default()].into_iter().chain(games));
        let has_more = lines.len() > rows;
        lines.truncate(rows);
        vec![panel("Results", lines, room.width).continued(false, has_more)]
    };
    view
}

fn results(tally: &Tally, rows: usize, columns: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = tally.summary().into_iter().map(Line::from).collect();
    if rows >= lines.len() + 8 && tally.won() > 0 {
        lines.extend([Line::default(), Line::styled("Wins by guesses needed", theme.frame)]);
    }
    let chart = tally.chart(rows - lines.len());
    let most = chart.iter().map(|&(_, wins)| wins).max().unwrap_or(1);
    let label_width = chart.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let longest = columns - label_width - most.to_string().len() - 2;
    lines.extend(chart.into_iter().map(|(label, wins)| {
        let bar = Span::styled("■".repeat((wins * longest).div_ceil(most)), theme.accent);
        let count = if wins > 0 { format!(" {wins}") } else { String::new() };
        Line::from_iter([format!("{label:>label_width$} ").into(), bar, count.into()])
    }));
    lines
}

fn game(record: &Record, standing: Standing, picked: bool, theme: &Theme) -> Line<'static> {
    let (game, daily) = (&record.play.game, record.play.daily_date());
    let remark = match standing {
        Standing::Counted if daily.is_some() => "daily",
        Standing::Counted => "",
        Standing::Assisted => "assisted",
        Standing::Chosen => "own code",
        Standing::Replay => "replay",
    };
    let (cursor, style) = if picked { ('>', theme.accent.bold()) } else { (' ', Style::new()) };
    let text = format!("{cursor} {} {} {:9} ", record.finished, game.secret(), board::status(game));
    Line::from_iter([Span::styled(text, style), Span::styled(remark, theme.frame)])
}
