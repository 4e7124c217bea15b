//! The pegs of a clue: drawn as `●○○` or `BWW`, or counted as in `1,2`, `1A2B` or `bulls 1, cows 2`.

use itertools::Itertools;

use super::NotationError;
use super::label::{Label, telling};
use crate::engine::{Feedback, compact};

/// Besides spaces, these may stand between the parts of a clue.
const SEPARATORS: &str = ",;:=|│/()[]{}\"“”'`.!&-–—→>";
/// What people write before the pegs.
const RESPONSE_WORDS: [&str; 9] =
    ["ANSWER", "FEEDBACK", "PEGS", "RESPONSE", "RESULT", "SCORE", "YOU GOT", "YOU HAVE", "GOT"];
const NUMBERS: [&str; 6] = ["NO", "ONE", "TWO", "THREE", "FOUR", "FIVE"];

/// What the first and the second count mean when a row has no labels. `None` if that is unknown.
pub type Columns = Option<[Label; 2]>;

pub const EXACT_FIRST: Columns = Some([Label::Exact, Label::Misplaced]);

#[derive(Clone, Copy)]
enum Token {
    Count(u8),
    Label(Label),
}

/// Reads the pegs from the `text` that follows a guess.
pub fn read(text: &str, columns: Columns) -> Result<Feedback, NotationError> {
    use Token::{Count, Label as Named};

    let text = after_response_word(text).unwrap_or(text);
    if has_a_stray_sign(text) {
        return Err(NotationError::Shape);
    }
    if let Some(pegs) = drawn(text) {
        return Ok(pegs);
    }
    match tokens(text).ok_or(NotationError::Shape)?[..] {
        [Count(first), Count(second)] => {
            let [one, other] = columns.ok_or(NotationError::UnknownHeader)?;
            labelled([(first, one), (second, other)])
        }
        [Count(first), Named(one), Count(second), Named(other)]
        | [Named(one), Count(first), Named(other), Count(second)] => {
            labelled([(first, one), (second, other)])
        }
        [Count(count), Named(label)] | [Named(label), Count(count)] => match label {
            Label::Exact => Ok(Feedback::new(count, 0)),
            Label::Misplaced => Ok(Feedback::new(0, count)),
            Label::B => Err(NotationError::AmbiguousB),
            Label::Correct | Label::Total => Err(NotationError::OneCount),
        },
        _ => Err(NotationError::Shape),
    }
}

/// Whether `text` holds pegs, or some of them, and nothing else. Dashes alone are only a rule.
pub fn stand_alone(text: &str) -> bool {
    let text = after_response_word(text).unwrap_or(text);
    let is_count = |token: &&Token| matches!(token, Token::Count(_));
    let counts = tokens(text).map_or(0, |tokens| tokens.iter().filter(is_count).count());
    (1..=2).contains(&counts) || drawn(text).is_some() && !text.chars().all(is_separator)
}

/// Whether `text` is one field of a form, such as `Bulls: 1`, which calls for a second.
pub fn is_one_field(text: &str) -> bool {
    matches!(tokens(text).as_deref(), Some([Token::Label(_), Token::Count(_)]))
}

/// What follows a word such as `Response:`, if `text` begins with one.
pub fn after_response_word(text: &str) -> Option<&str> {
    let bare = text.trim_start_matches(is_separator);
    let rest = RESPONSE_WORDS.iter().find_map(|word| bare.strip_prefix(word));
    rest.filter(|rest| !rest.starts_with(char::is_alphabetic))
}

/// Whether two counts with these labels say how many pegs there are of each kind.
pub fn go_together([one, other]: [Label; 2]) -> bool {
    labelled([(0, one), (0, other)]).is_ok()
}

