use itertools::{Itertools, iproduct};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::testing::{careless_game, clues, rules};
use crate::text_style::TextStyle;
use crate::tutor::step::Argument;
use crate::tutor::{Beat, Facts, Step, Tutor};

#[test]
fn a_group_with_duplicates_is_plain_english_beside_the_notes() {
    let rules = rules(4, 6, true);
    let brief =
        |text| Tutor::new(rules, &clues(text)).unwrap().groups()[0].brief(rules, TextStyle::SHAPES);
    assert_eq!(brief("0011=0,1"), "one place holds 0 or 1");
    assert_eq!(brief("0000=2,0"), "two places hold 0");
}

#[test]
fn no_step_has_odd_words_or_counts_the_copies_of_a_digit_one_by_one() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut odd =
        ["the no ", "only no ", "have earned no ", "  ", " ,", " ."].map(String::from).to_vec();
    for digit in 0..10 {
        odd.push(format!(" {digit} and {digit} left"));
        odd.push(format!(" {digit} and a second {digit}"));
        odd.push(format!("second {digit} and a third {digit}"));
    }
    let mut texts = Vec::new();
    for (_, rules) in iproduct!(0..15, [rules(4, 8, false), rules(4, 6, true), rules(5, 6, true)]) {
        let game = careless_game(rules, &mut rng);
        for clues in (1..game.len()).map(|played| &game[..played]) {
            let proof = Tutor::new(rules, clues).unwrap().proof();
            texts.extend(proof.iter().map(|step| step.text(rules, clues, TextStyle::WORDS)));
        }
    }
    assert!(texts.len() > 500, "{}", texts.len());
    let found = texts.iter().filter(|text| odd.iter().any(|words| text.contains(words)));
    assert_eq!(found.collect_vec(), [""; 0]);
}

#[test]
fn a_step_in_colours_has_no_numeral_and_never_says_digit() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let style = TextStyle::SHAPES.with("RGBYOPWK".parse().unwrap());
    for (_, rules) in iproduct!(0..15, [rules(4, 8, false), rules(4, 6, true), rules(5, 6, true)]) {
        let game = careless_game(rules, &mut rng);
        for clues in (1..game.len()).map(|played| &game[..played]) {
            let proof = Tutor::new(rules, clues).unwrap().proof();
            // A search names rows by their numbers.
            for step in proof.iter().filter(|step| step.argument != Argument::Search) {
                let text = step.text(rules, clues, style);
                assert!(!text.contains(char::is_numeric) && !text.contains("digit"), "{text}");
            }
        }
    }
}

/// The beats of every proof in a few games, in two styles.
fn beats_in_tiles_and_in_words() -> Vec<(Step, [Vec<Beat>; 2])> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut all = Vec::new();
    for (_, rules) in iproduct!(0..12, [rules(4, 10, false), rules(4, 6, true)]) {
        let game = careless_game(rules, &mut rng);
        for clues in (1..game.len()).map(|played| &game[..played]) {
            for step in Tutor::new(rules, clues).unwrap().proof() {
                let beats = [TextStyle::TILES, TextStyle::WORDS]
                    .map(|style| step.beats(rules, clues, style));
                all.push((step, beats));
            }
        }
    }
    all
}

#[test]
fn beats_are_short_show_just_what_their_step_finds_and_differ_between_styles_only_in_words() {
    let mut lengths = Vec::new();
    for (step, [tiles, words]) in beats_in_tiles_and_in_words() {
        let without_words = |beats: &[Beat]| {
            beats.iter().map(|beat| Beat { text: String::new(), ..beat.clone() }).collect_vec()
        };
        assert_eq!(without_words(&tiles), without_words(&words));
        assert_eq!(
            tiles.iter().fold(Facts::default(), |found, beat| found | beat.finds),
            step.finds
        );
        assert!(tiles.iter().flat_map(|beat| &beat.rows).all(|row| step.clues.contains(row)));
        assert!(tiles.last().unwrap().supposed.is_empty());
        lengths.extend(tiles.iter().map(|beat| beat.text.split(' ').count()));
    }
    let short = lengths.iter().filter(|&&words| words <= 25).count();
    assert!(lengths.len() > 500 && 10 * short >= 9 * lengths.len(), "{short} of {}", lengths.len());
}
