//! The names that people give to the kinds of peg, in a row and in a header alike.

/// Words that make no difference to what is counted, in the singular.
const FILLERS: [&str; 5] = ["AND", "PEG", "PIECE", "THE", "WELL"];

/// The kind of peg that a number counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Label {
    Exact,
    Misplaced,
    /// Both kinds together.
    Total,
    /// Ambiguous: B is exact in "black" and "bulls", but misplaced in "1A2B" and "balls".
    B,
    /// Means the exact pegs if the other count is `Misplaced`, and all pegs if it is `Exact`.
    Correct,
}

impl Label {
    /// The label that the [`telling`] `words` begin with, and the words after it.
    pub fn split_off<'a, 'b>(words: &'a [&'b str]) -> Option<(Self, &'a [&'b str])> {
        let (label, rest) = match words.strip_prefix(&["IN"]).unwrap_or(words) {
            ["RIGHT" | "CORRECT" | "EXACT", "PLACE" | "POSITION" | "SPOT", rest @ ..]
            | ["CORRECTLY", "PLACED", rest @ ..] => (Self::Exact, rest),
            ["WRONG", "PLACE" | "POSITION" | "SPOT", rest @ ..]
            | ["OUT", "OF", "PLACE" | "POSITION", rest @ ..]
            | ["WRONGLY", "PLACED", rest @ ..] => (Self::Misplaced, rest),
            ["CORRECT", "DIGIT" | "TOTAL", rest @ ..] | ["TOTAL", "CORRECT", rest @ ..] => {
                (Self::Total, rest)
            }
            [word, rest @ ..] => (Self::of_word(word)?, rest),
            [] => return None,
        };
        Some((label, rest.strip_prefix(&["DIGIT"]).unwrap_or(rest)))
    }

    /// The labels among `words`, whatever else stands between them.
    pub fn all_among(mut words: &[&str]) -> Vec<Self> {
        let mut labels = Vec::new();
        while let [_, after_first @ ..] = words {
            let found = Self::split_off(words);
            labels.extend(found.map(|(label, _)| label));
            words = found.map_or(after_first, |(_, rest)| rest);
        }
        labels
    }

    fn of_word(word: &str) -> Option<Self> {
        Some(match word {
            "A" | "H" | "S" | "●" | "BLACK" | "BULL" | "EXACT" | "HIT" | "PLACE" | "PLACED"
            | "POSITION" | "STRIKE" => Self::Exact,
            "C" | "W" | "○" | "BALL" | "BLOW" | "COW" | "MISPLACED" | "WHITE" => Self::Misplaced,
            "TOTAL" => Self::Total,
            "B" => Self::B,
            "CORRECT" => Self::Correct,
            _ => return None,
        })
    }
}

/// The `words` in the singular, and without those that only fill a sentence.
pub fn telling<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let singular = |word: &'a str| {
        word.strip_suffix('S').filter(|stem| stem.len() > 2 && !stem.ends_with('S')).unwrap_or(word)
    };
    words.into_iter().map(singular).filter(|word| !FILLERS.contains(word)).collect()
}

/// The words of `text` that could name a peg: its runs of letters, and each `●` and `○`.
pub fn names_in(text: &str) -> Vec<&str> {
    let is_in_a_name = |sign: char| sign.is_alphabetic() || "●○".contains(sign);
    telling(text.split(|sign| !is_in_a_name(sign)).filter(|word| !word.is_empty()))
}

/// The kinds of peg that a sentence names. A single letter, such as "a", names none there.
pub fn named_in(sentence: &str) -> Vec<Label> {
    let mut words = names_in(sentence);
    words.retain(|word| word.len() > 1);
    Label::all_among(&words)
}
