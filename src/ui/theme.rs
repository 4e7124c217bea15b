use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::app::Preferences;
use crate::config::Colour;
use crate::engine::Code;
use crate::peg_style::PegStyle;

/// Sentences on the screen always have shapes. For ASCII, the whole frame is converted at the end.
pub const PEGS: PegStyle = PegStyle::Shapes;
pub const EXACT: &str = "●";
pub const MISPLACED: &str = "○";

/// A palette as styles.
pub struct Theme {
    pub tiles: [Paint; Code::BASE],
    /// The back of a tile.
    pub hidden: Paint,
    pub exact: Style,
    pub misplaced: Style,
    pub success: Style,
    pub accent: Style,
    pub warning: Style,
    pub frame: Style,
    /// Whether shapes may be built from block characters.
    pub has_blocks: bool,
}

/// A filled shape: the style of its inside, and that of the half blocks at its edge.
#[derive(Clone, Copy)]
pub struct Paint {
    pub face: Style,
    pub edge: Style,
}

impl Paint {
    fn new(fill: Colour, ink: Colour) -> Self {
        let face = match color(fill) {
            Some(fill) => foreground(ink).bg(fill),
            None => Style::new().reversed(),
        };
        Self { face: face.bold(), edge: foreground(fill) }
    }
}

impl Theme {
    pub fn new(preferences: &Preferences) -> Self {
        let palette = preferences.palette();
        Self {
            tiles: std::array::from_fn(|digit| {
                Paint::new(palette.tiles[digit], palette.inks[digit])
            }),
            hidden: Paint {
                face: foreground(palette.frame).reversed().bold(),
                edge: foreground(palette.frame),
            },
            exact: foreground(palette.exact).bold(),
            misplaced: foreground(palette.misplaced).bold(),
            success: foreground(palette.success).bold(),
            accent: foreground(palette.accent),
            warning: foreground(palette.warning),
            frame: foreground(palette.frame),
            has_blocks: !preferences.config.ascii,
        }
    }

    /// A line of text with the pegs in it coloured.
    pub fn prose(&self, text: &str) -> Line<'static> {
        let span = |word: &str| match word {
            EXACT => Span::styled(EXACT, self.exact),
            MISPLACED => Span::styled(MISPLACED, self.misplaced),
            _ => Span::raw(word.to_owned()),
        };
        text.split_inclusive([' ', '●', '○']).map(span).collect()
    }

    pub fn paragraph(&self, text: &str, width: u16) -> Vec<Line<'static>> {
        textwrap::wrap(text, usize::from(width)).iter().map(|line| self.prose(line)).collect()
    }
}

fn foreground(colour: Colour) -> Style {
    Style { fg: color(colour), ..Style::new() }
}

/// The terminal's own colour is none at all, as under `NO_COLOR` setting any wipes bold too.
fn color(colour: Colour) -> Option<Color> {
    match colour {
        Colour::Default => None,
        Colour::Indexed(index) => Some(Color::Indexed(index)),
        Colour::Rgb(red, green, blue) => Some(Color::Rgb(red, green, blue)),
    }
}
