//! The pegs of a clue: drawn as `●○○` or `BWW`, or counted as in `1,2`, `1A2B` or `bulls 1, cows 2`.

use itertools::Itertools;

use super::NotationError;
use crate::engine::Feedback;

/// Besides spaces, these may stand between the parts of a clue.
const SEPARATORS: &str = ",;:=|/()[]\"'.-–→>*";
const FILLERS: [&str; 5] = ["AND", "PEG", "PEGS", "PIECES", "WELL"];
/// What people write before the pegs.
pub const RESPONSE_WORDS: [&str; 5] = ["ANSWER", "FEEDBACK", "RESPONSE", "RESULT", "SCORE"];
const NUMBERS: [&str; 6] = ["NO", "ONE", "TWO", "THREE", "FOUR", "FIVE"];

/// The kind of peg that a number counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Exact,
    Misplaced,
    /// Ambiguous: B is exact in "black" and "bulls", but misplaced in "1A2B" and "balls".
    B,
    /// Means the exact pegs if the other count is `Misplaced`, and all pegs if it is `Exact`.
    Correct,
}

/// What the first and the second count mean when a row has no labels. `None` if that is unknown.
pub type Columns = Option<[Label; 2]>;

pub const EXACT_FIRST: Columns = Some([Label::Exact, Label::Misplaced]);

#[derive(Clone, Copy)]
enum Token {
    Count(u8),
    Label(Label),
}

impl Label {
    pub fn read(word: &str) -> Option<Self> {
        Some(match word.strip_suffix('S').filter(|stem| stem.len() > 2).unwrap_or(word) {
            "A" | "S" | "STRIKE" | "BULL" | "BLACK" | "EXACT" | "PLACED" | "POSITION" | "●" => {
                Self::Exact
            }
            "C" | "W" | "BALL" | "COW" | "WHITE" | "MISPLACED" | "○" => Self::Misplaced,
            "B" => Self::B,
            "CORRECT" | "TOTAL" => Self::Correct,
            _ => return None,
        })
    }
}

/// Reads the pegs from the `text` that follows a guess.
pub fn read(text: &str, columns: Columns) -> Result<Feedback, NotationError> {
    use Token::{Count, Label as Named};

    let bare = text.trim_start_matches(is_separator);
    let text = RESPONSE_WORDS.iter().find_map(|word| bare.strip_prefix(word)).unwrap_or(text);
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
            Label::Correct => Err(NotationError::Shape),
        },
        _ => Err(NotationError::Shape),
    }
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
    let in_this_order = |(first, one): (u8, Label), (second, other): (u8, Label)| match (one, other)
    {
        (Label::Exact, Label::Misplaced | Label::B)
        | (Label::B | Label::Correct, Label::Misplaced) => Some(Feedback::new(first, second)),
        (Label::Exact, Label::Correct) => Some(Feedback::new(first, second.checked_sub(first)?)),
        _ => None,
    };
    in_this_order(one, other).or(in_this_order(other, one)).ok_or(match (one.1, other.1) {
        (Label::B, Label::B) => NotationError::AmbiguousB,
        _ => NotationError::Shape,
    })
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
    let words = runs.into_iter().filter(|((is_gap, _), _)| !is_gap).map(|(_, run)| run.collect());
    let token = |word: String| {
        let spelt = (0..).zip(NUMBERS).find(|&(_, name)| name == word).map(|(count, _)| count);
        let count = spelt.or(word.parse().ok().filter(|_| word.len() == 1));
        count.map(Token::Count).or(Label::read(&word).map(Token::Label))
    };
    words.filter(|word: &String| !FILLERS.contains(&word.as_str())).map(token).collect()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(character)
}
