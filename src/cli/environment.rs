//! What the terminal can show, as far as the environment says.

use crate::config::{Config, TerminalColours};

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
    let terminal_colours = if set("NO_COLOR").is_some() || has_no_usable_colour {
        TerminalColours::None
    } else if is_console || term.ends_with("-16color") {
        TerminalColours::Sixteen
    } else {
        TerminalColours::Many
    };
    // A console's font lacks many of the shapes.
    Config { terminal_colours, ascii: lacks_unicode || is_dec || is_console, ..Config::default() }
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
        for (environment, colours, ascii) in [
            ("", TerminalColours::Many, false),
            ("LANG=C", TerminalColours::Many, true),
            ("LANG=C LC_ALL= LC_CTYPE=de_DE.utf8 NO_COLOR= TERM=vte", TerminalColours::Many, false),
            ("TERM=vt100", TerminalColours::None, true),
            ("LANG=en_IN", TerminalColours::Many, false),
            ("LANG=de_DE.ISO-8859-1", TerminalColours::Many, true),
            ("TERM=ansi", TerminalColours::None, true),
            ("TERM=linux", TerminalColours::Sixteen, true),
            ("NO_COLOR=1", TerminalColours::None, false),
        ] {
            let config = defaults(|name| {
                environment
                    .split(' ')
                    .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
            });
            assert_eq!((config.terminal_colours, config.ascii), (colours, ascii), "{environment}");
        }
    }
}
