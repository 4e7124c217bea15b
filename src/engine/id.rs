//! Game ids. Players keep and share them, so nothing here may ever change what an id means.
//!
//! An id is nine characters of Crockford's base 32 and a check character. The nine hold 45
//! scrambled bits: the secret, the rules and a salt, which makes ids of one secret differ.

use std::fmt::{self, Write};
use std::str::FromStr;

use itertools::Itertools;
use thiserror::Error;

use super::{Code, Game, Rules, retyped};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHARACTERS: usize = 10;
const SALTS: u64 = 1 << 12;
/// The widths in bits of the secret, attempts, duplicates, symbols, length and salt.
const FIELD_BITS: [u32; 6] = [17, 10, 1, 3, 2, 12];
const LOW_BITS: u32 = 23;
const HIGH_BITS: u32 = 22;
const ROUNDS: u64 = 4;

/// A game's rules and its secret, in a form that does not give the secret away at a glance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameId {
    rules: Rules,
    secret: Code,
    salt: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum IdError {
    #[error("a game id is {CHARACTERS} letters and digits")]
    Shape,
    #[error("a character of the game id is mistyped")]
    Mistyped,
}

impl GameId {
    pub const LENGTH: usize = CHARACTERS;

    /// The id of `game`, salted from `seed`.
    pub fn of(game: &Game, seed: u64) -> Self {
        Self { rules: game.rules(), secret: game.secret(), salt: (seed % SALTS) as u16 }
    }

    /// A game that looks random, but is the same for the same `seed` everywhere and for ever.
    pub fn from_seed(rules: Rules, seed: u64) -> Self {
        let noise = mix(seed);
        let rank = (noise / SALTS % u64::from(rules.code_count())).try_into().unwrap_or(0);
        Self { rules, secret: rules.code_at(rank), salt: (noise % SALTS) as u16 }
    }

    pub fn start(self) -> Game {
        Game::at_start(self.rules, self.secret)
    }

    fn pack(self) -> u64 {
        let fields = [
            self.secret.number(),
            self.rules.attempts().unwrap_or(0) as u64,
            self.rules.duplicates().into(),
            u64::from(self.rules.symbols()) - 6,
            self.rules.length() as u64 - 3,
            self.salt.into(),
        ];
        fields.into_iter().zip(FIELD_BITS).rfold(0, |bits, (field, width)| bits << width | field)
    }

    fn unpack(mut bits: u64) -> Option<Self> {
        let [secret, attempts, duplicates, symbols, length, salt] = FIELD_BITS.map(|width| {
            let field = low(bits, width);
            bits >>= width;
            field
        });
        let rules = Rules::default().with_duplicates(duplicates == 1).with_unlimited_attempts();
        let rules = rules.with_length(length + 3).ok()?.with_symbols(symbols + 6).ok()?;
        let rules = if attempts == 0 { rules } else { rules.with_attempts(attempts).ok()? };
        let digits = [10_000, 1000, 100, 10, 1].map(|place| (secret / place % 10) as u8);
        let code = Code::from_digits(digits[Code::MAX_LENGTH - rules.length()..].iter().copied());
        let secret = rules.check(code).ok().filter(|&code| code.number() == secret)?;
        Some(Self { rules, secret, salt: salt.try_into().ok()? })
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bits = (0..ROUNDS).fold(self.pack(), scramble);
        let values = (0..CHARACTERS - 1).rev().map(|place| (bits >> (5 * place) & 31) as u8);
        values
            .clone()
            .chain([check(values)])
            .try_for_each(|value| f.write_char(ALPHABET[usize::from(value)].into()))
    }
}

impl FromStr for GameId {
    type Err = IdError;

    /// Reads an id, ignoring spaces and punctuation. In a pasted challenge, it follows `--game`.
    fn from_str(text: &str) -> Result<Self, IdError> {
        let text = retyped(text);
        let characters =
            in_command(&text).unwrap_or(&text).chars().filter(|sign| sign.is_alphanumeric());
        let characters: [char; CHARACTERS] = characters.collect_array().ok_or(IdError::Shape)?;
        let mut values = [0; CHARACTERS];
        for (value, character) in values.iter_mut().zip(characters) {
            *value = u8::try_from(character).ok().and_then(value_of).ok_or(IdError::Mistyped)?;
        }
        let [body @ .., last] = &values;
        let bits = body.iter().fold(0, |bits, &value| bits << 5 | u64::from(value));
        let id = Self::unpack((0..ROUNDS).rev().fold(bits, scramble));
        id.filter(|_| check(body.iter().copied()) == *last).ok_or(IdError::Mistyped)
    }
}

/// The word after `--game`. In "a fine--game", the dashes only join two words.
fn in_command(text: &str) -> Option<&str> {
    const FLAG: &str = "--game";
    let mut starts = text.match_indices(FLAG).map(|(start, _)| start);
    let start = starts.find(|&start| !text[..start].ends_with(char::is_alphanumeric))?;
    text[start + FLAG.len()..].split(['=', ' ']).find(|word| !word.is_empty())
}

