//! What the terminal can show, as far as the environment says.

use crate::config::{Config, PaletteName};

/// The defaults that suit the terminal. The config file overrides them.
pub fn defaults(variable: impl Fn(&str) -> Option<String>) -> Config {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    // With no locale at all, as in a container, the terminal most likely speaks UTF-8.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    let lacks_unicode = locale.is_some_and(|locale| is_known_not_to_be_utf8(&locale));
    let term = set("TERM").unwrap_or_default();
    let is_dec = term
        .strip_prefix("vt")
        .is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
    let is_console = ["linux", "ansi", "cons25"].iter().any(|name| term.starts_with(name));
    // crossterm writes even the first sixteen colours as codes for 256, which these two do not know.
    let has_no_usable_colour =
        is_dec || term.starts_with("ansi") || term.starts_with("cons25") || term.ends_with("-mono");
    let palette = if set("NO_COLOR").is_some() || has_no_usable_colour {
        PaletteName::Mono
    } else if is_console || term.ends_with("-16color") {
        PaletteName::Basic
    } else {
        PaletteName::Color
    };
    // A console's font lacks many of the shapes.
    Config { palette, ascii: lacks_unicode || is_dec || is_console, ..Config::default() }
}

/// A locale that names no encoding, such as `en_IN`, is most likely UTF-8.
fn is_known_not_to_be_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, encoding)) => !encoding.to_ascii_lowercase().starts_with("utf"),
        None => ["C", "POSIX"].contains(&locale) || locale.ends_with("@euro"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_keep_to_what_the_terminal_has() {
        for (environment, palette, ascii) in [
            ("", PaletteName::Color, false),
            ("LANG=C", PaletteName::Color, true),
            ("LANG=C LC_ALL= LC_CTYPE=de_DE.utf8 NO_COLOR= TERM=vte", PaletteName::Color, false),
            ("TERM=vt100", PaletteName::Mono, true),
            ("LANG=en_IN", PaletteName::Color, false),
            ("LANG=de_DE.ISO-8859-1", PaletteName::Color, true),
            ("TERM=ansi", PaletteName::Mono, true),
            ("TERM=linux", PaletteName::Basic, true),
            ("NO_COLOR=1", PaletteName::Mono, false),
        ] {
            let config = defaults(|name| {
                environment
                    .split(' ')
                    .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
            });
            assert_eq!((config.palette, config.ascii), (palette, ascii), "{environment}");
        }
    }
}
