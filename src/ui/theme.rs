use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::app::Tone;
use crate::config::{Colour, Palette};
use crate::engine::{Code, Feedback};
use crate::journal::{Mark, Notes};

pub const EXACT: &str = "●";
pub const MISPLACED: &str = "○";

/// A palette as styles, and the small things that are drawn alike everywhere.
pub struct Theme {
    pub tiles: [Style; Code::BASE],
    pub exact: Style,
    pub misplaced: Style,
    pub accent: Style,
    pub warning: Style,
    pub frame: Style,
}

impl Theme {
    pub fn new(palette: &Palette) -> Self {
        let ink = |colour| Style { fg: color(colour), ..Style::new() };
        let tile =
            |digit: usize| Style { bg: color(palette.tiles[digit]), ..ink(palette.inks[digit]) };
        Self {
            tiles: std::array::from_fn(|digit| tile(digit).bold()),
            exact: ink(palette.exact).bold(),
            misplaced: ink(palette.misplaced).bold(),
            accent: ink(palette.accent),
            warning: ink(palette.warning),
            frame: ink(palette.frame),
        }
    }

    pub fn tile(&self, digit: u8) -> Span<'static> {
        Span::styled(format!(" {digit} "), self.tiles[usize::from(digit)])
    }

    /// A tile, struck through if the notes have its digit out.
    pub fn noted_tile(&self, digit: u8, notes: &Notes) -> Span<'static> {
        let tile = self.tile(digit);
        if notes.get(digit, None) == Mark::No { tile.style(self.frame.crossed_out()) } else { tile }
    }

    /// Exact pegs come first, so their order tells nothing of position.
    pub fn pegs(&self, feedback: Feedback, length: usize) -> impl Iterator<Item = Span<'static>> {
        (0..length).map(move |index| match index {
            _ if index < feedback.exact().into() => Span::styled(EXACT, self.exact),
            _ if index < feedback.correct().into() => Span::styled(MISPLACED, self.misplaced),
            _ => Span::styled("·", self.frame),
        })
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Success => self.exact,
            Tone::Caution => self.warning,
            Tone::Warning => self.warning.bold(),
        }
    }

    /// A line of text with the pegs in it coloured.
    pub fn prose(&self, text: &str) -> Line<'static> {
        let span = |word: &str| match word {
            EXACT => Span::styled(word.to_owned(), self.exact),
            MISPLACED => Span::styled(word.to_owned(), self.misplaced),
            _ => Span::raw(word.to_owned()),
        };
        text.split_inclusive([' ', '●', '○']).map(span).collect()
    }
}

/// The terminal's own colour is none at all, as under `NO_COLOR` setting any wipes bold too.
fn color(colour: Colour) -> Option<Color> {
    match colour {
        Colour::Default => None,
        Colour::Indexed(index) => Some(Color::Indexed(index)),
        Colour::Rgb(red, green, blue) => Some(Color::Rgb(red, green, blue)),
    }
}
