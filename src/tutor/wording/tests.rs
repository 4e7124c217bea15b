use itertools::{Itertools, iproduct};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::testing::{careless_game, clues, rules};
use crate::text_style::TextStyle;
use crate::tutor::Tutor;
use crate::tutor::step::Argument;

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
