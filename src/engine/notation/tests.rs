use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::Feedback;
use crate::engine::testing::{any_deal, seeded};
use crate::english::number_word;

fn read(text: &str) -> Result<String, NotationError> {
    let clues = read_list(text, None, Alphabet::DIGITS).map_err(|error| error.cause)?;
    Ok(clues.iter().map(|clue| clue.notation()).join(" "))
}

#[test]
fn a_clue_reads_the_same_however_it_is_written() {
    for text in [
        "1234=1A2B",
        "1234:1,2",
        "1234=BWW",
        "1234=wbw",
        "1234=●○○·",
        "1 2 3 4 = 1, 2",
        "1234=1b2c",
        "1234=2W1B",
        "１２３４＝１，２",
        "1234 1 2",
        "1234=1S2B",
        "1234=(1,2)",
        "1234=1b, 2c",
        "1234=1 bull 2 cows",
        "1234: 2 balls and 1 strike",
        "1234 -> 1/2",
        "1234 ●○○",
        "#1 1234 1-2 # lucky",
        "Guess 1, 1234: one exact peg and two misplaced pegs.",
    ] {
        assert_eq!(read(text).as_deref(), Ok("1234=1,2"), "{text}");
    }
    for text in ["1234=····", "1234 -", "Guess 1, 1234: no pegs."] {
        assert_eq!(read(text).as_deref(), Ok("1234=0,0"), "{text}");
    }
    assert_eq!(read("1234=2A").as_deref(), Ok("1234=2,0"));
}

#[test]
fn a_list_reads_the_same_however_it_is_kept() {
    for text in [
        "0123=0,1 4567=1,1",
        "0123 0 1, 4567 1 1",
        "0123 1 cow; 4567 1A1B",
        "Game 3, 2026-12-25\n\n1. 0123 0A1B\n# a probe\n2. 4567 1A1B",
        "#,guess,cows,bulls\n1,0123,1,0\n2,4567,1,1",
        "guess,wrong place,right place\n0123,1,0\n4567,1,1",
        "guess,correct digits,correct positions\n0123,1,0\n4567,2,1",
        "Guess\tCorrect digits\tIn the right position\n0123\t1\t0\n4567\t2\t1",
        "guess,cows,bulls\n# black and white\n0123,1,0\n4567,1,1",
        "# guess, cows, bulls\n0123,1,0\n4567,1,1",
        "The game that we played on Tuesday\n0123=0,1\n4567=1,1",
        "Guess: 0123\nResponse: 0 bulls, 1 cow\nGuess: 4567\nResponse: BW",
        "0123 ⚪\n4567 ⚫\u{fe0f}⚪\u{fe0f}",
        "guess;correct;position\n0123;1;0\n4567;2;1",
        "| guess | black | white |\n|---|---|---|\n| 0123 | 0 | 1 |\n| 4567 | 1 | 1 |",
        "1. 0 1 2 3 ○\n2. 4 5 6 7 ●○",
    ] {
        assert_eq!(read(text).as_deref(), Ok("0123=0,1 4567=1,1"), "{text}");
    }
    assert_eq!(read("1 682=1,0\n2 614=0,1").as_deref(), Ok("682=1,0 614=0,1"));
}

#[test]
fn what_is_no_clue_is_refused_and_never_passed_over() {
    for text in [
        "1234",
        "1234=",
        "1234.",
        "1234=1",
        "1234=1,",
        "1234=BX",
        "1234=AAAB",
        "1234 5678 1 1",
        "1234=-1,0",
        "1234 1.0",
        "1234 1 1 1",
        "First I tried 0123 and got a cow\n4567=1,1",
        "0123=0,1\nand then the next",
    ] {
        assert_eq!(read(text), Err(NotationError::Shape), "{text}");
    }
    assert_eq!(read("O123 0A1B\n4567 1A1B"), Err(NotationError::NotDigits));
}

#[test]
fn what_could_mean_two_things_is_refused_with_the_reason() {
    for (text, cause) in [
        ("1234=2B", NotationError::AmbiguousB),
        ("1234 2B", NotationError::AmbiguousB),
        ("1 6 8 2=1,0\n2 6 1 4=0,1", NotationError::AmbiguousStart),
        ("1 0 1 2 3 ○\n2 4 5 6 7 ●○", NotationError::AmbiguousStart),
        ("\"1,234\",1,2", NotationError::AmbiguousStart),
        ("4 567=1,1", NotationError::OutOfSequence),
        ("2. 4567=1,1\n1. 0123=0,1", NotationError::OutOfSequence),
        ("Cows and Bulls\n0123 1 0", NotationError::UnknownHeader),
        ("Versuch;Weiss;Schwarz\n0123;1;0", NotationError::UnknownHeader),
        ("#,try,near,hit\n1,0123,1,0", NotationError::UnknownHeader),
        ("Versuch Weiss Schwarz\n0123 1 0", NotationError::UnknownHeader),
        ("guess,right colour,right place\n0123,1,0", NotationError::UnknownHeader),
        ("Red, Red, Green, Green = 1,0", NotationError::NotDigits),
    ] {
        assert_eq!(read(text), Err(cause), "{text}");
    }
}

