use std::fmt;

use serde::Deserialize;
use toml::Value;

use super::TextError;
use crate::engine::Code;
use crate::english::excerpt;

const COLOR: &str = include_str!("../../assets/palettes/color.toml");
const BASIC: &str = include_str!("../../assets/palettes/basic.toml");

/// The value of the `palette` key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PaletteName {
    Color,
    Mono,
    /// The default on a terminal with few colours. No config can name it.
    Basic,
    File(String),
}

impl PaletteName {
    pub(super) fn new(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "" => None,
            "color" => Some(Self::Color),
            "mono" => Some(Self::Mono),
            _ => Some(Self::File(name.to_owned())),
        }
    }
}

impl fmt::Display for PaletteName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Color => "color",
            Self::Mono => "mono",
            Self::Basic => "basic",
            Self::File(path) => path,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Colour {
    /// The terminal's own.
    Default,
    Indexed(u8),
    Rgb(u8, u8, u8),
}

impl TryFrom<Value> for Colour {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let colour = match &value {
            &Value::Integer(index) => index.try_into().ok().map(Self::Indexed),
            Value::String(word) if word.eq_ignore_ascii_case("default") => Some(Self::Default),
            Value::String(word) => word.strip_prefix('#').and_then(Self::from_hex),
            _ => None,
        };
        colour.ok_or_else(|| {
            format!(
                r##"a colour is 0 to 255, "#rrggbb" or "default", not {}"##,
                excerpt(&value.to_string())
            )
        })
    }
}

impl Colour {
    fn from_hex(hex: &str) -> Option<Self> {
        let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
        (hex.len() == 6 && !hex.starts_with('+')).then_some(Self::Rgb(red, green, blue))
    }
}

/// The colours of everything on screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    pub tiles: [Colour; Code::BASE],
    pub inks: [Colour; Code::BASE],
    pub exact: Colour,
    pub misplaced: Colour,
    pub accent: Colour,
    pub warning: Colour,
    pub frame: Colour,
}

/// A palette file, which may leave out any key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Patch {
    tiles: Option<PerDigit>,
    inks: Option<PerDigit>,
    exact: Option<Colour>,
    misplaced: Option<Colour>,
    accent: Option<Colour>,
    warning: Option<Colour>,
    frame: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<Colour>")]
struct PerDigit([Colour; Code::BASE]);

impl TryFrom<Vec<Colour>> for PerDigit {
    type Error = String;

    fn try_from(colours: Vec<Colour>) -> Result<Self, String> {
        let count = colours.len();
        colours.try_into().map(Self).map_err(|_| format!("the list needs 10 colours, not {count}"))
    }
}

impl Palette {
    /// No colour at all: shapes carry every meaning.
    pub const MONO: Self = Self {
        tiles: [Colour::Default; Code::BASE],
        inks: [Colour::Default; Code::BASE],
        exact: Colour::Default,
        misplaced: Colour::Default,
        accent: Colour::Default,
        warning: Colour::Default,
        frame: Colour::Default,
    };

    pub fn color() -> Self {
        Self::MONO.patched(COLOR).expect("the embedded palette is valid")
    }

    pub fn basic() -> Self {
        Self::MONO.patched(BASIC).expect("the embedded palette is valid")
    }

    pub fn built_in() -> Vec<(PaletteName, Self)> {
        vec![(PaletteName::Color, Self::color()), (PaletteName::Mono, Self::MONO)]
    }

    /// This palette with the colours that the file `text` sets.
    pub fn patched(self, text: &str) -> Result<Self, TextError> {
        let patch: Patch =
            toml::from_str(text).map_err(|error| TextError::from_toml(text, &error))?;
        Ok(Self {
            tiles: patch.tiles.map_or(self.tiles, |list| list.0),
            inks: patch.inks.map_or(self.inks, |list| list.0),
            exact: patch.exact.unwrap_or(self.exact),
            misplaced: patch.misplaced.unwrap_or(self.misplaced),
            accent: patch.accent.unwrap_or(self.accent),
            warning: patch.warning.unwrap_or(self.warning),
            frame: patch.frame.unwrap_or(self.frame),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_palettes_set_every_colour_and_the_basic_one_keeps_to_sixteen() {
        for (palette, highest) in [(Palette::color(), 255), (Palette::basic(), 15)] {
            let Palette { tiles, inks, exact, misplaced, accent, warning, frame } = palette;
            let colours = [&tiles[..], &inks, &[exact, misplaced, accent, warning, frame]].concat();
            assert!(
                colours
                    .iter()
                    .all(|colour| matches!(colour, Colour::Indexed(index) if *index <= highest))
            );
        }
    }

    #[test]
    fn a_palette_file_changes_only_the_keys_that_it_sets() {
        let expected = Palette { exact: Colour::Rgb(0, 128, 255), ..Palette::color() };
        assert_eq!(Palette::color().patched("exact = \"#0080FF\""), Ok(expected));
    }

    #[test]
    fn a_bad_palette_file_is_refused_with_the_line_and_the_cause() {
        for (text, expected) in [
            ("\nexact = 256", "line 2: a colour is 0 to 255"),
            ("exact = \"#fff\"", "line 1: a colour is 0 to 255"),
            ("tiles = [1, 2]", "line 1: the list needs 10 colours, not 2"),
            ("pegs = 1", "line 1: unknown field `pegs`"),
        ] {
            let message = Palette::color().patched(text).unwrap_err().to_string();
            assert!(message.starts_with(expected), "{message}");
        }
    }
}
