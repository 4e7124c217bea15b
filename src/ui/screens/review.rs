//! The review: the board with what each guess cost, the evidence beside it, and words below.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::ReviewScreen;
use crate::app::screens::review::Command;
use crate::average::average;
use crate::engine::Clue;
use crate::english::{capitalised, number_word};
use crate::play::Review;
use crate::solver::{JudgedGuess, Merit, Situation};
use crate::ui::Context;
use crate::ui::layout::{WIDEST_TEXT, cells};
use crate::ui::message::{Message, Tone};
use crate::ui::theme::{BAR, TILES, Theme};
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::exhibit::Exhibit;
use crate::ui::widgets::guess_rows::{GuessRows, RowMark, SideColumn};
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::messages::{Messages, Overflow};
use crate::ui::widgets::tile::Scale;
use crate::wording::review;
use crate::wording::scene::Column;

const COST_WIDTH: usize = 8;
const COUNT_WIDTH: usize = 6;
/// The lines that are kept for the words when the size of the tiles is chosen.
const WORDS_HEIGHT: u16 = 7;
/// Enough for a dozen codes with their heading.
const LOWEST_SIDE_BY_SIDE: u16 = 20;
const WIDEST_GAP: u16 = 6;
/// From the richest to the plainest.
const MARGINS: [Margin; 4] = [
    Margin { count_width: COUNT_WIDTH, bar_width: 12 },
    Margin { count_width: COUNT_WIDTH, bar_width: 6 },
    Margin { count_width: 0, bar_width: 4 },
    Margin { count_width: 0, bar_width: 0 },
];

/// What stands to the right of the pegs: the codes left, the cost, and a bar for it.
#[derive(Clone, Copy)]
struct Margin {
    count_width: usize,
    /// For a cost of a whole guess.
    bar_width: usize,
}

impl<'a> StatefulWidget for &'a ReviewScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let review = &self.review;
        let theme = context.theme;
        let rules = review.judged_game.situation.rules;
        let mode = if review.judged_game.situation.is_hard { " (hard)" } else { "" };
        let heading = Heading {
            titles: vec![format!("Review: {rules}{mode}"), format!("Review{mode}")],
            status: review
                .breakdown()
                .map_or(String::new(), |sum| format!("This game rates {}", sum.rating())),
        };
        let words = if review.chosen().is_none() && context.state.is_task_slow() {
            vec![Tone::Quiet.say("Thinking…")]
        } else {
            words(review)
        };

        if let Some(clues) = review.coachs_game() {
            return render_both_games(review, clues, heading, area, buffer, context);
        }
        let room_for_the_board =
            area.width.saturating_sub(Exhibit::least_width(rules.length()) + 1);
        let board = richest_board(review, room_for_the_board, theme);
        if board.width(Scale::Compact) <= room_for_the_board && area.height >= LOWEST_SIDE_BY_SIDE {
            let body = heading.around(area, buffer, context);
            return render_side_by_side(board, review, words, body, buffer, context);
        }
        let text = |width| {
            [
                words.clone(),
                vec![Message::Lines(evidence(review, Size::new(width, u16::MAX), theme))],
            ]
            .concat()
        };
        BoardLayout::page(heading, richest_board(review, area.width, theme), &text)
            .render(area, buffer, context);
    }
}

/// Where there is no room for both boards, the coach's stands alone.
fn render_both_games(
    review: &Review,
    coachs_clues: &[Clue],
    heading: Heading,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let situation = &review.judged_game.situation;
    let board = |name: &str, clues: &[Clue]| {
        let mut board = GuessRows::new(situation.rules.length(), clues);
        board.name = name.into();
        board.margin = SideColumn { title: "codes", width: 5 };
        board.count_in_the_margin(
            &Situation { clues: clues.to_vec(), ..*situation }.codes_left(),
            context.theme,
        );
        board.show_rows_to_come(Some(coachs_clues.len()));
        board
    };
    let text = |_| vec![Tone::Plain.say(review::coachs_result(coachs_clues))];
    let (own, coachs) = (board("You", &situation.clues), board("The coach", coachs_clues));
    let (board, rival) = if BoardLayout::has_room_for_both(&own, &coachs, area) {
        (own, Some(coachs))
    } else {
        (coachs, None)
    };
    BoardLayout { rival, ..BoardLayout::work(heading, board, None, &text) }
        .render(area, buffer, context);
}

/// The words stand below both, or below the board alone if the evidence reaches further down.
fn render_side_by_side(
    board: GuessRows,
    review: &Review,
    words: Vec<Message>,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let evidence_width = Exhibit::least_width(board.length);
    let fits = |&scale: &Scale| {
        board.width(scale) + 1 + evidence_width <= area.width
            && board.full_height(scale) + 1 + WORDS_HEIGHT <= area.height
    };
    let scale = Scale::all(context.theme).find(fits).unwrap_or(Scale::Compact);
    let board_height = board.full_height(scale).min(area.height - 1 - WORDS_HEIGHT);
    // The gap below the board goes above it if there is room for only one.
    let spare = area.height - board_height - WORDS_HEIGHT;
    let top = (spare.saturating_sub(WORDS_HEIGHT) / 2).max(1);
    let gap_below = (spare - top).min(1);
    let [_, area] = Layout::vertical([Length(top), Fill(1)]).areas(area);

    let gap = (area.width - board.width(scale) - evidence_width).min(WIDEST_GAP);
    let [left, right] = Layout::horizontal([board.width(scale), evidence_width])
        .flex(Flex::Center)
        .spacing(gap)
        .areas(area);
    let lines = evidence(review, right.as_size(), context.theme);
    let lines_height = cells(lines.len());
    let indent = board.secret_height(scale).min(board_height.saturating_sub(lines_height));
    Text::from(lines)
        .render(Rect { y: right.y + indent, height: right.height - indent, ..right }, buffer);

    let under = if lines_height > board_height {
        Rect { width: left.width - 2, ..left }
    } else {
        left.union(right)
    };
    let [_, text] = Layout::vertical([Length(board_height + gap_below), Fill(1)]).areas(under);
    let [text] = Layout::horizontal([Max(WIDEST_TEXT)]).areas(text);
    Messages::new(words, Overflow::Scroll, text.width, context).render(text, buffer, context);
    board.render(None, scale, Rect { height: board_height, ..left }, buffer, context);
}

