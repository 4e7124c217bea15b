use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::app::screens::ReviewScreen;
use crate::app::screens::review::Command;
use crate::engine::{Code, Feedback};
use crate::report::review;
use crate::solver::{JudgedGuess, Split, Verdict};
use crate::tutor::Facts;
use crate::ui::Context;
use crate::ui::layout::Chrome;
use crate::ui::theme::{PEGS, Theme};
use crate::ui::widgets::guess_rows::GuessRows;
use crate::ui::widgets::tile::{Face, Scale};

const PAGE_WIDTH: u16 = 42;
const WIDEST_PAGE: u16 = 72;
const GAP: u16 = 2;

impl<'a> StatefulWidget for &'a ReviewScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let game = &self.game;
        let theme = context.theme;
        let turns = self.review.guesses.as_deref().unwrap_or_default();
        let title = self.review.page.map_or("Review".to_owned(), |guess| {
            format!(
                "Guess {} of {}: {}",
                guess + 1,
                game.clues().len(),
                game.clues()[guess].guess()
            )
        });
        let chrome = Chrome { status: super::progress(game), ..Chrome::titled(&title) };
        let body = chrome.around(area, buffer, context);

        let proven =
            self.review.proof.iter().flatten().fold(Facts::default(), |all, step| all | step.finds);
        let rows = GuessRows {
            secret: game.secret().digits().iter().map(|&digit| Face::Digit(digit)).collect(),
            flagged: (0..turns.len()).filter(|&row| turns[row].verdict() > Verdict::Good).collect(),
            focus: self.review.page,
            pick_row: Some(|row| Command::Show(row).into()),
            notes: proven.with_consequences(game.rules()),
            ..GuessRows::new(game.rules(), game.clues())
        };
        let beside = body.width.saturating_sub(PAGE_WIDTH + GAP);
        let scale = Scale::all(theme)
            .find(|&scale| rows.widths(scale).0 <= beside && rows.height(scale) <= body.height);
        let scale = scale.or((rows.widths(Scale::Compact).0 <= beside).then_some(Scale::Compact));
        let mut page = body.centered_horizontally(Max(WIDEST_PAGE));
        if let Some(scale) = scale {
            let widths = [Length(rows.widths(scale).1.min(beside)), Max(WIDEST_PAGE)];
            let [left, right] =
                Layout::horizontal(widths).flex(Flex::Center).spacing(GAP).areas(body);
            // The board stands as it stood then. It follows the page, which is what scrolls.
            let clues =
                &game.clues()[..self.review.page.map_or(game.clues().len(), |guess| guess + 1)];
            context.unscrolled(|context| {
                GuessRows { clues, ..rows }.render(scale, left, buffer, context);
            });
            [_, page] =
                Layout::vertical([Length(scale.middle(right).y - right.y), Fill(1)]).areas(right);
        }
        let paragraphs = match self.review.page.and_then(|guess| Some((guess, turns.get(guess)?))) {
            Some((guess, _)) if self.shows_proof => proof(self, guess, page.width, theme),
            Some((_, turn)) => one_guess(self, turn, proven, page.width, theme),
            None => overview(self, turns, page.width, theme),
        };
        let has_gaps = paragraphs.iter().map(|lines| lines.len() + 1).sum::<usize>()
            <= usize::from(page.height) + 1;
        super::render_page(
            paragraphs.join(&vec![Line::default(); has_gaps.into()][..]),
            page,
            buffer,
            context,
        );
    }
}

fn overview(
    review: &ReviewScreen,
    turns: &[JudgedGuess],
    width: u16,
    theme: &Theme,
) -> Vec<Vec<Line<'static>>> {
    let mut sentences = if turns.is_empty() { Vec::new() } else { review::summary(turns) };
    sentences.insert(
        sentences.len().min(2),
        review.review.par.map_or("Par is …".to_owned(), review::par),
    );
    sentences.push(match review.review.retried() {
        Some(guess) => {
            format!("Press → to go through the guesses, or Enter to try guess {} again.", guess + 1)
        }
        None => "Press → to go through the guesses.".to_owned(),
    });
    sentences.iter().map(|sentence| theme.paragraph(sentence, width)).collect()
}

fn proof(
    review: &ReviewScreen,
    guess: usize,
    width: u16,
    theme: &Theme,
) -> Vec<Vec<Line<'static>>> {
    let rules = review.game.rules();
    let clues = &review.game.clues()[..guess];
    let steps = (1..).zip(review.review.proof.iter().flatten());
    steps
        .map(|(number, step)| {
            theme.paragraph(&format!("{number}. {}", step.text(rules, clues, PEGS)), width)
        })
        .collect()
}

fn one_guess(
    review: &ReviewScreen,
    turn: &JudgedGuess,
    proven: Facts,
    width: u16,
    theme: &Theme,
) -> Vec<Vec<Line<'static>>> {
    let style = if turn.verdict() > Verdict::Good { theme.warning.bold() } else { theme.exact };
    let mut verdict = vec![Line::styled(review::verdict(turn), style)];
    verdict.extend(review::fault(turn).iter().flat_map(|fault| theme.paragraph(fault, width)));
    let known = review::known(turn, proven, review.game.rules());
    let mut paragraphs = vec![verdict, theme.paragraph(&known, width)];
    if turn.codes_before() > 1 {
        // Both are to one scale, with a cell kept for each bar's gap and for its least length.
        let bars = turn.split.parts().count().max(turn.coach_split.parts().count());
        let cells = usize::from(width).saturating_sub(2 * bars);
        let mut splits = split(
            "yours",
            turn.clue.guess(),
            &turn.split,
            Some(turn.clue.feedback()),
            cells,
            theme,
        );
        if turn.coach != turn.clue.guess() {
            splits.extend(split(
                if turn.is_exact && turn.cost > 0 { "best " } else { "coach" },
                turn.coach,
                &turn.coach_split,
                None,
                cells,
                theme,
            ));
        }
        let legend = theme.paragraph(
            "A bar is the codes that one answer would leave. The tall one is the answer that came.",
            width,
        );
        paragraphs
            .extend([splits, legend.into_iter().map(|line| line.style(theme.frame)).collect()]);
    }
    paragraphs
}

/// A line about a guess, and a line with a bar for each of its parts, the largest first.
/// The bars share `cells` among them, but a code never gets more than three.
fn split(
    name: &str,
    guess: Code,
    split: &Split,
    earned: Option<Feedback>,
    cells: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let mut parts: Vec<(Feedback, usize)> = split.parts().collect();
    parts.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    let all = split.sizes.iter().sum::<usize>();
    let bar = |&(feedback, size): &(Feedback, usize)| {
        let (block, style) =
            if Some(feedback) == earned { ("█", theme.accent) } else { ("▀", Style::new()) };
        let length = (size * cells).div_ceil(all).clamp(1, 3 * size);
        Span::styled(block.repeat(length) + " ", style)
    };
    let worst = Span::styled(format!("  at worst {} left", split.largest()), theme.frame);
    vec![
        Line::from_iter([format!("{name} ").into(), guess.to_string().bold(), worst]),
        parts.iter().map(bar).collect(),
    ]
}
