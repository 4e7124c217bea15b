use ratatui::text::{Line, Span};

use super::room::{Density, Room};
use super::text::{aired, blank};
use super::theme::Theme;
use super::{View, board};
use crate::app::{State, verdict};
use crate::engine::Rules;
use crate::solver::Turn;

const LEGEND: [&str; 2] = [
    " Skill: how good the guess was, given what was known. 100% is the coach's.",
    " Luck: how kind the pegs were. 50% is neither kind nor unkind.",
];
/// With fewer columns, the pegs go and each turn's bar gets a line of its own.
const ONE_LINE: usize = 70;
const NUMBER: usize = 4;
const COUNT: usize = 7;
const CHART: &str = "Codes left (log scale)";
const SCORES: &str = " Skill Luck  Coach";

pub fn view(state: &State, theme: &Theme, room: Room) -> View {
    let (game, rules) = (&state.reviewed, state.reviewed.rules());
    let mut view = View::headed(&rules.to_string(), &board::status(game), theme, room);
    if room.density >= Density::Normal && room.width >= LEGEND[0].len() {
        view.below.extend(LEGEND.map(|line| Line::styled(line, theme.frame)));
    }
    let turns = state.answers.review(rules, game.clues()).unwrap_or_default();
    view.messages = verdict(turns);

    let sheet = Sheet { rules, theme, columns: room.columns_inside(room.width) };
    let mut lines = sheet.heading();
    lines.extend((1..).zip(turns).flat_map(|(number, turn)| sheet.turn(number, turn)));
    // Keeps the screen's height while the coach is at work.
    lines.resize((1 + game.clues().len()) * if sheet.is_wide() { 1 } else { 2 }, Line::default());
    if sheet.is_wide()
        && 2 * lines.len() - 1 <= room.rows_inside(view.above.len() + view.below.len())
    {
        lines = aired(lines);
    }
    view.with_page("Review", lines, state.scroll, theme, room)
}

struct Sheet<'a> {
    rules: Rules,
    theme: &'a Theme,
    columns: usize,
}

impl Sheet<'_> {
    fn is_wide(&self) -> bool {
        self.columns >= ONE_LINE
    }

    /// The columns for the counts and the bar.
    fn chart_width(&self) -> usize {
        self.columns
            - if self.is_wide() {
                NUMBER + 4 * self.rules.length() + 1 + SCORES.len()
            } else {
                NUMBER
            }
    }

    fn heading(&self) -> Vec<Line<'static>> {
        let (tiles, width) = (3 * self.rules.length(), self.chart_width());
        let (guess, chart) =
            (format!("{:NUMBER$}{:tiles$}", "", " Guess"), format!("{CHART:^width$}"));
        let lines = if self.is_wide() {
            vec![format!("{guess}{:pegs$}{chart}{SCORES}", "", pegs = 1 + self.rules.length())]
        } else {
            vec![format!("{guess}{SCORES}"), format!("{:NUMBER$}{chart}", "")]
        };
        lines.into_iter().map(|line| Line::styled(line, self.theme.frame)).collect()
    }

    fn turn(&self, number: usize, turn: &Turn) -> Vec<Line<'static>> {
        let guess = turn.clue.guess();
        let mut line = Line::raw(format!("{number:>3} "));
        line.extend(guess.digits().iter().map(|&digit| self.theme.tile(digit)));
        if self.is_wide() {
            line.push_span(blank(1));
            line.extend(
                self.theme.pegs(turn.clue.feedback(), self.rules.length()).chain(self.chart(turn)),
            );
        }
        let skill = if turn.is_slip() { self.theme.warning.bold() } else { self.theme.exact };
        let luck = turn.luck.map_or("-".to_owned(), |luck| format!("{luck}%"));
        line.push_span(Span::styled(format!("{:>5}%", turn.skill), skill));
        line.push_span(format!("{luck:>5}  {}", turn.coach));
        let own_line = (!self.is_wide())
            .then(|| [blank(NUMBER)].into_iter().chain(self.chart(turn)).collect());
        [line].into_iter().chain(own_line).collect()
    }

    /// A bar for the codes before the guess, solid as far as those after it. Its scale is
    /// logarithmic, since each guess divides their number.
    fn chart(&self, turn: &Turn) -> [Span<'static>; 5] {
        let width = self.chart_width() - 2 * COUNT - 1;
        let bits = |count: usize| (count.max(1) as u64).pow(3).ilog2() as usize;
        let cells = |count| 1 + bits(count) * (width - 1) / bits(self.rules.code_count() as usize);
        let (before, after) = (cells(turn.before), cells(turn.after));
        [
            format!("{:>COUNT$} ", turn.before).into(),
            Span::styled("■".repeat(after), self.theme.accent),
            Span::styled("□".repeat(before - after), self.theme.frame),
            blank(width - before),
            format!("{:>width$} ", turn.after, width = COUNT - 1).into(),
        ]
    }
}