/// Whether a separator stands where it separates nothing, and so may be a peg: `!!WW` or `B//`.
fn has_a_stray_sign(text: &str) -> bool {
    let text = text.trim_end().strip_suffix('!').unwrap_or(text);
    let signs = compact(text);
    let is_doubled =
        signs.chars().tuple_windows().any(|(sign, next)| sign == next && "/>|:&'`".contains(sign));
    // Some write `+` for an exact peg and `-` for a misplaced one, and no code has just two holes.
    let is_two_dashes = signs.trim_start_matches(['=', ':']) == "--";
    let has_a_loose_slash = signs.ends_with('/') || text.contains(" /") && !text.contains("/ ");
    is_doubled || is_two_dashes || has_a_loose_slash || signs.contains('!')
}

/// Reads pegs that are drawn one by one, such as `●○··` or `BWW`, or a word such as `NONE`.
fn drawn(text: &str) -> Option<Feedback> {
    let is_hole = |character| "·.-".contains(character);
    let signs: String = text.chars().filter(|&sign| is_hole(sign) || !is_separator(sign)).collect();
    if ["NONE", "NOTHING", "OUT", "NOPEGS"].contains(&signs.trim_matches(is_hole)) {
        return Some(Feedback::new(0, 0));
    }
    // A lone full stop is the end of a sentence, not an empty peg hole.
    let is_drawn = !["", "."].contains(&signs.as_str())
        && signs.chars().all(|sign| is_hole(sign) || "B●W○".contains(sign));
    let count = |kinds: [char; 2]| signs.matches(kinds).count().try_into().ok();
    is_drawn.then_some(Feedback::new(count(['B', '●'])?, count(['W', '○'])?))
}

fn labelled([one, other]: [(u8, Label); 2]) -> Result<Feedback, NotationError> {
    let rest = |total: u8, part| total.checked_sub(part).ok_or(NotationError::TotalTooSmall);
    let in_this_order = |(first, one): (u8, Label), (second, other): (u8, Label)| {
        Some(match (one, other) {
            (Label::Exact, Label::Misplaced | Label::B)
            | (Label::B | Label::Correct, Label::Misplaced) => Ok(Feedback::new(first, second)),
            (Label::Total | Label::Correct, Label::Exact) => {
                rest(first, second).map(|misplaced| Feedback::new(second, misplaced))
            }
            (Label::Total, Label::Misplaced) => {
                rest(first, second).map(|exact| Feedback::new(exact, second))
            }
            (Label::B | Label::Total | Label::Correct, Label::B) => Err(NotationError::AmbiguousB),
            _ => return None,
        })
    };
    in_this_order(one, other).or(in_this_order(other, one)).unwrap_or(Err(NotationError::Shape))
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    // Refuse `=-1,0` and `1.0`, which would otherwise be read as two counts and a separator.
    let is_no_count = |(before, sign, after): (char, char, char)| {
        let is_decimal = sign == '.' && before.is_ascii_digit();
        let is_negative = sign == '-' && !before.is_alphanumeric();
        after.is_ascii_digit() && (is_decimal || is_negative)
    };
    if text.chars().tuple_windows().any(is_no_count) {
        return None;
    }
    let runs = text.chars().chunk_by(|&sign| (is_separator(sign), sign.is_ascii_digit()));
    let runs = runs.into_iter().filter(|((is_gap, _), _)| !is_gap);
    let runs: Vec<String> = runs.map(|(_, run)| run.collect()).collect();
    let words = telling(runs.iter().map(String::as_str));

    let mut tokens = Vec::new();
    let mut rest = &words[..];
    while let [word, after_word @ ..] = rest {
        let token;
        (token, rest) = match count(word) {
            Some(count) => (Token::Count(count), after_word),
            None => Label::split_off(rest).map(|(label, rest)| (Token::Label(label), rest))?,
        };
        tokens.push(token);
    }
    Some(tokens)
}

pub fn count(word: &str) -> Option<u8> {
    let spelt = (0..).zip(NUMBERS).find(|&(_, name)| name == word).map(|(count, _)| count);
    spelt.or((word == "ZERO").then_some(0)).or(word.parse().ok().filter(|_| word.len() == 1))
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(character)
}
