use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};

use crate::config::{Colour, PaletteName, Preferences, TerminalColours};
use crate::engine::{Alphabet, Code};
use crate::text_style::TextStyle;

/// Sentences on the screen always have shapes. For ASCII, the whole frame is converted at the end.
pub const PEGS: TextStyle = TextStyle::SHAPES;
/// The same, for a sentence about the board: its digits are drawn as tiles.
pub const TILES: TextStyle = TextStyle::TILES;
pub const EXACT: &str = "●";
pub const MISPLACED: &str = "○";
/// A cell of a bar. It leaves a hairline free, so that bars in rows above one another stand apart.
pub const BAR: &str = "▇";
/// A space at which a paragraph does not wrap.
pub const UNBROKEN_SPACE: &str = "\u{a0}";

/// While a paragraph is wrapped, this stands for the edges of a tile.
const TILE_EDGE: char = '\u{e0ff}';
/// What each colour of a palette is for: a digit, or a letter that stands for that colour. Any
/// other letter gets none, rather than a wrong one.
const DIGITS: &str = "0123456789";
const INITIALS: &str = "RGBYOPC--W";

/// A palette as styles.
pub struct Theme {
    pub tiles: [Paint; Code::BASE],
    /// How sentences and tiles write the pieces.
    pub text: TextStyle,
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
    pub fn new(preferences: &Preferences, alphabet: Alphabet) -> Self {
        let palette = preferences.palette();
        let has_sixteen_colours = preferences.config().palette == PaletteName::Auto
            && preferences.config().terminal_colours == TerminalColours::Sixteen;
        let paint = |piece: char| match DIGITS.find(piece).or(INITIALS.find(piece)) {
            // Sixteen colours have no orange, and only black is left for a background.
            _ if piece == 'O' && has_sixteen_colours => {
                Paint::new(Colour::Indexed(0), Colour::Indexed(11))
            }
            Some(colour) => Paint::new(palette.tiles[colour], palette.inks[colour]),
            None => Paint::new(Colour::Default, Colour::Default),
        };
        Self {
            tiles: std::array::from_fn(|symbol| {
                paint(alphabet.piece(symbol.try_into().unwrap_or(0)))
            }),
            text: PEGS.with(alphabet),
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
            has_blocks: !preferences.config().ascii,
        }
    }

    /// A line of text with the pegs in it coloured, and its tiles drawn.
    pub fn prose(&self, text: &str) -> Line<'static> {
        let span = |word: &str| match (word, word.parse().ok().and_then(TextStyle::tile)) {
            (EXACT, _) => Span::styled(EXACT, self.exact),
            (MISPLACED, _) => Span::styled(MISPLACED, self.misplaced),
            (_, Some(digit)) => self.small_tile(digit),
            (_, None) => Span::raw(word.to_owned()),
        };
        let ends_a_span =
            |character| " ●○".contains(character) || TextStyle::tile(character).is_some();
        text.split_inclusive(ends_a_span).map(span).collect()
    }

    pub fn paragraph(&self, text: &str, width: u16) -> Vec<Line<'static>> {
        let widened = |character| match TextStyle::tile(character) {
            Some(_) => vec![TILE_EDGE, character, TILE_EDGE],
            None => vec![character],
        };
        let text: String = text.chars().flat_map(widened).collect();
        // A score such as 2-1 must not be split at its hyphen.
        let options = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(&text, options);
        lines
            .iter()
            .map(|line| self.prose(&line.replace(UNBROKEN_SPACE, " ").replace(TILE_EDGE, "")))
            .collect()
    }

    /// The `text` with plain digits in place of its tiles.
    pub fn without_tiles(&self, text: &str) -> String {
        let plain = |character| {
            TextStyle::tile(character).map_or(character, |digit| self.text.digit(digit))
        };
        text.chars().map(plain).collect()
    }

    pub fn small_tile(&self, digit: u8) -> Span<'static> {
        Span::styled(format!(" {} ", self.text.digit(digit)), self.tiles[usize::from(digit)].face)
    }

    /// A word of up to ten letters, each in the colours of a tile.
    pub fn on_tiles(&self, word: &str) -> Line<'static> {
        let tile = |(letter, paint): (char, Paint)| Span::styled(format!(" {letter} "), paint.face);
        word.chars().zip(self.tiles).map(tile).collect()
    }
}

fn foreground(colour: Colour) -> Style {
    Style { fg: color(colour), ..Style::new() }
}

/// The terminal's own colour becomes `None`. Under `NO_COLOR`, setting any colour resets bold too.
fn color(colour: Colour) -> Option<Color> {
    match colour {
        Colour::Default => None,
        Colour::Indexed(index) => Some(Color::Indexed(index)),
        Colour::Rgb(red, green, blue) => Some(Color::Rgb(red, green, blue)),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::testing::Player;

    #[test]
    fn with_sixteen_colours_no_letter_has_the_colour_of_another() {
        let mut preferences = Player::at_home().state.services.preferences;
        preferences.for_this_run().terminal_colours = TerminalColours::Sixteen;
        preferences.palettes = crate::config::Palette::selectable(TerminalColours::Sixteen);
        let theme = Theme::new(&preferences, "RGBYOPCW".parse().unwrap());
        assert!(theme.tiles[..8].iter().map(|paint| paint.face.bg).all_unique());
    }
}
