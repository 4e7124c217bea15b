use std::fmt;

use serde::Deserialize;
use toml::Value;

use super::TextError;
use crate::engine::Code;
use crate::english::excerpt;

const COLOR: &str = include_str!("../../assets/palettes/color.toml");
const BASIC: &str = include_str!("../../assets/palettes/basic.toml");

const WHITE: Colour = Colour::Indexed(231);

/// The value of the `palette` key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PaletteName {
    /// The file leaves it open, so the palette suits the [`TerminalColours`].
    Auto,
    Color,
    Mono,
    File(String),
}

/// How many colours the terminal has, as far as the environment says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TerminalColours {
    None,
    Sixteen,
    Many,
}

impl PaletteName {
    pub(super) fn new(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "" => None,
            "auto" => Some(Self::Auto),
            "color" => Some(Self::Color),
            "mono" => Some(Self::Mono),
            // In double quotes, the `\t` of `C:\temp` has become a tab.
            _ if name.contains(char::is_control) => None,
            _ => Some(Self::File(name.to_owned())),
        }
    }
}

impl fmt::Display for PaletteName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Auto => "auto",
            Self::Color => "color",
            Self::Mono => "mono",
            Self::File(path) => path,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Colour {
    /// The terminal's default colour.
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
    pub success: Colour,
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
    success: Option<Colour>,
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
        success: Colour::Default,
        accent: Colour::Default,
        warning: Colour::Default,
        frame: Colour::Default,
    };

    pub fn color() -> Self {
        Self::MONO.patched(COLOR).expect("the embedded palette is valid")
    }

    fn basic() -> Self {
        Self::MONO.patched(BASIC).expect("the embedded palette is valid")
    }

    /// The built-in palettes, in the order of the settings screen.
    pub fn selectable(terminal: TerminalColours) -> Vec<(PaletteName, Self)> {
        let color = Self::color();
        let suited = match terminal {
            TerminalColours::None => Self::MONO,
            TerminalColours::Sixteen => Self::basic(),
            TerminalColours::Many => color,
        };
        vec![
            (PaletteName::Auto, suited),
            (PaletteName::Color, color),
            (PaletteName::Mono, Self::MONO),
        ]
    }

    /// This palette with the colours that the file `text` sets. New tiles without inks get white ones.
    pub fn patched(self, text: &str) -> Result<Self, TextError> {
        let patch: Patch =
            toml::from_str(text).map_err(|error| TextError::from_toml(text, &error))?;
        // The built-in inks suit only the built-in tiles.
        let usual_inks = if patch.tiles.is_some() { [WHITE; Code::BASE] } else { self.inks };
        Ok(Self {
            tiles: patch.tiles.map_or(self.tiles, |list| list.0),
            inks: patch.inks.map_or(usual_inks, |list| list.0),
            exact: patch.exact.unwrap_or(self.exact),
            misplaced: patch.misplaced.unwrap_or(self.misplaced),
            success: patch.success.unwrap_or(self.success),
            accent: patch.accent.unwrap_or(self.accent),
            warning: patch.warning.unwrap_or(self.warning),
            frame: patch.frame.unwrap_or(self.frame),
        })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_basic_palette_keeps_to_sixteen_colours() {
        let Palette { tiles, inks, exact, misplaced, success, accent, warning, frame } =
            Palette::basic();
        let colours =
            [&tiles[..], &inks, &[exact, misplaced, success, accent, warning, frame]].concat();
        assert!(
            colours.iter().all(|colour| matches!(colour, Colour::Default | Colour::Indexed(..16)))
        );
    }

    /// The light of xterm's colour, by the formulas of sRGB.
    fn linear_rgb(colour: Colour) -> [f64; 3] {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        let channels = match colour {
            Colour::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Colour::Indexed(index @ 16..) => {
                [36, 6, 1].map(|step| LEVELS[usize::from((index - 16) / step % 6)])
            }
            other => panic!("{other:?} differs from terminal to terminal"),
        };
        channels.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        })
    }

    /// The colour in CIE XYZ, scaled so that white is 1.
    fn xyz(colour: Colour) -> [f64; 3] {
        [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]].map(
            |weights| {
                let weighted =
                    weights.iter().zip(linear_rgb(colour)).map(|(weight, light)| weight * light);
                weighted.sum::<f64>() / weights.iter().sum::<f64>()
            },
        )
    }

    fn contrast(one: Colour, other: Colour) -> f64 {
        let [one, other] = [one, other].map(|colour| xyz(colour)[1] + 0.05);
        one.max(other) / one.min(other)
    }

    fn lab(colour: Colour) -> [f64; 3] {
        let [x, y, z] = xyz(colour)
            .map(|share| if share > 0.008_856 { share.cbrt() } else { 7.787 * share + 4.0 / 29.0 });
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    #[test]
    fn any_two_tiles_are_far_apart_and_the_digit_on_each_is_easy_to_read() {
        let Palette { tiles, inks, .. } = Palette::color();
        for (one, other) in tiles.into_iter().tuple_combinations() {
            let squares =
                lab(one).into_iter().zip(lab(other)).map(|(own, others)| (own - others).powi(2));
            assert!(squares.sum::<f64>().sqrt() >= 30.0, "{one:?} {other:?}");
        }
        for (tile, ink) in tiles.into_iter().zip(inks) {
            assert!(contrast(tile, ink) >= 4.5, "{ink:?} on {tile:?}");
        }
    }

    #[test]
    fn a_file_that_sets_only_the_tiles_has_white_digits_on_them() {
        let own = Palette::color().patched("tiles = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]").unwrap();
        assert_eq!(own.inks, [WHITE; 10]);
    }

    #[test]
    fn setting_one_colour_keeps_the_others() {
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

    #[test]
    fn each_peg_has_a_colour_of_its_own_that_can_be_read_on_dark_and_on_light() {
        let Palette { exact, misplaced, .. } = Palette::color();
        assert_ne!(exact, misplaced);
        for (peg, background) in
            itertools::iproduct!([exact, misplaced], [Colour::Indexed(234), WHITE])
        {
            assert!(contrast(peg, background) >= 2.9, "{peg:?} on {background:?}");
        }

        let Palette { exact, misplaced, .. } = Palette::basic();
        let greys = [
            Colour::Default,
            Colour::Indexed(0),
            Colour::Indexed(7),
            Colour::Indexed(8),
            Colour::Indexed(15),
        ];
        assert!(exact != misplaced && !greys.contains(&exact) && !greys.contains(&misplaced));
    }
}
