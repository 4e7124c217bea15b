//! Plurals, ordinals and lists, for whatever writes sentences.

/// The positions in a code.
pub const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

/// A number with its noun: `1 digit`, `2 digits`, `3 guesses`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// Joins items as a list in a sentence: `1, 2 and 4`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// A small number as a word, so that it is not taken for a digit of the code.
pub fn number_word(count: usize) -> String {
    const WORDS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

pub fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The start of a value that the player gave, to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    text.chars()
        .take(LONGEST)
        .chain(text.chars().nth(LONGEST).map_or("", |_| "...").chars())
        .collect()
}