fn value_of(character: u8) -> Option<u8> {
    let character = match character.to_ascii_uppercase() {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        other => other,
    };
    ALPHABET.binary_search(&character).ok()?.try_into().ok()
}

/// Computes the check character. It is a polynomial over the field of 32 elements, so it changes if
/// any one character is wrong or any two are swapped.
fn check(values: impl Iterator<Item = u8>) -> u8 {
    let double = |value: u8| (value << 1) ^ if value >= 16 { 0b10_0101 } else { 0 };
    values.fold(1, |sum, value| double(sum ^ value))
}

/// One round of a Feistel network. Applying the same round twice restores the bits.
fn scramble(bits: u64, round: u64) -> u64 {
    let noise = |half: u64| mix(half << 2 | round);
    if round.is_multiple_of(2) {
        bits ^ low(noise(bits >> LOW_BITS), LOW_BITS)
    } else {
        bits ^ low(noise(low(bits, LOW_BITS)), HIGH_BITS) << LOW_BITS
    }
}

fn low(bits: u64, count: u32) -> u64 {
    bits % (1 << count)
}

/// The `SplitMix64` hash. A library's generator may change between releases; this cannot.
pub fn mix(seed: u64) -> u64 {
    let stir = |bits: u64, shift: u32| bits ^ bits >> shift;
    let bits =
        stir(seed.wrapping_add(0x9e37_79b9_7f4a_7c15), 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    stir(stir(bits, 27).wrapping_mul(0x94d0_49bb_1331_11eb), 31)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{any_rules, code, rules, seeded};

    #[test]
    fn ids_mean_what_they_have_always_meant() {
        for (text, rules, secret, salt) in [
            ("5TXV1AW2GV", Rules::default(), "7582", 0),
            ("ZHVYA53H2N", rules(3, 8, true).with_unlimited_attempts(), "007", 1234),
            ("5QHNQ6DEC6", rules(5, 10, true).with_attempts(999).unwrap(), "99999", 4095),
        ] {
            let id = GameId { rules, secret: code(secret), salt };
            assert_eq!((id.to_string().as_str(), text.parse()), (text, Ok(id)));
        }
    }

    #[test]
    fn an_id_is_read_as_it_is_pasted() {
        let challenge = "Mastermind daily 2026-12-25\r\nFound in 2 guesses\r\nmastermind --game 5TXV1AW2GV\r\n●○··";
        for text in [
            "5TXV1-AW2GV",
            " 5txv1 aw2gv.",
            "`5TXV1AW2GV`",
            "mastermind --game=5TXV1AW2GV!",
            "mastermind —game 5TXV1AW2GV",
            "mastermind\u{a0}–game\u{a0}5TXV1AW2GV",
            "A fine—game on! mastermind ‐‐game 5TXV1AW2GV —hard",
            challenge,
        ] {
            assert_eq!(text.parse::<GameId>().unwrap().to_string(), "5TXV1AW2GV", "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn an_id_reads_back_in_any_letter_case(rules in any_rules(), seed: u64) {
            let id = GameId::from_seed(rules, seed);
            prop_assert_eq!(id.to_string().parse(), Ok(id));
            prop_assert_eq!(id.to_string().to_lowercase().replace('0', "o").replace('1', "l").parse(), Ok(id));
        }

        #[test]
        fn any_wrong_character_and_any_swap_is_caught(rules in any_rules(), seed: u64, at in 0..CHARACTERS) {
            let right = GameId::from_seed(rules, seed).to_string().into_bytes();
            let replaced = ALPHABET.iter().map(|&other| [&right[..at], &[other], &right[at + 1..]].concat());
            let swapped = (0..CHARACTERS).map(|other| {
                let mut text = right.clone();
                text.swap(at, other);
                text
            });
            for wrong in replaced.chain(swapped).filter(|text| *text != right) {
                prop_assert_eq!(String::from_utf8(wrong).unwrap().parse::<GameId>(), Err(IdError::Mistyped));
            }
        }

        #[test]
        fn text_of_another_length_is_refused(text in "[0-9A-Z]{0,9}|[0-9A-Z]{11,12}|é{5,8}x") {
            prop_assert_eq!(text.parse::<GameId>(), Err(IdError::Shape));
        }
    }

    #[test]
    fn text_with_a_right_check_is_refused_or_is_the_id_of_a_legal_game() {
        const TRIES: u64 = 20_000;
        let mut accepted = 0;
        for seed in 0..TRIES {
            let body = (0..CHARACTERS - 1).map(|place| (mix(seed) >> (5 * place) & 31) as u8);
            let values = body.clone().chain([check(body)]);
            let text: String =
                values.map(|value| char::from(ALPHABET[usize::from(value)])).collect();
            if let Ok(id) = text.parse::<GameId>() {
                assert_eq!((id.rules.check(id.secret), id.to_string()), (Ok(id.secret), text));
                accepted += 1;
            }
        }
        // The 30 rule sets have 311,708 codes, so about 3.6% of all bit patterns are games.
        assert!((TRIES / 40..TRIES / 25).contains(&accepted), "{accepted}");
    }
}
