use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::home::{Home, Run};

const PROGRAM: &str = env!("CARGO_BIN_EXE_my_mastermind");
const OPENING: &str = "Will you find the secret code?\nPlease enter a valid guess\n---\nRound 0\n>";

fn play(args: &str, input: impl Into<Vec<u8>>) -> Run {
    Home::new().pipe(PROGRAM, args, input)
}

/// What a game that ends well writes after its first prompt.
fn transcript(args: &str, input: impl Into<Vec<u8>>) -> String {
    let run = play(args, input);
    assert_eq!((run.code, &*run.stderr), (Some(0), ""));
    run.stdout.strip_prefix(OPENING).unwrap().to_owned()
}

#[test]
fn the_classic_game_matches_byte_for_byte_when_piped() {
    let expected = "Well placed pieces: 0\nMisplaced pieces: 1\n---\nRound 1\n>Wrong input!\n\
        >Well placed pieces: 1\nMisplaced pieces: 2\n---\nRound 2\n>Congratz! You did it!\n";
    assert_eq!(transcript("-c 0123", "1456\ntata\n4132\n0123\n"), expected);
    assert_eq!(transcript("-c 0123", " 1456 \r\ntata\r\n\t4132\r\n0123"), expected);
}

#[cfg(unix)]
#[test]
fn the_classic_game_matches_when_typed() {
    let home = Home::new();
    let mut terminal = crate::terminal::Terminal::shell(&home, &format!("'{PROGRAM}' -c 0123"));
    for (prompt, guess) in [
        ("0\n>", "1456\n"),
        ("Round 1\n>", "tata\n"),
        ("input!\n>", "4132\n"),
        ("Round 2\n>", "0123\n"),
    ] {
        terminal.wait_for(prompt).send(guess);
    }
    let expected = "1456\nWell placed pieces: 0\nMisplaced pieces: 1\n---\nRound 1\n>tata\n\
        Wrong input!\n>4132\nWell placed pieces: 1\nMisplaced pieces: 2\n---\nRound 2\n>0123\n\
        Congratz! You did it!";
    assert_eq!(terminal.finish(), format!("{OPENING}{expected}"));
}

#[test]
fn a_line_that_is_not_four_pieces_costs_no_round() {
    let input = [b"\n012\n01234\n0129\n\xff\xfe01\n", &[b'0'; 9000][..], b"\n0123\n"].concat();
    assert_eq!(
        transcript("-c 0123 -t 1", input),
        "Wrong input!\n>".repeat(6) + "Congratz! You did it!\n"
    );
}

#[test]
fn a_guess_may_repeat_a_piece_and_the_last_attempt_tells_the_secret() {
    let pegs = "Well placed pieces: 1\nMisplaced pieces: 1\n";
    assert_eq!(
        transcript("-c 0123 -t 2", "0011\n0011\n0123\n"),
        format!("{pegs}---\nRound 1\n>{pegs}No attempts left. The secret code was 0123.\n")
    );
}

#[test]
fn there_are_ten_attempts_at_a_secret_of_four_distinct_pieces() {
    let text = transcript("", "0000\n".repeat(11));
    assert_eq!(text.matches("Well placed").count(), 10);
    let mut secret = text.trim_end_matches(".\n").rsplit(' ').next().unwrap().as_bytes().to_vec();
    secret.sort_unstable();
    secret.dedup();
    assert!(
        secret.len() == 4 && secret.iter().all(|piece| (b'0'..=b'8').contains(piece)),
        "{text}"
    );
}

#[test]
fn the_end_of_input_finishes_the_line() {
    assert_eq!(transcript("", ""), "\n");
}

#[test]
fn bad_flags_are_refused() {
    for code in ["012", "01234", "0129", "0011", "abcd"] {
        play(&format!("-c {code}"), "").assert_refused(2, "4 distinct pieces");
    }
    for attempts in ["0", "-1", "1.5", "many"] {
        play(&format!("-t {attempts}"), "").assert_refused(2, "positive whole number");
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut command = Command::new(PROGRAM);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; OPENING.len()]).unwrap();
    // The input stays open, so only the closed output can end the game.
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"x\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