/// How the chosen guess split the codes, and then the better one if it was asked for.
fn evidence(review: &Review, room: Size, theme: &Theme) -> Vec<Line<'static>> {
    let Some((_, judged)) = review.chosen() else { return Vec::new() };
    let better = judged.better().filter(|_| review.shows_the_better_guess);
    let mut columns = vec![Column::new("Yours", judged.own.clone())];
    columns.extend(better.map(|outcomes| Column::better("Better", outcomes.clone())));
    let mut lines: Vec<Line> = vec![match judged.own.codes() {
        1 => "One code fitted.".bold().into(),
        codes => format!("{} codes fitted.", capitalised(&number_word(codes))).bold().into(),
    }];
    lines.extend(
        judged.own.few.is_empty().then(|| Line::styled("Each answer leaves:", theme.frame)),
    );
    lines.push(Line::default());
    let for_each = (usize::from(room.height) + 1).saturating_sub(lines.len()) / columns.len();
    let bars =
        for_each.saturating_sub(Exhibit::LINES_AROUND_THE_BARS).clamp(1, Exhibit::USUAL_BARS);
    lines.extend(Exhibit { columns: &columns, bars, theme }.lines(room.width));
    lines
}

/// The board with the richest margin that fits `width`, or else with the plainest.
fn richest_board<'a>(review: &'a Review, width: u16, theme: &Theme) -> GuessRows<'a> {
    let situation = &review.judged_game.situation;
    let mut board = GuessRows::new(situation.rules.length(), &situation.clues);
    let bare = board.width(Scale::Compact);
    let [.., plainest] = MARGINS;
    let margin = MARGINS
        .into_iter()
        .find(|margin| bare + margin.column().width <= width)
        .unwrap_or(plainest);
    board.margin = margin.column();
    if let Some(secret) = review.secret {
        board.show_secret(secret);
    }
    for (index, (row, judged)) in board.rows.iter_mut().zip(&review.judged_game.guesses).enumerate()
    {
        row.margin = margin.line(judged, situation.clues[index], theme);
        row.on_click = Some(Command::Choose(index).into());
    }
    if let Some((row, _)) = review.chosen() {
        board.rows[row].mark = RowMark::Active;
    }
    board
}

impl Margin {
    fn column(self) -> SideColumn {
        // The dashes bring each word over its column.
        let title = match (self.count_width, self.bar_width) {
            (0, _) => "cost",
            (_, ..12) => "left ─ cost ───────",
            _ => "left ─ cost in guesses ──",
        };
        SideColumn { title, width: cells(self.count_width + COST_WIDTH + self.bar_width) }
    }

    fn line(self, judged: &JudgedGuess, clue: Clue, theme: &Theme) -> Line<'static> {
        let Self { count_width, bar_width } = self;
        let count = match count_width {
            0 => String::new(),
            _ => format!("{:1$} ", review::codes_left(judged, clue), count_width - 1),
        };
        let mark = review::mark(judged);
        let (mark, style) = match judged.merit() {
            Merit::Best | Merit::Good => (format!("✓ {mark}"), theme.success),
            Merit::Hinted => (mark, theme.frame),
            Merit::Costly => (mark, theme.accent),
            Merit::Weak => (mark, theme.warning.bold()),
        };
        let is_filled = |&cell: &usize| judged.cost.rounded().guesses() > average(cell, bar_width);
        let bar = BAR.repeat((0..bar_width).take_while(is_filled).count());
        let cost = format!(" {mark:0$}{bar:bar_width$}", COST_WIDTH - 1);
        Line::from_iter([Span::styled(count, theme.frame), Span::styled(cost, style)])
    }
}

/// The verdict on the chosen row, with its reasons or else the better guess, and then the sum.
fn words(review: &Review) -> Vec<Message> {
    let Some((row, judged)) = review.chosen() else { return Vec::new() };
    let tone = match judged.merit() {
        Merit::Best | Merit::Good => Tone::Success,
        Merit::Hinted | Merit::Costly => Tone::Strong,
        Merit::Weak => Tone::Warning,
    };
    let verdict =
        tone.say(format!("Guess {}, {}. {}", row + 1, judged.guess(), review::verdict(judged)));
    let reasons = if review.shows_the_better_guess {
        vec![review::better(judged, TILES)]
    } else {
        vec![review::remark(&review.judged_game, row, TILES), review::habit(judged, TILES)]
    };
    let reasons = reasons.into_iter().flatten().map(|text| Tone::Plain.say(text));
    vec![
        Message::Group([verdict].into_iter().chain(reasons).collect()),
        Tone::Quiet.say(review::summary(review)),
    ]
}
