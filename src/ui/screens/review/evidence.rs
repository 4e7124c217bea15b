//! The table beside the review's board: what a guess would have earned from the codes that fitted.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::engine::{Code, Feedback};
use crate::english::{capitalised, number_word};
use crate::solver::{JudgedGuess, Outcomes};
use crate::ui::layout::cells;
use crate::ui::theme::Theme;
use crate::ui::widgets::pegs::{PegSpacing, Pegs};

const ANSWERS: &str = "answers";
const GAP: usize = 2;
/// The title, the heading and the count of answers.
const LINES_AROUND_THE_GROUPS: u16 = 5;

pub struct Evidence<'a> {
    /// The player's guess, and then the better one if it was asked for.
    columns: Vec<Column<'a>>,
    length: usize,
    theme: &'a Theme,
}

struct Column<'a> {
    label: &'static str,
    outcomes: &'a Outcomes,
    style: Style,
}

impl<'a> Evidence<'a> {
    pub fn new(judged: &'a JudgedGuess, better: Option<&'a Outcomes>, theme: &'a Theme) -> Self {
        let own_style = if judged.flaw.is_some() { theme.warning } else { Style::new() };
        let own = Column { label: "yours", outcomes: &judged.own, style: own_style.bold() };
        let better =
            better.map(|outcomes| Column { label: "better", outcomes, style: theme.success });
        Self {
            columns: [own].into_iter().chain(better).collect(),
            length: judged.guess().digits().len(),
            theme,
        }
    }

    /// The width of the table with both its columns, for codes of this `length`.
    pub fn width(length: usize) -> u16 {
        cells(ANSWERS.len() + 1 + 2 * column_width(length) - GAP)
    }

    /// Its lines, at `most` so many. It has empty ones between its parts if that makes no more
    /// than `comfortable`.
    pub fn lines(&self, comfortable: u16, most: u16) -> Vec<Line<'static>> {
        let own = self.columns[0].outcomes;
        let title = match own.codes() {
            1 => "One code fitted.".to_owned(),
            codes => format!("{} codes fitted.", capitalised(&number_word(codes))),
        };
        let mut parts = vec![vec![title.bold().into()], self.heading()];
        if own.few.is_empty() {
            let answers = Outcomes::answers_to(self.columns.iter().map(|column| column.outcomes));
            parts[0].push(self.quiet("Each answer leaves:"));
            parts.push(
                self.group_rows(&answers, most.saturating_sub(LINES_AROUND_THE_GROUPS).into()),
            );
        } else {
            parts.push(own.few.iter().map(|&code| self.code_row(code)).collect());
        }
        if own.codes() > 1 {
            // Under a column of numbers, it lines up with them.
            let width = if own.few.is_empty() { self.length } else { 1 };
            let answers = |column: &Column| {
                Line::from(Span::styled(
                    format!("{:width$}", column.outcomes.parts.len()),
                    column.style,
                ))
            };
            parts.push(vec![self.row(self.quiet(ANSWERS), answers)]);
        }
        let airy = parts.join(&Line::default());
        if airy.len() <= comfortable.into() { airy } else { parts.concat() }
    }

    fn heading(&self) -> Vec<Line<'static>> {
        let guess = |column: &Column| {
            Span::styled(self.theme.text.code(column.outcomes.guess), column.style).into()
        };
        vec![
            self.row(Line::default(), |column| self.quiet(column.label)),
            self.row(Line::default(), guess),
        ]
    }

    /// A code, and the pegs that each guess would earn if it were the secret.
    fn code_row(&self, code: Code) -> Line<'static> {
        self.row(self.theme.text.code(code).into(), |column| {
            self.pegs(code.score(column.outcomes.guess), PegSpacing::Apart)
        })
    }

    /// If there are more answers than `most` rows, those with the most pegs share the last one.
    /// Their groups are the smallest.
    fn group_rows(&self, answers: &[Feedback], most: usize) -> Vec<Line<'static>> {
        let own_rows = if answers.len() <= most { answers.len() } else { most.saturating_sub(1) };
        let (listed, others) = answers.split_at(own_rows);
        let mut rows: Vec<Line> = listed.iter().map(|&pegs| self.group_row(pegs)).collect();
        if !others.is_empty() {
            rows.push(self.row(self.quiet("others"), |column| {
                let codes: usize = others.iter().map(|&pegs| column.outcomes.count_of(pegs)).sum();
                format!("{codes:0$}", self.length).into()
            }));
        }
        rows
    }

    /// An answer, and how many codes would give it to each guess. The largest group stands out.
    fn group_row(&self, pegs: Feedback) -> Line<'static> {
        let size = |column: &Column| {
            let length = self.length;
            match column.outcomes.count_of(pegs) {
                0 => self.quiet(&format!("{:>length$}", "-")),
                codes if codes == column.outcomes.worst().count => {
                    Span::styled(format!("{codes:length$}"), column.style).into()
                }
                codes => format!("{codes:length$}").into(),
            }
        };
        self.row(self.pegs(pegs, PegSpacing::Close), size)
    }

    fn row(&self, first: Line<'static>, cell: impl Fn(&Column) -> Line<'static>) -> Line<'static> {
        let padded = |line: Line<'static>, width: usize| {
            let padding = " ".repeat(width.saturating_sub(line.width()));
            line.spans.into_iter().chain([Span::raw(padding)])
        };
        let cells =
            self.columns.iter().flat_map(|column| padded(cell(column), column_width(self.length)));
        padded(first, ANSWERS.len() + 1).chain(cells).collect()
    }

    fn pegs(&self, feedback: Feedback, spacing: PegSpacing) -> Line<'static> {
        Pegs { feedback, length: self.length, spacing, theme: self.theme }.line()
    }

    fn quiet(&self, text: &str) -> Line<'static> {
        Span::styled(text.to_owned(), self.theme.frame).into()
    }
}

fn column_width(length: usize) -> usize {
    usize::from(PegSpacing::Apart.width(length)).max("better".len()) + GAP
}
