//! Reads the text of a `config.toml`.

use std::collections::BTreeMap;

use itertools::Itertools;
use thiserror::Error;
use toml::{Spanned, Table, Value};

use super::{Change, Config, Setting};
use crate::english::excerpt;

type KeyAndValue = (Spanned<String>, Spanned<Value>);

const BACKSLASH_ADVICE: &str = r"in double quotes a backslash starts an escape, so put the path in single quotes: 'C:\mine.toml'";

/// A mistake in a TOML file.
#[derive(Debug, PartialEq, Eq, Error)]
#[error("line {line}: {problem}")]
pub struct TextError {
    line: usize,
    problem: String,
}

impl TextError {
    fn at(text: &str, offset: usize, problem: String) -> Self {
        let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n');
        Self { line: breaks.count() + 1, problem }
    }

    pub(super) fn from_toml(text: &str, error: &toml::de::Error) -> Self {
        Self::at(text, error.span().map_or(0, |span| span.start), shortened(error.message()))
    }
}

/// Shortens each name that `message` quotes in backticks.
fn shortened(message: &str) -> String {
    message
        .split('`')
        .enumerate()
        .map(|(index, piece)| if index % 2 == 1 { excerpt(piece) } else { piece.to_owned() })
        .join("`")
}

/// The `defaults`, patched with what `text` sets.
pub fn parse(text: &str, defaults: &Config) -> Result<Config, TextError> {
    entries(text)?.iter().try_fold(defaults.clone(), |config, (key, value)| {
        let mistake = |problem| TextError::at(text, key.span().start, problem);
        let setting = known_setting(key.get_ref()).map_err(mistake)?;
        let change = Change::from_toml(setting, value.get_ref());
        Ok(config.with_all(&[change.ok_or_else(|| mistake(refusal(setting, value.get_ref())))?]))
    })
}

/// Returns the keys of `text` if it is another program's config: valid TOML with none of our keys.
pub fn foreign_keys(text: &str) -> Option<Vec<String>> {
    let keys: Vec<String> = text.parse::<Table>().ok()?.keys().cloned().collect();
    keys.iter().all(|key| Setting::resembling(key).is_none()).then_some(keys)
}

/// The keys and values in the order of the file.
pub(super) fn entries(text: &str) -> Result<Vec<KeyAndValue>, TextError> {
    let entries: BTreeMap<Spanned<String>, Spanned<Value>> =
        toml::from_str(text).map_err(|error| syntax_error(text, &error))?;
    Ok(entries.into_iter().sorted_by_key(|(key, _)| key.span().start).collect())
}

/// Words a syntax error. For `duplicates = yes` the parser would wrongly advise quotes, so a known
/// key gets the setting's own requirement instead.
fn syntax_error(text: &str, error: &toml::de::Error) -> TextError {
    let mut mistake = TextError::from_toml(text, error);
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    let assignment = before.rsplit(['\n', '\u{feff}']).next().and_then(|line| line.split_once('='));
    let line = text.lines().nth(mistake.line - 1).unwrap_or_default();
    // A pasted no-break space looks like any other unless it is spelt out.
    let visible = |c: char| if c.is_ascii() { c.into() } else { c.escape_debug().to_string() };
    let shown: String =
        line.trim_start_matches('\u{feff}').trim_ascii().chars().take(60).map(visible).collect();
    mistake.problem = match assignment.and_then(|(key, _)| Setting::resembling(key.trim())) {
        Some(setting) if setting == Setting::PALETTE && line.contains('\\') => {
            format!("can't read `{shown}`: {BACKSLASH_ADVICE}")
        }
        Some(setting) => format!("can't read `{shown}`: {}", setting.requirement()),
        None => format!("can't read `{shown}`: {}", mistake.problem),
    };
    mistake
}

fn known_setting(key: &str) -> Result<Setting, String> {
    match Setting::resembling(key) {
        Some(setting) if setting.key == key => Ok(setting),
        Some(setting) => Err(format!("unknown key `{key}`: write `{}` in lower case", setting.key)),
        None => {
            let keys = Setting::ALL.iter().map(|setting| setting.key).join(", ");
            Err(format!("unknown key `{}`: the keys are {keys}", excerpt(key)))
        }
    }
}

