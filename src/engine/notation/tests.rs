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
        "1234 1 Hit 2 Blow",
        "1234 1H2B",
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
        "guess,cows,bulls\n# cows, bulls\n0123,1,0\nguess,cows,bulls\n4567,1,1",
        "0123=0,1\nGood game!\n4567=1,1\n31 December 2026\nThe secret was 7582.",
        "# First guess 0123: 1 orange\n0123=0,1\n# 9999 two cows\n4567=1,1",
        "Summer 2026\n0123 0A1B # a cow\n4567 1A1B",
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
        "1234 1 of 3",
        "First I tried 0123 and got a cow\n4567=1,1",
        "0123=0,1\nand then 4567",
        "7531=**..",
        "7531 **WW",
        "7531 !!WW",
        "7531 B//",
        "7531 1A **",
        "7531 --",
        "7531\n**\nWW",
        "7531\nWW\n++",
        "●● 7531\nW",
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
    for text in [
        "BBWR=BWW",
        "My board\n1. b b w r 1A2B",
        "BBWR BWW",
        "guess,black,white\nbbwr,1,2",
        "Guess,W,B\nBBWR,2,1",
        "BBWR\nBWW",
    ] {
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

#[test]
fn a_total_counts_both_kinds_of_peg() {
    for text in [
        "guess,total,misplaced\n0123,3,2",
        "guess,exact,total pegs\n0123,1,3",
        "guess,correct digits,wrong place\n0123,3,2",
        "0123 total 3, misplaced 2",
        "0123 3 correct digits, 2 misplaced",
        "0123 3 correct, 1 in the right position",
        "0123 1 correct, 2 misplaced",
    ] {
        assert_eq!(read(text).as_deref(), Ok("0123=1,2"), "{text}");
    }
    assert_eq!(read("0123 total 1, misplaced 2"), Err(NotationError::TotalTooSmall));
    assert_eq!(read("0123 total 2, B 1"), Err(NotationError::AmbiguousB));
    assert_eq!(read("0123 total 2"), Err(NotationError::OneCount));
}

#[test]
fn a_header_says_which_count_comes_first() {
    for header in [
        "# columns: guess, cows, bulls",
        "Guess,W,B",
        "guess,B,A",
        "guess,○,●",
        "guess,⚪,⚫",
        "W,B",
        ",cows,bulls",
        "guess,blow,hit",
        "Guess,Cows (wrong place),Bulls (right place)",
        "guess,out of place,in place",
        "guess,num_white,num_black",
        "My game,,\nguess,cows,bulls\nTuesday",
    ] {
        assert_eq!(read(&format!("{header}\n0123,1,0")).as_deref(), Ok("0123=0,1"), "{header}");
    }
}

#[test]
fn an_unknown_header_is_refused_unless_the_rows_label_their_pegs() {
    for (header, row) in [
        (",Kühe,Bullen", "0123,1,0"),
        ("Kühe,Bullen", "0123,1,0"),
        ("# Versuch, Kühe, Bullen", "0123,1,0"),
        ("Versuch Kühe Bullen", "0123,1,0"),
        ("My game (W/B)", "0123 1 0"),
        ("Bulls and Cows (cows first)", "0123 1 0"),
        ("guess,🐄,🐂", "0123,1,0"),
        ("Versuch Kühe-Bullen", "0123 1-0"),
        ("Guess Near Right", "0123=1,0"),
        ("Guess, Off the spot, On the spot", "0123,1,0"),
        ("guess,-,+", "0123,1,0"),
        ("guess,black,exact", "0123,1,0"),
        ("     Kühe Bullen", "0123 1    0"),
        ("Nr Versuch Kühe Bullen", "1 0123 1 0"),
        ("Versuch  Falscher Platz  Richtiger Platz", "0123  1  0"),
        ("| | Kühe | Bullen |\n|---|---|---|", "| 0123 | 1 | 0 |"),
    ] {
        let refusal = read(&format!("{header}\n{row}"));
        assert_eq!(refusal, Err(NotationError::UnknownHeader), "{header}");
        assert_eq!(read(&format!("{header}\n0123 0A1B")).as_deref(), Ok("0123=0,1"), "{header}");
    }
}

#[test]
fn nothing_that_could_change_the_answer_is_passed_over() {
    for (text, line) in [
        ("First guess 0123: 1 orange\n7531 2 0", 1),
        ("Game 0123 1 0\n7531 2 0", 1),
        ("Guess: 0123\n1 cow\nThen 7531\ntwo greens", 3),
        ("Guess: 0123\n1 cow\ntwo greens", 3),
        ("0123 1 0 # cows, bulls", 1),
        ("# the cows come before the bulls\n0123 1 0", 1),
        ("guess,cows,bulls\n# black and white\n0123,1,0", 2),
        ("0123 1 0\nguess,cows,bulls\n4567 1 1", 2),
        ("0123 1 0\nThe whites came first.", 2),
    ] {
        let list = read_list(text, None, Alphabet::DIGITS);
        assert_eq!(list.map_err(|error| error.line), Err(line), "{text}");
    }
}

#[test]
fn the_rules_that_the_game_states_are_found() {
    let stated = |text| {
        let StatedRules { rules, alphabet, is_hard } = StatedRules::of(text).unwrap()?;
        Some(format!("{} {} {} {is_hard}", rules.short_name(), alphabet.piece(0), rules.limit()))
    };
    for (text, expected) in [
        ("Rules: 4 digits from 0-5, duplicates, 10 attempts", "4x6-duplicates 0 10 attempts false"),
        ("Rules: 4 colours from RGBYOP, no duplicates, hard mode", "4x6 R no limit true"),
        ("Easy puzzle: 3 digits from 1-9, no duplicates. Exactly", "3x9 1 no limit false"),
        ("A friend's game: 5 digits, no duplicates.\nGuess 1 of 7: ", "5x10 0 7 attempts false"),
        ("Well placed pieces: 1", "4x9 0 no limit false"),
    ] {
        assert_eq!(stated(text).as_deref(), Some(expected), "{text}");
    }
    assert_eq!(stated("# 4 digits, duplicates\nAllow duplicate digits?"), None);
    assert!(StatedRules::of("4 digits, duplicates\n4 digits, no duplicates").is_err());
}

#[test]
fn an_ordinary_title_is_passed_over() {
    let titles = [
        "My game",
        "My first game",
        "Puzzle 101",
        "Puzzle #12",
        "30 December 2026",
        "Wednesday, 30 December 2026, 14:30",
        "2026-12-30T09:15:00",
        "Game 1 of 3",
        "Game 1/3",
        "Round 1",
        "Anna and Tom",
        "Players: Anna, Tom",
        "Tuesday evening match",
        "Guess the number",
        "--- Puzzle 101 ---",
        "=== Monday ===",
        "Puzzle 101: Bulls and Cows",
        "4 digits, no repeats",
        "Mastermind, Tuesday, at home",
        "Results",
    ];
    let rows = ["0123 0 1", "0123,0,1", "0123=0,1", "0123\t0\t1", "1. 0123 0 1", "0123\n0 1"];
    for (title, row) in titles.into_iter().cartesian_product(rows) {
        assert_eq!(read(&format!("{title}\n{row}")).as_deref(), Ok("0123=0,1"), "{title}, {row}");
    }
}

#[test]
fn a_first_line_that_may_be_a_clue_is_not_taken_for_a_title() {
    for first in ["0123", "12 0 1", "OI23 0 1", "Anna: 0123 0 1", "0 1 0123", "0 1 2 x 0 1", "●○"]
    {
        let list = read_list(&format!("{first}\n4567 1 1"), None, Alphabet::DIGITS);
        assert_eq!(list.map_err(|error| error.line), Err(1), "{first}");
    }
}

#[test]
fn a_letter_that_may_be_a_piece_or_a_peg_needs_the_length() {
    let read = |text, length| {
        let clues = read_list(text, length, "RGBYOP".parse().unwrap());
        clues.map(|clues| clues[0].notation()).map_err(|error| error.cause)
    };
    for text in ["R R G G B W", "R G B B", "R,R,G,G,B,B"] {
        assert_eq!(read(text, None), Err(NotationError::PieceOrPeg), "{text}");
    }
    assert_eq!(read("R R G G B W", Some(4)).as_deref(), Ok("0011=1,1"));
    assert_eq!(read("R R G G B W", Some(5)).as_deref(), Ok("00112=0,1"));
    for (text, clue) in [
        ("R R G G W W", "0011=0,2"),
        ("R R G G  B W", "0011=1,1"),
        ("R R G B = W", "0012=0,1"),
        ("R R G B 1 0", "0012=1,0"),
    ] {
        assert_eq!(read(text, None).as_deref(), Ok(clue), "{text}");
    }
}

#[test]
fn a_guess_takes_its_pegs_from_the_lines_below() {
    for text in [
        "Guess: 0123\n1 cows, 0 bulls\nGuess: 4567\n1 cows, 1 bulls",
        "0123\n○\n\n4567\n●○",
        "0 1 2 3\n0 1\n4 5 6 7\n1 1",
        "Guess #1: 0123\nBulls: 0\nCows: 1\nGuess #2: 4567\nCows: 1\nBulls: 1",
        "Attempt 1/10: 0123\n0 Hit 1 Blow\nAttempt 2/10: 4567\n1H1B",
        "Round 1\n0123\nResponse:\n0A1B\nRound 2\n4567 1A1B",
        "Enter your guess: 0123\nNot quite!\nYou got 1 cow\nTry again.\n\
         Enter your guess: 4567\n1 bull and 1 cow\nThe secret was 7582.",
    ] {
        assert_eq!(read(text).as_deref(), Ok("0123=0,1 4567=1,1"), "{text}");
    }
}

#[test]
fn pegs_never_go_to_a_guess_that_may_not_be_theirs() {
    for (text, line) in [
        ("0123\n4567\n1 cow", 1),
        ("0123=0,1\n●○", 2),
        ("0123\nThen I played 4567\n1 cow", 1),
        ("0123\n1 cow\nThen I played 4567\n1 bull", 3),
        ("0123\n1 cow\nthen 4567 x o", 3),
        ("0123\n1 cow\nand also a bull", 3),
        ("Guess 1:\n1 cow", 2),
        (">0123\nWell placed pieces: 1", 2),
    ] {
        let list = read_list(text, None, Alphabet::DIGITS);
        assert_eq!(list.map_err(|error| error.line), Err(line), "{text}");
    }
}

const PLAIN_GAME: &str = "Guess 1: 0123\nCorrect digits: 1\nIn the right position: 0\n";
const REVIEW: &str = " 1  0123  ○···   1440  best\n";

#[test]
fn what_the_game_says_besides_its_clues_is_passed_over() {
    let talk = [
        "You found 7582 in 6 guesses.",
        "This game rates   6.00",
        "Your rating  5.70  was 5.63",
        "Last seven days  5 6 · 4 5 7 6",
        "The adept guesses 0365: one exact peg and two misplaced pegs.",
        "Guess 1, 0123. Good: it cost 0.09 guesses.",
        "Four codes fitted:\n    7519  ●●··\n    7582  ●○··",
        "Guess 2: -100",
    ];
    for (game, talk) in [PLAIN_GAME, REVIEW].into_iter().cartesian_product(talk) {
        assert_eq!(read(&format!("{game}{talk}")).as_deref(), Ok("0123=0,1"), "{game}{talk}");
    }
}

#[test]
fn a_clue_that_is_added_to_a_printed_game_is_read_or_refused() {
    for game in [PLAIN_GAME, REVIEW] {
        assert_eq!(read(&format!("{game}4567=1,1")).as_deref(), Ok("0123=0,1 4567=1,1"));
        for added in [
            "4567 ●○··",
            "4567=1,x",
            "4567",
            "Guess 2, 4567: one exakt peg.",
            "    4567 1 1",
            "Then 4567 got one exact peg.",
            "Next came 4567, with a cow.",
        ] {
            assert!(read(&format!("{game}{added}")).is_err(), "{game}{added}");
        }
    }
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

const GOOD_LISTS: [&str; 5] = [
    "0123=0,1\n4567=1,1",
    "My game\n1. 0123 0 1\n2. 4567 1 1",
    "guess,cows,bulls\n0123,1,0\n4567,1,1",
    "0123 W\n4567 BW",
    "Guess: 0123\n0 bulls 1 cow\nGuess: 4567\n1 bull 1 cow",
];
const HARMLESS: [&str; 6] = ["hmm", "Good game!", "then", "2026-12-31", "?", "orange"];
const TELLING: [&str; 7] = ["**", "++", "two greens", "1 orange", "then 8901", "8901 x o", "🟢🟠"];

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
    fn a_word_or_a_sign_put_anywhere_changes_no_clue_and_is_refused_if_it_could(
        list in select(&GOOD_LISTS[..]),
        (added, could_be_a_clue) in prop_oneof![
            select(&HARMLESS[..]).prop_map(|added| (added, false)),
            select(&TELLING[..]).prop_map(|added| (added, true)),
        ],
        place: prop::sample::Index,
        gap in select(&[" ", "\n"][..]),
    ) {
        let gaps = list.match_indices([' ', '\n']).map(|(index, _)| index);
        let (before, after) = list.split_at(*place.get(&gaps.chain([0, list.len()]).collect_vec()));
        let text = format!("{before}{gap}{added}{gap}{after}");
        // Signs in a title have no guess to be the pegs of.
        let line = text.lines().find(|line| line.contains(added)).unwrap();
        let is_in_a_title = !line.contains(char::is_numeric)
            && !added.contains(char::is_alphabetic)
            && ["My", "game", "guess,"].iter().any(|word| line.contains(word));
        if let Ok(clues) = read(&text) {
            prop_assert!(!could_be_a_clue || is_in_a_title, "{}", text);
            prop_assert!( clues == "0123=0,1 4567=1,1", "{}", text);
        }
    }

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
