//! Writes settings into the text of a `config.toml`, as a careful person would.

use std::ops::Range;

use super::document::{TextError, entries, parse};
use super::{Change, Config, PaletteName, Setting};

/// The commented file that a user's own config starts from.
pub const TEMPLATE: &str = include_str!("../../assets/config-template.toml");

/// Writes the `changes` into `text`, and changes no other line.
pub fn edit(text: &str, changes: &[Change]) -> Result<String, TextError> {
    // A file with a mistake in it is left for the player to mend.
    parse(text, &Config::default())?;
    let mut text = text.to_owned();
    for change in changes {
        if *change == Change::Palette(PaletteName::Auto) {
            comment_out(&mut text, change.setting())?;
        } else {
            set(&mut text, change)?;
        }
    }
    Ok(text)
}

fn set(text: &mut String, change: &Change) -> Result<(), TextError> {
    let (setting, value) = (change.setting(), change.to_toml());
    if place_of(text, setting)?.is_none() {
        match comment_sign_before(text, setting) {
            Some(sign) => text.replace_range(sign, ""),
            None => append(text, &format!("{} = {value}", setting.key)),
        }
    }
    // A value that is right already keeps its spelling.
    if parse(text, &Config::default())?.get(setting) != *change
        && let Some(place) = place_of(text, setting)?
    {
        text.replace_range(place.value, &value.to_string());
    }
    Ok(())
}

/// The path of a palette stays in the comment. Any other value gives way to the template's line.
fn comment_out(text: &mut String, setting: Setting) -> Result<(), TextError> {
    let has_a_path = matches!(parse(text, &Config::default())?.palette, PaletteName::File(_));
    if let Some(Place { key, value }) = place_of(text, setting)? {
        let commented = match commented_in_the_template(setting) {
            Some(line) if !has_a_path => line.to_owned(),
            _ => format!("# {}", text[key.start..value.end].replace('\n', "\n# ")),
        };
        text.replace_range(key.start..value.end, &commented);
    }
    Ok(())
}

fn append(text: &mut String, line: &str) {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    if !text.is_empty() && !text.ends_with('\n') {
        text.push_str(newline);
    }
    text.extend([line, newline]);
}

/// Where a key and its value stand in the text.
struct Place {
    key: Range<usize>,
    value: Range<usize>,
}

fn place_of(text: &str, setting: Setting) -> Result<Option<Place>, TextError> {
    let entry = entries(text)?.into_iter().find(|(key, _)| key.get_ref() == setting.key);
    Ok(entry.map(|(key, value)| Place { key: key.span(), value: value.span() }))
}

/// The line such as `# ascii = false`, if the template leaves the `setting` unset.
fn commented_in_the_template(setting: Setting) -> Option<&'static str> {
    TEMPLATE.lines().find(|line| line.starts_with(&format!("# {} = ", setting.key)))
}

/// The `# ` of the template's line for the `setting`. Any other comment is the player's.
fn comment_sign_before(text: &str, setting: Setting) -> Option<Range<usize>> {
    let ours = commented_in_the_template(setting)?;
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        if line.trim_end() == ours {
            return Some(line_start..line_start + "# ".len());
        }
        line_start += line.len();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::rules;

    fn with_palette(text: &str, palette: PaletteName) -> String {
        edit(text, &[Change::Palette(palette)]).unwrap()
    }

    #[test]
    fn the_template_lists_every_key_and_leaves_the_defaults_as_they_are() {
        assert_eq!(parse(TEMPLATE, &Config::default()), Ok(Config::default()));
        let all = TEMPLATE.replace("# palette =", "palette =").replace("# ascii =", "ascii =");
        assert_eq!(entries(&all).unwrap().len(), Setting::ALL.len());
    }

    #[test]
    fn an_edit_changes_the_values_and_nothing_else() {
        let text = "\u{feff}# mine\r\npalette = 'Color'\r\nlength   = 4  # short\r\nascii = true";
        let rules = rules(5, 8, false).with_unlimited_attempts();
        let config = Config { rules, palette: PaletteName::Color, ..Config::default() };
        let settings = [Setting::LENGTH, Setting::SYMBOLS, Setting::ATTEMPTS, Setting::PALETTE];
        assert_eq!(
            edit(text, &settings.map(|setting| config.get(setting))).unwrap(),
            "\u{feff}# mine\r\npalette = 'Color'\r\nlength   = 5  # short\r\nascii = true\r\n\
             symbols = 8\r\nattempts = \"unlimited\"\r\n"
        );
    }

    #[test]
    fn a_key_takes_the_place_of_its_commented_line() {
        assert_eq!(
            with_palette(TEMPLATE, PaletteName::Mono),
            TEMPLATE.replace("# palette = \"color\"", "palette = \"mono\"")
        );
    }

    #[test]
    fn a_comment_that_only_speaks_of_a_key_stays() {
        let text = "# palette = the colours\n";
        assert_eq!(with_palette(text, PaletteName::Mono), format!("{text}palette = \"mono\"\n"));
    }

    #[test]
    fn auto_leaves_the_palette_open_again_and_keeps_its_path_in_a_comment() {
        assert_eq!(
            with_palette("palette = 'sea.toml'\n", PaletteName::Auto),
            "# palette = 'sea.toml'\n"
        );
        assert_eq!(with_palette(TEMPLATE, PaletteName::Auto), TEMPLATE);
    }

    #[test]
    fn a_comment_of_the_players_that_looks_like_a_setting_stays() {
        for text in ["# attempts = 20  # for the kids\n", "# attempts = 20\n"] {
            let edited = edit(text, &[Change::Attempts(Some(11))]);
            assert_eq!(edited.unwrap(), format!("{text}attempts = 11\n"));
        }
    }

    #[test]
    fn a_kept_path_outlasts_later_changes_and_they_leave_no_further_comments() {
        let changes = [PaletteName::Auto, PaletteName::Mono, PaletteName::Auto, PaletteName::Color];
        let text = changes
            .into_iter()
            .fold("palette = 'sea.toml'\n".to_owned(), |text, name| with_palette(&text, name));
        assert_eq!(text, "# palette = 'sea.toml'\npalette = \"color\"\n");
    }

    #[test]
    fn a_value_is_written_even_if_it_is_the_default() {
        assert_eq!(edit("", &[Change::Length(4)]).unwrap(), "length = 4\n");
    }
}