fn refusal(setting: Setting, value: &Value) -> String {
    if setting == Setting::PALETTE
        && value.as_str().is_some_and(|path| path.contains(char::is_control))
    {
        return format!("can't read the palette's path: {BACKSLASH_ADVICE}");
    }
    let unquoted = value.as_str().and_then(|text| text.parse::<Value>().ok());
    let fits_unquoted = unquoted.is_some_and(|value| Change::from_toml(setting, &value).is_some());
    let advice = if fits_unquoted { " (leave out the quotes)" } else { "" };
    format!("{}, not {}{advice}", setting.requirement(), excerpt(&value.to_string()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::config::{PaletteName, TEMPLATE};
    use crate::engine::testing::{rules, seeded};

    fn parse(text: &str) -> Result<Config, TextError> {
        super::parse(text, &Config::default())
    }

    fn message(text: &str) -> String {
        parse(text).unwrap_err().to_string()
    }

    #[test]
    fn a_path_with_backslashes_in_double_quotes_is_told_to_use_single_ones() {
        for text in [r#"palette = "C:\Users\me\p.toml""#, r#"palette = "C:\temp\new.toml""#] {
            assert!(message(text).ends_with(BACKSLASH_ADVICE), "{}", message(text));
        }
        let advised = parse(r"palette = 'C:\temp\new.toml'").unwrap();
        assert_eq!(advised.palette, PaletteName::File(r"C:\temp\new.toml".into()));
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let expected =
            Config { rules: rules(5, 10, false), palette: PaletteName::Mono, ..Config::default() };
        for text in [
            "length = 5\npalette = \"mono\"\n",
            "length = 5\r\npalette = \"mono\"\r\n",
            "\u{feff}length = 5\npalette = \"mono\"\n",
            "length=5\npalette = 'Mono'",
        ] {
            assert_eq!(parse(text).as_ref(), Ok(&expected), "{text:?}");
        }
    }

    #[test]
    fn keys_left_out_keep_their_defaults() {
        assert_eq!(parse(""), Ok(Config::default()));
        assert_eq!(parse("ascii = true"), Ok(Config { ascii: true, ..Config::default() }));
    }

    #[test]
    fn a_mistake_is_named_with_its_line_and_what_is_allowed() {
        for (text, expected) in [
            ("\nlength = 6", "line 2: length must be 3, 4 or 5, not 6"),
            (
                "length = \"4\"",
                "line 1: length must be 3, 4 or 5, not \"4\" (leave out the quotes)",
            ),
            ("Length = 4", "line 1: unknown key `Length`: write `length` in lower case"),
            ("lenght = 4", "line 1: unknown key `lenght`: the keys are length, duplicates, "),
            (
                "duplicates = yes",
                "line 1: can't read `duplicates = yes`: duplicates must be true or false",
            ),
            (
                "\u{feff}ascii = True",
                "line 1: can't read `ascii = True`: ascii must be true or false",
            ),
            ("length =\u{a0}4", "line 1: can't read `length =\\u{a0}4`"),
            ("attempts = 0", "line 1: attempts must be 1 to 999, or \"unlimited\", not 0"),
            (
                "palette = \"\"",
                "line 1: palette must be \"auto\", \"color\", \"mono\" or a file's path",
            ),
            ("ascii = true\nascii = true", "line 2: can't read `ascii = true`: duplicate key"),
            ("[game]\nlength = 4", "line 1: unknown key `game`"),
            ("game.length = 4", "line 1: unknown key `game`"),
        ] {
            assert!(message(text).starts_with(expected), "{text:?} gave {}", message(text));
        }
    }

    #[test]
    fn only_valid_toml_without_our_keys_is_another_programs() {
        assert_eq!(
            foreign_keys("title = \"blog\"\n[params]\nlength = 9").unwrap(),
            ["params", "title"]
        );
        assert_eq!(foreign_keys("title = \"blog\"\nLENGTH = 9"), None);
        assert_eq!(foreign_keys("title = blog"), None);
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn a_damaged_file_is_read_or_blamed_on_one_of_its_lines(cut in 0..TEMPLATE.len(), junk in ".{0,4}") {
            let text = format!("{}{junk}{}", &TEMPLATE[..cut], &TEMPLATE[cut..]);
            if let Err(error) = parse(&text) {
                prop_assert!(error.line <= text.lines().count() + 1);
            }
        }
    }
}