#[test]
fn letters_are_pieces_only_in_the_guess() {
    for text in ["BBWR=BWW", "My board\n1. b b w r 1A2B", "BBWR BWW", "guess,black,white\nbbwr,1,2"]
    {
        let clues = read_list(text, None, "BWRGYO".parse().unwrap()).unwrap();
        assert_eq!(clues.iter().map(|clue| clue.notation()).join(" "), "0012=1,2", "{text}");
    }
}

#[test]
fn a_mistyped_first_clue_is_refused_as_any_other_is() {
    let pieces = "R,G,B,Y,O,P".parse().unwrap();
    let blamed = |text| read_list(text, None, pieces).map_err(|error| (error.line, error.cause));
    assert_eq!(blamed("RRGW BW\nRGBY BW"), Err((1, NotationError::NoPiece('W', pieces))));
    assert_eq!(blamed("RGBY BW\nRRGW BW"), Err((2, NotationError::NoPiece('W', pieces))));
}

#[test]
fn an_unknown_header_is_the_line_that_is_quoted() {
    let error = read_list("\ntry,near,hit\n0123,1,0", None, Alphabet::DIGITS).unwrap_err();
    assert!(error.line == 2 && error.to_string().starts_with("'try,near,hit' may be a header"));
}

const TITLES: [&str; 5] = [
    "",
    "\u{feff}",
    "# from my notebook\n",
    "Bulls and Cows, 25/12/2026\n\n",
    "guess,black,white\n",
];
const NUMBERINGS: [&str; 7] = ["", "N ", "N. ", "N) ", "N\t", "#N ", "Guess N, "];
const SEPARATORS: [&str; 8] = ["=", ": ", " ", ",", ";", "\t", " | ", " -> "];

fn spellings(pegs: Feedback) -> [String; 8] {
    let (exact, misplaced) = (pegs.exact(), pegs.misplaced());
    let drawn = |one: &str, other: &str| one.repeat(exact.into()) + &other.repeat(misplaced.into());
    [
        format!("{exact},{misplaced}"),
        format!("{exact} {misplaced}"),
        format!("{exact}A{misplaced}B"),
        format!("{misplaced} balls, {exact} strikes"),
        format!("Bulls: {exact}, Cows: {misplaced}"),
        format!(
            "{} exact and {} misplaced pegs.",
            number_word(exact.into()),
            number_word(misplaced.into())
        ),
        format!("{:·<5}", drawn("●", "○")),
        format!("{:-<5}", drawn("b", "w")),
    ]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_list_in_any_form_reads_back_and_is_never_another_game(
        (rules, secret, guesses) in any_deal(7),
        (title, numbering) in (select(&TITLES[..]), select(&NUMBERINGS[..])),
        (spacing, separator) in (select(&["", " ", ","][..]), select(&SEPARATORS[..])),
        (spelling, ending) in (0..8usize, select(&["\n", "\r\n", "\r", "  # hmm\n\n"][..])),
    ) {
        let clues = guesses.iter().map(|&guess| Clue::new(guess, secret.score(guess))).collect_vec();
        let row = |(number, clue): (usize, &Clue)| {
            let number = numbering.replace('N', &number.to_string());
            let guess = clue.guess().digits().iter().join(spacing);
            format!("{number}{guess}{separator}{}{ending}", spellings(clue.feedback())[spelling])
        };
        let text = title.to_owned() + &(1..).zip(&clues).map(row).join("");
        prop_assert_eq!(&read_list(&text, Some(rules.length()), Alphabet::DIGITS), &Ok(clues.clone()), "{}", text);

        // Without the length, a number that is spaced like the digits may be one of them.
        let is_a_digit_too_many = numbering == "N " && spacing == " " && clues.len() == 1;
        match read_list(&text, None, Alphabet::DIGITS) {
            Ok(read) => prop_assert!(read == clues || is_a_digit_too_many, "{}", text),
            Err(error) => prop_assert!(error.cause == NotationError::AmbiguousStart && !spacing.is_empty(), "{}", text),
        }
    }
}
